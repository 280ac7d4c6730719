"""Random real actions, without waiting for fits: python -m tests.storm [ACTIONS [SEED]]

At each rest, every view's answer must equal a fresh fit's, and nothing may have leaked.
"""

import dataclasses
import gc
import random
import re
import sys
import time

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabBar,
    QTableView,
    QWidget,
)

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.ui.plots.base import Plot
from tests.driver import driving, spin
from tests.ui.dialogs import previewed, rest

KEYS = [*"VABERPHCJLMSTF+-", "Left", "Right", "Home", "End", "Space", "Del", "Esc", "Ctrl+A"]
KEYS += ["Ctrl+Z"] * 4 + ["Ctrl+Shift+Z"] * 2
MOST_MEMBERS, MOST_POINTS = 12, 300  # At a rest, where everything is fitted a second time.
TIMED = ("timing", "compared_table")  # CPU times differ from run to run.


def same(a, b):
    if dataclasses.is_dataclass(a):
        names = [field.name for field in dataclasses.fields(a)]
        return type(a) is type(b) and all(same(getattr(a, n), getattr(b, n)) for n in names)
    if isinstance(a, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list | tuple):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, np.ndarray | float):
        return np.shape(a) == np.shape(b) and np.allclose(a, b, 1e-9, 1e-12, equal_nan=True)
    return a == b


class Storm:
    def __init__(self, app, seed):
        self.app, self.random, self.shown, self.compared = app, random.Random(seed), {}, 0
        scheduler, show = app.workspace.scheduler, app.workspace.scheduler._show
        scheduler._show = lambda answers: (self.shown.update(answers), show(answers))
        scheduler.retry()
        self._has_cancelled = False

    def visible(self, *kinds):
        found = self.app.central.findChildren(QWidget)
        return [w for w in found if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]

    def inside(self, widget):
        x, y = (self.random.randrange(max(size, 1)) for size in widget.size().toTuple())
        return self.reachable(self.app.at(widget, QPoint(x, y)))

    def reachable(self, at):
        width, height = self.app.window.windowHandle().size().toTuple()
        return QPoint(min(max(at.x(), 1), width - 1), min(max(at.y(), 1), height - 1))

    def key(self, name):
        QTest.keySequence(self.app.window.windowHandle(), QKeySequence(name))

    def drag(self, widget=None):
        app, widget = self.app, widget or self.app.editor
        start, end = self.inside(widget), self.inside(widget)
        if widget is app.editor and len(app.data) and self.random.random() < 0.6:
            point = self.reachable(app.point(self.random.randrange(len(app.data)) + 1))
            start = point if widget.rect().contains(widget.mapFrom(app.window, point)) else start
        app.press(start)
        for share in (0.3, 0.6, 1):
            app.move(start + (end - start) * share)
            if self.random.random() < 0.04:
                self.key(self.random.choice(KEYS))
            spin()
        app.release(end)

    def drag_elsewhere(self):
        central = self.app.central
        targets = [
            w for w in self.visible(Plot, QSlider, QTabBar, QTableView) if w is not self.app.editor
        ]
        self.drag(self.random.choice([*targets, central.strip]))

    def click_a_button(self):
        plain = [b for b in self.visible(QAbstractButton) if not (hasattr(b, "menu") and b.menu())]
        button = self.random.choice(plain)
        self._has_cancelled |= button is self.app.notice.cancel
        at = self.inside(button)
        self.app.press(at)
        self.app.release(at)

    def step_a_control(self):
        if controls := self.visible(QComboBox, QAbstractSpinBox):
            control = self.random.choice(controls)
            for _ in range(self.random.randint(1, 3)):
                QTest.keyClick(control, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def press_a_key(self):
        self.app.editor.setFocus()
        self.key(self.random.choice(KEYS))

    def scroll(self):
        at = QPointF(self.inside(self.random.choice([self.app.editor, self.app.central])))
        QTest.wheelEvent(
            self.app.window.windowHandle(), at, QPoint(0, self.random.choice([-240, 240]))
        )

    def choose_data(self):
        actions = [a for a in self.app.window.menus["data"].actions() if not a.isSeparator()]
        actions += [self.app.window.commands[n] for n in ("add-class", "remove-class", "clear")]
        self.random.choice(actions).trigger()

    def paste_a_table(self):
        width = self.random.randint(1, 4)
        rows = [
            [*(f"{self.random.gauss(c, 1):.2f}" for _ in range(width)), "abc"[c]]
            for c in (0, 1, 2) * 15
        ]
        QApplication.clipboard().setText("\n".join(map("\t".join, rows)))
        self.app.window.commands["paste"].trigger()
        dialog = previewed(self.app, settle=False)
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        rest(self.app, settle=False)

    def switch_appearance(self):
        key, values = self.random.choice([("theme", ("light", "dark")), ("language", ("en", "zh"))])
        self.app.window.appearance.choose(key, self.random.choice(values))

    def act(self):
        weights = {
            self.drag: 25,
            self.drag_elsewhere: 14,
            self.click_a_button: 22,
            self.step_a_control: 12,
            self.press_a_key: 20,
            self.scroll: 3,
            self.choose_data: 3,
            self.paste_a_table: 0.6,
            self.switch_appearance: 0.4,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()
        spin()
        time.sleep(self.random.choice([0, 0, 0.005, 0.02]))
        spin()
        while popup := QApplication.activePopupWidget():
            popup.close()
        if self.app.central.is_presenting:
            self.drag()
            self.app.window.present(False)
        self.app.window.windowHandle().resize(1280, 720)
        self.app.window.activateWindow()
        spin()

    def check(self):
        app, workspace = self.app, self.app.workspace
        if app.central.timeline.is_playing:
            app.central.timeline.toggle_play()
        if len(app.data) > MOST_POINTS:
            app.run("moons")
        if app.experiment.method.size > MOST_MEMBERS:
            workspace.change("Shrink", lambda e: e.using(e.method.resized(MOST_MEMBERS)))
        if self._has_cancelled:
            self._has_cancelled = False
            workspace.scheduler.retry()
        app.settle()
        if failure := workspace.scheduler.failure:
            with pytest.raises(InputError, match=re.escape(failure.sentence)):
                fit(app.experiment).stage()
            assert app.editor.picture is None
            return
        trace = fit(app.experiment)
        for number, watch in workspace.scheduler._watches.items():
            request = watch.ask()
            if request and not any(name in repr(request) for name in TIMED):
                fresh = final(request.function(trace, *request.arguments))
                assert same(self.shown[number], fresh), request
                self.compared += 1

    def leftovers(self):
        """Widgets and watches, with the window put back as it began."""
        app = self.app
        app.workspace.open("Open", EXAMPLES[OPENING].experiment())
        app.central.drawer.open("scores")
        for editor in app.window.findChildren(
            QLineEdit, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            editor.editingFinished.emit()
        app.window._rebuild()
        app.settle()
        gc.collect()
        spin()
        return len(QApplication.allWidgets()), len(app.workspace.scheduler._watches)

    def run(self, actions, between_rests=25):
        before = self.leftovers()
        for number in range(1, actions + 1):
            self.act()
            if number % between_rests == 0:
                self.check()
        after = self.leftovers()
        assert after == before, (before, after)


def main(actions=5_000, seed=0):
    _application, complaints = QApplication(["storm", "-platform", "offscreen"]), []
    qInstallMessageHandler(
        lambda _kind, _context, text: "This plugin" in text or complaints.append(text)
    )
    sys.excepthook = lambda *error: (complaints.append(error[1]), sys.__excepthook__(*error))
    with driving(EXAMPLES[OPENING].experiment()) as app:
        storm = Storm(app, seed)
        storm.run(actions)
    assert not complaints, set(map(str, complaints))
    print(f"{actions:,} actions, and {storm.compared:,} answers equal to a fresh fit's.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
