"""Models from elsewhere, through the window."""

import os
import subprocess
import sys

import numpy as np
import psutil
import pytest
from PySide6.QtCore import QPoint
from sklearn import ensemble as sk
from sklearn.calibration import CalibratedClassifierCV
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

import ensemble_gui as eg
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.progress import final
from ensemble_gui.ui.documents.dialogs import Query
from tests.driver import wait_until
from tests.frames import table
from tests.library_models import by_column, lgbm, mislabelled, shown, written, xgb
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import choose_file, dialog, name_file, press, previewed, rest, said


def test_a_model_file_asks_for_its_table_and_then_answers_what_if(app, tmp_path):
    model, X, path, csv = written(tmp_path)
    name_file(app.keys("Ctrl+O"), path)
    rest(app, settle=False)
    name_file(app, csv)
    press(previewed(app), "Import")
    panel, opened = rest(app).central.method, app.experiment.method
    assert (panel.own.isChecked(), app.central.timeline.length) == (True, 6)
    assert pytest.approx(model.predict_proba(X)) == eg.fit(app.experiment).stage().scores.T
    app.drag(app.point(1), app.point(1) + QPoint(60, 30))
    assert app.experiment.method is opened
    assert_equals_a_fresh_fit(app)
    assert app.view("threshold").least.text().startswith("The training points pick")
    assert app.pick(panel.opened.classes[0], 2).experiment.method.classes == (2, 1, 0)
    assert app.click(panel.opened.similar).experiment.method.engine == "lightgbm"
    assert app.click(panel.own).experiment.method.text == opened.text


def test_a_second_model_file_is_compared_with_the_first(launch, tmp_path):
    first, X, path, csv = written(tmp_path)
    second = lgbm(n_estimators=1).fit(X[["rain", "grade"]], first.predict(X))
    second.booster_.save_model(other := tmp_path / "other.txt")
    app = launch(shown(csv, path))
    choose_file(app.keys("Ctrl+O"), other)
    view = rest(app).view("compare")
    assert [tile.name.text() for tile in view.tiles] == ["other.txt", "LightGBM, pin 1"]
    differs = first.predict(X) != second.predict(X[["rain", "grade"]])
    assert np.array_equal(app.click(view.differ).workspace.selection.rows, np.flatnonzero(differs))
    assert app.central.drawer.chosen == "points"
    eg.save(app.experiment, saved := tmp_path / "both.ensemble")
    assert eg.load(saved).opened_models == app.experiment.opened_models


def test_a_damaged_model_leaves_the_work_alone(app, tmp_path):
    before, path = app.experiment, written(tmp_path)[2]
    path.write_bytes(path.read_bytes()[:2000])
    choose_file(app.keys("Ctrl+O"), path)
    assert (said(app), app.experiment) == ("The model file is damaged or cut short.", before)


@pytest.mark.parametrize(
    "make",
    [
        lgbm,
        lambda: sk.HistGradientBoostingClassifier(max_iter=3),
        lambda: make_pipeline(by_column(), sk.AdaBoostClassifier(n_estimators=3)),
        lambda: make_pipeline(by_column(), sk.BaggingClassifier(GaussianNB(), 2)),
        lambda: make_pipeline(by_column(), SVC()),
        lambda: CalibratedClassifierCV(lgbm(), ensemble=False, cv=2),
    ],
)
def test_every_offered_view_works(launch, make):
    (X, y), test = table(3, 150), table(3, 60, seed=1)
    app = launch(eg.from_model(make().fit(X, y), X, y, *test).experiment)
    for name in app.central.drawer.offered:
        app.view(name)
        assert app.workspace.scheduler.failure is None, name
    app.click(app.central.method.opened.similar)
    assert not app.experiment.method.is_fixed


def test_one_click_swaps_classes_that_look_swapped(launch, tmp_path):
    *_, path, csv = written(tmp_path)
    app = launch(shown(csv, path, model_classes=["c", "b", "a"]))
    view = app.view("findings")
    assert "look swapped" in view.found.findings[0].text
    assert app.click(view.remedies["swapped"]).experiment.method.classes == (0, 1, 2)
    assert "swapped" not in view.entries


def test_a_model_opens_at_its_best_round(launch):
    (X, y), test = table(), table(seed=1)
    model = xgb(n_estimators=99, early_stopping_rounds=3).fit(X, y, eval_set=[test], verbose=False)
    app = launch(eg.from_model(model, X, y, *test).experiment)
    timeline, panel, best = app.central.timeline, app.central.method, model.best_iteration + 1
    assert timeline.number == timeline.slider.marked == best
    assert app.keys("End").central.timeline.number == best + 3
    assert app.click(panel.opened.best).central.timeline.number == best
    assert app.click(panel.opened.similar).click(panel.own).central.timeline.number == best


def test_saving_says_first_that_a_python_object_is_left_out(launch):
    X, y = np.arange(20.0)[:, None], np.arange(20) > 8
    app = launch(eg.from_model(sk.RandomForestClassifier(2).fit(X, y), X, y).experiment)
    assert "Python object" in dialog(app.keys("Ctrl+S"), Query).sentence.text()
    press(dialog(app, Query), "Cancel")


SCRIPT = """
import ensemble_gui as eg
from sklearn.datasets import load_iris
from sklearn.ensemble import BaggingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
X, y = load_iris(return_X_y=True)
model = make_pipeline(FunctionTransformer(lambda X: X**2 - X[:, ::-1]), BaggingClassifier())
print("first", flush=True)
eg.show(model.fit(X, y), X, y)
print("second", flush=True)
eg.show(X, y)
print("done", flush=True)
"""


def test_show_waits_in_a_script_without_a_guard_and_works_twice(tmp_path):
    (path := tmp_path / "script.py").write_text(SCRIPT)
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen([sys.executable, path], stdout=subprocess.PIPE, env=environment) as run:
        script = psutil.Process(run.pid)
        for word in (b"first", b"second"):
            assert run.stdout.readline().strip() == word
            wait_until(lambda: any(each.children() for each in script.children()), 60)  # A worker.
            script.children()[0].terminate()
        assert run.communicate(timeout=60)[0].split() == [b"done"]
    assert run.returncode == 0


def test_an_overfitted_model_leads_to_the_round_and_the_rows(launch):
    app = launch(eg.from_model(*mislabelled()).experiment)
    app.click(app.view("curves").go)
    assert 10 < app.central.timeline.number < 100
    doubted = final(suspects(eg.fit(app.experiment))).ids[:20]
    assert np.count_nonzero(doubted < 20) > 10
