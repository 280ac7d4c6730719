"""The window names the column that it predicts, and a click there chooses another."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from ensemble_gui.io.sources import open_source
from ensemble_gui.model.data import edits
from tests.io.tabular.test_target import SHIP
from tests.io.test_numeric_target import HOUSES, STARS, text
from tests.ui.dialogs import pick, press, previewed, rest


@pytest.fixture
def ship(app, tmp_path):
    (path := tmp_path / "ship.csv").write_text(SHIP)
    app.window.document.open(path)
    press(previewed(app), "Import")
    return rest(app)


def predict(app, name):
    app.click(app.central.classes.target)
    preview = previewed(app)
    pick(preview.label, preview.found.table.names.index(name))
    press(previewed(app), "Import")
    return rest(app).data


def test_an_example_has_no_column_to_name(app):
    assert not app.central.classes.target.isVisible()


def test_a_click_on_the_name_chooses_another_column(ship):
    assert ship.central.classes.target.text() == "Survived ▾"
    assert predict(ship, "deck").features == ("fare", "Survived")
    assert ship.central.classes.target.text() == "deck ▾"
    assert ship.window.document.work.source.path.name == "ship.csv"
    assert ship.run("undo").data.target_name == "Survived"


def test_another_column_keeps_every_edit(ship):
    for change in (
        lambda data: edits.erase(data, np.array([0])),
        lambda data: edits.add(data, np.array([[99.5, 2]]), 1),
        lambda data: edits.rename_class(data, 1, "yes"),
    ):
        ship.workspace.edit("Edit", change)
    before, after = ship.settle().data, predict(ship, "deck")
    assert (after.target_name, after.categories[1]) == ("deck", ("0", "yes"))
    assert after.X.tolist() == np.column_stack([before.X[:, 0], before.y]).tolist()
    assert after.held_out.tolist() == before.held_out.tolist()
    assert [*map(after.source, range(120))] == [*map(before.source, range(120))]
    assert ship.window.document.work.is_modified


def test_notes_stand_above_the_canvas_until_other_data_comes(ship, tmp_path):
    notes, canvas = ship.window.notes, ship.central.canvas
    ship.window.document.begin(open_source(str(tmp_path / "ship.csv")))
    ship.settle()
    assert notes.notes.text() == "• Column “id” only names the rows, so it is not a feature."
    assert notes.isVisible()
    bottom, top = notes.mapToGlobal(notes.rect().bottomLeft()), canvas.mapToGlobal(canvas.pos())
    assert bottom.y() < top.y()
    ship.run("undo")
    assert not notes.isVisible()


def test_a_pasted_table_without_classes_opens_on_its_last_number(app):
    QApplication.clipboard().setText(text(HOUSES))
    app.window.document.paste()
    preview = previewed(app)
    assert "The target runs from" in preview.taken.text()
    assert not preview.task.isVisible()
    press(preview, "Import")
    assert rest(app).data.y.tolist() == HOUSES.price.tolist()
    assert app.workspace.experiment.method.kind() == "gradient"
    assert app.run("undo").data.classes


def test_few_whole_numbers_go_from_classes_to_a_number_and_back(app, tmp_path):
    STARS.to_csv(path := tmp_path / "stars.csv", index=False)
    app.window.document.open(path)
    press(previewed(app), "Import")
    classes = rest(app).data
    app.click(app.central.classes.target)
    pick(previewed(app).task, "regression")
    press(previewed(app), "Import")
    assert (rest(app).data.classes, app.data.y.tolist()) == ((), STARS.stars.tolist())
    app.click(app.central.classes.target)
    assert previewed(app).found.task == "regression"
    pick(previewed(app).task, "classification")
    press(previewed(app), "Import")
    assert rest(app).data.classes == classes.classes
    assert not app.run("undo").data.classes
    assert app.run("undo").data is classes
