"""Exports the list of suspect labels that the user has seen, or else a new one."""

from ensemble_gui.io.export.suspects_csv import suspects_csv
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.export.exporter import Exporter
from ensemble_gui.ui.export.steps import Steps, answer_to
from ensemble_gui.ui.views.suspects import SuspectsPage
from ensemble_gui.workspace.protocol import ask


class SuspectsExporter(Exporter):
    def suspects(self, central: CentralWidget) -> None:
        def steps() -> Steps[bytes]:
            experiment, page = self._workspace.experiment, central.findChild(SuspectsPage)
            listed = page.listed if page else None
            if not (listed and listed.serves(experiment)):
                listed = SuspectList.of(experiment, (yield from answer_to(ask(suspects))))
            return suspects_csv(listed, experiment.data)

        self._save(tr("Export the suspect labels"), tr("suspects"), ".csv", steps())
