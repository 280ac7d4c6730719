"""Ranks the suspect labels, and has the buttons that mend and export them."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel

from ensemble_gui.model.analysis.suspects import Suspects, suspects
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import button, row
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class SuspectBar(View):
    """It keeps its ranking itself, so that neither a refit nor a mended label disturbs the list."""

    ranked = Signal()

    def __init__(self, workspace: Workspace, status: QLabel) -> None:
        super().__init__(workspace)
        self.listed: SuspectList | None = None
        self._checked: tuple[Experiment | None, bool] = None, False  # And whether the list serves.
        self._summary, self._is_mended, self._is_asked_again = "", False, False
        self.status = status
        self.again = button(tr("Rank again"), tr("Judge the labels as they now are."), self._rank)
        self.accept = button(
            tr("Accept"), tr("Give the selected points their suggested class."), self._accept
        )
        self.export = button(
            tr("Export…"),
            tr("Write this list as CSV."),
            lambda: self.command_wanted.emit("export-suspects"),
        )
        self.setLayout(row(self.accept, self.again, self.export, None))
        self.watch(self._request, self._show, lambda _: None)
        listen(self, workspace.scheduler.status_changed, self._show_status)

    @property
    def _is_current(self) -> bool:
        experiment = self.workspace.experiment
        if self._checked[0] is not experiment:
            self._checked = experiment, bool(self.listed and self.listed.serves(experiment))
        return self._checked[1] and not self._is_asked_again

    @property
    def on_show(self) -> SuspectList | None:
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
            self.ranked.emit()

    def _rank(self) -> None:
        self._is_asked_again = True
        self.workspace.scheduler.retry()

    def _accept(self) -> None:
        if listed := self.on_show:
            rows = self.workspace.selection.rows
            self.workspace.edit(tr("Relabel"), lambda data: listed.accepted(data, rows))

    def sync(self) -> None:
        listed, data = self.on_show, self.workspace.data
        doubted = listed.doubted.ids if listed else data.ids[:0]
        self._summary = listed.summary(data) if listed else ""
        self._is_mended = bool(listed and listed.mended(data))
        self.accept.setVisible(bool(len(doubted)))
        self.accept.setEnabled(
            bool(np.isin(data.ids[self.workspace.selection.rows], doubted).any())
        )
        self.export.setVisible(bool(listed and len(listed.exported.ids)))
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
        self.status.setText(text)
        self.again.setVisible(can_rank)
