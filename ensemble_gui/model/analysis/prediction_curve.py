"""What an ensemble predicts along one feature."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.planes import Viewport
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.combiners import VALUE_SUM
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.predictions import Predictions
from ensemble_gui.model.trace import Stage

MOST_DRAWN, FEWEST_SPREAD, MOST_SPREAD = 25, 10, 200  # Members.
MOST_KNOWN = 2_000  # Points. With more, asking at each step is quicker.
SPREAD = (0.1, 0.9)


@dataclass(frozen=True, eq=False)
class Curve:
    """Lines over the same places. Those of trees are steps, level from each place to the next."""

    xs: Floats
    values: Floats  # Steps have one fewer than there are places.
    earlier: Floats | None = None  # Without the current member.
    members: Floats | None = None  # A row for each of the first few.
    spread: Floats | None = None  # Two rows, between which most members lie.
    # If `values` are only what a member adds to `earlier`: what that left at the training points.
    residuals: Floats | None = None
    ids: Ints | None = None

    @property
    def is_steps(self) -> bool:
        return len(self.values) < len(self.xs)

    def at(self, xs: Floats, values: Floats) -> Floats:
        """The height of one of its lines."""
        if self.is_steps:
            return values[np.searchsorted(self.xs[1:-1], xs)]
        return np.interp(xs, self.xs, values)


def _places(
    ensemble: Ensemble, viewport: Viewport, earlier: Ensemble | None
) -> tuple[Floats, Floats]:
    """A curve's `xs`, and the point at which each of its values is found."""
    plane, (low, high) = viewport.plane, viewport.x_range
    xs, asked = viewport.centres(0), viewport.grid().xs
    if ensemble.trees and plane.is_plain and plane.axes:
        trees = ensemble.trees + (earlier.trees if earlier else [])
        cuts = np.concatenate([tree.threshold for tree in trees])
        is_shown = np.concatenate([tree.feature for tree in trees]) == plane.axes[0]
        cuts = np.unique(cuts[is_shown & (low < cuts) & (cuts < high)])
        if len(cuts) < 2 * viewport.width:
            xs = np.concatenate([[low], cuts, [high]])
            asked = xs[1:]  # A threshold itself goes left.
    return xs, plane.lift(asked, np.zeros(len(asked)))


def stage_curve(stage: Stage, viewport: Viewport) -> Curve:
    """In boosting, a step mostly holds a point whose score is known, which saves a drag time."""
    data, ensemble = stage.trace.data, stage.ensemble
    if stage.is_running_sum and len(data.features) == 1 and len(data) <= MOST_KNOWN:
        xs, X = _places(ensemble, viewport, None)
        if len(X) < len(xs):
            values, row = np.full(len(xs) + 1, np.nan), viewport.plane.raised or 0
            values[np.searchsorted(xs, data.X[:, 0])] = stage.scores[row]
            values = values[1:-1]  # Without the points that are out of view.
            if (is_unknown := np.isnan(values)).any():
                values[is_unknown] = ensemble.scores(X[is_unknown])[row]
            return Curve(xs, values)
    return curve_of(ensemble, viewport)


def curve_of(ensemble: Ensemble, viewport: Viewport, earlier: Ensemble | None = None) -> Curve:
    """Trees are cut at their very thresholds. Anything else is asked at every pixel."""
    (xs, X), row = _places(ensemble, viewport, earlier), viewport.plane.raised or 0
    values, before = ensemble.scores(X)[row], earlier.scores(X)[row] if earlier else None
    is_average = ensemble.combiner.has_units and ensemble.combiner != VALUE_SUM
    if not is_average or len(ensemble.members) == 1 or earlier:
        return Curve(xs, values, before)
    members = Predictions(ensemble.members[:MOST_SPREAD], X).outputs()[:, 0]
    spread = np.quantile(members, SPREAD, axis=0) if len(members) >= FEWEST_SPREAD else None
    return Curve(xs, values, None, members[:MOST_DRAWN], spread)
