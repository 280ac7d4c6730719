import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from tests.ui.checks import assert_equals_a_fresh_fit

SHIFT = Qt.KeyboardModifier.ShiftModifier


def selected(app):
    return (app.workspace.selection.rows + 1).tolist()


def test_dragging_a_point_moves_it_and_everything_follows(app):
    before, view = app.data, app.editor.frame
    app.drag(app.point(9), app.place(108, 72))
    assert app.data.X[8] == pytest.approx([108, 72], abs=0.3)
    assert np.array_equal(np.delete(app.data.X, 8, 0), np.delete(before.X, 8, 0))
    assert app.editor.frame == view
    assert_equals_a_fresh_fit(app)
    app.keys("Ctrl+Z")
    assert app.data is before
    assert app.workspace.history.undo_name is None
    app.keys("Ctrl+Shift+Z")
    assert app.data.X[8] == pytest.approx([108, 72], abs=0.3)


def test_results_arrive_while_the_button_is_still_down(app):
    app.press(app.point(9))
    app.move(app.place(108, 72))
    app.settle()
    assert app.editor.points.styles.ensemble_wrong.any()
    assert_equals_a_fresh_fit(app)
    app.release(app.place(108, 72))


def test_a_click_selects_without_moving(app):
    before = app.data
    app.drag(app.point(9), app.point(9) + QPoint(1, 1))
    assert selected(app) == [9]
    assert app.data is before


def test_escape_abandons_a_drag(app):
    before, start = app.data, app.point(9)
    app.press(start)
    app.move(start + QPoint(60, 60))
    app.keys("Esc")
    app.move(start + QPoint(80, 80))
    app.release(start + QPoint(80, 80))
    assert app.data is before
    assert app.workspace.history.undo_name is None


def test_a_key_in_mid_drag_is_a_step_of_its_own(app):
    start = app.point(9)
    app.press(start)
    app.move(start + QPoint(60, 60))
    app.keys("Del")
    app.move(start + QPoint(80, 80))
    app.release(start + QPoint(80, 80))
    assert len(app.data) == 11
    app.keys("Ctrl+Z")
    assert len(app.data) == 12
    assert app.workspace.history.undo_name == "Move point"


def test_a_rubber_band_selects_and_the_group_moves_as_one(app):
    app.drag(app.place(96, 81), app.place(110, 68))
    assert selected(app) == [1, 3, 4]
    app.click(app.point(2), keys=SHIFT)
    assert selected(app) == [1, 2, 3, 4]
    before = app.data.X
    app.drag(app.point(1), app.point(1) + QPoint(30, -20))
    shifts = app.data.X - before
    assert shifts[:4] == pytest.approx(np.tile(shifts[0], (4, 1)))
    assert (shifts[0] > 0).all()
    assert not shifts[4:].any()


def test_add_erase_and_relabel(app):
    app.click(app.central.classes.chips[1]).run("add").click(app.place(105, 90))
    assert (len(app.data), app.data.y[-1]) == (13, 1)
    assert app.data.X[-1] == pytest.approx([105, 90], abs=0.3)
    app.keys("R").click(app.point(1))
    assert app.data.y[0] == 1
    app.keys("E").drag(app.point(11), app.point(12))
    assert app.data.ids.tolist() == [*range(10), 12]
    assert_equals_a_fresh_fit(app)


def test_a_brush_stroke_sprays_near_the_pointer_and_is_one_step(app):
    app.keys("B").drag(app.place(105, 90), app.place(135, 90))
    sprayed = app.data.X[12:]
    assert len(sprayed) > 10
    assert np.abs(sprayed[:, 1] - 90).max() < 6
    app.keys("Ctrl+Z")
    assert len(app.data) == 12


def test_jitter_shakes_the_selection_or_else_everything(app):
    before = app.data.X
    app.click(app.point(9)).keys("J", "J", "J")
    assert np.flatnonzero((before != app.data.X).any(axis=1)).tolist() == [8]
    app.keys("Esc", "J", "J", "J")
    assert (before != app.data.X).any(axis=1).all()


def test_pan_zoom_and_fit_keep_the_regions_exact(app):
    home = app.editor.frame
    spot = app.place(123, 88)
    for _ in range(12):
        QTest.wheelEvent(app.window.windowHandle(), QPointF(spot), QPoint(0, 120))
    app.settle()
    assert np.ptp(app.editor.frame.x_range) < np.ptp(home.x_range) / 8
    assert (app.place(123, 88) - spot).manhattanLength() <= 8
    assert_equals_a_fresh_fit(app)
    before = app.place(123, 88)
    app.drag(spot, spot + QPoint(40, 25), Qt.MouseButton.RightButton)
    app.keys("H").drag(spot, spot + QPoint(10, 5))
    assert app.place(123, 88) - before == QPoint(50, 30)
    app.run("fit")
    assert app.editor.frame == home
    assert app.workspace.history.undo_name is None


@pytest.mark.parametrize("factor", [1e6, 1e-6])
def test_zoom_has_ends(app, factor):
    for _ in range(30):
        app.editor.zoom_by(factor)
    app.settle()
    assert (np.diff(app.editor.region_viewport().grid().xs) > 0).all()
    assert not app.window.grab().isNull()
    assert_equals_a_fresh_fit(app)


def test_clear_takes_points_out_of_view_too_and_leaves_a_hint(app):
    app.keys("+", "+", "+", "+").run("clear")
    assert len(app.data) == 0
    assert app.editor.picture is None
    assert "no points" in app.notice.sentence.text()
    assert app.view("scores").card is None


def test_hints_lead_from_a_blank_canvas_to_a_fit(app):
    app.run("blank").keys("A").click(app.place(2, 2))
    assert "second class" in app.notice.sentence.text()
    app.keys("C").click(app.place(8, 8))
    assert not app.notice.isVisible()
    assert_equals_a_fresh_fit(app)


def test_classes_are_added_renamed_and_removed(app):
    bar = app.central.classes
    app.click(bar.add_button).double_click(bar.chips[2]).type("Low")
    assert [label.name for label in app.data.classes] == ["Normal", "Hypertensive", "Low"]
    app.double_click(bar.chips[2]).type("Normal")
    assert "already called" in app.notice.sentence.text()
    app.double_click(bar.chips[2]).keys("X", "Esc")
    assert app.data.classes[2].name == "Low"
    app.click(bar.chips[0]).run("remove-class")
    assert [(label.name, label.key) for label in app.data.classes] == [
        ("Hypertensive", 1),
        ("Low", 2),
    ]
    assert len(app.data) == 6


def test_axes_are_renamed_by_double_click(app):
    below = app.editor.outside((100, app.editor.frame.height + 25))
    app.double_click(app.at(app.editor, below)).type("<b>Top")
    assert app.data.features[0] == "<b>Top"
    assert app.editor.getAxis("bottom").label.toPlainText().strip() == "<b>Top"
