"""A target owns what is particular to classes, and a method knows its kind of member."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics

import ensemble_gui as eg
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.member_kind import INCREMENTS, VOTES
from ensemble_gui.model.metrics.evaluation import SCORES
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.targets.classes import ClassCoding

DATA = eg.hold_out(eg.Recipe("moons", size=80).generate(), 0.4)


@pytest.mark.parametrize("kind", METHODS)
def test_the_kind_of_member_is_known_before_fitting(kind):
    experiment = eg.Experiment(DATA, METHODS[kind]().resized(3))
    first = eg.fit(experiment).steps[0]
    assert experiment.member_kind is (INCREMENTS if first.votes is None else VOTES)


def test_the_headline_scores_are_scikit_learns_for_the_chosen_class():
    experiment = eg.Experiment(DATA, eg.GradientBoosting(rounds=2, depth=1))
    scored = eg.Evaluation(eg.fit(experiment).stage(), "test")
    truth, decided = scored.truth == 0, scored.decisions == 0
    assert scored.headline(replace(experiment, positive_key=0).target) == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(truth, decided),
            "precision": metrics.precision_score(truth, decided),
            "recall": metrics.recall_score(truth, decided),
            "f1": metrics.f1_score(truth, decided),
            "auc": metrics.roc_auc_score(truth, scored.scores[0]),
        }
    )
    assert {scored.score(name, Target("y", 1)) for name in SCORES} == {None}


def test_two_classes_of_three_are_boosted_as_one_row():
    coding = ClassCoding((0, 2), 3)
    assert coding.encode(np.array([0, 2, 2])).tolist() == [[0, 1, 1]]
    assert coding.link(lambda F: 0.5 + F, np.array([[0.25]])).tolist() == [[0.25], [0], [0.75]]
