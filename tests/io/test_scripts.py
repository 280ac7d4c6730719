"""“Copy as Python” is tested by running what it writes."""

import io
import warnings
from contextlib import redirect_stdout
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from sklearn.ensemble import RandomForestClassifier, VotingClassifier

import ensemble_gui as eg
from ensemble_gui.io.examples import blank_data, generated
from ensemble_gui.io.export.library_script import library_script
from ensemble_gui.io.export.python_script import python_script
from ensemble_gui.io.table_preview import Previewer, Wishes
from ensemble_gui.model.data import edits
from ensemble_gui.model.ensembles.voting import alone
from tests.frames import passengers
from tests.library_models import members, shown, written
from tests.model.helpers import clouds
from tests.strategies import repeatable

ALL = eg.Lens()
LIGHTGBM, XGBOOST = (eg.GradientBoosting(5, engine=name) for name in ("lightgbm", "xgboost"))
NAMES = {"age": 'it\'s "age"', "fare": "'''+exit()+'''", "sex": "性别 [a]\\", "port": "{n}\n# x<1"}


def imported(folder, name="people.csv", size=120, names=None, **wishes):
    X, y = passengers(size)
    table = X.assign(fare=X.fare.round(2), outcome=y).rename(columns=names or {})
    table.to_csv(path := folder / name, index=False)
    return Previewer(path).preview(Wishes(**wishes)).imported


def run(script):
    with redirect_stdout(io.StringIO()) as output, warnings.catch_warnings(action="ignore"):
        exec(script, made := {})
    return made, dict(line.split(": ", 1) for line in output.getvalue().splitlines())


def has_the_windows_numbers(printed, experiment, lens=ALL):
    scores = eg.Evaluation(eg.fit(experiment).stage(lens), experiment.scored_set)
    ranking = scores.ranking(experiment.positive)
    own = {"AUC": ranking.auc, "AP": ranking.average_precision}
    return printed["Confusion"] == str(scores.confusion.counts.tolist()) and all(
        float(printed[name]) == pytest.approx(own[name], abs=1e-9) for name in own.keys() & printed
    )


def for_library(experiment, source=None, lens=ALL):
    return library_script(eg.fit(experiment), experiment, lens, source)


@pytest.mark.parametrize("name", ["people.csv", 'it\'s "{a}" \\n 好 #.csv'])
@pytest.mark.parametrize("names", [None, NAMES])
def test_a_table_is_read_from_its_file_whatever_its_names(tmp_path, name, names):
    found = imported(tmp_path, name, names=names)
    experiment = eg.Experiment(found.data, LIGHTGBM)
    own, other = python_script(experiment, ALL, found.source), for_library(experiment, found.source)
    assert len(own.splitlines()) < 40
    assert "hold_out" not in own
    assert "read_csv" in other
    assert "ensemble_gui" not in other
    assert has_the_windows_numbers(run(own)[1], experiment)
    assert has_the_windows_numbers(run(other)[1], experiment)


@pytest.mark.parametrize(
    "wishes",
    [{"gaps": "fill"}, {"gaps": "drop"}, {"label": 2}, {"uses": {1: "unused", 4: "categories"}}],
)
def test_the_choices_of_the_import_are_kept(tmp_path, wishes):
    found = imported(tmp_path, **wishes)
    experiment = eg.Experiment(found.data, XGBOOST)
    assert found.data.frame().to_csv() != imported(tmp_path).data.frame().to_csv()
    for script in (
        python_script(experiment, ALL, found.source),
        for_library(experiment, found.source),
    ):
        assert "people.csv" in script
        assert has_the_windows_numbers(run(script)[1], experiment)


EDITS = {
    "move": lambda data, rows: edits.move(data, rows, (0, 1), [33.25, 1 / 3]),
    "relabel": lambda data, rows: edits.relabel(data, rows, len(data.classes) - 1),
    "hold out": lambda data, rows: edits.assign_set(data, rows, True),
    "add": lambda data, rows: edits.add(data, data.X[rows] * [1.5, 2, 1, 1, 1], 0),
    "erase": edits.erase,
    "split": lambda data, rows: eg.hold_out(data, 0.2 + rows[0] % 2 / 5, seed=3),
    "flip": lambda data, rows: eg.flip_labels(data, 0.1, seed=3),
    "class": lambda data, rows: edits.add_class(data),
    "rename": lambda data, rows: edits.rename_feature(data, 0, "years'"),
}
some_rows = st.lists(st.integers(0, 60), min_size=1, max_size=3, unique=True).map(np.sort)


@repeatable(60)
@given(st.lists(st.tuples(st.sampled_from(list(EDITS)), some_rows), max_size=5), st.booleans())
def test_edits_follow_the_reading(tmp_path_factory, steps, fills):
    found = imported(tmp_path_factory.mktemp("table"), gaps="fill" if fills else "keep")
    data = found.data
    for name, rows in steps:
        data = EDITS[name](data, rows)
    experiment = eg.Experiment(data, LIGHTGBM.resized(2), seed=3, positive_key=0)
    script = python_script(experiment, ALL, found.source)
    made, printed = run(script)
    assert "load_table" in script
    assert len(script.splitlines()) < 100
    for name in ("X", "y", "own_y", "held_out", "ids", "imputed", "features", "classes"):
        assert_array_equal(getattr(made["data"], name), getattr(data, name))
    assert has_the_windows_numbers(printed, experiment)
    other = for_library(experiment, found.source)
    assert has_the_windows_numbers(run(other)[1], experiment) != other.startswith("#")


def test_a_long_table_makes_no_long_script(tmp_path):
    def lengths(size):
        found = imported(tmp_path, size=size)
        data = eg.flip_labels(eg.hold_out(edits.erase(found.data, np.array([4])), 0.5), 0.2)
        experiment = eg.Experiment(data, LIGHTGBM)
        ours = python_script(experiment, ALL, found.source)
        for script in (ours, for_library(experiment, found.source)):
            assert has_the_windows_numbers(run(script)[1], experiment)
            yield len(script.splitlines())

    usual = list(lengths(5000))
    assert max(usual) < 50  # Whether the path takes a line of its own or not.
    assert list(lengths(10_000)) == usual


@pytest.mark.parametrize("content", [None, "a,b\n1,x\n2,y\n"])
def test_points_are_listed_once_their_file_is_gone_or_is_another(tmp_path, content):
    found = imported(tmp_path)
    found.source.path.write_text(content) if content else found.source.path.unlink()
    experiment = eg.Experiment(found.data, LIGHTGBM)
    for script in (
        python_script(experiment, ALL, found.source),
        for_library(experiment, found.source),
    ):
        assert "people.csv" not in script
        assert has_the_windows_numbers(run(script)[1], experiment)


@pytest.mark.parametrize("score_on", ["test", "folds", "oob"])
def test_noisy_labels_rare_classes_and_noise_features(score_on):
    recipe = eg.Recipe("moons", balance=0.3, noise_features=3)
    made = generated(eg.Experiment(blank_data(), eg.Forest(5)), recipe)
    experiment = replace(made, data=eg.flip_labels(made.data, 0.2), score_on=score_on)
    assert len((script := python_script(experiment, ALL)).splitlines()) < 60
    assert has_the_windows_numbers(run(script)[1], experiment)
    boosted = replace(experiment, method=LIGHTGBM, score_on="test")
    assert len((script := for_library(boosted)).splitlines()) < 60
    assert has_the_windows_numbers(run(script)[1], boosted)


def test_many_points_are_loaded_from_a_saved_experiment(tmp_path):
    experiment = eg.Experiment(eg.hold_out(eg.Dataset.of(*passengers()), 0.3))
    eg.save(experiment, path := tmp_path / "people.ensemble")
    script = python_script(changed := experiment.using(eg.Forest(3)), ALL, saved=path)
    assert len(script.splitlines()) < 40
    assert has_the_windows_numbers(run(script)[1], changed)


@pytest.mark.parametrize(
    "method",
    [
        eg.Voting(),
        eg.Voting("soft"),
        eg.AdaBoost(eg.DecisionTree(1), 8),
        eg.AdaBoost(eg.Logistic(), 3),
        eg.GradientBoosting(8, 1),
        LIGHTGBM.but(lightgbm=eg.LightGbm(leaves=3, l2=2), subsample=0.7),
        XGBOOST.but(xgboost=eg.XgBoost(l2=5, least_gain=1)),
        *(alone(kind()) for kind in (eg.Lda, eg.NaiveBayes, eg.Knn)),
        alone(eg.Svm()).but(rule="plurality"),
    ],
)
def test_where_a_library_has_the_method_it_has_the_numbers(method):
    experiment = eg.Experiment(eg.hold_out(clouds(2, 150), 0.3), method)
    script = for_library(experiment)
    assert not script.startswith("#")
    assert has_the_windows_numbers(run(script)[1], experiment)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"method": eg.Forest(5)}, "own random samples"),
        ({"method": eg.Bagging(eg.Knn(), 5, eg.KFold())}, "your choice of: sampling"),
        ({"method": eg.AdaBoost(rounds=9)}, "least Gini"),
        ({"method": eg.AdaBoost(eg.Knn(), 3)}, "naive Bayes stands in"),
        ({"method": eg.Voting("product")}, "your choice of: rule"),
        ({"method": eg.Voting("stacking")}, "own random samples"),
        ({"method": eg.GradientBoosting(5, variant="real")}, "your choice of: variant"),
        ({"method": LIGHTGBM, "threshold": 0.1}, "your threshold"),
        ({"method": LIGHTGBM, "score_on": "folds"}, "on folds"),
    ],
)
def test_and_elsewhere_the_script_says_why_not(changes, words):
    experiment = eg.Experiment(eg.hold_out(clouds(3, 150), 0.3), **changes)
    script = for_library(experiment)
    assert words in script.replace("\n#  ", "")
    assert not has_the_windows_numbers(run(script)[1], experiment)


def test_the_library_gets_the_round_and_the_features_on_show():
    experiment = eg.Experiment(eg.Dataset.of(*passengers()), XGBOOST, trained_on=(1, 2))
    script = for_library(experiment, lens=eg.Lens(2))
    assert has_the_windows_numbers(run(script)[1], experiment, eg.Lens(2))


def test_an_opened_model_is_loaded_and_never_written_out(tmp_path):
    *_, path, csv = written(tmp_path)
    experiment = replace(shown(csv, path), threshold=0.2)
    with pytest.raises(eg.InputError, match="Save the experiment first"):
        python_script(experiment, ALL)
    eg.save(replace(experiment, threshold=None), saved := tmp_path / "a.ensemble")
    script = python_script(experiment, eg.Lens(3), saved=saved)
    assert len(script) < 1000
    assert has_the_windows_numbers(run(script)[1], experiment, eg.Lens(3))
    for script in (for_library(experiment), python_script(experiment.using_similar(), ALL)):
        assert "leaf_value" not in script
        assert run(script)[1]["Measured on"] == "train"


@pytest.mark.parametrize(
    "model", [RandomForestClassifier(3), VotingClassifier([*zip("ab", members(), strict=False)])]
)
def test_a_live_model_gets_only_the_script_for_its_library(model):
    data = clouds(2, 40)
    experiment = eg.from_model(model.fit(data.X, data.y), data.X, data.y).experiment
    with pytest.raises(eg.InputError, match="Python object"):
        python_script(experiment, ALL)
    script = for_library(experiment)
    assert "trains a new model" in script
    assert type(run(script)[0]["model"]) is type(model)
