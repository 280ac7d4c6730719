"""The pixels of a picture, as places on a plane."""

from dataclasses import dataclass, replace
from typing import Self

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.predictions import ALL


@dataclass(frozen=True, eq=False)
class Grid:
    """The coordinates of pixel centres on a plane. They ascend, after any that are NaNs."""

    xs: Floats
    ys: Floats
    plane: Plane

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.ys), len(self.xs)

    def part(self, rows: slice | Ints, columns: slice | Ints = ALL) -> Self:
        return replace(self, xs=self.xs[columns], ys=self.ys[rows])

    def points(self, rows: Ints, columns: Ints) -> Floats:
        return self.plane.lift(self.xs[columns], self.ys[rows])
