"""The one table of points."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.metrics import log_loss

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.trace import fit

BACKGROUND = Qt.ItemDataRole.BackgroundRole


@pytest.fixture
def moons(launch):
    return launch(Experiment(Recipe(noise=0.4).generate(), GradientBoosting(30)))


def listed(page):
    return page.sheet.model.sheet.row_ids.tolist()


def heading(app, page, name):
    section = [each.name for each in page.shown.columns].index(name)
    page.table.scrollTo(page.sheet.model.index(0, section))
    header = page.table.horizontalHeader()
    return app.at(header, QPoint(header.sectionViewportPosition(section) + 15, 8))


@pytest.mark.parametrize("point_set", ["test", "folds"])
def test_it_opens_on_the_mistakes_that_are_scored(moons, point_set):
    moons.workspace.change("", lambda e: replace(e, score_on=point_set))
    page, scored = moons.view("points"), evaluate(fit(moons.experiment), Lens(), point_set)
    wrong = scored.wrong_rows.tolist()
    assert f"wrong on {len(wrong)} of {len(scored.rows)} " in page.answer.text()
    assert sorted(listed(page)[: len(wrong)]) == wrong != []
    assert sorted(listed(page)) == moons.data.ids.tolist()
    losses = next(each.values for each in page.shown.columns if each.name == "loss")
    assert losses[scored.rows].mean() == pytest.approx(log_loss(scored.truth, scored.scores.T))


def test_a_heading_sorts_up_then_down_then_not_and_an_edit_reaches_its_point(moons):
    app, page = moons, moons.view("points")
    usual, ascending = listed(page), np.argsort(app.data.X[:, 0]).tolist()
    assert listed(page) != ascending
    for wanted in (ascending, ascending[::-1], usual, ascending):
        app.click(heading(app, page, "feature-1"))
        assert listed(page) == wanted
    at = app.cell(page.table, 0, page.shown.first_feature)
    app.click(at).double_click(at).type("99")
    assert app.data.X[ascending[0], 0] == 99
    assert listed(page)[-1] == ascending[0]


def test_a_new_answer_moves_no_row_under_a_half_typed_cell(moons):
    app, page = moons, moons.view("points")
    page.table.scrollTo(page.sheet.model.index(0, page.shown.first_feature))
    before, at = listed(page), app.cell(page.table, 0, page.shown.first_feature)
    app.click(at).double_click(at).keys("Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), "7")
    app.workspace.playhead.go_to(1)
    app.settle()
    assert listed(page) == before
    app.keys("Return")
    assert app.data.X[before[0], 0] == 7
    assert listed(page) != before


def test_what_changed_since_a_round(moons):
    app, page, trace = moons, moons.view("points"), fit(moons.experiment)
    app.pick(page.filter, "changed").enter(page.since, 2)
    before, after = (trace.stage(Lens(size)).decisions == app.data.y for size in (2, 30))
    wrong, right = (
        np.flatnonzero(each & app.data.held_out).tolist()
        for each in (before & ~after, after & ~before)
    )
    assert listed(page) == wrong + right != []
    assert f"2 to 30, {len(wrong)} became wrong and {len(right)} right" in page.answer.text()


def test_the_selected_points_stay_listed_while_one_is_picked(app):
    page = app.view("points")
    app.drag(app.cell(page.table, 1, 0), app.cell(page.table, 3, 0)).pick(page.filter, "selected")
    app.click(app.cell(page.table, 1, 0))
    assert (listed(page), app.workspace.selection.ids()) == ([1, 2, 3], (2,))
    app.click(app.point(9))
    assert listed(page) == [8]


def test_rows_are_added_and_typed_where_nothing_can_be_fitted(app):
    page = app.run("clear").view("points")
    app.click(page.add_button).type("3")
    assert app.data.X.tolist() == [[3, 5]]


def test_a_feature_is_renamed_from_its_heading(app):
    page = app.view("points")
    header = page.table.horizontalHeader()
    header.customContextMenuRequested.emit(
        header.mapFrom(app.window, heading(app, page, "feature-2"))
    )
    assert app.settle().type("Low").data.features[1] == "Low"


def test_the_table_and_the_canvas_share_points_and_selection(app):
    app.pick(app.view("points").filter, "data")
    table = app.view("points").table
    app.click(app.cell(table, 2, 0))
    assert app.editor.points.selected.tolist() == [2]
    app.double_click(app.cell(table, 2, 0)).type("101,5")
    assert app.data.X[2, 0] == 101.5
    app.double_click(app.cell(table, 2, 1)).type("tall")
    assert "“tall” is not a finite number" in app.notice.sentence.text()
    app.double_click(app.cell(table, 2, 2)).keys("Down", "Return")
    assert app.data.y[2] == 1
    app.drag(app.point(9), app.place(110, 95))
    assert [r for r in range(12) if table.model().index(r, 0).data(BACKGROUND)] == [8]
    assert float(table.model().index(8, 0).data()) == app.data.X[8, 0] != 115


def test_the_data_alone_gives_no_answer_away_while_a_question_is_open(moons):
    page, scheduler = moons.view("points"), moons.workspace.scheduler
    moons.pick(page.filter, "data")
    scheduler.withhold(lambda _watch, request: request)
    assert [each.heading for each in page.shown.columns] == ["x", "y", "Class", "Set"]
    assert (page.answer.text(), page.filter.isEnabled()) == ("200 points", False)
    assert listed(page) == moons.data.ids.tolist()
    scheduler.withhold(None)
    assert page.filter.isEnabled()


def test_why_leads_from_a_selected_row_to_probe(launch):
    app = launch("moons")
    view = app.view("points")
    assert not view.why.isVisible()
    app.click(app.cell(view.table, 0, 0)).click(view.why)
    assert app.central.drawer.chosen == "probe"
    assert app.workspace.probe.point == tuple(app.data.X[view.shown.rows[0]])
