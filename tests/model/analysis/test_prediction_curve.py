"""The curve and the colours of a numeric target are the ensemble's own predictions."""

from dataclasses import replace

import numpy as np
import pytest

from ensemble_gui.model.analysis.plane_fitting import fitted, projected, scale_of, sliced
from ensemble_gui.model.analysis.prediction_curve import stage_curve
from ensemble_gui.model.analysis.regions import SHADES, Viewport, regions
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, GradientBoosting, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit

TREES = [GradientBoosting(12), Bagging(DecisionTree(), 6), Forest(6), AdaBoost(rounds=6)]


@pytest.mark.parametrize("method", TREES, ids=lambda method: method.kind())
@pytest.mark.parametrize("extent", [(-2, 12), (3.1, 5.2), (4, 4.001)])
def test_a_curve_of_trees_is_exact_even_at_its_steps(method, extent):
    data = Recipe("wave", size=60).generate()
    stage = fit(Experiment(data, method)).stage()
    curve = stage_curve(stage, Viewport(extent, (0, 1), 300, 9, sliced(data, (0, 0), None)))
    cuts = curve.xs[1:-1]
    xs = np.concatenate([np.linspace(*extent, 999), cuts, np.nextafter(cuts, np.inf)])
    assert curve.is_steps
    assert np.array_equal(curve.at(xs, curve.values), stage.ensemble.predict(xs[:, None]))


@pytest.mark.parametrize("unit", [1e-9, 1, 1e12])
@pytest.mark.parametrize("method", [*TREES, Voting()], ids=lambda method: method.kind())
def test_each_pixel_has_the_shade_of_its_prediction(method, unit):
    data = Recipe("friedman", size=60).generate()
    trace = fit(Experiment(data := replace(data, y=data.y * unit), method))
    low, high = scale_of(data)
    slice_ = sliced(data, (0, 3), tuple(data.X[0]))
    for plane in (slice_, fitted(data, (0, 3)), projected(data, None)):
        viewport = Viewport((0, 1), (0, 1), 24, 16, plane)
        *_, found = regions(trace, Lens(), viewport)
        X = viewport.grid().points(*np.indices((16, 24)).reshape(2, -1))
        shares = ((trace.stage().ensemble.predict(X) - low) / (high - low)).clip(0, 1)
        assert found.cells.ravel() == pytest.approx(1 + shares * (SHADES - 2), abs=0.51)


def test_an_outlier_does_not_take_up_the_scale():
    y = np.append(np.linspace(0, 1, 99), 1e6)
    assert scale_of(Dataset.of(y[:, None], y, task="regression")) == pytest.approx((0, 1), abs=0.03)
