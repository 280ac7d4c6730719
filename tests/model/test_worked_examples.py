import math
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.trace import fit
from tests import worked_examples as worked


def example(name, size=None):
    experiment = EXAMPLES[name].experiment()
    return fit(experiment.using(experiment.method.resized(size)) if size else experiment)


def wrong(trace, decisions):
    return (np.flatnonzero(decisions != trace.data.y) + 1).tolist()


def test_blood_pressure_points():
    data = EXAMPLES["blood-pressure-adaboost"].experiment().data
    assert data.X.tolist() == worked.BLOOD_PRESSURE_X
    assert np.where(data.y, 1, -1).tolist() == worked.BLOOD_PRESSURE_Y
    assert [label.name for label in data.classes] == ["Normal", "Hypertensive"]


def test_blood_pressure_bagged():
    trace = example("blood-pressure-bagging")
    for step, expected in zip(trace.steps, worked.BAGGED_MEMBERS, strict=True):
        assert np.repeat(np.arange(1, 13), step.times_drawn).tolist() == sorted(expected["sample"])
        assert_allclose(step.member.means, expected["means"])
        assert np.where(step.votes, 1, -1).tolist() == expected["votes"]
        assert wrong(trace, step.votes) == expected["wrong"]
    assert wrong(trace, trace.stage().decisions) == []


def test_blood_pressure_boosted():
    trace, bound = example("blood-pressure-adaboost", 10), 1.0
    for m, expected in enumerate(worked.BOOSTED_ROUNDS):
        step = trace.steps[m]
        bound *= step.boost.z
        assert_allclose(step.member.means, expected["means"])
        assert wrong(trace, step.votes) == expected["wrong"]
        assert [step.error, step.weight, step.boost.z, bound] == pytest.approx(
            [expected[key] for key in ("error", "alpha", "z", "bound")], abs=1e-7
        )
        assert_allclose(step.boost.after, expected["weights_after"], atol=1e-8)
        assert wrong(trace, trace.stage(Lens(m + 1)).decisions) == expected["ensemble_wrong"]
    assert [step.weight for step in trace.steps[4:]] == [math.inf]
    assert "Round 5 makes no mistake" in trace.stopped


def test_ten_points_on_a_line():
    trace, expected = example("ten-points-adaboost"), worked.TEN_POINTS
    assert trace.data.X[:, 0].tolist() == expected["x"]
    assert np.where(trace.data.y, 1, -1).tolist() == expected["y"]
    assert [step.member.threshold[0] for step in trace.steps] == expected["thresholds"]
    assert_allclose([step.error for step in trace.steps], expected["errors"])
    assert_allclose(trace.weights, expected["alphas"])
    mistakes = [len(wrong(trace, trace.stage(Lens(size)).decisions)) for size in (1, 2, 3)]
    assert mistakes == expected["ensemble_mistakes"]


def test_twenty_scores():
    expected = worked.TWENTY_SCORES
    ranking = Ranking.of(np.array(expected["scores"]), np.array(expected["y"]) == 1)
    assert ranking.auc == pytest.approx(expected["auc"])
    assert ranking.average_precision == pytest.approx(expected["average_precision"])
    assert len(ranking.roc()[0]) == expected["roc_points"]


def test_the_iris_forest_says_versicolor_for_twenty_seeds():
    iris = EXAMPLES["iris-forest"]
    experiment, probe = iris.experiment(), np.array([iris.view_state.probe])
    assert iris.view_state.probe == worked.IRIS_QUERY
    assert (experiment.method.size, experiment.data.X.shape) == (30, (150, 4))
    for seed in range(20):
        decision = fit(replace(experiment, seed=seed)).stage().ensemble.predict(probe)[0]
        assert experiment.data.classes[decision].name == "versicolor"
