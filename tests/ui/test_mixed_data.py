"""Words, gaps, row names and planes, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF

import ensemble_gui as eg
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.presenters.view_state import ViewState
from tests.frames import mixed
from tests.ui.checks import assert_equals_a_fresh_fit


@pytest.fixture
def app(launch):
    frame, y = mixed(30, seed=3)
    frame.index = frame.index.rename("plot") + 501
    return launch(eg.Experiment(eg.Dataset.of(frame, y), eg.Forest(5)))


def known_point(app):
    return int(np.flatnonzero(~np.isnan(app.data.X).any(axis=1) & (app.data.X[:, 0] == 0))[0])


def test_dragging_to_another_band_or_the_strip_changes_the_value(app):
    assert [text for _, text in app.editor.ticks[0]][:4] == ["clay", "loam", "peat", "sand"]
    row = known_point(app)
    app.drag(app.point(row + 1), app.point(row + 1) + app.place(2, 0) - app.place(0, 0))
    assert app.data.X[row, 0] == 2
    bottom = app.place(0, app.editor.frame.y_range[0]).y() - 10
    app.drag(app.point(row + 1), QPoint(app.point(row + 1).x(), bottom))
    assert np.isnan(app.data.X[row]).tolist() == [False, True, False]
    assert_equals_a_fresh_fit(app)
    app.drag(app.point(row + 1), QPoint(app.point(row + 1).x(), app.place(0, 1).y()))
    assert app.data.X[row, 1] == pytest.approx(1, abs=0.05)


def test_the_table_edits_words_and_gaps(app):
    app.pick(app.view("points").filter, "data")
    table, row = app.view("points").table, known_point(app)
    table.scrollTo(table.model().index(row, 0))
    app.click(app.cell(table, row, 1)).double_click(app.cell(table, row, 1)).type("?")
    app.click(app.cell(table, row, 0)).double_click(app.cell(table, row, 0)).keys("Down", "Return")
    np.testing.assert_equal(app.data.X[row, :2], [1, np.nan])


def test_a_row_keeps_its_name_when_others_go(app):
    app.click(app.point(1)).keys("Del", "P").click(app.point(4))
    assert app.view("probe").drawing.place == "plot 505 · row 5"
    at = QPointF(app.editor.mapFrom(app.window, app.point(4)))
    assert app.editor.about(at).startswith("plot 505 · row 5")
    assert app.view("working").votes.model.sheet.columns[3] == "505"


@pytest.mark.parametrize("plane", ["slice", "fitted", "projection"])
def test_every_view_of_every_method_works_on_every_plane(app, plane):
    app.pick(app.central.bar.axes.plane, plane).keys("P").click(app.point(2)).keys("V")
    for kind in METHODS:
        app.workspace.change("", lambda e, k=kind: e.using(e.settings(k).resized(3)))
        offered = set(app.central.drawer.offered)
        for name in offered - ({"compare"} if kind != "gradient" else set()):
            app.view(name)
            assert app.workspace.scheduler.failure is None
        assert_equals_a_fresh_fit(app)


def test_many_features_open_on_the_most_faithful_plane_where_points_can_be_dragged(launch):
    app = launch("wine-voting")
    shares, kind = app.central.canvas.agreements, app.workspace.view_state.plane
    assert shares[kind] == max(shares.values()) >= 0.93
    assert f"{shares[kind]:.0%} of the points" in app.central.canvas.heading.section.sentence
    app.pick(app.central.bar.axes.plane, "projection")
    start = app.point(60)
    app.drag(start, start + QPoint(50, -30))
    assert (app.point(60) - start - QPoint(50, -30)).manhattanLength() < 12
    assert_equals_a_fresh_fit(app)


def test_the_probe_shares_the_score_among_the_features(launch):
    data = eg.Dataset.of(*mixed())
    app = launch(eg.Experiment(data, eg.Forest(10)), view_state=ViewState(probe=(0, None, 1)))
    probe = app.view("probe")
    found = probe.features.found
    assert (probe.place.text(), probe.features.table.cell(0, 0).text()) == (
        "soil = clay, rain = ?, fenced = True",
        "soil = clay",
    )
    assert found.usual + found.changes.sum() == pytest.approx(
        probe.drawing.found.verdict.scores.max()
    )
