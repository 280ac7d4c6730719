"""Model files on tables, saved and opened again."""

import json
import pickle

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.presenters.view_state import ViewState
from tests.frames import numbers
from tests.library_models import shown, written, xgb


@pytest.mark.parametrize("suffix", [".txt", ".json", ".ubj"])
def test_a_model_file_gives_its_librarys_numbers_and_is_saved_whole(tmp_path, suffix):
    if suffix != ".txt":
        pytest.importorskip("xgboost", "3.1")  # Earlier files do not name their categories.
    model, X, path, csv = written(tmp_path, suffix)
    experiment = shown(csv, path)
    assert not experiment.data.held_out.any()
    assert pytest.approx(model.predict_proba(X), abs=1e-5) == eg.fit(experiment).stage().scores.T
    for each in (experiment, experiment.using_like()):
        reopened, _ = decode(encode(each, ViewState()))
        assert (reopened.method, reopened.opened_model) == (each.method, experiment.method)


def test_the_user_says_which_class_is_which(tmp_path):
    model, X, path, csv = written(tmp_path)
    scores = eg.fit(shown(csv, path, model_classes=["c", "a", "b"])).stage().scores
    assert pytest.approx(model.predict_proba(X)) == scores[[2, 0, 1]].T
    with pytest.raises(eg.InputError, match="each of the classes once"):
        shown(csv, path, model_classes=["c", "a"])


def test_unnamed_columns_match_by_place(tmp_path):
    X, y = numbers()
    (model := xgb().fit(X, y)).save_model(path := tmp_path / "model.json")
    np.savetxt(csv := tmp_path / "a.csv", np.column_stack([X, y]), delimiter=",")
    scores = eg.fit(shown(csv, path, label="7")).stage().scores
    assert pytest.approx(model.predict_proba(X), abs=1e-5) == scores.T


@pytest.mark.parametrize("suffix", [".txt", ".json", ".ubj"])
def test_a_file_that_is_cut_short_is_a_sentence(tmp_path, suffix):
    *_, path, csv = written(tmp_path, suffix)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(eg.InputError, match="damaged or cut short"):
        shown(csv, path)


def test_a_mismatch_names_the_column(tmp_path):
    *_, path, csv = written(tmp_path)
    csv.write_text(csv.read_text("utf-8").replace("rain", "snow"), "utf-8")
    with pytest.raises(eg.InputError, match="“rain”"):
        shown(csv, path)


class Bomb:
    def __reduce__(self):
        return pytest.fail, ("Opening a file ran code.",)


def test_no_file_is_unpickled(tmp_path):
    (path := tmp_path / "forest.bin").write_bytes(pickle.dumps(Bomb()))
    with pytest.raises(eg.InputError, match=r"show\(joblib.load\('forest.bin'\), X, y\)"):
        shown("moons", path)
    X, y = numbers()
    live = eg.from_model(RandomForestClassifier(2).fit(X, y), X, y).experiment
    document = json.loads(encode(live, ViewState()))
    assert document["experiment"]["method"]["kind"] == "forest"
    document["experiment"]["method"]["kind"] = "live"
    with pytest.raises(eg.InputError, match="damaged"):
        decode(json.dumps(document).encode())


@pytest.mark.parametrize("change", [{"classes": [0, 1, 7]}, {"sources": [0]}, {"rounds": 9}])
def test_a_saved_model_that_does_not_fit_its_data_is_refused(tmp_path, change):
    *_, path, csv = written(tmp_path)
    document = json.loads(encode(shown(csv, path), ViewState()))
    document["experiment"]["method"] |= change
    with pytest.raises(eg.InputError, match="damaged"):
        decode(json.dumps(document).encode())
