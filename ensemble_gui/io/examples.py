"""The built-in examples, and new data in general."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.tabular.importing import choose, import_table
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_split, hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Method, Voting
from ensemble_gui.model.ensembles.sampling import Listed
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.paths import RESOURCES
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.names import class_name
from ensemble_gui.text.titles import SHAPES
from ensemble_gui.text.translation import phrase, tr

OPENING = "blood-pressure-adaboost"


@dataclass(frozen=True)
class Example:
    title: str
    data: Callable[[], Dataset]
    method: Method
    view_state: ViewState = field(default_factory=ViewState)

    def experiment(self) -> Experiment:
        return Experiment(self.data(), self.method, title=tr(self.title))


# The names in the examples' files, for the catalogs.
NAMES = (
    *(phrase("Systolic (mmHg)"), phrase("Diastolic (mmHg)")),
    *(phrase("Normal"), phrase("Hypertensive")),
    *(phrase("Sepal length (cm)"), phrase("Sepal width (cm)"), phrase("Petal length (cm)")),
    *(phrase("Petal width (cm)"), phrase("setosa"), phrase("versicolor"), phrase("virginica")),
    *(phrase("Alcohol"), phrase("Malic acid"), phrase("Ash")),
    *(phrase("Alkalinity of ash"), phrase("Magnesium"), phrase("Total phenols")),
    *(phrase("Flavanoids"), phrase("Nonflavanoid phenols"), phrase("Proanthocyanins")),
    *(phrase("Colour intensity"), phrase("Hue"), phrase("OD280/OD315")),
    *(phrase("Proline"), phrase("Cultivar 1"), phrase("Cultivar 2")),
    *(phrase("Cultivar 3"), phrase("Transport"), phrase("Bicycle"), phrase("Bus")),
    *(phrase("On foot"), phrase("Distance (km)"), phrase("Raining"), phrase("False")),
    *(phrase("True"), phrase("Sleep (hours)"), phrase("On time"), phrase("Late")),
)


def _table(name: str, classes: tuple[str, ...] | None = None) -> Dataset:
    table = parse_table((RESOURCES / "examples" / name).read_text("utf-8"))
    data = import_table(table, choose(table), test_share=0).data
    names = [tr(label.name) for label in data.classes]
    order = names if classes is None else [tr(name) for name in classes]
    made = Dataset.of(data.X, np.array(names)[data.y], [tr(name) for name in data.features], order)
    return replace(made, categories=tuple(tuple(map(tr, words)) for words in data.categories))


def _blood_pressure() -> Dataset:
    return _table("blood-pressure.csv", ("Normal", "Hypertensive"))


_CHAPTER_SAMPLES = Listed(
    ((6, 6, 5, 2, 10, 7, 9, 8), (1, 2, 3, 1, 10, 9, 11, 11), (4, 6, 4, 6, 8, 11, 8, 11))
)

EXAMPLES = {
    OPENING: Example(
        phrase("Blood pressure, boosted"), _blood_pressure, AdaBoost(MinDistance(), 3)
    ),
    "blood-pressure-bagging": Example(
        phrase("Blood pressure, bagged"),
        _blood_pressure,
        Bagging(MinDistance(), 3, _CHAPTER_SAMPLES),
    ),
    "ten-points-adaboost": Example(
        phrase("Ten points on a line"),
        lambda: _table("ten-points.csv"),
        AdaBoost(rounds=3),
        ViewState(axes=(0, 0)),
    ),
    "iris-forest": Example(
        phrase("Iris, a forest"),
        lambda: _table("iris.csv"),
        Forest(30),
        ViewState(axes=(2, 3), probe=(5.7, 2.6, 3.5, 1.0)),
    ),
    "wine-voting": Example(
        phrase("Wine, a soft vote"),
        lambda: default_split(_table("wine.csv")),
        Voting("soft"),
        ViewState(axes=(0, 6), plane=None),
    ),
    "late-for-class-forest": Example(
        phrase("Late for class, a forest"),
        lambda: default_split(_table("late-for-class.csv", ("On time", "Late"))),
        Forest(30),
    ),
}


def with_new_data(experiment: Experiment, data: Dataset, title: str) -> Experiment:
    """Other data under the user's settings. Settings that only served an example are dropped."""
    for example in EXAMPLES.values():
        kind = example.method.kind()
        if experiment.title == tr(example.title) and experiment.settings(kind) == example.method:
            if experiment.method == example.method and not data.classes:
                experiment = experiment.using(experiment.settings(data.target.default_method))
            experiment = experiment.keeping(type(example.method)())
    experiment = experiment.without_lists().without_model()
    settings = (experiment.method, *experiment.shelved)
    method, *shelved = (each.suited(data, experiment.data) for each in settings)
    return replace(
        experiment,
        method=method,
        shelved=tuple(shelved),
        data=data,
        title=title,
        positive_key=None,
        recipe=None,
        threshold=None,
        trained_on=None,
        costs=(),
    )


def generated(experiment: Experiment, recipe: Recipe) -> Experiment:
    data, title = recipe.replacing(experiment.recipe, experiment.data), tr(SHAPES[recipe.shape])
    return replace(with_new_data(experiment, data, title), recipe=recipe)


def has_edits(experiment: Experiment, original: Dataset) -> bool:
    """Whether its points differ from the original's by more than the split and the label noise."""
    data = experiment.data
    if data is original:
        return False
    is_named_alike = (data.features, data.classes) == (original.features, original.classes)
    if not (
        is_named_alike
        and np.array_equal(data.own_y, original.y)
        and np.array_equal(data.X, original.X, equal_nan=True)
    ):
        return True
    seeds = {experiment.seed, (experiment.recipe or experiment).seed}
    splits = (original, *(hold_out(original, data.test_share, seed) for seed in seeds))
    return not any(np.array_equal(data.held_out, split.held_out) for split in splits)


def blank_data() -> Dataset:
    return Dataset.of(np.empty((0, 2)), [], ("x", "y"), (class_name(1), class_name(2)))
