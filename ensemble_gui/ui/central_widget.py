"""The window's contents, laid out."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ensemble_gui.ui.canvas.canvas import Canvas
from ensemble_gui.ui.canvas.class_bar import ClassBar
from ensemble_gui.ui.canvas.headline import Headline
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.canvas.toolbar import CanvasToolbar
from ensemble_gui.ui.shell.arrangement import (
    Arrangement,
    Layout,
    canvas_zoom,
    presenting_zoom,
    settings_zoom,
)
from ensemble_gui.ui.shell.columns import ColumnSplitter
from ensemble_gui.ui.shell.drawer import Drawer
from ensemble_gui.ui.shell.header import Header
from ensemble_gui.ui.shell.navigation import Rail
from ensemble_gui.ui.shell.tab_order import move_focus
from ensemble_gui.ui.sidebar.data import DataPanel
from ensemble_gui.ui.sidebar.method import MethodBar, MethodPanel
from ensemble_gui.ui.timeline.thumbnails import ThumbnailStrip
from ensemble_gui.ui.timeline.timeline import Timeline
from ensemble_gui.ui.widgets.basic import column, discard, framed, row, scrolling
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import enlarge
from ensemble_gui.workspace.workspace import Workspace

LEAST_SIZE = 800, 425
ROOM_FOR_THUMBNAILS, ROOM_FOR_HEADLINE = 455, 1_560  # A height and a width.
MANY_FEATURES = 5  # A plane then says less about the model than the views do.


class CentralWidget(QWidget):
    zoomed = Signal()
    rearranged = Signal()  # Presenting has begun or ended.
    laid_out = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.canvas = Canvas(workspace)
        self.bar = CanvasToolbar(workspace)
        self.canvas.judged.connect(self.bar.axes.show_shares)
        self.strip = ThumbnailStrip(workspace, self.canvas.editor)
        self.timeline = Timeline(workspace, self.strip)
        self.classes = ClassBar(workspace)
        self.method = MethodPanel(workspace)
        self.method_bar = MethodBar(workspace)
        self.data = DataPanel(workspace)
        self.drawer = Drawer(workspace)
        self.headline = Headline(workspace)
        self.above = column()  # For a lesson's banner.
        self.zoom = 1.0  # Above 1 only while presenting.
        self._layout = Layout()
        self._before_presenting: Layout | None = None
        self._revealed: QWidget | None = None
        self._notice: Notice | None = None
        self._controls: Collection[str] | None = None

    def lay_out(self, actions: dict[str, QAction], data_menu: QMenu) -> None:
        self.timeline.add_buttons(actions)
        self.data.source.setMenu(data_menu)
        self.header = Header(actions, self.method_bar, self.classes, self.headline)
        self.rail = Rail(self.workspace, actions)
        forms = scrolling(framed(column(self.method, self.data, None, gap=12, margin=10)))
        self.settings = framed(column(forms, margin=1), "card")
        self._canvas_column = column(self.bar, (self.canvas, 1), self.timeline, gap=2, margin=6)
        self._canvas_card = framed(self._canvas_column, "card")
        self.columns = ColumnSplitter(self.settings, self._canvas_card, self.drawer)
        body = row((column(self.above, (self.columns, 1)), 1), self.rail, gap=4)
        self.setLayout(column(self.header, (body, 1), gap=4, margin=(8, 2, 4, 8)))
        self.setMinimumSize(*LEAST_SIZE)
        self.columns.resized.connect(self._fit)
        self.columns.splitterMoved.connect(self._follow_divider)
        self.columns.reset_wanted.connect(self._reset_widths)
        self.drawer.changed.connect(self._fit)
        listen(self, self.workspace.data_replaced, self._fit)

    @property
    def arrangement(self) -> Arrangement:
        return self.drawer.arrangement

    def arrange(self, arrangement: Arrangement) -> None:
        self.drawer.arrange(arrangement)

    @property
    def remembered(self) -> Layout:
        """Everything about the layout that the user has chosen."""
        return replace(self._layout, arrangement=self.arrangement)

    def restore(self, layout: Layout) -> None:
        self._layout = layout
        self.arrange(layout.arrangement)

    def reveal(self, widget: QWidget | None) -> None:
        """Keep unfolded whatever holds this widget, until the next call."""
        self._revealed = widget
        self._fit()

    def keep_only(self, controls: Collection[str] | None) -> None:
        """Put away all but these groups of controls, or none for None. Their keys still work."""
        self._controls = controls
        if not self._keeps("tools"):  # Or a click would use a tool that is out of sight.
            self.canvas.editor.choose("move")
        self._fit()

    def _keeps(self, group: str) -> bool:
        return self._controls is None or group in self._controls

    @property
    def _settings_fit(self) -> bool:
        is_wanted = self._keeps("settings") and not self.is_presenting
        return is_wanted and self.columns.has_room_for_settings(self.remembered)

    @property
    def shows_settings(self) -> bool:
        if self._revealed and self.settings.isAncestorOf(self._revealed):
            return True
        chosen = self._layout.shows_settings
        return self._settings_fit if chosen is None else chosen

    def toggle_settings(self) -> None:
        wanted, self._revealed = not self.shows_settings, None
        self._change(shows_settings=None if wanted == self._settings_fit else wanted)

    @property
    def _thumbnails_fit(self) -> bool:
        is_view_alone = self.arrangement.view is not None and self.arrangement.size == "alone"
        return not is_view_alone and self.columns.height() / self.zoom >= ROOM_FOR_THUMBNAILS

    @property
    def shows_thumbnails(self) -> bool:
        chosen = self._layout.shows_thumbnails
        return self._thumbnails_fit if chosen is None else chosen

    def toggle_thumbnails(self) -> None:
        wanted = not self.shows_thumbnails
        self._change(shows_thumbnails=None if wanted == self._thumbnails_fit else wanted)

    def _change(self, **parts: bool | None) -> None:
        self._layout = replace(self._layout, **parts)  # type: ignore[arg-type]
        self._fit()

    def _follow_divider(self, _position: int, divider: int) -> None:
        self._layout = self.columns.as_dragged(self.remembered, divider, self.zoom)
        self._scale()

    def _reset_widths(self) -> None:
        usual = Layout()
        widths = ("settings_width", "side_width", "beside_share")
        self._change(**{name: getattr(usual, name) for name in widths})

    @property
    def is_presenting(self) -> bool:
        return self._before_presenting is not None

    def present(self, is_presenting: bool) -> None:
        """What is large stays, and grows. A view at the side is put away meanwhile."""
        if is_presenting == self.is_presenting:
            return
        now, before = self.arrangement, self._before_presenting
        if before is None:
            self._before_presenting = self.remembered
            self.restore(Layout(Arrangement(None) if now.size == "side" else now))
        else:
            self._before_presenting = None
            comes_back = now.view is None and before.arrangement.size == "side"
            self.restore(before if comes_back else replace(before, arrangement=now))
        self.rearranged.emit()
        self.take_focus()

    def take_focus(self) -> None:
        """Take the keys from any control, so that they work as shortcuts."""
        (self if self._canvas_card.isHidden() else self.canvas.editor).setFocus()

    def focusNextPrevChild(self, is_next: bool) -> bool:
        focused = QApplication.focusWidget()
        if focused and not (focused.isVisible() and focused.isEnabled()):
            self.take_focus()  # It was put away, and Qt would pass the keys to any neighbour.
        else:
            move_focus(self, 1 if is_next else -1)
        return True

    def _fit(self) -> None:
        zoom, zoom_before = presenting_zoom(self.size()) if self.is_presenting else 1, self.zoom
        self.zoom, shows_settings = zoom, self.shows_settings
        has_many = len(self.workspace.data.features) >= MANY_FEATURES
        self.columns.share_out(self.remembered, shows_settings, zoom, favours_views=has_many)
        has_canvas, has_controls = not self._canvas_card.isHidden(), shows_settings or zoom == 1
        self._stand_in_for_canvas(not has_canvas)
        self.bar.setVisible(has_controls)
        self.bar.round.setVisible(self._keeps("phases"))
        self.rail.setVisible(self._keeps("questions"))
        self.timeline.show_thumbnails(self.shows_thumbnails)
        has_tools = has_controls and self._keeps("tools")
        has_room = not has_tools or self.width() / zoom >= ROOM_FOR_HEADLINE
        self.header.show_parts(
            method=not shows_settings and self._keeps("settings"),
            tools=has_tools and has_canvas,
            undo=has_controls,
            headline=has_room and not self._shows_scores,
        )
        self._scale()
        if zoom != zoom_before:
            self.zoomed.emit()
        self.laid_out.emit()

    @property
    def _shows_scores(self) -> bool:
        return self.arrangement.view == "scores" and self.arrangement.chart is None

    def _stand_in_for_canvas(self, is_away: bool) -> None:
        """A view that is shown alone takes over the timeline and the notices."""
        if is_away and not self._notice:
            self.drawer.foot.addWidget(self.timeline)
            self._notice = Notice(self.workspace, self.drawer.body)
            self._notice.remark("")
        elif self._notice and not is_away:
            self._canvas_column.addWidget(self.timeline)
            discard(self._notice)
            self._notice = None
            if self.hasFocus():
                self.take_focus()
        if self._notice:
            self._notice.raise_()

    def _scale(self) -> None:
        zoom = self.zoom
        room = self.drawer.width() if self._notice else self._canvas_card.width()
        for_canvas = canvas_zoom(room, zoom)
        zooms = {
            self.header: zoom,
            self.settings: settings_zoom(zoom),
            self.bar: for_canvas,
            self.timeline: for_canvas,
        }
        for part, wanted in zooms.items():
            if part.isVisibleTo(self):
                enlarge(part, wanted)
        if for_canvas != self.canvas.editor.zoom:
            self.canvas.set_zoom(for_canvas)
        for each in (self.rail, self.drawer):
            each.follow_zoom(zoom)
