"""What can be said, and chosen, about a model from elsewhere."""

from functools import partial

from ensemble_gui.model.ensembles.opened import ModelFile, OpenedModel
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.views.base import View, like_button
from ensemble_gui.ui.widgets.basic import Choice, button, column, discard, framed
from ensemble_gui.ui.widgets.forms import Rows
from ensemble_gui.workspace.workspace import Workspace


class OpenedModelPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        about = tr("The round at which the library's early stopping found it best.")
        self.best = button("", about, lambda: workspace.go_to(self._model.best_round))
        self.like = like_button(workspace)
        self.classes: list[Choice] = []
        self._rows = framed(Rows())
        self._column = column(self._rows, self.best, self.like)
        self.setLayout(self._column)

    @property
    def _model(self) -> OpenedModel:
        model = self.workspace.experiment.opened_model
        assert model
        return model

    def _name_class(self, own: int, ours: int) -> None:
        changed = self._model.with_class(own, ours)
        self.workspace.change(tr("Match classes"), lambda e: e.using(changed))

    def sync(self) -> None:
        if (model := self.workspace.experiment.opened_model) is None:
            return
        self.best.setText(tr("Go to its best round, {number:,}", number=model.best_round))
        self.best.setVisible(bool(model.best_round))
        matched = model.classes if isinstance(model, ModelFile) else ()
        if len(matched) != len(self.classes):
            self._lay_out(len(matched))
        labels = self.workspace.data.classes
        names = {c: each.name for c, each in enumerate(labels)}
        for choice, ours in zip(self.classes, matched, strict=True):
            choice.offer(names, ours, lambda c: class_icon(labels[c].key))

    def _lay_out(self, count: int) -> None:
        rows, about = Rows(), tr("The model only numbers its classes. Say which is which.")
        names = [tr("Its class {number}", number=own) for own in range(count)]
        self.classes = [
            Choice(n, about, partial(self._name_class, own)) for own, n in enumerate(names)
        ]
        for choice, name in zip(self.classes, names, strict=True):
            rows.add(choice, name)
        discard(self._rows)
        self._rows = framed(rows)
        self._column.insertWidget(0, self._rows)
