"""Puts features on comparable scales."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """Maps features to comparable sizes around 0."""

    centre: Floats
    scale: Floats

    @classmethod
    def standardising(cls, X: Floats) -> Self:
        if (gaps := np.isnan(X)).any():
            X = np.where(gaps, np.ma.array(X, mask=gaps).mean(axis=0).filled(0), X)
        # Measured from a point of the data and in its span, so that no unit is too small.
        span = np.ptp(X, axis=0)
        unit = (X - X[0]) / np.where(span > 0, span, 1)
        return cls(X[0] + unit.mean(axis=0) * span, np.where(span > 0, unit.std(axis=0) * span, 1))

    def __call__(self, X: Floats) -> Floats:
        """A missing value lands on the centre."""
        Z = (X - self.centre) / self.scale
        return np.where(np.isnan(Z), 0, Z)
