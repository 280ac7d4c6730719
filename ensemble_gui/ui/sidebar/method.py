"""The methods, and the settings of the one in use."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.text.titles import about_kind, title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.sidebar.opened_model import OpenedModelPanel
from ensemble_gui.ui.widgets.basic import button, column, label, say
from ensemble_gui.ui.widgets.forms import SettingsForm
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace


class MethodPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        grid = QGridLayout()
        grid.setSpacing(4)
        self.buttons = {}
        for index, kind in enumerate(METHODS):
            choice = button(title_of(kind), about_kind(kind), partial(self.use, kind), "choice")
            choice.setCheckable(True)
            choice.setFixedHeight(29)  # Chinese names would be taller than their neighbours.
            line, side = divmod(index, 2)
            grid.addWidget(choice, line, side, 1, 2 - side if index == len(METHODS) - 1 else 1)
            self.buttons[kind] = choice
        self.own = button(
            tr("Your model"), tr("The model that you opened."), partial(self.use, None), "choice"
        )
        self.own.setCheckable(True)
        self.own.setFixedHeight(29)
        grid.addWidget(self.own, grid.rowCount(), 0, 1, 2)
        self.opened = OpenedModelPanel(workspace)
        self.about = label(role="quiet", wrap=True)
        self.form = SettingsForm(
            workspace, lambda e: None if e.method.is_fixed else e.method, Experiment.using
        )
        self.redraw = button(
            tr("Redraw"),
            tr("Draw new random samples, and see how much the result depends on luck."),
            lambda: workspace.change(tr("Redraw"), Experiment.redrawn),
        )
        self.redraw.setIcon(theme.icon("dice"))
        self.remark = label(role="quiet", wrap=True)
        self.setLayout(
            column(grid, self.about, self.form, self.opened, self.redraw, self.remark, gap=8)
        )

    def use(self, kind: str | None) -> None:
        """None is the model that was opened."""
        name = tr("Switch to {method}", method=title_of(kind) if kind else self.own.text())
        self.workspace.change(
            name, lambda e: e.using(e.settings(kind) if kind else e.opened_model or e.method)
        )

    def sync(self) -> None:
        method = self.workspace.experiment.method
        for kind, choice in self.buttons.items():
            choice.setChecked(kind == method.kind())
        self.own.setVisible(self.workspace.experiment.opened_model is not None)
        self.own.setChecked(method.is_fixed)
        self.opened.setVisible(method.is_fixed)
        self.form.setHidden(method.is_fixed)
        if method.is_fixed:
            what_if = tr("It stays as it is: an edit asks what it makes of the changed point.")
            self.about.setText(f"{self.workspace.explanation.summary()}\n{what_if}")
        else:
            self.about.setText(about_kind(method.kind()))
        self.form.sync()
        say(self.remark, self.workspace.explanation.remark())
        self.redraw.setVisible(method.draws_samples)
