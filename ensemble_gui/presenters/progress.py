"""What Curves shows: the measures as members join, how many to keep, and where a run halts."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.breakpoints import Breakpoint, Condition, passing, sizes_meeting
from ensemble_gui.model.analysis.changes import staged_confusion
from ensemble_gui.model.analysis.staged import cost_measure, error_bound, sizes_of, staged_measure
from ensemble_gui.model.analysis.stopping import Stopping, stopping
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.point_sets import ON_SET, SET_NAMES
from ensemble_gui.presenters.view_options import CurveName
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import figure, listing, percent, short
from ensemble_gui.text.translation import phrase, tr

MEASURES: dict[CurveName, str] = {
    "loss": phrase("Log loss"),
    "error": phrase("Error"),
    "auc": phrase("AUC"),
    "mistakes": phrase("Mistakes"),
}
NUMBER_MEASURES: dict[CurveName, str] = {
    "error": phrase("RMSE"),
    "mae": phrase("MAE"),
    "loss": phrase("Quantile loss"),
}
MOST_MISTAKES = 4
MOST_UNASKED_SECONDS = 5  # Of fitting folds.


def measures_for(method: Method) -> dict[CurveName, str]:
    """The first is the one that chooses the best round."""
    titles, first = NUMBER_MEASURES if method.combiner.has_units else MEASURES, cost_measure(method)
    return {name: tr(titles[name]) for name in (first, *(n for n in titles if n != "loss"))}


def of_target(measure: str, target: Target) -> str:
    """A measure that is in the target's units."""
    return tr("{measure} of {name}", measure=measure, name=target.name or "y")


@dataclass(frozen=True, eq=False)
class RoundSeries:
    name: str
    values: Floats
    look: str | int  # A set of points, "bound", or its place among series that are alike.
    spread: Floats | None = None


@dataclass(frozen=True, eq=False)
class RoundCurves:
    measure: str
    axis: str
    sizes: Ints
    series: list[RoundSeries]
    extent: Extent
    if_empty: str = ""
    is_share: bool = False


def _extent(series: list[RoundSeries], low: float = 0, high: float = 0) -> Extent:
    values = np.concatenate([[low, high], *(each.values for each in series)])
    values = values[np.isfinite(values)]
    return float(values.min()), float(values.max() or 0.01)


def _mistakes(trace: Trace, muted: frozenset[int], point_set: PointSet) -> list[RoundSeries]:
    """The commonest cells off the confusion matrix's diagonal."""
    counts = staged_confusion(trace, muted, point_set).astype(float)
    totals = counts.sum(axis=0) * (1 - np.eye(*counts.shape[1:]))
    commonest = np.argsort(-totals, axis=None, kind="stable")[:MOST_MISTAKES]
    names = [*(label.name for label in trace.data.classes), tr("rejected")]
    cells = [divmod(cell, len(names)) for cell in sorted(commonest) if totals.flat[cell]]
    return [
        RoundSeries(f"{names[true]} → {names[said]}", counts[:, true, said], place)
        for place, (true, said) in enumerate(cells)
    ]


def staged_curves(
    trace: Trace, muted: frozenset[int], measure: CurveName, scored: PointSet, positive: int
) -> RoundCurves:
    """On every set of points but the folds, which come with the advice."""
    trace.stage()  # Says why, if there are no members.
    sizes, axis = sizes_of(trace), measures_for(trace.method).get(measure, "")
    if measure == "mistakes":
        series = _mistakes(trace, muted, scored)
        axis = tr("Mistakes {where}", where=tr(ON_SET[scored]))
        return RoundCurves(measure, axis, sizes, series, _extent(series), tr("None is ever wrong."))
    series = [
        RoundSeries(
            tr(SET_NAMES[name]), staged_measure(trace, muted, name, measure, positive), name
        )
        for name in trace.experiment.point_sets
        if name != "folds"
    ]
    if trace.method.combiner.has_units:
        return RoundCurves(measure, of_target(axis, trace.target), sizes, series, _extent(series))
    extent = _extent(series, 0.95, 1) if measure == "auc" else _extent(series, 0, 0.01)
    if measure == "error" and not muted and (bound := error_bound(trace)) is not None:
        name = tr("bound ∏Z")  # It is often far above the error, so it never sets the scale.
        if bound.min() > extent[1]:
            name = tr("bound ∏Z: {least} or more", least=percent(min(bound.min(), 1), 0))
        series.append(RoundSeries(name, bound, "bound"))
    return RoundCurves(measure, axis, sizes, series, extent, is_share=measure == "error")


def member_curves(trace: Trace) -> RoundCurves:
    trace.stage()  # Says why, if there are no members.
    figures = explain(trace.method).series(trace)
    series = [
        RoundSeries(name, values, place) for place, (name, values) in enumerate(figures.items())
    ]
    is_share = list(figures) == [tr("training error")] and not trace.method.combiner.has_units
    names = listing(list(figures))
    axis = names if len(figures) > 1 else names[0].upper() + names[1:]
    sizes, extent = np.arange(len(trace.steps)) + 1, _extent(series, 0, 0.01 * is_share)
    return RoundCurves("", axis, sizes, series, extent, is_share=is_share)


@dataclass(frozen=True, eq=False)
class Advice:
    headline: str
    reasons: str
    best: int | None = None
    measure: str = ""  # Of the series.
    series: RoundSeries | None = None
    is_pending: bool = False  # The folds are being fitted,
    awaits_asking: bool = False  # or would take long.


def advice(
    trace: Trace, muted: frozenset[int], measure: CurveName, positive: int, is_asked: bool
) -> Iterator[Advice]:
    """How many members to keep. It is a second answer, so that it gives way to any other work."""
    seconds = 0 if trace.method.is_fixed else trace.fit_seconds * (trace.experiment.folds - 1)
    if seconds > MOST_UNASKED_SECONDS and not is_asked:
        wait = tr("Cross-validation can tell, in about {seconds:,.0f} seconds.", seconds=seconds)
        yield Advice(tr("How many members?"), wait, awaits_asking=True)
    else:
        yield Advice("", "", is_pending=True)
        yield _advice(trace, muted, measure, positive)


def _advice(trace: Trace, muted: frozenset[int], measure: CurveName, positive: int) -> Advice:
    if (found := stopping(trace, muted)) is None:
        return Advice(tr("How many members?"), tr("There are too few unseen points to tell."))
    method, series, name = trace.method, None, tr(SET_NAMES["folds"])
    if measure == found.measure:
        if method.is_fixed:
            name = tr("the half that chooses")
        elif method.combiner.needs_majority:
            name = tr("cross-validated, with rejections")
        series = RoundSeries(name, found.mean, "folds", found.spread)
    elif measure != "mistakes" and not method.is_fixed:
        series = RoundSeries(
            name, staged_measure(trace, muted, "folds", measure, positive), "folds"
        )
    return Advice(*in_words(found, method), found.best, measure, series)


def in_words(found: Stopping, method: Method, can_go: bool = True) -> tuple[str, str]:
    (mean, spread), (first, last) = found.score, found.as_good
    if method.combiner.has_units:
        value = f"{measures_for(method)[found.measure]} {short(mean)} ± {short(spread, 2)}"
    elif found.measure == "loss":
        value = tr("log loss {mean} ± {spread}", mean=figure(mean), spread=figure(spread))
    else:
        value = tr("error {mean} ± {spread}", mean=percent(mean, 1), spread=percent(spread, 1))
    if found.is_halved and not can_go:
        score = phrase("Half of the held-out points choose this. The other half give it {value}.")
    elif found.is_halved:
        score = phrase(
            "Half of the held-out points choose this. On the other half, which alone stays held "
            "out once you go there, the ensemble has {value}."
        )
    else:
        score = phrase("Choosing this way gives {value} on {folds} folds of the training points.")
    if method.is_sequential:
        headline = tr("Stop at round {round:,}", round=found.best)
        run = phrase("Rounds {first:,} to {last:,} are within one standard error of it.")
    else:
        headline = tr("Keep {n:,} member|Keep {n:,} members", n=found.best)
        run = phrase("From {first:,} to {last:,} members are within one standard error of it.")
    sentences = [tr(score, value=value, folds=found.folds)]
    if first < last:
        sentences.append(tr(run, first=first, last=last))
    if found.best == found.sizes[-1] > 1 and 2 * first > found.best:  # Or it has long been level.
        sentences.append(tr("That is all of them, so more may help."))
    return headline, " ".join(sentences)


def conditions_for(method: Method) -> dict[Condition, str]:
    conditions: dict[Condition, str] = {
        "flip": tr("a selected point's decision flips"),
        "perfect": tr("training error reaches 0"),
    }
    marks = explain(method).member_marks
    if "weight" in marks:
        conditions["heavy"] = tr("a point's weight passes")
    if "residual" in marks:
        conditions["heavy"] = tr("a point's residual passes")
    return conditions


@dataclass(frozen=True)
class Halt:
    size: int | None  # None if it is never met in that direction.
    sentence: str
    ids: tuple[int, ...] = ()  # The points that met it.


def run_until(trace: Trace, lens: Lens, point: Breakpoint, forward: bool) -> Halt:
    try:
        sizes = sizes_meeting(trace, lens, point)
    except InputError as error:
        return Halt(None, str(error))
    here, name = lens.reach(len(trace.steps)), explain(trace.method).member_name
    ahead = sizes[sizes > here] if forward else sizes[sizes < here][::-1]
    if len(ahead):
        size = int(ahead[0])
        ids = passing(trace, lens, size - 1, point.share) if point.condition == "heavy" else ()
        return Halt(size, tr("Stopped at: {member}.", member=name(size - 1)), ids)
    if len(sizes):
        nearest = name(int(sizes[-1] if forward else sizes[0]) - 1)
        return Halt(None, tr("Not in that direction. The nearest is: {member}.", member=nearest))
    return Halt(None, tr("That never happens in this ensemble."))
