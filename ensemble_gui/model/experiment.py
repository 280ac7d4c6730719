"""An experiment: everything that decides the results, as one immutable value."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.data import Dataset
from ensemble_gui.model.generators import MAX_SEED, Recipe
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.methods import METHODS, Bagging, Method
from ensemble_gui.model.sampling import Listed, PerClass
from ensemble_gui.model.words import tr

PointSet = Literal["train", "test"]


@dataclass(frozen=True)
class Experiment:
    """Data, a method with its settings, and a seed."""

    data: Dataset
    method: Method = field(default_factory=METHODS["adaboost"])
    seed: int = 0
    shelved: tuple[Method, ...] = ()  # The other methods' settings, where not their defaults.
    positive_key: int | None = None
    score_on: PointSet = "test"
    title: str = field(default_factory=lambda: tr("Untitled"))
    recipe: Recipe | None = None  # What generated the data, if anything did.

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise InputError(
                tr(
                    "The seed must be from 0 to {most:,}, not {seed}.",
                    most=MAX_SEED,
                    seed=self.seed,
                )
            )

    @property
    def fit_key(self) -> Hashable:
        """Equal for experiments that have the same trace."""
        return (self.data, self.method, self.seed)

    @property
    def positive(self) -> int:
        """The index of the positive class: the chosen one, or else the last that has points."""
        chosen = self.data.class_index(self.positive_key)
        if chosen is not None:
            return chosen
        return int(max(np.flatnonzero(self.data.class_sizes), default=len(self.data.classes) - 1))

    @property
    def scored_set(self) -> PointSet:
        return self.score_on if self.data.held_out.any() else "train"

    def settings(self, kind: str) -> Method:
        """The settings of any method, whether in use or not."""
        known = (method for method in (self.method, *self.shelved) if method.kind() == kind)
        return next(known, METHODS[kind]())

    def using(self, method: Method) -> Self:
        """Switch to this method and these settings, keeping the others' for later."""
        others = (self.settings(kind) for kind in METHODS if kind != method.kind())
        shelved = tuple(other for other in others if other != type(other)())
        return replace(self, method=method, shelved=shelved)

    def keeping(self, method: Method) -> Self:
        """Store these settings without switching method."""
        changed = self.using(method)
        return changed.using(changed.settings(self.method.kind()))

    def edited(self, data: Dataset) -> Self:
        """With edited data. Listed samples follow their points to their new numbers."""
        changed = replace(self, data=data)
        bagging = self.settings("bagging")
        if data.ids is self.data.ids or not (listed := _listed(bagging)):
            return changed
        old_numbers = self.data.rows_of(data.ids) + 1
        numbers = dict(zip(old_numbers.tolist(), range(1, len(old_numbers) + 1), strict=True))
        return changed.keeping(bagging.but(sampling=listed.renumbered(numbers)))

    def without_lists(self) -> Self:
        """With random samples in place of typed ones."""
        bagging = self.settings("bagging")
        return self.keeping(bagging.but(sampling=PerClass())) if _listed(bagging) else self

    def redrawn(self) -> Self:
        """With fresh randomness for every member."""
        changed = self.without_lists() if _listed(self.method) else self
        return replace(changed, seed=(self.seed + 1) % (MAX_SEED + 1))


def _listed(method: Method) -> Listed | None:
    if isinstance(method, Bagging) and isinstance(method.sampling, Listed):
        return method.sampling
    return None
