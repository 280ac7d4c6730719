"""The manual's pages, shown in a window. Only files of its own folder are ever loaded."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
    QTextTableCellFormat,
    QTextTableFormat,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from ensemble_gui.paths import MANUAL
from ensemble_gui.presenters.registry import QUESTIONS
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import column, described, framed, row

ORDER = (
    *("using", "lecture", "your-model", "window", "canvas", *QUESTIONS, "experiments"),
    *("lessons", "lesson-files", "tables", "files", "figures", "methods", "command"),
    *("python-api", "architecture", "performance"),
)
TEXT_PIXELS = 14


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Sheet(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        path = (MANUAL / QUrl(name).path()).resolve()
        image = QImage(str(path)) if path.is_relative_to(MANUAL.resolve()) else QImage()
        ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
        room = max(self.textWidth() - 2 * self.documentMargin(), 1)
        if image.width() > (width := int(room * ratio)):
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(max(image.width() / room, 1))
        return image

    def blocks(self) -> Iterator[QTextBlock]:
        return map(self.findBlockByNumber, range(self.blockCount()))

    def typeset(self, markdown: str) -> None:
        """Qt leaves Markdown cramped, and rules its tables heavily."""
        features = QTextDocument.MarkdownFeature
        self.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self.setDocumentMargin(20)
        for block in self.blocks():
            shape, cursor = block.blockFormat(), QTextCursor(block)
            if shape.hasProperty(QTextFormat.Property.BlockCodeLanguage):
                shape.setBackground(QColor(theme.now.window))
                shape.setNonBreakableLines(False)
            elif not cursor.currentTable():
                shape.setTopMargin(22 if shape.headingLevel() > 1 else 8)
                shape.setBottomMargin(8)
                shape.setLineHeight(3, shape.LineHeightTypes.LineDistanceHeight.value)
            cursor.setBlockFormat(shape)
        for table in self.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule(table)


def _rule(table: QTextTable) -> None:
    whole, cell = QTextTableFormat(), QTextTableCellFormat()
    whole.setBorder(0)
    whole.setBorderCollapse(True)
    whole.setCellPadding(5)
    whole.setBottomMargin(8)
    table.setFormat(whole)
    cell.setBottomBorder(1)
    cell.setBottomBorderStyle(whole.BorderStyle.BorderStyle_Solid)
    cell.setBottomBorderBrush(QColor(theme.now.line))
    for line, place in product(range(table.rows()), range(table.columns())):
        table.cellAt(line, place).setFormat(cell)


class Manual(QWidget):
    def __init__(self) -> None:
        super().__init__()
        paths = [MANUAL / f"{name}.md" for name in ORDER]
        self.texts = {path.name: path.read_text("utf-8") for path in paths}
        self.search = described(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.contents = described(QListWidget(), tr("Contents"))
        self.contents.setSpacing(2)
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems(
            [text.partition("\n")[0].lstrip("# ") for text in self.texts.values()]
        )
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName(tr("Manual"))
        self._sheet = _Sheet(self.page)
        self._sheet.setUndoRedoEnabled(False)
        self.page.setDocument(self._sheet)
        self.page.setFont(theme.font(TEXT_PIXELS))
        self.page.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._show_page)
        side = framed(column(self.search, self.contents, margin=8), "card")
        side.setFixedWidth(210)
        self.setLayout(row(side, (framed(column(self.page, margin=3), "card"), 1), gap=8))
        self.contents.setCurrentRow(0)

    def _show_page(self, number: int) -> None:
        self._sheet.typeset(list(self.texts.values())[number])
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.find(self.search.text())

    def _follow(self, link: QUrl) -> None:
        if link.isRelative() and link.path() in ("", *self.texts):
            if link.path():
                self.contents.setCurrentRow(list(self.texts).index(link.path()))
            for block in self._sheet.blocks():
                if block.blockFormat().headingLevel() and _anchor(block.text()) == link.fragment():
                    top = self._sheet.documentLayout().blockBoundingRect(block).top()
                    self.page.verticalScrollBar().setValue(round(top) - 12)

    def _matches(self) -> list[int]:
        sought = self.search.text().casefold()
        return [n for n, text in enumerate(self.texts.values()) if sought in text.casefold()]

    def _filter(self) -> None:
        matches = self._matches()
        for number in range(len(self.texts)):
            self.contents.setRowHidden(number, number not in matches)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self._find_next()

    def _find_next(self) -> None:
        """On this page, or else on the next one that has it."""
        matches, current = self._matches(), self.contents.currentRow()
        if self.search.text() and matches and not self.page.find(self.search.text()):
            following = next((n for n in matches if n > current), matches[0])
            self._show_page(current) if following == current else self.contents.setCurrentRow(
                following
            )
