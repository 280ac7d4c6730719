from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.ui.shell.arrangement import Arrangement, Layout


@pytest.fixture
def app(launch):
    return launch(Experiment(Recipe(noise=0.35).generate(), Bagging(members=15)))


def test_every_entry_follows_edits_and_the_view(app):
    page = app.run("which-method").central.drawer.views["compare"]
    names = ["Full tree alone", "Voting", "Bagging", "Forest", "AdaBoost", "Gradient boosting"]
    assert [tile.name.text() for tile in page.tiles] == names
    app.drag(app.point(2), app.place(-1, -0.5)).keys("+")
    for tile, each in zip(page.tiles, contenders(app.experiment), strict=True):
        stage, regions = fit(app.experiment.using(each.method)).stage(), tile.plot.picture.regions
        grid = regions.viewport.grid()
        predicted = stage.ensemble.predict(grid.points(*np.indices(grid.shape).reshape(2, -1)))
        assert np.array_equal(regions.decisions.ravel(), predicted)
        assert np.mean(regions.viewport.x_range) == pytest.approx(np.mean(app.editor.frame.x_range))
        accuracy = Evaluation(stage, "test").confusion.accuracy
        assert tile.score.text() == f"{accuracy:.1%} right"
    assert page.answer.text() == "No clear winner on 60 held-out points"


def test_tiles_keep_their_places_if_the_view_fades_while_they_are_laid_out(app, monkeypatch):
    scheduler, drawer = app.workspace.scheduler, app.central.drawer
    note_waiting = scheduler._note_waiting

    def fade_too(requests):
        note_waiting(requests)
        if view := drawer.views.get("compare"):
            view._fade("test", True)
            view._fade("test", False)

    monkeypatch.setattr(scheduler, "_note_waiting", fade_too)
    app.central.restore(Layout(Arrangement("compare"), side_width=680, shows_settings=False))
    places = [tile.geometry() for tile in app.settle().central.drawer.views["compare"].tiles]
    assert not any(a.intersects(b) for a, b in combinations(places, 2))


def test_pins_are_entries_and_the_table_sorts(app):
    scores = app.click(app.view("compare").pin).enter(app.control("members"), 2).view("compare")
    assert app.experiment.pinned == (Bagging(members=15),)
    assert len(scores.pr.shapes) == 7
    view = scores.sheet
    assert view.model.sheet.rows[6] == "Bagging, pin 1"
    folded = Evaluation(fit(replace(app.experiment, method=Bagging(members=15))).stage(), "folds")
    assert view.model.sheet.cells[6, 3].text.startswith(f"{100 * folded.confusion.accuracy:.1f} ± ")
    header = view.table.horizontalHeader()
    view.table.scrollTo(view.model.index(0, 4))
    app.click(app.at(header, QPoint(header.sectionViewportPosition(4) + 10, 8)))
    areas = [view.model.sheet.cells[line, 4].text for line in range(7)]
    assert areas == sorted(areas, reverse=True)


def test_bagging_wavers_less_than_its_learner(app):
    page = app.view("bias-variance")
    found = page.found
    shares = f"{found.lone.variance:.1%} alone, {found.ensemble.variance:.1%} as an ensemble"
    assert page.variance.text() == f"Variance: {shares}"
    assert page.status.text() == "On 60 held-out points, over 20 bootstrap samples"
    assert found.done == 20
    assert found.ensemble.variance < found.lone.variance
    assert found.lone.borders.any()
