"""Slow work in the window: its order, its failures and its cancelling."""

import gc
import threading
import time

import numpy as np
import pandas as pd
import pytest
import xgboost
from PySide6.QtCore import QObject

from ensemble_gui.io.model_file import with_model
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.ui.documents import document
from ensemble_gui.ui.documents.tasks import Executor
from tests.driver import wait_until
from tests.ui.dialogs import rest


@pytest.fixture
def heard():
    return []


@pytest.fixture
def executor(qapp, heard):
    owner = QObject()
    yield (made := Executor(owner, heard.append))
    made.close()


def test_outcomes_and_failures_come_in_order(executor, heard):
    def refuse():
        raise InputError("No.")

    executor.run(lambda: time.sleep(0.05) or "slow", heard.append)
    executor.run(refuse)
    executor.run(lambda: "quick", heard.append)
    assert not gc.isenabled()
    wait_until(lambda: not executor.is_busy)
    assert heard == ["slow", "No.", "quick"]
    assert gc.isenabled()


def test_a_cancelled_task_cleans_up_and_delivers_nothing(executor, heard):
    def endless():
        heard.append("begun")
        try:
            while True:
                yield None
        finally:
            heard.append("cleaned")

    task = executor.start(endless(), heard.append)
    executor.run(lambda: "next", heard.append)
    wait_until(lambda: heard)
    task.cancel()
    wait_until(lambda: not executor.is_busy)
    assert heard == ["begun", "cleaned", "next"]


def test_a_model_is_checked_aside_and_an_edit_made_meanwhile_is_kept(launch, tmp_path, monkeypatch):
    data = Recipe(size=40).generate()
    frame = pd.DataFrame(data.X, columns=data.features)
    xgboost.XGBClassifier(n_estimators=2).fit(frame, data.y).save_model(path := tmp_path / "m.json")
    app, begun, go = launch(Experiment(data)), threading.Event(), threading.Event()

    def check(*given):
        begun.set()
        assert go.wait(30)
        return with_model(*given)

    monkeypatch.setattr(document, "with_model", check)
    app.window.document.open(path)
    wait_until(begun.is_set, 30)
    app.workspace.edit("Erase", lambda data: edits.erase(data, np.arange(3)))
    go.set()
    assert rest(app).experiment.opened_model
    assert len(app.experiment.data) == 37
