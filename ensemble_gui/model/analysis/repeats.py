"""The same experiment again, with as much drawn afresh as its data allows."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import DEFAULT_TEST_SHARE, hold_out
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.seeds import MAX_SEED

# What a new seed draws again. Each includes those after it, and any label noise.
Variation = Literal["points", "split", "members"]


def variation_of(experiment: Experiment) -> Variation:
    """A split that came from a file, or was made by hand, has its reasons and is kept."""
    data, recipe = experiment.data, experiment.recipe
    if data.held_out.any():
        seeds = {0, experiment.seed, (recipe or experiment).seed}
        drawn = (hold_out(data, data.test_share, seed).held_out for seed in seeds)
        if not any(np.array_equal(data.held_out, each) for each in drawn):
            return "members"
    return "points" if recipe and _are_same(data, recipe.generate()) else "split"


def _are_same(a: Dataset, b: Dataset) -> bool:
    return np.array_equal(a.own_y, b.own_y) and np.array_equal(a.X, b.X)


def repeated(experiment: Experiment, variation: Variation, number: int) -> Experiment:
    """Number 0 is the experiment itself, with 30% held out if it has no held-out points."""
    data, recipe = experiment.data, experiment.recipe
    if not number and data.held_out.any():
        return experiment
    seed = (experiment.seed + number) % (MAX_SEED + 1)
    share = data.test_share if data.held_out.any() else DEFAULT_TEST_SHARE
    if recipe and variation == "points":
        data = recipe.but(seed=(recipe.seed + number) % (MAX_SEED + 1)).generate()
    if variation != "members":
        data = hold_out(data, share, seed)
    return replace(experiment, data=flip_labels(data, experiment.data.flip_share, seed), seed=seed)
