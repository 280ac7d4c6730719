"""A feature whose held-out values are unlike those that the model learnt from."""

import numpy as np

from ensemble_gui.model.analysis.feature_effects import used_features
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import RISK, Finding, sample_of, set_series
from ensemble_gui.presenters.findings.leak import leaving_out
from ensemble_gui.presenters.small_chart import SmallChart
from ensemble_gui.text.formatting import listing, percent, short
from ensemble_gui.text.translation import tr

LEAST_DISTANCE, LEAST_UNSEEN = 0.15, 0.05
FEWEST_IN_A_CATEGORY, MOST_BARS = 20, 5


def find(trace: Trace, lens: Lens) -> Finding | None:
    data, used = trace.data, used_features(trace.stage(lens)).tolist()
    train, test = sample_of(trace.training.rows), sample_of(np.flatnonzero(data.held_out))
    distances: dict[int, float] = {}
    unseen = {}
    for done, j in enumerate(used):
        report(done / len(used), "checking")
        values, risk = data.X[:, j], RISK / len(used)
        if data.categories[j] and len(rows := _unseen(trace, values, risk)):
            unseen[j] = rows
            distances[j] = 1 + len(rows)  # The plainest kind of shift comes first.
            continue
        measure = _total_variation if data.categories[j] else _kolmogorov
        distance, chance = measure(values[train], values[test])
        if distance >= LEAST_DISTANCE and chance < risk:
            distances[j] = distance
    if not distances:
        return None
    j, *others = columns = sorted(distances, key=distances.__getitem__, reverse=True)
    name, values, ids = data.features[j], data.X[:, j], data.ids[unseen.get(j, [])]
    if j in unseen:
        text = tr(
            "In {share} of the held-out points, “{name}” has a value that no training point has: "
            "{values}.",
            share=percent(len(ids) / data.held_out.sum(), 0),
            name=name,
            values=listing([_category(trace, j, v) for v in np.unique(values[unseen[j]])], 3),
        )
    else:
        text = tr(
            "“{name}” has shifted: its training and held-out values differ by {distance}, where "
            "100% is no overlap.",
            name=name,
            distance=percent(distances[j], 0),
        )
    if others:
        names = listing([data.features[other] for other in others], 3)
        text += " " + tr(
            "{names} has shifted too.|{names} have shifted too.", n=len(others), names=names
        )
    return Finding(
        text,
        *(("points", {"points": "selected"}) if len(ids) else ("features", {})),
        advice=tr(
            "Check that both sets record it in the same way. If they do, train on points like the "
            "held-out ones, or without it."
        ),
        evidence=_chart(trace, j, values[train], values[test]),
        remedy=None if others else leaving_out(trace, j),
        columns=tuple(data.features[column] for column in columns),
        ids=tuple(ids.tolist()),
        explains=("segment", "overfit", "calibration"),
    )


def _unseen(trace: Trace, values: Floats, risk: float) -> Ints:
    """Held-out points of new categories, if more than Good and Turing's estimate allows."""
    from scipy.special import bdtrc

    held, codes = trace.data.held_out, np.nan_to_num(values, nan=-1)
    known, counts = np.unique(codes[~held], return_counts=True)
    rows, usual = np.flatnonzero(held & ~np.isin(codes, known)), (counts == 1).sum() + 1
    usual = min(usual / counts.sum(), 1)
    is_many = len(rows) / held.sum() >= usual + LEAST_UNSEEN
    return rows if is_many and bdtrc(len(rows) - 1, held.sum(), usual) < risk else rows[:0]


def _kolmogorov(train: Floats, test: Floats) -> tuple[float, float]:
    """The distance, and the chance of one so large. A missing value counts as the highest."""
    from scipy.special import kolmogorov

    both = np.append(train, test)
    a, b = (np.sort(own).searchsorted(both, "right") / len(own) for own in (train, test))
    distance = float(np.abs(a - b).max())
    return distance, kolmogorov(distance * np.sqrt(len(train) * len(test) / len(both)))


def _counts(train: Floats, test: Floats) -> tuple[Floats, Ints]:
    """The distinct values, and each set's count of each."""
    values, places = np.unique(np.append(train, test), return_inverse=True)
    sets = np.split(places, [len(train)])
    return values, np.array([np.bincount(own, minlength=len(values)) for own in sets])


def _total_variation(train: Floats, test: Floats) -> tuple[float, float]:
    """With the χ² test's chance. Rare categories count as one."""
    from scipy.special import chdtrc

    counts = _counts(train, test)[1]
    is_rare = counts.sum(axis=0) < FEWEST_IN_A_CATEGORY
    counts = np.column_stack([counts[:, ~is_rare], counts[:, is_rare].sum(axis=1)])
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    statistic = ((counts - expected) ** 2 / expected.clip(min=1)).sum()
    distance = np.abs(counts[0] / len(train) - counts[1] / len(test)).sum() / 2
    return float(distance), chdtrc(max(counts.shape[1] - 1, 1), statistic)


def _category(trace: Trace, j: int, value: float) -> str:
    return tr("missing") if np.isnan(value) else trace.data.categories[j][int(value)]


def _chart(trace: Trace, j: int, train: Floats, test: Floats) -> SmallChart:
    """Each set's share in each range of numbers, or in the categories that differ most."""
    if not (is_categorical := bool(trace.data.categories[j])):
        both = np.append(train, test)
        tops = np.nanquantile(both, np.linspace(0, 1, MOST_BARS + 1)[1:], method="higher")
        train, test = (np.append(tops, np.nan)[tops.searchsorted(own)] for own in (train, test))
    values, counts = _counts(train, test)
    shares = counts / counts.sum(axis=1, keepdims=True)
    shown = np.sort(np.argsort(-np.abs(shares[0] - shares[1]))[: MOST_BARS + 1])
    names = [
        _category(trace, j, v) if is_categorical or np.isnan(v) else "≤ " + short(v, 3)
        for v in values[shown]
    ]
    series = set_series("train", shares[0, shown]), set_series("test", shares[1, shown])
    return SmallChart(names, series, trace.data.features[j], is_share=True)
