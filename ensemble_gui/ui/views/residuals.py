"""What Scores shows of a numeric target: predicted against true, and the residuals."""

import numpy as np
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.scores import NumberCard
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, amount_tick, padded
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, bars, upright
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import Panes, PointsChart, plot
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.workspace.workspace import Workspace

MOST_BINS = 41


class Residuals(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.card: NumberCard | None = None
        self.others, self.lone, self.constant = Readout(15, bold=True), Readout(12), Readout(12)
        self.predicted = PointsChart(workspace, tr("Predicted against true"))
        self.spread = Chart(tr("Residuals"))
        self.spread.tick_text[0], self.spread.least_steps[1] = amount_tick, 1
        about = tr("A perfect prediction lies on the dashed line. Click a point to select it.")
        predicted = self.predicted.titled(tr("Predicted against true"), about, "predicted")
        about = tr("A residual is the true value less the predicted one.")
        spread = self.spread.titled(tr("Residuals"), about, "residuals")
        charts = Panes((predicted, 3), (spread, 2), wide=620, across=(1, 1))
        self.setLayout(column(column(self.others, self.lone, self.constant, gap=0), (charts, 1)))

    def show_card(self, card: NumberCard | None) -> None:
        self.card, now = card, theme.now
        self.others.setText(card.others if card else "")
        self.constant.setText(card.against_constant if card else "")
        if not (card and len(card.ids)):
            for chart in (self.predicted, self.spread):
                chart.clear_shapes(tr("No point is scored.") if card else "")
            return
        both, guide = np.array([card.truth, card.predicted]), pen(now.quiet, 1.2, DASHED)
        ends = padded(both.min(), both.max())
        names = tr("True {name}", name=card.name), tr("Predicted {name}", name=card.name)
        self.predicted.set_names(*names)
        self.predicted.set_ranges(ends, ends)
        size = min(max(20 * len(card.ids) ** -0.25, 3), 9)
        dots = Dots(card.truth, card.predicted, theme.veiled(now.accent, 0.65), size)
        self.predicted.place_points(card.ids, card.truth, card.predicted)
        plot(self.predicted, [(tr("exactly right"), Line(ends, ends, guide)), dots])

        reach = float(np.abs(card.residuals).max()) or ends[1] - ends[0]
        bins = min(int(len(card.residuals) ** 0.5) * 2 + 1, MOST_BINS)  # Odd, so 0 is mid-bar.
        counts, edges = np.histogram(card.residuals, bins, (-reach, reach))
        self.spread.set_names(tr("True less predicted {name}", name=card.name), tr("Points"))
        self.spread.set_ranges(padded(-reach, reach), (0, 1.08 * counts.max()))
        fill = theme.veiled(now.accent, 0.55)
        plot(self.spread, [bars(edges, counts, fill), (tr("exactly right"), upright(0, guide))])
