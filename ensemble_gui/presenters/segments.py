"""The segments in which a model is wrong, and what sets a selection apart."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.segments import (
    Condition,
    Slice,
    inside,
    telling_slice,
    wrong_slices,
)
from ensemble_gui.model.arrays import Flags
from ensemble_gui.model.caching import kept
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.values import value_text
from ensemble_gui.text.formatting import DASH, percent, short
from ensemble_gui.text.translation import tr


@dataclass(frozen=True)
class Segment:
    """Its errors are the share of points that are wrong, or the RMSE. None: it has no points."""

    text: str  # Its conditions.
    columns: tuple[str, ...]
    ids: tuple[int, ...]  # Of its points in both sets.
    train_size: int
    test_size: int
    train_error: float | None
    test_error: float | None
    other_error: float | None  # Outside it, in the set that was searched.
    bias: str  # Which way the model is wrong there, if it leans one way.
    is_share: bool

    @property
    def size(self) -> int:
        return len(self.ids)

    @property
    def is_grave(self) -> bool:
        """Twice the others' held-out error, or squared error. Most models have lesser ones."""
        ratio = 2 if self.is_share else 2**0.5
        return (self.test_error or 0) > ratio * (self.other_error or 0)

    @property
    def measure(self) -> str:
        return tr("Error") if self.is_share else tr("RMSE")

    def written(self, error: float | None) -> str:
        return DASH if error is None else percent(error, 0) if self.is_share else short(error, 3)


def _condition_text(data: Dataset, condition: Condition) -> str:
    name = data.features[condition.feature]
    if condition.relation == "missing":
        return tr("{name} is missing", name=name)
    value = value_text(condition.value, data.categories[condition.feature])
    return f"{name} {condition.relation} {value}"


def _slice_text(data: Dataset, conditions: Slice) -> str:
    first, *rest = (_condition_text(data, each) for each in conditions)
    return tr("{items} and {last}", items=first, last=rest[0]) if rest else first


def _bias(stage: Stage, within: Flags) -> str:
    data, decided = stage.trace.data, stage.decisions[within]
    y = data.y[within]
    if not data.classes:
        gap = float((decided - y).mean())
        size = short(abs(gap), 3)
        if gap > 0:
            return tr("It predicts {size} too much there, on average.", size=size)
        return tr("It predicts {size} too little there, on average.", size=size)
    count = len(data.classes)
    true, said = (np.bincount(each, minlength=count)[:count] for each in (y, decided))
    missed = int((true - said).argmax())
    if 2 * (true - said)[missed] < (decided != y).sum():
        return ""
    return tr(
        "It decides “{name}” for {said} of them, but {true} are.",
        name=data.classes[missed].title,
        said=percent(said[missed] / len(y), 0),
        true=percent(true[missed] / len(y), 0),
    )


def _segment(stage: Stage, conditions: Slice, searched: Flags) -> Segment:
    data, target = stage.trace.data, stage.trace.target
    within, errors = inside(conditions, data.X), target.errors(stage.decisions, data.y) * 1.0

    def error(points: Flags) -> float | None:
        return float(target.in_units(errors[points]).mean()) if points.any() else None

    train, test = within & ~data.held_out, within & data.held_out
    return Segment(
        text=_slice_text(data, conditions),
        columns=tuple(dict.fromkeys(data.features[each.feature] for each in conditions)),
        ids=tuple(data.ids[within].tolist()),
        train_size=int(train.sum()),
        test_size=int(test.sum()),
        train_error=error(train),
        test_error=error(test),
        other_error=error(searched & ~within),
        bias=_bias(stage, searched & within),
        is_share=bool(data.classes),
    )


def worst_segments(trace: Trace, lens: Lens) -> tuple[Segment, ...]:
    """Worst first, among the held-out points if there are any. A sound model has none."""
    if not trace.steps:
        return ()
    stage, held_out = trace.stage(lens), trace.data.held_out
    searched = held_out if held_out.any() else ~held_out
    key = stage.counted.tobytes()
    slices = kept(trace.cache, "segments", key, lambda: wrong_slices(stage, searched.nonzero()[0]))
    return tuple(_segment(stage, each, searched) for each in slices)


def describe(trace: Trace, ids: Iterable[int]) -> str:
    """What sets these points apart from the others of their set. Empty if there are no others."""
    data = trace.data
    chosen = data.rows_of(np.fromiter(ids, np.intp))
    is_other = np.ones(len(data), dtype=bool)
    is_other[chosen] = False
    if (is_peer := is_other & np.isin(data.held_out, data.held_out[chosen])).any():
        is_other = is_peer
    if not (len(chosen) and is_other.any()):
        return ""
    if not (conditions := telling_slice(data, chosen, np.flatnonzero(is_other))):
        return tr("No feature sets them apart by more than chance would.")
    within = inside(conditions, data.X)
    return tr(
        "For {share} of them, {conditions}, against {other} of the others.",
        share=percent(within[chosen].mean(), 0),
        conditions=_slice_text(data, conditions),
        other=percent(within[is_other].mean(), 0),
    )
