"""Recording an exercise, taking it and printing it, in the real window."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from ensemble_gui import cli
from ensemble_gui.lessons.schema import built_in, read_lesson, spoken
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.presenters.registry import VIEWS, offered
from ensemble_gui.ui.documents.dialogs import Dialog, ProgressDialog, Query
from ensemble_gui.ui.shell.arrangement import Arrangement
from ensemble_gui.ui.widgets.readout import Readout
from tests.driver import spin, wait_until
from tests.lessons.support import lesson_file
from tests.ui.dialogs import choose_file, dialog, name_file, pick, press, rest, said, shown
from tests.ui.lessons.test_lessons import onward, start, take

EPSILON = "at = 1\nphase = 'alpha'\npage = 'working'\nanswer = '{epsilon}'"
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="It reads the PDF.")


def add_step(app, text):
    editor = rest(app).keys("Ctrl+K").window.lessons.authoring.editor
    wait_until(editor.isActiveWindow, 10)
    QTest.keyClicks(QApplication.focusWidget(), text)
    app.settle()
    return editor


def choose(button, *names):
    menu = button.menu()
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    for name in names:
        action = next(each for each in menu.actions() if each.text().startswith(name))
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        menu = action.menu()
    spin()


def words_on_show(app):
    labels = (w.text() for kind in (QLabel, Readout) for w in shown(app, kind))
    hints = (w.accessibleName() + w.toolTip() for w in shown(app, QWidget))
    captions = (caption for _, caption in app.central.strip.pictures.values())
    return " ".join([*labels, *hints, *captions, app.central.canvas.caption])


def text_in(pdf):
    found = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout
    return " ".join(found.decode().split())


def test_an_exercise_is_recorded_saved_taken_and_edited_again(app, tmp_path):
    editor = add_step(app.keys("Home"), "Click the mistakes.")
    pick(editor.form.asking, "figure")
    choose(editor.form.figure, "The current member", "Points that the member gets wrong\t9")
    editor = add_step(app, "What is *its* weight? ")
    choose(editor.form.text.insert, "The current member", "The member's error")
    pick(editor.form.asking, "figure")
    choose(editor.form.figure, "One point", "A point's weight after", "Point 9")
    assert editor.form.answer.text() == "The answer: 50.0%"
    assert editor.form.text.preview.toPlainText() == "What is its weight? 0.083"
    rest(app).keys("End", "Ctrl+3")
    add_step(app, "Welcome")
    for name in ("Up", "Up"):
        press(editor, name)
    add_step(app, "Spare")
    press(editor, "Delete")
    press(dialog(app, Query), "Delete")
    press(editor, "Save")
    choose_file(app, path := tmp_path / "homework.toml")
    assert editor.windowTitle() == "homework.toml"

    tutor, banner = take(app, path)
    assert (banner.text.text(), app.central.drawer.chosen) == ("Welcome", "curves")
    before = app.keys("PgDown").experiment
    app.click(app.point(9)).click(app.point(3))
    assert banner.answers.field.text() == "3, 9"
    app.drag(app.point(3), app.point(4))
    assert (banner.answers.field.text(), app.experiment) == ("9", before)
    assert app.keys("Return").editor.tool.name == "move"
    assert banner.verdict.text() == "You were right: 9"
    app.keys("PgDown").type("a half")
    assert (banner.verdict.text()[:13], tutor.is_asking) == ("Type a number", True)
    app.type("1/4")
    assert banner.verdict.text() == "Too low. Try again."
    app.keys("PgDown")
    assert banner.verdict.text() == "You said 1/4. The answer: 50.0%"
    app.keys("PgUp").type("50%")
    assert banner.verdict.text() == "You were right: 50.0%"
    app.keys("PgDown")
    assert banner.verdict.text() == "Your score: 1 of 2"
    app.click(banner.leave)
    press(dialog(app, Query), "Save")
    choose_file(app, answers := tmp_path / "answers.csv")
    assert '"\'1/4","\'50.0%",0,1' in answers.read_text("utf-8")
    assert app.window.lessons.tutor is None

    app.run("new-exercise")
    assert editor.steps.count() == 0
    choose_file(app.run("edit-lesson"), path)
    assert [step.figure for step in editor.exercise.steps] == ["", "member_wrong", "weight point=9"]
    editor.go_to(2)
    app.settle()
    assert editor.form.answer.text() == "The answer: 50.0%"


def test_an_open_question_shows_nothing_of_its_answer(app, tmp_path):
    _, banner = take(app, lesson_file(tmp_path, "at = 1\npage = 'working'", EPSILON))
    telling = ("0.083", "1/12", "8.33%", "91.67", "1.199", "1.20", "11 of 12")
    assert app.central.drawer.chosen == "working"
    assert not [each for each in telling if each in words_on_show(app).replace("weight 1/12", "")]
    assert app.keys("PgDown").central.drawer.chosen is None
    for name in offered(app.experiment):
        app.view(name)
        assert not [each for each in telling if each in words_on_show(app)], name
        assert banner.secrecy.cover.isVisible()
    assert not [each for each in telling if each in words_on_show(app.keys("F5"))]
    styles = app.central.canvas.marks.styles
    assert (styles.member_wrong, styles.areas, app.editor.picture is None) == (None, None, False)
    app.keys("F5").run("export-canvas")
    assert (shown(app, Dialog), said(app)[:23]) == ([], "Nothing can be exported")
    assert not app.window.commands["print-solutions"].isEnabled()
    app.click(banner.next).click(banner.next)
    assert "0.083" in app.central.timeline.detail.text()
    assert (app.central.drawer.chosen, banner.secrecy.cover.isVisible()) == ("working", False)
    app.keys("PgUp").click(banner.leave)
    assert "12 of 12 right" in words_on_show(app)


def test_an_open_question_shows_no_later_member(app, tmp_path):
    _, banner = take(app, lesson_file(tmp_path, EPSILON))
    assert set(app.settle().central.strip.pictures) == {0}
    drawn = app.editor.picture.regions
    app.workspace.playhead.preview(1)
    assert app.settle().editor.picture.regions is drawn
    app.workspace.playhead.preview(None)
    app.click(banner.next).click(banner.next)
    assert {0, 1, 2} <= set(app.central.strip.pictures)


def test_a_question_about_a_curve_is_recorded_and_answered(launch):
    app = launch("wave")
    editor = add_step(app, "What is predicted?")
    pick(editor.form.asking, "figure")
    editor.form.figure.menu().aboutToShow.emit()
    groups = [each for each in editor.form.figure.menu().actions() if each.isVisible()]
    listed = " ".join(each.text() for group in groups for each in group.menu().actions())
    assert ("RMSE" in listed, re.findall("Accuracy|margin|vote|positive", listed)) == (True, [])
    choose(editor.form.figure, "One point", "A point's prediction", "Point")
    answer = editor.form.answer.text().removeprefix("The answer: ")
    press(editor, "Try it")
    assert rest(app).editor.curve is None
    app.type(answer.replace("−", "-"))
    assert app.window.lessons.banner.verdict.text() == f"You were right: {answer}"
    assert app.editor.curve is not None


def test_the_curve_gives_no_answer_away(app):
    tutor, _ = start(app, 9)
    assert app.editor.curve is None  # Its height is the mean.
    app.type("6").keys("PgDown")
    app.workspace.look(phase=2)
    curve = app.settle().editor.curve
    assert (set(curve.values), curve.residuals) == ({6}, None)
    tutor.step(4)
    assert set(app.settle().editor.curve.values) == {-3, 3}
    app.workspace.look(phase=4)
    assert set(app.settle().editor.curve.values) == {-3, 3}
    assert set(app.type("7.5").editor.curve.values) == {4.5, 7.5}


def test_a_given_chart_is_the_only_one_on_show(app, tmp_path):
    step = "page = 'scores'\nchart = 'matrix'\nanswer = '{recall}'\ngiven = ['page']"
    _, banner = take(app, lesson_file(tmp_path, step))
    assert app.central.arrangement == Arrangement("scores", "matrix", "beside")
    assert app.central.drawer.views["scores"].card
    assert (banner.secrecy.cover.isVisible(), app.editor.picture) == (False, None)
    app.editor.setFocus()
    app.keys("G")
    assert banner.secrecy.cover.isVisible()


def test_flipped_labels_are_not_pointed_out_while_they_are_asked_for(app, tmp_path):
    app.workspace.edit("Noise", lambda data: flip_labels(data, 0.2))
    app.workspace.look(hidden=frozenset())
    app.workspace.selection.set(np.flatnonzero(app.data.flipped))
    editor = add_step(app, "Which labels are wrong?")
    pick(editor.form.asking, "selection")
    press(editor, "Try it")
    banner = rest(app).window.lessons.banner

    def is_keyed():
        return any("flipped" in e.text and e.is_shown for e in app.central.canvas.legend.entries)

    assert (is_keyed(), len(app.workspace.selection.rows)) == (False, 0)
    for row in np.flatnonzero(app.data.flipped):
        app.click(app.point(row + 1))
    app.click(banner.answers.check)
    assert (is_keyed(), banner.verdict.text()[:14]) == (True, "You were right")


def test_an_edit_neither_changes_the_answer_nor_uses_up_a_try(app, tmp_path):
    tutor, banner = take(app, lesson_file(tmp_path, "answer = '{total}'"))
    app.click(app.point(1)).keys("Del").enter(banner.answers.field, 11)
    assert (tutor.is_asking, tutor.attempts, len(app.data)) == (True, {}, 12)
    app.type("12")
    assert banner.verdict.text() == "You were right: 12"


def test_a_lesson_ends_on_its_summary_however_often_the_clicker_is_pressed(launch):
    tutor, banner = start(app := launch(size=(960, 500)), 2)
    last = onward(app, len(tutor.scenes) - 1).experiment
    app.keys(*["PgDown"] * 3).click(banner.next)
    assert (app.experiment, tutor.is_over) == (last, True)
    assert banner.text.text() == tutor.summary.plain({}, "")
    assert not banner.verdict.is_clipped
    rest(app.click(banner.sequel))
    assert app.experiment.title == spoken(read_lesson(built_in()[2]).title)


def test_a_long_text_scrolls_and_leaves_room_in_a_small_window(launch, tmp_path):
    app = launch(size=(960, 500))
    choices = f"choices = {[letter * 60 for letter in 'abcd']}\nright = 1"
    _, banner = take(app, lesson_file(tmp_path, choices, f"text = '{'W' * 700}'"))
    assert banner.height() <= 95
    onward(app, 2)
    assert (app.window.size().toTuple(), banner.height() <= 170) == ((960, 500), True)
    assert banner.rect().contains(banner.leave.geometry())


def test_an_unsaved_exercise_is_asked_about(app, tmp_path):
    editor = add_step(app, "Mine $\\nothing$")
    QTest.keyClick(editor, Qt.Key.Key_Escape)
    app.window.appearance.choose("theme", "dark")
    for command in ("new-exercise", "quit"):
        rest(app).run(command)
        press(dialog(app, Query), "Cancel")
    editor = rest(app).run("edit-exercise").window.lessons.authoring.editor
    press(editor, "Try it")
    assert editor.note.text().startswith("Finish this first.")
    QTest.keySequence(editor.form.text.box, QKeySequence.StandardKey.SelectAll)
    QTest.keyClicks(editor.form.text.box, "Mended")
    press(dialog(rest(app).keys("Ctrl+Q"), Query), "Save")
    name_file(app, tmp_path / "mine.toml")
    wait_until(lambda: not app.window.isVisible(), 10)
    assert read_lesson(tmp_path / "mine.toml").steps[0].text == "Mended"
    assert not editor.isVisible()


def test_a_step_is_tried_and_the_editor_comes_back(app):
    add_step(app, "One")
    editor = add_step(app, "Two")
    press(editor, "Try it")
    banner = rest(app).window.lessons.banner
    assert (banner.text.text(), editor.isVisible()) == ("Two", False)
    app.click(banner.leave)
    assert editor.isVisible()


@needs_poppler
def test_a_worksheet_has_its_answers_only_with_solutions(qapp, tmp_path):
    path = lesson_file(tmp_path, "at = 1\npage = 'working'", f"{EPSILON}\nreveal.text = 'Since'")
    sheets = []
    for options in ([], ["--solutions"]):
        assert cli.main(["worksheet", str(path), "--out", str(tmp_path / "a.pdf"), *options]) == 0
        sheets.append(text_in(tmp_path / "a.pdf"))
    telling = ["0.083", "1/12", "1.199", "Since", "member wrong", "Systolic"]
    assert [[each for each in telling if each in sheet] for sheet in sheets] == [
        ["Systolic"],
        telling,
    ]
    assert {"119", "138", "144"} <= set(sheets[0].split())  # Coordinates that no tick has.
    assert cli.main(["worksheet", str(path), "--out", str(path)]) == 2


@needs_poppler
def test_a_worksheet_draws_what_its_words_point_at_or_says_why_not(qapp, tmp_path):
    def sheet(*arguments):
        assert cli.main(["worksheet", *arguments, "--out", str(tmp_path / "a.pdf")]) == 0
        return " ".join(text_in(tmp_path / "a.pdf").split())

    assert "best possible" in sheet("2")  # The key to “the dashed wave”.
    path = str(lesson_file(tmp_path, "at = 1\nview = 'scores'", "view = 'curves'", EPSILON))
    assert [sheet(path, *more).count("left out") for more in ([], ["--solutions"])] == [1, 0]


@needs_poppler
def test_every_view_prints_and_so_does_a_step_without_a_model(qapp, tmp_path):
    quick = "options.sweep = { entries = ['adaboost'], seeds = 1, values = [1, 2] }"
    views = [f"view = '{name}'\n{quick}" for name in VIEWS]
    empty = f"edit.erase = {[*range(1, 13)]}\nanswer = '{{epsilon}}'"
    path, out = lesson_file(tmp_path, *views, empty), tmp_path / "a.pdf"
    assert cli.main(["worksheet", str(path), "--out", str(out), "--solutions"]) == 0
    assert "Nothing was worked out" not in (sheet := text_in(out))
    assert "The answer: –" in sheet


def test_the_menu_prints_the_exercise(app, tmp_path):
    add_step(app, "On paper")
    name_file(rest(app).run("print-worksheet"), tmp_path / "sheet.pdf")
    dialog(app, ProgressDialog)
    wait_until(lambda: said(app) == "Saved sheet.pdf.")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
