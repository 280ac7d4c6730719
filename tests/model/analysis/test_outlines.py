"""Polygons enclose the pixels that they were traced from, and a straight border is one line."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.model.analysis.outlines import borders, shapes
from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport
from ensemble_gui.model.targets.classes import Label
from tests.strategies import repeatable

runs = st.lists(st.integers(1, 6), min_size=1, max_size=7).map(np.array)
CLASSES = tuple(Label(str(key), key) for key in range(20))


def regions_of(patches, heights=None, widths=None, grain=0):
    if heights is None:
        heights, widths = (np.ones(size, dtype=int) for size in patches.shape)
    viewport = Viewport((0, 1), (0, 1), widths.sum(), heights.sum())
    return Regions(viewport, CLASSES, patches, heights, widths, True, grain=grain)


def random_regions(heights, widths, seed):
    rng = np.random.default_rng(seed)
    values = rng.integers(21 * SHADES, size=2)[:, None] // SHADES * SHADES + [0, 9, 255]
    return regions_of(rng.choice(values.ravel(), (len(heights), len(widths))), heights, widths)


def filled(regions):
    """The shapes, painted in their order at the pixels' centres."""
    y, x = np.indices(regions.cells.shape) + 0.5
    cells = np.full(x.shape, -1)
    for cell, polygons in shapes(regions):
        inside = np.zeros(x.shape, dtype=bool)
        for corners in polygons:
            assert corners[0].tolist() == corners[-1].tolist()
            for (x0, y0), (x1, y1) in pairwise(corners):
                if y0 != y1:
                    inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        cells[inside] = cell
    return cells[::-1]


@repeatable(60)
@given(runs, runs, st.integers(0, 999))
def test_the_shapes_of_trees_are_exactly_their_pixels(heights, widths, seed):
    regions = random_regions(heights, widths, seed)
    assert np.array_equal(filled(regions), regions.cells)
    decisions = regions.decisions.astype(int)
    seams = sum(np.count_nonzero(np.diff(decisions, axis=axis)) for axis in (0, 1))
    assert np.abs(np.diff(borders(regions), axis=1)).sum() == seams


@repeatable(60)
@given(runs, runs, st.integers(0, 999))
def test_smoothing_changes_only_pixels_at_an_edge(heights, widths, seed):
    regions = replace(random_regions(heights, widths, seed), grain=1)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(regions.cells, 1, "edge"), (3, 3))
    is_inner = np.ptp(around, axis=(2, 3)) == 0
    assert np.array_equal(filled(regions)[is_inner], regions.cells[is_inner])
    assert np.isfinite(borders(regions)).all()


@pytest.mark.parametrize("degrees", [3, 20, 44, 45, 63, 110, 171])
def test_a_straight_border_has_no_steps(degrees):
    y, x = np.indices((300, 400)) + 0.5
    normal = np.array([np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
    side = (x - 200.2) * normal[0] + (y - 150) * normal[1] > 0
    found = borders(regions_of((side * SHADES)[::-1], grain=1))
    assert 1 <= len(found) <= 3
    assert np.abs((found - (200.2, 150)) @ normal).max() < 0.75


def test_a_round_border_is_round_and_a_corner_stays_sharp():
    y, x = np.indices((200, 200)) + 0.5
    found = borders(regions_of((np.hypot(x - 100, y - 100) > 70) * SHADES, grain=1))
    places = np.vstack([found[:, 0], found.mean(axis=1)])
    assert np.abs(np.hypot(*(places - 100).T) - 70).max() < 0.9
    found = borders(regions_of(((x > 50) | (y > 80)) * SHADES, grain=1))
    assert {*map(tuple, found.reshape(-1, 2))} == {(0, 120), (50, 120), (50, 200)}
