"""The built-in examples, and new data in general."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import resources

import numpy as np

from ensemble_gui.files.tables import read_table
from ensemble_gui.model.data import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.generators import SHAPES, Recipe
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.methods import AdaBoost, Bagging, Method
from ensemble_gui.model.sampling import Listed

OPENING = "blood-pressure-adaboost"


@dataclass(frozen=True)
class Example:
    title: str
    data: Callable[[], Dataset]
    method: Method

    def experiment(self) -> Experiment:
        return Experiment(self.data(), self.method, title=self.title)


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
    OPENING: Example("Blood pressure, boosted", _blood_pressure, AdaBoost(MinDistance(), 3)),
    "blood-pressure-bagging": Example(
        "Blood pressure, bagged", _blood_pressure, Bagging(MinDistance(), 3, _CHAPTER_SAMPLES)
    ),
    "ten-points-adaboost": Example(
        "Ten points on a line", lambda: _table("ten-points.csv"), AdaBoost(rounds=3)
    ),
}


def with_new_data(experiment: Experiment, data: Dataset, title: str) -> Experiment:
    """Other data under the user's settings. Settings that only served an example are dropped."""
    for example in EXAMPLES.values():
        kind = example.method.kind()
        if experiment.title == example.title and experiment.settings(kind) == example.method:
            experiment = experiment.keeping(type(example.method)())
    return replace(
        experiment.without_lists(), data=data, title=title, positive_key=None, recipe=None
    )


def generated(experiment: Experiment, recipe: Recipe) -> Experiment:
    title = SHAPES[recipe.shape][0]
    return replace(with_new_data(experiment, recipe.generate(), title), recipe=recipe)


def blank_data() -> Dataset:
    return Dataset.of(np.empty((0, 2)), [], ("x", "y"), ("Class 1", "Class 2"))
