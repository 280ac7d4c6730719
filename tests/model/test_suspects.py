import csv
import io
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from ensemble_gui.io.export.suspects_csv import suspects_csv
from ensemble_gui.model.analysis.diagnoses import diagnoses
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final, listening
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.presenters.tables import written
from tests.model.noisy import noisy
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


def test_it_depends_on_neither_the_method_nor_the_split():
    data, _ = noisy("moons", 0.05)
    other = final(suspects(fit(Experiment(hold_out(data, 0), Forest(2), seed=5))))
    assert np.array_equal(ranked(data).probabilities, other.probabilities)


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
    assert found.probabilities.sum(axis=0) == pytest.approx(1)
    assert (np.diff(found.scores) <= 0).all()
    assert (found.suggested != found.labels).all()
    assert all(set(each.ids) <= set(found.ids) for each in diagnoses(trace, Lens()))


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
    assert np.array_equal(found.probabilities, ranked(data).probabilities)


def test_the_list_outlasts_mending_and_no_other_edit(listed):
    experiment, data, ids = listed.judged, listed.judged.data, listed.doubted.ids
    innocent = np.setdiff1d(data.ids, ids)[:1]
    mends = [listed.accepted(data, ids[:3]), edits.erase(data, ids[:2]), hold_out(data, 0.5)]
    others = [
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
    head, *lines = (line.split("\t") for line in written(listed.table(data), "text").splitlines())
    assert head == ["Point", "Class", "Suggested", "Score", "client", "Row in file", "Set"]
    assert [line[0] for line in lines] == [f"A-{200 + each}" for each in ids]
    assert (lines[0][1], lines[0][3], lines[1][1]) == (lines[0][2], "✓", "deleted")
    assert lines[2][4:6] == [f"'=client {ids[2]}", str(ids[2] + 1)]

    rows = list(csv.DictReader(io.StringIO(suspects_csv(listed, data).decode("utf-8-sig"))))
    assert [(row["order"], row["Row"], row["client"]) for row in rows] == [
        (f"A-{200 + each}", str(each + 1), f"'=client {each}") for each in ids
    ]
    assert [row["Class now"] for row in rows[:3]] == [rows[0]["Suggested"], "", rows[2]["Class"]]
    assert [row["Set"] == "test" for row in rows] == old.held_out[ids].tolist()
    assert [float(row["Score"]) for row in rows] == listed.doubted.scores.tolist()
