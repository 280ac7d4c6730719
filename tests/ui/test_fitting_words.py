"""Words get the room that they need, and making room never moves a plot or goes on for ever."""

import numpy as np
import pytest
from PySide6.QtWidgets import QTableView

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.formulas import added, markup, script
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.shell.arrangement import Arrangement
from ensemble_gui.ui.widgets.basic import Choice
from ensemble_gui.ui.widgets.plain_table import heading_width
from ensemble_gui.ui.widgets.zoom import zoom_of
from tests.driver import spin
from tests.ui.dialogs import shown
from tests.ui.test_appearance import misfits

TABLES = "points", "probe"


def test_equal_scales_come_to_rest_at_every_width(app):
    plot, layouts = RegionPlot(), []
    plot.set_zoom(2)
    plot.show_data(app.data, app.workspace.camera.plane, ((0.5, 8.5), (4, 8)))
    assert plot.points.plane.equal_scales
    plot.resized.connect(lambda: layouts.append(plot.frame.width))
    plot.show()
    for width in range(760, 1000, 8):
        plot.resize(width, 581)
        for _ in range(6):
            spin()
        layouts.clear()
        spin()
        assert layouts == [], width
    plot.close()


def test_the_key_keeps_its_height_through_every_phase(app):
    key, layers = app.central.canvas.legend, ({"mistakes"}, {"means", "wrong", "weight"}, set())
    for width in range(200, 900, 5):
        key.setFixedWidth(width)
        heights = set()
        for present in layers:
            key.show_layers(present)
            heights.add(key.height())
        assert len(heights) == 1, width


def test_a_scrub_and_a_drag_leave_the_plot_where_it_is(launch):
    app = launch(size=(960, 500))
    place = app.editor.geometry()
    assert [app.keys(key).editor.geometry() for key in ("Home", "Right", "End")] == [place] * 3
    assert app.drag(app.point(5), app.place(139, 97)).editor.geometry() == place


def cut_cells(app):
    for table in shown(app, QTableView):
        model = table.model()
        for row, column in np.ndindex(model.rowCount(), model.columnCount()):
            cell = model.index(row, column)
            if cell.data() and table.sizeHintForIndex(cell).width() > table.columnWidth(column):
                yield cell.data()


def test_tables_show_whole_class_names_before_during_and_after_presenting(app):
    app.click(app.point(9))
    for size in ("side", "beside", "side"):
        for view in TABLES:
            app.central.arrange(Arrangement(view, size=size))
            assert [*cut_cells(app.settle()), *misfits(app)] == [], (size, view)
        app.keys("F5").resize(1280, 720)


def test_compare_shows_whole_names_of_methods(app):
    app.workspace.change("", lambda e: e.using(Bagging().resized(3)))
    app.central.arrange(Arrangement("compare"))
    table = app.settle().central.drawer.views["compare"].sheet.table
    assert table.verticalHeader().width() > heading_width("Gradient boosting", zoom_of(table))


def test_a_narrow_headline_drops_words_and_keeps_its_type(launch):
    app = launch(Experiment(Recipe(size=120).generate(), Bagging().resized(4), score_on="oob"))
    score = app.keys("F5").resize(1920, 1080).central.headline.score
    assert "out-of-bag" in score.text()
    assert not score.is_clipped


@pytest.mark.parametrize(
    ("other", "ending"), [("Petal width in centimetres", "…"), ("Petal length in inches", "es")]
)
def test_a_list_cuts_a_name_where_it_still_differs_from_the_others(qapp, other, ending):
    choice = Choice("", "", print)
    choice.offer({0: "Petal length in centimetres", 1: other}, 0)
    choice.resize(120, 28)
    assert choice.is_clipped
    assert choice._fitted()[0].currentText.endswith(ending)


def test_a_tall_tree_opens_at_its_root_and_follows_a_picked_point(launch):
    x = np.arange(40.0)
    data = Dataset.of(np.column_stack([x, x % 3]), np.arange(40) // 2 % 2)
    app = launch(Experiment(data, Bagging().resized(1)), size=(960, 500))
    app.workspace.selection.set([19])
    bar = app.view("tree").area.verticalScrollBar()
    assert bar.maximum() > 0
    assert bar.value() == 0
    assert max(app.keys("N").settle() and bar.value() for _ in range(6)) > 0


def test_a_formula_never_breaks_within_a_condition():
    term = "0.5 [", script("h", "1"), " = c]"
    formula = "H", " = ", *added([term] * 4)
    unbroken = markup(formula).split(" ")
    assert [(part.count("["), part.count("]")) for part in unbroken] == [(0, 0), *[(1, 1)] * 4]


@pytest.mark.parametrize(
    ("source", "view"),
    [
        ("blood-pressure-bagging", "scores"),
    ],
)
def test_a_table_fits_the_side_column_again_after_the_stage(launch, source, view):
    app = launch(source)
    app.workspace.change("", lambda e: e.using(e.method.resized(5)))
    app.view(view).choose(details=True)
    for size in ("alone", "side"):
        app.central.arrange(Arrangement(view, size=size))
        app.settle()
    (table,) = shown(app, QTableView)
    assert table.model().rowCount() > 0
    assert table.horizontalScrollBar().maximum() == 0
