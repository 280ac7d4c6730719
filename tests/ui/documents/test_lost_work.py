"""Half-typed fields, answers, a lesson's points and unfinished exercises are not lost."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QDoubleSpinBox, QFileDialog

from ensemble_gui.io.experiment_file import load_experiment
from ensemble_gui.io.sources import open_source
from ensemble_gui.lessons.schema import read_lesson
from ensemble_gui.lessons.unfinished import unfinished_in
from ensemble_gui.model.limits import InputError
from ensemble_gui.ui.documents.dialogs import Query
from ensemble_gui.ui.export.dialog import PictureDialog
from tests import FILES, ROOT
from tests.driver import driving, wait_until
from tests.lessons.support import lesson_file
from tests.ui.dialogs import choose_file, dialog, pick, press, rest, said, shown
from tests.ui.documents.test_documents import kept, offered, save_as
from tests.ui.documents.test_unsaved import asked, listed, reseed, untick
from tests.ui.lessons.test_exercises import add_step
from tests.ui.lessons.test_lessons import BY_HAND, onward, start, take

RELEASED = FILES / "released" / "exercise-0.2.0.unsaved"
QUESTIONS = "answer = 0.25", "choices = ['a', 'b']\nright = 2", "answer = [1, 2]", "answer = 7"


def half_type(app, text):
    app.keys("Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), text)
    return app


def cell(app):
    page = app.view("points")
    table = page.table
    table.scrollTo(table.model().index(0, page.shown.first_feature))
    return app.click(at := app.cell(table, 0, page.shown.first_feature)).double_click(at)


def spin_box(app):
    box = app.control("rounds")
    box = box.findChild(QDoubleSpinBox) or box
    return app.click(app.at(box, QPoint(12, box.height() // 2)))


FIELDS = {
    "cell": (cell, lambda e: f"{e.data.X[0, 0]:g}"),
    "spin box": (spin_box, lambda e: str(e.method.size)),
    "class": (lambda app: app.run("rename-class"), lambda e: e.data.classes[0].name),
    "axis": (lambda app: app.run("rename-x"), lambda e: e.data.features[0]),
}


@pytest.mark.parametrize("field", FIELDS)
def test_a_half_typed_field_is_saved_and_asked_about(app, tmp_path, field):
    enter, read = FIELDS[field]
    save_as(app, path := tmp_path / "a.ensemble")
    rest(half_type(enter(app), "17").keys("Ctrl+S"))
    assert read(load_experiment(path)[0]) == "17"
    half_type(enter(app), "18").window.close()  # As its close button does.
    press(dialog(app, Query), "Save")
    wait_until(lambda: not app.window.isVisible(), 10)
    assert read(load_experiment(path)[0]) == "18"


@pytest.mark.parametrize("keys", ["Ctrl+E", "Ctrl+Shift+C", "Ctrl+O", "Ctrl+N", "Ctrl+K"])
def test_any_command_takes_the_half_typed_cell_first(app, keys):
    first = app.window.document.work
    half_type(cell(app), "17")
    app.window.document.workspace.changed.connect(lambda: seen.append(shown(app, QDialog)))
    seen = []
    rest(app.keys(keys))
    assert (first.experiment.data.X[0, 0], seen[0]) == (17, [])


def test_a_refused_value_stops_the_save_and_says_why(app, tmp_path):
    rest(half_type(cell(save_as(app, tmp_path / "a.ensemble")), "many").keys("Ctrl+S"))
    assert "many" in said(app)
    assert said(rest(app.keys("Ctrl+S"))) == "Saved a.ensemble."


def test_a_dialogs_button_takes_its_half_typed_field(app):
    box = dialog(app.keys("Ctrl+E"), PictureDialog)
    wait_until(box.isActiveWindow, 10)
    box.across.setFocus()
    box.across.selectAll()
    QTest.keyClicks(box.across, "640")
    press(box, "Copy")
    wait_until(lambda: said(app) == "Copied the picture.")
    assert QApplication.clipboard().image().width() == 640


def add_point(app):
    app.editor.setFocus()
    return app.keys("I")


def test_points_added_in_a_lesson_stay_without_stopping_the_clicker(app, tmp_path):
    tutor, banner = start(app, BY_HAND)
    add_point(app).keys("PgDown")
    assert (len(app.data), "Undo brings back" in said(app)) == (12, True)
    assert len(app.keys("Ctrl+Z").data) == 13
    onward(app, len(tutor.scenes))
    assert (tutor.is_over, shown(app, Query)) == (True, [])
    for leave in (lambda: app.keys("Ctrl+Q"), lambda: app.click(banner.sequel)):
        query = dialog(leave(), Query)
        assert listed(query) == ["AdaBoost by hand: 13 points"]
        press(query, "Cancel")
        rest(app)
    press(dialog(app.click(banner.leave), Query), "Save")
    choose_file(app, path := tmp_path / "a.ensemble")
    assert (len(load_experiment(path)[0].data), app.window.lessons.tutor) == (13, None)


def test_other_settings_and_answers_in_a_built_in_lesson_raise_no_question(app):
    tutor, banner = start(app, 1)
    while not tutor.is_over:
        reseed(app, 77 + tutor.place)
        choice = banner.answers.choices[0]
        onward(app.click(choice) if choice.isVisible() else app)
    assert any(attempt.given for attempt in tutor.attempts.values())
    assert app.click(banner.leave).window.lessons.tutor is None
    assert not app.keys("Ctrl+Q").window.isVisible()


def test_a_half_typed_answer_is_kept_but_uses_up_no_try(app, tmp_path):
    tutor, banner = take(app, lesson_file(tmp_path, "at = 1", "answer = 0.25"))
    half_type(app.keys("PgDown"), "0.2").keys("PgUp", "PgDown")
    assert banner.answers.field.text() == "0.2"
    press(asked(app), "Cancel")
    assert not tutor.attempts
    press(asked(rest(app)), "Save")
    choose_file(app, path := tmp_path / "a.csv")
    assert '0.2","",0,1' in path.read_text("utf-8")


def test_nothing_is_given_up_by_a_quit_that_is_cancelled(app, tmp_path):
    add_step(reseed(app), "An open {brace")
    take(rest(app), lesson_file(tmp_path, *QUESTIONS))
    everything = listed(query := asked(app.type("1/4")))
    assert len(everything) == 3
    untick(query, 0)
    untick(query, 1)
    press(query, "Save")
    dialog(app, QFileDialog).reject()
    assert listed(asked(rest(app))) == everything


def test_an_unfinished_exercise_is_saved_and_taken_up_again(app, tmp_path):
    editor = add_step(app.keys("Home"), "An open {brace, 'quoted'")
    pick(editor.form.asking, "choice")
    QTest.keyClicks(editor.form.choices[2], "Only one")
    press(editor, "Save")
    choose_file(app, path := tmp_path / "a.toml")
    assert editor.note.text().startswith("It is saved, but students cannot take it yet.")
    assert "not finished" in take(app, path)[1].text.text()
    choose_file(rest(rest(app.run("lesson-leave")).run("new-exercise")).run("edit-lesson"), path)
    (step,) = editor.exercise.steps
    assert (step.text, step.choices[2]) == ("An open {brace, 'quoted'", "Only one")
    assert (step.screen.view_state.lens.size, editor.windowTitle()) == (1, "a.toml")
    path.write_text(path.read_text("utf-8").replace('"right":0', '"right":9'), "utf-8")
    with pytest.raises(InputError, match="damaged"):
        unfinished_in(read_lesson(path))


def work_until_killed(home):
    QApplication([])
    with driving(open_source("moons").experiment, home=home) as app:
        pick(add_step(reseed(app), "An open {brace").form.asking, "choice")
        _, banner = take(rest(app), home / "lesson" / "lesson.toml")
        add_point(app.type("1/4")).keys("PgDown").click(banner.answers.choices[0])
        app.keys("PgDown", "PgDown").type("1 2").keys("PgDown")
        kept(half_type(app, "6"))
        print("kept", flush=True)
        sys.stdin.read()


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """A home in which a window was killed, with one piece of each kind of work."""
    (folder := (home := tmp_path_factory.mktemp("killed")) / "lesson").mkdir()
    lesson_file(folder, *QUESTIONS).rename(folder / "lesson.toml")
    code = f"from {__name__} import *; import pathlib; work_until_killed(pathlib.Path(sys.argv[1]))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, home], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().strip() == b"kept"
        process.kill()
    return home


def restored(launch, killed, home):
    shutil.copytree(killed / "unsaved", home / "unsaved")
    query = dialog(app := offered(launch, home), Query)
    assert len(listed(query)) == 4
    press(query, "Restore")
    return rest(kept(app))


def test_every_kind_of_work_outlives_a_killed_window(launch, killed, tmp_path):
    app = restored(launch, killed, tmp_path)
    lessons = app.window.lessons
    (step,) = lessons.authoring.exercise.steps
    assert (step.text, step.asking, step.screen.experiment.seed) == ("An open {brace", "choice", 77)
    assert lessons.banner.answers.field.text() == "6"
    app.enter(lessons.banner.answers.field, 7).keys("PgDown")
    assert lessons.banner.verdict.text() == "Your score: 3 of 4"
    names = listed(query := asked(app))
    assert (len(names), sum(name.endswith(": 13 points") for name in names)) == (4, 1)
    press(query, "Don’t save")
    assert (app.window.isVisible(), list(tmp_path.glob("unsaved/*"))) == (False, [])


@pytest.mark.parametrize(
    "replacement", [None, "not TOML", "title = 'Other'\n[[step]]\ntext = 'One'"]
)
def test_answers_outlive_their_lesson(launch, killed, tmp_path, replacement):
    original = (lesson := killed / "lesson" / "lesson.toml").read_bytes()
    lesson.write_text(replacement, "utf-8") if replacement else lesson.unlink()
    try:
        app = restored(launch, killed, tmp_path)
    finally:
        lesson.write_bytes(original)
    choose_file(app, path := tmp_path / "a.csv")
    assert path.read_text("utf-8").strip().endswith(",2,4")


def test_an_exercise_that_the_last_release_kept_is_offered_back(launch, tmp_path):
    (tmp_path / "unsaved").mkdir()
    shutil.copy(RELEASED, tmp_path / "unsaved" / "old.unsaved")
    press(dialog(app := offered(launch, tmp_path), Query), "Restore")
    (step,) = kept(app).window.lessons.authoring.exercise.steps
    assert (step.text, step.asking, len(step.screen.experiment.data)) == ("A {brace", "choice", 12)
    press(dialog(rest(app).run("new-exercise"), Query), "Don’t save")
    kept(app)
    assert not list(tmp_path.glob("unsaved/*"))
