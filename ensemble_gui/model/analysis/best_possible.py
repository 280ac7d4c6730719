"""What no model can beat on a generator's points: the Bayes rule, or the true curve."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.outlines import borders
from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data import synthetic
from ensemble_gui.model.data.synthetic import CLOUDS, CURVES, Recipe
from ensemble_gui.model.metrics.fresh import FRESH_POINTS
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.base import Values

LEAST_NOISE = 1e-3  # Stands in for none, so that the nearest class gets the space between.
NODES_PER_CLASS, MOST_ARMS = 80, 6
POINTS_AT_ONCE, GRID, CURVE_POINTS = 1_000, 260, 1_000


class _Evenly:
    """In place of a random generator, it spreads the points evenly along a shape."""

    def uniform(self, low: float, high: float, size: int) -> Floats:
        return low + (high - low) * (np.arange(size) + 0.5) / size

    def normal(self, mean: float, _spread: float, size: tuple[int, ...]) -> Floats:
        return np.full(size, mean)


def _blurred(recipe: Recipe, X: Floats, noise: float) -> Floats:
    """Each class is a mixture of Gaussians along its arc, or a single one."""
    count, evenly = NODES_PER_CLASS * recipe.classes, _Evenly()
    if recipe.shape == "blobs":
        count, noise = 1, np.hypot(noise, synthetic.BLOB_SPREAD)
    shape: Any = CLOUDS[recipe.shape]
    nodes = np.vstack(
        [shape(np.full(count, c), recipe.classes, evenly) for c in range(recipe.classes)]
    )
    logs = (nodes @ X[:, :2].T - (nodes**2).sum(axis=1)[:, None] / 2) / noise**2
    return _relative(logs).reshape(recipe.classes, count, -1).sum(axis=1)


def _squares(repeats: int, recipe: Recipe, X: Floats, noise: float) -> Floats:
    from scipy.special import log_ndtr

    side, width = repeats * recipe.classes, synthetic.SQUARE_SIDE
    places = np.arange(side)
    distances = np.abs(X.T[:2] - width * (places[:, None, None] + 0.5 - side / 2))
    near, far = (log_ndtr((edge - distances) / noise) for edge in (width / 2, -width / 2))
    across, up = _relative(near + np.log1p(-np.exp(far - near))).swapaxes(0, 1)
    owners = (places[:, None] + places) % recipe.classes
    return np.array([((owners == c) @ up * across).sum(axis=0) for c in range(recipe.classes)])


def _correlated(recipe: Recipe, X: Floats, noise: float) -> Floats:
    means = np.outer(np.arange(recipe.classes) - (recipe.classes - 1) / 2, synthetic.SHIFTS)
    groups = np.arange(means.shape[1]) // synthetic.GROUP_SIZE
    covariance = (groups[:, None] == groups) / 2 + (0.5 + noise**2) * np.eye(len(groups))
    slopes = np.linalg.solve(covariance, means.T).T
    return _relative(slopes @ X[:, : len(groups)].T - (slopes * means).sum(axis=1)[:, None] / 2)


def _relative(logs: Floats) -> Floats:
    return np.exp(np.maximum(logs - logs.max(axis=0), -50))


# Each gives (K, n) densities of the classes, up to a factor for each point.
DENSITIES: dict[str, Callable[[Recipe, Floats, float], Floats]] = {
    **dict.fromkeys(("moons", "circles", "spirals", "blobs"), _blurred),
    "xor": partial(_squares, 1),
    "checkerboard": partial(_squares, 2),
    "correlated": _correlated,
}


def is_known(recipe: Recipe) -> bool:
    """Many arcs would take too long to sum."""
    is_slow = recipe.classes > MOST_ARMS and recipe.shape in ("moons", "circles", "spirals")
    return recipe.shape in CURVES or (recipe.shape in DENSITIES and not is_slow)


def best_decisions(recipe: Recipe, X: Floats) -> Values:
    """Each point's likeliest class, or its mean value."""
    if recipe.shape in CURVES:
        return CURVES[recipe.shape][2](X)
    priors, found = np.append(np.ones(recipe.classes - 1), recipe.balance)[:, None], []
    for start in range(0, len(X), POINTS_AT_ONCE):
        report(start / len(X), "following")
        some, noise = X[start : start + POINTS_AT_ONCE], max(recipe.noise, LEAST_NOISE)
        found.append((priors * DENSITIES[recipe.shape](recipe, some, noise)).argmax(axis=0))
    return np.concatenate(found)


@lru_cache(maxsize=8)
def best_error(recipe: Recipe) -> float | None:
    """The share wrong, or the RMSE, on the very fresh points that models are scored on."""
    if not is_known(recipe):
        return None
    data = recipe.fresh(FRESH_POINTS)
    return data.target.error(best_decisions(recipe, data.X), data.y)


@lru_cache(maxsize=8)
def best_lines(recipe: Recipe) -> list[Floats]:
    """Each (n, 2): the curve over the first feature, or the borders among the first two."""
    X = recipe.fresh(FRESH_POINTS).X[:, :2]
    low, high = X.min(axis=0), X.max(axis=0)
    if recipe.shape in CURVES:
        xs = np.linspace(low[:1], high[:1], CURVE_POINTS)
        return [np.column_stack([xs, best_decisions(recipe, xs)])]
    viewport = Viewport((low[0], high[0]), (low[1], high[1]), GRID, GRID)
    centres = np.stack(np.meshgrid(viewport.centres(0), viewport.centres(1)), axis=-1)
    cells = SHADES * best_decisions(recipe, centres.reshape(-1, 2)).reshape(GRID, GRID)
    ones = np.ones(GRID, dtype=np.intp)
    pieces = borders(Regions(viewport, (), cells, ones, ones, is_exact=True, grain=1))
    pieces = (low[0], high[1]) + pieces * (high - low) * (1, -1) / GRID
    runs = np.split(pieces, np.flatnonzero((pieces[1:, 0] != pieces[:-1, 1]).any(axis=1)) + 1)
    return [np.vstack([run[:, 0], run[-1:, 1]]) for run in runs if len(run)]
