"""The preview shows labels as written, and a merge can be refused there."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, PLAIN
from tests.ui.dialogs import press, previewed


def pasted(app, labels):
    QApplication.clipboard().setText("x,class\n" + "".join(f"0.5,{c}\n" for c in labels.split()))
    return previewed(app.keys("Ctrl+V"))


def test_with_nothing_merged_there_is_nothing_to_refuse(app):
    preview = pasted(app, "3.1 3.10 3.1 3.10")
    assert preview.rows.item(1, 1).text() == "3.10"
    assert not preview.exact_labels.isVisible()
    press(preview, "Cancel")


def test_a_merge_is_told_and_refused(app):
    preview = pasted(app, "cat cat cat Cat dog")
    box = preview.exact_labels
    assert box.isVisible()
    assert preview.notes.text() == "• The label “Cat” is read as “cat”."
    QTest.mouseClick(box, LEFT, PLAIN, QPoint(8, box.height() // 2))
    assert not previewed(app).notes.text()
    assert (box.isVisible(), box.isChecked()) == (True, True)
    press(preview, "Import")
    assert [label.name for label in app.data.classes] == ["Cat", "cat", "dog"]
