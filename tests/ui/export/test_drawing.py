"""Short cuts in drawing change no pixel of the regions, and hide no point that could be seen."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.point_layer import placed, uncovered
from ensemble_gui.ui.plots.region_image import RegionImage
from tests.strategies import repeatable

runs = st.lists(st.integers(1, 9), min_size=1, max_size=6).map(np.array)


@repeatable(60)
@given(runs, runs, st.integers(0, 99))
def test_patches_give_the_image_that_single_pixels_do(qapp, heights, widths, seed):
    patches = np.random.default_rng(seed).integers(3 * SHADES, size=(len(heights), len(widths)))
    viewport = Viewport((0, 1), (0, 1), widths.sum(), heights.sum())
    regions = Regions(viewport, (Label("a", 0), Label("b", 1)), patches, heights, widths, True)
    packed, spread = (RegionImage(r) for r in (regions, regions.with_cells(regions.cells, True)))
    assert packed.image == spread.image


def test_a_dense_cloud_keeps_a_point_in_every_cell_and_every_large_point():
    at = np.random.default_rng(0).normal(100, 20, (50_000, 2)).clip(0, 199)
    diameters = np.where(np.arange(len(at)) < 5, 30, 4)
    kept = uncovered(np.arange(len(at)), at, diameters, 3, Frame((0, 1), (0, 1), 200, 200))
    assert len(kept) < 3_000
    assert set(range(5)) <= set(kept)
    assert {*map(tuple, at[kept] // 3)} == {*map(tuple, at // 3)}


def test_the_numbers_of_close_points_take_different_corners():
    at, sizes = np.array([[50.0, 50], [53, 50], [200, 200]]), np.full((3, 2), 12.0)
    first, second, lone = placed(at, np.full(3, 20.0), sizes, (300, 300))
    assert np.abs(first - second).max() >= 12
    assert lone.tolist() == [213, 187]


@repeatable(40)
@given(st.integers(0, 999))
def test_no_number_is_clipped(seed):
    rng = np.random.default_rng(seed)
    at, sizes = rng.uniform(-10, 160, (30, 2)), rng.uniform(8, (70, 14), (30, 2))
    centres = placed(at, rng.uniform(10, 60, 30), sizes, (150, 150))
    assert (np.abs(centres - 75) + sizes / 2 <= 75).all()
