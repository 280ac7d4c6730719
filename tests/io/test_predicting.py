"""Tables of new rows, through the command."""

import io

import numpy as np
import pandas as pd
import pytest

import ensemble_gui as eg
from ensemble_gui.cli.report import print_report
from ensemble_gui.io.predicting import predict_file
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.model.limits import InputError


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "age": rng.uniform(0, 9, 240).round(2),
            "region": rng.choice(["EU", "NA", "SA"], 240),
            "plan": rng.choice(["flat", "gold", "mini"], 240),
        }
    )
    frame["paid"] = frame.age + 4 * (frame.region == "NA") + 3 * (frame.plan == "gold")
    frame["label"] = np.where(frame.paid > 7, "yes", "no")
    frame.loc[::9, "age"] = np.nan
    frame.drop(columns="paid").to_csv("train.csv", index=False)
    return frame


def predicted(rows, *options, source="train.csv"):
    with open("new.csv", "w", encoding="utf-8") as file:
        file.write(rows if isinstance(rows, str) else rows.to_csv(index=False))
    print_report([source, "--predict-file", "new.csv", "--out", "out.csv", *options])
    return pd.read_csv("out.csv", dtype=str, keep_default_na=False)


def scores(out, name="yes"):
    return out[f"Score: {name}"].astype(float).to_numpy()


def test_columns_go_by_name_and_a_saved_threshold_decides(table):
    experiment = eg.Experiment(eg.load_table("train.csv"), eg.GradientBoosting(), threshold=0.99)
    eg.save(experiment, "saved.ensemble")
    out = predicted(table.iloc[:, ::-1], source="saved.ensemble")
    expected = eg.fit(experiment).stage().scores[1]
    assert [*out] == [*table.columns[::-1], "Predicted", "Score: no", "Score: yes"]
    assert scores(out) == pytest.approx(expected)
    assert ((out.Predicted == "yes") == (expected >= 0.99)).all()
    assert ((expected > 0.5) & (expected < 0.99)).any()


def test_cells_mean_what_they_meant_in_training(capsys):
    plain = scores(predicted("age,region,plan\n4.5,NA,gold\n4.5,EU,\n,SA,flat\n1,SA,mini\n"))
    assert scores(predicted("age,region,plan\n4.5,NA,gold\n")) == plain[0]
    odd = predicted("Plan;age;region\nGOLD;4,5;NA\nnew;4,5;EU\nflat;?;SA\nmini;1;SA\n")
    assert (scores(odd) == plain).all()
    assert "“new” was not seen in training" in capsys.readouterr().err


@pytest.mark.parametrize("worth_pandas", [0, 999])
def test_no_row_is_lost_and_text_stays_text(worth_pandas, monkeypatch):
    monkeypatch.setattr("ensemble_gui.io.readers.delimited.WORTH_PANDAS", worth_pandas)
    rows = (
        "id,age,region,plan,Predicted\n007,1,EU,flat,=1+1\n,,,,\nb,,,,\nc,2,SA,mini,n/a\n\n,,,,\n"
    )
    out = predicted(rows)
    assert out.id.tolist() == ["'007", "", "b", "c"]
    assert out["Predicted (2)"].tolist() == ["'=1+1", "", "", "n/a"]
    assert {*out.Predicted} <= {"yes", "no"}
    assert parse_table(rows).row_numbers.tolist() == [2, 5]


def test_gaps_are_filled_in_as_in_training():
    data = eg.load_table("train.csv", gaps="fill")
    median = np.median(data.X[~data.held_out, 0])
    out = predicted(f"age,region,plan\n{median},NA,flat\n,NA,flat\n", "--impute")
    assert scores(out)[0] == scores(out)[1]


@pytest.mark.parametrize(
    ("rows", "options", "why"),
    [
        ("age,plan\n1,flat\n", [], "needs column “region”"),
        ("age,region,plan\nold,EU,flat\nyoung,EU,flat\n", [], "“age” holds text"),
        ("age,region,plan\n1,EU,flat\n", ["--out", "./new.csv"], "being read"),
        ("age,region,plan\n1,EU,flat\n", ["--out", "train.csv"], "being read"),
    ],
)
def test_what_cannot_be_done_is_refused(rows, options, why, tmp_path):
    with pytest.raises(InputError, match=why):
        predicted(rows, *options)
    assert (tmp_path / "new.csv").read_text() == rows
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize("source", ["train.csv", "new.csv"])
@pytest.mark.parametrize("target", ["label", "paid"])
@pytest.mark.parametrize("library", ["lightgbm", "xgboost"])
def test_a_model_predicts_as_its_library_does(table, library, target, source):
    """Even in a category that the table it is opened on lacks."""
    module = pytest.importorskip(library)
    X = table[["age", "region", "plan"]].astype({"region": "category", "plan": "category"})
    y = table.paid if target == "paid" else table.label == "yes"
    settings = {"objective": "regression" if target == "paid" else "binary", "verbose": -1}
    if library == "lightgbm":
        model, given = module.train(settings, module.Dataset(X, y), 8), X
    else:
        X = pd.get_dummies(X)
        settings = {"objective": "reg:squarederror" if target == "paid" else "binary:logistic"}
        model = module.train(settings, given := module.DMatrix(X, y), 8)
    model.save_model("model.json")
    table[table.plan != "gold"][["age", "region", "plan", target]].to_csv("train.csv", index=False)
    classes = ["--model-classes", "no,yes"] * (target == "label")
    out = predicted(
        table[["plan", "age", "region"]], "--model", "model.json", *classes, source=source
    )
    ours = out.Predicted.astype(float) if target == "paid" else scores(out)
    assert [*ours] == pytest.approx(model.predict(given), abs=1e-5)


def test_a_model_from_python_keeps_its_number_for_a_missing_value(table, tmp_path):
    X, y = table[["age", "paid"]].fillna(-999), table.age.isna() | (table.age > 6)
    model = pytest.importorskip("xgboost").XGBClassifier(n_estimators=5, missing=-999).fit(X, y)
    X.to_csv(path := tmp_path / "new.csv", index=False)
    trace = eg.from_model(model, X, y)
    out = pd.read_csv(io.BytesIO(predict_file(trace, trace.default_lens, path).content))
    assert [*out.iloc[:, -1]] == pytest.approx(model.predict_proba(X)[:, 1], abs=1e-5)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_table_without_a_header_predicts_new_rows_by_place(table, language):
    table[["age", "paid", "label"]].dropna().to_csv("bare.csv", index=False, header=False)
    found = predicted("a,b\n1,1\n8,15\n", "--language", language, source="bare.csv")
    assert found.Predicted.tolist() == ["no", "yes"]
