"""Memory of the window and its worker together, in a process that holds no baseline."""

import json
import time

import psutil
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.ensembles.methods import AdaBoost
from tests.benchmarks.stopwatch import (
    Stopwatch,
    circle,
    grab_a_point,
    longest_stall,
    moons,
    run_loop_until,
    time_drag,
    window,
)


def processes():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def megabytes():
    return sum(process.memory_info().rss for process in processes()) / 1e6


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in processes())


def opening(effort):
    with window(EXAMPLES[OPENING].experiment()) as app:
        used, began, rested = cpu_seconds(), time.perf_counter(), []
        QTimer.singleShot(2000, lambda: rested.append(True))
        run_loop_until(lambda: rested)
        idle, at_first = (cpu_seconds() - used) / (time.perf_counter() - began), megabytes()
        watch, start, sizes = Stopwatch(app), grab_a_point(app), []
        for steps in (500, round(10_000 * min(effort / 3, 1))):
            for step in range(steps):
                watch.time(lambda step=step, steps=steps: app.move(start + circle(step + steps)))
            sizes.append(megabytes())
        return {"megabytes": at_first, "idle_cpu": idle, "growth_megabytes": sizes[1] - sizes[0]}


def large(effort):
    with window(moons(AdaBoost(rounds=100), 200_000)) as app:
        ours, stall = time_drag(app, effort), longest_stall(app, effort)[0]
        return {"ours_ms": ours, "stall_ms": stall, "megabytes": megabytes()}


def main(name, effort):
    _application = QApplication([])
    print(json.dumps({"opening": opening, "large": large}[name](effort)))
