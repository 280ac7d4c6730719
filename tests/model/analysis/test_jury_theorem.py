"""A majority of independent voters, and members that are not independent."""

import pytest

from ensemble_gui.model.analysis.jury_theorem import (
    growth_curve,
    independence,
    majority_right,
    voters_curve,
)
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.ensembles.sampling import AllPoints
from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from tests import worked_examples as worked
from tests.model.helpers import clouds, fitted

ALL = Lens()


@pytest.mark.parametrize(
    ("voters", "each", "expected"),
    [*worked.INDEPENDENT_VOTERS, (2, 0.7, 0.7), (2_000, 0.5, 0.5), (3, 0, 0), (4, 1, 1)],
)
def test_a_majority_of_independent_voters(voters, each, expected):
    assert majority_right(voters, each) == pytest.approx(expected)


def test_the_curves_of_independent_voters():
    assert voters_curve(11)[1][70] == pytest.approx(0.92177521)
    assert growth_curve(11, 0.7)[1][[0, -1]] == pytest.approx([0.7, 0.92177521])


def test_copies_of_one_member_fall_short_of_independence():
    trace = fitted(clouds(), Bagging(Stump(), 11, AllPoints()))
    found = independence(trace, ALL, "train")
    assert found.actual == pytest.approx(found.member_accuracy)
    assert found.actual < found.predicted == majority_right(11, found.member_accuracy)
