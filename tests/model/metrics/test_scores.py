"""The figures that score an ensemble agree with each other, or are undefined."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.metrics import fbeta_score

from ensemble_gui.model.analysis.jury_theorem import independence
from ensemble_gui.model.data import edits
from ensemble_gui.model.ensembles.methods import AdaBoost, Voter, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.diversity import diversity
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.metrics.thresholds import histogram
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.scores import cell_ids, figures_by_class, score_card, timing
from tests.model.helpers import clouds, fitted, on_a_line
from tests.strategies import experiments, lenses, repeatable

ALL = Lens()


@repeatable(120)
@given(experiments(), lenses(), st.sampled_from(list(SET_NAMES)))
def test_every_readout_answers_and_they_agree(experiment, lens, point_set):
    trace = fit(experiment)
    assume(trace.steps)

    if point_set == "oob" and experiment.method.needs_validation:
        point_set = "folds"

    def read(function, *arguments):
        return pickle.loads(pickle.dumps(final(function(trace, lens, point_set, *arguments))))

    card, bars = (read(f, 1) for f in (score_card, histogram))
    confusion = card.confusion
    assert bars.positives.sum() == confusion.support(1)
    sizes = figures_by_class(trace, lens, point_set, 1).cell
    assert (sizes(0, 0).text, sizes(0, 2).text) == (str(confusion.total), str(confusion.support(1)))
    assert bars.positives.sum() + bars.negatives.sum() == confusion.total <= card.eligible
    assert len(read(cell_ids, 0, 1)) == confusion.counts[0, 1]
    assert read(independence).actual == confusion.accuracy
    assert read(timing).points == card.eligible
    assert read(diversity).counted == len(lens.counted(len(trace.steps)))


@pytest.mark.parametrize(
    "setting", [{"threshold": np.nan}, {"beta": -1}, {"folds": 1}, {"costs": ((0, 1, np.inf),)}]
)
def test_unusable_measuring_settings_are_refused(setting):
    with pytest.raises(InputError, match="must be"):
        Experiment(clouds(), **setting)


def test_f_beta_for_each_class_and_their_mean():
    trace = fitted(clouds(3), AdaBoost(rounds=5))
    table = figures_by_class(trace, ALL, "train", 2.0)
    theirs = fbeta_score(trace.data.y, trace.stage().decisions, beta=2, average=None)
    shown = [float(table.cell(table.rows.index("F-beta"), column).text) for column in range(4)]
    assert_allclose(shown, [theirs.mean(), *theirs], atol=5e-4)


def test_a_cells_points_are_named_by_id():
    data = edits.erase(on_a_line([9, 0, 1, 2, 3, 4], [0, 0, 1, 0, 0, 0]), np.array([0]))
    trace = fitted(data, Voting(voters=(Voter(DecisionTree(leaf_size=5)),)))
    assert cell_ids(trace, ALL, "train", 1, 0).tolist() == [2]


def test_equal_scores_give_a_flat_line_at_the_positive_share():
    ranking = Ranking.of(np.full(10, 0.5), np.arange(10) == 3)
    assert ranking.average_precision == pytest.approx(0.1)
    assert set(ranking.precision_recall()[1]) == {0.1}


def test_figures_without_points_are_undefined():
    data = replace(clouds(), held_out=np.arange(90) == 0)
    card = score_card(fitted(data, AdaBoost()), Lens(), "test", 1)
    assert (card.confusion.recall(1), card.ensemble.roc, card.ensemble.pr) == (None, None, None)
