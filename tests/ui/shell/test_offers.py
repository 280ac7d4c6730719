"""Only what applies is offered: under an opened model, in a lesson, and among the rules."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QToolButton
from sklearn.ensemble import GradientBoostingClassifier

import ensemble_gui as eg
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.presenters.registry import VIEWS
from tests.driver import wait_until
from tests.lessons.support import lesson_file


def buttons(app):
    shown = [b.defaultAction() for b in app.central.findChildren(QToolButton) if b.isVisible()]
    return {name for name, action in app.window.commands.items() if action in shown}


def lesson(app, path):
    app.window.lessons.open(path)
    wait_until(lambda: app.window.lessons.banner)
    return app.settle().window.lessons.banner


def test_an_opened_model_takes_away_what_only_a_fit_would_use(launch):
    data = Recipe().generate()
    model = GradientBoostingClassifier(n_estimators=3).fit(data.X, data.y)
    app = launch(eg.from_model(model, data.X, data.y).experiment)
    central, before = app.central, app.data
    of_a_fit = central.bar.phases[0], central.data.share, central.classes.add_button
    assert buttons(app) & {"move", "add", "brush", "erase", "relabel"} == {"move", "relabel"}
    assert not any(each.isVisible() for each in of_a_fit)
    app.keys("A", "I", "J", "T")
    assert (app.editor.tool.name, app.workspace.playhead.phase) == ("move", None)
    assert app.data is before
    app.click(central.method.opened.similar).keys("B")
    assert app.editor.tool.name == "brush"
    assert "brush" in buttons(app)
    assert all(each.isVisible() for each in of_a_fit)
    assert app.click(central.method.own).editor.tool.name == "move"


def test_a_question_with_no_view_leaves_the_rail(launch, monkeypatch):
    for name, view in VIEWS.items():
        if view.question == "why-works":
            needs = (lambda experiment: experiment.method.kind() == "adaboost",)
            monkeypatch.setitem(VIEWS, name, replace(view, needs=needs))
    app = launch()
    assert "why-works" not in buttons(app.click(app.central.method.buttons["forest"]))
    assert "why-works" in buttons(app.keys("Ctrl+Z"))


def test_rarer_rules_are_under_more_until_one_is_in_use(bagged):
    app = bagged
    assert "median" not in app.control("rule").options
    assert not app.control("rule.rare").isVisible()
    app.click(app.control("more")).pick(app.control("rule.rare"), "median")
    assert app.experiment.method.rule == "median"
    assert app.control("rule").currentText() == app.control("rule.rare").currentText()
    assert app.pick(app.control("rule"), "soft").control("rule.rare").currentIndex() == -1


def test_a_step_keeps_the_controls_that_it_uses_and_the_rest_are_a_key_away(app, tmp_path):
    central = app.keys("E").central
    banner = lesson(app, lesson_file(tmp_path, "controls = []", "", "controls = ['tools']"))
    others = central.settings, central.rail, central.classes, central.bar.showing
    assert not any(each.isVisible() for each in others)
    before = app.data
    app.drag(app.point(1), app.point(1) + QPoint(20, 0))
    assert len(app.data) == len(before)
    assert (app.data.X != before.X).any()
    app.keys("U")
    assert all(each.isVisible() for each in others)
    assert not app.click(banner.controls).central.rail.isVisible()
    assert "relabel" not in buttons(app.keys("PgDown"))
    assert "relabel" in buttons(app.keys("PgDown"))
    assert central.classes.isVisible()
    app.window.lessons.leave()
    app.settle()
    assert all(each.isVisible() for each in others)


def test_a_lesson_that_names_no_controls_keeps_them_all(app, tmp_path):
    path = tmp_path / "rounds.toml"
    path.write_text('title = "Rounds"\n[[step]]\ntext = "Raise the rounds."\nview = "scores"\n')
    assert not lesson(app, path).controls.isVisible()
    assert app.enter(app.control("rounds"), 7).experiment.method.size == 7


@pytest.mark.parametrize(("extra", "are_views_wider"), [(0, False), (8, True)])
def test_many_features_give_the_views_more_room(launch, extra, are_views_wider):
    central = launch(eg.Experiment(Recipe(noise_features=extra).generate())).central
    assert (central.drawer.width() > central.canvas.width()) == are_views_wider
