"""A word of warning before a fit that will take minutes."""

import numpy as np

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Svm
from ensemble_gui.model.words import tr

SVM_POINTS_IN_A_SECOND = 11_000  # On overlapping classes. The time grows with their square.
LONG_SECONDS = 60


def long_fit_warning(experiment: Experiment) -> str | None:
    learners = experiment.method.learners
    svms = experiment.method.size * sum(isinstance(each, Svm) for each in learners) / len(learners)
    points = np.count_nonzero(~experiment.data.held_out) if svms else 0
    if (seconds := svms * (points / SVM_POINTS_IN_A_SECOND) ** 2) < LONG_SECONDS:
        return None
    return tr(
        "An SVM's time grows with the square of the points, so this may take {n:,} minute.|"
        "An SVM's time grows with the square of the points, so this may take {n:,} minutes.",
        n=round(seconds / 60),
    )
