"""A LightGBM model of 1,000 rounds on 50,000 × 20 rows, against the library's own predict."""

from functools import cache

import lightgbm
import numpy as np
import psutil
from PySide6.QtCore import QPoint
from sklearn.datasets import make_classification

from ensemble_gui import AdaBoost
from ensemble_gui.model.opening.objects import experiment_of
from ensemble_gui.presenters.view_state import ViewState
from tests.benchmarks.stopwatch import Stopwatch, milliseconds, moons, typical, window


@cache
def trained():
    X, y = make_classification(50_000, 20, n_informative=10, flip_y=0.05, random_state=0)
    return (
        lightgbm.train({"objective": "binary", "verbose": -1}, lightgbm.Dataset(X, y), 1000),
        X,
        y,
    )


def open_in(app):
    experiment = experiment_of(*trained())
    app.workspace.open("Open", experiment, ViewState.opening(experiment.data))


def model_open(_effort):
    booster, X, _ = trained()
    with window(moons(AdaBoost())) as app:
        ours = Stopwatch(app).time(lambda: open_in(app))
        app.settle()
        everyone = [psutil.Process(), *psutil.Process().children()]
        megabytes = sum(each.memory_info().rss for each in everyone) / 1e6
    baseline = milliseconds(lambda: booster.predict(X))
    return {"ours_ms": ours, "baseline_ms": baseline, "megabytes": megabytes}


def model_scrub(effort):
    booster, X, _ = trained()
    with window(moons(AdaBoost())) as app:
        open_in(app)
        watch, timeline, rounds = Stopwatch(app.settle()), app.central.timeline, []
        places = np.random.default_rng(0).permutation(np.arange(10, timeline.slider.width() - 10))
        app.press(start := app.at(timeline.slider, QPoint(0, timeline.slider.height() // 2)))
        app.settle()

        def jump(n):
            took = watch.time(lambda: app.move(start + QPoint(places[n], 0)))
            rounds.append(timeline.number)
            return took

        ours = typical(jump, effort, least=9)
        app.release(start)
    middle = int(np.median(rounds))
    return {
        "ours_ms": ours,
        "baseline_ms": milliseconds(lambda: booster.predict(X, num_iteration=middle)),
    }
