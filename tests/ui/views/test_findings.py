"""The list of findings, its count, and the views that it leads to."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.calibration import calibration_curve

import ensemble_gui as eg
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.thresholds import calibration
from ensemble_gui.ui.export.figures import ViewFigure
from tests.ui.export.test_export import texts
from tests.ui.export.test_figures import snapshot_of, written


def table(size=600):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(size, 4)).round(3)
    return X, (X[:, 0] + 0.5 * rng.normal(size=size) > 0).astype(int)


def experiment_of(X, y):
    data = replace(eg.Dataset.of(X, y), held_out=np.arange(len(y)) >= len(y) // 2)
    return eg.Experiment(data, eg.GradientBoosting(12, 2, 0.3))


@pytest.fixture
def copied(launch):
    X, y = table()
    X[-100:], y[-100:] = X[:100], y[:100]
    return launch(experiment_of(X, y))


def count(app):
    number = app.central.rail.count.number
    return number.text() if number.isVisible() else None


def test_the_count_leads_to_a_remedy_that_is_one_step_to_undo(copied):
    app, before = copied, copied.experiment
    assert (count(app), app.central.drawer.views.get("findings")) == ("1", None)
    view = app.click(app.central.rail.count.number).central.drawer.views["findings"]
    entry = view.entries["duplicates"]
    assert app.click(entry).workspace.selection.ids() == tuple(range(500, 600))
    assert view.entries == {"duplicates": entry}
    app.double_click(view.remedies["duplicates"])
    assert (len(app.data), count(app), view.headline.text()) == (500, None, "No findings")
    assert "points in both sets" in view.checked.text()
    assert (app.keys("Ctrl+Z").experiment, count(app)) == (before, "1")


def test_the_count_is_never_of_an_older_experiment(copied):
    app, view = copied, copied.view("findings")
    found = view.found
    app.press(app.point(250))
    app.move(app.place(0, 0))
    assert (count(app.settle()), view.is_faded) == (None, True)
    assert view.found is found
    app.release(app.place(0, 0))
    assert (count(app.settle()), view.is_faded) == ("1", False)
    app.workspace.undo()
    assert count(app) is None


def test_a_question_hides_the_count_and_the_list(copied):
    view = copied.view("findings")
    copied.workspace.scheduler.withhold(lambda *_: None)
    assert (count(copied.settle()), view.headline.text()) == (None, "")
    assert not view.entries["duplicates"].isVisible()


def test_a_segment_is_selected_put_on_the_canvas_and_described(launch):
    X, y = table(1_200)
    y[600:] ^= X[600:, 3] > 0.8
    app = launch(experiment_of(X, y))
    view = app.view("findings")
    worst, entry = view.found.segments[0], view.segments[0]
    app.click(entry)
    assert (app.workspace.selection.ids(), app.workspace.view_state.axes) == (worst.ids, (3, 0))
    app.keys("Shift+Tab", "Shift+Tab").workspace.selection.set_ids([])
    assert app.keys("Tab", "Tab", "Return").workspace.selection.ids() == worst.ids
    assert view.segments[0] is entry
    points, name = app.view("points"), app.data.features[3]
    assert points.apart.text().startswith("Selected points. For ")
    assert name in points.apart.text()
    app.pick(points.filter, "wrong")
    assert points.apart.text().startswith("Wrong points. For ")
    assert not app.pick(points.filter, "data").view("points").apart.isVisible()


def test_the_calibration_curve_is_scikit_learns():
    trace = eg.fit(experiment_of(*table()))
    scores, truth = trace.stage().scores[1, 300:], trace.data.y[300:]
    true, said = calibration_curve(truth, scores, n_bins=10, strategy="quantile")
    assert np.allclose(calibration(trace, Lens(), "test", 1), (said, true))


def test_the_calibration_curve_takes_the_histograms_place(app):
    view = app.view("threshold")
    for chart in ("calibration", "histogram"):
        assert list(app.click(view.swap).central.drawer.charts("threshold")) == [chart]


def test_a_shifted_feature_is_followed_into_features(launch):
    X, y = table()
    X[300:, 2] += 5
    app = launch(experiment_of(X, y))
    app.click(app.view("findings").links["shift"])
    assert app.central.drawer.views["features"].dependence.found.feature == 2


def test_an_export_has_the_sentence_and_the_evidence_but_no_button(qapp, tmp_path):
    X, y = table()
    X[-100:], y[-100:] = X[:100], y[:100]
    trace = eg.fit(experiment_of(X, y))
    figure = ViewFigure(snapshot_of(trace), "findings")
    words = texts(written(figure, trace, tmp_path / "a.svg"))
    assert {"1 finding", "Copies"} <= {*words}
    assert not any("Remove" in each for each in words)
