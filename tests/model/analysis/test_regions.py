import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from ensemble_gui.model.analysis import regions as module
from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport, regions
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, GradientBoosting
from ensemble_gui.model.learners import Knn, MinDistance
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.probe import verdict
from tests.model.helpers import clouds, fitted, on_a_line, picture, pixel_centres, viewport_of
from tests.strategies import experiments, fitted_or_skipped, lenses, repeatable

FOUR = np.array([0.0, 1, 5, 6])


@repeatable(200)
@given(experiments(), lenses(), st.sampled_from([(0, 1), (1, 0), (0, 0)]), st.integers(1, 40))
def test_the_last_picture_is_the_prediction_at_every_pixel(experiment, lens, axes, width):
    trace = fit(experiment)
    assume(trace.steps)
    viewport, stage = viewport_of(trace.data, width, 23, axes), trace.stage(lens)
    last = picture(trace, lens, viewport)
    assert last.is_exact
    assert_array_equal(last.decisions.ravel(), stage.ensemble.predict(pixel_centres(viewport)))
    assert_array_equal(stage.decisions, stage.ensemble.predict(trace.data.X))


def test_a_pixel_on_a_threshold_goes_left():
    trace = fitted(on_a_line([0, 1, 4, 5], [0, 0, 1, 1]), AdaBoost())
    last = picture(trace, Lens(), Viewport((0, 5), (0, 1), 5, 1))
    assert last.decisions.tolist() == [[0, 0, 0, 1, 1]]


def test_painting_in_bands_changes_nothing(monkeypatch):
    trace = fitted(clouds(3), Forest(5))
    whole = picture(trace, Lens(), viewport_of(trace.data))
    monkeypatch.setattr(module, "SCORES_AT_ONCE", 500)
    assert_array_equal(picture(trace, Lens(), whole.viewport).cells, whole.cells)


def test_slow_learners_give_rough_pictures_first():
    trace = fitted(clouds(), Bagging(Knn(), 2))
    found = [p for p in regions(trace, Lens(), viewport_of(trace.data)) if isinstance(p, Regions)]
    assert [p.is_exact for p in found] == [False, False, True]


@pytest.mark.parametrize(("trees", "shades"), [(1, [255]), (2, [0, 255]), (3, [85, 255])])
def test_shade_is_the_vote_margin_and_zero_for_a_tie(trees, shades):
    trace = fitted(clouds(), Forest(trees))
    cells = picture(trace, Lens(), viewport_of(trace.data)).cells
    assert np.unique(cells % SHADES).tolist() == shades


@repeatable(60)
@given(experiments(), st.integers(0, 6), st.integers(0, 8))
def test_the_probes_sum_is_the_region_under_it(experiment, row, column):
    trace, viewport = fitted_or_skipped(experiment), viewport_of(experiment.data, 9, 7)
    point = viewport.grid().points(np.array([row]), np.array([column]))[0]
    said = verdict(trace, Lens(), tuple(point))
    picture = final(regions(trace, Lens(), viewport))
    keys = [*(label.key for label in said.classes), None]
    assert said.decision.key == keys[picture.decisions[row, column]]
    assert said.is_tie == (picture.cells[row, column] % SHADES == 0)
    if trace.method.combiner.counts_votes and np.isfinite(trace.weights).all():
        parts = [float(text.split(" = ")[-1].split(" of ")[0]) for text in said.sums]
        assert np.divide(parts, sum(parts) or 1) == pytest.approx(said.scores, abs=2e-3)


@pytest.mark.parametrize("pair", [(-1, 1), (99, 100), (100, 99), ("yes", "no")])
def test_each_point_lies_in_its_own_class_region(pair):
    trace = fitted(on_a_line(FOUR, np.repeat(pair, 2)), AdaBoost())
    last = picture(trace, Lens(), Viewport((-0.5, 6.5), (-1, 1), 7, 1))
    names = [last.classes[c].name for c in last.decisions[0, FOUR.astype(int)]]
    assert names == [str(label) for label in np.repeat(pair, 2)]


@pytest.mark.parametrize("method", [AdaBoost(MinDistance(), 6), Forest(4), GradientBoosting(4)])
def test_sums_along_runs_equal_sums_over_patches(method, monkeypatch):
    trace, viewport = fitted(clouds(3), method), Viewport((-4, 4), (-4, 4), 83, 61)
    pictures = []
    for share in (0, np.inf):
        monkeypatch.setattr("ensemble_gui.model.analysis.painting.PATCHES_FOR_A_RUN", share)
        pictures.append(final(regions(trace, Lens(), viewport)).cells)
    assert np.array_equal(*pictures)
    assert len(np.unique(pictures[0])) > 3
