"""A tree as it is drawn: its counts, its layout and its thresholds."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.model.ensembles.methods import Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.tree_graph import tree_graph
from ensemble_gui.presenters.tree_layout import GAP, laid_out
from ensemble_gui.presenters.tree_text import bounds_of, path_to, shortened
from tests.model.helpers import clouds, fitted
from tests.strategies import recipes, repeatable


@repeatable(60)
@given(recipes)
def test_a_nodes_counts_are_the_sample_inside_its_bounds(recipe):
    trace = fit(Experiment(recipe.generate(), Forest(1)))
    graph, training = tree_graph(trace, Lens()), trace.training
    assert sorted(graph.order) == list(range(len(graph.order)))
    for node in range(len(graph.order)):
        low, high = bounds_of(graph.tree, node, 2).T
        inside = ((low < training.X) & (high >= training.X)).all(axis=1)
        drawn = np.bincount(training.y, trace.steps[0].times_drawn * inside, 2)
        assert graph.counts[:, node].tolist() == drawn.tolist()


@repeatable(30)
@given(st.integers(0, 99), st.integers(270, 1500), st.integers(100, 900))
def test_a_tree_fits_its_width_with_the_path_unfolded(seed, width, height):
    graph = tree_graph(fitted(clouds(3, 200, seed=seed), Forest(1)), Lens())
    path = path_to(graph.tree, int(graph.depth.argmax()))

    def size(node):
        return 40 + node * 37 % 89, 37 + node % 2 * 15

    layout = laid_out(graph, size, (width, height), path)
    assert set(path) <= layout.tops.keys()
    ends = [n for n in layout.tops if n in layout.folded or graph.tree.left[n] < 0]
    assert graph.leaves[ends].sum() == np.count_nonzero(graph.tree.left < 0)
    reached = {}
    for node in sorted(layout.tops, key=lambda node: graph.order[node]):
        x, y = layout.tops[node]
        assert x - size(node)[0] / 2 >= reached.get(y, -GAP) + GAP - 1e-6
        reached[y] = x + size(node)[0] / 2
        assert reached[y] <= width + 1e-6
        assert node == 0 or y > layout.tops[graph.parent[node]][1] + size(graph.parent[node])[1]


def test_a_threshold_keeps_only_the_digits_that_tell_points_apart():
    values = np.array([0.0, 1.2345671, 1.2345673, 2.0, 1.7e9, 1.7e9 + 1, np.nan])
    thresholds = np.array([0.61728355, 1.2345672, 1.7e9 + 0.5, np.inf])
    assert shortened(thresholds, values).tolist() == [0.617284, *thresholds[1:]]
