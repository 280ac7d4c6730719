"""The built-in lessons as one course, presented with a clicker."""

from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ensemble_gui.lessons.schema import built_in
from ensemble_gui.ui.canvas.headline import Headline
from ensemble_gui.ui.documents.dialogs import Dialog
from tests.driver import wait_until
from tests.ui.dialogs import shown
from tests.ui.documents.test_documents import edit
from tests.ui.lessons.test_lessons import start


def test_two_keys_go_through_the_whole_course_and_lose_no_work(app):
    tutor, banner = start(app, 1)
    edited = edit(app.keys("F5")).data

    def press(name):
        app.window.commands[name].trigger()  # Faster than the models can follow.
        assert "score" not in banner.verdict.text()
        assert (shown(app, Dialog), banner.save.isVisible()) == ([], False)
        return built_in().index(tutor.lesson.path), tutor.place

    places = [(0, 0)]
    while tutor.sequel or not tutor.is_over:
        places.append(press("lesson-next"))
        assert places[-1] != places[-2]
    assert all(b in ((a[0], a[1] + 1), (a[0] + 1, 0)) for a, b in pairwise(places))
    assert places[-1][0] == len(built_in()) - 1
    back = places[-2::-1][: len(tutor.scenes) + 2]  # Into the lesson before.
    assert [press("lesson-back") for _ in back] == back
    assert app.settle().keys("Ctrl+Z").data is edited


def test_a_lecturer_chooses_a_lesson_hides_its_text_and_sets_the_rate(app):
    app.keys("F5").resize(1366, 768)
    menu = app.window.menus["lessons"]

    def choose():
        menu.actions()[1].trigger()
        menu.close()

    menu.aboutToShow.connect(lambda: QTimer.singleShot(0, choose))
    app.click(app.central.header.lessons)
    wait_until(lambda: app.window.lessons.tutor and not QApplication.activePopupWidget())
    assert app.window.lessons.tutor.lesson.path == built_in()[1]
    app.window.activateWindow()
    wait_until(app.window.isActiveWindow, 10)
    text = app.window.lessons.banner.text
    assert [app.keys(key) and text.isVisible() for key in (".", "PgDown", ".")] == [0, 0, 1]
    bar = app.central.method_bar
    app.pick(bar.choice, "gradient").enter(bar.rate, 0.25)
    assert app.experiment.method.rate == 0.25


def test_a_crowded_header_keeps_the_fresh_score_that_the_lesson_quotes(app):
    tutor, banner = start(app, 9)
    app.keys("F5").resize(1366, 768)
    tutor.step([scene.setup.view for scene in tutor.scenes].index("curves"))
    *_, last = app.settle().central.header.findChild(Headline).score.text().split(" · ")
    assert last.startswith("fresh points: RMSE")
    assert f"to {last.split()[-1]}." in banner.text.text()


def test_the_first_lesson_shows_no_fresh_score_until_it_has_asked_about_overfitting(app):
    tutor, banner = start(app, 1)
    score, screens = app.central.header.findChild(Headline).score, 0
    while "fresh points" not in banner.text.text():
        assert "fresh" not in score.text()
        tutor.step(1)
        app.settle()
        screens += 1
    assert (screens, "fresh points: 79.7%" in score.text()) == (5, True)
