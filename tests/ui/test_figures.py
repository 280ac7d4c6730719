"""What an exported figure shows: its title, its layers, and every chart there is."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.figure_titles import canvas_title
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.dialog import PictureDialog
from ensemble_gui.ui.plots.base import Plot
from tests.driver import wait_until
from tests.ui.dialogs import dialog, press, rest, said
from tests.ui.test_export import exported, rendered, right_click, texts, unlikeness


def moons(method, classes=2):
    return Experiment(Recipe(size=60, classes=classes, noise=0.3).generate(), method)


@pytest.mark.parametrize(
    ("method", "view_state", "title"),
    [
        (AdaBoost(), ViewState(Lens(2)), "AdaBoost, round 2 of 9"),
        (AdaBoost(), ViewState(Lens(2), phase=1), "AdaBoost, round 2 of 9 · Fit"),
        (AdaBoost(), ViewState(Lens(muted=frozenset({3}))), "AdaBoost, 8 of 9 members"),
        (Forest(), ViewState(), "Forest, 9 members"),
        (Forest(), ViewState(Lens(focus=2), showing="member"), "Forest · Tree 3 alone"),
    ],
)
def test_the_title_names_the_method_and_the_round(method, view_state, title):
    assert canvas_title(moons(method), view_state, 9) == title


def test_the_preview_follows_the_title_which_may_be_left_out(app, tmp_path):
    box = dialog(app.keys("Ctrl+E"), PictureDialog)
    wait_until(lambda: not box.preview.pixmap().isNull())
    before = box.preview.pixmap().toImage()
    box.title.selectAll()
    QTest.keyClicks(box.title, "<b>Mine")
    wait_until(lambda: box.preview.pixmap().toImage() != before)
    titled = texts(exported(app, tmp_path / "a.svg"))
    box = dialog(app.keys("Ctrl+E"), PictureDialog)
    box.title.selectAll()
    QTest.keyClick(box.title, Qt.Key.Key_Delete)
    assert set(titled) - set(texts(exported(app, tmp_path / "b.svg"))) == {"<b>Mine"}


def test_a_figure_obeys_the_key_and_has_no_probe(app, tmp_path):
    plain = rendered(exported(app.keys("Home", "Ctrl+E"), tmp_path / "a.png", 600, 450))
    app.keys("P").click(app.place(140, 90))
    assert rendered(exported(app.keys("Ctrl+E"), tmp_path / "b.png", 600, 450)) == plain
    before = set(texts(exported(app.keys("Ctrl+E"), tmp_path / "a.svg")))
    for layer in ("wrong", 1):
        app.click(app.central.canvas.legend.switches[layer])
    after = set(texts(exported(app.keys("Ctrl+E"), tmp_path / "b.svg")))
    assert before - after == {"member wrong", "Hypertensive", *map(str, range(7, 13))}
    assert not before & {"regions", "numbers"}


@pytest.mark.parametrize("method", [Forest(20), Bagging(MinDistance(), 4, rule="majority")])
def test_vector_regions_look_like_the_pixels(launch, tmp_path, method):
    app = launch(moons(method, classes=3))
    png, svg, pdf = (
        exported(app.keys("Ctrl+E"), tmp_path / f"a.{end}") for end in ("png", "svg", "pdf")
    )
    assert "<image" not in svg.read_text("utf-8")
    for path in (svg, pdf):
        assert unlikeness(rendered(path), rendered(png).resize((720, 540))) < 0.002


def test_compare_exports_as_a_whole_grid(app, tmp_path):
    app.view("compare")
    tile = next(plot for plot in app.central.drawer.findChildren(Plot) if plot.isVisible())
    right_click(app, tile, 0)
    path = exported(app, tmp_path / "a.svg")
    assert {"Voting", "Bagging", "Forest", "AdaBoost", "Hypertensive"} <= set(texts(path))
    assert "Pin current settings" not in texts(path)
    assert "<image" not in path.read_text("utf-8")


def test_every_pages_chart_is_exported_with_its_axes(launch, tmp_path):
    app, count = launch(moons(AdaBoost(rounds=4))), 0
    for page in VIEWS:
        app.view(page)
        while (block := app.keys("G").central.drawer.single.block) and isinstance(
            block.chart, Plot
        ):
            count += 1
            path = exported(app.keys("Ctrl+Shift+E"), tmp_path / f"{count}.svg", 600, 450)
            assert all(name in "".join(texts(path)) for name in block.chart.names), block.title
            # A clip that outlived its plot would hide the lower axis's title.
            assert np.min(np.asarray(rendered(path))[-40:]) < 128, block.title
    assert count > 3


def test_a_view_without_a_chart_says_so(app):
    app.keys("Ctrl+0", "Ctrl+Shift+E")
    assert said(app) == "Open a view with a chart first."


def test_closing_the_dialog_during_the_preview_leaves_nothing_running(app):
    press(dialog(app.run("export-members"), PictureDialog), "Cancel")
    assert not rest(app).workspace.scheduler.is_busy
