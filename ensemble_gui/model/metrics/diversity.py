"""How much the members differ, pair by pair."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VALUES, VOTES
from ensemble_gui.model.metrics.confusion import ratio
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Trace

MOST_MEMBERS = 100  # Their 4,950 pairs already fill a plot.


@dataclass(frozen=True, eq=False)
class Diversity:
    """A 0/0 is NaN in the arrays and None in `means`."""

    point_set: PointSet  # "test", or else "train".
    points: int
    members: Ints  # Those shown, evenly spread over those that count.
    counted: int
    matrices: dict[str, Floats]  # By measure, in the order of `members`.
    means: dict[str, float | None]  # Over the pairs.
    pairs: Ints  # (P, 2) members, with the κ and the mean error of each pair below.
    kappas: Floats  # Empty, like `errors`, if the members do not vote.
    errors: Floats


def _over(part: Floats, whole: Floats | float) -> Floats:
    return part / np.where(whole == 0, np.nan, whole)


def _together(flags: Flags) -> Floats:
    """(M, M): on how many points both members have the flag."""
    ones = flags.astype(np.float32)  # Exact to far more points than there can be.
    return (ones @ ones.T).astype(np.float64)


def pairwise(votes: Ints, truth: Ints) -> dict[str, Floats]:
    """Each measure as an (M, M) matrix, from (M, n) votes."""
    size = len(truth)
    a = _together(votes == truth)  # Both right.
    b = np.diag(a)[:, None] - a  # Only the first.
    c = b.T
    d = size - a - b - c
    agreed, by_chance = np.zeros_like(a), np.zeros_like(a)
    for label in np.unique(votes):
        both = _together(votes == label)
        agreed += both
        by_chance += np.outer(np.diag(both), np.diag(both))
    return {
        "disagreement": _over(b + c, size),
        "double_fault": _over(d, size),
        "q": _over(a * d - b * c, a * d + b * c),
        "rho": _over(a * d - b * c, np.sqrt((a + b) * (c + d) * (a + c) * (b + d))),
        "kappa": _over(size * agreed - by_chance, size**2 - by_chance),
    }


def _standardised(values: Floats) -> Floats:
    """Centred and of length 1, so that a product is a correlation. NaN if all are equal."""
    if not (len(values) and np.ptp(values)):
        return np.full(max(len(values), 1), np.nan)
    centred = (values - values.mean()) / np.ptp(values)
    return centred / np.linalg.norm(centred)


def _correlations(series: Iterable[Floats]) -> Floats:
    standard = np.array([*map(_standardised, series)])
    return (standard @ standard.T).clip(-1, 1)


def _support(trace: Trace, m: int, rows: Ints) -> Floats:
    """How far member m speaks for each point's true class: 1 or 0, if it votes.

    Of raw scores, it is what the true class gains over the mean of the others. Of a number, it is
    the member's residual, which a term of a sum does not have.
    """
    truth = trace.data.y[rows]
    if trace.method.combiner.has_units:
        residuals = truth - trace.predictions.outputs(np.array([m]), rows)[0, 0]
        return residuals * (trace.member_kind is VALUES)
    if trace.member_kind is VOTES:
        return (trace.votes[m, rows] == truth).astype(np.float64)
    is_own = truth == np.array(trace.output_classes)[:, None]
    signs = np.where(is_own, 1, -1 / max(len(is_own) - 1, 1))
    return (signs * trace.predictions.outputs(np.array([m]), rows)[0]).sum(axis=0)


def running_correlation(trace: Trace, rows: Ints) -> Floats:
    """The mean ρ over all pairs of the first 1, 2, ... members, less any that never vary."""
    total, count, products = np.zeros(len(rows)), 0, 0.0
    means = np.full(len(trace.steps), np.nan)
    for m in range(len(means)):
        if not np.isnan(own := _standardised(_support(trace, m, rows)))[0]:
            products, total, count = products + float(own @ total), total + own, count + 1
        if count > 1:
            means[m] = products / math.comb(count, 2)
        report((m + 1) / len(means), "following")
    return means


def diversity(trace: Trace, lens: Lens, point_set: PointSet) -> Diversity:
    point_set = "test" if point_set == "test" else "train"
    stage = trace.stage(lens)
    counted, rows = stage.counted, np.flatnonzero(trace.points_in(point_set))
    spread = np.linspace(0, len(counted) - 1, min(len(counted), MOST_MEMBERS))
    members = counted[spread.round().astype(int)]
    first, second = np.triu_indices(len(members), 1)
    if trace.member_kind is VOTES:
        matrices = pairwise(trace.votes[np.ix_(members, rows)], trace.data.y[rows])
        own = np.diag(matrices["double_fault"])
        kappas, errors = matrices["kappa"][first, second], (own[first] + own[second]) / 2
    else:
        outputs = (trace.predictions.outputs(m, rows)[0, stage.output] for m in members[:, None])
        matrices = {
            "rho": _correlations(_support(trace, m, rows) for m in members.tolist()),
            "outputs": _correlations(outputs),
        }
        kappas = errors = np.empty(0)
    of_pairs = {name: matrix[first, second] for name, matrix in matrices.items()}
    return Diversity(
        point_set=point_set,
        points=len(rows),
        members=members,
        counted=len(counted),
        matrices=matrices,
        means={name: ratio(np.nansum(v), (~np.isnan(v)).sum()) for name, v in of_pairs.items()},
        pairs=np.column_stack([members[first], members[second]]),
        kappas=kappas,
        errors=errors,
    )
