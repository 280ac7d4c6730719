"""The dialog between a table and its import: what is the label, and what is left out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.table_preview import Preview, Previewer, Source, Wishes
from ensemble_gui.io.tabular.importing import Imported
from ensemble_gui.io.tabular.points import Gaps
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.formatting import bullets, listing, short
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.documents.columns import FeatureList, FirstRows
from ensemble_gui.ui.documents.dialogs import MARGIN, Answer, Dialog, choose_to_open
from ensemble_gui.ui.documents.preferences import Preferences
from ensemble_gui.ui.documents.tasks import Executor
from ensemble_gui.ui.widgets.basic import (
    Choice,
    column,
    described,
    framed,
    label,
    literal,
    row,
    say,
    scrolling,
)

ENCODINGS = {
    "utf-8": phrase("Unicode (UTF-8)"),
    "utf-16": phrase("Unicode (UTF-16)"),
    "gb18030": phrase("Simplified Chinese (GBK)"),
    "big5": phrase("Traditional Chinese (Big5)"),
    "cp932": phrase("Japanese (Shift JIS)"),
    "cp949": phrase("Korean (EUC-KR)"),
    "cp1252": phrase("Western European (1252)"),
    "cp1250": phrase("Central European (1250)"),
    "cp1251": phrase("Cyrillic (1251)"),
}
GAPS: dict[Gaps, str] = {
    "keep": phrase("Keep as gaps"),
    "fill": phrase("Fill in"),
    "drop": phrase("Leave their rows out"),
}
TASKS: dict[TaskName, str] = {
    "classification": phrase("Classes (classification)"),
    "regression": phrase("A number (regression)"),
}
SIDE_WIDTH, NOTES_HEIGHT = 270, 72


def _titled(choice: Choice) -> QWidget:
    return framed(column(label(choice.accessibleName(), "heading"), choice, gap=4))


def _taken(imported: Imported) -> str:
    data = imported.data
    if not data.classes:
        return tr(
            "{points:,} points with {n} feature, {held:,} held out. The target runs from {low} to "
            "{high}.|{points:,} points with {n} features, {held:,} held out. The target runs from "
            "{low} to {high}.",
            points=len(data),
            n=len(data.features),
            held=int(data.held_out.sum()),
            low=short(data.y.min()),
            high=short(data.y.max()),
        )
    sizes = zip(data.classes, data.class_sizes.tolist(), strict=True)
    return tr(
        "{points:,} points with {n} feature, {held:,} held out. Classes: {classes}."
        "|{points:,} points with {n} features, {held:,} held out. Classes: {classes}.",
        points=len(data),
        n=len(data.features),
        held=int(data.held_out.sum()),
        classes=listing([f"{each.name[:30]} ({size:,})" for each, size in sizes], 6),
    )


def _left_out(imported: Imported) -> str:
    rows, columns = imported.rows_left_out, imported.columns_left_out
    parts = [tr("{n:,} row|{n:,} rows", n=rows)] * bool(rows)
    parts += [tr("{n:,} column|{n:,} columns", n=columns)] * bool(columns)
    if parts:
        return tr("Left out: {parts}.", parts=listing(parts))
    return tr("No row of data and no column is left out.")


class PreviewDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        reading: Executor,
        preferences: Preferences,
        source: Source,
        title: str,
        seed: int,
        adopt: Callable[[Imported], None],
        model: str | None = None,
        wishes: Wishes | None = None,
    ) -> None:
        super().__init__(parent, tr("Import {title}", title=title))
        self._reading, self._preferences, self._adopt = reading, preferences, adopt
        self._previewer, self._is_file = Previewer(source, seed, model), isinstance(source, Path)
        self._is_open = True
        self._sheets: tuple[str, ...] = ()
        self.wishes, self.found, self.is_reading = wishes or Wishes(), Preview(), False
        self._make_controls()
        self._lay_out()
        self._show()
        self._wish()

    def _make_controls(self) -> None:
        afresh = partial(
            self._wish, label=None, task=None, uses={}, exact_labels=False, earlier=None
        )
        self.label = Choice(
            tr("Label"),
            tr("The column that holds each point's class, or the number to predict."),
            lambda j: self._wish(label=j, task=None),
        )
        self.task = Choice(
            tr("Predict it as"),
            tr("A few numbers can stand for classes, or be amounts that lie on a scale."),
            lambda task: self._wish(label=self.found.label, task=task),
        )
        self.label.setPlaceholderText(tr("Choose a column"))
        self.sheet = Choice(
            tr("Sheet"), tr("The sheet of the workbook to read."), lambda name: afresh(sheet=name)
        )
        self.encoding = Choice(
            tr("Encoding"),
            tr("If names look garbled, choose the encoding that the file was saved in."),
            lambda name: afresh(encoding=name),
        )
        self.features = FeatureList(lambda j, use: self._wish(uses={**self.wishes.uses, j: use}))
        self.rows = FirstRows()
        self.gaps = Choice(
            tr("Missing values"),
            tr(
                "Every method can learn with gaps. Filling in uses the training points' median or "
                "commonest category."
            ),
            lambda gaps: self._wish(gaps=gaps),
        )
        self.exact_labels = described(
            QCheckBox(tr("Keep words as written")),
            tr("Keep words as written"),
            tr("Make every spelling a class or category, even one that looks like a slip."),
        )
        self.exact_labels.clicked.connect(lambda is_on: self._wish(exact_labels=is_on))
        about = tr("Hold out all of a second table, and train on all of this one.")
        self.test_file = self.button(Answer(tr("Add a test file…"), about, self._toggle_test_file))
        self.taken, self.left_out = label(wrap=True), label(role="heading")
        self.failure, self.notes = label(role="note", wrap=True), label(role="quiet", wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        about = tr("Replace the points with these. Undo brings the old ones back.")
        self.go = self.closing(Answer(tr("Import"), about, self._import), is_default=True)

    def _lay_out(self) -> None:
        self._sheet_box, self._encoding_box = _titled(self.sheet), _titled(self.encoding)
        self._gaps_box, self._task_box = _titled(self.gaps), _titled(self.task)
        features = framed(column(self.features, margin=5), "card")
        features_box = column(label(tr("Features"), "heading"), features, gap=4)
        parts = (
            _titled(self.label),
            self._task_box,
            (features_box, 1),
            self._gaps_box,
            self._sheet_box,
        )
        side = framed(column(*parts, self._encoding_box, self.exact_labels, self.test_file, gap=10))
        side.setFixedWidth(SIDE_WIDTH)
        notes = scrolling(self.notes)
        notes.setFixedHeight(NOTES_HEIGHT)
        rows = framed(column(self.rows, margin=5), "card")
        first = column(label(tr("First rows"), "heading"), rows, gap=4)
        main = column((first, 1), self.failure, self.taken, self.left_out, notes)
        cancel = self.closing(Answer(tr("Cancel"), tr("Leave the open work as it is.")))
        body = row(side, (main, 1), gap=MARGIN)
        self.setLayout(column((body, 1), row(None, cancel, self.go), gap=10, margin=MARGIN))
        self.resize(QSize(1000, 580).boundedTo(self.screen().availableSize()))

    def done(self, result: int) -> None:
        self._is_open = False
        super().done(result)

    def _import(self) -> None:
        if self.found.imported:
            self._adopt(self.found.imported)

    def _toggle_test_file(self) -> None:
        if self.wishes.test_file:
            self._wish(test_file=None)
        else:
            title = tr("Open a test file")
            choose_to_open(self, self._preferences, title, lambda path: self._wish(test_file=path))

    def _wish(self, **changes: Any) -> None:
        wishes = self.wishes = replace(self.wishes, **changes)
        self.go.setEnabled(False)
        if changes.keys() - {"uses"}:  # Ticks would be of the columns as they were.
            self.features.setEnabled(False)
        if not self.is_reading:
            self.is_reading = True
            self.taken.setText(tr("Reading…"))
            self._reading.run(
                partial(self._previewer.preview, wishes),
                partial(self._arrived, wishes),
                lambda failure: self._arrived(wishes, Preview(failure=failure)),
            )

    def _arrived(self, wishes: Wishes, found: Preview) -> None:
        self.is_reading = False
        if self._is_open and wishes != self.wishes:
            self._wish()
        elif self._is_open:
            self.found = found
            self._show()

    def _show(self) -> None:
        found, wishes = self.found, self.wishes
        table, imported = found.table, found.imported
        self.label.offer(dict(enumerate(table.names if table else [])), found.label)
        self.task.offer({task: tr(text) for task, text in TASKS.items()}, found.task)
        self._task_box.setVisible(found.is_task_open)
        self._sheets = table.sheets if table else self._sheets
        sheet = table.sheet if table else wishes.sheet
        self.sheet.offer({name: name for name in self._sheets}, sheet)
        self._sheet_box.setVisible(len(self._sheets) > 1)
        is_found = table and not wishes.encoding
        automatic = (
            tr("Found: {name}", name=table.encoding) if table and is_found else tr("Find it")
        )
        names = {name: tr(text) for name, text in ENCODINGS.items()}
        self.encoding.offer({None: automatic, **names}, wishes.encoding)
        is_text = table.encoding if table else self._is_file and found.failure and not self._sheets
        self._encoding_box.setVisible(bool(is_text))
        self.features.show_preview(found)
        self.features.setEnabled(True)
        self.rows.show_preview(found)
        self.gaps.offer({gaps: tr(text) for gaps, text in GAPS.items()}, wishes.gaps)
        self._gaps_box.setVisible(bool(imported and imported.gaps) or wishes.gaps != "keep")
        self.exact_labels.setChecked(wishes.exact_labels)
        is_merged = imported is not None and imported.spellings_merged > 0
        self.exact_labels.setVisible(is_merged or wishes.exact_labels)

        text = tr("Add a test file…")
        if wishes.test_file:
            name = self.fontMetrics().elidedText(
                shown_name(wishes.test_file), Qt.TextElideMode.ElideMiddle, SIDE_WIDTH // 2
            )
            text = tr("Remove {name}", name=name)
        self.test_file.setText(literal(text))
        self.test_file.setAccessibleName(text)
        say(self.failure, found.failure)
        self.taken.setText(_taken(imported) if imported else "")
        self.left_out.setText(_left_out(imported) if imported else "")
        self.notes.setText(bullets(imported.notes if imported else [*found.reasons.values()]))
        self.go.setEnabled(imported is not None)
        if table and found.label is None:
            self.label.setFocus()
