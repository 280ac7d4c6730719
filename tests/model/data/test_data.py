"""Edits, the split and the generators."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_split, hold_out
from ensemble_gui.model.data.synthetic import CLOUDS, Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest
from ensemble_gui.model.ensembles.sampling import Listed
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Knn
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.names import class_name
from tests.model.helpers import clouds, fitted, lone, on_a_line

ROWS = np.array([1, 4])


def test_a_point_keeps_its_id_and_set_through_edits():
    data = hold_out(clouds(3), 0.3)
    edited = edits.relabel(edits.move(data, ROWS, (1,), [[7], [8]]), ROWS, 2)
    edited = edits.add(edits.erase(edited, np.array([0, 89])), np.zeros((1, 2)), 1)
    assert edited.ids.tolist() == [*range(1, 89), 90]
    assert_array_equal(edited.held_out[:-1], data.held_out[1:-1])
    assert edited.X[edited.rows_of(ROWS), 1].tolist() == [7, 8]
    assert edited.y[edited.rows_of(ROWS)].tolist() == [2, 2]


def test_an_edit_that_changes_nothing_gives_the_same_data():
    data = clouds()
    assert edits.move(data, ROWS, (0, 1), data.X[ROWS]) is data
    assert edits.assign_set(data, ROWS, False) is data
    assert edits.erase(data, ROWS[:0]) is data
    assert edits.rename_class(data, 0, " 0 ") is data


def test_sprayed_points_keep_up_the_test_share():
    data = edits.add(hold_out(clouds(size=100), 0.3), np.zeros((50, 2)), 0, keep_share=True)
    assert data.held_out.sum() == 45


def test_classes_keep_their_keys_when_one_is_removed():
    data = edits.remove_class(clouds(3), 1)
    assert [label.key for label in data.classes] == [0, 2]
    assert data.class_sizes.tolist() == [30, 30]
    assert edits.add_class(data).classes[-1].key == 1


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda data: edits.remove_class(data, 0), "Two classes must remain"),
        (lambda data: edits.rename_class(data, 0, "1"), "class is already called"),
        (lambda data: edits.rename_feature(data, 0, " "), "axis needs a name"),
        (lambda data: edits.move(data, ROWS, (0,), np.inf), "finite"),
        (lambda data: hold_out(data, 0.95), "test share"),
        (lambda data: Dataset.of(data.X, range(90)), "90 classes"),
        (lambda data: Dataset.of(data.X, [0, 1]), "one row"),
        (lambda data: Dataset.of(data.X, data.y, classes=[0, 2]), "not among the classes"),
        (lambda data: Dataset.of(data.X, data.y, ["x"]), "one name"),
    ],
)
def test_refusals_say_why(edit, reason):
    with pytest.raises(InputError, match=reason):
        edit(clouds())


def test_listed_samples_follow_their_points():
    experiment = Experiment(clouds(), Bagging(sampling=Listed(((1, 2, 3, 3), (2,), (4, 5)))))
    edited = experiment.edited(edits.erase(experiment.data, np.array([1])))
    assert edited.method.sampling.lists == ((1, 2, 2), (3, 4))


def test_each_method_keeps_its_settings():
    experiment = Experiment(clouds(), Forest(7)).using(AdaBoost(rounds=9))
    assert experiment.settings("forest") == Forest(7)


def test_the_split_is_stratified_and_leaves_every_class_a_training_point():
    data = hold_out(on_a_line(range(101), [0] * 80 + [1] * 20 + [2]), 0.3)
    assert np.bincount(data.y[data.held_out], minlength=3).tolist() == [24, 6, 0]
    assert hold_out(on_a_line([0, 1], [0, 1]), 0.9).held_out.sum() == 0
    assert [default_split(clouds(size=n)).held_out.sum() for n in (39, 40)] == [0, 12]


@pytest.mark.parametrize("classes", [2, 3, 20])
@pytest.mark.parametrize("shape", CLOUDS)
def test_generators_give_even_classes_that_repeat_with_the_seed(shape, classes):
    recipe = Recipe(shape, 60 * classes, classes)
    assert recipe.generate().class_sizes.tolist() == [60] * classes
    assert_array_equal(recipe.generate().X, recipe.generate().X)
    assert (recipe.generate().X != recipe.but(seed=1).generate().X).any()


@pytest.mark.parametrize("shape", [shape for shape in CLOUDS if not Recipe(shape).is_wide])
def test_without_noise_a_shape_can_be_learnt(shape):
    data = Recipe(shape, 2_000, 3, noise=0).generate()
    assert np.mean((lone(Knn(1), data).votes(data.X) == data.y)[data.held_out]) > 0.85


@pytest.mark.parametrize(
    ("x", "labels", "hint"),
    [([], [], "no points"), ([1], ["<b>"], "“<b>”"), ([1, 2], ["x<0.5"] * 2, "“x<0.5”")],
)
def test_too_few_classes_give_a_hint(x, labels, hint):
    with pytest.raises(InputError, match=hint):
        fitted(on_a_line(x, labels), AdaBoost())


def test_clear_leaves_no_point_however_far():
    assert len(edits.clear(on_a_line([0, 1e50], [0, 1]))) == 0


def test_generated_points_are_named_in_the_language_now_in_use():
    recipe = Recipe(noise_features=1)
    english = recipe.generate()
    use_language("zh")
    chinese = recipe.generate()
    assert chinese.classes[0].name == class_name(1) != english.classes[0].name
    assert chinese.features[-1] != english.features[-1]
