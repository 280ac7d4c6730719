"""Regions that keep up with a scrub through many rounds, on a plane that is slow to paint."""

from collections.abc import Iterator

import numpy as np

from ensemble_gui.model.analysis.regions import (
    Regions,
    Viewport,
    can_slope,
    cells_of,
    regions,
    thinned,
)
from ensemble_gui.model.ensembles.predictions import PredictionTable
from ensemble_gui.model.ensembles.running_sums import RunningSums
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

FEWEST_ROUNDS = 200
ROUGH_PIXELS = 5
MOST_VALUES = 20_000_000


def scrubbed_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """As `regions`. Once at rest, it keeps every round's sums for a rough picture."""
    stage, is_quick = trace.stage(lens), viewport.plane.is_plain or viewport.plane.is_curve
    if not stage.is_running_sum or len(trace.steps) < FEWEST_ROUNDS or is_quick:
        yield from regions(trace, lens, viewport)
        return
    grid = viewport.grid()
    rough, heights, widths = thinned(grid, [ROUGH_PIXELS] * 2)
    # A plane that has come from the window is equal to no other, so its corners stand for it.
    corners = rough.points(
        *np.indices((2, 2)).reshape(2, -1) * (np.array(rough.shape)[:, None] - 1)
    )
    key = rough.xs.tobytes(), rough.ys.tobytes(), corners.tobytes(), grid.plane.axes
    known, sums = trace.cache.get("scrubbing", (None, None))
    if known == key:
        scores = trace.fitted_members.start.link(sums.raw(len(stage.counted)))
        cells = cells_of(scores, trace.decider, grid.plane).reshape(rough.shape)
        grain = ROUGH_PIXELS * can_slope(stage.ensemble, grid.plane)
        yield Regions(viewport, trace.data.classes, cells, heights, widths, False, grain=grain)
    for picture in regions(trace, lens, viewport):
        if picture.is_exact or known != key:
            yield picture
    if known != key and np.prod(rough.shape) * len(trace.data.features) <= MOST_VALUES:
        whole = trace.ensemble_of(np.arange(len(trace.steps)))
        X = rough.points(*np.indices(rough.shape).reshape(2, -1))
        sums = RunningSums(whole, PredictionTable(whole.members, X, len(whole.base), None))
        sums.raw(len(trace.steps))
        trace.cache["scrubbing"] = key, sums
