"""Everything fits in 960 × 500 pixels, and on a projector."""

import numpy as np
import pytest

from ensemble_gui.lessons.schema import built_in
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import METHODS, Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.ui.shell.arrangement import Arrangement
from tests.ui.dialogs import rest
from tests.ui.test_appearance import faults, misfits, opened, pages

SMALL = 960, 500


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_page_fits_with_and_without_the_settings(launch, code):
    app = opened(launch, code, lambda: "blood-pressure-adaboost").resize(*SMALL)
    found = {}
    for page in pages(app):
        assert app.editor.height() > 250
        found |= dict.fromkeys(misfits(app), page)
    app.keys("Ctrl+B").view("scores")
    found |= dict.fromkeys(misfits(app), "with the settings")
    assert not found
    assert app.window.size().toTuple() == SMALL


@pytest.mark.parametrize("code", ["en", "zh"])
def test_a_lesson_leaves_the_canvas_room(launch, code):
    app = opened(launch, code, lambda: "blood-pressure-adaboost").resize(*SMALL)
    app.window.lessons.open(built_in()[0])
    rest(app).central.arrange(Arrangement("scores"))
    assert app.settle().window.size().toTuple() == SMALL
    assert misfits(app) == []
    assert app.editor.height() > 160


@pytest.mark.parametrize("size", [SMALL, (1024, 768), (1920, 1080)])
def test_every_method_fits_in_the_header_while_presenting(app, size):
    app.keys("F5").resize(*size).keys("Ctrl+3", "Shift+Z")
    for kind in METHODS:
        app.pick(app.central.method_bar.choice, kind)
        assert faults(app, size) == [], kind


def test_twenty_classes_fit_in_the_header(launch):
    y = np.arange(60) % 20
    data = Dataset.of(np.random.default_rng(0).normal(size=(60, 2)), y)
    app = launch(Experiment(data, Bagging().resized(3)), size=SMALL).keys("Ctrl+3")
    assert faults(app, SMALL) == []
    assert app.click(app.central.classes.chips[19]).workspace.selection.active_class == 19
