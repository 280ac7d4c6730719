"""Thresholds, costs and the cheapest threshold."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from ensemble_gui import Dataset, Forest
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.decision import Decider
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import NaiveBayes
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.costs import Pricing
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.thresholds import cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.scores import score_card
from tests import worked_examples as worked
from tests.model.helpers import clouds, fitted

ALL = Lens()


@pytest.mark.parametrize("rule", ["majority", "soft", "product"])
@pytest.mark.parametrize("classes", [2, 3])
def test_each_corner_is_where_its_threshold_operates_and_none_is_cheaper(rule, classes):
    data = hold_out(clouds(classes, 60), 0.5)
    experiment = Experiment(data, Bagging(NaiveBayes(), 6, rule=rule), positive_key=1)
    experiment = experiment.with_cost(1, 0, 5).with_cost(0, classes, 0.3)
    trace, costs = fit(experiment), experiment.costs

    def at(threshold):
        moved = fit(replace(experiment, threshold=float(threshold)), trace)
        return score_card(moved, ALL, "test", 1, costs=costs)

    curves = score_card(trace, ALL, "test", 1).ensemble
    cards = [at(threshold) for threshold in curves.roc.thresholds]
    assert_allclose([card.roc_point for card in cards], np.c_[curves.roc.x, curves.roc.y])
    assert at(curves.pr.thresholds[-1]).pr_point == (curves.pr.x[-1], curves.pr.y[-1])
    scored = Evaluation(trace.stage(), "test")
    pricing = Pricing(trace.decider, 1, cost_matrix(costs, data.classes))
    best = pricing.cheapest(scored.scores, scored.truth)
    assert at(best).mean_cost == pytest.approx(min(card.mean_cost for card in cards))
    found = final(cheapest(trace, ALL, "test", 1, costs))
    assert found.mean_cost == pytest.approx(at(found.threshold).mean_cost)


def test_the_cheapest_threshold_of_the_twenty_scores():
    case = worked.TWENTY_SCORES
    scores = np.array([1 - np.array(case["scores"]), case["scores"]])
    best = Pricing(Decider(), 1, 1 - np.eye(2, 3)).cheapest(scores, np.array(case["y"]))
    assert best == case["best_threshold"]
    assert np.mean((np.array(case["scores"]) >= best) == case["y"]) == case["best_accuracy"]


@pytest.mark.parametrize(("miss", "alarm"), [(4, 1), (1, 0), (0, 1)])
def test_the_line_on_the_roc_plot_costs_the_same_at_both_ends(miss, alarm):
    experiment = Experiment(clouds(size=91), AdaBoost(rounds=2))
    costs = experiment.with_cost(1, 0, miss).with_cost(0, 1, alarm).costs
    found = score_card(fit(experiment), ALL, "train", 1, costs, with_cost_line=True)
    for x, y in found.cost_line:
        assert (46 * alarm * x + 45 * miss * (1 - y)) / 91 == pytest.approx(found.mean_cost)
        assert min(x, y, 1 - x, 1 - y) == pytest.approx(0)


def on_noise(seed):
    X = np.random.default_rng(seed).normal(size=(40, 2))
    return fit(Experiment(Dataset.of(X, np.arange(40) % 2), Bagging(NaiveBayes(), 2, rule="soft")))


def test_each_fold_is_decided_at_the_threshold_that_the_others_choose():
    trace = on_noise(0)
    scored, wrong = Evaluation(trace.stage(), "folds"), 0
    scores, truth = scored.scores[1], scored.truth
    for part in scored.parts:
        own = np.isin(scored.rows, part.rows)
        tried = [1.001, *np.sort(scores[~own])[::-1]]
        best = min(tried, key=lambda t: np.sum((scores[~own] >= t) != truth[~own]))
        wrong += np.sum((scores[own] >= best) != truth[own])
    assert cheapest(trace, ALL, "folds", 1).mean_cost == pytest.approx(wrong / 40)


def test_the_cheapest_threshold_finds_no_skill_in_noise():
    costs = [cheapest(on_noise(seed), ALL, "folds", 1).mean_cost for seed in range(20)]
    assert np.mean(costs) == pytest.approx(0.5, abs=0.04)


def test_costs_follow_their_classes():
    experiment = Experiment(clouds(3)).with_cost(2, 1, 7).with_cost(0, 2, 3)
    fewer = experiment.edited(edits.remove_class(experiment.data, 0))
    again = fewer.edited(edits.add_class(fewer.data))
    matrix = cost_matrix(again.costs, again.data.classes)
    assert matrix.tolist() == [[0, 1, 1, 1], [7, 0, 1, 1], [1, 1, 0, 1]]
    assert again.with_cost(1, 0, 1).costs == ()


def test_the_cheapest_threshold_owes_nothing_to_the_held_out_labels():
    data = hold_out(clouds(size=200), 0.3)
    other = replace(data, y=np.where(data.held_out, 1 - data.y, data.y))
    found = [final(cheapest(fitted(d, Forest(20)), Lens(), "test", 1)) for d in (data, other)]
    assert found[0].threshold == found[1].threshold
    assert found[0].mean_cost == pytest.approx(1 - found[1].mean_cost)
