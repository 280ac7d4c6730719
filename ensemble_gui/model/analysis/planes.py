"""The plane through feature space that a picture shows.

A plane gives every point two coordinates, and lifts every pair of coordinates to a whole point.
"""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.encoding import Encoding, slots
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.data.training_set import Columns
from ensemble_gui.model.ensembles.predictions import ALL
from ensemble_gui.model.targets.base import Values

PlaneKind = Literal["slice", "fitted", "projection"]

GAP_STRIP = 0.07  # Of an axis's length.
BAND_FILL = 0.72
_JITTER = np.array([0.7548776662, 0.5698402910])  # Their multiples fill a square evenly.


@dataclass(frozen=True)
class Axis:
    """How coordinates lie along one side of a picture."""

    bands: int = 0  # One for each category, around the whole numbers from 0.
    has_missing: bool = False  # They lie in a strip at the low end of whatever is in view.

    def edge(self, extent: tuple[float, float]) -> float:
        """Where the strip ends."""
        return extent[0] + GAP_STRIP * (extent[1] - extent[0]) if self.has_missing else -np.inf

    def read(self, places: Floats, extent: tuple[float, float]) -> Floats:
        values = np.floor(places + 0.5).clip(0, self.bands - 1) if self.bands else places
        return np.where(places < self.edge(extent), np.nan, values)

    def place(self, values: Floats, jitter: Floats, extent: tuple[float, float]) -> Floats:
        places = values + jitter if self.bands else values
        if not self.has_missing:
            return places
        edge = self.edge(extent)
        in_strip = extent[0] + (0.5 + jitter) * (edge - extent[0])
        return np.where(np.isnan(values), in_strip, np.where(places < edge, -np.inf, places))


def _slots(values: Floats, bands: int) -> Ints:
    """All numbers share one slot."""
    return slots(values if bands else 0 * values, bands or 1)


@dataclass(frozen=True, eq=False)
class Tilt:
    """The least-squares fit of all the features on the two coordinates."""

    encoding: Encoding
    origin: Floats
    centres: Floats
    slopes: Floats  # (2, encoded features)
    offsets: tuple[Floats, ...]  # For each coordinate: a row for each band, and a last for a NaN.

    @classmethod
    def of(cls, encoding: Encoding, Z: Floats, at: Floats, bands: tuple[int, ...]) -> Self:
        scaling, parts = Scaling.standardising(at), []
        for values, scaled, count in zip(at.T, scaling(at).T, bands, strict=True):
            indicators = _slots(values, count)[:, None] == np.arange((count or 1) + 1)
            parts += [scaled[:, None] * (not count), indicators]
        design = np.hstack(parts)
        means, origin = design.mean(axis=0), Z.mean(axis=0)
        design = design - means
        found = np.linalg.solve(
            design.T @ design + 1e-6 * np.eye(len(means)), design.T @ (Z - origin)
        )
        u, across, v, up = np.split(found, np.cumsum([part.shape[1] for part in parts[:-1]]))
        slopes = np.vstack([u, v]) / scaling.scale[:, None]
        return cls(encoding, origin - means @ found, scaling.centre, slopes, (across, up))

    def term(self, axis: int, values: Floats, bands: int) -> Floats:
        """(n, encoded features). The two axes' terms add up to a point."""
        along = np.nan_to_num(values - self.centres[axis])[:, None] * self.slopes[axis]
        offsets = self.offsets[axis][_slots(values, bands)]
        return along + offsets + axis * self.origin


@dataclass(frozen=True)
class Plane:
    """Along two features. The others lie at `anchor` in a slice, or else follow the `tilt`."""

    axes: tuple[int, int] | None = (0, 1)  # A curve has the same one twice.
    anchor: Point = (0.0, 0.0)
    sides: tuple[Axis, Axis] = (Axis(), Axis())
    tilt: Tilt | None = None
    equal_scales: bool = False  # A unit is as long across as it is up.
    scale: tuple[float, float] | None = None  # The ends of a numeric target's colours.
    raised: int | None = None  # On a curve of classes: the one at height 1, whose score is drawn.

    @property
    def is_curve(self) -> bool:
        """Whether it has one feature across, and the target up."""
        return self.axes is not None and self.axes[0] == self.axes[1]

    @property
    def has_target_axis(self) -> bool:
        """Whether a point's height is its number."""
        return self.is_curve and self.scale is not None

    def shares(self, values: Floats) -> Floats:
        """How far along the scale these numbers lie, from 0 to 1."""
        assert self.scale
        return ((values - self.scale[0]) / (self.scale[1] - self.scale[0])).clip(0, 1)

    @property
    def is_plain(self) -> bool:
        """Whether it is a slice along numbers without NaNs, where a tree's leaf is a rectangle."""
        return not self.tilt and self.sides == (Axis(), Axis())

    @property
    def has_bands(self) -> bool:
        return any(side.bands for side in self.sides)

    def coordinates(self, X: Floats) -> Floats:
        """(n, 2)"""
        assert self.axes
        across, up = self.axes
        return np.array([X[:, across], X[:, up] if across != up else np.zeros(len(X))]).T

    def lift(self, across: Floats, up: Floats) -> Floats:
        """The points of the plane at these coordinates."""
        if self.tilt:
            X = self.tilt.encoding.decoded(self.term(0, across) + self.term(1, up))
        else:
            X = as_row(self.anchor).T.repeat(len(across), axis=1).T
        if self.axes:
            X[:, self.axes[1]], X[:, self.axes[0]] = up, across
        return X

    def term(self, axis: int, values: Floats) -> Floats:
        assert self.tilt
        return self.tilt.term(axis, values, self.sides[axis].bands)

    def moved(self, X: Floats, at: Floats) -> tuple[Columns, Floats]:
        """The features, and their values, that give these points these coordinates."""
        columns = tuple(dict.fromkeys(self.axes or ()))
        return columns, at[:, : len(columns)]

    def places(
        self,
        X: Floats,
        ids: Ints | None,
        ranges: tuple[tuple[float, float], ...],
        y: Values | None = None,
    ) -> Floats:
        """(n, 2): where points are drawn. Their ids spread them over a band or a strip."""
        at = self.coordinates(X)
        if self.is_curve and y is not None:
            at[:, 1] = y if self.scale else y == self.raised
        if self.sides == (Axis(), Axis()):
            return at
        jitter = 0 * _JITTER[:, None] if ids is None else (_JITTER[:, None] * ids + 0.5) % 1 - 0.5
        each = zip(self.sides, at.T, BAND_FILL * jitter, ranges, strict=True)
        return np.array([side.place(values, own, extent) for side, values, own, extent in each]).T

    def read(self, places: Floats, ranges: tuple[tuple[float, float], ...]) -> Floats:
        """(n, 2): the coordinates at these places."""
        each = zip(self.sides, places.T, ranges, strict=True)
        return np.array([side.read(own, extent) for side, own, extent in each]).T


@dataclass(frozen=True, eq=False)
class Components:
    scaling: Scaling
    weights: Floats  # (encoded features, 2)
    leading: tuple[int, ...]  # For each, the feature that it follows most closely.
    by_labels: tuple[bool, bool]  # Whether each was fitted to the labels, or to the spread alone.


@dataclass(frozen=True)
class Projection(Plane):
    """Along two components of partial least squares, or principal ones where that would overfit."""

    components: Components | None = None

    def coordinates(self, X: Floats) -> Floats:
        assert self.tilt
        assert self.components
        return self.components.scaling(self.tilt.encoding(X)) @ self.components.weights

    def moved(self, X: Floats, at: Floats) -> tuple[Columns, Floats]:
        """By the least change of the numbers. Categories and missing values stay as they are."""
        assert self.tilt
        assert self.components
        numeric = self.tilt.encoding.numeric
        scale = self.components.scaling.scale[: len(numeric)]
        back = np.linalg.pinv(self.components.weights[: len(numeric)], rtol=0.05)
        step = 10 ** np.floor(np.log10(scale) - 3)  # So that the table stays readable.
        change = ((at - self.coordinates(X)) @ back * scale / step).round() * step
        return tuple(numeric.tolist()), X[:, numeric] + change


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


@dataclass(frozen=True)
class Viewport:
    """A rectangle of a plane, and the pixels that show it."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    width: int
    height: int
    plane: Plane = field(default_factory=Plane)

    def centres(self, axis: int) -> Floats:
        (low, high), pixels = (self.y_range, self.height) if axis else (self.x_range, self.width)
        return low + (np.arange(pixels) + 0.5) * ((high - low) / pixels)

    def grid(self) -> Grid:
        (across, up), xs, ys = self.plane.sides, self.centres(0), self.centres(1)
        return Grid(across.read(xs, self.x_range), up.read(ys, self.y_range), self.plane)
