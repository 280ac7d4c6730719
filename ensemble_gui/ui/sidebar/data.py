"""Where the data comes from, and which points are held out and scored."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from ensemble_gui.io.examples import generated, has_edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.split import MAX_TEST_SHARE, hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.limits import MAX_FOLDS
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.registry import refit
from ensemble_gui.text.controls import control_of
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    label,
    literal,
    row,
    styled,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.forms import Rows, SettingsForm
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace

POINT_SETS = {
    "train": phrase("Training points"),
    "test": phrase("Held-out points"),
    "folds": phrase("k-fold"),
    "oob": phrase("Out-of-bag"),
}


def regenerated(workspace: Workspace, experiment: Experiment, recipe: Recipe) -> Experiment:
    """Newly generated points, with a word if they take the place of edited ones."""
    fresh = generated(experiment, recipe)
    if experiment.recipe and has_edits(experiment, experiment.recipe.generate()):
        workspace.remarked.emit(
            tr("These points are newly generated. Undo brings back the ones that you edited.")
        )
    return fresh


class DataPanel(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.source = described(
            styled(QPushButton(), "menu"), tr("Data"), tr("Choose an example, or make new data.")
        )
        self.source.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.size_note = label(role="quiet")
        self.recipe = SettingsForm(workspace, lambda e: e.recipe, partial(regenerated, workspace))
        self.share = described(
            NumberBox(Range(0, 100 * MAX_TEST_SHARE), True, self._hold_out),
            tr("Held out"),
            tr("The share of the points kept back for testing. They are drawn hollow."),
        )
        about = control_of("sweep", "flip")
        self.flip = described(
            NumberBox(Range(0, 100), False, self._flip), tr(about.label), tr(about.tip)
        )
        for box in (self.share, self.flip):
            box.setSuffix("%")
            box.setSingleStep(5)
        self.score_on = Choice(
            tr("Score on"),
            tr("Training points flatter a model. Held-out points show how it generalises."),
            self._score_on,
        )
        self.folds = described(
            NumberBox(Range(2, MAX_FOLDS), True, self._set_folds),
            tr("Folds"),
            tr("Each training point is scored by an ensemble fitted on the other folds."),
        )
        self.untune = button(
            tr("Use the whole test set"),
            tr("Half of it chose the threshold or the round. This takes those choices back."),
            lambda: workspace.change(tr("Use the whole test set"), Experiment.untuned),
        )
        rows = Rows()
        for need, control, name in (
            (lambda e: refit(e) or bool(e.data.flip_share), self.flip, tr(about.label)),
            # Other points than its own would be no test of a model that has seen them.
            (refit, self.share, tr("Held out")),
            (lambda e: len(e.point_sets) > 1, self.score_on, tr("Score on")),
            (lambda e: e.scored_set == "folds", self.folds, tr("Folds")),
        ):
            offer(workspace, need, *rows.add(control, name))
        offer(workspace, lambda e: e.recipe is not None, self.recipe)
        offer(workspace, lambda e: e.is_tuned, self.untune)
        heading = row(label(tr("Data"), "heading"), None, self.size_note)
        self.setLayout(column(heading, self.source, self.recipe, rows, self.untune))

    def _hold_out(self, percentage: int) -> None:
        share, seed = percentage / 100, self.workspace.experiment.seed
        self.workspace.edit(
            tr("Hold out points"),
            lambda data: hold_out(replace(data, older_copies=False), share, seed),
        )

    def _flip(self, percentage: float) -> None:
        name = tr("Change {setting}", setting=self.flip.accessibleName())
        self.workspace.edit(
            name, lambda data: flip_labels(data, percentage / 100, self.workspace.experiment.seed)
        )

    def _set_folds(self, folds: int) -> None:
        name = tr("Change {setting}", setting=tr("Folds"))
        self.workspace.change(name, lambda e: replace(e, folds=folds))

    def _score_on(self, point_set: PointSet) -> None:
        self.workspace.change(tr("Change scored points"), lambda e: replace(e, score_on=point_set))

    def sync(self) -> None:
        experiment, data = self.workspace.experiment, self.workspace.data
        title = self.source.fontMetrics().elidedText(
            experiment.title, Qt.TextElideMode.ElideMiddle, 180
        )
        self.source.setText(literal(title))
        self.size_note.setText(tr("{n:,} point|{n:,} points", n=len(data)))
        self.recipe.sync()
        self.share.show_value(round(100 * data.test_share))
        self.flip.show_value(round(100 * data.flip_share, 6))
        options = {name: tr(POINT_SETS[name]) for name in experiment.point_sets}
        self.score_on.offer(options, experiment.scored_set)
        self.folds.show_value(experiment.folds)
