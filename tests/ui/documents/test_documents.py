"""Bringing data in, and saving the work."""

import gc
import subprocess
import sys
import threading

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu

from ensemble_gui.io import table_preview as previewing
from ensemble_gui.io.experiment_file import load_experiment
from ensemble_gui.io.sources import open_source
from ensemble_gui.model.ensembles.methods import Forest
from ensemble_gui.ui.documents.dialogs import Query
from ensemble_gui.ui.documents.preview import PreviewDialog
from tests.driver import LEFT, PLAIN, wait_until
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import choose_file, dialog, pick, press, previewed, rest, said, shown

FRUIT = (
    "id,width,height,shop,kind\n1,4,9,a,pear\n2,2,8,b,pear\n3,,7,c,pear\n"
    "4,7,2,d,apple\n5,9,1,e,<b>&x\n"
)


@pytest.fixture
def fruit(tmp_path):
    (path := tmp_path / "fruit.csv").write_text(FRUIT)
    return path


def opened(app, path):
    return previewed(choose_file(app.keys("Ctrl+O"), path))


def edit(app):
    return app.drag(app.point(2), app.point(2) + QPoint(25, 0))


def save_as(app, path):
    return choose_file(app.keys("Ctrl+Shift+S"), path)


def copied(app):
    rest(rest(app).keys("Ctrl+Shift+C"))
    return QApplication.clipboard().image()


def test_a_table_is_previewed_imported_and_undone(app, fruit):
    app.workspace.change("Change", lambda e: e.using(Forest(7)))
    before = app.experiment
    preview = opened(app, fruit)
    assert preview.label.currentText() == "kind"
    assert preview.rows.item(4, 4).text() == "<b>&x"
    assert preview.left_out.text() == "Left out: 2 columns."
    assert "only names the rows" in preview.features.item(0, 0).toolTip()
    assert preview.features.item(0, 1).text().startswith("Row name")
    assert {text.textFormat().name for text in preview.findChildren(QLabel)} == {"PlainText"}
    assert app.experiment is before
    press(preview, "Import")
    rest(app)
    assert (len(app.data), app.data.features) == (5, ("width", "height"))
    assert app.data.source(2) == (4, {"id": "3", "shop": "c"})
    assert app.experiment.method == Forest(7)
    assert_equals_a_fresh_fit(app)
    assert app.keys("Ctrl+Z").experiment is before


def test_features_imputing_and_a_test_file_are_chosen(app, fruit):
    (test := fruit.with_name("test.csv")).write_text("kind,id,height,width\npear,9,9,3\n")
    preview = opened(app, fruit)
    first = preview.features.visualItemRect(preview.features.item(0, 0))
    QTest.mouseClick(preview.features.viewport(), LEFT, PLAIN, QPoint(9, first.center().y()))
    pick(preview.gaps, "fill")
    press(preview, "Add a test file…")
    press(previewed(choose_file(app, test)), "Import")
    assert app.data.features == ("id", "width", "height")
    assert app.data.X[2].tolist() == [3, 5.5, 7]
    assert app.data.held_out.tolist() == [False] * 5 + [True]


def test_an_unclear_label_is_asked_for(app):
    QApplication.clipboard().setText("a\tp\tb\n0\t1.5\t1\n1\t2.5\t1\n0\t3.5\t0\n1\t4.5\t0\n")
    preview = previewed(app.keys("Ctrl+V"))
    assert "likely: a and b" in preview.failure.text()
    assert not preview.go.isEnabled()
    pick(preview.label, 2)
    press(previewed(app), "Import")
    assert app.data.y.tolist() == [1, 1, 0, 0]
    assert app.window.windowTitle().startswith("Pasted table*")
    assert previewed(rest(app).run("reimport")).label.count() == 3


def test_a_text_box_keeps_its_own_paste(app):
    QApplication.clipboard().setText("Low")
    app.keys("F2", "Ctrl+V", "Return")
    assert app.data.classes[0].name == "Low"
    assert not shown(app, QDialog)


def test_the_encoding_can_be_corrected(app, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("x,class\n1.5,男\n2.5,女\n".encode("gbk"))
    pick(opened(app, path).encoding, "utf-8")
    assert "not text in utf-8" in previewed(app).failure.text()
    pick(previewed(app).encoding, "gb18030")
    press(previewed(app), "Import")
    assert {label.name for label in app.data.classes} == {"男", "女"}


def test_the_sheet_can_be_chosen(app, tmp_path):
    book = openpyxl.Workbook()
    for sheet, rows in ((book.active, 6), (book.create_sheet("Few"), 4)):
        for i in range(rows):
            sheet.append([i + 0.5, "ab"[i % 2]])
    book.save(path := tmp_path / "a.xlsx")
    pick(opened(app, path).sheet, "Few")
    press(previewed(app), "Import")
    assert len(app.data) == 4


def test_a_file_dropped_on_the_canvas_is_opened(app, fruit):
    offered = QMimeData()
    offered.setUrls([QUrl.fromLocalFile(fruit)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    at = app.at(app.editor)
    for kind, place in ((QDragEnterEvent, at), (QDropEvent, QPointF(at))):
        event = kind(place, actions, offered, LEFT, PLAIN)
        QApplication.sendEvent(app.window.windowHandle(), event)
    assert previewed(app).label.currentText() == "kind"


def test_a_bad_file_is_a_sentence_and_changes_nothing(app, tmp_path):
    before = app.experiment
    (table := tmp_path / "a.csv").write_text("x,class\ninf,a\n1,b\n")
    preview = opened(app, table)
    assert "must be finite" in preview.failure.text()
    press(preview, "Cancel")
    (saved := tmp_path / "a.ensemble").write_text('{"format": "ensemble-gui", "version": 99}')
    choose_file(rest(app).keys("Ctrl+O"), saved)
    assert "format version 99" in said(app)
    assert app.experiment is before


def test_slow_reading_leaves_the_window_free_and_can_be_given_up(app, fruit, monkeypatch):
    go, read = threading.Event(), previewing.open_table
    monkeypatch.setattr(previewing, "open_table", lambda *given: go.wait() and read(*given))
    app.window.document.open(fruit)
    assert dialog(app, PreviewDialog).taken.text() == "Reading…"
    assert not gc.isenabled()  # Or the reading thread could destroy a widget.
    press(dialog(app, PreviewDialog), "Cancel")
    go.set()
    assert len(rest(app).data) == 12
    assert gc.isenabled()


def test_saved_work_reopens_to_the_same_picture(launch, tmp_path):
    first = edit(launch()).keys("Left", "+")
    assert first.window.windowTitle() == "Blood pressure, boosted* – Ensemble GUI"
    save_as(first, tmp_path / "work")
    assert first.window.windowTitle() == "work.ensemble – Ensemble GUI"
    second = choose_file(launch("moons").keys("Ctrl+O"), tmp_path / "work.ensemble")
    assert second.workspace.view_state == first.workspace.view_state
    pictures = [copied(app) for app in (first, second)]
    assert pictures[0] == pictures[1]


def test_the_file_name_follows_undo(app, tmp_path):
    save_as(app, path := tmp_path / "a.ensemble")
    assert app.run("moons").window.document.work.path is None
    rest(edit(app.keys("Ctrl+Z")).keys("Ctrl+S"))
    assert load_experiment(path)[0].data.X.tolist() == app.data.X.tolist()
    assert "*" in app.keys("Ctrl+Z").window.windowTitle()


def test_saving_never_takes_a_tables_name(app, fruit):
    save_as(app, fruit.with_name("other.csv"))
    assert {path.name for path in fruit.parent.iterdir()} == {"fruit.csv", "other.csv.ensemble"}


def test_an_untouched_example_closes_unasked(app):
    edit(app).keys("Ctrl+Z", "Home").run("iris-forest").keys("Ctrl+Q")
    assert not app.window.isVisible()


def test_closing_asks_about_changes(app, tmp_path):
    press(dialog(edit(app).keys("Ctrl+Q"), Query), "Cancel")
    assert app.window.isVisible()
    press(dialog(rest(app).keys("Ctrl+Q"), Query), "Save")
    choose_file(app, path := tmp_path / "a.ensemble")
    assert not app.window.isVisible()
    assert load_experiment(path)[0].data.X.tolist() == app.data.X.tolist()


def test_closing_asks_about_edited_points_that_other_data_replaced(app):
    query = dialog(edit(app).run("moons").keys("Ctrl+Q"), Query)
    assert "“Blood pressure, boosted”, open earlier" in query.sentence.text()
    press(query, "Don’t save")
    assert not app.window.isVisible()


def test_a_failed_save_keeps_the_window_open(app, tmp_path):
    (folder := tmp_path / "gone").mkdir()
    save_as(app, folder / "a.ensemble")
    folder.rename(tmp_path / "elsewhere")
    press(dialog(edit(app).keys("Ctrl+Q"), Query), "Save")
    assert "Cannot write" in said(rest(app))
    assert app.window.isVisible()


def test_recent_files_and_the_layout_are_remembered(launch, tmp_path, fruit):
    first = launch(home=tmp_path)
    first.window.document.begin(open_source(str(fruit)))
    assert "“id” only names the rows" in first.window.notes.notes.text()
    first.run("what-wrong").keys("Ctrl+Q")
    second = launch(home=tmp_path)
    assert second.central.drawer.chosen == "findings"
    assert second.window.document.preferences.get("geometry")
    recent = second.window.menus["file"].findChild(QMenu)
    recent.popup(QPoint())
    QTest.mouseClick(recent, LEFT, PLAIN, recent.actionGeometry(recent.actions()[0]).center())
    assert previewed(second).windowTitle() == "Import fruit.csv"


def kept(app):
    wait_until(lambda: not app.window.document.autosave.is_busy, 20)
    return app


def offered(launch, home):
    app = launch("moons", home=home)
    app.window.document.autosave.offer()
    return kept(app)


DYING = """
import sys, pathlib
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from ensemble_gui.io.sources import open_source
from tests.driver import driving, wait_until
application, home = QApplication([]), pathlib.Path(sys.argv[1])
with driving(open_source("blood-pressure-adaboost").experiment, home=home) as app:
    app.press(app.point(9))
    app.move(app.point(9) + QPoint(40, 0))
    wait_until(lambda: not app.window.document.autosave.is_busy)
    assert app.workspace.history.in_gesture
    print(app.data.X[8, 0], flush=True)
    application.exec()
"""


def test_a_window_killed_in_mid_drag_is_offered_back_once(launch, tmp_path):
    with subprocess.Popen([sys.executable, "-c", DYING, tmp_path], stdout=subprocess.PIPE) as dying:
        try:
            dragged_to = float(dying.stdout.readline())
            assert not shown(offered(launch, tmp_path), Query)  # It is still alive.
        finally:
            dying.kill()
    app = offered(launch, tmp_path)
    assert not shown(offered(launch, tmp_path), Query)
    press(dialog(app, Query), "Restore")
    assert kept(app).data.X[8, 0] == dragged_to != 115
    assert "*" in app.window.windowTitle()
    assert len(list(tmp_path.glob("unsaved/*.unsaved"))) == 1


def test_work_can_be_left_for_later_or_discarded(launch, tmp_path):
    kept(edit(launch(home=tmp_path))).window.document.close()
    app = offered(launch, tmp_path)
    press(dialog(app, Query), "Later")
    press(dialog(rest(app).run("recover"), Query), "Discard")
    kept(app)
    assert not list(tmp_path.glob("unsaved/*"))


def test_saving_or_declining_to_leaves_nothing_to_recover(launch, tmp_path):
    app = kept(edit(launch(home=tmp_path)))
    assert list(tmp_path.glob("unsaved/*.unsaved"))
    kept(save_as(app, tmp_path / "a.ensemble"))
    assert not list(tmp_path.glob("unsaved/*"))
    press(dialog(kept(edit(app)).keys("Ctrl+Q"), Query), "Don’t save")
    assert not list(tmp_path.glob("unsaved/*"))


def test_the_window_starts_without_dialogs_readers_or_exporters():
    code = "import sys, ensemble_gui.ui.main_window; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    lazy = {"ensemble_gui.ui.documents.dialogs", "ensemble_gui.ui.export.exporter"}
    lazy |= {"ensemble_gui.lessons.schema", "ensemble_gui.ui.lessons.banner"}
    assert not {*lazy, "pandas", "chardet", "PIL", "filelock"} & set(modules)
