"""Unsaved work outlives a killed window, and is never offered while its window lives."""

import json
import os
import subprocess
import sys
from base64 import b64encode
from contextlib import closing

import pytest

from ensemble_gui.io.experiment_file import encode, load_experiment, read_experiment
from ensemble_gui.io.recovery import Recovery, WorkHeader
from ensemble_gui.io.sources import open_source
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.view_state import ViewState
from tests.io.test_saved import VERSION_1

WINDOW = """
import os, sys
from dataclasses import replace
from pathlib import Path
from ensemble_gui.io.recovery import WorkHeader, Recovery
from ensemble_gui.io.experiment_file import save_experiment, stretches
from ensemble_gui.io.sources import open_source
from ensemble_gui.presenters.view_state import ViewState

def wait(*_):
    print("waiting", flush=True)
    sys.stdin.read()

folder, moment = Path(sys.argv[1]), sys.argv[2]
first = open_source("blood-pressure-adaboost").experiment
recovery, path = Recovery(folder / "unsaved"), folder / "work.ensemble"
save_experiment(path, first, ViewState())
cover = WorkHeader(first.title, 12, os.fsencode(path))
recovery.keep("a", cover, stretches(replace(first, seed=1), ViewState(axes=(1, 0))))
os.fsync = wait  # Stops a write when its bytes are out, but not yet in place.
if moment == "saving":
    save_experiment(path, replace(first, seed=2), ViewState())
if moment == "keeping":
    recovery.keep("a", cover, stretches(replace(first, seed=2), ViewState()))
wait()
"""


@pytest.fixture
def window(tmp_path):
    windows = []

    def open_one():
        windows.append(Recovery(tmp_path / "unsaved"))
        return windows[-1]

    yield open_one
    for recovery in windows:
        recovery.close()


@pytest.fixture
def work():
    return WorkHeader("Mine", 12, b""), [encode(open_source("moons").experiment, ViewState())]


@pytest.mark.parametrize("moment", ["editing", "saving", "keeping"])
def test_a_killed_window_loses_nothing_that_it_kept(tmp_path, window, moment):
    command, survivor = [sys.executable, "-c", WINDOW, tmp_path, moment], window()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"waiting"
        assert survivor.abandoned() == []
        process.kill()

    (left,) = survivor.abandoned()
    assert (left.points, left.path) == (12, tmp_path / "work.ensemble")
    experiment, view_state = survivor.restore(left.key, read_experiment)
    assert (experiment.seed, experiment.title, view_state.axes) == (1, left.title, (1, 0))
    assert load_experiment(left.path)[0].seed == 0
    survivor.discard(left.key)
    assert list((tmp_path / "unsaved").iterdir()) == []


def test_live_windows_are_not_offered_each_others_work(window, work):
    first, second = window(), window()
    first.keep("a", *work)
    second.keep("b", *work)
    assert first.abandoned() == second.abandoned() == []


def test_work_is_offered_to_one_window_at_a_time_until_discarded(window, work):
    with closing(window()) as dead:
        dead.keep("a", *work)
    with closing(window()) as undecided:
        assert len(undecided.abandoned()) == 1
        assert window().abandoned() == []
    with closing(window()) as decided:
        decided.discard(decided.abandoned()[0].key)
    assert window().abandoned() == []


def test_restored_work_outlives_a_second_crash(window, work):
    with closing(window()) as dead:
        dead.keep("a", *work)
    with closing(window()) as dead_too:
        dead_too.restore(dead_too.abandoned()[0].key, read_experiment)
        assert dead_too.abandoned() == []
    assert [left.path for left in window().abandoned()] == [None]


def test_a_window_keeps_again_after_saving(window, work):
    first = window()
    first.keep("a", *work)
    first.discard("a")
    first.keep("a", *work)
    assert window().abandoned() == []
    first.close()
    assert len(window().abandoned()) == 1


def test_each_piece_of_a_windows_work_is_offered_with_its_file(tmp_path, window, work):
    with closing(window()) as dead:
        for key in "abc":
            dead.keep(
                key, WorkHeader(key, 1, os.fsencode(tmp_path / key), f"digest of {key}"), work[1]
            )
        dead.discard("b")
    found = {(left.path.name, left.digest) for left in window().abandoned()}
    assert found == {("a", "digest of a"), ("c", "digest of c")}


def leave_as_first_released(folder, path):
    """A recovery file whose first line has no digest."""
    cover = {"title": "Old", "points": 12, "path": b64encode(os.fsencode(path)).decode()}
    folder.mkdir()
    (folder / "old.unsaved").write_bytes(
        json.dumps(cover).encode() + b"\n" + VERSION_1.read_bytes()
    )


def test_work_that_the_first_release_kept_is_restored_whole(tmp_path, window):
    leave_as_first_released(tmp_path / "unsaved", tmp_path / "a.ensemble")
    (left,) = (survivor := window()).abandoned()
    assert (left.path, left.digest) == (tmp_path / "a.ensemble", "")
    assert encode(*survivor.restore(left.key, read_experiment)) == encode(
        *load_experiment(VERSION_1)
    )


def test_a_directory_that_cannot_be_made_is_a_sentence(tmp_path, window, work):
    (tmp_path / "unsaved").touch()
    assert window().abandoned() == []
    with pytest.raises(InputError, match="Cannot keep"):
        window().keep("a", *work)
