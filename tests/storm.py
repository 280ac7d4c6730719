"""Random real actions, without waiting for fits: python -m tests.storm [ACTIONS [SEED]]

At each rest, every view's answer must equal a fresh fit's, and nothing may have leaked.
With a display it runs there, and needs a window manager. Without one it runs offscreen.
"""

import dataclasses
import gc
import os
import random
import re
import sys
import time
from collections import Counter
from functools import partial

import numpy as np
import pytest
from lightgbm import LGBMRegressor
from msgspec import structs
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
from sklearn.base import clone
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import ensemble_gui as eg
from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.lessons.schema import built_in
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.view_options import SweepChoices
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.shell.arrangement import Arrangement, Layout
from tests.driver import driving, spin
from tests.frames import table
from tests.library_models import by_column, lgbm, xgb
from tests.ui.dialogs import previewed, rest

KEYS = [*"VABERPHCJLMSTF+-", "Left", "Right", "Home", "End", "Space", "Del", "Esc", "Ctrl+A"]
KEYS += [*"ZG[]W", "Shift+Z", "Ctrl+B", "Ctrl+T", "Tab", *(f"Ctrl+{n}" for n in range(7))]
KEYS += ["Ctrl+Z"] * 4 + ["Ctrl+Shift+Z"] * 2
QUICK_SWEEP = SweepChoices(seeds=1, values=(1, 5))
SIZES = (1280, 720), (960, 500), (1920, 1080)
CLASSIFIERS = (
    lgbm(),
    xgb(),
    make_pipeline(by_column(), RandomForestClassifier(4)),
    make_pipeline(by_column(), LogisticRegression()),
)
REGRESSORS = (
    LGBMRegressor(n_estimators=6, verbose=-1),
    make_pipeline(by_column(), RandomForestRegressor(4)),
)
MOST_MEMBERS, MOST_POINTS = 12, 300  # At a rest, where everything is fitted a second time.
TIMED = ("timing", "compared_table")  # CPU times differ from run to run.


def same(a, b):
    if dataclasses.is_dataclass(a):
        names = [field.name for field in dataclasses.fields(a)]
        return type(a) is type(b) and all(same(getattr(a, n), getattr(b, n)) for n in names)
    if isinstance(a, partial):
        return same((a.func, a.args, a.keywords), (b.func, b.args, b.keywords))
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
        self.size = SIZES[0]
        self.met = Counter()  # What kinds of screen were checked.
        scheduler, watch = app.workspace.scheduler, app.workspace.scheduler.watch
        scheduler.watch = lambda each: watch(self.overheard(each))
        for each in scheduler.watches.values():
            self.overheard(each)
        scheduler.retry()
        self._has_cancelled = False

    def overheard(self, watch):
        show, key = watch.show, id(watch)
        watch.show = lambda answer: (self.shown.update({key: answer}), show(answer))
        return watch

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
        if not widget.isVisible():
            return
        start, end = self.inside(widget), self.inside(widget)
        if widget is app.editor and len(app.data) and self.random.random() < 0.6:
            point = self.reachable(app.point(self.random.randrange(len(app.data)) + 1))
            start = point if widget.rect().contains(widget.mapFrom(app.window, point)) else start
        app.press(start)
        for share in (0.3, 0.6, 1):
            app.move(self.reachable(start + (end - start) * share))
            if self.random.random() < 0.04:
                self.key(self.random.choice(KEYS))
            spin()
        app.release(self.reachable(end))  # A key may have changed the window's size.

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
        self.app.release(self.reachable(at))

    def step_a_control(self):
        if controls := self.visible(QComboBox, QAbstractSpinBox):
            control = self.random.choice(controls)
            for _ in range(self.random.randint(1, 3)):
                QTest.keyClick(control, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def press_a_key(self):
        self.app.central.take_focus()
        self.key(self.random.choice(KEYS))

    def scroll(self):
        at = QPointF(self.inside(self.random.choice([self.app.editor, self.app.central])))
        QTest.wheelEvent(
            self.app.window.windowHandle(), at, QPoint(0, self.random.choice([-240, 240]))
        )

    def choose_data(self):
        actions = [a for a in self.app.window.menus["data"].actions() if not a.isSeparator()]
        actions += [self.app.window.commands[n] for n in ("add-class", "remove-class", "clear")]
        self.random.choice([each for each in actions if each.isEnabled()]).trigger()

    def paste_a_table(self):
        def cell(kind, c):
            value = self.random.gauss(c, 1)
            text = f"{value:.2f}" if kind == "number" else ("low", "mid", "high")[round(value) % 3]
            return "" if self.random.random() < gaps else text

        kinds = self.random.choices(("number", "word"), (2, 1), k=self.random.randint(1, 4))
        gaps = self.random.choice((0, 0.1))
        label = self.random.choice(("abc".__getitem__, lambda c: str(self.random.gauss(c, 1))))
        rows = [[*(f"{kind}{j}" for j, kind in enumerate(kinds)), "target"]]
        rows += [[*(cell(kind, c) for kind in kinds), label(c)] for c in (0, 1, 2) * 15]
        QApplication.clipboard().setText("\n".join(map("\t".join, rows)))
        self.app.window.commands["paste"].trigger()
        dialog = previewed(self.app, settle=False)
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        rest(self.app, settle=False)

    def open_a_model(self):
        """Or two to compare. Half are tested on their own training rows, which is a finding."""
        levels = self.random.choice((2, 3, 40))
        X, y = table(levels, 120)
        X_test, y_test = self.random.choice([table(levels, 50, seed=1), (X[:50], y[:50])])
        kinds = self.random.sample(REGRESSORS if levels == 40 else CLASSIFIERS, 2)
        models = [clone(each).fit(X, y) for each in kinds]
        opened = self.random.choice([models[0], models[0], models])
        experiment = eg.from_model(opened, X, y, X_test, y_test).experiment
        self.app.workspace.open("Open", experiment, ViewState.opening(experiment.data))

    def open_a_view(self):
        if not self.app.window.lessons.tutor:  # A lesson may withhold it.
            self.app.central.drawer.open(self.random.choice(offered(self.app.experiment)))

    def follow_a_finding(self):
        if self.app.window.lessons.tutor or len(self.app.data) > MOST_POINTS:
            return
        view = self.app.view("findings")
        found = [*view.entries.values(), *view.remedies.values(), *view.links.values()]
        if found := [each for each in (*found, *view.segments) if each.isVisible()]:
            at = self.inside(self.random.choice(found))
            self.app.press(at)
            self.app.release(self.reachable(at))
            self.met["finding followed"] += 1

    def take_a_lesson(self):
        lessons = self.app.window.lessons
        if lessons.tutor:
            lessons.leave()
        else:
            lessons.open(self.random.choice(built_in()))
            rest(self.app, settle=False)

    def turn_the_page(self):
        if self.app.window.lessons.tutor:
            self.key(self.random.choice(("PgDown", "PgDown", "PgDown", "PgUp")))

    def resize(self):
        self.size = self.random.choice(SIZES)
        self.app.window.present(not self.app.central.is_presenting and self.random.random() < 0.3)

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
            self.turn_the_page: 8,
            self.paste_a_table: 1,
            self.open_a_model: 1,
            self.open_a_view: 4,
            self.follow_a_finding: 1.5,
            self.take_a_lesson: 1,
            self.resize: 1.5,
            self.switch_appearance: 0.4,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()
        spin()
        time.sleep(self.random.choice([0, 0, 0.005, 0.02]))
        spin()
        while popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            popup.close()
        if not self.app.central.is_presenting:
            self.app.window.windowHandle().resize(*self.size)
        self.app.window.activateWindow()
        spin()

    def check(self):
        app, workspace = self.app, self.app.workspace
        if app.central.timeline.is_playing:
            app.central.timeline.toggle_play()
        if len(app.data) > MOST_POINTS:
            app.run("moons")
        workspace.look(options=structs.replace(workspace.view_state.options, sweep=QUICK_SWEEP))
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
        self.met.update([app.experiment.method.kind(), app.central.arrangement.size])
        self.met.update([app.experiment.target.task, f"{app.central.arrangement.view} view"])
        self.met["mixed"] += any(app.data.categories)
        self.met["lesson"] += bool(app.window.lessons.tutor)
        self.met["presenting"] += app.central.is_presenting
        for watch in workspace.scheduler.watches.values():
            request = workspace.scheduler.asked(watch)
            if request and not any(name in repr(request) for name in TIMED):
                fresh = final(request.function(trace, *request.arguments))
                assert same(self.shown[id(watch)], fresh), request
                self.compared += 1

    def leftovers(self):
        """Widgets and watches, with the window put back as it began."""
        app = self.app
        app.window.lessons.leave()
        app.window.present(False)
        app.window.resize(*SIZES[0])
        app.workspace.open("Open", EXAMPLES[OPENING].experiment())
        app.central.restore(Layout(Arrangement("scores")))
        for editor in app.window.findChildren(
            QLineEdit, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            editor.editingFinished.emit()
        for theme in ("dark", "light"):  # Each change of theme makes all the widgets anew.
            app.window.appearance.choose("theme", theme)
            app.settle()
        gc.collect()
        spin()
        found = Counter(
            f"{type(each).__name__} in {type(each.parentWidget()).__name__}"
            for each in QApplication.allWidgets()
        )
        return found + Counter(watches=len(app.workspace.scheduler.watches))

    def run(self, actions, between_rests=25):
        before = self.leftovers()
        for number in range(1, actions + 1):
            self.act()
            if number % between_rests == 0:
                self.check()
        after = self.leftovers()
        assert after == before, (after - before, before - after)


def main(actions=5_000, seed=0):
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application, complaints = QApplication([]), []
    qInstallMessageHandler(
        lambda _kind, _context, text: "This plugin" in text or complaints.append(text)
    )
    sys.excepthook = lambda *error: (complaints.append(error[1]), sys.__excepthook__(*error))
    with driving(EXAMPLES[OPENING].experiment()) as app:
        storm = Storm(app, seed)
        storm.run(actions)
    assert not complaints, set(map(str, complaints))
    print(f"{actions:,} actions, and {storm.compared:,} answers equal to a fresh fit's.")
    print("Rests:", ", ".join(f"{count} {kind}" for kind, count in storm.met.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
