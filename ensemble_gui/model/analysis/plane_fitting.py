"""The three planes on offer, and how truly each shows a model."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.analysis.planes import Axis, Components, Plane, PlaneKind, Projection, Tilt
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.caching import kept
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import MOST_ONE_HOT, Encoding
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.data.training_set import Columns
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

MOST_POINTS = 2_000  # Enough to fit or judge a plane by.
POINTS_PER_COLUMN = 10  # With so many, a fit to labels that are noise parts them little.
ABOVE_CHANCE = 3  # With fewer, the labels must covary so many times as much as noise would.
POWER_STEPS = 20
TAILS = 0.02  # The share of the points beyond each end of a scale, lest an outlier take it up.
CLOSE = 0.1  # Of the scale.


def agreements(
    trace: Trace, lens: Lens, axes: tuple[int, int], through: Point | None
) -> dict[PlaneKind, float]:
    """The share of points whose background is the decision made for them, simplest plane first."""
    question = lens, axes, through  # A new table asks twice: to choose a plane, and to describe it.
    return dict(kept(trace.cache, "agreements", question, lambda: _agreements(trace, *question)))


def _agreements(
    trace: Trace, lens: Lens, axes: tuple[int, int], through: Point | None
) -> dict[PlaneKind, float]:
    stage, data = trace.stage(lens), trace.data
    rows = some_of(np.arange(len(data)), MOST_POINTS)
    planes: dict[PlaneKind, Plane] = {
        "slice": sliced(data, axes, through),
        "fitted": fitted(data, axes),
        "projection": projected(data, trace.experiment.trained_on),
    }
    beneath = np.vstack([each.lift(*each.coordinates(data.X[rows]).T) for each in planes.values()])
    backgrounds = stage.ensemble.predict(beneath).reshape(len(planes), -1)
    gaps = np.subtract(backgrounds, stage.decisions[rows], dtype=float)
    is_close = np.abs(gaps) <= CLOSE * np.ptp(scale_of(data) or 0)
    return dict(zip(planes, is_close.mean(axis=1).tolist(), strict=True))


def most_faithful(shares: dict[PlaneKind, float]) -> PlaneKind:
    return max(shares, key=shares.__getitem__)


def axes_of(data: Dataset, axes: tuple[int, int]) -> tuple[Axis, Axis]:
    across, up = (Axis(len(data.categories[j]), bool(data.has_missing[j])) for j in axes)
    return across, up if axes[0] != axes[1] else Axis()


def scale_of(data: Dataset) -> tuple[float, float] | None:
    """The numbers that the first and the last colour stand for."""
    if data.classes:
        return None
    y = np.sort(data.y if len(data) else [0.0])
    tail = int(TAILS * len(y))
    low, high = y[[tail, -1 - tail]] if y[tail] < y[-1 - tail] else y[[0, -1]]
    return float(low), float(high if low < high else low + (abs(low) or 1))


def sliced(data: Dataset, axes: tuple[int, int], through: Point | None) -> Plane:
    # Zero on the shown axes, so that moving within the slice leaves it the same.
    values = through or (0.0,) * len(data.features)
    anchor = tuple(0.0 if j in axes else value for j, value in enumerate(values))
    return Plane(axes, anchor, axes_of(data, axes), scale=scale_of(data))


def _encoded(data: Dataset) -> tuple[Floats, Floats, Encoding]:
    rows = some_of(np.flatnonzero(~data.held_out), MOST_POINTS)
    X, Y = data.X[rows], data.target.memberships(data.y[rows])
    return X, Y.T, Encoding.of(X, tuple(map(len, data.categories)), Y)


def fitted(data: Dataset, axes: tuple[int, int]) -> Plane:
    """Along two features, with the others at what the training points have there."""
    plane, (X, _, encoding) = sliced(data, axes, None), _encoded(data)
    bands = tuple(side.bands for side in plane.sides)
    return replace(plane, tilt=Tilt.of(encoding, encoding(X), plane.coordinates(X), bands))


def projected(data: Dataset, used: Columns | None) -> Projection:
    X, Y, encoding = _encoded(data)
    scaling, owners = Scaling.standardising(Z := encoding(X)), encoding.owners
    # Or a rare category would count for as much as a common one.
    is_number = np.isin(owners, encoding.numeric)
    scaling = replace(scaling, scale=np.where(is_number, scaling.scale, 0.5))
    # A feature of very many categories is encoded by their classes, which gives rare ones away.
    most = max(MOST_ONE_HOT, len(X) / POINTS_PER_COLUMN)
    is_shown = np.isin(owners, used or owners)
    is_shown &= [j in encoding.numeric or len(np.unique(X[:, j])) <= most for j in owners]
    scaled = scaling(Z) * is_shown
    first, first_by_labels = _direction(scaled, Y)
    t = scaled @ first
    loading = t @ scaled / (t @ t or 1)
    second, second_by_labels = _direction(scaled - np.outer(t, loading), Y)
    weights = np.column_stack([first, second - first * (loading @ second)])
    weights *= is_shown[:, None]
    weights /= np.maximum((scaled @ weights).std(axis=0), 1e-6)
    leading = owners[np.abs(scaled.T @ (scaled @ weights)).argmax(axis=0)]
    tilt = Tilt.of(encoding, Z, scaled @ weights, (0, 0))
    components = Components(scaling, weights, tuple(leading), (first_by_labels, second_by_labels))
    return Projection(None, (), tilt=tilt, scale=scale_of(data), components=components)


def _direction(Z: Floats, Y: Floats) -> tuple[Floats, bool]:
    """Of greatest covariance with the classes if that can be trusted, and else of most spread."""
    Y, lengths = Y - Y.mean(axis=0), (Z**2).sum(axis=1)
    covariances, by_chance = Z.T @ Y, lengths @ (Y**2).sum(axis=1)
    by_labels = bool(
        POINTS_PER_COLUMN * lengths.mean() <= len(Z)
        or (covariances**2).sum() >= ABOVE_CHANCE * by_chance
    )
    if by_labels:
        direction = np.linalg.svd(covariances, full_matrices=False)[0][:, 0]
    else:  # Power iteration, as a whole decomposition of a wide table would hold up an edit.
        direction = Z[lengths.argmax()]
        for _ in range(POWER_STEPS):
            direction = Z @ direction @ Z
            direction = direction / (np.linalg.norm(direction) or 1)
    return direction * (-1 if (direction**3).sum() < 0 else 1), by_labels
