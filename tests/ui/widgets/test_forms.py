"""Every control reaches its setting, and only that."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QWidget

from ensemble_gui import LightGbm, XgBoost
from ensemble_gui.model.data.synthetic import CLOUDS
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.settings import Settings, settings_of
from ensemble_gui.ui.widgets.basic import Choice
from ensemble_gui.ui.widgets.fields import ListsBox, MemberWeights, NumberBox, StopSlider
from ensemble_gui.ui.widgets.forms import value_at, with_value
from tests.ui.checks import assert_equals_a_fresh_fit


def paths_of(group, path=(), unused=frozenset()):
    """The settings that should have a control, found without asking the form."""
    unused |= group.unused()
    for name, setting in settings_of(type(group)).items():
        value = getattr(group, name)
        if name in unused or setting.type is str:
            continue
        if name in ("voters", "mixed_with"):
            for index, item in enumerate(value):
                yield from paths_of(item, (*path, name, index), unused)
            continue
        if setting.kinds or not isinstance(value, Settings):
            yield (*path, name)
        if isinstance(value, Settings):
            yield from paths_of(value, (*path, name), frozenset() if setting.kinds else unused)


def open_everything(app, form):
    for opener in form.findChildren(QAbstractButton):
        if opener.objectName().endswith("more") and not opener.isChecked():
            app.click(opener)


def work_every_control(app, form, read, seen):
    """Depth first, so that the controls which a choice reveals are worked too."""
    for path in list(paths_of(read())):
        before = read()
        if (key := (type(value_at(before, path[:-1])), path[-1])) in seen:
            continue
        seen.add(key)
        name, old = ".".join(map(str, path)), value_at(before, path)
        control = form.findChild(QWidget, name)
        assert control.toolTip(), name
        values = list(control.options) if isinstance(control, Choice) else [None]
        for value in values:
            open_everything(app, form)
            control = form.findChild(QWidget, name)
            if isinstance(control, Choice):
                if value == (old.kind() if isinstance(old, Settings) else old):
                    continue
                app.pick(control, value)
            elif isinstance(control, NumberBox):
                value = old + 1 if old + 1 <= control.maximum() else old / 2
                app.enter(control, value)
            elif isinstance(control, QCheckBox):
                value = not old
                app.click(app.at(control, QPoint(7, control.height() // 2)))
            elif isinstance(control, ListsBox):
                value = ((1, 2, 2, 9),)
                app.click(control).type("1, 2 2 9")
            elif isinstance(control, MemberWeights):
                value = (1.0, 2.5)
                app.enter(control.lines[1][2], 2.5)
            else:
                pytest.fail(f"No way to work {name}.")
            new = value_at(read(), path)
            assert (new.kind() if isinstance(new, Settings) else new) == value, name
            assert read() == with_value(before, path, new), name
            work_every_control(app, form, read, seen)
            app.run("undo")
            assert read() == before, name
    return seen


@pytest.mark.parametrize("kind", METHODS)
def test_every_control_of_a_method_reaches_its_setting(app, kind):
    app.click(app.central.method.buttons[kind])
    if kind != "voting":  # Every step waits for a fit, so keep the fits short.
        app.workspace.change("Shrink", lambda e: e.using(e.method.resized(3)))
    seen = work_every_control(app, app.central.method.form, lambda: app.experiment.method, set())
    assert {name for owner, name in seen if owner is METHODS[kind]} >= (
        settings_of(METHODS[kind]).keys()
        - {"voters", "mixed_with", "ranges", "lightgbm", "xgboost", "loss", "quantile"}
        - (METHODS[kind]().unused() if kind == "alone" else set())
    )
    if kind == "gradient":
        assert seen >= {(each, name) for each in (LightGbm, XgBoost) for name in settings_of(each)}
    elif kind != "forest":
        assert seen >= {(each, name) for each in LEARNERS.values() for name in settings_of(each)}


def test_every_control_of_a_generator_reaches_its_setting(app):
    app.run("moons")
    seen = work_every_control(app, app.central.data.recipe, lambda: app.experiment.recipe, set())
    assert {name for _, name in seen} == {
        "size",
        "classes",
        "noise",
        "seed",
        "balance",
        "noise_features",
    }
    app.enter(app.control("balance"), 1)
    app.enter(app.control("size"), 60).enter(app.control("classes"), 20)
    assert app.data.class_sizes.tolist() == [3] * 20
    for shape in CLOUDS:
        app.run(shape)
        assert (app.experiment.recipe.shape, len(app.data)) == (shape, 60)


def test_a_slider_drag_is_one_step(app):
    slider = app.control("rounds.slider")
    assert isinstance(slider, StopSlider)
    app.drag(app.at(slider), app.at(slider) + QPoint(500, 0))
    assert app.experiment.method.rounds == app.control("rounds").value() == 2000
    app.keys("Ctrl+Z")
    assert app.control("rounds").value() == 3


@pytest.mark.parametrize(("typed", "rounds"), [("5000", 2000), ("1,500", 1500), ("many", 3)])
def test_numbers_as_people_type_them(app, typed, rounds):
    app.enter(app.control("rounds"), typed)
    assert app.experiment.method.rounds == rounds
    assert app.control("rounds").text() == str(rounds)


def test_each_method_keeps_its_settings(app):
    buttons = app.central.method.buttons
    app.click(buttons["forest"]).enter(app.control("trees"), 7)
    for kind in METHODS:
        app.click(buttons[kind])
        assert [name for name, each in buttons.items() if each.isChecked()] == [kind]
        assert_equals_a_fresh_fit(app)
    assert app.click(buttons["adaboost"]).control("rounds").value() == 3
    app.click(buttons["forest"])
    assert app.control("trees").value() == app.central.timeline.length == 7


def test_voters_are_added_and_removed(app):
    app.click(app.central.method.buttons["voting"]).click(app.control("voters.add"))
    app.click(app.control("voters.0.remove"))
    kinds = [voter.learner.kind() for voter in app.experiment.method.voters]
    assert kinds == ["tree", "knn", "logistic"]


def test_redraw_replaces_the_listed_samples(launch):
    app = launch("blood-pressure-bagging")
    lists = app.control("sampling.lists")
    assert lists.toPlainText().startswith("6 6 5 2 10 7 9 8\n")
    app.click(lists).type("1 99")
    assert "no point “99”" in app.notice.sentence.text()
    assert lists.toPlainText().startswith("1 99")
    app.click(app.central.method.redraw)
    assert (app.experiment.seed, app.experiment.method.sampling.kind()) == (1, "per-class")


def test_the_held_out_share_and_the_scored_set(launch):
    app = launch("moons")
    scores = app.view("scores")
    app.enter(app.central.data.share, 10)
    assert (scores.card.confusion.total, scores.where.text()) == (20, "on held-out points")
    app.pick(app.central.data.score_on, "train")
    assert (scores.card.confusion.total, scores.where.text()) == (180, "on training points")
    app.pick(scores.positive, 0)
    assert scores.card.positive == 0


def test_an_early_stop_gives_its_reason(app):
    app.enter(app.control("rounds"), 9)
    assert app.central.timeline.stopped.isVisible()
    assert app.view("findings").found.findings[0].text.startswith("Round 5 makes no mistake")
    assert app.central.timeline.place.text() == "Round 5 of 5"
    app.pick(app.control("learner"), "knn")
    assert "takes no weights" in app.central.method.remark.text()


def test_the_undo_key_undoes_a_number_just_typed(app):
    app.enter(app.control("rounds"), 12).keys("Ctrl+Z")
    assert app.experiment.method.rounds == app.control("rounds").value() == 3


def test_a_weight_slider_is_live_and_one_step(launch):
    app = launch("wine-voting")
    slider = app.control("voters.0.weight.slider")
    app.drag(app.at(slider), app.at(slider) + QPoint(300, 0))
    assert app.experiment.method.typed_weights.tolist() == [5, 1, 1]
    app.keys("Ctrl+Z")
    assert app.workspace.history.undo_name is None


def test_the_settings_of_a_numeric_target_speak_of_no_votes_or_classes(launch):
    app = launch("wave")
    assert all(app.control(name).isVisible() for name in ("loss", "noise", "outliers"))
    panels = app.central.method, app.central.data
    for choice in [app.central.method.buttons[kind] for kind in METHODS]:
        app.click(choice)
        parts = [part for panel in panels for part in panel.findChildren(QWidget)]
        words = [
            f"{part.property('text')} {part.toolTip()}"
            for part in parts
            if part.isVisible() or part.objectName()
        ]
        assert [each for each in words if re.search("[Vv]ot[ei]|[Cc]lass|border", each)] == []
