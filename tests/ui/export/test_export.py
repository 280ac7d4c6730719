"""Pictures, animations, tables and scripts, made through the window."""

import io
import shutil
import subprocess
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageFilter
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Knn
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui import theme
from ensemble_gui.ui.documents.dialogs import ProgressDialog
from ensemble_gui.ui.export.dialog import PictureDialog
from ensemble_gui.ui.export.member_figures import MembersFigure, figure_of
from ensemble_gui.ui.export.offscreen import Snapshot, offscreen_canvas
from ensemble_gui.ui.export.paper import Paper
from ensemble_gui.workspace.protocol import answered, final_answer
from tests.driver import LEFT, PLAIN
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import choose_file, dialog, name_file, pick, press, rest, said, shown

RENDERERS = {
    ".svg": ["rsvg-convert", "-d", "300", "-p", "300", "-b", "white"],
    ".pdf": ["pdftoppm", "-png", "-r", "300"],
}


def ask_for(app, path, width=None, height=None):
    box = dialog(app, PictureDialog)
    pick(box.format, path.suffix)
    for side, value in ((box.across, width), (box.up, height)):
        if value:
            side.selectAll()
            QTest.keyClicks(side, f"{value}\t")
    press(box, "Save…")
    name_file(app, path)


def exported(app, path, *size):
    ask_for(app, path, *size)
    assert said(rest(app)) == f"Exported {path.name}."
    return path


def rendered(path):
    """By a program other than Qt."""
    if (command := RENDERERS.get(path.suffix)) is None:
        return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed.")
    return Image.open(io.BytesIO(subprocess.check_output([*command, path]))).convert("RGB")


def grabbed(widget):
    return Image.fromqimage(widget.grab().toImage()).convert("RGB")


def unlikeness(image, screen):
    """The share of pixels that differ clearly, once smoothing and hinting are blurred away."""
    a, b = (
        np.asarray(each.resize(screen.size).filter(ImageFilter.GaussianBlur(3)), dtype=float)
        for each in (image, screen)
    )
    return (np.abs(a - b).max(axis=2) > 24).mean()


def texts(path):
    found = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    return [each.text for each in found]


def right_click(app, widget, entry):
    app.click(widget, Qt.MouseButton.RightButton)
    menu = dialog(app, QMenu)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(menu.actions()[entry]).center())


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_the_whole_window_looks_like_the_screen(app, tmp_path, suffix):
    screen, other_round = grabbed(app.central), grabbed(app.keys("Home").central)
    image = rendered(exported(app.keys("End").run("export-view"), tmp_path / f"a{suffix}"))
    box = app.central.bar.showing  # Its text is clipped, as that of every control is.
    corner = box.mapTo(app.central, QPoint()) * 2
    assert np.min(image.crop((*corner.toTuple(), corner.x() + 100, corner.y() + 50))) < 80
    assert unlikeness(image, screen) < 0.01 < unlikeness(image, other_round)


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_the_canvas_is_shapes_and_text_that_look_like_the_png(app, tmp_path, suffix):
    app.workspace.edit("Edit", lambda data: edits.rename_class(data, 1, "<b>&x"))
    png, path = (exported(app.keys("Ctrl+E"), tmp_path / f"a{end}") for end in (".png", suffix))
    assert unlikeness(rendered(path), rendered(png).resize((848, 477))) < 0.002
    if suffix == ".svg":
        assert {"<b>&x", "Systolic (mmHg)", "12"} <= set(texts(path))
        assert "<image" not in path.read_text("utf-8")
    else:
        assert b"<b>&x" in subprocess.check_output(["pdftotext", path, "-"])
        assert b"/Image\n" not in path.read_bytes()


def test_a_picture_has_the_chosen_size_and_no_selection_or_tool(app, tmp_path):
    plain = rendered(exported(app.keys("Ctrl+E"), tmp_path / "a.png", 900, 400))
    app.keys("Ctrl+A", "B").move(app.at(app.editor))
    assert plain.size == (900, 400)
    assert rendered(exported(app.keys("Ctrl+E"), tmp_path / "b.png", 900, 400)) == plain


def test_regions_are_exact_at_the_pictures_resolution(qapp):
    trace = fit(Experiment(Recipe(size=30).generate(), Bagging(Knn(), 2)))
    size = QSize(330, 290)
    with ExitStack() as held:
        snapshot = Snapshot(trace.experiment, ViewState(), len(trace.steps))
        made = offscreen_canvas(snapshot, size, Paper(size * 2, size), held)
        answered(made.posing(ViewState()), partial(final_answer, trace))
        regions, frame = made.editor.picture.regions, made.editor.frame
    assert regions.is_exact
    assert regions.cells.shape == (2 * frame.height, 2 * frame.width)


def test_a_chart_is_exported_with_its_key_and_the_screen_is_untouched(app, tmp_path):
    roc = app.view("scores").roc
    screen = grabbed(roc)
    right_click(app, roc.chart, 0)
    found = texts(exported(app, tmp_path / "roc.svg"))
    assert {
        "ROC curve and AUC · AdaBoost, round 3 of 3",
        "Ensemble 1.000",
        "False positive rate",
    } <= set(found)
    assert grabbed(roc) == screen


def test_a_chart_and_the_canvas_are_copied(app):
    right_click(app, app.view("scores").matrix, 1)
    assert said(rest(app)) == "Copied the picture."
    matrix = QApplication.clipboard().image()
    rest(app.keys("Ctrl+Shift+C"))
    canvas = QApplication.clipboard().image()
    assert canvas != matrix
    assert canvas.size() == matrix.size() == QSize(1920, 1080)


def test_panning_with_the_right_button_opens_no_menu(app):
    app.drag(app.at(app.editor), app.at(app.editor) + QPoint(30, 0), Qt.MouseButton.RightButton)
    assert not shown(app, QMenu)


def test_all_but_the_whole_window_are_light_under_any_theme(app, tmp_path):
    def figures(name):
        app.view("scores")
        app.keys("Ctrl+E")
        yield rendered(exported(app, tmp_path / f"{name}.png", 400, 300))
        for view in ("scores", "curves", "features", "diversity", "heat-map", "compare", "points"):
            app.view(view)
            app.run("export-chart")
            yield rendered(exported(app, tmp_path / f"{name}-{view}.png", 600))

    light = list(figures("a"))
    app.window.appearance.choose("theme", "dark")
    app.settle()
    try:
        sheet = QApplication.instance().styleSheet()
        for before, image in zip(light, figures("b"), strict=True):
            assert unlikeness(image, before) == 0
        whole = rendered(exported(app.keys("Ctrl+0").run("export-view"), tmp_path / "c.png"))
        assert unlikeness(whole, grabbed(app.central)) < 0.02
        assert (theme.now, QApplication.instance().styleSheet()) == (theme.DARK, sheet)
    finally:
        theme.apply(theme.LIGHT)


def test_the_animation_has_a_frame_for_each_round(app, tmp_path):
    view_state = app.keys("Home").workspace.view_state
    with Image.open(exported(app.run("export-animation"), tmp_path / "a.gif")) as gif:
        assert (gif.n_frames, gif.size) == (3, (720, 540))
    assert app.workspace.view_state == view_state


def test_the_members_stand_beside_the_ensemble(app, tmp_path):
    found = texts(exported(app.run("export-members"), tmp_path / "a.svg"))
    assert {"Ensemble of 3", "Hypertensive", "class mean"} <= set(found)
    assert "Round 1 of 3member's training ε = 0.083  α = 1.199" in "".join(found)
    members = MembersFigure(Snapshot(app.experiment, ViewState(), 2000)).members
    assert (len(members), members[0], members[-1]) == (23, 0, 1999)


def test_a_slow_export_can_be_cancelled(launch, tmp_path):
    app = launch(Experiment(Recipe(size=300).generate(), AdaBoost(rounds=60)))
    ask_for(app.run("export-animation"), tmp_path / "a.gif", 1600, 1600)
    press(dialog(app, ProgressDialog), "Cancel")
    assert_equals_a_fresh_fit(rest(app))
    assert not list(tmp_path.iterdir())


def test_without_a_fit_points_are_drawn_and_results_are_refused(app, tmp_path):
    app.workspace.edit("Edit", lambda data: edits.relabel(data, np.arange(12), 0))
    assert "12" in texts(exported(app.settle().keys("Ctrl+E"), tmp_path / "a.svg"))
    choose_file(app.run("export-rounds"), tmp_path / "a.csv")
    assert said(app).startswith("Nothing was exported. Only “Normal” has training points")


def test_the_report_follows_the_timeline_and_the_positive_class(app, tmp_path):
    app.workspace.change("Positive", partial(replace, positive_key=0))
    choose_file(app.settle().keys("Home").run("export-report"), path := tmp_path / "report.html")
    for words in ("91.67%", "Only these members count: 1.", "The positive class is “Normal”"):
        assert words in path.read_text("utf-8")


def test_tables_and_the_script_follow_the_timeline(app, tmp_path, capsys):
    choose_file(app.keys("Home").run("export-points"), points := tmp_path / "points.csv")
    assert points.read_text("utf-8-sig").count('"wrong"') == 1
    choose_file(app.run("export-rounds"), rounds := tmp_path / "rounds.csv")
    assert [line[-1] for line in rounds.read_text("utf-8-sig").splitlines()[1:]] == ["1", "0", "0"]
    rest(app.run("copy-script"))
    exec(QApplication.clipboard().text(), {})
    assert "Confusion: [[6, 0], [1, 5]]" in capsys.readouterr().out


@pytest.mark.parametrize("suffix", RENDERERS)
def test_control_characters_in_names_break_no_picture(qapp, tmp_path, suffix):
    odd = "\x01\x08\x0b\x1b\uffff<&"
    X = pd.DataFrame({f"soil{odd}": [f"{word}{odd}" for word in "abab"], "rain": [1.0, 2, 3, 4]})
    trace = fit(Experiment(Dataset.of(X, [f"{name}{odd}" for name in "pqpq"])))
    (path := tmp_path / f"a{suffix}").write_bytes(figure_of(trace, ViewState(), suffix))
    if suffix == ".svg":
        assert "soil\N{REPLACEMENT CHARACTER}" in "".join(
            ElementTree.parse(path).getroot().itertext()
        )
    if shutil.which(RENDERERS[suffix][0]):
        run = subprocess.run([*RENDERERS[suffix], path], capture_output=True)
        assert (run.stderr, run.stdout[:4]) == (b"", b"\x89PNG")
