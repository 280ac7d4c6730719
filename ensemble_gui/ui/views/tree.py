"""A tree member as a zoomable graph, with the root on the left and a line for each node."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.data.schema import as_row
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.tree_graph import TreeGraph, tree_graph
from ensemble_gui.presenters.tree_text import path_to
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol, pen
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import column, described, label, row, tool_button
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

LINE, STEP, BOX = 27, 42, 22  # Pixels at full size: a node's line, a level, and a box's height.
USUAL_WIDTH = 230
FIGURES = 14  # The height of a regression tree's second line of text.
LEGIBLE, WORDLESS = 0.85, 0.5
MOST_COUNTS = 3


class TreeGraphView(QWidget):
    hovered = Signal(object)  # A node, or None.

    def __init__(self) -> None:
        super().__init__()
        described(self, tr("Tree"), tr("Drag to move and scroll to zoom. The upper branch is yes."))
        self.graph: TreeGraph | None = None
        self.path: list[int] = []
        self.scale, self.origin = 1.0, QPointF()
        self._hovered: int | None = None
        self._grabbed: QPointF | None = None
        self._is_placed = False  # By the user, and then left alone.
        self.setMouseTracking(True)
        self.setMinimumHeight(200)

    def show_graph(self, graph: TreeGraph | None) -> None:
        self._is_placed &= bool(graph and self.graph and graph.name == self.graph.name)
        self.graph, self.path = graph, []
        self._hover(None)
        self.light(self.path)

    @property
    def _extra(self) -> int:
        return FIGURES if self.graph and self.graph.is_regression else 0

    @property
    def _line(self) -> int:
        return LINE + self._extra

    def light(self, path: list[int]) -> None:
        self.path = path
        if not self._is_placed:
            self.fit(LEGIBLE)
        self.update()

    def fit(self, least: float = 0) -> None:
        """Show the whole tree or, if that needs a scale below `least`, its root or lit path."""
        if graph := self.graph:
            width, height = graph.depth.max() * STEP + USUAL_WIDTH, len(graph.line) * self._line
            self.scale = float(max(min(self.width() / width, self.height() / height, 1.15), least))
            spare = self.height() - height * self.scale
            lines = graph.line[self.path or [0]]
            if (np.ptp(lines) + 1) * self._line * self.scale > self.height():
                lines = lines[-1:]
            centred = (
                self.height() / 2 - (lines.min() + lines.max() + 1) / 2 * self._line * self.scale
            )
            self.origin = QPointF(2, min(max(centred, spare), 0))
            self._is_placed = not least
            self.update()

    def resizeEvent(self, event: object) -> None:
        self.light(self.path)

    def corner(self, node: int) -> QPointF:
        """The middle of a node's left edge, before scaling."""
        assert self.graph
        return QPointF(self.graph.depth[node] * STEP, (self.graph.line[node] + 0.5) * self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (graph := self.graph) is None:
            return
        top, bottom = ((y - self.origin.y()) / self.scale / self._line for y in (0, self.height()))
        parents = graph.line[np.maximum(graph.parent, 0)]
        low, high = np.minimum(graph.line, parents), np.maximum(graph.line, parents)
        # Far out, one node for each row of pixels is all that can be seen.
        is_shown = (high + 1 >= top) & (low <= bottom)
        stride = max(1, int(1 / (self.scale * self._line)))
        nodes = np.flatnonzero(is_shown & ((graph.line % stride == 0) | (high - low > 4 * stride)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.scale > WORDLESS)
            painter.translate(self.origin)
            painter.scale(self.scale, self.scale)
            for node in nodes[nodes > 0].tolist():
                self._draw_branch(painter, graph, node)
            for node in nodes.tolist():
                self._draw_node(painter, graph, node)

    def _draw_branch(self, painter: QPainter, graph: TreeGraph, node: int) -> None:
        start, end = self.corner(graph.parent[node]) + QPointF(9, 0), self.corner(node)
        is_lit = node in self.path
        width = max(3 if is_lit else 1.2, 1 / self.scale)
        painter.setPen(pen(theme.now.accent if is_lit else theme.now.faint, width))
        painter.drawPolyline([start, QPointF(start.x(), end.y()), end])
        if self.scale > WORDLESS:
            is_yes = graph.tree.left[graph.parent[node]] == node
            painter.setFont(theme.font(11))
            painter.setPen(QColor(theme.now.quiet))
            at = QPointF(start.x() + 4, end.y() + (12 if is_yes else -4))
            painter.drawText(at, graph.answer(node))

    def _draw_node(self, painter: QPainter, graph: TreeGraph, node: int) -> None:
        tree, at = graph.tree, self.corner(node)
        favoured, is_leaf = graph.key(node), tree.left[node] == LEAF
        if self.scale <= WORDLESS:
            colour = theme.class_colour(favoured) if is_leaf else QColor(theme.now.faint)
            size = max(BOX, 1 / self.scale)
            painter.fillRect(QRectF(at.x(), at.y() - size / 2, max(90, 4 * size), size), colour)
            return
        painter.setFont(theme.font(12))
        advance = painter.fontMetrics().horizontalAdvance
        text = graph.text(node)
        if graph.is_regression:
            shown, more, figures = {}, "", graph.figures(node)
        else:
            counts = graph.counts[:, node]
            largest = sorted((-counts).argsort(kind="stable")[:MOST_COUNTS].tolist())
            shown = {graph.classes[c].key: f"{counts[c]:,}" for c in largest if counts[c]}
            figures = ""
            more = "…" if np.count_nonzero(counts) > MOST_COUNTS else ""
        width = advance(text + more) + 16 + sum(advance(count) + 17 for count in shown.values())
        width = max(width, advance(figures) + 16)
        at -= QPointF(0, self._extra / 2)
        is_lit = node in self.path or node == self._hovered
        painter.setPen(pen(theme.now.accent if is_lit else theme.now.faint, 2.2 if is_lit else 1))
        painter.setBrush(tint(favoured, 0.7) if is_leaf else QColor(theme.now.card))
        painter.drawRoundedRect(QRectF(at.x(), at.y() - BOX / 2, width, BOX + self._extra), 5, 5)
        painter.setPen(QColor(theme.now.ink))
        painter.drawText(at + QPointF(7, 4), text)
        x = advance(text) + 11
        painter.setPen(QColor(theme.now.quiet))
        for key, count in shown.items():
            draw_symbol(painter, at + QPointF(x + 7, 0), Symbol.TRAINING, key, 8)
            painter.setPen(QColor(theme.now.quiet))
            painter.drawText(at + QPointF(x + 13, 4), count)
            x += advance(count) + 17
        painter.drawText(at + QPointF(x - 3, 4), more)
        painter.drawText(at + QPointF(7, 4 + FIGURES), figures)

    def _hover(self, node: int | None) -> None:
        if node != self._hovered:
            self._hovered = node
            self.hovered.emit(node)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position() - self.origin

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self.origin, self._is_placed = event.position() - self._grabbed, True
            self.update()
        elif graph := self.graph:
            at = (event.position() - self.origin) / self.scale
            under = np.flatnonzero(
                (graph.line == at.y() // self._line) & (graph.depth * STEP <= at.x())
            )
            self._hover(int(under[0]) if len(under) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    hideEvent = leaveEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        scale = min(max(self.scale * 1.2 ** (event.angleDelta().y() / 120), 1e-4), 3)
        self.origin = event.position() - (event.position() - self.origin) * (scale / self.scale)
        self.scale, self._is_placed = scale, True
        self.update()


class TreePanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.title, self.note = label(role="heading"), label(role="quiet", wrap=True)
        self.view = TreeGraphView()
        self.view.hovered.connect(self._light)
        fit = tool_button(tr("Show the whole tree"), self.view.fit, "fit")
        self.setLayout(column(row(self.title, None, fit), self.note, (self.view, 1), gap=3))
        self.watch(lambda: ask(tree_graph, workspace.lens), self._show)

    def _light(self, node: int | None) -> None:
        graph = self.view.graph
        is_current = graph and graph.schema == self.workspace.data.schema
        self.workspace.light(
            (graph.tree, node) if graph and is_current and node is not None else None
        )

    def sync(self) -> None:
        graph, probe, path = self.view.graph, self.workspace.view_state.probe, []
        if graph and probe and graph.schema == self.workspace.data.schema:
            path = path_to(graph.tree, int(graph.tree.leaves(as_row(probe))[0]))
        if path != self.view.path:
            self.view.light(path)

    def _show(self, found: TreeGraph | str | None) -> None:
        graph = found if isinstance(found, TreeGraph) else None
        self.view.show_graph(graph)
        self.title.setText(graph.name if graph else str(found or ""))
        if graph:
            note = (
                graph.note
                + " "
                + tr("Point at a node to see its points. The probe lights its path.")
            )
        elif self.workspace.experiment.method.is_fixed:
            note = tr("This model's members cannot be had as single trees on these features.")
        else:
            note = tr(
                "This member is not a tree. Choose a forest, or stumps or trees as the learner."
            )
        self.note.setText(note if found else "")
        self.sync()
