"""A word of warning before a fit that will take minutes."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.methods import Committee, Voter, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Svm
from ensemble_gui.model.trace import try_fit
from ensemble_gui.text.reasons import reason

TRIAL_POINTS, TRIAL_MEMBERS = 2_000, 2
LEAST_GROWTH = 10  # A fit that is fewer times the trial is not worth one.
LONG_SECONDS = 60


def forecast_seconds(experiment: Experiment) -> float | None:
    """How long its SVMs will take, from a trial on a few points. None if that needs no trial.

    The kernel, C, the features and the overlap of the classes each change the time severalfold.
    """
    data, method, learners = experiment.data, experiment.method, experiment.method.learners
    svms = [each for each in learners if isinstance(each, Svm) and not method.is_fixed]
    points = np.count_nonzero(~data.held_out) if svms else 0
    if points <= TRIAL_POINTS:
        return None
    kept = np.random.default_rng(0).random(len(data)) < TRIAL_POINTS / points
    trial = replace(experiment.without_lists(), data=edits.erase(data, np.flatnonzero(~kept)))
    growth = max((_sample_size(experiment) / _sample_size(trial)) ** 2, points / TRIAL_POINTS)
    members = method.size * len(svms) / len(learners)
    if growth * members < LEAST_GROWTH * TRIAL_MEMBERS:
        return None
    if len(learners) > 1:  # The others' time does not grow with the square.
        trial = replace(trial, method=Voting(voters=tuple(map(Voter, dict.fromkeys(svms)))))
    else:
        trial = replace(trial, method=trial.method.resized(min(method.size, TRIAL_MEMBERS)))
    svms[0].prepare()
    began = cpu_seconds()
    if not (trace := try_fit(trial)):
        return None
    fitted = len(trace.steps) if trace.stopped else members  # Boosting may stop at once.
    return (cpu_seconds() - began) / len(trace.steps) * fitted * growth


def _sample_size(experiment: Experiment) -> float:
    training, method = TrainingSet.of(experiment.data), experiment.method
    if not isinstance(method, Committee):
        return len(training)
    return method.assignment(training, experiment.seed, 0).sample.mass.sum()


def long_fit_warning(experiment: Experiment) -> str | None:
    if (seconds := forecast_seconds(experiment) or 0) < LONG_SECONDS:
        return None
    return reason("slow-svm", n=round(seconds / 60))
