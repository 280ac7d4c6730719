"""The squared error of a numeric target, as bias², variance and noise over redrawn sets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.bias_variance import REDRAWS, redrawn, refits
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import CURVES, Recipe
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.metrics.fresh import is_generated
from ensemble_gui.model.seeds import MAX_SEED
from ensemble_gui.model.trace import Trace

FRESH_POINTS, CURVE_POINTS = 1_000, 400


@dataclass(frozen=True, eq=False)
class ErrorParts:
    """One method over the redrawn sets. Its figures are NaN if it could be fitted on none."""

    curves: Floats  # (sets, places along the feature)
    bias: float  # Squared. It includes the noise, unless that is known.
    variance: float
    error: float  # The mean squared error, plus the noise if that is known.

    @classmethod
    def of(cls, said: Floats, truth: Floats, noise: float) -> "ErrorParts":
        """From each set's predictions for the true values' points, and then along its curve."""
        own, curves = np.hsplit(said, [len(truth)])
        if not len(own):
            return cls(curves, np.nan, np.nan, np.nan)
        bias, error = (float(np.mean((F - truth) ** 2)) for F in (own.mean(axis=0), own))
        return cls(curves, bias, float(own.var(axis=0).mean()), error + noise)


@dataclass(frozen=True, eq=False)
class Decomposition:
    point_set: PointSet | None  # None for a generator's fresh points.
    points: int
    done: int
    lone: ErrorParts
    ensemble: ErrorParts
    feature: int  # Along which the curves run, at the places `x`,
    row: int  # with the other features as in this row.
    x: Floats
    truth: Floats | None  # The generator's curve,
    noise: float | None  # and the variance about it.


def fresh(experiment: Experiment, recipe: Recipe, number: int) -> Experiment:
    """On other points from the generator, as many and as spoilt as the experiment's own."""
    seed, old = (recipe.seed + 1 + number) % (MAX_SEED + 1), experiment.data
    data = hold_out(recipe.but(seed=seed).generate(), old.test_share, seed)
    return replace(experiment, data=flip_labels(data, old.flip_share, seed), seed=seed)


def decomposition(trace: Trace, feature: int = 0) -> Iterator[Decomposition]:
    """A better answer after each redraw. Only a generator's untouched points tell the truth."""
    experiment, data, rows = trace.experiment, trace.data, trace.training.rows
    row = int(rows[data.y[rows].argsort()[len(rows) // 2]])
    x = np.unique(data.X[~np.isnan(data.X[:, feature]), feature])
    if len(x) and not data.categories[feature]:
        x = np.linspace(x[0], x[-1], CURVE_POINTS)
    along = np.repeat(data.X[[row]], len(x), axis=0)
    along[:, feature] = x
    point_set: PointSet | None
    recipe, curve, noise = experiment.recipe, None, None
    if recipe and not recipe.outliers and is_generated(experiment):
        function, noise, point_set = CURVES[recipe.shape][2], recipe.noise**2, None
        X = fresh(experiment, recipe.but(size=FRESH_POINTS), REDRAWS).data.X
        truth, curve = function(X), function(along)
        sets = (fresh(experiment, recipe, number) for number in range(REDRAWS))
    else:
        point_set = "test" if data.held_out.any() else "train"
        judged = trace.points_in(point_set)
        X, truth = data.X[judged], data.y[judged]
        sets = (redrawn(experiment, number) for number in range(REDRAWS))
    asked = np.vstack([X, along])
    said = [np.empty((0, len(asked)))] * 2
    for done, pair in enumerate(refits(sets), 1):
        for side, fitted in pair.items():
            said[side] = np.vstack([said[side], fitted.stage().ensemble.predict(asked)])
        lone, ours = (ErrorParts.of(each, truth, noise or 0) for each in said)
        yield Decomposition(point_set, len(X), done, lone, ours, feature, row, x, curve, noise)
