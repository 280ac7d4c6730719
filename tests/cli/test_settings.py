"""The options of `report` that set a method's own settings."""

import json

import pytest
from sklearn.metrics import log_loss

from ensemble_gui import GradientBoosting, Lens, fit
from ensemble_gui.cli import main
from ensemble_gui.io.experiment_file import load_experiment
from tests.library_models import written


@pytest.fixture
def run(capsys, tmp_path):
    def saved_and_figures(arguments):
        path = tmp_path / "a.ensemble"
        assert main(["report", "moons", *arguments.split(), "--json", "--save", str(path)]) == 0
        return load_experiment(path)[0], json.loads(capsys.readouterr().out)

    return saved_and_figures


def test_gradient_boosting_at_a_round(run):
    experiment, figures = run("--method gradient --variant gentle --depth 2 --rate 0.3 --round 9")
    assert experiment.method == GradientBoosting(100, 2, 0.3, "gentle")
    assert (figures["counted"], len(figures["members"])) == (list(range(1, 10)), 100)
    assert (figures["members"][0]["wrong"], figures["members"][0]["error"]) == (None, None)
    rows = [number - 1 for number in figures["test"]["point_numbers"]]
    assert figures["test"]["point_numbers"] == figures["held_out"]
    scores = fit(experiment).stage(Lens(9)).scores.T
    assert figures["test"]["log_loss"] == pytest.approx(
        log_loss(experiment.data.y[rows], scores[rows])
    )


def test_a_setting_reaches_whichever_part_of_the_method_has_it(run):
    assert run("--method gradient --engine xgboost")[0].method.engine == "xgboost"
    assert run("--method bagging --depth 2")[0].method.learner.depth == 2
    assert run("--method voting --depth 7")[0].method.learners[1].depth == 7
    assert run("--method adaboost --base tree --depth 1 --rate 0.5")[0].method.rate == 0.5
    assert run("--method forest --rule average")[1]["train"]["log_loss"] > 0
    assert run("--method forest")[1]["train"]["log_loss"] is None


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--depth 2", "no --depth to set in: AdaBoost, 50 rounds of Stump"),
        ("--method forest --rate 0.5", "no --rate"),
        ("--method gradient --rule soft", "no --rule"),
        ("--method gradient --base svm", "made of trees"),
        ("--method gradient --variant real --engine lightgbm", "Only the exact engine"),
        ("--method gradient --rate 9", "Learning rate must be from"),
        ("--round 51", "from 1 to 50"),
        ("--round 0", "from 1 to 50"),
    ],
)
def test_a_setting_that_cannot_apply_is_refused(capsys, arguments, said):
    assert main(["report", "moons", *arguments.split()]) == 2
    assert said in capsys.readouterr().err


def test_a_model_file_is_scored_at_a_round_and_asked_about_words(tmp_path, capsys):
    model, X, path, csv = written(tmp_path)
    asked = ["--round", "4", "--predict", "?,0.5,7,M,true,2", "--json"]
    assert main(["report", str(csv), "--model", str(path), *asked]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["prediction"]["point"] == [None, 0.5, "7", "M", "True", 2]
    X.iloc[0] = [None, 0.5, 7, "M", True, 2]
    theirs = model.predict_proba(X[:1], num_iteration=4)[0]
    assert list(report["prediction"]["scores"].values()) == pytest.approx(theirs)
    assert main(["report", str(csv), "--model", str(path)]) == 0
    assert "LightGBM, 6 rounds" in capsys.readouterr().out
    assert main(["report", str(csv), "--model", str(path), "--depth", "2"]) == 2


def test_a_wrong_ending_is_refused_before_anything_is_written(tmp_path, capsys):
    files = "--html", str(tmp_path / "a.html"), "--save", str(tmp_path / "a.csv")
    assert main(["report", "moons", *files]) == 2
    assert "--save: the name must end in .ensemble." in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
