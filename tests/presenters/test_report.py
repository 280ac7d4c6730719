import json
import tracemalloc

import numpy as np
import pytest

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost, Forest, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.report import Report, as_json
from ensemble_gui.presenters.report_text import as_text
from tests.model.helpers import clouds, on_a_line
from tests.model.noisy import noisy


def strict(experiment, query=None, **asked):
    return json.loads("".join(as_json(Report.of(fit(experiment)).figures(query, **asked))))


def text_of(experiment, query=None, **asked):
    report = Report.of(fit(experiment))
    return as_text(report, report.figures(query, **asked))


def test_the_stable_keys():
    figures = strict(EXAMPLES["blood-pressure-adaboost"].experiment(), [150, 99])
    first = figures["members"][0]
    assert (figures["points"], figures["classes"]) == (12, {"Normal": 6, "Hypertensive": 6})
    assert figures["features"] == ["Systolic (mmHg)", "Diastolic (mmHg)"]
    assert (first["wrong"], round(first["weight"], 4)) == ([9], 1.1989)
    assert [first["error"], *first["point_weights"]] == pytest.approx([1 / 12] * 13)
    assert [figures["train"][key] for key in ("accuracy", "auc", "average_precision")] == [1] * 3
    assert (figures["train"]["wrong"], figures["test"], figures["stopped"]) == ([], None, None)
    assert figures["predicted"] == "Hypertensive"


@pytest.mark.parametrize("kind", METHODS)
def test_the_text_says_which_points_were_scored(kind):
    experiment = Experiment(hold_out(clouds(3), 0.3), METHODS[kind]().resized(3))
    text = text_of(experiment, [0, 0])
    for words in ("On 63 training points", "On 27 held-out points", "Macro mean", "(0, 0) is"):
        assert words in text


def test_an_infinite_weight_is_null_and_names_are_as_typed():
    experiment = Experiment(on_a_line([0, 1], ["x<0.5", "{b}|"]))
    assert strict(experiment)["members"][0]["weight"] is None
    for words in ("∞", "x<0.5", "{b}|"):
        assert words in text_of(experiment)


def test_an_ensemble_without_members_gives_its_reason():
    experiment = Experiment(Dataset.of([[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]))
    figures = strict(experiment, [0, 0])
    assert (figures["train"]["accuracy"], figures["predicted"]) == (None, None)
    assert "no better than chance" in text_of(experiment, [0, 0])


def test_a_query_of_the_wrong_length_is_refused():
    with pytest.raises(InputError, match="needs 2 values"):
        strict(Experiment(clouds()), [1])


def test_rejections_are_listed_apart_from_mistakes():
    experiment = Experiment(clouds(), Forest(2, rule="majority"))
    train = strict(experiment)["train"]
    assert len(train["rejected"]) == sum(train["rejected_by_class"]) > 0
    assert not set(train["rejected"]) & set(train["wrong"])
    query = experiment.data.X[train["rejected"][0] - 1].tolist()
    assert strict(experiment, query)["predicted"] is None
    assert "is rejected" in text_of(experiment, query)


def test_bags_are_always_scored_and_folds_when_chosen():
    figures = strict(Experiment(clouds(), Forest(2)))
    assert figures["oob"]["points"] + figures["oob"]["uncovered"] == 90
    assert figures["folds"] is None
    text = text_of(Experiment(clouds(), Forest(2), score_on="folds"))
    for words in ("out-of-bag points", "Not scored", "On 90 cross-validated points"):
        assert words in text


def test_the_text_names_the_settings_that_move_its_figures():
    experiment = Experiment(clouds(), threshold=0.4, trained_on=(1,), beta=2).with_cost(0, 1, 9)
    text = text_of(experiment)
    for words in ("score of 0.4", "Trained on: x2", "β = 2", "Mean cost"):
        assert words in text


def test_only_a_timed_report_differs_from_run_to_run():
    experiment = Experiment(clouds(), Forest(2))
    assert strict(experiment) == strict(experiment)
    assert "to classify 90 points" in text_of(experiment, timed=True)


def test_a_report_never_holds_every_rounds_lists():
    report = Report.of(fit(Experiment(clouds(size=2000), AdaBoost(rounds=200))))
    _ = report.findings
    tracemalloc.start()
    length = sum(map(len, as_json(report.figures())))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert length > 200 * 50
    assert peak < 8 * 2000 * 200  # Less than the weights alone, even as an array.


def test_a_tables_points_keep_their_places_in_json_and_their_names_in_text():
    data, flipped = noisy("orders", 0.05)
    experiment = Experiment(edits.erase(data, np.arange(5)), AdaBoost(rounds=3))
    figures, text = (write(experiment, suspect_count=4) for write in (strict, text_of))
    assert figures["categories"] == {"route": ["air", "sea"], "depot": ["E", "N", "S", "W"]}
    assert (figures["rows"][0], figures["ids"][0], len(figures["ids"])) == (6, "A-205", 295)
    assert f"Wrong: A-{204 + figures['train']['wrong'][0]}, " in text
    first, lines = figures["suspects"][0], text.splitlines()[-5:]
    assert (first["row"], first["id"]) == (first["point"] + 5, f"A-{204 + first['point']}")
    assert first["row"] - 1 in flipped
    assert {first["label"], first["suggested"]} == {"late", "on time"}
    assert lines[0].split() == ["Point", "Row", "in", "file", "Class", "Suggested", "Score"]
    assert lines[1].split()[:2] == [first["id"], str(first["row"])]


def test_the_text_is_short_and_leads_with_the_answers():
    data = Recipe("moons", size=400, noise=0.5).generate()
    experiment = Experiment(data, GradientBoosting(rounds=60, depth=6, rate=0.5))
    text, (first, *_) = text_of(experiment), strict(experiment)["findings"]
    leads = first["text"], "On 120 held-out points", "The best round is", "On 280 training points"
    assert [*map(text.index, leads)] == sorted(map(text.index, leads))
    assert (first["kind"], first["columns"]) == ("overfit", [])
    assert "5 folds of the training points" in text
    assert len(text.splitlines()) < 60


def test_a_large_fit_is_not_repeated_for_its_best_round(monkeypatch):
    monkeypatch.setattr("ensemble_gui.presenters.report.MOST_REFITTED", 0)
    report = Report.of(fit(Experiment(hold_out(clouds(), 0.5), GradientBoosting(rounds=12))))
    assert "Half of the held-out points choose this." in report.best_round[1]
    assert not report.trace.fitted_members.of_folds


@pytest.mark.parametrize(("shape", "key"), [("moons", "accuracy"), ("wave", "rmse")])
def test_only_generated_data_is_scored_on_fresh_points(shape, key):
    recipe = Recipe(shape, size=3000)
    experiment = Experiment(recipe.generate(), GradientBoosting(rounds=5), recipe=recipe)
    figures = strict(experiment)
    low, high = figures["test"]["intervals"][key]
    assert low < figures["fresh"][key] < high
    assert figures["fresh"][key] != figures["test"][key]
    assert strict(Experiment(experiment.data, experiment.method))["fresh"] is None
