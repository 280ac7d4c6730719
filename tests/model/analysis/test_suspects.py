import csv
import io
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given

from ensemble_gui.io.export.results_csv import suspects_csv
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final, listening
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.findings import findings, labels
from ensemble_gui.presenters.points import PointsTable
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.presenters.tables import written
from ensemble_gui.presenters.view_options import ViewOptions
from tests.model.noisy import flipped_blobs, noisy
from tests.strategies import experiments, fitted_or_skipped, repeatable


def ranked(data, **options):
    return final(suspects(fit(Experiment(data, AdaBoost(rounds=1), **options))))


@pytest.fixture(scope="module")
def listed():
    data, _ = noisy("orders", 0.05)
    return SuspectList.of(Experiment(data), ranked(data))


@pytest.mark.parametrize(("name", "seeds"), [("cancer", 10), ("wine", 3), ("orders", 3)])
def test_a_list_as_long_as_the_flips_is_mostly_flips(name, seeds):
    runs = (noisy(name, 0.05, seed) for seed in range(seeds))
    shares = [np.isin(ranked(data).ids[: len(ids)], ids).mean() for data, ids in runs]
    assert np.mean(shares) >= 0.85


def named(data):
    finding = labels.find(fit(Experiment(data, AdaBoost(rounds=1))), Lens())
    return finding.ids if finding else ()


@pytest.mark.parametrize("name", ["cancer", "wine", "blobs", "orders"])
def test_most_flips_are_named_and_most_that_are_named_are_flips(name):
    hits = said = flips = alarms = 0
    for share, seed in product((0.05, 0.1), range(10)):
        clean = noisy(name, 0, seed)[0]
        data = flip_labels(clean, share, seed)
        ids, flipped = named(data), data.ids[data.y != clean.y]
        hits, said, flips = (
            hits + np.isin(ids, flipped).sum(),
            said + len(ids),
            flips + len(flipped),
        )
        alarms += bool(ids)
    assert alarms >= 18
    assert hits > 0.8 * flips
    assert hits > 0.65 * said


def test_the_label_noise_that_a_user_adds_to_moons_is_mostly_noticed():
    sets = (flip_labels(Recipe(seed=seed).generate(), 0.1, seed) for seed in range(20))
    assert sum(bool(named(data)) for data in sets) > 10


def test_at_most_one_clean_set_of_moons_in_fifty_is_doubted():
    recipes = (Recipe(noise=(1 + seed % 5) / 10, seed=seed) for seed in range(5_000, 5_200))
    assert sum(bool(named(recipe.generate())) for recipe in recipes) <= 4


def test_the_lessons_one_wrong_label_is_named():
    data = edits.relabel(Recipe("blobs", 80, noise=0.3, seed=9).generate(), np.array([36]), 1)
    assert named(data) == (36,)


def test_the_finding_says_when_boosting_learnt_the_wrong_labels():
    _, data, rows = flipped_blobs(0)
    trace = fit(Experiment(data, AdaBoost(rounds=60)))
    learnt = [(trace.stage(Lens(m)).decisions[rows] == data.y[rows]).sum() for m in range(1, 61)]
    number = max(m for m, count in enumerate(learnt, 1) if count < 2) + 1
    finding = labels.find(trace, Lens())
    assert sorted(finding.ids) == rows
    assert f"By round {number}," in finding.text
    assert "round" not in labels.find(trace, Lens(number - 1)).text
    assert sum(finding.evidence.series[0].values[-2:]) == 3


def test_it_does_not_depend_on_the_method():
    data, _ = noisy("moons", 0.05)
    other = final(suspects(fit(Experiment(data, Forest(2), seed=5))))
    assert np.array_equal(ranked(data).scores, other.scores)


@pytest.mark.parametrize("name", ["cancer", "orders"])
def test_held_out_points_steer_nothing(name):
    data, _ = noisy(name, 0.05)
    held = np.flatnonzero(data.held_out)
    spoilt = replace(data, y=data.y ^ data.held_out)
    moved = edits.move(data, held, (0,), 9)
    first, *others = (
        SuspectList.of(Experiment(each), ranked(each)).doubted
        for each in (data, spoilt, moved, edits.erase(data, held))
    )
    assert len(first.ids) > 5
    for other in others:
        assert np.array_equal(first.ids, other.ids)
        assert np.array_equal(first.scores, other.scores)


def accepting_all(data):
    return SuspectList.of(Experiment(data), ranked(data)).accepted(data, np.arange(len(data)))


def test_accept_changes_no_held_out_label_even_after_a_new_split(listed):
    old = listed.judged.data
    assert old.held_out[listed.exported.ids].any()
    for data in (old, hold_out(old, 0.5, 1)):
        is_changed = listed.accepted(data, np.arange(len(data))).y != data.y
        assert is_changed.any()
        assert not is_changed[data.held_out].any()


def passengers(seed, size=900):
    """Survival is a matter of chance, at odds that depend on sex, class and age."""
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.random(size) < 0.35, rng.integers(3, size=size), rng.random(size)])
    return Dataset.of(X, X @ [2.6, -1.1, -2.5] + 1 + rng.logistic(size=size) > 0)


def pure_noise(seed):
    rng = np.random.default_rng(seed)
    return Dataset.of(rng.normal(size=(300, 2 + 10 * seed)), rng.integers(2, size=300))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("make", [passengers, pure_noise])
def test_where_classes_merely_overlap_accept_can_lift_no_score(make, seed):
    data = hold_out(make(seed), 0.3, seed)
    assert "no sign of wrong labels" in SuspectList.of(Experiment(data), ranked(data)).summary(data)
    assert accepting_all(data) is data


@pytest.mark.parametrize("apart", [0, 1.5, 3])
def test_a_rare_class_is_not_suspect_for_being_rare(apart):
    y = np.arange(3_000) < 30
    found = ranked(Dataset.of(np.random.default_rng(0).normal(apart * y / 2, size=(4, 3_000)).T, y))
    assert not found.is_doubted.any()
    assert found.labels[:30].sum() <= 3


def test_a_feature_that_is_not_trained_on_vouches_for_nothing():
    data, flipped = noisy("blobs", 0.05)
    leaky = Dataset.of(np.column_stack([data.X, data.y]), data.y)
    assert not ranked(leaky).is_doubted.any()
    assert set(ranked(leaky, trained_on=(0, 1)).ids[:10]) == set(flipped)


def test_copies_of_a_wrong_row_do_not_vouch_for_each_other():
    data = Recipe("blobs").generate()
    found = ranked(edits.add(data, np.repeat(data.X[:1] + 0.001, 8, axis=0), 1))
    assert set(found.ids[found.is_doubted]) == set(range(200, 208))


def test_among_twenty_classes_the_true_one_is_suggested():
    data, rows = Recipe("blobs", 400, 20).generate(), np.arange(0, 400, 41)
    y = data.y.copy()
    y[rows] = (y[rows] + 7) % 20
    found = ranked(replace(data, y=y))
    assert sorted(found.ids[: len(rows)]) == rows.tolist()
    assert np.array_equal(found.suggested[: len(rows)], data.y[found.ids[: len(rows)]])


@pytest.mark.parametrize(("size", "tiny"), [(200, 1), (200, 2), (200, 3), (14_000, 3)])
def test_a_tiny_class_that_stands_apart_is_not_doubted(size, tiny):
    data = edits.add_class(Recipe("blobs", size).generate())
    found = ranked(edits.add(data, np.array([[4, -4], [4.2, -4], [4, -4.3]])[:tiny], 2))
    assert not found.is_doubted[found.labels == 2].any()


@repeatable(25)
@given(experiments())
def test_any_data_gets_a_whole_ranking_and_a_diagnosis(experiment):
    trace = fitted_or_skipped(experiment)
    found = final(suspects(trace))
    assert sorted(found.ids) == trace.data.ids.tolist()
    assert ((found.scores >= 0) & (found.scores <= 1)).all()
    assert (np.diff(found.scores) <= 0).all()
    assert (found.suggested != found.labels).all()
    assert all(set(each.ids) <= set(found.ids) for each in findings(trace, Lens()))


def test_stopped_work_goes_on_where_it_was():
    data, _ = noisy("moons", 0.05)
    trace, shares = fit(Experiment(data)), []

    def stop_halfway(progress):
        if progress.share > 0.55:
            raise KeyboardInterrupt

    with listening(stop_halfway), pytest.raises(KeyboardInterrupt):
        final(suspects(trace))
    with listening(lambda progress: shares.append(progress.share)):
        found = final(suspects(trace))
    assert shares == sorted(shares)
    assert shares[0] == 0.5
    assert np.array_equal(found.scores, ranked(data).scores)


def test_the_list_outlasts_mending_and_no_other_edit(listed):
    experiment, data, ids = listed.judged, listed.judged.data, listed.doubted.ids
    innocent = np.setdiff1d(data.ids, ids)[:1]
    mends = [listed.accepted(data, ids[:3]), edits.erase(data, ids[:2])]
    others = [
        hold_out(data, 0.5),
        edits.relabel(data, innocent, 1 - data.y[innocent[0]]),
        edits.move(data, ids[:1], (0,), 9),
        edits.add(data, data.X[:1], 0),
        edits.add_class(data),
        edits.clear(data),
        noisy("orders", 0.05)[0],
    ]
    assert all(listed.serves(experiment.edited(each)) for each in mends)
    assert not any(listed.serves(experiment.edited(each)) for each in others)
    assert not listed.serves(replace(experiment, trained_on=(0,)))


def test_the_table_and_the_file_name_each_row_and_say_what_became_of_it(listed):
    old, ids = listed.judged.data, listed.doubted.ids
    data = edits.erase(listed.accepted(old, ids[:1]), ids[1:2])
    shown = PointsTable(Experiment(data), ViewOptions(points="suspect"), ids[:0], None, listed)
    lines = list(csv.DictReader(io.StringIO(written(shown.table, "text")), delimiter="\t"))
    assert [line["Point"] for line in lines] == [f"A-{200 + each}" for each in ids]
    assert [line["Class"] for line in lines[:2]] == [lines[0]["Suggested"], "deleted"]
    assert (lines[2]["client"], lines[2]["Row"]) == (f"'=client {ids[2]}", str(ids[2] + 1))

    rows = list(csv.DictReader(io.StringIO(suspects_csv(listed, data).decode("utf-8-sig"))))
    assert [row["Set"] == "test" for row in rows] == old.held_out[listed.exported.ids].tolist()
    rows = [row for row in rows if row["Set"] != "test"]
    assert [(row["order"], row["Row"], row["client"]) for row in rows] == [
        (f"A-{200 + each}", str(each + 1), f"'=client {each}") for each in ids
    ]
    assert [row["Class now"] for row in rows[:3]] == [rows[0]["Suggested"], "", rows[2]["Class"]]
    assert [float(row["Score"]) for row in rows] == listed.doubted.scores.tolist()


@pytest.mark.parametrize("has_ids", [True, False])
def test_suspects_and_the_other_lists_call_a_point_the_same_after_a_deletion(has_ids):
    old, _ = noisy("blobs", 0.05)
    if has_ids:
        old = Dataset.of(pd.DataFrame(old.X, [f"{8000 + n}-XNAFQ" for n in old.ids]), old.y)
    listed = SuspectList.of(Experiment(old), ranked(old))
    gone = listed.doubted.ids.min(keepdims=True)
    data = edits.erase(old, gone)
    tables = (
        PointsTable(Experiment(data), ViewOptions(points=which), gone, None, own).table
        for which, own in (("suspect", listed), ("all", None))
    )
    ours, theirs = (dict(zip(t.row_ids, map(str, t.rows), strict=True)) for t in tables)
    assert ours.pop(gone[0]) not in theirs.values()
    assert ours.items() <= theirs.items()
    assert {tag.endswith("XNAFQ") for tag in ours.values()} == {has_ids}
