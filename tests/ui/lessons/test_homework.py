"""Hints, first answers and handing in, in the real window."""

import csv

from PySide6.QtWidgets import QFileDialog

from ensemble_gui import cli
from ensemble_gui.ui.documents.dialogs import Query
from tests.lessons.support import lesson_file
from tests.ui.dialogs import choose_file, dialog, press, rest
from tests.ui.lessons.test_exercises import words_on_show
from tests.ui.lessons.test_lessons import onward, take

EPSILON = "at = 1\nview = 'working'\nanswer = '{epsilon}'\nhint = 'Count the mistakes.'"
ALPHA = "at = 1\nview = 'working'\nanswer = '{alpha}'"


def test_a_wrong_answer_gets_a_hint_and_gives_nothing_away(app, tmp_path):
    tutor, banner = take(app, lesson_file(tmp_path, EPSILON, ALPHA))
    for typed, hint in (("0.5", "Too high."), ("-1/12", "Check the sign"), ("0", "Too low.")):
        app.type(typed)
        assert banner.verdict.text().startswith(hint)
        assert banner.text.text() == "x Hint: Count the mistakes."
        assert "0.083" not in words_on_show(app)
    words = words_on_show(app.type("1/12"))
    assert ("0.083" in words, "1.199" in words, "1.20" in words) == (True, False, False)
    app.keys("PgDown", "PgDown")
    assert (tutor.is_asking, 2 in tutor.attempts) == (True, False)
    assert banner.verdict.text() == "Press again to see the answer, for no mark."
    assert "1.199" in words_on_show(app.type("1.2"))
    app.keys("PgDown")
    assert banner.verdict.text() == "Your score: 1 of 2"


def test_a_prediction_is_marked_before_its_model_is_shown(app, tmp_path):
    step = "method.rounds = 1\nanswer = '{right}'\nreveal.method.rounds = 3"
    _, banner = take(app, lesson_file(tmp_path, step))
    assert app.type("11").experiment.method.size == 1
    assert banner.verdict.text() == "Too low. Try again."
    assert app.type("12").experiment.method.size == 3


def test_opening_it_again_earns_no_mark_and_the_next_student_starts_afresh(launch, tmp_path):
    path = lesson_file(tmp_path, EPSILON, ALPHA, "answer = [1, 9]")
    (folder := tmp_path / "in").mkdir()

    def sit(app, name):
        _, banner = take(rest(app), path)
        app.type("1/12").keys("PgDown").type("1.2").keys("PgDown").type("9 1").keys("PgDown")
        app.click(banner.save)
        assert banner.student.hasFocus()
        banner.student.insert(name)
        app.keys("Return")
        suggested = dialog(app, QFileDialog).selectedFiles()[0].rpartition("/")[2]
        choose_file(app, folder / f"{len([*folder.iterdir()])}.csv")
        score = banner.verdict.text()
        rest(app.click(banner.leave))
        return suggested, score

    app = launch(home=tmp_path)
    _, banner = take(app, path)
    onward(app.type("0.5"), 3)  # One is wrong, and one is given up.
    press(dialog(app.click(banner.leave), Query), "Don’t save")
    app = launch(home=tmp_path)
    assert sit(app, "李雷") == ("李雷 - T answers.csv", "Your score: 1 of 3")
    assert sit(app, "../Ann: B") == ("Ann B - T answers.csv", "Your score: 3 of 3")
    assert sit(app, "李雷")[1] == "Your score: 1 of 3"
    out = tmp_path / "m.csv"
    assert cli.main(["mark", str(path), str(folder), "--out", str(out)]) == 0
    rows = list(csv.reader(out.read_text("utf-8-sig").splitlines()))[1:]
    assert [(row[0], row[-2]) for row in rows] == [("../Ann: B", "3"), ("李雷", "1"), ("李雷", "1")]
