"""The built-in examples, and new data in general."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from importlib import resources

import numpy as np

from ensemble_gui.files.tables import read_table
from ensemble_gui.model.data import Dataset, class_name
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.generators import SHAPES, Recipe
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.lens import Outlook
from ensemble_gui.model.methods import AdaBoost, Bagging, Forest, Method, Voting
from ensemble_gui.model.sampling import Listed
from ensemble_gui.model.split import default_split
from ensemble_gui.model.words import phrase, tr

OPENING = "blood-pressure-adaboost"


@dataclass(frozen=True)
class Example:
    title: str
    data: Callable[[], Dataset]
    method: Method
    outlook: Outlook = field(default_factory=Outlook)

    def experiment(self) -> Experiment:
        return Experiment(self.data(), self.method, title=tr(self.title))


def _table(name: str) -> Dataset:
    with resources.as_file(resources.files("ensemble_gui.resources") / "examples" / name) as path:
        return read_table(path)


def _blood_pressure() -> Dataset:
    data = _table("blood-pressure.csv")
    names = np.array([label.name for label in data.classes])
    return Dataset.of(data.X, names[data.y], data.features, ("Normal", "Hypertensive"))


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
        phrase("Ten points on a line"), lambda: _table("ten-points.csv"), AdaBoost(rounds=3)
    ),
    "iris-forest": Example(
        phrase("Iris, a forest"),
        lambda: _table("iris.csv"),
        Forest(30),
        Outlook(axes=(2, 3), probe=(5.7, 2.6, 3.5, 1.0)),
    ),
    "wine-voting": Example(
        phrase("Wine, a soft vote"),
        lambda: default_split(_table("wine.csv")),
        Voting("soft"),
        Outlook(axes=(0, 6)),
    ),
}


def with_new_data(experiment: Experiment, data: Dataset, title: str) -> Experiment:
    """Other data under the user's settings. Settings that only served an example are dropped."""
    for example in EXAMPLES.values():
        kind = example.method.kind()
        if experiment.title == tr(example.title) and experiment.settings(kind) == example.method:
            experiment = experiment.keeping(type(example.method)())
    return replace(
        experiment.without_lists(),
        data=data,
        title=title,
        positive_key=None,
        recipe=None,
        threshold=None,
        trained_on=None,
        costs=(),
    )


def generated(experiment: Experiment, recipe: Recipe) -> Experiment:
    title = tr(SHAPES[recipe.shape][0])
    return replace(with_new_data(experiment, recipe.generate(), title), recipe=recipe)


def blank_data() -> Dataset:
    return Dataset.of(np.empty((0, 2)), [], ("x", "y"), (class_name(1), class_name(2)))
