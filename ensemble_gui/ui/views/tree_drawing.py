"""A tree that grows downward: in words as far as there is room, or whole as an outline."""

from functools import cache, partial

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.tree_graph import TreeGraph
from ensemble_gui.presenters.tree_layout import TAIL, TreeLayout, laid_out
from ensemble_gui.presenters.tree_text import path_to
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.shapes import draw_dots, polygon
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.tree_box import CENTRED, SMALL, NodeBox, advance
from ensemble_gui.ui.widgets.basic import described
from ensemble_gui.ui.widgets.zoom import zoom_of

SCALES = (1.5, 1.25, 1.0, 0.9, 0.8, 0.7)  # Of the zoom. The first that shows all is taken.
LEGIBLE = 0.9
MARGIN = 2
_STEERING = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up)


class TreeDrawing(QWidget):
    hovered = Signal(object)  # A node, or None.
    arranged = Signal()
    chose = Signal(int, bool)  # A node to unfold, and whether the outline stays.

    def __init__(self) -> None:
        super().__init__()
        keys = tr("Click a node to unfold it. Left, Right and Up walk through the tree.")
        described(self, tr("Tree")).setAccessibleDescription(keys)
        self.graph: TreeGraph | None = None
        self.path: list[int] = []  # The probe's.
        self.chosen: int | None = None  # Unfolded in place of that path.
        self.is_outline = False
        self.scale, self.shown = 1.0, TreeLayout({}, frozenset(), 0)
        self._room = QSizeF(300, 300)
        self._hovered: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_graph(self, graph: TreeGraph | None, path: list[int], options: ViewOptions) -> None:
        if graph is not self.graph:
            self._hover(None)
            if graph:
                self._box = cache(partial(NodeBox.of, graph))
        self.graph, self.path, self.is_outline = graph, path, options.whole_tree
        self.chosen = graph.end_of(options.branch) if graph and options.branch is not None else None
        self._arrange()

    def fit_into(self, room: QSizeF) -> None:
        self._room = room
        self._arrange()

    def set_zoom(self, _zoom: float) -> None:
        self._arrange()

    @property
    def unfolded(self) -> list[int]:
        """The path that is shown, whatever room it takes."""
        if self.graph and self.chosen is not None:
            return path_to(self.graph.tree, self.chosen)
        return self.path or [0]

    def _arrange(self) -> None:
        zoom, graph = zoom_of(self), self.graph
        self.scale, self.shown = zoom, TreeLayout({}, frozenset(), 0)
        if graph and not self.is_outline:
            path = self.unfolded
            for scale in (*(zoom * s for s in SCALES if zoom * s >= LEGIBLE), max(0.8 * zoom, 1)):
                room = (self._room / scale - QSizeF(2, 2) * MARGIN).toTuple()
                self.scale = scale
                self.shown = laid_out(graph, lambda node: self._box(node).size, room, path)
                is_within = all(0 <= self.box_of(n).right() <= room[0] + 3 for n in self.shown.tops)
                if not self.shown.folded and self.shown.height <= room[1] and is_within:
                    break
        self.setMinimumHeight(round((self.shown.height + 2 * MARGIN) * self.scale))
        self.arranged.emit()
        self.update()

    def box_of(self, node: int) -> QRectF:
        """Before scaling."""
        (x, y), (width, height) = self.shown.tops[node], self._box(node).size
        return QRectF(MARGIN + x - width / 2, MARGIN + y, width, height)

    def place_of(self, node: int) -> QPointF:
        if self.is_outline:
            return QPointF(*self._outline()[node]) * self.scale
        return self.box_of(node).center() * self.scale

    def _outline(self) -> Floats:
        """(nodes, 2): every node's place, before scaling."""
        assert self.graph
        order, depth = self.graph.order, self.graph.depth
        width, height = (self._room / self.scale).toTuple()
        step = min((height - 16) / max(depth.max(), 1), 70)
        return np.column_stack([8 + (order + 0.5) / len(order) * (width - 16), 8 + depth * step])

    def paintEvent(self, event: QPaintEvent) -> None:
        if graph := self.graph:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self.scale, self.scale)
                (self._draw_outline if self.is_outline else self._draw_nodes)(painter, graph)

    def _draw_nodes(self, painter: QPainter, graph: TreeGraph) -> None:
        now, tags = theme.now, []
        for node in self.shown.tops:
            box = self.box_of(node)
            if node:
                above = self.box_of(graph.parent[node])
                branch = QLineF(above.center().x(), above.bottom(), box.center().x(), box.top())
                painter.setPen(pen(now.accent, 3) if node in self.path else pen(now.faint, 1.2))
                painter.drawLine(branch)
                tags.append((branch.pointAt(1 - 11 / branch.dy()), graph.answer(node), now.quiet))
            if node in self.shown.folded:
                below = QPointF(box.center().x(), box.bottom() + TAIL / 2 - 2)
                tags.append((below, tr("+ {count:,} leaves", count=graph.leaves[node]), now.accent))
        painter.setFont(theme.font(SMALL))
        for at, text, colour in tags:
            tag = QRectF(0, 0, advance(text, SMALL) + 4, 13)
            tag.moveCenter(at)
            painter.fillRect(tag, QColor(now.card))
            painter.setPen(QColor(colour))
            painter.drawText(tag, CENTRED, text)
        for node in self.shown.tops:
            if node == self._hovered:
                painter.setPen(pen(now.glow, 8))
                painter.drawRoundedRect(self.box_of(node), 6, 6)
            self._box(node).draw(painter, self.box_of(node), node in self.path)

    def _draw_outline(self, painter: QPainter, graph: TreeGraph) -> None:
        places, leaves = self._outline(), np.flatnonzero(graph.tree.left == LEAF)
        ends = np.hstack([places[graph.parent[1:]], places[1:]]).round()
        painter.setPen(pen(theme.now.faint))
        painter.drawLines([QLineF(*line) for line in np.unique(ends, axis=0).tolist()])
        if self.path:
            painter.setPen(pen(theme.now.accent, 3))
            painter.drawPolyline(polygon(places[self.path]))
        diameter = np.clip(self._room.width() / self.scale / len(leaves), 4, 11)
        for key, own in graph.by_key(leaves).items():
            draw_dots(painter, places[own], theme.class_colour(key), diameter)
        if self._hovered is not None:
            draw_dots(painter, places[[self._hovered]], theme.now.ink, diameter + 2)

    def _node_at(self, position: QPointF) -> int | None:
        at = position / self.scale
        if self.graph and self.is_outline:
            distances = np.hypot(*(self._outline() - at.toTuple()).T)
            return int(distances.argmin()) if distances.min() < 20 else None
        tails = {node: TAIL * (node in self.shown.folded) for node in self.shown.tops}
        return next(
            (n for n in tails if self.box_of(n).adjusted(0, 0, 0, tails[n]).contains(at)), None
        )

    def _hover(self, node: int | None) -> None:
        if node != self._hovered:
            self._hovered = node
            self.hovered.emit(node)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(node := self._node_at(event.position()))
        opens = node is not None and (self.is_outline or node in self.shown.folded)
        self.setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        node = self._node_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and node is not None:
            self.chose.emit(node, False)
            self._hover(node)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    hideEvent = focusOutEvent = leaveEvent

    def focusInEvent(self, event: QEvent) -> None:
        if self.graph:
            self._hover(self.chosen or 0)

    def event(self, event: QEvent) -> bool:
        # With the focus here, the arrows come before the timeline's.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() in _STEERING)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.graph is None or event.key() not in _STEERING:
            event.ignore()
            return
        ways = self.graph.tree.left, self.graph.tree.right, self.graph.parent
        if (node := ways[_STEERING.index(Qt.Key(event.key()))][self.chosen or 0]) != LEAF:
            self.chose.emit(int(node), self.is_outline)
            self._hover(int(node))
