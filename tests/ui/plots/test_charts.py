"""What the charts show: the lone learner, the matrix's cells, margins, titles and reasons."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from sklearn.metrics import average_precision_score, roc_auc_score

from ensemble_gui.io.sources import ReadOptions, open_source
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.trace import fit
from ensemble_gui.ui.plots.chart import Chart, ChartBlock
from ensemble_gui.ui.widgets.view import why_blank
from tests.library_models import written
from tests.ui.plots.test_chart_zoom import CTRL, wheel

VIEWS = ("scores", "curves", "margins", "heat-map", "threshold", "features")


def key(chart):
    return [entry.text for entry in chart.legend.entries if entry.is_shown]


def test_the_curves_are_set_against_the_lone_learner_until_a_member_is_chosen(launch):
    app = launch("moons")
    app.workspace.change("Boost", lambda e: e.using(AdaBoost(rounds=8)))
    scores, held_out = app.view("scores"), app.data.held_out
    stump = fit(app.experiment).steps[0].member  # Round 1 is fitted on equal weights.
    truth, said = app.data.y[held_out], stump.outputs(app.data.X[held_out])[1]
    alone = f"Stump alone {roc_auc_score(truth, said):.3f}"
    assert key(scores.roc.chart)[1] == alone
    assert key(scores.pr.chart)[1] == f"Stump alone {average_precision_score(truth, said):.3f}"
    app.keys("Left")
    assert key(scores.roc.chart)[1] == alone
    app.workspace.playhead.adjust_lens(focus=2)
    app.settle()
    assert key(scores.roc.chart)[1].startswith("Round 3 alone")
    app.keys("End")
    assert key(scores.roc.chart)[1] == alone


def test_an_opened_model_has_no_lone_learner(launch, tmp_path):
    _, _, model, table = written(tmp_path)
    app = launch(open_source(str(table), ReadOptions(model=model)).experiment)
    assert len(key(app.view("scores").roc.chart)) == 1


def test_the_matrix_names_its_cells_for_the_positive_class(app):
    scores = app.view("scores")

    def tags():
        return [scores.matrix.tag(*cell) for cell in np.ndindex(2, 2)]

    assert tags() == ["TN", "FP", "FN", "TP"]
    app.pick(scores.positive, app.data.classes[0].key)
    assert tags() == ["TP", "FN", "FP", "TN"]


def test_the_bound_leaves_the_scale_to_the_errors(app):
    page = app.view("curves")
    assert page.curves.extent == (0, pytest.approx(1 / 12))
    assert key(page.chart)[1] == "bound ∏Z: 14% or more"


def test_margins_grow_after_the_training_error_is_zero_and_rounds_can_be_chosen(launch):
    app = launch("moons")
    app.workspace.change("Boost", lambda e: e.using(AdaBoost(DecisionTree(depth=3), 40)))
    page = app.view("margins")

    def line(index):
        return [cell.text for (at, _), cell in page.sheet.model.sheet.cells.items() if at == index]

    assert key(page.chart)[1:] == ["5 rounds", "20 rounds", "40 rounds"]
    assert line(0)[1:] == ["0%", "0%"]
    assert 0 < float(line(2)[1]) < float(line(2)[2])
    app.enter(page.entry, "30, 2")
    assert key(page.chart)[1:] == ["2 rounds", "30 rounds", "40 rounds"]
    app.click(page.keep)
    assert page.entry.text() == "2, 30, 40"
    app.enter(page.entry, "2, ten")
    assert page.fault.text().startswith("“ten” is not a round")
    assert page.options.rounds == (2, 30, 40)
    app.enter(page.entry, "")
    assert (page.entry.text(), page.fault.isVisible()) == ("5, 20, 40", False)


def test_zooming_into_a_heat_map_fetches_only_the_rows_in_view(launch):
    app = launch("moons")
    chart = app.view("heat-map").chart
    total = len(chart.found.ids)
    wheel(app, app.in_plot(chart, 2, -total / 2), 6, CTRL)
    assert 0 < chart.found.first < total / 2 < chart.found.last < chart.found.first + total / 5
    app.click(app.in_plot(chart, 2, -(total // 2)))
    assert app.workspace.selection.ids() == (chart.found.ids[total // 2],)
    app.click(chart.whole)
    assert (chart.found.first, chart.found.last) == (0, total)


def test_a_table_that_fitted_still_fits_when_enlarged(app):
    table = app.resize(1400, 900).view("margins").sheet.table
    usual = table.rowHeight(0)
    app.central.drawer.resize_to("alone")
    app.settle()
    assert table.rowHeight(0) > usual
    assert not table.horizontalScrollBar().isVisible()


def test_a_printed_chart_has_no_cursor(app):
    chart = app.view("curves").members
    at = app.in_plot(chart, 3, 0.7)

    def darkest():
        return min(app.colour_at(at + QPoint(x, 0)).lightness() for x in (-1, 0, 1))

    assert darkest() < 200
    chart.is_printing = True
    assert darkest() == 255


def test_every_chart_has_a_name_and_titled_axes(app):
    for panel in map(app.view, VIEWS):
        names = [block.name for block in panel.findChildren(ChartBlock) if block.isVisible()]
        assert all(names)
        assert len(set(names)) == len(names)
        assert all(all(chart.names) for chart in panel.findChildren(Chart) if chart.isVisible())


@pytest.mark.parametrize(("kept", "reason"), [(0, "no points"), (2, "“a”")])
def test_a_chart_without_a_fit_says_why(launch, kept, reason):
    data = Dataset.of([[0, 0], [1, 1], [5, 0], [6, 1]], list("aabb"))
    app = launch(Experiment(edits.erase(data, np.arange(kept, 4))))
    assert app.view("scores").headline.text() == "No scores yet"
    for panel in map(app.view, VIEWS):
        for chart in filter(Chart.isVisible, panel.findChildren(Chart)):
            assert not chart.shapes
            assert reason in (chart.message or why_blank(chart))
