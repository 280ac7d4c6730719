"""The say α that AdaBoost gives a member for its weighted error ε."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Floats


@dataclass(frozen=True)
class Say:
    """α = rate × ½ [ln((1 − ε) / ε) + ln(K − 1)]"""

    classes: int = 2
    rate: float = 1.0

    @property
    def chance(self) -> float:
        """The error of guessing, which earns no say."""
        return 1 - 1 / self.classes

    def alpha(self, error: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            odds = np.log1p(np.negative(error)) - np.log(error)
        return self.rate * (odds + np.log(self.classes - 1)) / 2
