"""What every library that grows boosted trees offers."""

import importlib
import sys
from dataclasses import dataclass, replace
from types import ModuleType
from typing import ClassVar

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.losses import Loss
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import report
from ensemble_gui.model.settings import Settings
from ensemble_gui.model.trees.tree import Tree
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
    def y(self) -> Ints:
        """From 0, among the classes that have points."""
        return np.searchsorted(self.training.classes_present, self.training.y)

    def report(self, number: int) -> None:
        report(number / self.rounds, "fitting-member", number=number, size=self.rounds)

    def trees_of(self, booster: Booster) -> list[Tree]:
        """Round by round. Values are before the learning rate, and cover is H.

        A category that has no training point counts as missing.
        """
        X, counts = self.training.X, self.training.categorical
        codes = {j: np.arange(count, dtype=float) for j, count in counts.items()}
        seen = {j: np.where(np.isin(own, X[:, j]), own, np.nan) for j, own in codes.items()}
        recoding = Recoding(np.arange(booster.width), seen)
        trees = (native.recoded(recoding) for native in booster.trees)
        return [replace(tree, value=tree.value / self.rate) for tree in trees]


class Engine(Settings, frozen=True):
    """A library's own settings. Its tag is the name of its module."""

    package: ClassVar[str]  # What to install.

    def library(self) -> ModuleType:
        try:
            return importlib.import_module(self.kind())
        except (ImportError, OSError, ValueError) as error:  # XGBoost's own error is a ValueError.
            openmp = OPENMP.get(sys.platform, "sudo apt install libgomp1")
            command = f"pip install {self.package}" if isinstance(error, ImportError) else openmp
            raise InputError(reason("no-library", method=self.kind(), command=command)) from error

    def multiclass_hessians(self, g: Floats, h: Floats) -> Floats:
        """What it uses in place of the true hessians `h`, up to a constant factor."""
        return h

    def train(self, task: Task) -> Booster:
        raise NotImplementedError
