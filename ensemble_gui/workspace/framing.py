"""Which part of feature space is on show."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.view_state import Extent, ViewState

PADDING = 0.09
EMPTY_RANGES = ((0.0, 10.0), (0.0, 10.0))
FINEST_SPAN = 1e-11  # Of the values' size: keeps neighbouring pixels distinct numbers.
SPAN_LIMITS = (1e-280, 1e101)


def plane(data: Dataset, axes: tuple[int, int]) -> Floats:
    """(n, 2): where the points are drawn. Data of one feature lies along a line."""
    across, up = data.X[:, axes[0]], data.X[:, axes[1]]
    return np.array([across, up if axes[0] != axes[1] else 0 * up]).T


def around(centre: float, span: float) -> Extent:
    span = min(max(span, FINEST_SPAN * abs(centre), SPAN_LIMITS[0]), SPAN_LIMITS[1])
    return float(centre - span / 2), float(centre + span / 2)


def fitted_ranges(data: Dataset, axes: tuple[int, int]) -> tuple[Extent, Extent]:
    if not len(data):
        return EMPTY_RANGES
    points = plane(data, axes)
    low, high = points.min(axis=0), points.max(axis=0)
    spans = high - low
    spans = np.where(spans > 0, spans, spans.max() / 2 or 2) * (1 + 2 * PADDING)
    centres = (low + high) / 2
    return around(centres[0], spans[0]), around(centres[1], spans[1])


def settled(view_state: ViewState, data: Dataset) -> ViewState:
    """The view state with whatever it leaves open, or that does not fit this data, filled in."""
    width, axes, probe = len(data.features), view_state.axes, view_state.probe
    if max(axes) >= width or (axes[0] == axes[1] and width > 1):
        axes = (0, min(1, width - 1))
    if probe is not None and len(probe) != width:
        probe = None
    if probe is None and width > 2:  # A slice has to pass through somewhere.
        probe = tuple((np.median(data.X, axis=0) if len(data) else np.zeros(width)).tolist())
    return replace(
        view_state, axes=axes, probe=probe, ranges=view_state.ranges or fitted_ranges(data, axes)
    )
