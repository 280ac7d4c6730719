"""Results as CSV that Excel opens correctly: UTF-8 with a byte-order mark, and no live formula."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ensemble_gui.io.tabular import exported
from ensemble_gui.io.tabular.exported import TEST, TRAIN, guarded
from ensemble_gui.model.analysis.staged import sizes_of, staged_measure
from ensemble_gui.model.arrays import Categories, Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import slots
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.targets.base import Values
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.numbers import member_rmse
from ensemble_gui.presenters.suspects import DELETED, SuspectList
from ensemble_gui.text.translation import tr


def csv_bytes(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    return _written(map(guarded, headings), rows)


def _written(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    # Where Excel splits at semicolons, only quotes keep “a;=1+1” in one cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def points_csv(trace: Trace, lens: Lens) -> bytes:
    """Every point with its own label, its set and the ensemble's verdict. It imports unchanged."""
    data, verdicts = trace.data, _verdicts(trace.stage(lens))
    own = naming_columns(data)
    values = [
        _cells(column, words) for column, words in zip(data.X.T, data.categories, strict=True)
    ]
    declared = exported.declaration(data)
    features = map(exported.heading, data.features)
    headings = [*own, *features, *(heading for heading, _ in verdicts), *declared]
    columns = [*own.values(), *values, *(column.tolist() for _, column in verdicts)]
    return _written(headings, zip(*columns, *([""] * len(data) for _ in declared), strict=True))


def _verdicts(stage: Stage) -> list[tuple[str, Values]]:
    data, decisions = stage.trace.data, stage.decisions
    sets, has_noise = np.where(data.held_out, TEST, TRAIN), bool(data.flipped.any())
    if not data.classes:
        columns = [data.own_y, sets, decisions, data.y - decisions]
        outliers = exported.OUTLIER, np.where(data.flipped, data.y.astype(object), "")
        return [*zip(exported.NUMBER_HEADINGS, columns, strict=True), *[outliers] * has_noise]
    # A decision one past the classes is a rejection.
    names = np.array([*(guarded(label.name) for label in data.classes), ""], dtype=object)
    outcomes = np.select(
        [decisions == data.y, decisions == len(data.classes)], ["right", "rejected"], "wrong"
    )
    headings = [*exported.HEADINGS, *(exported.SCORE + label.name for label in data.classes)]
    columns = [names[data.own_y], sets, names[decisions], outcomes, *stage.scores]
    flips = exported.FLIPPED, np.where(data.flipped, names[data.y], "")
    return [*zip(headings, columns, strict=True), *[flips] * has_noise]


def naming_columns(data: Dataset) -> dict[str, list[str]]:
    """Each point's names and its row in the file, guarded. They are empty for an added point."""
    if data.row_names is None:
        return {}
    own = data.row_names.keeping(data.ids)
    columns = {
        exported.heading(heading): [cell and guarded(cell) for cell in cells]
        for heading, cells in zip(own.headings, own.cells, strict=True)
    }
    columns[exported.ROW] = own.row_tags.tolist()
    return {heading: cells + [""] * (len(data) - len(cells)) for heading, cells in columns.items()}


def _cells(values: Floats, categories: Categories) -> list[object]:
    if categories:
        words = np.array([*map(guarded, categories), ""], dtype=object)
        return words[slots(values, len(categories))].tolist()
    return np.where(np.isnan(values), "", values.astype(object)).tolist()


def rounds_csv(trace: Trace, lens: Lens) -> bytes:
    """Each member, and the error of the ensemble of the unmuted members up to it."""
    explanation, counted = explain(trace.method), set(trace.stage(lens).counted.tolist())
    sizes = sizes_of(trace).tolist()
    errors = {
        name: dict(
            zip(sizes, staged_measure(trace, lens.muted, name, "error").tolist(), strict=True)
        )
        for name in trace.experiment.point_sets
        if name in ("train", "test")
    }

    def cells(m: int, step: Step) -> dict[str, object]:
        figures, weight = explanation.figures(trace, m), float(trace.weights[m])
        weighing = {tr("Weight"): weight if math.isfinite(weight) else "∞"}
        if trace.member_kind is INCREMENTS:
            own = {"leaves": tr("Leaves"), "gain": tr("Gain"), "loss": tr("Training loss")}
            return weighing | {own[key]: figures[key] for key in own if key in figures}
        if step.votes is None:
            loss = {tr("Mean loss"): step.error} if step.boost else {}
            return {**loss, **weighing, tr("Training RMSE"): member_rmse(trace, m)}
        return {
            tr("Error"): step.error,
            **weighing,
            "Z": figures.get("z", ""),
            tr("Wrong training points"): int(np.count_nonzero(step.votes != trace.training.y)),
        }

    train, test = tr("Ensemble training error"), tr("Ensemble test error")
    if not trace.data.classes:
        train, test = tr("Ensemble training RMSE"), tr("Ensemble test RMSE")
    rows = [
        {
            tr(explanation.unit): m + 1,
            tr("Learner"): step.learner.kind(),
            **cells(m, step),
            train: errors["train"].get(m + 1, ""),
            test: errors.get("test", {}).get(m + 1, ""),
            tr("Counted"): int(m in counted),
        }
        for m, step in enumerate(trace.steps)
    ]
    return csv_bytes(list(rows[0]), (row.values() for row in rows))


def suspects_csv(listed: SuspectList, data: Dataset) -> bytes:
    """`data` is as it now is. The last column gives its classes, and is empty once deleted."""
    listed = replace(listed, shown=listed.exported)
    old, found = listed.judged.data, listed.shown
    names = [guarded(label.name) for label in data.classes]
    headings = old.row_names.headings if old.row_names else ()
    then, rows, labels = listed.rows_in(old), listed.rows_in(data), listed.labels_in(data)

    def lines() -> Iterator[list[object]]:
        for rank, (row, tag) in enumerate(zip(rows.tolist(), listed.tags_in(data), strict=True)):
            in_file, cells = old.source(then[rank])
            yield [
                guarded(tag) if tag else "",
                *([in_file or ""] if old.row_names else []),
                *(guarded(cells[name]) if cells.get(name) else "" for name in headings),
                names[found.labels[rank]],
                names[found.suggested[rank]],
                float(found.scores[rank]),
                TEST if old.held_out[then[rank]] else TRAIN,
                "" if row == DELETED else names[labels[rank]],
            ]

    source = ["Row", *headings] if old.row_names else []
    return csv_bytes(["Point", *source, "Class", "Suggested", "Score", "Set", "Class now"], lines())
