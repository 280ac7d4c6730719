"""When scores tie, and what decides then."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ensemble_gui import Forest, Lens, hold_out
from ensemble_gui.model.decision import TIE, decide, lead
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.probe import verdict
from tests.model.helpers import clouds, fitted


def test_weights_that_add_up_to_another_tie():
    members = tuple(Tree.constant(np.eye(2)[vote]) for vote in (0, 1, 1))
    vote = Ensemble(members, np.array([0.3, 0.1, 0.2]), RULES["weighted"], np.zeros(2))
    scores = vote.scores(np.zeros((1, 2)))
    assert lead(scores) <= TIE
    assert decide(scores) == 0


@pytest.mark.parametrize("rule", ["product", "min", "max", "median"])
@pytest.mark.parametrize("classes", [2, 3])
def test_where_a_rule_ties_the_mean_posterior_decides(rule, classes):
    data = hold_out(clouds(classes, 300), 0.3)
    stage, mean = (fitted(data, Forest(30, rule=r)).stage() for r in (rule, "average"))
    own = stage.ensemble.textbook_scores(data.X)
    leading = np.isclose(own, own.max(axis=0), 1e-12, 0)
    assert (leading.sum(axis=0) > 1).any()
    assert_array_equal(stage.decisions, np.where(leading, mean.scores.round(9), -1).argmax(axis=0))
    assert_allclose(stage.scores.sum(axis=0), 1)


def test_the_probe_says_when_the_mean_decided():
    trace = fitted(clouds(), Forest(9, rule="product"))
    split = np.ptp(trace.votes, axis=0) > 0
    said = [verdict(trace, Lens(), tuple(trace.data.X[rows][0])).rule for rows in (split, ~split)]
    assert ["mean probability decides" in text for text in said] == [True, False]
