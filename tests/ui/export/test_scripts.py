"""“Copy as Python”, through the window."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

import ensemble_gui as eg
from ensemble_gui.model.ensembles.voting import alone
from tests.io.test_scripts import has_the_windows_numbers, imported, run
from tests.library_models import shown, written
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import choose_file, name_file, press, previewed, rest, said


def copied(app, command):
    QApplication.clipboard().clear()
    rest(app.run(command))
    return QApplication.clipboard().text()


def test_an_imported_table_is_read_from_its_file_also_after_a_drag(app, tmp_path):
    name_file(app.keys("Ctrl+O"), imported(tmp_path).source.path)
    press(previewed(app), "Import")
    before = rest(app).data
    app.drag(app.point(2), app.point(2) + QPoint(40, 30)).settle()
    assert app.data is not before
    script = copied(app, "copy-script")
    assert "people.csv" in script
    assert has_the_windows_numbers(run(script)[1], app.experiment)
    other = copied(app, "copy-library-script")
    assert "people.csv" in other
    assert "AUC" in run(other)[1]


def test_an_opened_model_is_saved_first(launch, tmp_path):
    *_, path, csv = written(tmp_path)
    app = launch(shown(csv, path))
    assert not copied(app, "copy-script")
    assert said(app).startswith("Save the experiment first")
    choose_file(app.keys("Ctrl+S"), tmp_path / "a.ensemble")
    assert has_the_windows_numbers(run(copied(app, "copy-script"))[1], app.experiment)
    assert app.window.commands["copy-library-script"].text() == "Copy as Python for LightGBM"
    assert "LGBMClassifier" in copied(app, "copy-library-script")


def test_a_librarys_refusal_is_a_comment_and_leaves_the_views_alone(launch):
    data = eg.Dataset.of([[0, 0], [1, 2], [2, 1], [5, 5]], [*"aaab"])
    app = launch(eg.Experiment(data, alone(eg.Qda())))
    assert "# - The library refuses these points" in copied(app, "copy-library-script")
    assert not app.workspace.scheduler.failure
    assert_equals_a_fresh_fit(app)
