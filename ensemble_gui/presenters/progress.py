"""What the Progress view plots as the ensemble grows, and its breakpoints in words."""

from dataclasses import dataclass

from ensemble_gui.model.analysis.breakpoints import Breakpoint, Condition, passing, sizes_meeting
from ensemble_gui.model.analysis.staged import Measure, error_bound, sizes_of, staged_measure
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.text.translation import phrase, tr

MEASURES: dict[Measure, str] = {
    "loss": phrase("Log loss"),
    "error": phrase("Error"),
    "auc": phrase("AUC"),
}


def measures_for(method: Method) -> dict[Measure, str]:
    has_loss = method.combiner.gives_probabilities
    return {name: tr(title) for name, title in MEASURES.items() if has_loss or name != "loss"}


@dataclass(frozen=True, eq=False)
class StagedCurves:
    measure: Measure
    sizes: Ints
    values: dict[PointSet, Floats]
    bound: Floats | None


def staged_curves(
    trace: Trace, muted: frozenset[int], sets: tuple[PointSet, ...], measure: Measure, positive: int
) -> StagedCurves:
    values = {name: staged_measure(trace, muted, name, measure, positive) for name in sets}
    bound = error_bound(trace) if measure == "error" and not muted else None
    return StagedCurves(measure, sizes_of(trace), values, bound)


def member_series(trace: Trace) -> dict[str, Floats]:
    trace.stage()  # Says why, if there are no members.
    return explain(trace.method).series(trace)


def conditions_for(method: Method) -> dict[Condition, str]:
    conditions: dict[Condition, str] = {
        "flip": tr("a selected point's decision flips"),
        "perfect": tr("training error reaches 0"),
        "best": tr("cross-validation says to stop"),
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
