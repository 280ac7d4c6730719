"""Unbalanced classes: their weights, and the figures that must not hide a rare one."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.utils.class_weight import compute_sample_weight

from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.export.library_script import library_script
from ensemble_gui.model.analysis.feature_effects import importances, partial_dependence
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, GradientBoosting, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Logistic
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.features import dependence_lines
from ensemble_gui.presenters.scores import score_card
from ensemble_gui.presenters.view_state import ViewState

Y = np.arange(1_500) % 30 == 0
X = np.random.default_rng(0).normal(size=(1_500, 3)).round(3) + np.outer(Y, [0, 1.5, 0])
RARE = hold_out(Dataset.of(X, np.where(Y, "yes", "no")), 0.3)
BOOSTED = GradientBoosting(10, 1, 0.05)
METHODS = [BOOSTED, AdaBoost(rounds=5), Forest(9, 2), Bagging(DecisionTree(2), 9), Voting()]


def balanced(method):
    return method.but(class_weights="balanced")


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.kind())
def test_every_method_then_finds_the_rare_class_and_is_saved_so(method):
    plain = fit(Experiment(RARE, method))
    experiment = Experiment(RARE, balanced(method))
    before, after = (Evaluation(t.stage(), "test").confusion for t in (plain, fit(experiment)))
    assert before.recall(1) < 0.2 < 0.4 < after.recall(1)
    assert "oob" not in experiment.point_sets
    assert decode(encode(experiment, ViewState()))[0].method == experiment.method


def test_the_weights_and_the_model_are_scikit_learns():
    trace = fit(Experiment(RARE, balanced(BOOSTED)))
    X, y = trace.training.X, trace.training.y
    weights = compute_sample_weight("balanced", y)
    theirs = GradientBoostingClassifier(n_estimators=10, max_depth=1, learning_rate=0.05)
    assert trace.training.weights == pytest.approx(weights)
    expected = theirs.fit(X, y, weights).predict_proba(X)
    assert trace.stage().ensemble.scores(X) == pytest.approx(expected.T)


def test_rows_keep_their_own_weights_within_a_class():
    own = 1.0 + np.arange(len(RARE)) % 7
    training = fit(Experiment(replace(RARE, weights=own), balanced(BOOSTED))).training
    assert training.priors == pytest.approx([0.5, 0.5])
    assert len(np.unique((training.weights / own[training.rows]).round(9))) == 2


@pytest.mark.parametrize("method", [*METHODS, AdaBoost(Logistic(), 3)], ids=lambda m: m.kind())
def test_the_librarys_script_balances_too_or_says_that_it_cannot(method):
    trace, made = fit(Experiment(RARE, balanced(method))), {}
    exec(script := library_script(trace, trace.experiment, Lens()), made)
    assert ("class_weights" in script) == isinstance(method, Voting)
    assert ("differ" in script) <= (method is not BOOSTED)
    assert "class_weights" in script or made["decisions"][made["y"] == 1].mean() > 0.4


def test_a_number_has_no_classes_to_balance():
    with pytest.raises(InputError):
        Experiment(Recipe.usual("wave").generate(), balanced(Forest()))


def test_the_headline_is_read_against_the_commonest_class():
    plain, even = (
        score_card(fit(Experiment(RARE, each)), Lens(), "test", 1)
        for each in (BOOSTED, balanced(BOOSTED))
    )
    assert plain.headline == "435 of 450 right, but no “yes” found"
    assert even.headline.endswith("right, no more than always “no”")
    assert even.against_constant == "always “no” gets 435"


def test_a_class_that_is_never_decided_still_shows_what_it_depends_on():
    trace = fit(Experiment(RARE, BOOSTED))
    assert not trace.stage().decisions.any()
    assert final(importances(trace, Lens())).drops == pytest.approx([0, 0.25, 0], abs=0.1)
    found = final(partial_dependence(trace, Lens(), 1))
    assert found.scores[1].max() < dependence_lines(trace.experiment, found).extent[1] < 0.3
