"""The methods, and the settings of the one in use or what can be said of an opened model."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QPushButton

from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.ensembles.opened import ModelFile, OpenedModel
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners.decision_tree import DecisionTree, Depth
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.settings import Range, settings_of
from ensemble_gui.presenters.registry import ensemble, refit
from ensemble_gui.text.controls import Control, control_of
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.titles import about_kind, title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    discard,
    framed,
    label,
    row,
    say,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.forms import Rows, SettingsForm
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace


def _uncarried_text(model: OpenedModel) -> str:
    """What a model that is trained here would not share with this one."""
    assumed = tr("The new model takes XGBoost's defaults wherever yours records no setting.")
    lost = tr("The new model cannot take over: {settings}.", settings=listing(model.uncarried, 20))
    return " ".join([assumed] * model.is_assumed + [lost] * bool(model.uncarried))


class OpenedModelPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        about = tr("The round at which the library's early stopping found it best.")
        self.best = button("", about, lambda: workspace.playhead.go_to(self._model.best_round))
        name = tr("Train a like model here")
        about = tr(
            "Switch to our nearest method, with the model's settings as far as they are known."
        )
        self.similar = button(name, about, lambda: workspace.change(name, Experiment.using_similar))
        self.classes: list[Choice] = []
        self._rows = framed(Rows())
        self.lost = label(role="quiet", wrap=True)
        self._column = column(self._rows, self.best, self.similar, self.lost)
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
        say(self.lost, _uncarried_text(model))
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


class MethodPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        grid = QGridLayout()
        grid.setSpacing(4)
        self.buttons: dict[str | None, QPushButton] = {}
        self._task = ""  # That for which the buttons are worded.
        for index, kind in enumerate(METHODS):  # The first and the last have a line each.
            line, side = divmod(index + bool(index), 2)
            span = 2 - side if index in (0, len(METHODS) - 1) else 1
            grid.addWidget(self._button(kind), line, side, 1, span)
        self.own = self._button(None)
        grid.addWidget(self.own, grid.rowCount(), 0, 1, 2)
        self.opened = OpenedModelPanel(workspace)
        self.about = label(role="quiet", wrap=True)
        self.form = SettingsForm(
            workspace, lambda e: e.method if refit(e) else None, Experiment.using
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
        offer(workspace, lambda e: e.opened_model is not None, self.own)
        offer(workspace, lambda e: not refit(e), self.opened)
        offer(workspace, refit, self.form)
        offer(workspace, lambda e: e.method.draws_samples, self.redraw)

    def _button(self, kind: str | None) -> QPushButton:
        made = button("", "", partial(_use, self.workspace, kind), "choice")
        made.setCheckable(True)
        made.setFixedHeight(29)  # Chinese names would be taller than their neighbours.
        self.buttons[kind] = made
        return made

    def sync(self) -> None:
        used, explanation = _kind(self.workspace.experiment), self.workspace.playhead.explanation
        task = self.workspace.experiment.target.task
        for kind, choice in self.buttons.items():
            if task != self._task:
                about = about_kind(kind, task) if kind else tr("The model that you opened.")
                described(choice, title := _title(self.workspace, kind), about).setText(title)
            choice.setChecked(kind == used)
        self._task = task
        what_if = tr("It stays as it is: an edit asks what it makes of the changed point.")
        about = about_kind(used, task) if used else f"{explanation.summary()}\n{what_if}"
        self.about.setText(about)
        self.form.sync()
        say(self.remark, explanation.remark())


class MethodBar(View):
    """The method and its chief settings in one line, for when the settings are folded away."""

    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.choice = Choice(tr("Method"), tr("The kind of ensemble."), partial(_use, workspace))
        self.choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.choice.setProperty("role", "method")
        self.count, self._unit = NumberBox(Range(1, MAX_MEMBERS), True, self._resize), label()
        self.rate, self._rate_name = NumberBox(Range(0, 2), False, self._set_rate), label()
        self.rate.setFixedWidth(72)
        control = control_of("tree", "depth")  # What a lone tree has in place of a size.
        self.levels, depth = NumberBox(get_args(Depth)[1], True, self._deepen), tr(control.label)
        described(self.levels, depth, tr(control.tip)).setSpecialValueText(tr(control.zero))
        named = label(depth), self.levels
        offer(workspace, lambda e: _lone_tree(e) is not None, *named)
        self.counter = framed(row(self._unit, self.count, *named))
        self.rater = framed(row(self._rate_name, self.rate))
        self.setLayout(row(self.choice, self.counter, self.rater))
        offer(workspace, lambda e: bool(_rate_range(e)), self._rate_name, self.rate)
        offer(workspace, lambda e: bool(_size_control(e)), self._unit, self.count)

    def _set_rate(self, rate: float) -> None:
        name = tr("Change {setting}", setting=self._rate_name.text())
        self.workspace.change(name, lambda e: e.using(e.method.but(rate=rate)))

    def _deepen(self, depth: int) -> None:
        name = tr("Change {setting}", setting=self.levels.accessibleName())
        self.workspace.change(name, lambda e: e.using(e.method.nearest({"depth": depth})))

    def _resize(self, size: int) -> None:
        name = tr("Change {setting}", setting=self._unit.text())
        self.workspace.change(name, lambda e: e.using(e.method.resized(size)))

    def sync(self) -> None:
        experiment = self.workspace.experiment
        kinds = [*METHODS, None] if experiment.opened_model else [*METHODS]
        self.choice.offer({kind: _title(self.workspace, kind) for kind in kinds}, _kind(experiment))
        if control := _size_control(experiment):
            self._unit.setText(tr(control.label))
            described(self.count, tr(control.label), tr(control.tip))
            self.count.show_value(experiment.method.size)
        if tree := _lone_tree(experiment):
            self.levels.show_value(tree.depth)
        if allowed := _rate_range(experiment):
            control = control_of(experiment.method.kind(), "rate")
            self._rate_name.setText(tr(control.label))
            with QSignalBlocker(described(self.rate, tr(control.label), tr(control.tip))):
                self.rate.setRange(allowed.low, allowed.high)
            self.rate.show_value(getattr(experiment.method, "rate", 0))


def _lone_tree(experiment: Experiment) -> DecisionTree | None:
    learner = None if ensemble(experiment) else experiment.method.lone_learner
    return learner if isinstance(learner, DecisionTree) else None


def _rate_range(experiment: Experiment) -> Range | None:
    setting = settings_of(type(experiment.method)).get("rate") if refit(experiment) else None
    return setting.note if setting and isinstance(setting.note, Range) else None


def _size_control(experiment: Experiment) -> Control | None:
    """That of the setting which counts the members, if one does."""
    name = getattr(method := experiment.method, "size_setting", None)
    return control_of(method.kind(), name) if name and name not in method.unused() else None


def _kind(experiment: Experiment) -> str | None:
    """Of the method in use. Here None always stands for the model that was opened."""
    return experiment.method.kind() if refit(experiment) else None


def _title(workspace: Workspace, kind: str | None) -> str:
    return title_of(kind, workspace.experiment.target.task) if kind else tr("Your model")


def _use(workspace: Workspace, kind: str | None) -> None:
    workspace.change(
        tr("Switch to {method}", method=_title(workspace, kind)),
        lambda e: e.using(e.settings(kind) if kind else e.opened_model or e.method),
    )
