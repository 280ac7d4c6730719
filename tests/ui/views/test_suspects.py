"""Finding and mending wrong labels, in the window."""

import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt

from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.experiment import Experiment
from tests.driver import wait_until
from tests.model.noisy import clean, flipped_blobs, noisy
from tests.ui.dialogs import choose_file


@pytest.fixture
def spoilt(launch):
    return launch(Experiment(noisy("blobs", 0.05)[0], AdaBoost(rounds=10)))


def suspects_of(app):
    page = app.view("points")
    app.pick(page.filter, "suspect")
    return page


def ids_in(page):
    return page.sheet.model.sheet.row_ids.tolist()


def test_working_down_the_list_mends_the_labels_and_moves_no_row(spoilt):
    app, page = spoilt, suspects_of(spoilt)
    table, ids = page.table, ids_in(page)
    before, flipped = noisy("blobs", 0.05)
    assert sorted(ids) == flipped[~before.held_out[flipped]].tolist()
    app.click(app.cell(table, 0, 0)).click(page.suspects.accept).keys("Down")
    assert app.workspace.selection.ids() == (ids[1],)
    app.click(page.delete).click(app.cell(table, 2, 0))
    app.click(app.cell(table, len(ids) - 1, 0), keys=Qt.KeyboardModifier.ShiftModifier).click(
        page.suspects.accept
    )
    mended = np.where(before.held_out, before.y, clean("blobs", 0).y)
    assert np.array_equal(app.data.y, mended[app.data.ids])
    assert ids_in(page) == ids
    assert page.answer.text().endswith(f"You have changed {len(ids)}.")
    app.click(page.suspects.again)
    assert len(ids_in(page)) == 50
    assert not app.data.held_out[app.data.rows_of(np.array(ids_in(page)))].any()
    assert not page.suspects.accept.isVisible()
    assert page.suspects.listed.accepted(app.data, np.arange(len(app.data))) is app.data
    assert "no sign of wrong labels" in page.answer.text()
    app.keys("Ctrl+Z")
    assert sorted(ids_in(page)) == sorted(ids[2:])


def test_a_newly_spoilt_label_joins_the_list_and_a_new_method_leaves_it(spoilt):
    app, page = spoilt, suspects_of(spoilt)
    listed = page.suspects.listed
    app.click(app.central.method.buttons["forest"])
    assert page.suspects.listed is listed
    rows = np.flatnonzero((app.data.y == 1) & ~app.data.held_out).tolist()
    row = next(r for r in rows if r not in ids_in(page))
    app.workspace.selection.set(np.array([row]))
    app.keys("L")
    assert row in ids_in(page)
    app.run("iris-forest")
    assert suspects_of(app).suspects.listed.judged is app.experiment


def test_ranking_can_be_cancelled_and_taken_up_again(launch):
    app = launch(Experiment(flip_labels(Recipe(size=30_000).generate(), 0.05), AdaBoost(rounds=2)))
    page, scheduler = app.view("points"), app.workspace.scheduler
    page.choose(points="suspect")
    wait_until(lambda: scheduler.progress and scheduler.progress.doing == "Checking the labels")
    scheduler.cancel()
    app.settle()
    assert "not been checked" in page.answer.text()
    app.click(page.suspects.again).settle()
    table = page.table
    table.scrollToBottom()
    last = table.model().index(table.model().rowCount() - 1, 1)
    assert last.data().startswith("Class")


@pytest.mark.parametrize("from_list", [True, False])
def test_the_suspects_are_exported(spoilt, tmp_path, from_list):
    app = spoilt
    app.click(suspects_of(app).suspects.export) if from_list else app.run("export-suspects")
    choose_file(app, tmp_path / "suspects.csv")
    with (tmp_path / "suspects.csv").open(encoding="utf-8-sig") as file:
        numbers = sorted(int(row["Point"]) for row in csv.DictReader(file))
    assert numbers == (noisy("blobs", 0.05)[1] + 1).tolist()


def test_no_ranking_is_asked_for_during_a_drag(spoilt):
    app, page = spoilt, suspects_of(spoilt)
    listed, start = page.suspects.listed, app.point(1)
    app.press(start)
    app.move(app.place(0, 0))
    app.settle()
    assert page.suspects.listed is listed
    app.release(app.place(0, 0))
    app.settle()
    assert page.suspects.listed.judged is app.experiment


def test_a_finding_leads_to_the_points_and_the_list_mends_them(launch):
    clean, flipped, rows = flipped_blobs(0)
    app = launch(Experiment(flipped, AdaBoost(rounds=100)))
    app.click(app.view("findings").links["labels"])
    assert (app.central.drawer.chosen, app.editor.points.selected.tolist()) == ("points", rows)
    hardest = app.view("points")
    app.pick(hardest.filter, "hardest")
    app.click(app.cell(hardest.table, 0, 0))
    (row,) = app.editor.points.selected
    hardest.relabel.menu().aboutToShow.emit()
    hardest.relabel.menu().actions()[clean.y[row]].trigger()
    for _ in range(2):
        app.settle().click(app.cell(hardest.table, 0, 0)).click(hardest.delete)
    assert np.array_equal(app.data.y, clean.y[app.data.ids])
    assert "labels" not in app.view("findings").entries
