"""The views of how a regressor is built and where it goes wrong, in the real window."""

from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.trace import fit
from ensemble_gui.ui.widgets.plain_table import cell_width


def wave(method):
    return Experiment(replace(Recipe("wave").generate(), target_name="Height"), method)


def test_working_follows_the_selected_point(launch):
    app = launch(wave(GradientBoosting(5)))
    page = app.view("working")
    app.click(app.cell(page.points.table, 2, 0))
    tag = app.data.tag(np.flatnonzero(~app.data.held_out)[2])
    assert f"Follow point {tag}, whose Height is" in page.found.sections[0].sentence


def test_a_committee_s_predictions_are_written_out(launch):
    app = launch(wave(Bagging(members=3)))
    model = app.view("working").votes.model
    shown = model.data(model.index(4, 0), Qt.ItemDataRole.DisplayRole).replace("−", "-")
    assert float(shown) == pytest.approx(fit(app.experiment).stage().decisions[0], rel=1e-3)


@pytest.mark.parametrize(("typed", "is_taken"), [("12.5", True), ("?", False), ("tall", False)])
def test_a_point_s_value_can_be_typed(launch, typed, is_taken):
    app = launch(wave(GradientBoosting(5)))
    app.workspace.look(options=replace_filter(app, "suspect"))  # As classes may have left it.
    page = app.view("points")
    assert page.filter.currentText() == "All points, worst first"
    row, expected = page.shown.rows[0], app.data.y.copy()
    app.double_click(app.cell(page.table, 0, 0))
    app.keys("Ctrl+A")
    app.type(typed)
    app.keys("Return")
    expected[row] = 12.5 if is_taken else expected[row]
    assert app.data.y.tolist() == expected.tolist()


def replace_filter(app, name):
    return structs.replace(app.workspace.view_state.options, points=name)


def test_working_s_table_shows_its_classes_whole(launch):
    app = launch(EXAMPLES[OPENING].experiment())
    points = app.view("working").points
    longest = max((label.name for label in app.data.classes), key=len)
    assert min(map(points.table.columnWidth, (0, 1))) >= cell_width(longest, 1, True, False)
    assert points.table.horizontalScrollBar().maximum() == 0
