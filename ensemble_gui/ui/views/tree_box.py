"""One node of a tree: its question or its answer, over its counts or figures."""

import re
from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption

from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.tree_graph import TreeGraph
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.symbols import Symbol, draw_symbol, pen

LINE, PADDING, MARKER = 15, 6, 15
TEXT, SMALL = 12, 11
WIDEST_TEXT, MOST_LINES = 116, 4  # Two boxes fit side by side in the narrowest panel.
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def advance(text: str, pixels: float) -> float:
    return QFontMetricsF(theme.font(pixels)).horizontalAdvance(text)


def _lines(text: str, pixels: float) -> list[str]:
    """A very long text loses its middle, since a question ends in its threshold."""
    font, room = theme.font(pixels), 0.8 * MOST_LINES * WIDEST_TEXT
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, room)
    layout, units, lines = QTextLayout(text, font), text.encode("utf-16-le"), []
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(WIDEST_TEXT)
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(units[start:end].decode("utf-16-le").strip())
    layout.endLayout()
    return lines


@dataclass(frozen=True)
class NodeBox:
    lines: list[str]
    figures: list[str]
    counts: list[tuple[int | None, str]]  # Each after its class's marker.
    leaf_key: int | None  # Of the class that a leaf favours.
    width: float

    @classmethod
    def of(cls, graph: TreeGraph, node: int) -> Self:
        lines = _lines(re.sub("([≤<]) ", "\\1\xa0", graph.text(node)), TEXT)
        figures, counts = [], []
        if graph.is_regression:
            figures = _lines(
                graph.figures(node).replace(" ", "\xa0").replace("\xa0\xa0", "  "), SMALL
            )
        else:
            counts = _largest_counts(graph, node)
        widths = [advance(line, TEXT) for line in lines] + [advance(f, SMALL) for f in figures]
        key = graph.key(node) if graph.tree.left[node] == LEAF else None
        return cls(lines, figures, counts, key, max(*widths, _width(counts), 30) + 2 * PADDING)

    @property
    def size(self) -> tuple[float, float]:
        return self.width, LINE * (len(self.lines) + len(self.figures) + bool(self.counts)) + 7

    def draw(self, painter: QPainter, box: QRectF, is_lit: bool) -> None:
        is_leaf, now = self.leaf_key is not None, theme.now
        painter.setPen(pen(now.accent, 2.2) if is_lit else pen(now.faint))
        painter.setBrush(QColor(now.card) if self.leaf_key is None else tint(self.leaf_key, 0.7))
        painter.drawRoundedRect(box, *(10, 10) if is_leaf else (3, 3))
        line = QRectF(box.x(), box.y() + 3, box.width(), LINE)
        for texts, pixels in ((self.lines, TEXT), (self.figures, SMALL)):
            painter.setFont(theme.font(pixels))
            painter.setPen(QColor(now.ink if is_leaf or pixels == TEXT else now.quiet))
            for text in texts:
                painter.drawText(line, CENTRED, text)
                line.translate(0, LINE)
        x = box.center().x() - _width(self.counts) / 2
        for key, count in self.counts:
            if key is not None:
                draw_symbol(painter, QPointF(x + 7, line.center().y()), Symbol.TRAINING, key, 8)
            x += MARKER - 2
            painter.setPen(QColor(now.ink if is_leaf else now.quiet))
            painter.drawText(QRectF(x, line.y(), advance(count, SMALL), LINE), CENTRED, count)
            x += advance(count, SMALL) + 2


def _width(counts: list[tuple[int | None, str]]) -> float:
    return sum(MARKER + advance(count, SMALL) for _, count in counts)


def _largest_counts(graph: TreeGraph, node: int) -> list[tuple[int | None, str]]:
    """As many classes as fit, and then the other classes' points together."""
    counts = graph.counts[:, node]
    largest = (-counts).argsort(kind="stable")[: np.count_nonzero(counts)].tolist()
    shown: list[tuple[int | None, str]] = []
    for kept in range(len(largest), 0, -1):
        shown = [(graph.classes[c].key, f"{counts[c]:,}") for c in sorted(largest[:kept])]
        if rest := counts[largest[kept:]].sum():
            shown.append((None, f"+{rest:,}"))
        if _width(shown) <= WIDEST_TEXT:
            break
    return shown
