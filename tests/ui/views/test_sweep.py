"""The data controls, Compare's sweeps and the scale of correlations, through the window."""

from dataclasses import replace

import msgspec
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ensemble_gui.lessons.migration import migrated
from ensemble_gui.model.analysis.sweep import FRESH_POINTS, sweep
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_options import SweepChoices, ViewOptions
from ensemble_gui.ui.plots.shapes import Area
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit

RECIPE = Recipe(size=120, noise=0.35)
QUICK = SweepChoices(entries=("forest", "adaboost", "pin-1"), seeds=2, values=(1, 5, 10))


@pytest.fixture
def app(launch):
    experiment = Experiment(RECIPE.generate(), Forest(8), shelved=(AdaBoost(rounds=8),))
    return launch(replace(experiment, recipe=RECIPE))


def sweep_page(app, choices=QUICK):
    app.workspace.look(options=ViewOptions(sweep=choices))
    return app.view("sweep")


def choose_from_menu(app, button, text):
    menu = button.menu()
    button.setFocus()
    app.keys("Space")
    action = next(each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    app.window.activateWindow()
    wait_until(app.window.isActiveWindow, 10)


def click_point(app, page, line, value):
    y = page.chart.series[line].mean[page.found.values.index(value)]
    app.click(app.in_plot(page.chart, value, y))


def test_label_noise_is_typed_follows_the_split_and_is_undone(app):
    panel, own = app.central.data, app.data
    app.enter(panel.flip, 25)
    assert app.data.flipped.sum() == 21
    assert_equals_a_fresh_fit(app)
    app.enter(panel.share, 50).enter(app.control("size"), 80)
    assert (app.data.flipped.sum(), app.data.held_out.sum()) == (10, 40)
    assert not app.data.flipped[app.data.held_out].any()
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (app.data, panel.flip.value()) == (own, 0)


def test_the_chart_is_the_sweep_that_its_controls_ask_for(app):
    page = sweep_page(app)
    app.pick(page.setting, "flip").enter(page.ends[1], 10).enter(page.ends[0], 8)
    app.enter(page.seeds, 3).pick(page.measure, "correlation")
    values = page.found.values
    assert (values[0], values[-1]) == (0.08, 0.1)
    expected = sweep(app.experiment, "flip", values, [Forest(8), AdaBoost(rounds=8)], 3)
    assert_allclose([each.mean for each in page.chart.series], expected.mean("correlation"))
    assert page.chart.names == ("Label noise", "Members' correlation ρ")
    assert "3 seeds" in page.note.text()
    assert "new points" in page.note.text()
    figures = page.chart.figures_at(page.chart.outside((0, 0))).splitlines()
    assert figures[0] == "Label noise 8%"
    assert figures[1].startswith(f"Forest: {expected.mean('correlation')[0, 0]:.3f} ± ")


@pytest.mark.parametrize(
    ("setting", "values"), [("size", (1, 4)), ("flip", (0, 0.3)), ("noise_features", (0, 9))]
)
def test_a_click_applies_its_point_and_fits_no_sweep_again(app, setting, values):
    choices = SweepChoices(("adaboost",), setting, seeds=1, values=values)
    page, before, shown = sweep_page(app, choices), app.experiment, []
    drawn = page.found.mean()
    app.workspace.scheduler.status_changed.connect(lambda: shown.append(page.found.done))
    click_point(app, page, 0, values[1])
    assert app.experiment.method.kind() == "adaboost"
    assert page.chart.series[0].current == values[1]
    error = Evaluation(on_fresh(fit(app.experiment), FRESH_POINTS).stage(), "test").error
    assert error == pytest.approx(drawn[0, 1])
    assert {*shown} == {page.found.fits}
    assert_array_equal(page.found.mean(), drawn)
    app.keys("Ctrl+Z")
    assert app.experiment == before


def test_pins_join_the_chart_and_say_how_they_differ(app):
    page = sweep_page(app)
    choose_from_menu(app, page.entries, "Pin current settings")
    app.enter(app.control("depth"), 2)
    choose_from_menu(app, page.entries, "AdaBoost")
    app.settle()
    names = [entry.text for entry in page.chart.legend.entries]
    assert names == ["Depth = 2 (Forest)", "Depth = No limit (Forest)"]
    app.pick(page.measure, "loss")
    assert not page.chart.shapes
    assert "no log loss" in page.chart.message


def test_a_long_sweep_fills_in_stops_goes_on_and_gives_way_to_a_drag(app):
    page, scheduler = sweep_page(app), app.workspace.scheduler
    page.choose(sweep=SweepChoices(("forest",), seeds=100, values=(1, 2_000)))
    wait_until(lambda: page.found.fits == 100 and page.found.done and page.stop.isVisible())
    app.click(page.stop)
    done = page.found.done
    assert (page.status.text(), page.resume.isVisible()) == (f"{done} of 100 fits", True)
    assert np.isfinite(page.chart.series[0].mean).all()
    assert "so far" in page.note.text()
    app.press(at := app.at(page.resume))
    app.release(at)
    wait_until(lambda: page.found.done > done)
    data = app.data
    app.press(at := app.point(1))
    app.move(at + QPoint(40, 40))
    wait_until(lambda: app.data is not data and not scheduler.is_stale)
    assert page.found.done < 100
    app.release(at + QPoint(40, 40))


def test_choices_that_do_not_suit_the_experiment_give_way(app):
    page = sweep_page(app, msgspec.structs.replace(QUICK, setting="gamma", seeds=1))
    assert (page.found.setting, page.found.values[-1]) == ("size", 200)
    page.choose(sweep=SweepChoices(entries=()))
    app.settle()
    assert "Methods" in page.chart.message
    with pytest.raises(msgspec.ValidationError, match="pin-4"):
        msgspec.convert({"entries": ["boosting"]}, SweepChoices)


def test_every_method_shows_its_correlation_on_one_scale(app):
    keys, means = set(), {}
    for kind in ("bagging", "forest", "adaboost", "gradient"):
        app.workspace.change(kind, lambda e, kind=kind: e.using(e.settings(kind).resized(8)))
        view = app.view("diversity")
        keys.add(tuple((entry.text, entry.look) for entry in view.matrix.legend.entries))
        means[kind] = view.found.means["rho"]
        assert view.measure.currentText() == "Correlation ρ"
    assert len(keys) == 1
    compare = app.view("compare")
    cells = compare.sheet.model.sheet.cells
    shown = [float(cells[line, 6].text.replace("−", "-")) for line in range(2, 6)]
    assert shown == pytest.approx(list(means.values()), abs=0.005)


def test_a_point_is_reached_and_applied_with_the_keyboard(app):
    sweep_page(app).chart.setFocus()
    app.keys("Down", "Right", "Right", "Right", "Left", "Return")
    assert app.experiment.method == AdaBoost(rounds=5)


def test_no_band_leaves_what_an_error_can_be(app):
    chart = sweep_page(app).chart
    chart.show_series([replace(each, spread=np.ones(3)) for each in chart.series])
    bands = [shape for shape in chart.shapes if isinstance(shape, Area)]
    assert [(set(band.low), set(band.high)) for band in bands] == [({0}, {1})] * 2


def test_the_old_robustness_tab_sweeps_the_method_in_use_and_its_lone_learner(app):
    step = migrated({"page": "evaluate", "tab": "robustness", "chart": "robustness"})
    assert (step["view"], step["chart"]) == ("sweep", "sweep")
    page = sweep_page(app, msgspec.convert(step["options"]["sweep"] | {"seeds": 1}, SweepChoices))
    assert [each.name for each in page.chart.series] == ["Full tree alone", "Forest"]
    assert (page.found.setting, page.found.values[-1]) == ("flip", 0.5)
    choose_from_menu(app, page.entries, "Forest")
    assert page.options.sweep.entries == ("alone",)


def test_missing_values_are_swept_and_a_click_loses_none(app):
    page, before = sweep_page(app, SweepChoices(("alone",), seeds=1, values=(1,))), app.experiment
    app.pick(page.setting, "missing").enter(page.ends[1], 40)
    assert page.chart.names == ("Missing values", "Error")
    assert (page.found.values[0], page.found.values[-1]) == (0, 0.4)
    click_point(app, page, 0, 0.4)
    assert app.experiment is before
