"""Results as CSV that Excel opens correctly: UTF-8 with a byte-order mark, and no live formula."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ensemble_gui.files import marks
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.words import tr


def _csv(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    # Where Excel splits at semicolons, only quotes keep “a;=1+1” in one cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(marks.guarded, headings))
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def points_csv(trace: Trace, lens: Lens) -> bytes:
    """Every point with its class, its set and the ensemble's verdict. It imports unchanged."""
    data, stage = trace.data, trace.stage(lens)
    # A decision one past the classes is a rejection.
    names = np.array([*(marks.guarded(label.name) for label in data.classes), ""], dtype=object)
    decisions = stage.decisions
    outcomes = np.select(
        [decisions == data.y, decisions == len(data.classes)], ["right", "rejected"], "wrong"
    )
    sets = np.where(data.held_out, marks.TEST, marks.TRAIN)
    columns = [*data.X.T, names[data.y], sets, names[decisions], outcomes, *stage.scores]
    scores = [marks.SCORE + label.name for label in data.classes]
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return _csv([*data.features, *marks.HEADINGS, *scores], rows)


def rounds_csv(trace: Trace, lens: Lens) -> bytes:
    """Each member, and the error of the ensemble of all members up to it."""
    counted = set(trace.stage(lens).counted.tolist())
    headings = [tr(trace.method.unit), tr("Learner"), tr("Error"), tr("Weight"), "Z"]
    headings += [tr("Wrong training points"), tr("Ensemble training error")]
    headings += [tr("Ensemble test error"), tr("Counted")]
    rows = [
        [
            m + 1,
            step.learner.kind(),
            float(step.error),
            float(trace.weights[m]) if math.isfinite(trace.weights[m]) else "∞",
            float(step.boost.z) if step.boost else "",
            int(np.count_nonzero(step.votes != trace.training.y)),
            *errors,
            int(m in counted),
        ]
        for m, (step, errors) in enumerate(zip(trace.steps, _errors(trace), strict=True))
    ]
    return _csv(headings, rows)


def _errors(trace: Trace) -> Iterator[list[float | str]]:
    sets = (trace.points_in("train"), trace.points_in("test"))
    for decisions in _growing_decisions(trace):
        wrong = decisions != trace.data.y
        yield [float(wrong[points].mean()) if points.any() else "" for points in sets]


def _growing_decisions(trace: Trace) -> Iterator[Ints]:
    """Of the first member, the first two, and so on. Votes are tallied once, not once a round."""
    ensemble, data = trace.stage().ensemble, trace.data
    decider = getattr(ensemble, "decider", decide)
    totals, points = np.zeros((len(data.classes), len(data))), np.arange(len(data))
    for m, weight in enumerate(trace.weights):
        if ensemble.rule.counts_votes and math.isfinite(weight):
            totals[trace.votes[m], points] += weight
            yield decider(totals / (trace.weights[: m + 1].sum() or 1))
        else:
            yield trace.stage(Lens(m + 1)).decisions
