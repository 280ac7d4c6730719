"""Ways to spoil data. Every scale is measured on the training points."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.targets.base import Values
from ensemble_gui.text.reasons import reason


def flip_labels(data: Dataset, share: float, seed: int | Generator = 0) -> Dataset:
    """Give a share of the training points another class, in place of any earlier label noise.

    A number is made an outlier. Held-out points keep their labels. The result's `flipped` marks
    the changed points, its `own_y` holds the labels as they were, and a share of 0 brings those
    back. With one seed, a larger share flips the same points and more.
    """
    if not 0 <= share <= 1:
        raise InputError(reason("flip-share", share=share))
    data = without_flips(data)
    if not share:
        return data
    rng = seed if isinstance(seed, Generator) else member_rng(seed, 0, Stream.DAMAGE)
    rows = rng.permutation(np.flatnonzero(~data.held_out))
    y, count = data.y.copy(), round(share * len(rows))
    y[rows[:count]] = data.target.corrupted(y[rows], rng)[:count]
    return relabelled(replace(data, flip_share=share), y, data.y)


def relabelled(data: Dataset, y: Values, own_y: Values) -> Dataset:
    """With these labels, which are flipped wherever they differ from the points' own."""
    flips = np.column_stack([data.ids, own_y])[y != own_y]
    return replace(data, y=y, flips=flips if len(flips) else None)


def without_flips(data: Dataset) -> Dataset:
    if not data.flip_share and data.flips is None:
        return data
    return replace(data, y=data.own_y, flips=None, flip_share=0.0)


def add_noise(data: Dataset, spread: float, rng: Generator) -> Dataset:
    """Add Gaussian noise to every number, in its feature's standard deviations."""
    spreads = np.ma.masked_invalid(data.X[~data.held_out]).std(axis=0).filled(0)
    is_number = np.array([not names for names in data.categories])
    noise = spread * spreads * is_number * rng.normal(size=data.X.shape)
    return replace(data, X=(data.X + noise).clip(-MAX_MAGNITUDE, MAX_MAGNITUDE))


def drop_values(data: Dataset, share: float, rng: Generator) -> Dataset:
    """Turn each value into a gap, with this chance."""
    return replace(data, X=np.where(rng.random(data.X.shape) < share, np.nan, data.X))
