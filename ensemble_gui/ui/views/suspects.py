"""Which labels are wrong: a ranked list to select from, relabel and export."""

import numpy as np

from ensemble_gui.model.analysis.suspects import Suspects, suspects
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.selection import SelectionButtons
from ensemble_gui.ui.widgets.basic import button, column, label, row, tip
from ensemble_gui.ui.widgets.point_list import PointList
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen, why_blank
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class SuspectsView(View):
    """It keeps its ranking itself, so that neither a refit nor a mended label disturbs the list."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.listed: SuspectList | None = None
        self._checked: tuple[Experiment | None, bool] = None, False  # And whether the list serves.
        self._shown: object = None
        self._summary, self._is_mended, self._is_asked_again = "", False, False
        self.points = PointList(workspace, tr("Suspect labels"))
        self.points.table.if_empty = lambda: (
            tr("No training label looks wrong.") if self._on_show else why_blank(self)
        )
        self.status = label(role="quiet", wrap=True)
        self.status.setToolTip(
            tip(
                tr(
                    "Three unlike classifiers judge each training point without having seen it. "
                    "The score is the share of the suggested class that it lies deeper than. "
                    "Held-out points are only exported, as changing them would flatter the model."
                )
            )
        )
        self.again = button(tr("Rank again"), tr("Judge the labels as they now are."), self._rank)
        self.accept = button(
            tr("Accept"), tr("Give the selected points their suggested class."), self._accept
        )
        self.selection = SelectionButtons(workspace)
        self.export = button(
            tr("Export…"),
            tr("Write this list as CSV."),
            lambda: self.command_wanted.emit("export-suspects"),
        )
        of_selection, of_list = (
            row(self.accept, self.selection, None),
            row(self.again, self.export, None),
        )
        buttons = Reflow(of_selection, of_list, wide=480, across=(1, 0))
        self.setLayout(column((self.points, 1), self.status, buttons))
        self.watch(self._request, self._show, lambda _: None)
        listen(self, workspace.scheduler.status_changed, self._show_status)

    @property
    def _is_current(self) -> bool:
        experiment = self.workspace.experiment
        if self._checked[0] is not experiment:
            self._checked = experiment, bool(self.listed and self.listed.serves(experiment))
        return self._checked[1] and not self._is_asked_again

    @property
    def _on_show(self) -> SuspectList | None:
        """The last list stays until the next has come."""
        return self.listed if self.listed and self.listed.is_about(self.workspace.data) else None

    def _request(self) -> Request | None:
        if self.workspace.history.in_gesture or self._is_current:
            return None
        return ask(suspects).later()

    def _show(self, ranked: Suspects | None) -> None:
        if ranked and not self.workspace.scheduler.is_stale:
            self.listed = SuspectList.of(self.workspace.experiment, ranked)
            self._checked, self._is_asked_again = (None, False), False
            self.sync()

    def _rank(self) -> None:
        self._is_asked_again = True
        self.workspace.scheduler.retry()

    def _accept(self) -> None:
        if listed := self._on_show:
            rows = self.workspace.selected_rows
            self.workspace.edit(tr("Relabel"), lambda data: listed.accepted(data, rows))

    def sync(self) -> None:
        listed, data = self._on_show, self.workspace.data
        if (listed, data) != self._shown:
            self._shown = listed, data
            self._summary = listed.summary(data) if listed else ""
            self._is_mended = bool(listed and listed.mended(data))
            self.points.show_table(listed.table(data) if listed else None)
        selected = self.workspace.selected_rows
        self.accept.setEnabled(bool(listed and np.isin(selected, listed.rows_in(data)).any()))
        self.export.setEnabled(bool(listed and len(listed.exported.ids)))
        self._show_status()

    def _show_status(self) -> None:
        if not self.isVisible():
            return
        if self._is_current:
            text, can_rank = self._summary, self._is_mended
        elif self.workspace.scheduler.is_working or self.workspace.history.in_gesture:
            text, can_rank = tr("Checking the labels…"), False
        else:
            text, can_rank = tr("The labels have not been checked as they now are."), True
        if text != self.status.text():
            self.status.setText(text)
            self.points.table.viewport().update()
        self.again.setEnabled(can_rank)
