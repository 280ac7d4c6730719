"""Shapley values against their definition, a sum over every subset of the features."""

from dataclasses import replace
from itertools import product
from math import comb

import numpy as np
import pytest

import ensemble_gui as eg
from ensemble_gui.model.analysis import shapley
from ensemble_gui.model.analysis.shapley import shapley_values
from ensemble_gui.model.data.edits import as_categorical
from ensemble_gui.model.data.schema import as_point
from ensemble_gui.model.ensembles.methods import alone
from ensemble_gui.model.progress import final


def table(classes, width=5, size=150):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(size, width))
    X[:, 1] = rng.integers(4, size=size)
    y = (X[:, 0] * X[:, -1] + X[:, 1] + rng.normal(size=size)).round().astype(int) % classes
    X[rng.random(X.shape) < 0.05] = np.nan
    data = as_categorical(eg.Dataset.of(X, y), 1)
    return eg.hold_out(replace(data, weights=rng.integers(1, 4, size) * 1.0), 0.2)


def compared(data, method, row=0, lens=None):
    """What is found, and the true mean, score and values."""
    trace, x, lens = eg.fit(eg.Experiment(data, method)), data.X[row], lens or eg.Lens()
    found, ensemble = final(shapley_values(trace, lens, as_point(x))), trace.stage(lens).ensemble
    best, width = found.label.key, len(x)

    def worth(known):
        X = np.where(known, x, trace.training.X)
        scores = ensemble.scores(X)[best]
        if found.is_raw and len(data.classes) == 2:
            scores = np.log(scores / (1 - scores))
        elif found.is_raw:
            scores = replace(ensemble, link=lambda F: F).scores(X)[best]
        return np.average(scores, weights=trace.training.row_weights)

    worths, values = {s: worth(s) for s in product((0, 1), repeat=width)}, np.zeros(width)
    for known, j in product(worths, range(width)):
        if not known[j]:
            gain = worths[(*known[:j], 1, *known[j + 1 :])] - worths[known]
            values[j] += gain / width / comb(width - 1, sum(known))
    return found, (worths[(0,) * width], worths[(1,) * width], *values)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    "method",
    [
        eg.Forest(6),
        eg.Forest(6, rule="average"),
        eg.AdaBoost(eg.DecisionTree(3), 6),
        eg.GradientBoosting(6),
    ],
)
def test_trees_give_exact_values(method, classes):
    for row, lens in enumerate([eg.Lens(), eg.Lens(4), eg.Lens(muted=frozenset({1})), eg.Lens()]):
        found, wanted = compared(table(classes), method, row, lens)
        assert found.error == 0
        assert (found.usual, found.score, *found.changes) == pytest.approx(wanted, abs=1e-9)


def test_two_features_give_exact_values_for_any_learner():
    found, wanted = compared(table(2, 2), alone(eg.Qda()))
    assert (found.error, found.usual, found.score, *found.changes) == pytest.approx((0, *wanted))


@pytest.mark.parametrize("method", [alone(eg.Qda()), eg.Forest(6, rule="median"), eg.Forest(6)])
def test_an_estimate_has_the_true_mean_and_shows_only_sure_digits(method, monkeypatch):
    monkeypatch.setattr(shapley, "MOST_SIDES", 100_000)
    found, (usual, score, *values) = compared(table(2, size=600), method)
    assert found.error > 0
    assert (found.usual, found.usual + found.changes.sum()) == pytest.approx((usual, score))
    assert 1 <= found.decimals < 3
    assert found.changes == pytest.approx(values, abs=10**-found.decimals)
