"""Model files on tables, saved and opened again."""

import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import dump_svmlight_file
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import log_loss

import ensemble_gui as eg
from ensemble_gui.cli import main
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.model_file import read_model
from ensemble_gui.io.table_preview import Previewer, Wishes
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.languages import use_language
from tests.frames import mixed, numbers
from tests.library_models import lgbm, shown, written, xgb


@pytest.mark.parametrize("suffix", [".txt", ".json", ".ubj"])
def test_a_model_file_gives_its_librarys_numbers_and_is_saved_whole(tmp_path, suffix):
    if suffix != ".txt":
        pytest.importorskip("xgboost", "3.1")  # Earlier files do not name their categories.
    model, X, path, csv = written(tmp_path, suffix)
    experiment = shown(csv, path)
    assert not experiment.data.held_out.any()
    assert pytest.approx(model.predict_proba(X), abs=1e-5) == eg.fit(experiment).stage().scores.T
    for each in (experiment, experiment.using_similar()):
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


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_model_with_names_takes_a_table_without_by_place(tmp_path, language):
    X, y = numbers()
    model = lgbm().fit(pd.DataFrame(np.asarray(X), columns=[*"abcdef"]), y)
    model.booster_.save_model(path := tmp_path / "model.txt")
    np.savetxt(csv := tmp_path / "a.csv", np.column_stack([X, y]), delimiter=",")
    use_language(language)
    scores = eg.fit(shown(csv, path, label="7")).stage().scores
    assert pytest.approx(model.booster_.predict(np.asarray(X))) == scores[1]


@pytest.mark.parametrize("suffix", [".txt", ".json", ".ubj"])
def test_a_file_that_is_cut_short_is_a_sentence(tmp_path, suffix):
    *_, path, csv = written(tmp_path, suffix)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(eg.InputError, match="damaged or cut short"):
        shown(csv, path)


@pytest.mark.parametrize("form", ["json", "text", "lightgbm"])
def test_a_dump_is_called_a_dump(tmp_path, form):
    model, _, path, csv = written(tmp_path, ".txt" if form == "lightgbm" else ".json")
    if form == "lightgbm":
        path.write_text(json.dumps(model.booster_.dump_model(), indent=2), "utf-8")
    else:
        model.get_booster().dump_model(path, dump_format=form)
    with pytest.raises(eg.InputError, match=r"is a dump.*save_model"):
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


def reported(capsys, *arguments):
    assert main(["report", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def saved(folder, model, X, y):
    """The arguments that report on a model's file and a table."""
    own = getattr(model, "booster_", model)
    own.save_model(path := folder / ("model.json" if own is model else "model.txt"))
    pd.DataFrame(X).assign(label=y).to_csv(csv := folder / "rows.csv", index=False)
    return csv, "--model", path


def named(classes=2):
    X, y = numbers(classes, gaps=False)
    return pd.DataFrame(X, columns=[*"abcdef"]), y


@pytest.mark.parametrize(
    "make",
    [
        lambda: lgbm(boosting_type="dart", drop_rate=0.9, skip_drop=0),
        lambda: lgbm(boosting_type="rf", subsample=0.7, subsample_freq=1),
        lambda: lgbm(linear_tree=True),
        lambda: xgb(booster="dart", rate_drop=0.9),
        lambda: xgb(booster="gblinear", enable_categorical=False),
        lambda: xgb(multi_strategy="multi_output_tree", enable_categorical=False),
    ],
)
def test_a_file_without_plain_trees_gives_its_librarys_scores(tmp_path, make):
    X, y = named(3)
    csv, _, path = saved(tmp_path, model := make().fit(X, y), X, y)
    reopened, _ = decode(encode(shown(csv, path), ViewState()))
    assert pytest.approx(model.predict_proba(X), abs=1e-5) == eg.fit(reopened).stage().scores.T


@pytest.mark.parametrize(
    ("suffix", "old", "new"),
    [(".txt", "label_index=", "label_indez="), (".json", '"parents"', '"parentz"')],
)
def test_a_file_that_its_library_refuses_does_not_open(tmp_path, suffix, old, new):
    X, y = named()
    csv, _, path = saved(tmp_path, (lgbm() if suffix == ".txt" else xgb()).fit(X, y), X, y)
    path.write_text(path.read_text().replace(old, new))
    read_model(path)  # Our own reading finds nothing amiss.
    with pytest.raises(eg.InputError, match="damaged"):
        shown(csv, path)


@pytest.mark.parametrize("first", [0, 1])
def test_xgboost_reads_what_a_libsvm_file_leaves_out_as_missing(tmp_path, capsys, first):
    X, y = numbers(gaps=False)
    rows = sparse.csr_matrix(np.c_[np.zeros((len(X), first)), X])
    rows.data[::5] = 0
    (model := xgb().fit(rows, y)).save_model(path := tmp_path / "model.json")
    dump_svmlight_file(rows, y, table := str(tmp_path / "rows.libsvm"))
    found = reported(capsys, table, "--model", path)
    assert found["train"]["log_loss"] == pytest.approx(log_loss(y, model.predict_proba(rows)), 1e-5)
    imported = Previewer(Path(table), 0, read_model(path)).preview(Wishes()).imported
    scores = eg.fit(eg.Experiment(imported.data, imported.model)).stage().scores
    assert pytest.approx(model.predict_proba(rows), abs=1e-5) == scores.T


def test_the_report_is_of_the_round_that_the_model_predicts_with(tmp_path, capsys):
    X, y = named()
    model = xgb(n_estimators=99, early_stopping_rounds=3)
    model.fit(X[:300], y[:300], eval_set=[(X[300:], y[300:])], verbose=False)
    found = reported(capsys, *(arguments := saved(tmp_path, model, X, y)))
    assert found["train"]["accuracy"] == model.score(X, y)
    assert f"round {model.best_iteration + 1}" in found["remark"]
    assert len(reported(capsys, *arguments, "--all-members")["counted"]) == model.best_iteration + 4


def test_dummies_come_from_their_column_of_words(tmp_path):
    X, y = mixed()
    model = xgb().fit(dummies := pd.get_dummies(X, drop_first=True), y)
    csv, _, path = saved(tmp_path, model, X, y)
    trace = eg.fit(shown(csv, path))
    assert sorted(trace.data.features) == sorted(X)
    assert pytest.approx(model.predict_proba(dummies), abs=1e-5) == trace.stage().scores.T
    saved(tmp_path, xgb().fit(dummies[["rain"]].assign(soil_ph=X.rain), y), X, y)
    with pytest.raises(eg.InputError, match="“soil_ph”"):
        shown(csv, path)


def test_the_report_doubts_what_a_file_does_not_record(tmp_path, capsys):
    X, y = named()
    X.loc[::4, "b"] = -999
    model = xgb(missing=-999).fit(X, y)
    arguments = saved(tmp_path, model, X, np.array(["dead", "alive"])[y])
    advice = [each.split()[-2:] for each in reported(capsys, *arguments)["doubts"]]
    assert advice == [["--model-classes", "dead,alive"], ["--missing", "-999"]]
    found = reported(capsys, *arguments, *advice[0], *advice[1])
    assert (found["train"]["accuracy"], found["doubts"]) == (model.score(X, y), [])


def test_rows_without_a_label_cannot_be_scored(tmp_path):
    X, y = named()
    csv, _, path = saved(tmp_path, xgb().fit(X, y), X, y)
    X.to_csv(csv, index=False)
    with pytest.raises(eg.InputError, match="no label"):
        shown(csv, path)
