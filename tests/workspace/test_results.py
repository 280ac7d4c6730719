"""The workspace with a real worker process and no window."""

import time

import numpy as np
import pytest

from ensemble_gui import Bagging, DecisionTree, Experiment, Recipe
from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.model.data import edits
from ensemble_gui.model.progress import report
from ensemble_gui.workspace import scheduler as scheduler
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace


def point_count(trace):
    return len(trace.data)


def stuck_on_twelve(trace):
    time.sleep(600 if len(trace.data) == 12 else 0)
    return len(trace.data)


def broken(trace):
    raise MemoryError


def faulty(trace):
    return trace.no_such_thing


@pytest.fixture
def workspace():
    with Workspace(EXAMPLES[OPENING].experiment()) as opened:
        yield opened


def watch(workspace, function):
    shown = []
    workspace.scheduler.watch(scheduler.Watch(lambda: ask(function), shown.append))
    return shown


def poll_until(workspace, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        workspace.scheduler.poll()
        time.sleep(0.001)


def settle(workspace):
    poll_until(workspace, lambda: not workspace.scheduler.is_busy)


def erase_one(workspace):
    workspace.edit("Erase", lambda data: edits.erase(data, np.array([0])))


def test_the_newest_request_wins(workspace):
    shown = watch(workspace, point_count)
    settle(workspace)
    for _ in range(3):
        erase_one(workspace)
    settle(workspace)
    assert shown == [12, 9]


def test_a_gesture_lets_the_fit_in_hand_be_seen(workspace):
    shown = watch(workspace, point_count)
    settle(workspace)
    workspace.begin_gesture()
    for _ in range(3):
        erase_one(workspace)
    settle(workspace)
    assert shown == [12, 11, 9]


def test_a_stuck_worker_is_replaced(workspace, monkeypatch):
    monkeypatch.setattr(scheduler, "PATIENCE_SECONDS", 0.05)
    erase_one(workspace)
    shown = watch(workspace, stuck_on_twelve)
    settle(workspace)
    workspace.undo()
    stuck = workspace.scheduler.worker.process
    time.sleep(0.2)
    workspace.redo()
    erase_one(workspace)
    settle(workspace)
    assert shown == [11, 10]
    assert not stuck.is_alive()


def test_a_failure_is_a_sentence(workspace):
    shown = watch(workspace, broken)
    settle(workspace)
    assert shown == [None]
    assert "out of memory" in workspace.scheduler.failure.sentence


def test_a_bug_is_called_one_and_its_traceback_is_logged(workspace, caplog):
    watch(workspace, faulty)
    settle(workspace)
    assert "A fault in Ensemble GUI" in workspace.scheduler.failure.sentence
    assert "return trace.no_such_thing" in caplog.text


def endless_on_eleven(trace):
    while len(trace.data) == 11:
        time.sleep(0.001)
        report(0, "following")
    return len(trace.data)


def test_an_overdue_answer_fades_alone_and_is_cleared_by_cancelling(workspace):
    quick, slow = [], []
    workspace.scheduler.watch(scheduler.Watch(lambda: ask(point_count), quick.append))
    later = ask(endless_on_eleven).later()
    workspace.scheduler.watch(scheduler.Watch(lambda: later, slow.append, slow.append))
    settle(workspace)
    slow.clear()
    erase_one(workspace)
    poll_until(workspace, lambda: slow and quick[-1] == 11)
    workspace.scheduler.cancel()
    assert (quick, slow) == ([12, 11], [True, None, False])


def test_a_drag_does_not_wait_for_work_from_before_it(workspace):
    erase_one(workspace)
    shown = watch(workspace, endless_on_eleven)
    poll_until(workspace, lambda: workspace.scheduler.progress)
    workspace.begin_gesture()
    erase_one(workspace)
    settle(workspace)
    assert shown == [10]


def test_a_worker_that_died_idle_is_replaced_without_a_word(workspace):
    shown = watch(workspace, point_count)
    settle(workspace)
    workspace.scheduler.worker.process.kill()
    workspace.scheduler.worker.process.join()
    erase_one(workspace)
    settle(workspace)
    assert shown == [12, 11]


def test_a_lapsed_request_does_not_come_back_with_undo(workspace):
    watch(workspace, point_count)
    settle(workspace)
    shown = []
    workspace.scheduler.once(ask(point_count), shown.append)
    erase_one(workspace)
    settle(workspace)
    workspace.undo()
    settle(workspace)
    assert shown == []
    workspace.scheduler.once(ask(point_count), shown.append)
    settle(workspace)
    assert shown == [12]


def sharpening(trace):
    for sharpness in range(3):
        time.sleep(0.02)
        report(0, "following")
        yield sharpness


def test_an_answer_sharpens_once_though_the_window_asks_meanwhile(workspace):
    watch(workspace, point_count)
    shown = watch(workspace, sharpening)
    poll_until(workspace, lambda: workspace.scheduler.refresh() or 2 in shown)
    assert shown.count(0) == 1


def member_count(trace):
    return len(trace.steps)


def test_a_long_fit_shows_its_first_members_while_the_view_stays_faded(workspace):
    events = []
    early = ask(member_count).early()
    workspace.scheduler.watch(scheduler.Watch(lambda: early, events.append, events.append))
    settle(workspace)
    events.clear()
    long = Experiment(Recipe(size=20_000).generate(), Bagging(DecisionTree(), 2_000))
    workspace.open("Open", long)
    poll_until(workspace, lambda: len(events) > 1)
    count, is_faded = sorted(events, key=lambda event: event is True)
    assert (0 < count < 1_000, is_faded, workspace.scheduler.is_stale) == (True, True, True)
    workspace.scheduler.cancel()
    assert events[2:] == [None, False]
