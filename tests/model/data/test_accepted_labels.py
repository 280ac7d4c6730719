"""A suggested class is trained on, and no unseen point is scored against it."""

from dataclasses import replace

import numpy as np
import pytest

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import load_experiment, save_experiment
from ensemble_gui.model.analysis.bias_variance import redrawn
from ensemble_gui.model.analysis.staged import staged_measure
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.presenters.view_state import ViewState

CLEAN = eg.hold_out(eg.Recipe("blobs", 150, 3, noise=0.1).generate(), 0)
GIVEN = replace(CLEAN, y=flip_labels(CLEAN, 0.1).y)


@pytest.fixture(scope="module")
def mended():
    experiment = eg.Experiment(GIVEN, eg.Bagging().resized(2))
    listed = SuspectList.of(experiment, final(suspects(eg.fit(experiment))))
    data = listed.accepted(GIVEN, np.arange(len(GIVEN)))
    assert (data.y != GIVEN.y).sum() > 5
    return data


@pytest.mark.parametrize("point_set", ["folds", "oob"])
def test_folds_and_bags_are_scored_against_the_given_labels(mended, point_set):
    trace = eg.fit(eg.Experiment(mended, eg.Bagging().resized(5)))
    assert np.array_equal(trace.training.y, mended.y)
    scored = Evaluation(trace.stage(), point_set)
    error = np.mean(scored.decisions != GIVEN.y[scored.rows])
    assert scored.confusion.error == pytest.approx(error)
    assert staged_measure(trace, frozenset(), point_set, "error")[-1] == pytest.approx(error)


def test_a_later_split_holds_out_the_given_labels_and_saving_loses_neither(mended, tmp_path):
    split = eg.hold_out(mended, 0.5)
    assert np.array_equal(split.y, np.where(split.held_out, GIVEN.y, mended.y))
    assert not np.array_equal(split.y, mended.y)
    save_experiment(path := tmp_path / "a.ensemble", eg.Experiment(split), ViewState())
    back = eg.hold_out(flip_labels(flip_labels(load_experiment(path)[0].data, 0.5), 0), 0)
    assert np.array_equal(back.y, mended.y)
    assert np.array_equal(back.given_y, GIVEN.y)


def test_a_class_chosen_by_hand_counts_everywhere(mended):
    rows = np.flatnonzero(mended.y != GIVEN.y)[:1]
    third = 3 - int(mended.y[rows[0]]) - int(GIVEN.y[rows[0]])
    data = edits.relabel(mended, rows, third)
    assert data.y[rows] == data.given_y[rows] == third


def test_removing_a_class_keeps_the_others_given_labels(mended):
    data = edits.remove_class(mended, 0)
    kept = GIVEN.y[data.ids] > 0
    assert np.array_equal(data.given_y[kept], GIVEN.y[data.ids][kept] - 1)
    assert np.array_equal(data.y, mended.y[data.ids] - 1)


def test_a_redrawn_point_keeps_its_own_class_and_weight(mended):
    data = replace(mended, weights=1 + np.arange(len(mended), dtype=float))
    sample = redrawn(eg.Experiment(data), 0).data
    rows = (sample.X[:, None] == data.X).all(axis=2).argmax(axis=1)
    assert sample.y.tolist() == data.y[rows].tolist()
    assert sample.weights.tolist() == data.weights[rows].tolist()
