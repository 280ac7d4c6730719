"""More than two features: slices, axes and the features to train on."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from tests.ui.checks import assert_equals_a_fresh_fit


def test_slices_axes_and_chosen_features(launch):
    app = launch("iris-forest")
    assert "Sepal length (cm) = 5.7" in app.central.canvas.heading.section.sentence
    features, axes = app.view("features"), app.central.bar.axes
    assert set(features.order[:2]) == {2, 3}
    wrong = app.editor.points.styles.ensemble_wrong
    app.click(app.cell(features.table, features.order.index(0), 1))
    app.click(app.in_plot(features.dependence.chart, 7.5, 0.2))
    assert app.editor.picture.regions.viewport.plane.anchor[0] == pytest.approx(7.5, abs=0.02)
    assert np.array_equal(app.editor.points.styles.ensemble_wrong, wrong)
    app.pick(axes.choices[0], 0).click(features.only)
    assert (app.experiment.trained_on, app.central.canvas.heading.isVisible()) == ((0, 3), False)
    assert_equals_a_fresh_fit(app)
    box = features.table.visualItemRect(features.table.cell(features.order.index(1), 0))
    app.click(app.at(features.table.viewport(), QPoint(box.left() + 10, box.center().y())))
    assert app.experiment.trained_on == (0, 1, 3)


def test_probing_a_point_slices_through_it_and_undo_brings_the_slice_back(launch):
    app = launch("iris-forest")
    app.keys("P").click(app.point(119))
    view_state = app.workspace.view_state
    assert view_state.probe == tuple(app.data.X[118])
    app.run("moons").keys("Ctrl+Z")
    assert app.workspace.view_state == view_state
