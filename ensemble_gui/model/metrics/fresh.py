"""Scores on new points from the data's generator, which are too many for luck to matter."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.caching import kept
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.predictions import votes_of
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.fitting import FittedMembers
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Trace

FRESH_POINTS, MEMBERS_AT_ONCE = 5_000, 8


def is_generated(experiment: Experiment) -> bool:
    """Whether its points are still the generator's, whatever their names, split and label noise."""
    return bool(experiment.recipe and experiment.recipe.made(experiment.data))


def fresh_data(experiment: Experiment, size: int = FRESH_POINTS) -> Dataset:
    """Like any held-out points, they have no label noise. Each size is a draw of its own."""
    assert experiment.recipe
    own, names = experiment.data, ("features", "classes", "target_name")
    return replace(experiment.recipe.fresh(size), **{name: getattr(own, name) for name in names})


def on_fresh(trace: Trace, size: int = FRESH_POINTS) -> Trace | None:
    """The same ensemble, with fresh points as its "test" set and with no other points.

    None unless the data is a generator's.
    """
    if not (trace.steps and is_generated(trace.experiment)):
        return None
    own = trace.fitted_members

    def judged(data: Dataset) -> FittedMembers:
        members, votes = [step.member for step in own.steps], []
        for start in range(0, len(members) * (own.votes is not None), MEMBERS_AT_ONCE):
            report(start / len(members), "following")
            votes.append(votes_of(members[start : start + MEMBERS_AT_ONCE], data.X))
        table = np.vstack(votes) if votes else None
        return replace(own, grown_for=replace(own.grown_for, data=data), votes=table, cache={})

    def compute() -> Trace:
        data = fresh_data(trace.experiment, size)
        # Kept with the members, as dragging the threshold changes no vote.
        fitted = kept(own.cache, "fresh", key, lambda: judged(data))
        experiment = replace(trace.experiment, data=data, positive_key=positive)
        return Trace(experiment, fitted, trace.weights)

    key, labels = (trace.experiment.recipe, size), trace.data.classes
    positive = labels[trace.experiment.positive].key if labels else None
    return kept(trace.cache, "fresh", key, compute)
