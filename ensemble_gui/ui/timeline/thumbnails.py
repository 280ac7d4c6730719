"""The members as a strip of thumbnails: hover to preview, click to select, mute or solo."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)

from ensemble_gui.model.analysis.regions import Viewport
from ensemble_gui.presenters.pictures import Thumbnails, thumbnails
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.region_image import thumbnail_colours
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.plots.shapes import image_of
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.basic import described
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

WIDTH, HEIGHT, GAP, CAPTION = 54, 40, 5, 15
BADGE = 16
ZOOM_SHARE = 0.8  # They grow less than the canvas, which needs the room.
HOVER_MILLISECONDS = 120  # A pointer that is only passing previews nothing.


def _draw_caption(painter: QPainter, tile: QRectF, text: str) -> None:
    """A long one shrinks, or it would run into its neighbours."""
    scale = min(1, (WIDTH - GAP) / max(painter.fontMetrics().horizontalAdvance(text), 1))
    painter.save()
    painter.translate(tile.center().x(), tile.bottom() + 2 + CAPTION / 2)
    painter.scale(scale, scale)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(), flags, text)
    painter.restore()


class ThumbnailStrip(View):
    def __init__(self, workspace: Workspace, plot: RegionPlot) -> None:
        super().__init__(workspace)
        described(
            self,
            tr("Members"),
            tr(
                "Each member's own regions. Click one to select it and see its sample. "
                "M mutes it; S solos it. The wheel scrolls."
            ),
        )
        self._plot = plot
        self.length = self.first = 0
        self.pictures: dict[int, tuple[QImage, str]] = {}
        self._hovered: int | None = None
        self._scene: object = None
        self._followed = -1
        self._scrolled = 0.0
        self._hover = QTimer(self, singleShot=True, interval=HOVER_MILLISECONDS)
        self._hover.timeout.connect(lambda: workspace.playhead.preview(self._hovered))
        self.setFixedHeight(HEIGHT + CAPTION + 4)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._zoom = 1.0
        self.watch(self._request, self._show)

    def set_zoom(self, zoom: float) -> None:
        self._zoom = max(zoom * ZOOM_SHARE, 1)
        self.setFixedHeight(round((HEIGHT + CAPTION + 4) * self._zoom))

    @property
    def _room(self) -> int:
        return max(1, int(self.width() / self._zoom) // (WIDTH + GAP))

    @property
    def in_view(self) -> range:
        return range(self.first, min(self.first + self._room, self.length))

    def set_length(self, length: int) -> None:
        if length != self.length:
            self.length, self._followed = length, -1
            self.sync()

    def toggle(self, kind: str, member: int | None = None) -> None:
        """Switch a member, by default the current one, in or out of the muted or the soloed."""
        if not self.length:
            return
        lens = self.workspace.lens
        if member is None:  # It keeps the spotlight, so that the same key undoes this.
            member = lens.current(self.length)
            lens = replace(lens, focus=member)
        members = getattr(lens, kind) ^ {member}
        if kind == "muted" and members >= set(range(lens.reach(self.length))):
            self.workspace.remarked.emit(tr("One member must be left to decide."))
        else:
            self.workspace.look(lens=replace(lens, **{kind: members}))

    def tile(self, member: int) -> QRectF:
        return QRectF(2 + (member - self.first) * (WIDTH + GAP), 2, WIDTH, HEIGHT)

    def badges(self, member: int) -> dict[str, QRectF]:
        tile = self.tile(member)
        top = tile.bottom() - BADGE
        return {
            "muted": QRectF(tile.left(), top, BADGE, BADGE),
            "soloed": QRectF(tile.right() - BADGE, top, BADGE, BADGE),
        }

    def sync(self) -> None:
        if self.length and (current := self.workspace.lens.current(self.length)) != self._followed:
            self._followed = current
            if not self.first <= current < self.first + self._room:
                self._scroll_to(current - self._room // 2)
        self._scroll_to(self.first)
        if (scene := (self.workspace.lens, self.in_view)) != self._scene:
            self._scene = scene
            self.update()

    def _scroll_to(self, first: int) -> None:
        first = max(0, min(first, self.length - self._room))
        if first != self.first:
            self.first = first
            self.workspace.scheduler.refresh()

    def _request(self) -> Request:
        ratio, plot = self.devicePixelRatioF() * self._zoom, self._plot
        ranges = plot.frame.ranges if plot.isVisible() else self.workspace.camera.ranges
        viewport = Viewport(
            *ranges, round(WIDTH * ratio), round(HEIGHT * ratio), self.workspace.camera.plane
        )
        members = range(self.first, self.first + self._room)
        return ask(thumbnails, members, self.workspace.lens.output, viewport).later()

    def _show(self, found: Thumbnails | None) -> None:
        self.pictures = {}
        if found:
            colours = thumbnail_colours(tuple(label.key for label in found.classes), theme.now)
            for member, thumbnail in found.members.items():
                self.pictures[member] = image_of(colours[thumbnail.cells[::-1]]), thumbnail.caption
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.length:
            return
        lens, centred = self.workspace.lens, Qt.AlignmentFlag.AlignCenter
        counted, current = lens.counted(self.length), lens.current(self.length)
        explanation = self.workspace.playhead.explanation
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.fillRect(self.rect(), QColor(theme.now.wash))
            painter.scale(self._zoom, self._zoom)
            painter.setFont(theme.font(11))
            for member in self.in_view:
                tile = self.tile(member)
                painter.setOpacity(1 if member in counted or member == self._hovered else 0.3)
                painter.setPen(QColor(theme.now.ink))
                if member in self.pictures:
                    image, caption = self.pictures[member]
                    painter.drawImage(tile, image)
                    _draw_caption(painter, tile, caption)
                else:
                    painter.fillRect(tile, QColor(theme.now.window))
                name = explanation.member_name(member, is_brief=True)
                painter.drawText(tile.adjusted(4, 1, -1, 0), Qt.TextFlag.TextWordWrap, name)
                painter.setOpacity(1)
                for (kind, badge), letter in zip(self.badges(member).items(), "MS", strict=True):
                    if (is_on := member in getattr(lens, kind)) or member == self._hovered:
                        painter.fillRect(
                            badge, QColor(theme.now.accent if is_on else theme.now.card)
                        )
                        painter.setPen(QColor(theme.now.on_accent if is_on else theme.now.ink))
                        painter.drawText(badge, centred, letter)
                if member == current:
                    painter.setPen(
                        pen(theme.now.ink if lens.focus is None else theme.now.accent, 2)
                    )
                    painter.drawRect(tile.adjusted(-1, -1, 1, 1))

    def _point_at(self, position: QPointF | None) -> None:
        pitch = (WIDTH + GAP) * self._zoom
        member = None if position is None else self.first + int(position.x() // pitch)
        member = member if member in self.in_view else None
        if member != self._hovered:
            self._hovered = member
            self._hover.start(
                0 if self.workspace.playhead.previewed is not None else HOVER_MILLISECONDS
            )
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        self._hover.stop()
        self.workspace.playhead.preview(None)  # So that the click's own effect can be seen.
        if (member := self._hovered) is None:
            return
        for kind, badge in self.badges(member).items():
            if badge.contains(event.position() / self._zoom):
                self.toggle(kind, member)
                return
        self.workspace.playhead.toggle_focus(member)

    def event(self, event: QEvent) -> bool:
        """The arrows select a neighbour, and Enter selects the current member or lets it go."""
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Return: 0}
        if isinstance(event, QKeyEvent) and self.length and event.key() in steps:
            step, current = steps[Qt.Key(event.key())], self.workspace.lens.current(self.length)
            if event.type() == QEvent.Type.KeyPress and 0 <= current + step < self.length:
                self.workspace.playhead.toggle_focus(current + step)
            event.accept()
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        tiles, self._scrolled = divmod(self._scrolled - (turn.x() + turn.y()) / 40, 1)
        self._scroll_to(self.first + int(tiles))
        self._point_at(event.position())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._followed = -1
        self.sync()
        self.workspace.scheduler.refresh()
