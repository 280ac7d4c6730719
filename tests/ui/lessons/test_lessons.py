"""Taking lessons in the real window."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from ensemble_gui import cli
from ensemble_gui.io.experiment_file import encode, load_experiment
from ensemble_gui.lessons.schema import Sight, built_in
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import Query
from tests import FILES
from tests.driver import LEFT, wait_until
from tests.lessons.support import answer_of, lesson_file, text_of
from tests.ui.dialogs import choose_file, dialog, press, rest, said
from tests.ui.documents.test_documents import edit, kept, save_as

BY_HAND, WRONG_LABEL = 7, 8
RELEASED = FILES / "released" / "adaboost-by-hand.toml"
TO_MEND = FILES / "released" / "lessons" / "6-one-wrong-label.toml"


def start(app, number):
    bar, menu = app.window.menuBar(), app.window.menus["lessons"]
    app.click(app.at(bar, bar.actionGeometry(menu.menuAction()).center()))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[number - 1]).center())
    rest(app)
    return app.window.lessons.tutor, app.window.lessons.banner


def take(app, path):
    choose_file(app.run("open-lesson"), path)
    return app.window.lessons.tutor, app.window.lessons.banner


def respond(app, answer):
    bar, question = app.window.lessons.banner.answers, app.window.lessons.tutor.scene.question
    if question.kind == "choice":
        return app.click(bar.choices[answer.value - 1])
    assert bar.field.hasFocus()
    if question.kind == "number":
        return app.type(repr(answer.value))
    return app.type(" ".join(map(app.data.tag, app.data.rows_of(np.array([*answer.value], int)))))


def onward(app, screens=1):
    """Giving up on any question, which a student has to confirm."""
    tutor = app.window.lessons.tutor
    for _ in range(screens):
        place = tutor.place
        if app.keys("PgDown") and tutor.place == place:
            app.keys("PgDown")
    return app


def state(app):
    workspace, banner = app.workspace, app.window.lessons.banner
    view = workspace.view_state, workspace.selection.ids(), app.central.drawer.chosen
    return (
        encode(app.experiment, workspace.view_state),
        view,
        banner.text.text(),
        banner.spotlight.target,
    )


def assert_nothing_is_clipped(app, banner):
    assert app.window.size().toTuple() == (1280, 720)
    assert not banner.text.verticalScrollBar().maximum()
    assert not any(each.isVisible() and each.is_clipped for each in (banner.title, banner.verdict))
    for each in banner.findChildren(QPushButton):
        if each.isVisible():
            assert each.width() >= each.sizeHint().width()
            assert banner.rect().contains(each.mapTo(banner, each.rect().bottomRight()))
            assert each.toolTip()
            assert each.accessibleName()


# The models are the same in Chinese, so there the lessons with small data will do.
@pytest.mark.parametrize(
    ("language", "number"),
    [*(("en", n + 1) for n in range(len(built_in()))), *(("zh", n) for n in (1, 3, 7, 10, 12))],
)
def test_every_step_of_a_lesson_runs(launch, language, number):
    use_language(language)
    app = launch()
    before = app.experiment
    tutor, banner = start(app, number)
    heights = set()
    for scene in tutor.scenes:
        text, light = banner.text.text(), banner.spotlight
        assert tutor.scene is scene
        assert text == text_of(scene)
        assert not set(text.replace("0–1", "")) & set("{}…–")
        assert app.workspace.scheduler.failure is None
        assert app.central.drawer.chosen == tutor.withholding.setup.view
        assert app.central.drawer.arrangement.chart == tutor.withholding.setup.chart
        if app.central.drawer.chosen == "curves":  # Only the lines that the text speaks of.
            assert 2 <= len(app.central.drawer.views["curves"].chart.legend.entries) <= 4
        assert light.isVisible() == bool(light.target)
        if target := light.target:
            box = QRect(target.mapTo(app.central, QPoint()), target.size())
            assert light.geometry().contains(box.center())
        assert banner.verdict.isVisible() == scene.is_answer
        if scene.is_answer:
            answer = answer_of(scene).text
            assert banner.verdict.text() == tr("You were right: {answer}", answer=answer)
        assert_nothing_is_clipped(app, banner)
        heights.add(banner.height())
        if scene.is_question:
            respond(app, answer_of(tutor.scenes[tutor.place + 1]))
        else:
            app.click(banner.next) if scene.number % 2 else app.keys("PgDown")
    assert max(heights) <= 140
    assert banner.text.text() == text_of(scene, tutor.summary)
    assert_nothing_is_clipped(app, banner)
    app.click(banner.leave)
    assert (app.window.lessons.tutor, app.experiment) == (None, before)


def test_going_back_meets_the_same_steps_whatever_was_edited(app):
    tutor, banner = start(app, BY_HAND)
    forward = [state(app), *(state(onward(app)) for _ in tutor.scenes[1:])]
    edit(app).keys("Right")
    assert [state(app.click(banner.back)) for _ in forward[1:]] == forward[-2::-1]
    assert not banner.back.isEnabled()
    assert state(app.keys("PgUp")) == forward[0]


def test_a_prediction_is_judged_or_passed_over(app):
    _, banner = take(app, RELEASED)
    app.keys("PgDown", "PgDown")
    assert "50" not in banner.text.text()
    banner.answers.choices[0].setFocus()
    app.keys("Space")
    assert banner.verdict.text() == "Not that one. Try again."
    assert "50" not in banner.text.text()
    app.keys("PgDown")
    assert banner.verdict.text() == "Not quite. The answer: Half"
    assert banner.next.hasFocus()
    app.keys("PgUp", "PgDown")
    assert banner.verdict.text() == "The answer: Half"


def test_figures_follow_edits_and_undo_stays_within_the_lesson(app):
    edit(app)
    tutor, banner = take(app, TO_MEND)
    assert not app.window.commands["undo"].isEnabled()
    onward(app, len(tutor.scenes) - 1)
    assert "now 83.3%" in banner.text.text()
    mended = app.keys("L").experiment
    assert "now 100%" in banner.text.text()
    assert app.keys("PgUp", "Ctrl+Z").experiment is mended
    app.keys("Ctrl+A", "Del")
    assert "point – is at the top" in banner.text.text()


def test_leaving_brings_back_the_work_as_it_was(app, tmp_path):
    saved = save_as(app, tmp_path / "mine.ensemble").experiment
    edit(app).keys("Left", "+", "Ctrl+3")

    def work():
        workspace = app.workspace
        seen = workspace.view_state, workspace.selection.ids(), app.central.drawer.chosen
        return app.experiment, seen, app.window.windowTitle(), workspace.history.steps

    before = work()
    start(app, 1)
    _, banner = start(app.keys("PgDown"), BY_HAND)
    assert app.window.windowTitle() == "AdaBoost by hand – Ensemble GUI"
    app.keys("PgDown").click(banner.leave)
    assert work() == before
    assert app.window.windowTitle().startswith("mine.ensemble*")
    assert app.keys("Ctrl+Z").experiment is saved
    assert app.keys("PgUp").workspace.lens.size == 1  # The timeline has its keys again.


def test_what_was_made_of_a_step_is_one_undo_away_after_leaving(app):
    before = app.experiment
    _, banner = start(app, BY_HAND)
    changed = edit(app).experiment
    press(dialog(app.click(banner.leave), Query), "Don’t save")
    assert rest(app).experiment is before
    assert app.window.document.open_work.unsaved == []
    assert app.keys("Ctrl+Z").experiment is changed


def test_work_set_aside_is_kept_and_asked_about(launch, tmp_path):
    app = launch(home=tmp_path)
    app.workspace.change("Change", lambda e: replace(e, seed=77))
    start(app, BY_HAND)
    kept(edit(app))
    assert any(b'"seed": 77' in file.read_bytes() for file in tmp_path.glob("unsaved/*.unsaved"))
    query = dialog(app.keys("PgDown", "Ctrl+Q"), Query)
    assert query.checklist.item(1).text().startswith("Blood pressure, boosted")
    press(query, "Save")
    choose_file(choose_file(app, tmp_path / "step.ensemble"), tmp_path / "mine.ensemble")
    wait_until(lambda: not app.window.isVisible(), 10)
    assert load_experiment(tmp_path / "mine.ensemble")[0].seed == 77


def test_reading_leaves_nothing_to_save_or_recover(launch, tmp_path):
    app = launch(home=tmp_path)
    start(app, WRONG_LABEL)
    kept(onward(app, 5))
    assert not list(tmp_path.glob("unsaved/*"))
    assert not app.keys("Ctrl+Q").window.isVisible()
    assert app.window.document.preferences.layout.arrangement.view == "scores"


def test_a_lesson_is_presented_in_large_type(app):
    tutor, banner = start(app, BY_HAND)
    small = banner.text.document().defaultFont().pixelSize()
    app.keys("F5", "PgDown", "PgDown", "PgDown")
    assert (
        banner.text.document().defaultFont().pixelSize() == round(app.central.zoom * small) > small
    )
    assert not banner.text.verticalScrollBar().maximum()
    assert (tutor.place, app.central.drawer.chosen) == (3, "working")
    phase = app.workspace.view_state.phase
    assert (app.keys("Left").workspace.view_state.phase, tutor.place) == (phase - 1, 3)
    app.keys("Esc")
    assert (banner.text.document().defaultFont().pixelSize(), app.central.drawer.chosen) == (
        small,
        "working",
    )
    app.keys("F5").run("lesson-leave")
    assert app.keys("Esc").central.drawer.chosen == "scores"


def test_a_lesson_outlives_a_change_of_theme_and_language(app):
    tutor, banner = take(app, RELEASED)
    app.keys("PgDown", "PgDown").click(banner.answers.choices[2])
    for choice in (("theme", "dark"), ("language", "zh"), ("theme", "light")):
        app.window.appearance.choose(*choice)
        rest(app)
    banner = app.window.lessons.banner
    assert banner.text.text().startswith("样本 9 现在占 50.0%")
    assert banner.verdict.text() == tr("You were right: {answer}", answer="一半")
    assert banner.spotlight.isVisible()
    assert app.window.windowTitle().startswith("手算 AdaBoost –")
    app.keys("PgDown")
    assert tutor.place == 4


def test_a_lecturers_file_opens_every_page_and_shows_its_text_as_typed(app, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("title = 'T'\n[[step]]\ntext = 'x'\nat = 9")
    choose_file(app.run("open-lesson"), path)
    assert said(app).startswith("Step 1 of the lesson is damaged at “at”")
    assert app.window.lessons.tutor is None

    steps = [f"view = '{name}'\nmethod.learner.kind = 'stump'" for name in VIEWS]  # It has all.
    sights = [f"view = 'scores'\nwatch = '{sight}'" for sight in get_args(Sight)]
    path.write_text(
        "title = 'T'\n" + "".join(f"[[step]]\ntext = '<b>&x'\n{s}\n" for s in steps + sights)
    )
    choose_file(app.run("open-lesson"), path)
    tutor, banner = app.window.lessons.tutor, app.window.lessons.banner
    assert banner.text.text() == "<b>&x"
    for setup in (scene.setup for scene in tutor.scenes):
        assert app.central.drawer.chosen == setup.view
        assert banner.spotlight.isVisible() == bool(setup.watch)
        app.keys("PgDown")


def test_the_command_opens_a_lesson(app, monkeypatch):
    monkeypatch.setattr("ensemble_gui.cli.window.preferred_language", lambda: "en")
    monkeypatch.setattr("ensemble_gui.cli.window.open_window", app.window.document.begin)
    cli.main([str(built_in()[BY_HAND - 1])])
    assert rest(app).experiment.title == "AdaBoost by hand"


def test_a_first_question_has_the_focus(app, tmp_path):
    _, banner = take(app, lesson_file(tmp_path, "answer = 0.25"))
    assert banner.answers.field.hasFocus()
