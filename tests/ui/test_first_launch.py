"""The window's first size, the ways in, the manual, and a move to a screen of another density."""

import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from ensemble_gui.paths import MANUAL
from ensemble_gui.ui.manual import Manual
from tests.driver import LEFT, spin
from tests.ui.dialogs import dialog, rest

TWO_SCREENS = """
from PySide6.QtWidgets import QApplication
from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.ui.shell.arrangement import Layout
from tests.driver import driving, wait_until

application = QApplication([])
laptop, projector = application.screens()
with driving(EXAMPLES[OPENING].experiment(), size=None) as app:
    assert laptop.availableGeometry().contains(app.window.frameGeometry())
    app.central.restore(Layout(shows_thumbnails=True))
    for screen, ratio in ((projector, 2), (laptop, 1)):
        app.window.windowHandle().setScreen(screen)
        app.window.move(screen.geometry().topLeft())
        wait_until(lambda: app.window.devicePixelRatioF() == ratio, 10)
        app.settle()
        assert app.editor.picture.regions.viewport == app.editor.region_viewport()
        assert app.central.strip.pictures[0][0].width() == 54 * ratio
"""


def test_it_opens_within_a_small_screen_and_stays_sharp_on_another(tmp_path):
    screens = [
        {"name": "laptop", "x": 0, "width": 1280, "height": 672},
        {"name": "projector", "x": 1280, "width": 1920, "height": 1080},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    relative = os.path.relpath(tmp_path / "screens.json")  # A drive's colon would end the option.
    platform = {
        "QT_QPA_PLATFORM": f"offscreen:configfile={relative}",
        "QT_SCREEN_SCALE_FACTORS": "1;2",
    }
    subprocess.run([sys.executable, "-c", TWO_SCREENS], env=os.environ | platform, check=True)


def test_the_first_launch_offers_three_ways_in_and_the_second_does_not(launch, tmp_path):
    app = launch(home=tmp_path)
    app.keys("E").window.greet()
    welcome, place = app.settle().window.welcome, app.at(app.editor)
    assert app.click(welcome.drag).editor.tool.name == "move"
    assert "Drag any point" in app.notice.sentence.text()
    assert app.drag(app.point(1), app.point(2)).at(app.editor) == place
    assert app.click(welcome.play).central.timeline.is_playing
    app.click(welcome.lesson)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert rest(app).window.lessons.tutor
    assert not welcome.isVisible()

    second = launch(home=tmp_path).window
    second.greet()
    assert second.welcome is None


def test_whoever_comes_with_their_own_data_is_not_greeted(launch):
    window = launch("iris-forest").window
    window.greet()
    assert window.welcome is None


@pytest.fixture
def manual(app):
    return dialog(app.keys("F1"), QDialog).findChild(Manual)


def test_the_manual_shows_every_page_and_follows_its_links(manual):
    assert set(manual.texts) == {path.name for path in MANUAL.glob("*.md")}
    manual.page.anchorClicked.emit(QUrl("window.md#six-questions"))
    spin()
    assert manual.contents.currentItem().text() == "The window"
    top = manual.page.cursorForPosition(QPoint(30, 24))
    assert top.block().text() == "Six questions"


def test_the_manual_is_searched_across_its_pages(manual):
    QTest.keyClicks(manual.search, "libsvm")
    pages = set()
    for _ in range(sum(len(re.findall("(?i)libsvm", text)) for text in manual.texts.values())):
        assert manual.page.textCursor().selectedText().lower() == "libsvm"
        pages.add(list(manual.texts)[manual.contents.currentRow()])
        QTest.keyClick(manual.search, Qt.Key.Key_Return)
    assert pages == {name for name, text in manual.texts.items() if "libsvm" in text.lower()}
    assert manual.isVisible()


def test_the_manual_loads_its_own_pictures_and_nothing_else(manual):
    def load(name):
        return manual.page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))

    assert not load(f"images/{next(MANUAL.glob('images/*.png')).name}").isNull()
    assert load("../resources/icons/app.svg").isNull()
    before = manual.page.toPlainText()
    manual.page.anchorClicked.emit(QUrl("../README.md"))
    assert manual.page.toPlainText() == before
