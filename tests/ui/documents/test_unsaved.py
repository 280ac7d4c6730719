"""No piece of work is lost without a question, on closing, on saving or in a crash."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from ensemble_gui.io.experiment_file import load_experiment, save_experiment
from ensemble_gui.io.sources import open_source
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.documents import open_work as open_work
from ensemble_gui.ui.documents.dialogs import Query
from tests.driver import LEFT, PLAIN, wait_until
from tests.io.test_disk import halfway_through_writing, names
from tests.io.test_recovery import leave_as_first_released
from tests.ui.dialogs import choose_file, dialog, name_file, press, rest, said, shown
from tests.ui.documents.test_documents import edit, kept, offered, save_as
from tests.ui.lessons.test_lessons import BY_HAND, start


def draw(app, points=3):
    app.keys("Ctrl+N", "A")
    for i in range(points):
        app.click(app.place(2 + i, 2 + i % 2))
    return app.keys("V")


def reseed(app, seed=77):
    app.workspace.change("Change", lambda e: replace(e, seed=seed))
    return app


def two_pieces(app):
    return reseed(draw(app).run("iris-forest"))


def listed(query):
    lines = (query.checklist.item(line).text() for line in range(query.checklist.count()))
    return [line.partition(", changed")[0] for line in lines]


def asked(app):
    return dialog(app.keys("Ctrl+Q"), Query)


def untick(query, line):
    box = query.checklist.visualItemRect(query.checklist.item(line))
    QTest.mouseClick(query.checklist.viewport(), LEFT, PLAIN, QPoint(10, box.center().y()))


def test_one_request_covers_every_piece_and_saves_each(launch, tmp_path):
    app = kept(two_pieces(launch(home=tmp_path)))
    query = asked(app)
    assert listed(query) == ["Iris, a forest: 150 points", "Blank canvas: 3 points"]
    press(query, "Save")
    choose_file(choose_file(app, tmp_path / "a"), tmp_path / "b")
    assert not app.window.isVisible()
    assert [len(load_experiment(tmp_path / f"{n}.ensemble")[0].data) for n in "ab"] == [150, 3]
    assert not list(tmp_path.glob("unsaved/*"))


def test_only_ticked_pieces_are_saved(app, tmp_path):
    untick(query := asked(two_pieces(app)), 0)
    press(query, "Save")
    assert not choose_file(app, path := tmp_path / "a.ensemble").window.isVisible()
    assert len(load_experiment(path)[0].data) == 3


def test_cancelling_a_save_gives_up_no_unticked_piece(app):
    untick(query := asked(two_pieces(app)), 1)
    press(query, "Save")
    dialog(app, QFileDialog).reject()
    query = asked(rest(app))
    assert len(listed(query)) == 2
    press(query, "Don’t save")
    assert not app.window.isVisible()


def test_an_edit_made_during_the_last_save_is_asked_about(app, tmp_path):
    untick(query := asked(two_pieces(app)), 0)
    press(query, "Save")
    app.window.document.writing.run((go := threading.Event()).wait)
    name_file(app, tmp_path / "a.ensemble")
    reseed(app, 78)
    go.set()
    assert listed(dialog(app, Query)) == ["Iris, a forest: 150 points"]


def test_every_piece_outlives_a_crash(launch, tmp_path):
    dead = reseed(kept(draw(launch(home=tmp_path))).run("iris-forest"))
    kept(dead).window.document.close()
    app = offered(launch, tmp_path)
    press(dialog(app, Query), "Restore")
    assert rest(kept(app)).experiment.seed == 77
    assert len(app.keys("Ctrl+Z").data) == 3
    kept(app).window.document.close()
    untick(query := dialog(again := offered(launch, tmp_path), Query), 1)
    press(query, "Discard")
    assert listed(dialog(rest(again).run("recover"), Query)) == ["Blank canvas: 3 points"]


def test_work_beyond_the_reach_of_undo_is_asked_about(app, monkeypatch):
    monkeypatch.setattr("ensemble_gui.workspace.state.MOST_STEPS", 2)
    monkeypatch.setattr(open_work, "MOST_WORKS", 1)
    draw(app).run("moons").run("xor").run("blobs").run("circles")
    assert listed(asked(app)) == ["Blank canvas: 3 points"]


def test_work_undone_on_the_way_to_earlier_work_is_asked_about(app):
    edit(draw(app).keys(*["Ctrl+Z"] * 4))
    assert not app.window.commands["redo"].isEnabled()
    assert listed(asked(app)) == ["Blood pressure, boosted: 12 points", "Blank canvas: 3 points"]


def test_saved_work_that_was_undone_away_is_not_saved_as_empty(app, tmp_path):
    save_as(draw(app), tmp_path / "a.ensemble").keys(*["Ctrl+Z"] * 4, "Ctrl+Q")
    assert not app.window.isVisible()


def test_a_lesson_hides_no_work(app, tmp_path):
    start(two_pieces(app), BY_HAND)
    edit(save_as(app, tmp_path / "step.ensemble")).keys("PgDown")
    titles = {line.partition(":")[0] for line in listed(asked(app))}
    assert titles == {"step.ensemble", "Iris, a forest", "Blank canvas"}


@pytest.mark.parametrize(
    "how",
    [
        lambda data: edits.relabel(data, [0, 2], 1),
        lambda data: edits.erase(data, [0]),
        lambda data: edits.rename_class(data, 0, "Mine"),
        lambda data: edits.assign_set(data, [0], not data.held_out[0]),
    ],
)
def test_new_generated_points_say_where_the_edited_ones_went(launch, how):
    app = launch("moons")
    app.workspace.edit("Edit", how)
    edited = app.experiment
    assert "Undo brings back" in said(app.enter(app.control("noise"), 0.4))
    query = asked(app)
    assert listed(query) == [f"Moons: {len(edited.data)} points"]
    press(query, "Cancel")
    assert rest(app).run("undo").experiment is edited
    app.notice.remark("")
    assert "Undo brings back" in said(app.run("circles"))


def test_a_generators_settings_alone_are_no_work(launch):
    app = launch("moons")
    app.workspace.change("Hold out", lambda e: e.edited(hold_out(e.data, 0.5, e.seed)))
    for noise in (0.3, 0.4):
        assert said(app.enter(app.control("noise"), noise)) == ""
    assert not app.keys("Ctrl+Q").window.isVisible()


@pytest.fixture
def path(tmp_path):
    save_experiment(path := tmp_path / "a.ensemble", open_source("moons").experiment, ViewState())
    return path


def seed_in(path):
    return load_experiment(path)[0].seed


def test_a_file_that_another_window_saved_is_asked_about(launch, path):
    first = launch(str(path))
    first.window.document.begin(open_source(str(path)))
    rest(first)
    second = choose_file(launch().keys("Ctrl+O"), path)
    rest(reseed(second, 2).keys("Ctrl+S", "Ctrl+S"))
    assert not shown(second, Query)
    press(dialog(reseed(rest(first), 1).keys("Ctrl+S"), Query), "Cancel")
    assert (seed_in(path), first.window.document.title) == (2, "a.ensemble*")
    press(dialog(rest(first).keys("Ctrl+S"), Query), "Replace")
    assert (rest(first).window.document.title, seed_in(path)) == ("a.ensemble", 1)
    press(dialog(rest(second).keys("Ctrl+S"), Query), "Save as…")
    choose_file(second, other := path.with_stem("b"))
    assert (seed_in(path), seed_in(other)) == (1, 2)


@pytest.mark.parametrize("has_changed", [False, True])
def test_restored_work_knows_whether_its_file_changed(launch, tmp_path, path, has_changed):
    dead = choose_file(launch(home=tmp_path).keys("Ctrl+O"), path)
    kept(reseed(dead, 1)).window.document.close()
    if has_changed:
        save_experiment(path, replace(dead.experiment, seed=2), ViewState())
    press(dialog(app := offered(launch, tmp_path), Query), "Restore")
    rest(rest(kept(app)).keys("Ctrl+S"))
    assert (bool(shown(app, Query)), seed_in(path)) == (has_changed, 1 + has_changed)


def test_restored_work_that_cannot_know_asks(launch, tmp_path, path):
    leave_as_first_released(tmp_path / "unsaved", path)
    press(dialog(app := offered(launch, tmp_path), Query), "Restore")
    assert "may have changed" in dialog(rest(kept(app)).keys("Ctrl+S"), Query).sentence.text()


def test_the_next_start_clears_what_a_killed_save_left(launch, tmp_path):
    (folder := tmp_path / "work").mkdir()
    save_as(launch(home=tmp_path), path := folder / "a.ensemble")
    with halfway_through_writing(path) as writer:
        writer.kill()
    launch(home=tmp_path).window.document.begin(open_source("moons"))
    wait_until(lambda: names(folder) == {"a.ensemble"}, 10)
