"""The slower analyses through the window, the command and Python, at two sizes."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.datasets import make_classification
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.inspection import partial_dependence as their_dependence
from sklearn.inspection import permutation_importance
from sklearn.model_selection import cross_val_predict

import ensemble_gui as eg
from ensemble_gui.io.predicting import predict_file
from ensemble_gui.lessons.schema import built_in
from ensemble_gui.model.analysis.feature_effects import importances, partial_dependence
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.finding_list import finding_list
from ensemble_gui.presenters.fresh import fresh_score
from ensemble_gui.presenters.report_page import page_of
from ensemble_gui.presenters.segments import worst_segments
from ensemble_gui.presenters.view_options import SweepChoices
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.shell.arrangement import Arrangement
from ensemble_gui.workspace.protocol import ask, boxed_answer, final_answer
from tests.benchmarks.baselines import fit_and_predict, like
from tests.benchmarks.mixed_table import mixed_table
from tests.benchmarks.stopwatch import Stopwatch, milliseconds, moons, run_loop_until, window

METHOD, DEPTHS, SEEDS = eg.Forest(50), (1, 2, 4, 8), 2
BOOSTED = eg.GradientBoosting(engine="lightgbm")
FIT_A_MODEL = """
import ensemble_gui as eg, lightgbm, sklearn.datasets
X, y = sklearn.datasets.make_classification({rows}, 15, random_state=0)
model = lightgbm.LGBMClassifier(verbose=-1).fit(X, y)
"""
EXIT_ONCE_DRAWN = """
import os, sys
if "open_piped" in sys.orig_argv[-1]:
    from ensemble_gui.ui.plots.region_plot import RegionPlot
    RegionPlot.draw = lambda plot, _: plot.picture and os._exit(0)
"""


class Table:
    def __init__(self, rows):
        self.X, self.y = make_classification(rows, 15, n_informative=6, random_state=rows)
        self.experiment = eg.Experiment(eg.hold_out(eg.Dataset.of(self.X, self.y), 0.3), METHOD)
        held_out = self.experiment.data.held_out
        self.train, self.test = ((self.X[own], self.y[own]) for own in (~held_out, held_out))


def until_rest(app, act):
    def work():
        act()
        run_loop_until(lambda: not app.workspace.scheduler.is_busy)
        app.settle()

    return milliseconds(work)


def in_window(table, *place, prepare=lambda _: None):
    with window(table.experiment) as app:

        def show():
            app.central.arrange(Arrangement(*place))
            prepare(app)

        return until_rest(app, show)


def command(*arguments):
    run = [sys.executable, "-m", "ensemble_gui", *map(str, arguments)]
    return milliseconds(lambda: subprocess.run(run, capture_output=True, check=True))


def suspect_labels(table):
    """Against the usual recipe: out-of-fold probabilities from boosted trees."""
    trace, model = eg.fit(table.experiment), HistGradientBoostingClassifier()
    with tempfile.TemporaryDirectory() as folder:
        pd.DataFrame(table.X).assign(label=table.y).add_prefix("x").to_csv(
            path := Path(folder, "table.csv"), index=False
        )
        by_command = command("report", path, "--label", "xlabel", "--suspects", 20)
    return {
        "ours_ms": in_window(
            table,
            "points",
            prepare=lambda app: app.central.drawer.views["points"].choose(points="suspect"),
        ),
        "python_ms": milliseconds(lambda: final(suspects(trace))),
        "command_ms": by_command,
        "baseline_ms": milliseconds(
            lambda: cross_val_predict(model, table.X, table.y, method="predict_proba")
        ),
    }


def effects(table):
    """Permutation importance, and the partial dependence on one feature."""
    trace, model = eg.fit(table.experiment), like(METHOD).fit(*table.train)
    return {
        "ours_ms": in_window(table, "features"),
        "python_ms": milliseconds(lambda: final(importances(trace, eg.Lens())))
        + milliseconds(lambda: final(partial_dependence(trace, eg.Lens(), 0))),
        "baseline_ms": milliseconds(lambda: permutation_importance(model, *table.test))
        + milliseconds(lambda: their_dependence(model, table.train[0], [0], method="brute")),
    }


def planes(table):
    """From opening a table to the exact picture on its best plane."""
    with window(moons(METHOD)) as app:
        opening = ViewState.opening(table.experiment.data)
        ours = until_rest(app, lambda: app.workspace.open("Open", table.experiment, opening))
        return {"ours_ms": ours, "baseline_ms": fit_and_predict(app)}


def sweep(table):
    def choose(app):
        choices = SweepChoices(("forest",), "depth", seeds=SEEDS, values=DEPTHS)
        app.central.drawer.views["sweep"].choose(sweep=choices)

    def theirs():
        for depth in np.repeat(DEPTHS, SEEDS):
            like(METHOD).set_params(max_depth=depth).fit(*table.train).score(*table.test)

    return {
        "ours_ms": in_window(table, "sweep", prepare=choose),
        "python_ms": milliseconds(lambda: eg.sweep(table.experiment, "depth", DEPTHS, seeds=SEEDS)),
        "baseline_ms": milliseconds(theirs),
    }


def asked(job, rows, _effort, table=mixed_table):
    """One answer about a new fit, against LightGBM's fit. The command also reads and fits."""
    (X, y), lens, folder = table(rows), eg.Lens(), tempfile.TemporaryDirectory()
    path, out = Path(folder.name, "table.csv"), Path(folder.name, "out.csv")
    X.assign(label=y).to_csv(path, index=False)
    recipe = eg.Recipe(size=rows, noise=0.3) if job == "fresh" else None
    data = recipe.generate() if recipe else eg.hold_out(eg.Dataset.of(X, y), 0.3)
    experiment = eg.Experiment(data, BOOSTED, recipe=recipe)
    request, options = {
        "fresh": (ask(fresh_score, lens), None),  # The command's generators have a fixed size.
        "segments": (ask(worst_segments, lens), None),  # The command finds them with the findings.
        "findings": (ask(finding_list, frozenset()), ()),
        "predictions": (ask(predict_file, lens, path), ("--predict-file", path, "--out", out)),
        "page": (ask(page_of, experiment, lens), ("--html", out.with_suffix(".html"))),
    }[job]
    with folder, window(moons(BOOSTED)) as app:
        opening, answers = ViewState.opening(data), []
        Stopwatch(app).time(lambda: app.workspace.open("Open", experiment, opening))
        app.workspace.scheduler.once(ask(boxed_answer, request).later(), answers.append)
        times = {"ours_ms": milliseconds(lambda: run_loop_until(lambda: answers))}
        app.workspace.scheduler.close()
        traces = eg.fit(experiment), eg.fit(experiment)  # The first pays for the imports.
        times["python_ms"] = min(milliseconds(partial(final_answer, t, request)) for t in traces)
        if options is not None:
            times["command_ms"] = command("report", path, "--method", "gradient", *options)
    return times | {
        "baseline_ms": milliseconds(lambda: LGBMClassifier(n_jobs=1, verbose=-1).fit(X, y))
    }


def worksheet(number, _effort):
    """Against a report, which also starts Python and fits."""
    with tempfile.TemporaryDirectory() as folder:
        ours = command("worksheet", built_in()[number - 1], "--out", Path(folder, "sheet.pdf"))
    return {"ours_ms": ours, "baseline_ms": command("report", "moons", "--method", "forest")}


def show(rows, _effort):
    """A script that ends when the window is drawn, against one that only fits its model."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(EXIT_ONCE_DRAWN)

        def run(ending):
            script = [sys.executable, "-c", FIT_A_MODEL.format(rows=rows) + ending]
            paths = {"PYTHONPATH": folder + os.pathsep + os.getcwd()}
            return milliseconds(lambda: subprocess.run(script, check=True, env=os.environ | paths))

        return {"ours_ms": run("eg.show(model, X, y)"), "baseline_ms": run("")}


def _on_table(case, rows, _effort):
    return case(Table(rows))


CASES = {
    **{
        f"{case.__name__.replace('_', '-')}-{rows}": partial(_on_table, case, rows)
        for case in (suspect_labels, effects, planes, sweep)
        for rows in (1_000, 10_000)
    },
    **{
        f"{job}-{rows}": partial(asked, job, rows)
        for job in ("fresh", "segments", "findings", "predictions", "page")
        for rows in (7_000, 70_000)
    },
    **{f"show-{rows}": partial(show, rows) for rows in (1_000, 10_000)},
    **{f"worksheet-{number}": partial(worksheet, number) for number in (7, 6)},
}
