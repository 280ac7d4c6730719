"""In the preview, a column's type and the treatment of gaps can be changed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.driver import LEFT, PLAIN
from tests.ui.dialogs import dialog, pick, press, previewed

BEDS = "soil,grade,rain,class\nclay,1,2.5,p\nsand,2,,q\nclay,1,4.5,q\nsand,3,1.5,p\n"


@pytest.fixture
def preview(app):
    QApplication.clipboard().setText(BEDS)
    return previewed(app.keys("Ctrl+V"))


def types(preview):
    return [preview.features.item(j, 1).text().rstrip(" ▾") for j in range(4)]


def type_menu(app, j):
    features = previewed(app).features
    at = features.visualItemRect(features.item(j, 1)).center()
    QTest.mouseClick(features.viewport(), LEFT, PLAIN, at)
    return dialog(app, QMenu)


def click(menu, text):
    (action,) = (each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


def test_types_are_changed_with_the_mouse(app, preview):
    assert types(preview) == ["Categories", "Numbers", "Numbers", "Label"]
    click(type_menu(app, 1), "Categories")
    click(type_menu(app, 2), "Not used")
    assert types(previewed(app)) == ["Categories", "Categories", "Not used", "Label"]
    assert not preview.gaps.isVisible()  # The only gap went with its column.
    press(preview, "Import")
    assert app.data.categories == (("clay", "sand"), ("1", "2", "3"))


def test_words_cannot_be_numbers(app, preview):
    menu = type_menu(app, 0)
    assert [action.isEnabled() for action in menu.actions()] == [False, True, True]
    QTest.keyClick(menu, Qt.Key.Key_Escape)
    press(preview, "Cancel")


def test_types_are_changed_with_the_keys(app, preview):
    preview.features.setCurrentCell(0, 0)
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(preview.features, key)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(dialog(app, QMenu), key)
    assert types(previewed(app)) == ["Not used", "Categories", "Numbers", "Label"]
    press(preview, "Cancel")


@pytest.mark.parametrize(
    ("gaps", "rain"), [("fill", [2.5, 2.5, 4.5, 1.5]), ("drop", [2.5, 4.5, 1.5])]
)
def test_gaps_stay_unless_filled_in_or_left_out(app, preview, gaps, rain):
    assert (preview.gaps.isVisible(), preview.found.imported.data.has_missing[2]) == (True, True)
    pick(preview.gaps, gaps)
    assert previewed(app).gaps.isVisible()
    press(preview, "Import")
    assert app.data.X[:, 2].tolist() == rain
