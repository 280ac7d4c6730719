"""Synthetic data sets, each for any number of classes."""

from collections.abc import Callable
from typing import Annotated

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_split
from ensemble_gui.model.limits import MAX_CLASSES, MAX_POINTS
from ensemble_gui.model.seeds import MAX_SEED
from ensemble_gui.model.settings import Range, Settings
from ensemble_gui.text.names import class_name


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _moons(y: Ints, classes: int, rng: Generator) -> Floats:
    odd = y % 2
    arcs = _polar(1.0, rng.uniform(0, np.pi, len(y)))
    return np.column_stack([arcs[:, 0] + 1.1 * y, np.where(odd, 0.5 - arcs[:, 1], arcs[:, 1])])


def _circles(y: Ints, classes: int, rng: Generator) -> Floats:
    return _polar(0.6 + 0.8 * y, rng.uniform(0, 2 * np.pi, len(y)))


def _blobs(y: Ints, classes: int, rng: Generator) -> Floats:
    radius = 1 / np.sin(np.pi / classes)  # Neighbouring centres are 2 apart.
    centres = _polar(radius, np.pi * (1.2 + 2 * y / classes))
    return centres + rng.normal(0, 0.15, centres.shape)


def _board(y: Ints, classes: int, side: int, rng: Generator) -> Floats:
    column = rng.integers(side, size=len(y))
    row = (y - column) % classes + classes * rng.integers(side // classes, size=len(y))
    return 1.5 * (np.column_stack([column, row]) + rng.random((len(y), 2)) - side / 2)


def _xor(y: Ints, classes: int, rng: Generator) -> Floats:
    return _board(y, classes, classes, rng)


def _checkerboard(y: Ints, classes: int, rng: Generator) -> Floats:
    return _board(y, classes, 2 * classes, rng)


def _spirals(y: Ints, classes: int, rng: Generator) -> Floats:
    along = np.sqrt(rng.uniform(0.02, 1, len(y)))  # Evenly spread along the arm.
    return _polar(1.4 * classes * along, 2 * np.pi * (1.4 * along + y / classes))


SHAPES: dict[str, Callable[[Ints, int, Generator], Floats]] = {
    "moons": _moons,
    "circles": _circles,
    "blobs": _blobs,
    "xor": _xor,
    "spirals": _spirals,
    "checkerboard": _checkerboard,
}


class Recipe(Settings, frozen=True):
    """A generator and its settings."""

    shape: str = "moons"
    size: Annotated[int, Range(4, MAX_POINTS)] = 200
    classes: Annotated[int, Range(2, MAX_CLASSES)] = 2
    noise: Annotated[float, Range(0, 2)] = 0.2
    seed: Annotated[int, Range(0, MAX_SEED)] = 0

    def generate(self) -> Dataset:
        rng = np.random.default_rng(self.seed)
        y = np.arange(self.size) % self.classes
        X = SHAPES[self.shape](y, self.classes, rng) + rng.normal(0, self.noise, (self.size, 2))
        names = np.array([class_name(c + 1) for c in range(self.classes)])
        data = Dataset.of(X.round(4), names[y], ("x", "y"), names.tolist())
        return default_split(data, self.seed)
