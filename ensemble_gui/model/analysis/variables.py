"""The numeric settings that a sweep can vary, whether of a method or of the data."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import numpy as np

from ensemble_gui.model.data.corruption import add_noise, drop_values, flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_MEMBERS, InputError
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.settings import Range, Setting, Settings, settings_of
from ensemble_gui.text.reasons import reason

S = TypeVar("S", bound=Settings)

USUAL_SIZE = 200
MOST_STEPS = 10
WIDE_RATIO = 20  # Between the ends of a span, from which its values go 1, 2, 5, 10.
# Where each is worth looking at, if that is not everywhere. None starts at a 0 that means "auto".
_USUAL = {
    "flip": (0, 0.4),
    "feature_noise": (0, 1),
    "missing": (0, 0.5),
    "depth": (1, 10),
    "rate": (0.01, 1),
    "subsample": (0.1, 1),
    "share": (0.1, 1),
    "leaves": (2, 100),
    "iterations": (10, 1_000),
    "points": (50, 2_000),
    "classes": (2, 6),
    "noise": (0, 1),
    "balance": (0.05, 1),
    **dict.fromkeys(("leaf_size", "k", "units"), (1, 50)),
    **dict.fromkeys(("c", "gamma", "l2", "least_gain", "least_hessian"), (0.01, 100)),
}
# Unlike label noise, these cannot be taken back, so they are done only to a sweep's own copies.
_DAMAGE = {"feature_noise": add_noise, "missing": drop_values}


@dataclass(frozen=True)
class Variable:
    name: str  # As lessons and Python spell it.
    of: Literal["method", "recipe", "labels", "damage"]
    control: tuple[str, str]  # The kind of group that has it, and its name there.
    allowed: Range
    is_whole: bool

    @property
    def is_share(self) -> bool:
        return self.of in ("labels", "damage")

    def checked(self, value: float) -> float:
        if not self.allowed.low <= value <= self.allowed.high:
            limits = vars(self.allowed)
            raise InputError(reason("out-of-range", setting=self.control, value=value, **limits))
        if self.is_whole and value != int(value):
            raise InputError(reason("not-whole", setting=self.control, value=value))
        return int(value) if self.is_whole else float(value)

    def usual_values(self, experiment: Experiment, methods: Sequence[Method]) -> tuple[float, ...]:
        data = experiment.data
        width = len(experiment.trained_on or data.features)
        points = max(int(np.count_nonzero(~data.held_out)), 1)
        spans = _USUAL | {
            "size": (1, max(USUAL_SIZE, *(method.size for method in methods), 1)),
            "features_per_split": (1, width),
            "attributes": (1, width),
            "sample_size": (points // WIDE_RATIO or 1, points),
        }
        return self.between(*spans.get(self.name, (self.allowed.low, self.allowed.high)))

    def between(self, start: float, end: float) -> tuple[float, ...]:
        """Both ends, and round values between them."""
        low, high = sorted(np.clip((start, end), self.allowed.low, self.allowed.high).tolist())
        if self.name == "size":  # Every size comes from one fit, so there can be many.
            inner = np.append(np.geomspace(low, high, 20), np.linspace(low - 1, high, 41)).round()
        elif is_wide(low, high):
            inner = _round_numbers(low, high)
        elif low < high:
            least = max((high - low) / MOST_STEPS, self.is_whole)
            step = next(s for s in _round_numbers(least, 10 * least) if s >= least * (1 - 1e-9))
            inner = step * np.arange(low // step, high // step + 1)
        else:
            inner = np.empty(0)
        inside = (value for value in inner.round(9).tolist() if low < value < high)
        return tuple(sorted({round(v) if self.is_whole else v for v in (low, *inside, high)}))

    def value_in(self, experiment: Experiment, method: Method) -> float | None:
        """None if the method has no such setting."""
        if self.is_share:
            return experiment.data.flip_share if self.of == "labels" else 0
        whole = experiment.recipe if self.of == "recipe" else method
        own = (getattr(g, s.name) for g, s in _numbers(whole) if _name(g, s) == self.name)
        return next(own, None)

    def set_in(self, group: S, value: float) -> S:
        """A method or a recipe, with this value wherever it has the setting in use."""
        return _changed(group, self.name, value, frozenset())

    def set_in_data(self, experiment: Experiment, value: float) -> Experiment:
        if self.of == "labels":
            return replace(experiment, data=flip_labels(experiment.data, value, experiment.seed))
        if self.of != "recipe" or experiment.recipe is None:
            return experiment
        recipe = self.set_in(experiment.recipe, value)
        data = recipe.replacing(experiment.recipe, experiment.data)
        return replace(experiment, data=data, recipe=recipe, trained_on=None)

    def damaged(self, experiment: Experiment, value: float) -> Dataset:
        """A seed has the same draws at every value, so more damage is the same damage and more."""
        if self.of != "damage":
            return experiment.data
        rng = member_rng(experiment.seed, 1, Stream.DAMAGE)  # Label noise has stream 0.
        return _DAMAGE[self.name](experiment.data, value, rng)


def is_wide(low: float, high: float) -> bool:
    """Whether a span suits a logarithmic axis."""
    return 0 < low <= high / WIDE_RATIO


def _round_numbers(low: float, high: float) -> Any:
    powers = np.arange(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    return np.outer(10.0**powers, (1, 2, 5)).ravel()


def variables(experiment: Experiment, methods: Sequence[Method]) -> dict[str, Variable]:
    """Size, what spoils the data, the methods' other settings, and then the generator's."""
    found = {
        "size": Variable("size", "method", ("sweep", "size"), Range(1, MAX_MEMBERS), True),
        "flip": Variable("flip", "labels", ("sweep", "flip"), Range(0, 1), False),
    }
    has_numbers = not all(experiment.data.categories)
    for name in _DAMAGE if has_numbers else ["missing"]:
        found[name] = Variable(name, "damage", ("sweep", name), Range(0, 1), False)
    for whole in (*methods, experiment.recipe):
        for group, setting in _numbers(whole):
            name, allowed = _name(group, setting), setting.note
            assert isinstance(allowed, Range)
            if known := found.get(name):
                both = known.allowed, allowed
                shared = Range(max(each.low for each in both), min(each.high for each in both))
                found[name] = replace(known, allowed=shared)
            elif name not in ("seed", "weight"):
                of: Any = "recipe" if isinstance(whole, Recipe) else "method"
                control = ("sweep", name) if name == "sample_size" else (group.kind(), setting.name)
                found[name] = Variable(name, of, control, allowed, setting.type is int)
    return found


def _name(group: Settings, setting: Setting) -> str:
    if setting.name == getattr(group, "size_setting", None):
        return "size"
    if setting.name == "size":
        return "points" if isinstance(group, Recipe) else "sample_size"
    return setting.name


def _in_use(group: Settings, unused: frozenset[str]) -> Iterator[tuple[Setting, frozenset[str]]]:
    """Each with the names that are unused within it. A kind of its own starts afresh."""
    unused |= group.unused()
    for setting in settings_of(type(group)).values():
        if setting.name not in unused:
            yield setting, frozenset() if setting.kinds else unused


def _numbers(held: Any, unused: frozenset[str] = frozenset()) -> Iterator[tuple[Settings, Setting]]:
    if isinstance(held, tuple):
        for each in held:
            yield from _numbers(each, unused)
    elif isinstance(held, Settings):
        for setting, within in _in_use(held, unused):
            if isinstance(setting.note, Range):
                yield held, setting
            else:
                yield from _numbers(getattr(held, setting.name), within)


def _changed(held: Any, name: str, value: float, unused: frozenset[str]) -> Any:
    if isinstance(held, tuple):
        return tuple(_changed(each, name, value, unused) for each in held)
    if not isinstance(held, Settings):
        return held
    changes = {
        setting.name: value
        if _name(held, setting) == name
        else _changed(getattr(held, setting.name), name, value, within)
        for setting, within in _in_use(held, unused)
    }
    return held.but(**changes)
