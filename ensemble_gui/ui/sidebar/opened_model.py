"""What can be said, and chosen, about a model from elsewhere."""

from functools import partial

from ensemble_gui.model.ensembles.opened import ModelFile, OpenedModel
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.model_doubts import Doubt, model_doubts, uncarried_text
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.widgets.basic import Choice, button, column, discard, framed, label, say
from ensemble_gui.ui.widgets.forms import Rows
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class OpenedModelPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        about = tr("The round at which the library's early stopping found it best.")
        self.best = button("", about, lambda: workspace.go_to(self._model.best_round))
        name = tr("Train a like model here")
        about = tr(
            "Switch to our nearest method, with the model's settings as far as they are known."
        )
        self.similar = button(name, about, lambda: workspace.change(name, Experiment.using_similar))
        self.classes: list[Choice] = []
        self._rows = framed(Rows())
        self.doubt, self.lost = label(wrap=True), label(role="quiet", wrap=True)
        self.mend = button("", tr("Undo takes this back."), self._mend)
        self._doubts: tuple[Doubt, ...] = ()
        self._column = column(self._rows, self.doubt, self.mend, self.best, self.similar, self.lost)
        self.setLayout(self._column)
        self._show(None)
        self.watch(self._request, self._show)

    def _request(self) -> Request | None:
        is_wanted = self.workspace.experiment.method.is_fixed
        return (
            ask(model_doubts).later()
            if is_wanted and not self.workspace.history.in_gesture
            else None
        )

    def _show(self, doubts: tuple[Doubt, ...] | None) -> None:
        self._doubts = doubts or ()
        say(self.doubt, doubts[0].sentence if doubts else "")
        self.mend.setText(doubts[0].action if doubts else "")
        self.mend.setVisible(bool(doubts))

    def _mend(self) -> None:
        self.workspace.change((doubt := self._doubts[0]).action, doubt.mended)
        if doubt.missing is not None:  # The axes reached out to that number.
            self.workspace.look(ranges=None, probe=None)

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
        say(self.lost, uncarried_text(model))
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
