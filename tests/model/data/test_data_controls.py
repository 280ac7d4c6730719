"""Label noise, class balance, noise features and the generators of many features."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from scipy import stats
from sklearn.datasets import make_hastie_10_2

from ensemble_gui.cli import main
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.export.results_csv import points_csv
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import CLOUDS, Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_state import ViewState
from tests.io.support import contents, imported, points
from tests.strategies import repeatable

CLEAN = Recipe("blobs", 60, 4).generate()
NOISY = flip_labels(CLEAN, 0.5)


@repeatable(30)
@given(st.floats(0, 1), st.floats(0, 1), st.integers(0, 99))
def test_more_noise_flips_the_same_training_points_and_more(first, second, seed):
    less, more = sorted((first, second))
    few = flip_labels(CLEAN, less, seed)
    many = flip_labels(few, more, seed)
    assert many.flipped.sum() == round(more * 42)
    assert_array_equal(many.flipped, many.y != CLEAN.y)
    assert_array_equal(many.y[few.flipped], few.y[few.flipped])
    assert not many.flipped[CLEAN.held_out].any()
    assert contents(flip_labels(many, 0)) == contents(CLEAN)


@repeatable(60)
@given(st.data())
def test_edits_give_the_same_own_labels_with_and_without_noise(choices):
    clean, noisy = CLEAN, NOISY
    for _ in range(4):
        rows = np.array(
            sorted(choices.draw(st.sets(st.integers(0, len(clean) - 1), max_size=5))), int
        )
        c = choices.draw(st.integers(0, len(clean.classes) - 1))
        known = [
            (edits.erase, rows),
            (edits.relabel, rows[noisy.y[rows] != c], c),
            (edits.assign_set, rows, bool(c % 2)),
            (edits.add, np.zeros((2, 2)), c, True),
            (hold_out, 0.5, c),
            *[(edits.remove_class, c)] * (len(clean.classes) > 2),
        ]
        edit, *arguments = choices.draw(st.sampled_from(known))
        clean, noisy = edit(clean, *arguments), edit(noisy, *arguments)
        assert contents(flip_labels(noisy, 0)) == contents(clean)
        assert not (noisy.flipped & noisy.held_out).any()
        assert noisy.y.max() < len(noisy.classes)
        opened = decode(encode(Experiment(noisy), ViewState()))[0].data
        assert (opened.flip_share, points(opened)) == (0.5, points(noisy))
        assert_array_equal(opened.own_y, clean.y)


def test_mending_a_flipped_label_mends_it_alone():
    row = np.flatnonzero(NOISY.flipped)[:1]
    mended = edits.relabel(NOISY, row, CLEAN.y[row[0]])
    assert np.flatnonzero(mended.flipped != NOISY.flipped).tolist() == row.tolist()


def test_one_class_has_nothing_to_flip_to():
    assert not flip_labels(edits.erase(CLEAN, np.flatnonzero(CLEAN.y)), 0.5).flipped.any()
    assert not len(flip_labels(edits.clear(CLEAN), 0.5))


def test_a_file_cannot_flip_a_held_out_point():
    content = encode(Experiment(CLEAN), ViewState())
    with pytest.raises(InputError, match="flipped_to"):
        decode(content.replace(b'"test"}', b'"test","flipped_to":"Class 1"}', 1))


def test_exported_points_keep_their_own_labels():
    text = points_csv(fit(Experiment(NOISY)), Lens()).decode("utf-8-sig")
    assert points(imported(text).data) == points(CLEAN)
    assert [not line.endswith('""') for line in text.splitlines()[1:]] == NOISY.flipped.tolist()


def test_the_command_trains_on_flipped_labels_and_saves_them(capsys, tmp_path):
    def report(*arguments):
        assert main(["report", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    saved = str(tmp_path / "noisy.ensemble")
    clean, noisy = report("moons"), report("moons", "--flip", "0.2", "--save", saved)
    assert (clean["flipped"], len(noisy["flipped"])) == ([], 28)
    assert {*noisy["flipped"]} <= {*clean["train"]["point_numbers"]}
    data = Recipe().generate()
    by_hand = replace(data, y=data.y ^ np.isin(np.arange(1, 201), noisy["flipped"]))
    stage = fit(Experiment(by_hand, AdaBoost())).stage()
    assert noisy["test"]["accuracy"] == np.mean((stage.decisions == data.y)[data.held_out])
    assert noisy["train"]["accuracy"] == np.mean((stage.decisions == by_hand.y)[~data.held_out])
    assert (report(saved), report(saved, "--flip", "0")) == (noisy, clean)


@pytest.mark.parametrize("share", ["-0.1", "1.5", "nan"])
def test_a_share_out_of_range_is_refused(capsys, share):
    assert main(["report", "moons", "--flip", share]) == 2
    assert "from 0 to 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("recipe", "sizes"),
    [
        (Recipe(size=220, balance=0.1), [200, 20]),
        (Recipe(size=100, classes=3, balance=0.5), [40, 40, 20]),
        (Recipe(size=10, balance=0.01), [9, 1]),
    ],
)
def test_balance_shrinks_the_last_class(recipe, sizes):
    assert recipe.generate().class_sizes.tolist() == sizes


@pytest.mark.parametrize("shape", CLOUDS)
def test_noise_features_change_nothing_else_and_tell_nothing(shape):
    plain, some, more = (Recipe(shape, 900, noise_features=n).generate() for n in (0, 2, 3))
    assert_array_equal(some.X[:, :-2], plain.X)
    assert_array_equal(more.X[:, :-1], some.X)
    assert_array_equal(more.held_out, plain.held_out)
    assert stats.ks_2samp(*(more.X[more.y == c, -1] for c in (0, 1))).pvalue > 0.001


def test_the_spheres_are_those_of_the_book():
    data, (X, y) = Recipe.usual("spheres").generate(), make_hastie_10_2(2_000, random_state=0)
    assert_array_equal(data.y, (data.X**2).sum(axis=1) > stats.chi2.median(10))
    for ours, theirs in ((data.X[data.y == 0], X[y < 0]), (data.X[data.y == 1], X[y > 0])):
        assert stats.ks_2samp(ours.ravel(), theirs.ravel()).pvalue > 0.01


@pytest.mark.parametrize("seed", [200, 201, 202])
def test_a_forest_beats_bagging_on_correlated_features(seed):
    data = Recipe.usual("correlated").but(seed=seed).generate()
    bagged, forest = (
        Evaluation(fit(Experiment(data, method)).stage(), "test").confusion.error
        for method in (Bagging(members=31), Forest(31))
    )
    assert forest < bagged


def test_another_shape_keeps_only_the_settings_that_were_changed():
    spheres = Recipe(classes=3).reshaped("spheres")
    assert spheres == Recipe("spheres", 2_000, 3, noise=0)
    assert spheres.but(size=90).reshaped("xor") == Recipe("xor", 90, 3)
