"""What an exported figure shows: its title, its layers, and every chart there is."""

from contextlib import ExitStack
from functools import partial
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.figure_titles import canvas_title
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui import theme
from ensemble_gui.ui.export.dialog import PictureDialog
from ensemble_gui.ui.export.figures import ViewFigure
from ensemble_gui.ui.export.offscreen import Snapshot, view_alone
from ensemble_gui.ui.export.paper import Paper, as_image, file_content
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.shapes import Columns, Dots, Line
from ensemble_gui.ui.symbols import pen
from ensemble_gui.workspace.protocol import answered, final_answer
from tests.driver import wait_until
from tests.ui.dialogs import dialog, press, rest, said
from tests.ui.export.test_export import exported, rendered, right_click, texts, unlikeness
from tests.ui.views.test_contract import OPTIONS, experiment_of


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
    gone = set(titled) - set(texts(exported(app, tmp_path / "b.svg")))
    assert {text for text in gone if not text.isdigit()} == {"<b>Mine"}  # The ticks may differ.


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
        assert unlikeness(rendered(path), rendered(png).resize((848, 477))) < 0.002


def test_compare_exports_as_a_whole_grid(app, tmp_path):
    app.view("compare")
    tile = next(plot for plot in app.central.drawer.findChildren(Plot) if plot.isVisible())
    right_click(app, tile, -2)
    path = exported(app, tmp_path / "a.svg")
    assert {"Voting", "Bagging", "Forest", "AdaBoost", "Hypertensive"} <= set(texts(path))
    assert "Pin current settings" not in texts(path)
    assert "<image" not in path.read_text("utf-8")


@pytest.fixture(scope="module")
def trace(qapp):
    theme.apply(theme.LIGHT)  # As the window does, which sets type in pixels.
    return fit(experiment_of("adaboost", 2))


def snapshot_of(trace):
    state = ViewState(probe=tuple(trace.data.X[0]), options=OPTIONS)
    return Snapshot(trace.experiment, state, len(trace.steps), np.array([0]))


def written(figure, trace, path):
    steps = figure.content(figure.paper(QSize(1280, 720), path.suffix))
    path.write_bytes(file_content(answered(steps, partial(final_answer, trace))))
    return path


@pytest.mark.parametrize("name", VIEWS)
def test_every_view_is_the_same_picture_in_every_format(qapp, tmp_path, trace, name):
    figure = ViewFigure(snapshot_of(trace), name)
    png, svg, pdf = (written(figure, trace, tmp_path / f"a.{end}") for end in ("png", "svg", "pdf"))
    assert len(texts(svg)) > 1
    assert "Nothing was worked out" not in "".join(texts(svg))
    for path in (svg, pdf):
        assert unlikeness(rendered(path), rendered(png)) < 0.02


@pytest.mark.parametrize("name", VIEWS)
def test_every_chart_is_exported_alone_with_its_axes(qapp, tmp_path, trace, name):
    snapshot, size = snapshot_of(trace), QSize(960, 540)
    with ExitStack() as held:
        steps = view_alone(snapshot, name, None, size, Paper(size, size), held)
        blocks = answered(steps, partial(final_answer, trace)).findChildren(ChartBlock)
        charts = {b.name: getattr(b.chart, "names", None) or () for b in blocks if b.isVisible()}
    for chart, axes in charts.items():
        found = texts(written(ViewFigure(snapshot, name, chart), trace, tmp_path / "a.svg"))
        assert found
        assert all(axis in "".join(found) for axis in axes), chart


def test_figures_of_generated_data_keep_the_fresh_points_and_the_best_border(launch, tmp_path):
    recipe = Recipe(size=60, noise=0.3)
    app = launch(Experiment(recipe.generate(), AdaBoost(), recipe=recipe))
    assert "best possible" in texts(exported(app.keys("Ctrl+E"), tmp_path / "a.svg"))
    trace, size = fit(app.experiment), QSize(960, 540)
    snapshot = Snapshot.of(app.experiment, app.workspace.view_state, trace)
    with ExitStack() as held:
        scores, curves = (
            answered(
                view_alone(snapshot, name, None, size, Paper(size, size), held),
                partial(final_answer, trace),
            )
            for name in ("scores", "curves")
        )
        assert scores.fresh.text() == app.view("scores").fresh.text()
        assert "%" in scores.fresh.text()
        lines = [shape for shape in curves.chart.shapes if isinstance(shape, Line)]
        assert lines
        assert all(np.isfinite(line.y).any() for line in lines)


def test_the_tree_is_exported_by_its_key_without_its_controls(launch, tmp_path):
    app = launch(moons(Forest(2)))
    app.view("tree")
    found = texts(path := exported(app.keys("Ctrl+Shift+E"), tmp_path / "a.svg"))
    assert any("≤" in text for text in found)
    assert "Whole tree" not in found
    assert 'viewBox="0 0 1920 1080"' in path.read_text("utf-8")


def test_a_chart_keeps_its_zoom(app, tmp_path):
    chart = app.view("scores").roc.chart
    chart.setFocus()
    whole = set(texts(exported(app.keys("Ctrl+Shift+E"), tmp_path / "a.svg")))
    for _ in range(3):
        QTest.keyClick(chart, Qt.Key.Key_Plus)
    chart.setFocus()
    part = set(texts(exported(app.keys("Ctrl+Shift+E"), tmp_path / "b.svg")))
    assert "False positive rate" in whole & part
    assert {"0", "1"} <= whole - part


def test_a_sweep_is_not_fitted_again_for_its_figure(qapp, tmp_path, monkeypatch):
    trace, fits = fit(experiment_of("adaboost", 2)), []
    grow = Forest.grow
    monkeypatch.setattr("ensemble_gui.presenters.sweeps._known", {})
    monkeypatch.setattr(Forest, "grow", lambda *given: fits.append(1) or grow(*given))
    figure = ViewFigure(snapshot_of(trace), "sweep")
    written(figure, trace, tmp_path / "a.png")
    first = len(fits)
    written(figure, trace, tmp_path / "b.png")
    assert len(fits) == first > 0


@pytest.mark.parametrize(
    "shape",
    [
        lambda colour: Line((0, 1), (0.2, 0.8), pen(colour, 2)),
        lambda colour: Dots((0.3, 0.6), (0.3, 0.6), colour, 10),
        lambda colour: Columns(np.array([0.5]), np.zeros(1), np.ones(1), colour),
    ],
)
@pytest.mark.parametrize(
    ("colour_of", "keys"),
    [(theme.series_colour, (0, 1, 2, 4, 5, 6)), (theme.class_colour, range(6))],
)
def test_on_paper_colours_differ_in_shape_too(qapp, shape, colour_of, keys):
    def inked(key):
        size, drawn = QSize(200, 200), shape(colour_of(key))
        image = as_image(
            Paper(size * 2, size), lambda p: drawn.draw(p, Frame((0, 1), (0, 1), 200, 200))
        )
        grey = np.asarray(Image.fromqimage(image).convert("L"), dtype=float)
        return grey < (255 + grey.min()) / 2

    with theme.on_paper():
        masks = [inked(key) for key in keys]
    assert all((a != b).sum() > 60 for a, b in combinations(masks, 2))


def test_with_no_view_open_it_says_so(app):
    app.keys("Ctrl+0", "Ctrl+Shift+E")
    assert said(app) == "Open a view first."


def test_closing_the_dialog_during_the_preview_leaves_nothing_running(app):
    press(dialog(app.run("export-members"), PictureDialog), "Cancel")
    assert not rest(app).workspace.scheduler.is_busy
