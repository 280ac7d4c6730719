"""Which points are held out for testing."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.data.corruption import flip_labels, relabelled, without_flips
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason

MAX_TEST_SHARE = 0.9
DEFAULT_TEST_SHARE = 0.3
FEWEST_POINTS_TO_SPLIT = 40
GOLDEN = 0.6180339887  # Its multiples fall evenly in any run of whole numbers.


def hold_out(data: Dataset, share: float, seed: int = 0) -> Dataset:
    """Hold out a stratified `share` of the points.

    Every class keeps a training point, and copies of a row stay on one side. Any label noise
    is drawn again, among the new training points. A test set that the user gave is remembered, as
    only that is held out from a model that was fitted elsewhere.
    """
    if not 0 <= share <= MAX_TEST_SHARE:
        raise InputError(reason("test-share", most=MAX_TEST_SHARE, share=share))
    flip_share, data = data.flip_share, without_flips(data)
    # Largest remainders, so that the total is the share of the whole and not a sum of roundings.
    strata = data.target.strata(data.y)
    wanted = share * np.bincount(strata)
    quotas = np.floor(wanted).astype(int)
    quotas[np.argsort(quotas - wanted, kind="stable")[: round(wanted.sum()) - quotas.sum()]] += 1
    group = duplicate_groups(data.X, data.older_copies)
    sizes = np.bincount(group, minlength=len(data))  # 0 at a copy, which follows its first.
    shuffled = np.random.default_rng(seed).permutation(np.flatnonzero(sizes))
    held_out = np.zeros(len(data), dtype=bool)
    for stratum, quota in enumerate(quotas):
        rows = shuffled[strata[shuffled] == stratum]
        held_out[rows] = sizes[rows].cumsum() - sizes[rows] / 2 < quota
    for stratum in np.unique(strata).tolist():
        groups = shuffled[np.isin(shuffled, group[strata == stratum])]
        held_out[groups[-1]] &= not held_out[groups].all()
    held_out = held_out[group]
    given = given_test(data)
    data = replace(
        data,
        held_out=held_out,
        test_share=share,
        given_test=given if len(given) or held_out.any() else None,
    )
    return flip_labels(data, flip_share, seed)


def given_test(data: Dataset) -> Ints:
    """The ids of the points that the user held out, by a file, a column, an argument or by hand."""
    return data.ids[data.held_out] if data.given_test is None else data.given_test


def given_split(data: Dataset, held_out: Flags) -> Dataset:
    """With a test set of the user's own."""
    share = min(float(held_out.sum() / (len(data) or 1)), MAX_TEST_SHARE)
    return replace(data, held_out=held_out, test_share=share, given_test=None)


def as_given(data: Dataset) -> Dataset:
    """With the user's own test set held out, and no other point."""
    if data.given_test is None:
        return data
    held_out = np.isin(data.ids, data.given_test)
    data = relabelled(data, np.where(held_out, data.own_y, data.y), data.own_y)
    return given_split(data, held_out)


def tuning_half(data: Dataset) -> Flags:
    """Half of the held-out points, with their copies. An edit moves no other point across."""
    rows, half = np.flatnonzero(data.held_out), np.zeros(len(data), dtype=bool)
    half[rows] = (data.ids[rows] * GOLDEN % 1 < 0.5)[duplicate_groups(data.X[rows])]
    return half


def default_share(points: int) -> float:
    """Small sets train on everything."""
    return DEFAULT_TEST_SHARE if points >= FEWEST_POINTS_TO_SPLIT else 0


def default_split(data: Dataset, seed: int = 0) -> Dataset:
    """The split new data starts with."""
    return hold_out(data, default_share(len(data)), seed)


def some_of(rows: Ints, most: int) -> Ints:
    """At most so many, the same every time."""
    if len(rows) <= most:
        return rows
    return np.sort(np.random.default_rng(0).choice(rows, most, replace=False))
