"""The cases that have no target: other gestures, views, learners and sizes, and memory."""

import json
import os
import subprocess
import sys
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest
from ensemble_gui.model.learners import LEARNERS, DecisionTree
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.registry import VIEWS
from tests.benchmarks.baselines import fit_and_predict, like
from tests.benchmarks.stopwatch import (
    Stopwatch,
    circle,
    longest_stall,
    milliseconds,
    moons,
    time_drag,
    typical,
    window,
)
from tests.benchmarks.targets import drag
from tests.strategies import CLASSIFIERS

BOOSTED = AdaBoost(rounds=100)


def gesture(experiment, begin, effort):
    """`begin` starts the gesture, and gives the function that makes its nth event."""
    with window(experiment) as app:
        watch, act = Stopwatch(app), begin(app)
        app.settle()
        ours = typical(lambda number: watch.time(partial(act, number)), effort, least=3)
        return {"ours_ms": ours, "baseline_ms": fit_and_predict(app)}


def zoom(app):
    at, handle = QPointF(app.at(app.editor)), app.window.windowHandle()
    return lambda n: QTest.wheelEvent(handle, at, QPoint(0, 120 if n // 5 % 2 else -120))


def pan(app):
    start = app.at(app.editor)
    app.press(start, Qt.MouseButton.RightButton)
    return lambda n: app.move(start + circle(n + 2))


def brush(app):
    start = app.keys("B").at(app.editor)
    app.press(start)
    app.editor._repeat.stop()
    return lambda n: app.move(start + circle(n + 2, 60))


def undo(app):
    app.drag(app.point(2), app.place(0, 0))
    return lambda n: app.window.commands["redo" if n % 2 else "undo"].trigger()


def threshold(app):
    chart = app.view("threshold").histogram
    app.press(app.in_plot(chart, 0.2, 0))
    return lambda n: app.move(app.in_plot(chart, 0.3 + n % 40 / 100, 0))


def weight(app):
    slider = app.click(app.control("more")).control("weights").lines[0][1]
    start = app.at(slider)
    app.press(start + QPoint(30, 0))
    return lambda n: app.move(start + QPoint(20 * (n % 3 - 1), 0))


def switch(app):
    buttons = list(app.central.method.buttons.values())
    return lambda n: QTest.mouseClick(buttons[n % 4], Qt.MouseButton.LeftButton)


def opening(effort):
    with window(EXAMPLES[OPENING].experiment()) as app:
        return {"ours_ms": time_drag(app, effort)}


def with_view(name, effort):
    """The baseline is the same drag with only the scores open."""
    with window(moons(BOOSTED)) as app:
        baseline = time_drag(app, effort)
        app.view(name)
        return {"ours_ms": time_drag(app, effort), "baseline_ms": baseline}


def long_fit(effort):
    with window(moons(AdaBoost(rounds=2000), 5000)) as app:
        worst = 0
        for name in ("scores", "working", "curves", "heat-map"):
            app.view(name)
            worst = max(worst, longest_stall(app, effort)[0])
        return {"stall_ms": worst}


def double_density(effort):
    command = [sys.executable, "-m", "tests.benchmarks", "--quick", "--json", "forest-200$"]
    run = subprocess.run(
        command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, capture_output=True, check=True
    )
    return json.loads(run.stdout)["forest-200"]


def report(effort):
    """The baseline imports scikit-learn's ensembles, and does nothing else."""

    def run(*arguments):
        command = partial(
            subprocess.run, [sys.executable, *arguments], capture_output=True, check=True
        )
        return typical(lambda _: milliseconds(command), effort)

    return {
        "ours_ms": run("-m", "ensemble_gui", "report", "moons"),
        "baseline_ms": run("-c", "import sklearn.ensemble"),
    }


def python_fit(method, size, effort):
    experiment = moons(method, size)
    data = experiment.data
    X, y = data.X[~data.held_out], data.y[~data.held_out]
    return {
        "ours_ms": typical(
            lambda _: milliseconds(lambda: fit(experiment).stage().decisions), effort
        ),
        "baseline_ms": milliseconds(lambda: like(method).fit(X, y).predict(data.X)),
    }


def in_new_process(name, effort):
    # Not with -m, or the worker would import the module too, and Qt with it.
    script = f"from tests.benchmarks.memory import main; main({name!r}, {effort})"
    command = [sys.executable, "-c", script]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def _learner(kind):
    return DecisionTree(depth=2) if kind == "tree" else LEARNERS[kind]()


def _wine():
    return EXAMPLES["wine-voting"].experiment().using(Forest(100))


CASES = {
    **{
        act.__name__: partial(gesture, moons(BOOSTED), act)
        for act in (zoom, pan, brush, undo, threshold, switch)
    },
    "weight": partial(gesture, moons(Forest(100, rule="soft")), weight),
    **{f"view-{name}": partial(with_view, name) for name in list(VIEWS)[1:]},
    **{f"bagged-{kind}": partial(drag, moons(Bagging(_learner(kind), 10))) for kind in CLASSIFIERS},
    **{
        f"boosted-{kind}": partial(drag, moons(AdaBoost(_learner(kind), 10)))
        for kind in CLASSIFIERS
    },
    **{
        f"{method.kind()}-{classes}-classes": partial(drag, moons(method, classes=classes))
        for method in (BOOSTED, Forest(100))
        for classes in (5, 20)
    },
    "opening-example": opening,
    "13-features": lambda effort: drag(_wine(), effort),
    "2x-display": double_density,
    "long-fit": long_fit,
    "report": report,
    **{
        f"python-{method.kind()}-{method.size}x{size}": partial(python_fit, method, size)
        for kind in (BOOSTED, Forest(100))
        for method, size in ((kind, 2_000), (kind.resized(1_000), 2_000), (kind, 20_000))
    },
    "memory-opening": partial(in_new_process, "opening"),
    "memory-200000": partial(in_new_process, "large"),
}
