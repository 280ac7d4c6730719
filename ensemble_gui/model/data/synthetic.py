"""Synthetic data sets: clouds of any number of classes, and curves with a numeric target."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Self

import numpy as np
from msgspec.structs import asdict
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_share, default_split, hold_out
from ensemble_gui.model.limits import MAX_CLASSES, MAX_POINTS, InputError
from ensemble_gui.model.seeds import MAX_SEED, Stream, member_rng
from ensemble_gui.model.settings import Range, Settings
from ensemble_gui.model.targets.numbers import NumberTarget
from ensemble_gui.text.names import class_name, noise_feature_name
from ensemble_gui.text.reasons import reason

SPHERE_FEATURES = 10
GROUPS, GROUP_SIZE = 15, 4
SHIFTS = np.append(2.0, np.full(GROUPS * GROUP_SIZE - 1, 0.9))  # From one class to the next.
BLOB_SPREAD, SQUARE_SIDE = 0.15, 1.5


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
    return centres + rng.normal(0, BLOB_SPREAD, centres.shape)


def _board(y: Ints, classes: int, side: int, rng: Generator) -> Floats:
    column = rng.integers(side, size=len(y))
    row = (y - column) % classes + classes * rng.integers(side // classes, size=len(y))
    return SQUARE_SIDE * (np.column_stack([column, row]) + rng.random((len(y), 2)) - side / 2)


def _xor(y: Ints, classes: int, rng: Generator) -> Floats:
    return _board(y, classes, classes, rng)


def _checkerboard(y: Ints, classes: int, rng: Generator) -> Floats:
    return _board(y, classes, 2 * classes, rng)


def _spirals(y: Ints, classes: int, rng: Generator) -> Floats:
    along = np.sqrt(rng.uniform(0.02, 1, len(y)))  # Evenly spread along the arm.
    return _polar(1.4 * classes * along, 2 * np.pi * (1.4 * along + y / classes))


def _spheres(y: Ints, classes: int, rng: Generator) -> Floats:
    """Ten standard Gaussian features, cut into equally likely shells (Hastie and others, 10.2)."""
    from scipy.special import gammaincinv

    directions = rng.normal(size=(len(y), SPHERE_FEATURES))
    # The squared radius is chi-squared, which is twice a gamma variable.
    squared_radii = 2 * gammaincinv(SPHERE_FEATURES / 2, (y + rng.random(len(y))) / classes)
    return directions * np.sqrt(squared_radii / (directions**2).sum(axis=1))[:, None]


def _correlated(y: Ints, classes: int, rng: Generator) -> Floats:
    """Groups of features with a correlation of ½. Each tells a little, and the first tells most.

    Bagged trees all begin with that one and so err together, which a forest's trees cannot.
    """
    shared = rng.normal(size=(len(y), GROUPS)).repeat(GROUP_SIZE, axis=1)
    scatter = (shared + rng.normal(size=shared.shape)) / np.sqrt(2)
    return scatter + np.outer(y - (classes - 1) / 2, SHIFTS)


def _friedman(X: Floats) -> Floats:
    """Friedman (1991). Five of its ten features say nothing."""
    a, b, c, d, e = X.T[:5]
    return 10 * np.sin(np.pi * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e


CLOUDS: dict[str, Callable[[Ints, int, Generator], Floats]] = {
    "moons": _moons,
    "circles": _circles,
    "blobs": _blobs,
    "xor": _xor,
    "spirals": _spirals,
    "checkerboard": _checkerboard,
    "spheres": _spheres,
    "correlated": _correlated,
}
# How many features each has, the range that they are drawn from, and the target without noise.
CURVES: dict[str, tuple[int, tuple[float, float], Callable[[Floats], Floats]]] = {
    "wave": (1, (0, 10), lambda X: np.sin(X[:, 0])),
    "step": (1, (0, 10), lambda X: np.where(X[:, 0] > 5, 1.0, -1.0)),
    "parabola": (1, (-2, 2), lambda X: X[:, 0] ** 2),
    "friedman": (10, (0, 1), _friedman),
}
SHAPES = (*CLOUDS, *CURVES)
# Shapes of many features take more points to learn, and are hard enough without noise.
_WIDE_SIZES = {"spheres": 2_000, "correlated": 500, "friedman": 500}


class Recipe(Settings, frozen=True):
    """A generator and its settings.

    Parameters
    ----------
    shape : moons, circles, blobs, xor, spirals, checkerboard, spheres or correlated
        For a numeric target: wave, step, parabola or friedman.
    size, classes : how many points, and of how many classes
    noise : the standard deviation of a Gaussian nudge to every feature, or to a numeric target
    seed : the same seed gives the same points
    balance : the size of the last class, as a share of each other's
    noise_features : how many more features to add, which say nothing about the target
    outliers : the share of a numeric target's values that lie far off
    """

    shape: str = "moons"
    size: Annotated[int, Range(4, MAX_POINTS)] = 200
    classes: Annotated[int, Range(2, MAX_CLASSES)] = 2
    noise: Annotated[float, Range(0, 2)] = 0.2
    seed: Annotated[int, Range(0, MAX_SEED)] = 0
    balance: Annotated[float, Range(0.01, 1)] = 1.0
    noise_features: Annotated[int, Range(0, 100)] = 0
    outliers: Annotated[float, Range(0, 0.5)] = 0.0

    def unused(self) -> frozenset[str]:
        return frozenset({"classes", "balance"} if self.shape in CURVES else {"outliers"})

    @classmethod
    def usual(cls, shape: str) -> Self:
        """The settings that a shape starts with."""
        noise = float(shape in CURVES)
        return cls(shape, _WIDE_SIZES[shape], noise=noise) if shape in _WIDE_SIZES else cls(shape)

    def reshaped(self, shape: str) -> Self:
        """Another shape, with those settings that were changed from the usual."""
        own, usual = asdict(self), asdict(self.usual(self.shape))
        return self.usual(shape).but(**{k: v for k, v in own.items() if v != usual[k]})

    @property
    def is_wide(self) -> bool:
        """Whether the shape itself has more features than a picture can show."""
        return self.shape in _WIDE_SIZES

    def generate(self) -> Dataset:
        """The points, with 30% of them held out if there are 40 or more."""
        if self.shape not in SHAPES:
            choices, setting = ", ".join(SHAPES), (self.kind(), "shape")
            raise InputError(
                reason("not-a-choice", setting=setting, value=self.shape, choices=choices)
            )
        return default_split(self._drawn(np.random.default_rng(self.seed)), self.seed)

    def made(self, data: Dataset) -> bool:
        """Whether these are its points, with their own labels."""
        if self.shape not in SHAPES or len(data) != self.size or any(data.categories):
            return False
        own = _own_points(self)
        return np.array_equal(data.own_y, own.y) and np.array_equal(data.X, own.X)

    def fresh(self, size: int) -> Dataset:
        """So many more points, all held out, which are independent of those of any seed."""
        return _fresh_points(self, size)

    def _drawn(self, rng: Generator, like: Dataset | None = None) -> Dataset:
        """Whatever is scaled to the points' spread is scaled to that of `like`, if given."""
        return (self._curve if self.shape in CURVES else self._cloud)(rng, like)

    def _cloud(self, rng: Generator, like: Dataset | None) -> Dataset:
        X = CLOUDS[self.shape](y := self._labels(), self.classes, rng)
        X += rng.normal(0, self.noise, X.shape)
        X, features = self._with_noise_features(X, rng, like)
        names = np.array([class_name(c + 1) for c in range(self.classes)])
        return Dataset.of(X, names[y], features, names.tolist())

    def _curve(self, rng: Generator, like: Dataset | None) -> Dataset:
        width, ends, truth = CURVES[self.shape]
        X = rng.uniform(*ends, (self.size, width)).round(4)
        y = truth(X) + self.noise * rng.normal(size=self.size)
        count = round(self.outliers * self.size)
        outliers = NumberTarget("y").corrupted(y, rng)
        if like is not None and count:
            own = _own_points(self.but(size=len(like), outliers=0.0))
            outliers = y + (outliers - y) * own.y.std() / y.std()
        y[:count] = outliers[:count]
        X, features = self._with_noise_features(X, rng, like)
        return replace(Dataset.of(X, y.round(4), features, task="regression"), target_name="y")

    def _with_noise_features(
        self, X: Floats, rng: Generator, like: Dataset | None
    ) -> tuple[Floats, list[str]]:
        width = X.shape[1]
        features = [f"x{j + 1}" for j in range(width)] if self.is_wide else ["x", "y"][:width]
        features += [noise_feature_name(j + 1) for j in range(self.noise_features)]
        spread = (X if like is None else like.X[:, :width]).std(axis=0).mean()
        # Drawn last, and a feature at a time, so that one more of them changes no other.
        idle = rng.normal(0, spread, (self.noise_features, self.size)).T
        return np.hstack([X, idle]).round(4), features

    def replacing(self, old: "Recipe | None", data: Dataset) -> Dataset:
        """The points, in place of data that `old` made, and with what the user chose for that."""
        fresh = self.generate()
        if old and old.shape == self.shape and data.test_share != default_share(old.size):
            fresh = hold_out(fresh, data.test_share, self.seed)
        is_alike = old and fresh.target.task == data.target.task
        return flip_labels(fresh, data.flip_share, self.seed) if is_alike else fresh

    def _labels(self) -> Ints:
        """The classes take turns, until the last has its share."""
        y, last = np.arange(self.size) % self.classes, self.classes - 1
        wanted = max(round(self.size * self.balance / (last + self.balance)), 1)
        others = np.delete(np.arange(self.size), np.flatnonzero(y == last)[:wanted])
        y[others] = np.arange(len(others)) % last
        return y


@lru_cache(maxsize=2)
def _own_points(recipe: Recipe) -> Dataset:
    """For their values only, as their names stay in the language of the first call."""
    return recipe._drawn(np.random.default_rng(recipe.seed))


@lru_cache(maxsize=8)
def _fresh_points(recipe: Recipe, size: int) -> Dataset:
    rng = member_rng(recipe.seed, size, Stream.FRESH)
    data = recipe.but(size=size)._drawn(rng, _own_points(recipe))
    return replace(data, held_out=np.ones(size, dtype=bool))
