"""Times the real window, from an input event to the repaint that shows all its results."""

import time
from contextlib import contextmanager
from statistics import median

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_POINTS
from ensemble_gui.workspace.protocol import ask
from tests.benchmarks.in_worker import load_scikit
from tests.driver import driving

WINDOW = (1640, 900)  # Leaves the canvas about 800 by 600 pixels.


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def typical(work, seconds, least=1, most=200):
    """The median of as many runs as fit in the time."""
    times, deadline = [], time.perf_counter() + seconds
    while len(times) < least or (time.perf_counter() < deadline and len(times) < most):
        times.append(work(len(times)))
    return median(times)


def run_loop_until(condition):
    """Sleeps between events as the app does, so that the worker has the cores it would have."""
    pulse = QTimer(interval=200)
    pulse.start()
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


class Stopwatch(QObject):
    def __init__(self, app):
        super().__init__()
        self.app = app
        self._painted = None
        app.editor.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self._painted = self.app.editor.picture
        return False

    def time(self, act):
        """Every view's first answer comes in one message, so one repaint shows them all."""
        editor, scheduler = self.app.editor, self.app.workspace.scheduler
        old = editor.picture

        def is_shown():
            picture = editor.picture
            return picture not in (old, None) and self._painted is picture and scheduler.is_answered

        def work():
            act()
            run_loop_until(is_shown)

        return milliseconds(work)


def circle(step, radius=30):
    return QPoint(round(radius * np.sin(step / 3)), round(radius * np.cos(step / 3)) - radius)


def grab_a_point(app):
    """Press on the training point nearest the middle of the data, where the classes meet."""
    shown = app.editor.frame.pixels_of(app.data, app.workspace.camera.plane)
    distances = np.hypot(*(shown - shown.mean(axis=0)).T) + 1e9 * app.data.held_out
    for row in np.argsort(distances):
        start = app.point(row + 1)
        app.press(start)
        if not app.data.held_out[app.workspace.selection.rows].any():
            return start
        app.release(start)
    raise AssertionError("No training point can be grabbed.")


def time_drag(app, seconds):
    watch, start = Stopwatch(app), grab_a_point(app)

    def step(number):
        return watch.time(lambda: app.move(start + circle(number + 2)))

    step(-1)
    result = typical(step, seconds, least=3)
    app.release(start)
    return result


def longest_stall(app, seconds):
    """Drag at 60 Hz whatever is fitting: the event loop's longest pause, and the pictures seen."""
    start, beats, pictures = grab_a_point(app), [], set()

    def beat():
        beats.append(time.perf_counter())
        pictures.add(app.editor.picture)

    timers = [QTimer(interval=ms, timerType=Qt.TimerType.PreciseTimer) for ms in (1, 16)]
    timers[0].timeout.connect(beat)
    timers[1].timeout.connect(lambda: app.move(start + circle(len(beats) / 7 + 2)))
    for timer in timers:
        timer.start()
    deadline = time.perf_counter() + seconds
    run_loop_until(lambda: time.perf_counter() > deadline)
    for timer in timers:
        timer.stop()
    app.release(start)
    return 1000 * np.diff(beats).max(), len(pictures) - 1


def warm_up(app):
    """Wait for the worker's one import of scikit-learn, which is no part of any frame."""
    app.workspace.scheduler.once(ask(load_scikit), lambda _: None)
    app.settle()


def moons(method, size=200, classes=2):
    """With `size` training points, and the usual share held out beside them."""
    recipe = Recipe(size=min(round(size / 0.7), MAX_POINTS), classes=classes, noise=0.3)
    return Experiment(recipe.generate(), method)


def wave(method, size=200):
    return Experiment(Recipe("wave", size=round(size / 0.7)).generate(), method)


@contextmanager
def window(experiment):
    with driving(experiment, size=WINDOW) as app:
        warm_up(app)
        yield app
