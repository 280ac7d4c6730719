"""The key's switches, equal scales, asking why, and the canvas from the keyboard."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost, Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.workspace.framing import settled
from tests.driver import spin
from tests.ui.checks import assert_equals_a_fresh_fit

WRONG = "The ensemble decides “Normal”. But the true class is “Hypertensive”."


def moons(method):
    return Experiment(Recipe(size=80, noise=0.35).generate(), method)


def switch(app, layer):
    return app.central.canvas.legend.switches[layer]


def picture(app):
    return app.editor.grab().toImage()


def selected(app):
    return (app.workspace.selection.rows + 1).tolist()


def test_every_switch_changes_the_picture_and_changes_it_back(launch):
    app = launch(moons(AdaBoost(rounds=5))).keys("Left")
    before, switches = picture(app), app.central.canvas.legend.switches
    layers = [layer for layer, each in switches.items() if each.isVisible()]
    assert set(layers) == {0, 1, "held-out", "regions", "mistakes", "wrong", "weight"}
    for layer in layers:
        assert picture(app.click(switch(app, layer))) != before, layer
        assert not switch(app, layer).isChecked()
        assert picture(app.click(switch(app, layer))) == before, layer


def test_a_switch_works_from_the_keyboard_and_is_saved(app):
    switch(app, 0).setFocus()
    app.keys("Tab", "Space", "Tab", "Tab", "Space")
    view_state = decode(encode(app.experiment, app.workspace.view_state))[1]
    assert (view_state.hidden_classes, view_state.hidden) == ({1}, {"flipped", "numbers"})


def test_a_members_switch_keeps_the_focus_when_it_is_turned_back_on(app):
    switch(app.keys("Home"), "weight").setFocus()
    assert switch(app.keys("Space").keys("Space"), "weight").hasFocus()
    assert app.editor.points.styles.areas is not None


def test_hidden_points_are_out_of_reach_until_one_is_added(app):
    app.click(switch(app, 0)).keys("E").drag(app.point(1), app.point(9))
    assert app.data.class_sizes.tolist() == [6, 5]
    app.keys("A").click(app.place(105, 90))
    assert switch(app, 0).isChecked()


def test_flipped_labels_are_shown_only_on_request(launch):
    data = Recipe(size=60).generate()
    y = np.where(np.arange(60) == 3, 1 - data.y, data.y)
    noisy = replace(data, y=y, flips=np.array([[data.ids[3], data.y[3]]]))
    app = launch(Experiment(noisy, AdaBoost(rounds=2)))
    assert not len(app.editor.points.flipped)
    before = picture(app)
    assert picture(app.click(switch(app, "flipped"))) != before
    assert app.editor.points.flipped.tolist() == [3]


def test_a_finished_ensemble_is_calm(launch):
    app = launch(moons(AdaBoost(rounds=5)))
    for kind in METHODS:
        styles = (
            app.click(app.central.method.buttons[kind])
            .keys("Left")
            .keys("End")
            .editor.points.styles
        )
        drawn = {name for name, value in vars(styles).items() if value is not None}
        assert drawn == {"ids", "ensemble_wrong"}, kind


@pytest.mark.parametrize("size", [(1900, 560), (1040, 1000)])
def test_features_in_the_same_units_keep_equal_scales(app, size):
    app.window.resize(*size)
    across, down = app.settle().editor.frame.pixel_size
    assert across == pytest.approx(-down)
    pixels = app.editor.tool.pixels()
    assert all(app.editor.frame.rect.contains(*each) for each in pixels)


@pytest.mark.parametrize(
    ("names", "stretch", "expected"),
    [
        (("Length (cm)", "Width (cm)"), 6, True),
        (("长（厘米）", "宽（厘米）"), 6, True),  # noqa: RUF001
        (("Length (cm)", "Width (cm)"), 100, False),
        (("Length (cm)", "Mass (kg)"), 1, False),
        (("x", "y"), 2, True),
        (("Age", "Fare"), 6, False),
    ],
)
def test_which_features_share_a_scale(names, stretch, expected):
    data = Dataset.of([[0, 0], [stretch, 1]], [0, 1], names)
    assert settled(ViewState(), Experiment(data, AdaBoost())).equal_scales is expected


def test_a_double_click_asks_why_and_probe_follows_the_selection(app):
    before = app.keys("Home").data
    wrong = int(np.flatnonzero(app.editor.points.styles.ensemble_wrong)[0]) + 1
    probe = app.double_click(app.point(wrong)).central.drawer.views["probe"]
    assert probe.isVisible()
    assert probe.outcome.text() == WRONG
    app.click(app.point(1))
    assert probe.outcome.text() == "The ensemble decides “Normal”. That is right."
    assert app.data is before
    app.keys("P").click(app.place(140, 90))
    assert (probe.outcome.text(), selected(app)) == ("The ensemble decides “Hypertensive”.", [])


def test_probe_tells_of_a_mistake_that_was_made_out_of_bag(launch):
    experiment = replace(moons(Bagging(members=15)), score_on="oob")
    stage = fit(experiment).stage()
    wrong = Evaluation(stage, "oob").wrong_rows
    row = next(row for row in wrong if stage.decisions[row] == experiment.data.y[row])
    app = launch(experiment)
    probe = app.double_click(app.point(row + 1)).central.drawer.views["probe"]
    other = experiment.data.classes[1 - experiment.data.y[row]].name
    assert probe.outcome.text().endswith("That is right.")
    assert probe.note.text() == f"Out of bag, the members that never saw it decide “{other}”."


def test_selecting_a_point_leaves_the_slice_where_it_is(launch):
    app = launch("iris-forest")
    plane = app.workspace.camera.plane
    assert app.central.canvas.cross is None
    app.click(app.point(119))
    assert app.workspace.camera.plane == plane
    assert app.workspace.probe.point == tuple(app.data.X[118])


def test_points_are_walked_moved_added_and_questioned_by_keys(app):
    assert selected(app.keys("N", "N", "Shift+N", "Shift+N")) == [12]
    before = app.point(12)
    app.keys("Shift+Left", "Shift+Down")
    assert (app.point(12) - before - QPoint(-8, 8)).manhattanLength() <= 2
    app.keys("I", "Shift+Up", "C", "L")
    assert (selected(app), app.data.y[-1]) == ([13], 1)
    assert_equals_a_fresh_fit(app)
    probe = app.keys("Home").keys("X").keys("W").central.drawer.views["probe"]
    assert "But the true class" in probe.outcome.text()


def test_mistakes_are_walked_while_probe_has_the_stage(app):
    probe = app.click(switch(app, 0)).keys("Shift+N", "W", "Z").central.drawer.views["probe"]
    assert not app.editor.isVisible()
    app.keys("Del").keys("Home").keys("X")
    assert probe.outcome.text() == WRONG


def test_an_arrow_that_is_held_down_is_one_step(app):
    before, shift = app.click(app.point(9)).data, Qt.KeyboardModifier.ShiftModifier
    QTest.keyPress(app.editor, Qt.Key.Key_Down, shift)
    for kind in [QEvent.Type.KeyRelease, QEvent.Type.KeyPress] * 3:
        QApplication.sendEvent(app.editor, QKeyEvent(kind, Qt.Key.Key_Down, shift, "", True))
    QTest.keyRelease(app.editor, Qt.Key.Key_Down, shift)
    assert app.data.X[8, 1] < before.X[8, 1] + 30 * app.editor.frame.pixel_size[1]
    assert app.keys("Ctrl+Z").data is before


def test_stepping_to_a_point_brings_it_into_view(app):
    app.keys(*["+"] * 6, "N")
    assert app.editor.frame.rect.contains(*app.editor.tool.pixels()[0])


def test_a_blank_canvas_starts_with_add(app):
    app.run("blank").click(app.place(2, 2))
    assert len(app.data) == 1
    assert app.window.commands["add"].isChecked()
    assert app.run("moons").window.commands["move"].isChecked()


def test_a_pinch_on_a_trackpad_zooms_about_the_pointer(app):
    spot, before = app.place(123, 88), app.editor.frame.pixel_size[0]
    viewport = app.editor.viewport()
    places = map(QPointF, (viewport.mapFrom(app.window, spot), spot, app.window.mapToGlobal(spot)))
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(viewport, QNativeGestureEvent(kind, device, 2, *places, 1.0, QPointF()))
    assert app.settle().editor.frame.pixel_size[0] == pytest.approx(before / 2, rel=0.03)
    assert (app.place(123, 88) - spot).manhattanLength() <= 8


def test_a_pinch_on_a_touch_screen_zooms_and_moves_no_point(app):
    data, before, middle = app.data, app.editor.frame.pixel_size[0], app.point(6)
    device = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    window = app.window.windowHandle()
    for act, gap in [("press", 30), *(("move", gap) for gap in range(35, 65, 5)), ("release", 60)]:
        touch = QTest.touchEvent(window, device, False)
        for finger, side in enumerate((-gap, gap)):
            getattr(touch, act)(finger, middle + QPoint(side, 0), window)
        touch.commit()
        spin()
    assert app.settle().editor.frame.pixel_size[0] < 0.7 * before
    assert app.data is data


def test_the_regions_follow_a_change_of_pixel_ratio(app, monkeypatch):
    monkeypatch.setattr(app.editor, "devicePixelRatioF", lambda: 1.5)
    QApplication.sendEvent(app.window, QEvent(QEvent.Type.DevicePixelRatioChange))
    assert app.settle().editor.picture.regions.viewport.width == round(1.5 * app.editor.frame.width)
