"""A table whose label is a number: opened, reported, exported and written as a script."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from lightgbm import LGBMRegressor
from numpy.testing import assert_array_equal
from sklearn import metrics
from sklearn.ensemble import GradientBoostingRegressor

import ensemble_gui as eg
from ensemble_gui.cli import main
from ensemble_gui.io.export.python_script import python_script
from ensemble_gui.io.export.results_csv import points_csv, rounds_csv
from ensemble_gui.io.sources import ReadOptions, open_source
from ensemble_gui.io.table_preview import Previewer, Wishes
from ensemble_gui.model.data import edits
from ensemble_gui.model.ensembles.methods import METHODS
from tests.io.support import imported
from tests.io.test_exports import rows_of
from tests.io.test_scripts import ALL, for_library, run

_rng = np.random.default_rng(0)
_area, _age = _rng.uniform(30, 200, 80).round(1), _rng.choice([1, 3, 7, 28], 80)
HOUSES = pd.DataFrame(
    {
        "id": range(1, 81),
        "area": _area,
        "age": _age,
        "height": _rng.uniform(2, 4, 80).round(2),
        "price": (3 * _area - 4 * _age + _rng.normal(200, 20, 80)).round(2),
    }
)
STARS = HOUSES.drop(columns="price").assign(stars=(HOUSES.price // 150).astype(int))
FEATURES = ("area", "age", "height")


def text(frame):
    return frame.to_csv(index=False)


@pytest.fixture
def houses(tmp_path):
    HOUSES.to_csv(path := tmp_path / "houses.csv", index=False)
    return path


def printed(capsys, *arguments, status=0):
    assert main(["report", *map(str, arguments)]) == status
    return "".join(capsys.readouterr())


@pytest.mark.parametrize("unit", [1, 1e-9, 1e12])
def test_a_table_without_classes_opens_on_its_last_number(unit):
    data = imported(text(HOUSES.assign(price=HOUSES.price * unit))).data
    assert (data.target_name, data.features, data.classes) == ("price", FEATURES, ())
    assert_array_equal(data.y, HOUSES.price * unit)


def test_a_column_called_y_is_the_target_wherever_it_stands():
    frame = HOUSES[["price", "area", "height"]].rename(columns={"price": "y"})
    assert imported(text(frame)).data.target_name == "y"


def test_classes_keep_the_label_unless_regression_is_asked_for():
    table = text(HOUSES.assign(league=["A", "N"] * 40))
    assert imported(table).data.target_name == "league"
    for options in ({"task": "regression"}, {"label": "price"}):
        assert_array_equal(imported(table, **options).data.y, HOUSES.price)


def test_rows_without_a_number_are_left_out_with_a_note():
    cells = [*(f"${price}" for price in HOUSES.price[:78]), "", "NA"]
    result = imported(text(HOUSES.assign(price=cells)))
    assert_array_equal(result.data.y, HOUSES.price[:78])
    assert "2 rows without a label are left out: rows 80 and 81." in result.notes
    result = imported(text(HOUSES.assign(price=["sold", *HOUSES.price[1:]])))
    assert_array_equal(result.data.y, HOUSES.price[1:])
    assert "“sold” in row 2 is not a number" in result.notes[0]


@pytest.mark.parametrize(
    ("price", "options", "cause"),
    [
        ("", {}, "choose"),
        ("", {"label": "price"}, "No row has a label"),
        (["low", "high"] * 40, {"label": "price", "task": "regression"}, "holds text"),
        (["inf", *HOUSES.price[1:]], {}, "Row 2 has inf"),
        ([*(f"offer {i}" for i in range(40)), *HOUSES.price[40:]], {}, "choose"),
        (2.5, {}, "nothing to"),
        (100, {"label": "price"}, "nothing to"),
    ],
)
def test_a_spoilt_target_is_refused_and_no_other_takes_its_place(price, options, cause):
    with pytest.raises(eg.InputError, match=cause):
        eg.fit(eg.Experiment(imported(text(HOUSES.assign(price=price)), **options).data))


def test_many_numbered_classes_are_not_taken_for_a_number():
    with pytest.raises(eg.InputError, match="limit is 20 classes"):
        imported(text(HOUSES.assign(**{"class": [*range(40)] * 2})))


def test_what_repeats_the_target_is_no_feature_and_what_follows_it_is_doubted():
    price = HOUSES.price
    band = pd.qcut(price, 3, labels=["low", "middle", "high"])
    frame = HOUSES.assign(cents=price * 100, log_price=np.log(price), price_band=band, tax=price**2)
    result = imported(text(frame.assign(species=["a", "b"] * 40)), label="price")
    assert result.data.features == (*FEATURES, "tax", "species")
    assert "“tax” alone decides the label" in result.notes[0]


def test_few_whole_numbers_can_be_taken_either_way(tmp_path, capsys):
    STARS.to_csv(path := tmp_path / "stars.csv", index=False)
    assert eg.load_table(path).classes
    assert_array_equal(eg.load_table(path, task="regression").y, STARS.stars * 1.0, strict=True)
    assert '"task": "regression"' in printed(capsys, path, "--task", "regression", "--json")
    data = eg.load_table(path)
    for task in ("regression", "classification"):
        found = Previewer(data).preview(replace(Wishes.behind(data), task=task))
        assert found.is_task_open
        data = found.imported.data
        assert data.target.task == task
    assert_array_equal(data.y, eg.load_table(path).y)


@pytest.mark.parametrize("loss", ["squared", "absolute", "huber", "quantile"])
def test_the_report_has_scikit_learns_figures(houses, capsys, loss):
    options = "--loss", loss, "--members", 8, "--features", "area", "--test-share", 0
    figures = json.loads(printed(capsys, houses, *options, "--predict", 99, "--json"))
    X, y = HOUSES[["area"]].to_numpy(), HOUSES.price
    name = loss + "_error" * (loss in ("squared", "absolute"))
    model = GradientBoostingRegressor(loss=name, n_estimators=8, random_state=0).fit(X, y)
    assert figures["predicted"] == pytest.approx(model.predict([[99]])[0])
    assert [figures["train"][key] for key in ("rmse", "mae", "r2")] == pytest.approx(
        [
            metrics.mean_squared_error(y, model.predict(X)) ** 0.5,
            metrics.mean_absolute_error(y, model.predict(X)),
            model.score(X, y),
        ]
    )


@pytest.mark.parametrize("method", METHODS)
def test_every_method_is_reported_and_exported(houses, capsys, method):
    members = METHODS[method]().resized(3).size
    options = "--method", method, "--members", members, "--predict", "99,3,2", "--flip", 0.1
    report = printed(capsys, houses, *options)
    assert all(part in report for part in ("held-out points: RMSE", "price is predicted to be"))
    experiment = open_source(str(houses)).experiment
    trace = eg.fit(experiment.using(experiment.settings(method).resized(3)))
    rmse = eg.Evaluation(trace.stage(), "test").score("rmse", trace.target)
    assert float(rows_of(rounds_csv(trace, ALL))[-1]["Ensemble test RMSE"]) == pytest.approx(rmse)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("wave --positive 1", "--positive needs classes"),
        ("wave --suspects 3", "--suspects needs classes"),
        ("wave --variant gentle", "--variant gentle needs classes"),
        ("wave --method voting --rule plurality", "--rule plurality needs classes"),
        ("wave --method bagging --base logistic", "--base logistic needs classes"),
        ("wave --method adaboost --loss huber", "no --loss"),
        ("wave --quantile 0.2", "needs --loss quantile"),
        ("wave --task classification", "only a table"),
        ("moons --method gradient --loss huber", "needs a numeric target"),
    ],
)
def test_options_for_the_other_kind_of_target_are_refused(capsys, arguments, cause):
    assert cause in printed(capsys, *arguments.split(), status=2)


@pytest.mark.parametrize("frame", [STARS, HOUSES.rename(columns={"area": "True value"})])
def test_exported_points_come_back_as_they_were(frame):
    data = imported(text(frame), task="regression").data
    trace = eg.fit(eg.Experiment(eg.flip_labels(data, 0.1), eg.GradientBoosting(2)))
    content = points_csv(trace, ALL)
    back = imported(content.decode("utf-8-sig")).data
    for name in ("X", "y", "held_out", "features", "classes", "target_name"):
        assert_array_equal(getattr(back, name), getattr(data, name), strict=True)
    residuals = [float(row["Residual"]) for row in rows_of(content)]
    assert_array_equal(residuals, trace.data.y - trace.stage().decisions)


def has_the_windows_scores(script, experiment):
    scores = eg.Evaluation(eg.fit(experiment).stage(), experiment.scored_set)
    own, theirs = scores.headline(experiment.target), run(script)[1]
    return {k: float(theirs[k.upper()]) for k in own} == pytest.approx(own, rel=1e-4)


@pytest.mark.parametrize("has_file", [True, False])
def test_scripts_follow_the_edits(tmp_path, has_file):
    STARS.assign(stars=[None, *STARS.stars[1:]]).to_csv(path := tmp_path / "a.csv", index=False)
    found = Previewer(path).preview(Wishes(task="regression")).imported
    source = found.source if has_file else None
    moved = eg.flip_labels(edits.relabel(found.data, np.array([3]), 2.25), 0.1, seed=4)
    for data in (found.data, moved, edits.add(moved, moved.X[:1] + 0.5, 1.5)):
        experiment = eg.Experiment(data, eg.GradientBoosting(4, engine="lightgbm"))
        own, other = python_script(experiment, ALL, source), for_library(experiment, source)
        assert ("a.csv" in own) == ("a.csv" in other) == has_file
        assert_array_equal(run(own)[0]["data"].own_y, data.own_y, strict=True)
        assert has_the_windows_scores(own, experiment)
        assert has_the_windows_scores(other, experiment)


@pytest.mark.parametrize("engine", ["exact", "lightgbm", "xgboost"])
@pytest.mark.parametrize("loss", ["squared", "absolute", "huber", "quantile"])
def test_the_librarys_script_agrees_or_says_why_not(engine, loss):
    method = eg.GradientBoosting(4, engine=engine, loss=loss, quantile=0.7)
    experiment = open_source("wave").experiment.using(method)
    script = for_library(experiment)
    assert has_the_windows_scores(script, experiment) or script.startswith("#")
    assert "refuses" not in script
    if engine == "exact" or loss == "squared":
        assert not script.startswith("#")


@pytest.mark.parametrize("method", ["voting", "bagging", "forest", "adaboost"])
def test_every_regressor_has_a_counterpart(houses, method):
    experiment = open_source(str(houses)).experiment
    for kind in ["tree"] if method == "forest" else ["linear", "stump", "knn", "svm", "mlp"]:
        own = experiment.settings(method)
        own = own if method == "forest" else own.with_learners([kind])
        script = for_library(changed := experiment.using(own.resized(2)))
        assert "Regressor(" in script
        assert "refuses" not in script
        if method == "voting" and kind in ("linear", "stump", "knn"):  # The others' solvers drift.
            assert has_the_windows_scores(script, changed)


@pytest.mark.parametrize("frame", [HOUSES, STARS])
def test_a_regressors_file_is_reported_with_its_own_predictions(tmp_path, capsys, frame):
    frame.to_csv(table := tmp_path / "table.csv", index=False)
    X, y = frame[list(FEATURES)], frame.iloc[:, -1]
    model = LGBMRegressor(n_estimators=5, objective="poisson", verbose=-1).fit(X, y)
    model.booster_.save_model(path := tmp_path / "model.txt")
    for options in ((), ("--features", ",".join(FEATURES))):
        figures = json.loads(printed(capsys, table, "--model", path, *options, "--json"))
        assert figures["train"]["r2"] == pytest.approx(model.score(X, y))
    assert "training points: RMSE" in printed(capsys, table, "--model", path)
    for option in ("--model-classes=1,2", "--task=classification"):
        assert option.partition("=")[0] in printed(capsys, table, "--model", path, option, status=2)
    experiment = open_source(str(table), ReadOptions(model=path)).experiment
    assert len(rows_of(rounds_csv(eg.fit(experiment), ALL))) == 5
    assert "LGBMRegressor" in for_library(experiment)
    eg.save(experiment, saved := tmp_path / "work.ensemble")
    assert has_the_windows_scores(python_script(experiment, ALL, saved=saved), experiment)
