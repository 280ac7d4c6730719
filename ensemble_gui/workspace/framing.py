"""Which part of feature space is on show."""

import re
from dataclasses import replace

import numpy as np

from ensemble_gui.model.analysis.plane_fitting import fitted, projected, sliced
from ensemble_gui.model.analysis.planes import GAP_STRIP, Axis, Plane
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import as_point, as_row, typical
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.presenters.view_state import Extent, ViewState

PADDING = 0.09
EMPTY_RANGES = ((0.0, 10.0), (0.0, 10.0))
SCORE_RANGE = (-0.25, 1.25)  # Up a curve of classes.
FINEST_SPAN = 1e-11  # Of the values' size: keeps neighbouring pixels distinct numbers.
SPAN_LIMITS = (1e-280, 1e101)
# How many times wider one feature may spread than the other, and still share its scale.
MOST_UNEVEN, MOST_UNEVEN_WITHOUT_UNITS = 10, 3
_UNIT = re.compile(r"[(\[\uff08]([^()\[\]]+)[)\]\uff09]\s*$")  # As in "Petal width (cm)".


def plane_of(view_state: ViewState, experiment: Experiment) -> Plane:
    data = experiment.data
    if view_state.plane in ("slice", None) or data.held_out.all():
        plane = sliced(data, view_state.axes, view_state.probe)
    elif view_state.plane == "fitted":
        plane = fitted(data, view_state.axes)
    else:
        plane = projected(data, experiment.trained_on)
    if plane.is_curve and data.classes:
        return replace(plane, raised=raised_class(view_state, experiment))
    return replace(plane, equal_scales=bool(view_state.equal_scales) and not plane.has_bands)


def raised_class(view_state: ViewState, experiment: Experiment) -> int:
    """The positive class or, where a round has a tree for each, that of the tree on show."""
    count = len(experiment.data.classes)
    if count > 2 and experiment.member_kind is INCREMENTS:
        return min(view_state.lens.output, count - 1)
    return experiment.target.positive


def _share_units(data: Dataset, plane: Plane) -> bool:
    """By the units in the features' names, or else by how widely their values spread."""
    if plane.axes is None or plane.has_bands or plane.is_curve:
        return False
    across, up = (_UNIT.findall(data.features[j]) for j in plane.axes)
    narrow, wide = sorted(high - low for low, high in fitted_ranges(data, plane))
    return across == up and wide <= narrow * (MOST_UNEVEN if up else MOST_UNEVEN_WITHOUT_UNITS)


def around(centre: float, span: float) -> Extent:
    span = min(max(span, FINEST_SPAN * abs(centre), SPAN_LIMITS[0]), SPAN_LIMITS[1])
    return float(centre - span / 2), float(centre + span / 2)


def fitted_ranges(data: Dataset, plane: Plane) -> tuple[Extent, Extent]:
    if not len(data) and not plane.has_bands:
        return EMPTY_RANGES
    points = plane.coordinates(data.X)
    if plane.has_target_axis:
        points[:, 1] = data.y
    low, high = (np.nan_to_num(end.reduce(points, initial=np.nan)) for end in (np.fmin, np.fmax))
    spans = high - low
    spans = np.where(spans > 0, spans, spans.max() / 2 or 2) * (1 + 2 * PADDING)

    def extent(side: Axis, centre: float, span: float) -> Extent:
        if side.bands:
            centre, span = (side.bands - 1) / 2, side.bands
        strip = span * side.has_missing * GAP_STRIP / (1 - GAP_STRIP)
        return around(centre - strip / 2, span + strip)

    across, up = map(extent, plane.sides, (low + high) / 2, spans)
    return across, up


def settled(view_state: ViewState, experiment: Experiment) -> ViewState:
    """The view state with whatever it leaves open, or that does not fit this data, filled in."""
    data = experiment.data
    width, axes, probe = len(data.features), view_state.axes, view_state.probe
    if max(axes) >= width:
        axes = (0, min(1, width - 1))
    if probe is not None and len(probe) != width:
        probe = None
    if probe is not None and any(data.categories):
        probe = as_point(data.schema.array(as_row(probe))[0])
    if probe is None and width > len(set(axes)):  # A slice has to pass through somewhere.
        probe = as_point(typical(data.X, data.categories))
    kind = view_state.plane if width > 2 else "slice"
    lens = replace(view_state.lens, size=view_state.lens.size or experiment.method.default_size)
    view_state = replace(view_state, lens=lens, axes=axes, probe=probe, plane=kind)
    ranges, equal_scales = view_state.ranges, view_state.equal_scales
    if ranges is None or equal_scales is None:
        plane = plane_of(view_state, experiment)
        ranges = ranges or fitted_ranges(data, plane)
        equal_scales = _share_units(data, plane) if equal_scales is None else equal_scales
    if axes[0] == axes[1] and data.classes and kind != "projection":
        ranges = ranges[0], SCORE_RANGE
    return replace(view_state, ranges=ranges, equal_scales=equal_scales)
