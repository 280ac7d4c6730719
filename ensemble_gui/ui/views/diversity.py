"""How much the members differ: a matrix of pairs, and the κ-error plot."""

import numpy as np

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.diversity import Diversity, diversity
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, Dots, Picture, Shape, padded, percent_tick
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import Choice, column, label, row
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MEASURES = {
    "disagreement": phrase("Disagreement"),
    "double_fault": phrase("Double fault"),
    "q": phrase("Q statistic"),
    "rho": phrase("Correlation ρ"),
    "kappa": phrase("Cohen's κ"),
    "outputs": phrase("Correlation of outputs"),
}
MEANINGS = {
    "outputs": phrase("1 if two trees push the same points the same way, −1 if oppositely."),
    "disagreement": phrase("The share of points that just one of the two gets right."),
    "double_fault": phrase("The share of points that both get wrong."),
    "q": phrase("1 if they fail on the same points, 0 if independently, −1 if never together."),
    "rho": phrase("The correlation between the one being right and the other being right."),
    "kappa": phrase("How far their votes agree beyond chance: 1 is always."),
}


class DiversityPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Diversity | None = None
        self._measure = "disagreement"
        self.measure = Choice(tr("Measure"), tr("How two members are compared."), self._choose)
        self.mean, self.meaning = label(role="figure"), label(role="quiet", wrap=True)
        self.pair = label(role="quiet", wrap=True)
        self.matrix = Chart(tr("Pairs of members"))
        self.matrix.least_steps = [1, 1]
        self.matrix.tick_text = [self._member_number, lambda y: self._member_number(-y)]
        self.matrix.picked.connect(self._pick_cell)
        self.cloud = Chart(tr("κ-error plot"), tr("κ: how alike the two vote"), tr("Mean error"))
        self.cloud.tick_text[1] = percent_tick
        self.cloud.picked.connect(self._pick_dot)
        self._cloud_block = cloud = self.cloud.titled(
            tr("κ-error plot"),
            tr("Each dot is a pair. Good ensembles lie low and to the left: accurate, yet unlike."),
        )
        self.setLayout(
            column(
                row((self.measure, 1), self.mean),
                self.meaning,
                (self.matrix, 6),
                (cloud, 5),
                self.pair,
                gap=4,
            )
        )
        self.watch(self._request, self._show)

    def _request(self) -> Request:
        lens = self.workspace.lens  # Without the solo, which is how a pair is selected.
        return ask(
            diversity,
            Lens(lens.size, lens.muted, output=lens.output),
            self.workspace.experiment.scored_set,
        )

    def _member_number(self, place: float) -> str:
        members = self.found.members if self.found else ()
        return str(members[round(place) - 1] + 1) if 1 <= round(place) <= len(members) else ""

    def _choose(self, measure: str) -> None:
        self._measure = measure
        self.sync()

    def _pick_cell(self, x: float, y: float) -> None:
        if self.found:
            places = (np.round([x, -y]).astype(int) - 1).clip(0, len(self.found.members) - 1)
            self._solo(self.found.members[places].tolist())

    def _pick_dot(self, x: float, y: float) -> None:
        if found := self.found:
            offsets = (
                np.column_stack([found.kappas, found.errors]) - (x, y)
            ) / self.cloud.frame.pixel_size
            self._solo(
                found.pairs[np.nan_to_num(np.hypot(*offsets.T), nan=np.inf).argmin()].tolist()
            )

    def _solo(self, members: list[int]) -> None:
        self.workspace.adjust_lens(soloed=frozenset(members), focus=None)

    def _show(self, found: Diversity | None) -> None:
        self.found = found if found and len(found.pairs) else None
        self.sync()

    def sync(self) -> None:
        found = self.found
        offered = [*found.matrices] if found else [self._measure]
        self._measure = self._measure if self._measure in offered else offered[0]
        self.measure.offer({name: tr(MEASURES[name]) for name in offered}, self._measure)
        self._cloud_block.setVisible(not found or bool(len(found.kappas)))
        self.mean.setText(
            tr("mean {value}", value=figure(found.means[self._measure] if found else None))
        )
        if found is None:
            self.matrix.show_shapes([], tr("It takes two members to differ."))
            self.cloud.show_shapes([])
            self.meaning.clear()
            self.pair.clear()
            return
        values, size = found.matrices[self._measure], len(found.members)
        values = np.where(np.eye(size, dtype=bool), np.nan, values)
        known = values[~np.isnan(values)]
        low, high = (known.min(), known.max()) if len(known) else (np.nan, np.nan)
        scale = tr(
            "Faintest is {low} and strongest {high}, {where}. Grey is undefined.",
            low=figure(low, 2),
            high=figure(high, 2),
            where=tr(ON_SET[found.point_set]),
        )
        if size < found.counted:
            scale += " " + tr(
                "{shown} of the {counted:,} members are shown.", shown=size, counted=found.counted
            )
        self.meaning.setText(f"{tr(MEANINGS[self._measure])} {scale}")
        across, up = (0.5, size + 0.5), (-size - 0.5, -0.5)
        cells: list[Shape] = [
            Picture.of(0.08 + 0.92 * (values - low) / ((high - low) or 1), across, up)
        ]
        dots: list[Shape] = [
            Dots(found.kappas, found.errors, theme.veiled(theme.now.accent, 0.55), 7)
        ]

        places = np.flatnonzero(np.isin(found.members, list(self.workspace.lens.soloed)))
        if len(places) == len(self.workspace.lens.soloed) == 2:
            first, second = found.members[places] + 1
            figures = [
                f"{tr(MEASURES[name])} {figure(matrix[*places], 2)}"
                for name, matrix in found.matrices.items()
            ]
            self.pair.setText(
                tr(
                    "Members {first} and {second}: {figures}",
                    first=first,
                    second=second,
                    figures=tr(", ").join(figures),
                )
            )
            chosen = (found.pairs == found.members[places]).all(axis=1)[: len(found.kappas)]
            for colour, diameter in ((theme.now.ink, 12), (theme.now.glow, 9)):
                cells.append(Dots(places + 1, -places[::-1] - 1, colour, diameter))
                dots.append(Dots(found.kappas[chosen], found.errors[chosen], colour, diameter))
        else:
            hint = tr("Click a cell or a dot to see that pair alone. It ties where the two differ.")
            self.pair.setText(
                hint if len(found.kappas) else tr("Click a cell to see that pair alone.")
            )
        self.matrix.set_ranges(across, up)
        self.matrix.show_shapes(cells)
        self.cloud.set_ranges(
            padded(np.nanmin(found.kappas, initial=0.9), 1),
            padded(0, np.nanmax(found.errors, initial=0.05)),
        )
        self.cloud.show_shapes(dots)
