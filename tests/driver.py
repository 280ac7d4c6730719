"""Works the real window with mouse and key events, for tests, benchmarks and screenshots."""

import tempfile
import time
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QToolButton, QWidget

from ensemble_gui.ui.documents.preferences import Home
from ensemble_gui.ui.main_window import MainWindow
from ensemble_gui.workspace.workspace import Workspace

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

# Qt's own file dialog keeps settings too.
_SCRATCH = tempfile.TemporaryDirectory()
QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, _SCRATCH.name)


def spin():
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    spin()
    while not condition():
        assert time.monotonic() < deadline, "The window never got there."
        time.sleep(0.0005)
        spin()


@contextmanager
def driving(experiment, view_state=None, size=(1280, 720), home=None):
    """Without a `home` folder, the window remembers nothing and keeps no unsaved work."""
    with Workspace(experiment, view_state) as workspace:
        window = MainWindow(workspace, home and Home(home, home / "unsaved"))
        try:
            if size:
                window.resize(*size)
            window.show()
            window.activateWindow()
            wait_until(window.isActiveWindow, 10)
            yield Driver(window).settle()
        finally:
            for button in QApplication.mouseButtons():  # Or it would stay down in the next window.
                QTest.mouseRelease(window.windowHandle(), button, PLAIN, QPoint(1, 1))
            window.document.close()
            workspace.scheduler.close()
            window.hide()
            window.deleteLater()
            spin()


class Driver:
    def __init__(self, window):
        self.window = window
        self.workspace = window.workspace

    central = property(lambda self: self.window.central)
    editor = property(lambda self: self.central.canvas.editor)
    data = property(lambda self: self.workspace.data)
    experiment = property(lambda self: self.workspace.experiment)
    notice = property(lambda self: self.central.canvas.notice)

    def settle(self):
        """Wait until every visible view shows the current experiment."""
        for _ in range(2):  # An answer can change a layout, which asks again.
            wait_until(lambda: not self.workspace.scheduler.is_busy)
            for _ in range(4):  # A change of size climbs one layout in each turn of the loop.
                spin()
        return self

    def resize(self, width, height):
        self.window.showNormal()  # A full screen would keep its own size.
        spin()
        self.window.resize(width, height)
        return self.settle()

    def view(self, name):
        self.central.drawer.open(name)
        self.settle()
        return self.central.drawer.views[name]

    def at(self, widget, position=None):
        """A place in a widget, by default its centre, as a place in the window."""
        position = widget.rect().center() if position is None else QPointF(position).toPoint()
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                inside = widget.mapTo(area.widget(), position)
                area.ensureVisible(inside.x(), inside.y())
        return widget.mapTo(self.window, position)

    def in_plot(self, plot, x, y):
        return self.at(plot, plot.outside(plot.frame.to_pixels((x, y))))

    def place(self, x, y):
        return self.in_plot(self.editor, x, y)

    def cell(self, table, row, column):
        return self.at(
            table.viewport(), table.visualRect(table.model().index(row, column)).center()
        )

    def point(self, number):
        places = self.workspace.camera.plane.places(
            self.data.X, self.data.ids, self.editor.frame.ranges, self.data.y
        )
        return self.place(*places[number - 1])

    def press(self, at, button=LEFT, keys=PLAIN):
        self.move(at)
        QTest.mousePress(self.window.windowHandle(), button, keys, at)

    def move(self, at):
        QTest.mouseMove(self.window.windowHandle(), at)

    def release(self, at, button=LEFT, keys=PLAIN):
        QTest.mouseRelease(self.window.windowHandle(), button, keys, at)

    def click(self, target, button=LEFT, keys=PLAIN):
        at = target if isinstance(target, QPoint) else self.at(target)
        self.press(at, button, keys)
        self.release(at, button, keys)
        return self.settle()

    def double_click(self, target):
        at = target if isinstance(target, QPoint) else self.at(target)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, at)
        return self.settle()

    def drag(self, start, end, button=LEFT, keys=PLAIN):
        self.press(start, button, keys)
        for share in np.linspace(0, 1, 6)[1:]:
            self.move(start + (end - start) * float(share))
            spin()
        self.release(end, button, keys)
        return self.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))
            spin()
        return self.settle()

    def type(self, text):
        """Replace the text that has the focus, and press Enter."""
        self.keys("Ctrl+A", "Del")
        QTest.keyClicks(QApplication.focusWidget(), text)
        return self.keys("Return")

    def enter(self, box, value):
        self.click(self.at(box, QPoint(12, box.height() // 2)))
        assert box.hasFocus()
        return self.type(str(value))

    def pick(self, choice, value):
        self.click(choice)
        items = choice.view()
        index = items.model().index(list(choice.options).index(value), 0)
        items.setCurrentIndex(index)
        QTest.keyClick(items, Qt.Key.Key_Return)
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow, 10)
        return self.settle()

    def run(self, command):
        """Click the command's button, or else choose it from its menu."""
        action = self.window.commands[command]
        for button in self.central.findChildren(QToolButton):
            if button.defaultAction() is action and button.isVisible():
                return self.click(button)
        assert action.isEnabled()
        action.trigger()
        return self.settle()

    def control(self, name):
        return self.central.findChild(QWidget, name)

    def colour_at(self, at):
        return self.window.grab().toImage().pixelColor(at * self.window.devicePixelRatioF())
