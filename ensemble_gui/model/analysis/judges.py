"""Unlike classifiers that give a second opinion on labels, whatever the method in use.

Each takes standardised numbers and their classes, and gives a function from points to (K, n)
probabilities. The first two need only NumPy, so they never wait for scikit-learn to load.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import softmax
from ensemble_gui.model.progress import report

Opinion = Callable[[Floats], Floats]
Judge = Callable[[Floats, Ints], Opinion]  # Classes count from 0, and each has a point.

SHRINKAGE = 0.2
DOUBTED = 0.3
NEIGHBOURS, MOST_SEARCHED, SPACED, SHARPNESS = 5, 2_000, 200, 3
TREES, MOST_LEAVES = 50, 2_000


def discriminant(Z: Floats, y: Ints) -> Opinion:
    """Linear discriminant analysis, with its covariance shrunk towards a sphere."""
    sizes = np.bincount(y)
    means = (y == np.arange(len(sizes))[:, None]) @ Z / sizes[:, None]
    within = Z - means[y]
    covariance = within.T @ within / len(Z)
    sphere = np.eye(len(covariance)) * max(covariance.diagonal().mean(), 1e-6)
    slopes = np.linalg.solve((1 - SHRINKAGE) * covariance + SHRINKAGE * sphere, means.T).T
    intercepts = np.log(sizes) - (slopes * means).sum(axis=1) / 2
    return lambda points: softmax(slopes @ points.T + intercepts[:, None])


def neighbours(Z: Floats, y: Ints) -> Opinion:
    """By the mean distance to each class's nearest points, which tells depth as no vote can."""
    members = [Z[:MOST_SEARCHED][y[:MOST_SEARCHED] == c] for c in range(y.max() + 1)]

    def distances(points: Floats) -> Floats:
        means = []
        for own in members:
            squares, count = (own**2).sum(axis=1) - 2 * points @ own.T, min(NEIGHBOURS, len(own))
            nearest = np.partition(squares, count - 1)[:, :count] + (points**2).sum(axis=1)[:, None]
            means.append(np.sqrt(nearest.clip(min=0)).mean(axis=1))
        return np.array(means)

    spacing = max(distances(Z[:SPACED]).min(axis=0).mean(), 1e-3)
    return lambda points: softmax(-SHARPNESS * distances(points) / spacing)


def logistic(Z: Floats, y: Ints) -> Opinion:
    """Fitted again without the points that it doubts, since a few wrong labels tilt a plane."""
    from ensemble_gui.model.learners import scikit

    with scikit.quietly(), threadpool_limits(1):  # On small matrices, threads only wait.
        estimator = scikit.LogisticRegression(C=0.5).fit(Z, y)
        is_kept = estimator.predict_proba(Z)[np.arange(len(y)), y] >= DOUBTED
        report(0.5, "judging")
        # A class that it mostly doubts is one that no plane can follow.
        is_kept |= (2 * np.bincount(y, is_kept) <= np.bincount(y))[y]
        estimator.fit(Z[is_kept], y[is_kept])
    return lambda points: estimator.predict_proba(points).T


def extra_trees(Z: Floats, y: Ints) -> Opinion:
    """Grown one at a time, so that the work can be stopped between them."""
    from ensemble_gui.model.learners import scikit

    settings = {"max_features": "sqrt", "min_samples_leaf": 1 + len(y) // MOST_LEAVES}
    random, columns = np.random.RandomState(0), np.asfortranarray(Z, np.float32)
    trees: list[Any] = []
    for number in range(TREES):
        tree = scikit.DecisionTreeClassifier(splitter="random", random_state=random, **settings)
        with scikit.quietly():
            trees.append(tree.fit(columns, y, check_input=False))
        report(number / TREES, "judging")

    def opinion(points: Floats) -> Floats:
        rows = np.ascontiguousarray(points, np.float32)
        return np.mean([tree.predict_proba(rows, check_input=False) for tree in trees], axis=0).T

    return opinion
