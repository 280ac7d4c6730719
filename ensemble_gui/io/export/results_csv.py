"""Results as CSV that Excel opens correctly: UTF-8 with a byte-order mark, and no live formula."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ensemble_gui.io.tabular import exported
from ensemble_gui.model.analysis.staged import staged_metrics
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.translation import tr


def _csv(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    # Where Excel splits at semicolons, only quotes keep “a;=1+1” in one cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(exported.guarded, headings))
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def points_csv(trace: Trace, lens: Lens) -> bytes:
    """Every point with its class, its set and the ensemble's verdict. It imports unchanged."""
    data, stage = trace.data, trace.stage(lens)
    # A decision one past the classes is a rejection.
    names = np.array([*(exported.guarded(label.name) for label in data.classes), ""], dtype=object)
    decisions = stage.decisions
    outcomes = np.select(
        [decisions == data.y, decisions == len(data.classes)], ["right", "rejected"], "wrong"
    )
    sets = np.where(data.held_out, exported.TEST, exported.TRAIN)
    columns = [*data.X.T, names[data.y], sets, names[decisions], outcomes, *stage.scores]
    scores = [exported.SCORE + label.name for label in data.classes]
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return _csv([*data.features, *exported.HEADINGS, *scores], rows)


def rounds_csv(trace: Trace, lens: Lens) -> Iterator[Progress | bytes]:
    """Each member, and the error of the ensemble of the unmuted members up to it."""
    staged = yield from staged_metrics(trace, lens.muted)
    sizes = staged.sizes.tolist()
    errors = {name: dict(zip(sizes, e.tolist(), strict=True)) for name, e in staged.errors.items()}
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
            *(errors.get(name, {}).get(m + 1, "") for name in ("train", "test")),
            int(m in counted),
        ]
        for m, step in enumerate(trace.steps)
    ]
    yield _csv(headings, rows)
