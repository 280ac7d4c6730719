"""300 rounds of LightGBM on 30,000 rows of numbers, words and gaps, against its fit alone."""

import lightgbm
import numpy as np
import pandas as pd
from sklearn.datasets import make_classification

import ensemble_gui as eg
from ensemble_gui.presenters.view_state import ViewState
from tests.benchmarks.stopwatch import (
    Stopwatch,
    milliseconds,
    moons,
    run_loop_until,
    typical,
    window,
)


def mixed_table(rows, seed=0):
    """Six numbers and eight words of 2 to 40 categories, with 3% of some columns missing."""
    X, y = make_classification(rows, 14, n_informative=8, flip_y=0.15, random_state=seed)
    frame, rng = pd.DataFrame(X).add_prefix("x"), np.random.default_rng(seed)
    for name, count in zip(frame.columns[6:], (2, 5, 6, 7, 8, 14, 16, 40), strict=True):
        frame[name] = pd.qcut(frame[name], count, [f"w{n}" for n in rng.permutation(count)])
        frame[name] = frame[name].cat.as_unordered()
    for name in frame.columns[3::4]:
        frame[name] = frame[name].mask(rng.random(rows) < 0.03)
    return frame, y


def table_gradient(effort):
    frame, y = mixed_table(30_000)
    method = eg.GradientBoosting(300, depth=0, engine="lightgbm")
    data = eg.Dataset.of(frame, y)
    with window(moons(method.resized(1))) as app:

        def opened(seed):
            experiment = eg.Experiment(data, method, seed=seed)
            app.workspace.open("Open", experiment, ViewState.opening(data))

        def timed(seed):
            shown = Stopwatch(app).time(lambda: opened(seed))
            finished.append(shown + milliseconds(lambda: run_loop_until(is_at_rest)))
            return shown

        def is_at_rest():
            return not app.workspace.scheduler.is_busy

        finished = []
        shown = typical(timed, effort)
    library = lightgbm.LGBMClassifier(n_estimators=300, verbose=-1)
    return {
        "ours_ms": np.median(finished),
        "first_picture_ms": shown,
        "baseline_ms": typical(lambda _: milliseconds(lambda: library.fit(frame, y)), effort),
    }
