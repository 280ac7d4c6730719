"""What features leave unexplained of (points, outputs) targets, as a square for each point."""

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.progress import report


def left_by_one(values: Floats, Y: Floats) -> Floats:
    """Half the squared step between neighbours in its order estimates Var(Y | x) (Rice, 1984)."""
    report(0, "checking")
    order = np.argsort(values, kind="stable")
    steps = (np.diff(Y[order], axis=0, prepend=Y[order[:1]]) ** 2).sum(axis=1) / 2
    return steps[np.argsort(order)]


def left_by_many(X: Floats, Y: Floats) -> Floats:
    """Each point's squared error under a small forest that did not see it."""
    from sklearn.ensemble import RandomForestRegressor

    ranks = np.column_stack([np.unique(column, return_inverse=True)[1] for column in X.T])
    forest = RandomForestRegressor(10, min_samples_leaf=2, max_features=0.4, random_state=0)
    folds, errors = np.arange(len(X)) % 3, np.zeros(len(X))
    for fold in range(3):
        report(fold / 3, "checking")
        own = folds == fold
        said = forest.fit(ranks[~own], Y[~own]).predict(ranks[own])
        errors[own] = ((said - Y[own]) ** 2).sum(axis=1)
    return errors
