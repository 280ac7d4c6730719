"""The method and its main settings in one line, for when the settings column is folded away."""

from collections.abc import Callable

from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import Choice, row
from ensemble_gui.ui.widgets.settings_line import SettingsLine
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace


class MethodBar(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace, use: Callable[[str | None], None]) -> None:
        """`use` takes a method's kind, or None for the model that was opened."""
        super().__init__(workspace)
        self.choice = Choice(tr("Method"), tr("The kind of ensemble."), use)
        self.choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.choice.setProperty("role", "method")
        self.form = SettingsLine(
            workspace, lambda e: None if e.method.is_fixed else e.method, Experiment.using
        )
        self.setLayout(row(self.choice, self.form, gap=0))

    def sync(self) -> None:
        experiment = self.workspace.experiment
        titles: dict[str | None, str] = {kind: title_of(kind) for kind in METHODS}
        if experiment.opened_model is not None:
            titles[None] = tr("Your model")
        self.choice.offer(titles, None if experiment.method.is_fixed else experiment.method.kind())
        self.form.sync()
