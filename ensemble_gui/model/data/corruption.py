"""Ways to spoil data. Every scale is measured on the training points."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import MAX_MAGNITUDE


def flip_labels(data: Dataset, share: float, rng: Generator) -> Dataset:
    """Give a share of the training points another class. Test labels stay true."""
    rows = rng.permutation(np.flatnonzero(~data.held_out))
    classes, index = np.unique(data.y[rows], return_inverse=True)
    others = classes[(index + rng.integers(1, len(classes), len(rows))) % len(classes)]
    y, flipped = data.y.copy(), round(share * len(rows))
    y[rows[:flipped]] = others[:flipped]
    return replace(data, y=y)


def add_noise(data: Dataset, spread: float, rng: Generator) -> Dataset:
    """Add Gaussian noise to every number, in its feature's standard deviations."""
    spreads = np.ma.masked_invalid(data.X[~data.held_out]).std(axis=0).filled(0)
    is_number = np.array([not names for names in data.categories])
    noise = spread * spreads * is_number * rng.normal(size=data.X.shape)
    return replace(data, X=(data.X + noise).clip(-MAX_MAGNITUDE, MAX_MAGNITUDE))


def drop_values(data: Dataset, share: float, rng: Generator) -> Dataset:
    """Turn each value into a gap, with this chance."""
    return replace(data, X=np.where(rng.random(data.X.shape) < share, np.nan, data.X))


@dataclass(frozen=True)
class Corruption:
    most: float
    apply: Callable[[Dataset, float, Generator], Dataset]


CORRUPTIONS = {
    "labels": Corruption(0.5, flip_labels),
    "features": Corruption(1.0, add_noise),
    "missing": Corruption(0.5, drop_values),
}
