"""The centre of the window: the editor, kept supplied with regions and marks, and its key."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from ensemble_gui.model.readouts import Marks, marks
from ensemble_gui.model.regions import Regions, regions
from ensemble_gui.model.words import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.editor import Editor
from ensemble_gui.ui.notice import Notice
from ensemble_gui.ui.plots.legend import Entry, Legend, patch_entry, symbol_entry
from ensemble_gui.ui.plots.point_layer import Dressing
from ensemble_gui.ui.plots.region_image import tie_colour
from ensemble_gui.ui.plots.symbols import Symbol, pen
from ensemble_gui.ui.view import View
from ensemble_gui.ui.widgets import column, label, say
from ensemble_gui.workspace.messages import ask
from ensemble_gui.workspace.workspace import Workspace


def _hollow(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.quiet, 1.5))
    painter.drawEllipse(QPointF(), 4, 4)


def _two_sizes(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.card, 0.1))
    painter.setBrush(QColor(theme.now.quiet))
    painter.drawEllipse(QPointF(-6, 0), 2, 2)
    painter.drawEllipse(QPointF(3, 0), 5.5, 5.5)


class Canvas(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.editor = editor = Editor(workspace)
        self.notice = Notice(workspace, editor)
        self.legend = Legend()
        self.slice_note = label(role="quiet", wrap=True)
        self.setLayout(column(self.slice_note, (editor, 1), self.legend, gap=2))
        editor.show_data(workspace.data, workspace.outlook)
        editor.resized.connect(workspace.results.refresh)
        self.notice.waiting_changed.connect(self._dim)
        workspace.data_replaced.connect(self._forget)
        self.watch(
            lambda: ask(regions, workspace.lens, editor.region_viewport()), self._show_regions
        )
        self.watch(lambda: ask(marks, workspace.lens), self._show_marks)

    def sync(self) -> None:
        workspace = self.workspace
        self.editor.points.selected = workspace.selected_rows
        self.editor.show_data(workspace.data, workspace.outlook)
        hidden = len(workspace.data.features) - 2
        note = tr(
            "The regions are a slice, with {n} more feature held still.|"
            "The regions are a slice, with {n} more features held still.",
            n=hidden,
        )
        say(self.slice_note, note if hidden > 0 else "")
        self._show_legend()

    def _forget(self) -> None:
        self.editor.points.selected = self.workspace.selected_rows
        self.editor.show_data(self.workspace.data, self.workspace.outlook)
        self.editor.show_regions(None)
        self.editor.dress(None)

    def _dim(self, is_waiting: bool) -> None:
        self.editor.is_dimmed = is_waiting
        self.editor.redraw()

    def _show_regions(self, found: Regions | None) -> None:
        self.editor.show_regions(found)
        self._show_legend()

    def _show_marks(self, found: Marks | None) -> None:
        self.editor.dress(
            Dressing(found.ids, found.member_wrong, found.ensemble_wrong, found.areas)
            if found
            else None
        )

    def _show_legend(self) -> None:
        data, picture = self.workspace.data, self.editor.picture
        entries = [symbol_entry(c.name, Symbol.TRAINING, c.key) for c in data.classes]
        if data.held_out.any():
            entries.append(Entry(tr("held out"), _hollow))
        entries.append(symbol_entry(tr("member wrong"), Symbol.MEMBER_WRONG, diameter=14))
        entries.append(symbol_entry(tr("ensemble wrong"), Symbol.ENSEMBLE_WRONG))
        if self.workspace.experiment.method.kind() == "adaboost":
            entries.append(Entry(tr("weight"), _two_sizes))
        entries.append(patch_entry(tr("tie"), tie_colour(), bool(picture and picture.has_ties)))
        self.legend.show_entries(entries)
