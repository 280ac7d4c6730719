"""Works the window's dialogs with mouse and key events."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from ensemble_gui.ui.documents.dialogs import ProgressDialog
from ensemble_gui.ui.documents.preview import PreviewDialog
from tests.driver import LEFT, spin, wait_until


def shown(app, kind):
    return [each for each in app.window.findChildren(kind) if each.isVisible()]


def dialog(app, kind):
    wait_until(lambda: shown(app, kind), 20)
    return shown(app, kind)[-1]


def rest(app, settle=True):
    """Wait for reading, exporting and writing, and give the keys back to the window."""
    document = app.window.document

    def is_busy():
        return document.reading.is_busy or document.writing.is_busy or document.exporting.is_busy

    wait_until(lambda: not (is_busy() or app.window.findChild(ProgressDialog)), 60)
    if app.window.isVisible() and not QApplication.activeModalWidget():
        app.window.activateWindow()
        wait_until(app.window.isActiveWindow, 10)
    return app.settle() if settle else app


def press(box, text):
    (button,) = (each for each in box.findChildren(QPushButton) if each.text() == text)
    assert button.isEnabled()
    QTest.mouseClick(button, LEFT)
    spin()


def name_file(app, path):
    box = dialog(app, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    box.setText(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return)
    spin()


def choose_file(app, path):
    name_file(app, path)
    return rest(app)


def pick(choice, value):
    QTest.mouseClick(choice, LEFT)
    items = choice.view()
    items.setCurrentIndex(items.model().index(list(choice.options).index(value), 0))
    QTest.keyClick(items, Qt.Key.Key_Return)


def previewed(app, settle=True):
    rest(app, settle)
    return dialog(app, PreviewDialog)


def said(app):
    return app.notice.sentence.text()
