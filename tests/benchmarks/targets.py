"""The cases that have targets."""

import subprocess
import sys
from statistics import median

import numpy as np
from PySide6.QtCore import QPoint
from pytest import approx  # noqa: PT013

from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, GradientBoosting, Voting
from ensemble_gui.model.learners import DecisionTree
from tests.benchmarks.baselines import fit_and_predict
from tests.benchmarks.checking import check
from tests.benchmarks.mixed_table import table_gradient
from tests.benchmarks.models import model_open, model_scrub
from tests.benchmarks.stopwatch import (
    Stopwatch,
    longest_stall,
    milliseconds,
    moons,
    time_drag,
    typical,
    wave,
    window,
)

# The least that the baseline's time may be, over ours.
TARGETS = {
    "adaboost-200": 50,
    "forest-200": 12,
    "bagging-200": 17,
    "voting-200": 50,
    "gradient-200": 8,
    "regression-200": 5,
    "adaboost-20000": 18,
    "forest-20000": 2,
    "table-gradient": 1 / 2.5,
    "model-scrub": 35,
    "model-open": 1 / 3,
    "check": 1 / 10,
    "scrub": 1 / 2,
    "start": 1 / 1.6,
}

OUR_START = """
import os, sys, types

def exit_once_shown(name, *_):
    if name == "ensemble_gui.ui.canvas.editor":
        from ensemble_gui.ui.plots.region_plot import RegionPlot

        def draw_and_exit(plot, painter, draw=RegionPlot.draw):
            draw(plot, painter)
            if plot.picture:
                os._exit(0)

        RegionPlot.draw = draw_and_exit

# As a finder it finds nothing, and so the app loads its modules in its own order.
sys.meta_path.insert(0, types.SimpleNamespace(find_spec=exit_once_shown))
from ensemble_gui.cli import main
main([])
"""
BARE_START = """
import os, pyqtgraph

class Bare(pyqtgraph.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)

application = pyqtgraph.mkQApp()
window = Bare()
window.plot([1, 3, 2])
window.show()
application.exec()
"""


def drag(experiment, effort, jobs=None):
    with window(experiment) as app:
        for _ in range(12):  # The view at the side takes a part of any new width.
            frame, size = app.editor.frame, app.window.size()
            app.resize(size.width() + 800 - frame.width, size.height() + 600 - frame.height)
        assert (app.editor.frame.width, app.editor.frame.height) == approx((800, 600), abs=9)
        ours = time_drag(app, effort)
        stall, pictures = longest_stall(app.settle(), max(effort / 2, 2.5 * ours / 1000))
        app.workspace.scheduler.close()  # The baseline gets the whole machine.
        baseline = typical(lambda _: fit_and_predict(app, jobs), effort)
    return {"ours_ms": ours, "baseline_ms": baseline, "stall_ms": stall, "pictures": pictures}


def scrub(effort):
    with window(moons(AdaBoost(rounds=1000))) as app:
        assert app.central.timeline.length == 1000
        watch, slider = Stopwatch(app), app.central.timeline.slider
        places = np.random.default_rng(0).permutation(np.arange(10, slider.width() - 10))
        start = app.at(slider, QPoint(0, slider.height() // 2))
        app.press(start)
        app.settle()
        ours = typical(lambda n: watch.time(lambda: app.move(start + QPoint(places[n], 0))), effort)
        app.release(start + QPoint(slider.width() // 2, 0))
        scores = app.view("scores")
        plots = [plot.viewport() for plot in (app.editor, scores.roc.chart, scores.pr.chart)]
        plots += [scores.matrix, app.central.strip]
        bare = typical(lambda _: milliseconds(lambda: [p.repaint() for p in plots]), effort / 2)
    return {"ours_ms": ours, "baseline_ms": bare}


def start(effort):
    def run(script):
        return milliseconds(lambda: subprocess.run([sys.executable, "-c", script], check=True))

    ours, bare = zip(
        *((run(OUR_START), run(BARE_START)) for _ in range(round(2 * effort) + 1)), strict=True
    )
    return {"ours_ms": median(ours), "baseline_ms": median(bare)}


CASES = {
    "adaboost-200": lambda effort: drag(moons(AdaBoost(rounds=100)), effort),
    "forest-200": lambda effort: drag(moons(Forest(100)), effort),
    "bagging-200": lambda effort: drag(moons(Bagging(DecisionTree(), 100)), effort),
    "voting-200": lambda effort: drag(moons(Voting()), effort),
    "gradient-200": lambda effort: drag(moons(GradientBoosting(100, 3)), effort),
    "regression-200": lambda effort: drag(wave(GradientBoosting(100, 3)), effort),
    "adaboost-20000": lambda effort: drag(moons(AdaBoost(rounds=100), 20_000), effort),
    "forest-20000": lambda effort: drag(moons(Forest(100), 20_000), effort, jobs=2),
    "table-gradient": table_gradient,
    "model-scrub": model_scrub,
    "model-open": model_open,
    "check": check,
    "scrub": scrub,
    "start": start,
}
