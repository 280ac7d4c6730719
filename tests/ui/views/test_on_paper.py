"""A view that is made again for a figure shows what the screen does, less its hints."""

from contextlib import ExitStack
from functools import partial

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel

import ensemble_gui as eg
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.offscreen import Snapshot, view_alone
from ensemble_gui.ui.export.paper import Paper
from ensemble_gui.workspace.protocol import answered, final_answer

SIZE = QSize(960, 540)
FOREST = eg.Experiment(eg.Recipe(noise=0.35).generate(), eg.Forest().resized(3))


def made_again(name, view_state, held):
    trace = eg.fit(FOREST)
    snapshot = Snapshot.of(FOREST, view_state, trace)
    steps = view_alone(snapshot, name, None, SIZE, Paper(SIZE, SIZE), held)
    return answered(steps, partial(final_answer, trace))


def test_the_tree_keeps_its_unfolded_node_and_its_outline(launch):
    app = launch(FOREST)
    panel = app.view("tree")
    panel.view.setFocus()
    app.keys("Right", "Left")
    tree = panel.found.tree
    assert panel.view.chosen == tree.left[tree.right[0]] > 0
    app.click(panel.whole)
    with ExitStack() as held:
        copy = made_again("tree", app.workspace.view_state, held).view
        assert (copy.chosen, copy.is_outline) == (panel.view.chosen, True)


@pytest.mark.parametrize("name", ["cuts", "tree", "features", "probe", "heat-map", "diversity"])
def test_a_figure_does_not_say_what_to_do_with_the_mouse(qapp, name):
    with ExitStack() as held:
        labels = made_again(name, ViewState(), held).findChildren(QLabel)
        words = " ".join(each.text() for each in labels if each.isVisible())
    assert words.strip()
    assert not {"Click", "Drag", "Select", "Tick"} & set(words.split())
