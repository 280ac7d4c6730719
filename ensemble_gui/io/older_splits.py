"""Files before format version 3 do not say who made their split, so that is worked out."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.data.split import MAX_TEST_SHARE, hold_out
from ensemble_gui.model.experiment import Experiment

MOST_EDITED = 0.2  # A split that differs from one of ours by this share of a side is still ours.


def with_split_traced(experiment: Experiment) -> Experiment:
    """With the user's own test set named, and with the folds and bags that the file had."""
    data = experiment.data
    differs = any(
        not np.array_equal(duplicate_groups(X), duplicate_groups(X, older=True))
        for X in (data.X, data.X[~data.held_out])
    )
    experiment = replace(experiment, data=(data := replace(data, older_copies=differs)))
    names, ids = data.row_names, data.ids
    given = ids[(ids >= names.first_in_test_file) & (ids < names.first_added)] if names else ids[:0]
    if not _is_drawn(experiment) or np.array_equal(given, ids[data.held_out]):
        return experiment
    return replace(experiment, data=replace(data, given_test=given))


def _is_drawn(experiment: Experiment) -> bool:
    """A given split has its own exact share. Ours has the one asked for, whatever was edited."""
    data = experiment.data
    held_out, share = data.held_out, data.test_share
    if not share or not held_out.any():
        return False
    is_typed = share == round(share, 2) and share != min(held_out.mean(), MAX_TEST_SHARE)
    is_at_the_end = held_out[held_out.argmax() :].all()
    most = MOST_EDITED * min(held_out.sum(), (~held_out).sum())
    seeds = {0, experiment.seed, (experiment.recipe or experiment).seed}
    return bool(is_typed and not is_at_the_end) or any(
        np.count_nonzero(hold_out(data, share, seed).held_out != held_out) <= most for seed in seeds
    )
