import numpy as np
import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, Qt
from PySide6.QtWidgets import QApplication, QScrollArea

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.registry import offered
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit


def numbers(flags):
    return None if flags is None else (np.flatnonzero(flags) + 1).tolist()


def test_the_phases_of_a_round(app):
    canvas, points = app.central.canvas, app.editor.points
    app.keys("Home").click(app.central.bar.phases[0])
    assert app.editor.hides_regions
    assert canvas.heading.section.sentence == "Every point starts with weight 1/12."
    app.keys("Right")
    assert canvas.marks.means[0] == pytest.approx([111.833333, 78.333333])
    assert (canvas.showing, numbers(points.styles.member_wrong)) == ("member", None)
    app.keys("Right")
    assert numbers(points.styles.member_wrong) == [9]
    app.keys("Right")
    assert (canvas.showing, numbers(points.styles.ensemble_wrong)) == ("ensemble", [9])
    areas = []
    canvas.growth.valueChanged.connect(lambda: areas.append(points.styles.areas[8]))
    app.keys("Right")
    wait_until(lambda: canvas.growth.state() == QAbstractAnimation.State.Stopped)
    assert areas == sorted(areas)
    assert areas[-1] == pytest.approx(6)
    app.keys("Right")
    assert (app.central.timeline.number, app.workspace.view_state.phase) == (2, 0)
    app.click(app.central.method.buttons["bagging"])
    assert app.workspace.view_state.phase is None


def test_working_follows_a_drag_and_copies(app):
    working = app.view("working")
    app.keys("Home")
    assert "ε1 = w9 = 1/12" in working.calculation.accessibleName()
    app.drag(app.point(1), app.place(145, 90))
    assert "w1" in working.calculation.accessibleName()
    app.keys("Ctrl+Z")
    working.points.copy("markdown")
    app.settle()
    assert "| 9 | Hypertensive | Normal | 1/12 | 1/2 |" in QApplication.clipboard().text()
    app.click(app.cell(working.points.table, 4, 0))
    assert app.editor.points.selected.tolist() == [4]


def test_the_heat_map_is_linked_both_ways(app):
    heat = app.view("heat-map")
    chart = heat.chart
    assert heat.answer.text().startswith("Point 9 is the hardest: it has 28.6% of all weight")
    assert not heat.histories.isVisible()
    app.click(app.in_plot(chart, 2, 0))
    assert (app.central.timeline.number, app.editor.points.selected.tolist()) == (2, [8])
    assert heat.histories.quantity.shapes[0].y == pytest.approx([1 / 12, 0.5, 0.275])
    app.pick(heat.order, "number")
    before = chart.grab().toImage()
    app.click(app.point(3))
    assert chart.grab().toImage() != before
    assert [entry.text for entry in heat.histories.quantity.legend.entries] == ["Point 3"]


def test_the_strip_previews_selects_mutes_and_solos(launch):
    app = launch("blood-pressure-bagging")
    strip, points = app.central.strip, app.editor.points
    assert [caption for _, caption in strip.pictures.values()] == ["83%", "83%", "100%"]
    first = app.at(strip, strip.tile(0).center() - QPointF(0, 8))
    app.move(first)
    wait_until(lambda: app.central.canvas.caption == "Member 1 alone")
    app.click(first)
    assert points.styles.times_drawn.tolist() == [0, 1, 0, 0, 1, 2, 1, 1, 1, 1, 0, 0]
    app.click(app.at(strip, strip.badges(1)["soloed"].center()))
    assert numbers(points.styles.ensemble_wrong) == [5, 6]
    app.click(app.central.timeline.everyone).keys("M")
    assert app.workspace.lens.counted(3).tolist() == [0, 1]
    assert_equals_a_fresh_fit(app)
    app.keys("Home", "M")
    assert "must be left" in app.notice.sentence.text()


def test_the_probe_by_click_and_by_typing(app):
    app.keys("P").click(app.point(9))
    probe = app.central.drawer.views["probe"]
    assert probe.outcome.text() == "The ensemble decides “Hypertensive”. That is right."
    assert probe.drawing.accessibleDescription() == "1.199 of 3.822; 1.151 + 1.472 = 2.624 of 3.822"
    app.click(probe.place).type("100,5; 70")
    assert (app.workspace.probe.point, probe.outcome.text()) == (
        (100.5, 70),
        "The ensemble decides “Normal”.",
    )
    app.click(probe.place).type("100")
    assert "one value for each" in app.notice.sentence.text()


@pytest.mark.parametrize("source", ["blood-pressure-adaboost", "iris-forest", "wine-voting"])
def test_every_view_fits_beside_the_canvas_and_survives_no_data(launch, source):
    app = launch(source)
    for name in offered(app.experiment):
        view = app.view(name)
        assert app.window.size().toTuple() == (1280, 720)
        has_more_room = app.central.drawer.width() > app.central.canvas.parentWidget().width()
        assert has_more_room == (len(app.data.features) > 4)
        area = next(a for a in app.central.drawer.findChildren(QScrollArea) if a.isAncestorOf(view))
        assert area.widget().width() <= area.viewport().width(), name
        assert not app.notice.isVisible()
    app.run("clear")
    for name in offered(app.experiment):
        assert not app.view(name).grab().isNull()
        assert "no points" in app.notice.sentence.text()


def test_long_tables_fetch_what_is_scrolled_to(launch):
    app = launch(Experiment(Recipe(size=1000).generate(), AdaBoost(rounds=300)))
    sheet = app.view("working").points
    assert len(sheet.model.sheet.cells) < 200
    sheet.table.scrollToBottom()
    app.settle()
    last = sheet.model.headerData(699, Qt.Orientation.Vertical)
    assert last == str(np.flatnonzero(~app.data.held_out)[-1] + 1)
    assert list(app.central.strip.pictures) == list(app.central.strip.in_view)
    assert app.central.strip.in_view[-1] == 299
