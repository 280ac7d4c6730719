"""The methods that Compare sets side by side."""

import numpy as np
import pytest
from scipy.stats import binomtest

from ensemble_gui import AdaBoost, Experiment, Forest, Recipe, fit
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.metrics.paired import standings
from ensemble_gui.presenters.comparison import compared, contenders
from ensemble_gui.presenters.explanations import explain
from tests.model.helpers import clouds


def test_each_contender_names_its_learners_and_size():
    experiment = Experiment(clouds(), AdaBoost(DecisionTree(2), 7)).with_pin().using(AdaBoost())
    assert [(each.name, explain(each.method).summary()) for each in contenders(experiment)] == [
        ("Stump alone", "1 × Stump"),
        ("Voting", "Logistic + Depth-4 tree + 5-NN"),
        ("Bagging", "25 × Full tree"),
        ("Forest", "30 × Full tree"),
        ("AdaBoost", "50 × Stump"),
        ("Gradient boosting", "100 × Depth-3 tree"),
        ("AdaBoost, pin 1", "7 × Depth-2 tree"),
    ]


@pytest.mark.parametrize("wins", range(6))
def test_two_models_are_told_apart_as_by_the_exact_sign_test(wins):
    for losses in range(wins + 1, 20):
        leader = np.arange(wins + losses) < losses
        found = standings(np.pad([~leader, leader], ((0, 0), (0, 30)), constant_values=True))
        assert (found.leader, found.wins[0], found.losses[0]) == (1, wins, losses)
        assert found.may_be_best.tolist() == [binomtest(wins, wins + losses).pvalue > 0.05, True]


@pytest.mark.parametrize("models", [2, 6])
def test_luck_seldom_rules_out_one_of_equally_good_models(models):
    rng = np.random.default_rng(0)
    kept = np.array([standings(rng.random((models, 200)) < 0.8).may_be_best for _ in range(1000)])
    assert kept.mean() > 0.95
    assert np.mean(kept.sum(axis=1) == 1) < 0.05


@pytest.mark.parametrize(
    ("size", "point_set", "answer"),
    [
        (200, "test", "No clear winner on 60 held-out points"),
        (2000, "test", "Forest is best on 600 held-out points"),
        (2000, "train", "No clear winner on 1,400 training points"),
    ],
)
def test_a_winner_is_named_only_beyond_the_noise_of_unseen_points(size, point_set, answer):
    trace = fit(Experiment(Recipe(size=size, noise=0.3).generate(), AdaBoost(rounds=3)))
    pair = [each for each in contenders(trace.experiment) if each.key in ("forest", "adaboost")]
    assert pair[0].method == Forest()
    assert compared(trace, tuple(pair), point_set, 1).answer == answer
