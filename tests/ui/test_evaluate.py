"""Costs, figures by class and robustness, in the window."""

import pytest

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.experiment import Experiment
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit


def test_costs_and_the_cheapest_threshold(bagged):
    app, page = bagged, bagged.view("costs")
    app.click(app.cell(page.table, 1, 0)).type("20")
    counts = page.card.confusion.counts
    assert page.mean.text() == f"Mean cost {(20 * counts[1, 0] + counts[0, 1]) / 60:.3f}"
    before = page.card.mean_cost
    app.click(page.cheapest)
    assert page.card.mean_cost == pytest.approx(page.found.mean_cost)
    assert page.card.mean_cost < before
    assert page.roc.cost_line is not None


def test_figures_by_class_and_robustness(bagged):
    app, classes = bagged, bagged.view("classes")
    app.enter(classes.beta, 0)
    cells = classes.sheet.model.sheet.cells
    assert cells[5, 1].text == cells[1, 1].text != "–"  # At β = 0, F-beta is precision.
    assert "Predicting 60 points" in classes.time.text()
    robustness = app.view("robustness")
    assert robustness.status.text() == "5 of 5 repeats done."
    assert robustness.found.ensemble.mean[-1] < robustness.found.ensemble.mean[0]


def test_cancelling_background_work_keeps_the_picture(launch):
    app = launch(Experiment(Recipe(size=2000).generate(), Bagging(members=100)))
    app.central.drawer.open("robustness")
    robustness = app.central.drawer.views["robustness"]
    wait_until(lambda: app.notice.cancel.isVisible() and "Robust" in app.notice.sentence.text())
    app.click(app.notice.cancel)
    assert robustness.resume.isVisible()
    assert not app.notice.isVisible()
    assert_equals_a_fresh_fit(app)
