"""What every library that grows boosted trees offers."""

import importlib
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from types import ModuleType
from typing import ClassVar

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.losses import Loss
from ensemble_gui.model.ensembles.number_losses import NumberLoss
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.settings import Settings
from ensemble_gui.model.targets.base import Values
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.paths import IS_BUNDLE
from ensemble_gui.text.reasons import reason

# Both libraries take OpenMP from the system.
OPENMP = {
    "darwin": "brew install libomp",
    "win32": "winget install Microsoft.VCRedist.2015+.x64",
}


@dataclass(frozen=True, eq=False)
class Task:
    training: TrainingSet
    loss: Loss
    rounds: int
    depth: int  # 0 is no limit.
    rate: float
    subsample: float
    seed: int

    @property
    def numeric(self) -> NumberLoss | None:
        """The loss, if the target is a number."""
        return self.loss if isinstance(self.loss, NumberLoss) else None

    @cached_property
    def start(self) -> Floats:
        training = self.training
        return self.loss.start(training.coding.encode(training.y), training.weights)

    @property
    def gain_unit(self) -> float:
        return self.training.spread**2 or 1.0 if self.numeric and self.numeric.has_units else 1.0

    def objective(self, y: Floats, weights: Floats | None) -> Callable[..., tuple[Floats, Floats]]:
        """For a library that lacks the loss: the gradient and the hessian, from F on these rows."""
        assert self.numeric
        loss, w = (
            replace(self.numeric, weights=weights),
            np.ones(len(y)) if weights is None else weights,
        )
        return lambda F, _: (-w * loss.pseudo_residuals(y - F), w)

    @property
    def y(self) -> Values:
        """From 0, among the classes that have points. Numbers are made fit for float32."""
        if self.numeric:
            return (self.training.y - self.start) / self.training.spread
        return np.searchsorted(self.training.classes_present, self.training.y)

    @cached_property
    def _recoding(self) -> Recoding:
        """A category that has no training point counts as missing."""
        X, counts = self.training.X, self.training.categorical
        codes = {j: np.arange(count, dtype=float) for j, count in counts.items()}
        seen = {j: np.where(np.isin(own, X[:, j]), own, np.nan) for j, own in codes.items()}
        return Recoding(np.arange(X.shape[1]), seen)

    def trees_of(self, booster: Booster) -> list[Tree]:
        """Round by round. Values are before the learning rate, and cover is H."""
        trees = (native.recoded(self._recoding) for native in booster.trees)
        unit, gain_unit = self.training.spread, self.gain_unit
        return [
            replace(t, value=t.value * unit / self.rate, gain=t.gain * gain_unit) for t in trees
        ]


class Engine(Settings, frozen=True):
    """A library's own settings. Its tag is the name of its module."""

    package: ClassVar[str]  # What to install.

    def library(self) -> ModuleType:
        try:
            return importlib.import_module(self.kind())
        except (ImportError, OSError, ValueError) as error:  # XGBoost's own error is a ValueError.
            if IS_BUNDLE and isinstance(error, ImportError):
                raise InputError(reason("not-bundled", name=self.kind())) from error
            openmp = OPENMP.get(sys.platform, "sudo apt install libgomp1")
            command = f"pip install {self.package}" if isinstance(error, ImportError) else openmp
            raise InputError(reason("no-library", method=self.kind(), command=command)) from error

    def multiclass_hessians(self, g: Floats, h: Floats) -> Floats:
        """What it uses in place of the true hessians `h`, up to a constant factor."""
        return h

    def train(self, task: Task) -> Iterator[Booster]:
        """The rounds, some at a time. The first lot has the start."""
        raise NotImplementedError
