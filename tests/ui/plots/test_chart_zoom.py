"""Enlarging a view, and zooming into a chart."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart
from ensemble_gui.ui.plots.shapes import Dots
from ensemble_gui.ui.widgets.basic import Choice, column, framed, label
from ensemble_gui.ui.widgets.plain_table import make_plain
from ensemble_gui.ui.widgets.zoom import enlarge
from tests.driver import PLAIN, spin

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def parts():
    chart, table = Chart("chart"), make_plain(QTableWidget(2, 2), "table")
    chart.show_shapes([Dots(0.5, 0.5, "#ff0000", 10)])
    choice, text = Choice("choice", "", print), label("text", "quiet")
    choice.setFixedWidth(101)
    table.setColumnWidth(1, 40)

    def sizes():
        image, middle = chart.grab().toImage(), chart.outside(chart.frame.to_pixels((0.5, 0.5)))
        line = (image.pixelColor(x, int(middle.y())) for x in range(image.width()))
        return [
            sum(colour.green() < 128 and colour.red() > 200 for colour in line),
            *(text.font().pixelSize(), choice.font().pixelSize(), choice.width()),
            *(table.rowHeight(0), table.columnWidth(1), chart.legend.height()),
        ]

    return framed(column(text, choice, table, chart.titled("title", ""))), sizes


def test_everything_in_a_view_is_enlarged_even_if_it_comes_later(qapp):
    theme.apply(theme.LIGHT)
    (early, early_sizes), (late, late_sizes) = parts(), parts()
    view = framed(column(early))
    view.show()
    spin()
    usual = early_sizes()
    for zoom in (1.3, 1.7, 2):
        enlarge(view, zoom)
    view.layout().addWidget(late)
    spin()
    assert early_sizes() == late_sizes() == pytest.approx(2 * np.array(usual), abs=1)
    enlarge(view, 1)
    spin()
    assert early_sizes() == late_sizes() == usual
    view.close()


def test_a_short_axis_still_has_a_scale(qapp):
    chart = Chart("chart", "across", "up")
    chart.set_ranges((0, 1), (-0.9, 0.8))
    chart.resize(300, 108)
    chart.show()
    spin()
    assert [text for _, text in chart.ticks[1]] == ["-0.5", "0", "0.5"]
    chart.close()


def wheel(app, at, notches, keys=PLAIN):
    QTest.wheelEvent(app.window.windowHandle(), at, QPoint(0, 120 * notches), QPoint(), keys)
    app.settle()


def test_a_chart_zooms_about_the_pointer_pans_and_comes_back(app):
    chart = app.view("scores").roc.chart
    whole, at = chart.frame.ranges, app.in_plot(chart, 0.2, 0.8)
    wheel(app, at, 2)
    assert chart.frame.ranges == whole
    assert not chart.whole.isVisible()
    wheel(app, at, 3, CTRL)
    assert np.ptp(chart.frame.x_range) < 0.5
    assert (app.in_plot(chart, 0.2, 0.8) - at).manhattanLength() <= 10  # The ticks lengthen.
    at = app.in_plot(chart, 0.2, 0.8)
    app.drag(at, at + QPoint(12, 0), keys=SHIFT)
    assert (app.in_plot(chart, 0.2, 0.8) - at).x() == pytest.approx(12, abs=2)
    assert app.experiment.threshold is None
    app.click(chart.whole)
    assert chart.frame.ranges == whole
    assert not chart.whole.isVisible()


def test_a_pinch_and_the_keys_zoom_a_chart_and_leave_the_canvas_alone(app):
    chart, canvas = app.view("scores").roc.chart, app.editor.frame.ranges
    whole, at = chart.frame.ranges, QPointF(chart.rect().center())
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, at, at, at, 0.3, QPointF())
    QApplication.sendEvent(chart.viewport(), pinch)
    pinched = np.ptp(chart.frame.x_range)
    assert pinched < np.ptp(whole[0])
    chart.setFocus()
    app.keys("+")
    left = chart.frame.x_range[0]
    assert np.ptp(chart.frame.x_range) < pinched
    app.keys("Right")
    assert chart.frame.x_range[0] > left
    app.keys("F")
    assert (chart.frame.ranges, app.editor.frame.ranges) == (whole, canvas)


def test_a_logarithmic_axis_of_rounds_still_goes_to_the_round_clicked(launch):
    app = launch("moons")
    chart = app.view("curves").chart
    app.click(chart.log)
    one, four, sixteen = (chart.frame.point(x, 0).x() for x in (1, 4, 16))
    assert four - one == pytest.approx(sixteen - four)
    assert {"1", "10"} <= {text for _, text in chart.ticks[0]}
    app.click(app.in_plot(chart, 4, np.mean(chart.frame.y_range)))
    assert app.workspace.lens.reach(chart.length) == 4


def test_cuts_zoom_only_along_their_feature(launch):
    app = launch("ten-points-adaboost")
    cuts = app.view("cuts")
    chart = cuts.charts[0]
    before = chart.frame
    chart.setFocus()
    app.keys("+")
    assert chart.frame.x_range != before.x_range
    assert chart.frame.y_range == before.y_range
