"""Nothing short of editing held-out points by hand lifts pure noise above chance."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.model_file import with_model
from ensemble_gui.model.analysis.feature_effects import importances
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.row_names import RowNames
from ensemble_gui.model.metrics.thresholds import cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.comparison import contenders, rival
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.workspace.scheduler import Scheduler
from ensemble_gui.workspace.workspace import Workspace

lightgbm = pytest.importorskip("lightgbm")
SEEN, SIZE = 210, 300
IS_GIVEN = np.random.default_rng(0).permutation(SIZE) >= SEEN


class Idle(Scheduler):
    def refresh(self):
        pass


class Unwatched(Workspace):
    scheduler_type = Idle


@cache
def noise(seed=0, has_test_set=False):
    """Noise as it is opened, and the file of a model that knows all but the test set by heart."""
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(SIZE, 4)), rng.permutation(SIZE) % 2
    data, seen = eg.Dataset.of(X, y), ~(IS_GIVEN & has_test_set)
    settings = {"objective": "binary", "min_data_in_leaf": 1, "learning_rate": 0.5, "verbose": -1}
    text = lightgbm.train(settings, lightgbm.Dataset(X[seen], y[seen]), 10).model_to_string()
    given = replace(data, held_out=~seen, test_share=0.3)
    return eg.Experiment(given if has_test_set else eg.hold_out(data, 0.3), eg.Forest(5)), text


def split(experiment, share=0.3):
    return experiment.edited(eg.hold_out(experiment.data, share, experiment.seed))


def clicks(workspace, text, rng):
    """What the window's controls do, of those that bear on a score."""
    experiment, data, lens = workspace.experiment, workspace.data, workspace.lens
    rows = rng.choice(np.flatnonzero(~data.held_out), 1)

    def change(how):
        return lambda: workspace.change("", how)

    def edit(how, *arguments):
        return lambda: workspace.edit("", lambda data: how(data, *arguments))

    def best_round():
        if found := stopping(eg.fit(experiment), lens.muted):
            workspace.playhead.go_to_best(found.best)

    def best_threshold():
        found = cheapest(eg.fit(experiment), lens, "test", 1)
        workspace.change("", lambda e: replace(e.tuned(), threshold=found.threshold))

    method = [eg.Forest(5), eg.GradientBoosting(5), eg.AdaBoost(rounds=5)][rng.integers(3)]
    own = [
        change(lambda e: split(e, rng.choice([0, 0.3, 0.5]))),
        change(lambda e: e.using(method)),
        change(eg.Experiment.redrawn),
        change(eg.Experiment.using_similar),
        change(eg.Experiment.untuned),
        change(lambda e: replace(e, score_on=str(rng.choice(["test", "folds", "oob"])))),
        change(lambda e: decode(encode(e, ViewState()))[0]),
        edit(edits.erase, rows),
        edit(edits.relabel, rows, 0),
        edit(edits.move, rows, (0,), 0.0),
        edit(flip_labels, 0.1),
        lambda: workspace.change("", lambda e: replace(e, trained_on=(0, 1))),
        workspace.undo,
        workspace.redo,
        best_round,
        best_threshold,
    ]
    opening = change(lambda e: with_model(e, text))
    returning = change(lambda e: e.using(e.opened_model or e.method))
    return own + [opening, returning] * 2 * bool(text)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("has_test_set", [False, True])
@pytest.mark.parametrize("has_model", [False, True])
def test_no_clicks_lift_noise_above_chance(has_model, has_test_set, seed):
    (experiment, text), rng = noise(seed, has_test_set), np.random.default_rng(seed)
    with Unwatched(experiment) as workspace:
        for _ in range(30):
            offered = clicks(workspace, has_model and text, rng)
            offered[rng.integers(len(offered))]()
            trace = eg.fit(experiment := workspace.experiment)
            models = [each.method for each in contenders(experiment) if each.key == "model"]
            for other in (rival(trace, model) for model in models):
                assert_array_equal(other.data.held_out, trace.data.held_out)
                assert (IS_GIVEN & has_test_set)[other.data.ids[other.data.held_out]].all()
            if experiment.scored_set != "train":
                found = eg.Evaluation(trace.stage(workspace.lens), experiment.scored_set)
                assert found.confusion.accuracy < 0.5 + 1.75 / np.sqrt(len(found.rows))


@pytest.mark.parametrize("has_test_set", [False, True])
def test_only_the_given_test_set_is_held_out_from_a_model(has_test_set):
    experiment, text = noise(0, has_test_set)
    like = split(with_model(experiment, text).using_similar(), 0.5)
    assert like.data.held_out.sum() == SIZE / 2
    reopened = decode(encode(like, ViewState()))[0]
    for back in (
        like.using(like.opened_model),
        reopened.using(reopened.opened_model),
        eg.Experiment(like.data, like.opened_model),
        split(with_model(experiment, text)),
        with_model(like.edited(edits.erase(like.data, np.array([5]))), text),
    ):
        assert_array_equal(back.data.held_out, (IS_GIVEN & has_test_set)[back.data.ids])
        assert not eg.Evaluation(eg.fit(back).stage(), "folds").parts


def as_version_2(experiment, data):
    """As that version could save it: these points under this method, with no word of the split."""
    document = json.loads(encode(experiment, ViewState()))
    document["data"] = json.loads(encode(eg.Experiment(data), ViewState()))["data"]
    del document["data"]["given_test"], document["experiment"]["is_tuned"]
    return decode(json.dumps(document | {"version": 2}).encode())[0]


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data,
        lambda data: edits.erase(data, np.array([5])),
        lambda data: edits.relabel(data, np.arange(4), 0),
    ],
)
def test_an_older_file_holds_no_split_of_ours_out_from_its_model(edit):
    experiment, text = noise()
    reopened = as_version_2(with_model(experiment, text), edit(experiment.data))
    assert not reopened.data.held_out.any()


def test_an_older_file_keeps_a_given_test_set_and_gets_a_test_file_back():
    experiment, text = noise(0, True)
    opened = with_model(experiment, text)
    assert_array_equal(as_version_2(opened, opened.data).data.held_out, IS_GIVEN)
    data = replace(eg.hold_out(opened.data, 0.5), row_names=RowNames.of(range(SIZE), {}, 40))
    assert_array_equal(as_version_2(opened, data).data.held_out, np.arange(SIZE) >= SIZE - 40)


def test_the_points_that_score_a_models_threshold_and_round_have_no_say_in_them():
    def choices(experiment):
        trace = eg.fit(experiment)
        return cheapest(trace, eg.Lens(), "test", 1), stopping(trace, frozenset())

    opened = with_model(*noise(0, True))
    tuned, y = opened.tuned(), opened.data.y
    assert 35 < tuned.data.held_out.sum() < 55
    spoilt = opened.edited(replace(opened.data, y=np.where(tuned.data.held_out, 1 - y, y)))
    (cut, stop), (later_cut, later_stop), (other_cut, other_stop) = map(
        choices, (opened, tuned, spoilt)
    )
    assert (cut, stop.score) == (later_cut, later_stop.score)
    assert (cut.threshold, stop.best) == (other_cut.threshold, other_stop.best)
    assert cut.mean_cost == pytest.approx(1 - other_cut.mean_cost)
    after = eg.Evaluation(eg.fit(replace(tuned, threshold=cut.threshold)).stage(), "test")
    assert after.confusion.accuracy == pytest.approx(1 - cut.mean_cost)
    assert_array_equal(tuned.using_similar().data.held_out, IS_GIVEN)


def test_features_are_ranked_without_the_held_out_labels():
    experiment, _ = noise()
    data = experiment.data
    spoilt = experiment.edited(replace(data, y=np.where(data.held_out, 1 - data.y, data.y)))
    drops, others = (final(importances(eg.fit(e), eg.Lens())).drops for e in (experiment, spoilt))
    assert drops.any()
    assert_array_equal(drops, others)
