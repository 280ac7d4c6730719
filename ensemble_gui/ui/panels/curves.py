"""The ROC and precision-recall plots: the ensemble against the current member."""

from PySide6.QtWidgets import QWidget

from ensemble_gui.model.readouts import Curve
from ensemble_gui.model.words import figure, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import DASHED, DOTTED, Area, Chart, Line, Shape
from ensemble_gui.ui.plots.legend import Legend, line_entry
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.widgets import column, label, tip

UNIT_RANGE = (-0.025, 1.035)


class CurvePlot(QWidget):
    def __init__(self, title: str, about: str, across: str, up: str) -> None:
        super().__init__()
        self.chart = Chart(title, across, up)
        self.chart.set_ranges(UNIT_RANGE, UNIT_RANGE)
        self.chart.least_steps = [0.5, 0.5]
        self.legend = Legend()
        self.setToolTip(tip(about))
        self.setLayout(column(label(title, "heading"), self.legend, (self.chart, 1), gap=0))
        self.setMinimumHeight(170)

    def show_curves(
        self, ensemble: Curve | None, member: Curve | None, member_name: str, chance: Line, why: str
    ) -> None:
        """`why` is shown when there is no curve."""
        bold, thin = pen(theme.now.accent, 2.4), pen(theme.now.quiet, 1.5, DASHED)
        shapes: list[Shape] = []
        if ensemble and member:
            shapes = [
                Area(ensemble.x, 0, ensemble.y, theme.veiled(theme.now.accent, 0.08)),
                chance,
                Line(ensemble.x, ensemble.y, bold),
                Line(member.x, member.y, thin),
            ]
        self.chart.show_shapes(shapes, "" if shapes else why)
        areas = [figure(curve.area if curve else None) for curve in (ensemble, member)]
        self.legend.show_entries(
            [
                line_entry(tr("Ensemble {area}", area=areas[0]), bold),
                line_entry(f"{member_name}: {areas[1]}", thin),
            ]
        )

    def clear(self) -> None:
        self.chart.show_shapes([])
        self.legend.show_entries([])


def chance_line(start: float, end: float) -> Line:
    return Line((0, 1), (start, end), pen(theme.now.faint, 1, DOTTED))


def roc_plot() -> CurvePlot:
    return CurvePlot(
        tr("ROC curve and AUC"),
        tr(
            "Each threshold on the score is one point. AUC, the area beneath, is the chance that "
            "a positive point outscores a negative one. Guessing gives the dotted line."
        ),
        tr("False positive rate"),
        tr("Recall"),
    )


def pr_plot() -> CurvePlot:
    return CurvePlot(
        tr("PR curve and AP"),
        tr(
            "Precision against recall as the threshold falls. AP, the average precision, is the "
            "area beneath the steps. Guessing gives the dotted line."
        ),
        tr("Recall"),
        tr("Precision"),
    )
