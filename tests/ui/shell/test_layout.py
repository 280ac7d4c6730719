"""Any view or chart on the stage, the dividers, the folding settings, and what is remembered."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QSettings
from PySide6.QtWidgets import QApplication, QToolButton

from ensemble_gui import DecisionTree
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.presenters.registry import QUESTIONS, VIEWS
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.shell.arrangement import Arrangement, Layout
from ensemble_gui.ui.shell.tab_order import tab_stops
from ensemble_gui.ui.widgets.zoom import zoom_of
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import rest


def arranged(app, *parts, **named):
    app.central.arrange(Arrangement(*parts, **named))
    return app.settle()


def with_every_view(app):
    app.workspace.change("", lambda e: e.using(AdaBoost(DecisionTree(depth=1), 3)))
    return app.settle()


def block_named(app, name):
    blocks = app.central.drawer.findChildren(ChartBlock)
    return next(each for each in blocks if each.name == name and each.isVisible())


def corner(block):
    return next(b for b in block.findChildren(QToolButton) if b.property("role") == "corner")


def share_of_window(widget):
    return widget.width() * widget.height() / (widget.window().width() * widget.window().height())


def presenting(app, width=1920, height=1080):
    wait_until(app.keys("F5").window.isFullScreen, 10)
    return app.resize(width, height)


def test_every_page_and_tab_is_two_clicks_away_under_its_lesson_name(app):
    with_every_view(app)
    reached = []
    for question in reversed(QUESTIONS):
        app.click(app.central.rail.buttons[question])
        for button in app.central.drawer.bar.buttons.values():
            now = app.click(button).central.arrangement
            assert [p for p, v in app.central.drawer.views.items() if v.isVisible()] == [now.view]
            assert button.isChecked()
            reached.append(now.view)
    assert set(reached) == VIEWS.keys()


def test_only_the_view_on_show_is_made_at_the_start(app):
    assert list(app.central.drawer.views) == ["scores"]


def test_the_charts_of_a_view_have_names_of_their_own(app):
    with_every_view(app)
    for name in VIEWS:
        names = [each.name for each in app.view(name).findChildren(ChartBlock)]
        assert len(set(names) - {""}) == len(names), name


def test_a_question_comes_back_as_it_was_left_and_closes_when_asked_again(app):
    assert app.keys("]").central.arrangement == Arrangement("threshold")
    assert app.keys("Ctrl+3", "Ctrl+1").central.arrangement == Arrangement("threshold")
    assert app.keys("[").central.arrangement.view == "scores"
    assert not app.keys("Ctrl+1").central.drawer.isVisible()


def test_a_view_takes_the_stage_with_the_timeline_and_gives_it_back(launch):
    app = launch(size=(1920, 1080))
    central, scores = app.central, app.view("scores")
    widths = central.columns.sizes()
    app.keys("Shift+Z")
    assert abs(central.drawer.width() - central.canvas.parentWidget().width()) <= 1
    app.run("view-alone")
    assert share_of_window(scores) > 0.7
    assert zoom_of(scores) > 1.5
    assert not central.canvas.isVisible()
    assert central.timeline.isVisible()
    assert app.keys("Home").view("scores").headline.text() == "11 of 12 right"
    assert app.keys("Space").central.timeline.is_playing
    app.keys("End", "Esc")
    assert (central.columns.sizes(), zoom_of(scores)) == (widths, 1)
    assert app.editor.hasFocus()
    assert_equals_a_fresh_fit(app)


def test_a_chart_takes_the_stage_stays_live_and_returns_to_its_place(app):
    roc = block_named(app, "roc")
    before = roc.geometry(), roc.parentWidget()
    app.click(corner(roc))
    assert app.central.arrangement == Arrangement("scores", "roc", "alone")
    assert share_of_window(roc) > 0.6
    assert zoom_of(roc) > 1
    picture = roc.grab().toImage()
    app.keys("Home")
    assert roc.grab().toImage() != picture
    app.keys("+")
    assert roc.chart.is_zoomed_in
    app.keys("F", "End").click(corner(roc))
    assert app.central.arrangement == Arrangement("scores")
    assert (roc.geometry(), roc.parentWidget(), zoom_of(roc)) == (*before, 1)


def test_an_enlarged_chart_does_not_go_stale_unnoticed(app):
    single = arranged(app, "compare", "roc", "alone").central.drawer.single
    page = app.central.drawer.views["compare"]
    for is_overdue in (True, False):
        page._fade("a slow fit", is_overdue)
        assert single.veil.isVisible() == is_overdue


def test_one_key_goes_through_the_charts(app):
    seen = [app.keys("G").central.arrangement for _ in range(4)]
    assert [each.chart for each in seen] == ["matrix", "roc", "pr", None]
    assert [each.size for each in seen] == ["alone", "alone", "alone", "side"]


def test_names_that_do_not_exist_are_left_out(app):
    now = arranged(app, "curves", "none", "beside").central.arrangement
    assert now == Arrangement("curves", None, "beside")


def test_trouble_is_told_while_the_canvas_is_away(app):
    app.keys("Z").run("clear")
    assert "no points" in app.central.drawer.findChild(type(app.notice)).sentence.text()


def test_dividers_follow_the_mouse_and_the_keys(app):
    columns = app.central.columns
    settings, canvas, views = usual = columns.sizes()
    for divider, by in ((1, 30), (2, -50)):
        start = app.at(columns.handle(divider))
        app.drag(start, start + QPoint(by, 0))
    assert columns.sizes() == [settings + 30, canvas - 80, views + 50]
    app.keys("Ctrl+3", "Z", "Z")
    assert columns.sizes()[2] == views + 50
    columns.handle(2).setFocus()
    assert app.keys("Right").central.drawer.width() == views + 26
    assert app.central.timeline.number == 3
    app.double_click(columns.handle(2))
    assert columns.sizes() == usual


def test_folded_settings_leave_the_method_within_reach(app):
    width, bar = app.central.canvas.width(), app.central.method_bar
    assert not bar.isVisible()
    app.run("settings")
    assert app.central.canvas.width() > width + 250
    app.pick(bar.choice, "forest").enter(bar.count, 7)
    assert (app.experiment.method.kind(), app.experiment.method.size) == ("forest", 7)
    assert app.keys("Esc").editor.hasFocus()
    assert app.keys("Ctrl+B").control("trees").value() == 7


def test_a_small_window_folds_what_does_not_fit_until_it_is_asked_for(launch):
    app = launch(size=(960, 500))
    parts = app.central.settings, app.central.strip
    assert [part.isVisible() for part in parts] == [False, False]
    app.resize(1280, 720)
    assert [part.isVisible() for part in parts] == [True, True]
    app.resize(960, 500).keys("Ctrl+B", "Ctrl+T")
    assert [part.isVisible() for part in parts] == [True, True]
    assert app.window.size().toTuple() == (960, 500)


def test_the_layout_outlasts_a_change_of_language_and_a_restart(launch, tmp_path):
    app = arranged(launch(home=tmp_path), "scores", "roc", "beside")
    start = app.at(app.central.columns.handle(2))
    app.drag(start, start + QPoint(-90, 0)).keys("Ctrl+T")
    layout, widths = app.central.remembered, app.central.columns.sizes()
    assert layout.beside_share > 0.55
    app.window.appearance.choose("language", "zh")
    assert (rest(app).central.remembered, app.central.columns.sizes()) == (layout, widths)
    assert not app.keys("Ctrl+W").window.isVisible()
    again = launch(home=tmp_path)
    assert (again.central.remembered, again.central.columns.sizes()) == (layout, widths)
    assert again.central.drawer.single.block.name == "roc"


@pytest.mark.parametrize(
    "stored",
    ["{", '{"arrangement": {"page": "gone"}}', '{"settings_width": 1e99}', '{"side_width": -5}'],
)
def test_a_damaged_layout_gives_way_to_the_usual_one(launch, tmp_path, stored):
    QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat).setValue("layout", stored)
    assert launch(home=tmp_path).central.remembered == Layout()


def test_presenting_keeps_the_method_the_thumbnails_and_the_views_within_reach(app):
    central = presenting(app).central
    assert (central.zoom, central.arrangement.view) == (2, None)
    app.pick(central.method_bar.choice, "bagging").enter(central.method_bar.count, 4).keys("Esc")
    assert app.experiment.method.size == 4
    tile = central.strip.tile(2).center() * central.strip.height() / 59
    assert app.click(app.at(central.strip, tile)).workspace.lens.focus == 2
    app.click(central.rail.buttons["how-many"]).keys("Z")
    assert zoom_of(central.drawer.views["curves"]) == 2
    app.keys("Esc")
    assert central.remembered == Layout(Arrangement("curves", size="alone"))


def test_what_is_on_the_stage_stays_there_when_presenting_begins(app):
    before = app.keys("G", "G").central.arrangement
    assert presenting(app).central.arrangement == before
    app.window.appearance.choose("language", "zh")
    assert rest(app).central.arrangement == before
    assert zoom_of(app.central.drawer.single.block) == 2.5  # A chart grows more than the window.
    assert app.keys("Esc").central.remembered == replace(Layout(), arrangement=before)


@pytest.mark.parametrize("page", VIEWS)
def test_tab_visits_every_control_once_from_left_to_right(app, page):
    with_every_view(app).view(page)
    stops, visited = list(tab_stops(app.central)), []
    stops[-1].setFocus()
    for _ in stops:
        app.keys("Tab")
        visited.append(QApplication.focusWidget())
    assert visited == stops
    marks = (
        app.control("rounds"),
        app.editor,
        app.central.strip,
        app.central.rail.buttons["why-works"],
    )
    assert [each for each in visited if each in marks] == list(marks)
    app.keys("Shift+Tab")
    assert stops[-2].hasFocus()


def test_thumbnails_are_selected_by_keys(app):
    app.central.strip.setFocus()
    keys = "Left", "Left", "Left", "Right", "Return"
    assert [app.keys(key).workspace.lens.focus for key in keys] == [1, 0, 0, 1, None]
