"""The confusion matrix and the figures read from it. A 0/0 is None."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints


def ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def macro_mean(values: Iterable[float | None]) -> float | None:
    """The mean over the classes for which the figure is defined."""
    defined = [value for value in values if value is not None]
    return ratio(sum(defined), len(defined))


@dataclass(frozen=True, eq=False)
class Confusion:
    """Counts of points by true class (rows) and decision (columns, the last a rejection)."""

    cells: Ints  # (K, K + 1)

    @classmethod
    def of(cls, truth: Ints, decisions: Ints, class_count: int) -> Self:
        width = np.intp(class_count + 1)
        cells = np.bincount(truth * width + decisions, minlength=class_count * width)
        return cls(cells.reshape(class_count, width))

    @property
    def counts(self) -> Ints:
        """(K, K): the points that were given a class."""
        return self.cells[:, :-1]

    @property
    def rejected(self) -> Ints:
        """(K,): the points that were not, by true class."""
        return self.cells[:, -1]

    @property
    def total(self) -> int:
        return int(self.cells.sum())

    @property
    def right(self) -> int:
        return int(self.cells.trace())

    @property
    def rejections(self) -> int:
        return int(self.rejected.sum())

    @property
    def accuracy(self) -> float | None:
        return ratio(self.right, self.total)

    @property
    def error(self) -> float | None:
        """The share given a wrong class. With accuracy and the reject rate it sums to 1."""
        return ratio(self.total - self.right - self.rejections, self.total)

    @property
    def reject_rate(self) -> float | None:
        return ratio(self.rejections, self.total)

    def support(self, c: int) -> int:
        return int(self.cells[c].sum())

    def precision(self, c: int) -> float | None:
        return ratio(self.cells[c, c], self.cells[:, c].sum())

    def recall(self, c: int) -> float | None:
        return ratio(self.cells[c, c], self.support(c))

    def false_positive_rate(self, c: int) -> float | None:
        return ratio(self.cells[:, c].sum() - self.cells[c, c], self.total - self.support(c))

    def f1(self, c: int) -> float | None:
        return self.f_beta(c, 1)

    def f_beta(self, c: int, beta: float) -> float | None:
        whole = beta**2 * self.support(c) + self.cells[:, c].sum()
        return ratio((1 + beta**2) * self.cells[c, c], whole)

    def mean_cost(self, matrix: Floats) -> float | None:
        return ratio((self.cells * matrix).sum(), self.total)


Point = tuple[float, float]


def as_point(x: float | None, y: float | None) -> Point | None:
    return None if x is None or y is None else (x, y)


def roc_point(confusion: Confusion, positive: int) -> Point | None:
    return as_point(confusion.false_positive_rate(positive), confusion.recall(positive))
