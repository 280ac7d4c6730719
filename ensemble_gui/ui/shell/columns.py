"""The settings, the canvas and the views, side by side between dividers that drag."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.shell.arrangement import Layout, settings_zoom
from ensemble_gui.ui.widgets.basic import described

GAP = 8
LEAST_WIDTHS = 236, 270, 300  # Of the settings, the canvas and the views.
GOOD_CANVAS_WIDTH = 400
SIDE_WIDTH, SIDE_SHARE = 404, 0.3
LARGER_SHARE = 0.56  # Of the room that the views and the canvas have together.
KEY_STEP = 24


class Divider(QSplitterHandle):
    def __init__(self, columns: "ColumnSplitter") -> None:
        super().__init__(Qt.Orientation.Horizontal, columns)
        self._columns = columns
        about = tr("Drag, or use the arrow keys. A double-click restores the usual widths.")
        described(self, tr("Divider"), about).setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def event(self, event: QEvent) -> bool:
        steps = {Qt.Key.Key_Left: -KEY_STEP, Qt.Key.Key_Right: KEY_STEP}
        if isinstance(event, QKeyEvent) and (step := steps.get(Qt.Key(event.key()))):
            if event.type() == QEvent.Type.KeyPress:
                self.moveSplitter(self.x() + step)
            event.accept()
            return True
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._columns.reset_wanted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = self.hasFocus() or self.underMouse()
        grip = QRectF(0, 0, 3, 64 if is_lit else 28)
        grip.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(theme.now.accent) if is_lit else theme.veiled(theme.now.faint, 0.6)
            )
            painter.drawRoundedRect(grip, 1.5, 1.5)


class ColumnSplitter(QSplitter):
    resized = Signal()
    reset_wanted = Signal()

    def __init__(self, settings: QWidget, canvas: QWidget, views: QWidget) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=GAP)
        self._parts = settings, canvas, views
        for part in self._parts:
            part.setMinimumSize(1, 1)
            self.addWidget(part)

    def createHandle(self) -> QSplitterHandle:
        return Divider(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def has_room_for_settings(self, layout: Layout) -> bool:
        """A view that is made large is given their room too."""
        if layout.arrangement.view is None:
            return True
        least = Layout.settings_width + GOOD_CANVAS_WIDTH + SIDE_WIDTH + 2 * GAP
        return layout.arrangement.size == "side" and self.width() >= least

    def share_out(
        self, layout: Layout, shows_settings: bool, zoom: float, favours_views: bool
    ) -> None:
        view, size = layout.arrangement.view, layout.arrangement.size
        shown = shows_settings, view is None or size != "alone", view is not None
        room = self.width() - GAP * (sum(shown) - 1)
        least = [width * is_shown for width, is_shown in zip(LEAST_WIDTHS, shown, strict=True)]
        least = [max(min(width, width * room // sum(least)), 0) for width in least]
        for index in sorted(range(3), key=shown.__getitem__):
            self._parts[index].setMinimumWidth(max(least[index], 1))
            self._parts[index].setVisible(shown[index])
        _, least_canvas, least_views = least
        settings = min(
            round(layout.settings_width * settings_zoom(zoom)), room - least_canvas - least_views
        )
        room -= (settings := settings * shows_settings)
        if view is None or size == "alone":
            views = room * shown[2]
        elif size == "beside":
            views = round(room * layout.beside_share)
        elif layout.side_width:
            views = round(layout.side_width * zoom)
        else:
            usual = max(SIDE_WIDTH * zoom**0.85, self.width() * SIDE_SHARE)
            larger = min(room * LARGER_SHARE, room - GOOD_CANVAS_WIDTH * zoom) * favours_views
            views = round(max(min(usual, room / 2), larger))
        views = min(max(views, least_views), room - least_canvas)
        self.setSizes([settings, room - views, views])

    def as_dragged(self, layout: Layout, divider: int, zoom: float) -> Layout:
        """`divider` is the index of the column to its right."""
        settings, canvas, views = self.sizes()
        if divider == 1 or not canvas:
            return replace(layout, settings_width=round(settings / settings_zoom(zoom)))
        if layout.arrangement.size == "beside":
            return replace(layout, beside_share=views / (canvas + views))
        return replace(layout, side_width=round(views / zoom))
