"""Each finding as a detector: it fires when it should, and keeps still."""

from dataclasses import replace

import numpy as np
import pytest

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.analysis.margins import hardest_first
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import (
    METHODS,
    AdaBoost,
    Forest,
    GradientBoosting,
    Voter,
    Voting,
)
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Logistic
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.findings import CHECKS, findings
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.registry import VIEWS, offered
from tests.model.noisy import flipped_blobs, noisy

BRIEF = AdaBoost(rounds=1)


def found(experiment):
    result = findings(fit(experiment), Lens())
    assert all(each.view in offered(experiment) for each in result.values())
    return result


@pytest.mark.parametrize("seed", range(20))
def test_flipped_labels_lead_the_hardest_and_are_named(seed):
    clean, flipped, rows = flipped_blobs(seed)
    experiment = Experiment(flipped, AdaBoost(rounds=100))
    assert sorted(hardest_first(fit(experiment), Lens())[:3]) == rows
    named = found(experiment)["suspects"]
    assert sorted(named.ids) == rows
    assert "Points {}, {} and {} lie".format(*np.add(named.ids, 1)) in named.sentence
    assert found(replace(experiment, data=clean)).keys() <= {"stopped"}


@pytest.mark.parametrize("name", ["cancer", "blobs", "orders"])
def test_wrong_labels_are_noticed_and_clean_ones_are_not(name):
    def alarms(share):
        runs = (found(Experiment(noisy(name, share, seed)[0], BRIEF)) for seed in range(10))
        return sum("suspects" in run for run in runs)

    assert alarms(0) <= 1
    assert alarms(0.05) >= 9
    assert alarms(0.1) >= 6  # Many wrong labels look like overlap.


@pytest.mark.parametrize("noise", [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 1, 2])
def test_at_most_one_clean_set_of_moons_in_fifty_is_doubted(noise):
    sets = (Recipe(noise=noise, seed=seed).generate() for seed in range(5_000, 5_100))
    assert sum("suspects" in found(Experiment(data, BRIEF)) for data in sets) <= 2


@pytest.mark.parametrize("kind", METHODS)
def test_wrong_labels_are_named_by_their_tags_under_every_method(kind):
    data, flipped = noisy("orders", 0.05)
    named = found(Experiment(data, METHODS[kind]().resized(3)))["suspects"]
    assert np.isin(named.ids, flipped).mean() > 0.8
    assert named.sentence.startswith(f"Points A-{200 + named.ids[0]}, A-")


def test_the_lessons_one_wrong_label_is_named():
    data = edits.relabel(Recipe("blobs", 80, noise=0.3, seed=9).generate(), np.array([36]), 1)
    assert found(Experiment(data))["suspects"].sentence.startswith("Point 37 lies")


def test_neither_a_new_class_nor_chance_labels_are_called_slips():
    data, rng = Recipe("blobs").generate(), np.random.default_rng(0)
    begun = edits.add(edits.add_class(data), data.X[:6:2] + 0.01, 2)
    chance = Dataset.of(rng.normal(size=(200, 30)), rng.integers(2, size=200))
    for each in (begun, chance):
        assert "suspects" not in found(Experiment(each, BRIEF))


def risen(method, shape, noise, flipped=0):
    """Its alarms over ten seeds."""
    for seed in range(10):
        data = hold_out(Recipe(shape, 600, noise=noise, seed=seed).generate(), 0.7, seed)
        data = flip_labels(data, flipped, np.random.default_rng(seed))
        if finding := found(Experiment(data, method)).get("risen"):
            yield finding


@pytest.mark.parametrize(
    ("overfit", "sound", "words"),
    [
        (
            (GradientBoosting(60, 4, 0.3), "moons", 0.6),
            (GradientBoosting(15, 2, 0.3), "moons", 0.6),
            "Held-out loss has risen",
        ),
        (
            (AdaBoost(DecisionTree(depth=3), 60), "blobs", 0.3, 0.15),
            (AdaBoost(DecisionTree(depth=3), 60), "spirals", 0.2),
            "Held-out error has risen",
        ),
    ],
)
def test_overfitting_is_noticed_and_no_round_is_chosen_on_test_points(overfit, sound, words):
    alarms = [*risen(*overfit)]
    assert len(alarms) >= 9
    assert all(each.size is None and words in each.sentence for each in alarms)
    assert len([*risen(*sound)]) <= 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("classes", [2, 4])
def test_no_diagnosis_comes_and_goes_from_round_to_round(seed, classes):
    data = Recipe(size=300, classes=classes, noise=0.45, seed=seed).generate()
    trace = fit(Experiment(data, AdaBoost(rounds=60)))
    runs = [findings(trace, Lens(size)).keys() for size in range(1, 61)]
    for kind in ("risen", "weak", "recurring"):
        switches = np.flatnonzero(np.diff([kind in run for run in runs]))
        assert np.diff(switches).min(initial=5) >= 5
    shorter = found(Experiment(data, AdaBoost(rounds=49)))
    assert shorter.keys() == runs[48]


def test_recurring_and_alike_members_are_noticed_only_when_so():
    ten = EXAMPLES["ten-points-adaboost"].experiment()
    assert "only 3" in found(ten.using(AdaBoost(rounds=40)))["recurring"].sentence
    blurred = Recipe(noise=0.4).generate()
    assert "recurring" not in found(Experiment(blurred, AdaBoost(rounds=40)))
    assert "alike" in found(Experiment(blurred, Voting(voters=(Voter(Logistic()),) * 3)))
    assert "alike" not in found(Experiment(blurred, Forest()))


def test_stumps_on_many_classes_are_called_too_weak():
    data = Recipe("blobs", classes=20).generate()
    assert "two of the 20 classes" in found(Experiment(data))["weak"].sentence
    assert "weak" not in found(Experiment(data, AdaBoost(DecisionTree(depth=5))))


def test_a_diagnosis_leads_to_no_view_that_is_not_offered(monkeypatch):
    experiment = Experiment(Recipe().generate(), BRIEF)
    monkeypatch.setitem(CHECKS, "new", lambda *_: Finding("Look.", "curves"))
    assert found(experiment)["new"].view == "curves"
    monkeypatch.setitem(VIEWS, "curves", replace(VIEWS["curves"], needs=(lambda _: False,)))
    assert findings(fit(experiment), Lens())["new"] == Finding("Look.", None)
