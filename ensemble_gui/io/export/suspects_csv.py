"""The suspect labels as CSV, with what is needed to find each row in its file again."""

from collections.abc import Iterator
from dataclasses import replace

from ensemble_gui.io.export.results_csv import csv_bytes
from ensemble_gui.io.tabular.exported import TEST, TRAIN, guarded
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.suspects import DELETED, SuspectList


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
