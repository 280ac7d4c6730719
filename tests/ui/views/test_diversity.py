"""The Diversity view."""

import numpy as np


def test_a_dot_selects_its_pair(bagged):
    view = bagged.view("diversity")
    pair = int(np.argmin(view.found.kappas))
    bagged.click(bagged.in_plot(view.cloud, view.found.kappas[pair], view.found.errors[pair]))
    assert bagged.workspace.lens.soloed == set(view.found.pairs[pair])
    bagged.click(bagged.in_plot(view.matrix, 2, -5))
    assert view.pair.text().startswith("Members 2 and 5")
