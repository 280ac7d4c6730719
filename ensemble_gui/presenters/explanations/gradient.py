"""A round of gradient boosting, worked out by hand for one point."""

from typing import ClassVar

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.explanations.base import Explanation, M, Mark, Phase
from ensemble_gui.presenters.explanations.gradient_working import RoundWorking, training_loss
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.controls import control_of
from ensemble_gui.text.formatting import figure, signed
from ensemble_gui.text.translation import phrase, tr


class ResidualExplanation(Explanation[M]):
    """Of rounds that add to a raw score."""

    working = RoundWorking
    unit = phrase("Round")
    numbered = phrase("Round {number}")
    phases: ClassVar[tuple[Phase, ...]] = (
        Phase("probabilities", phrase("p now"), "before", ("probability",)),
        Phase("residuals", phrase("Residuals"), "before", ("residual",)),
        Phase("fit", phrase("Tree"), "member", ("residual", "sample")),
        Phase("leaves", phrase("Leaves"), "member", ("residual", "sample", "leaves")),
        Phase("update", phrase("Update"), "after", ("residual",), is_update=True),
    )
    marks = ()
    member_marks: ClassVar[tuple[Mark, ...]] = ("residual", "sample", "leaves")

    def caption(self, step: Step, output: int) -> str:
        return f"±{np.abs(step.member.trees[output].value).max():.2f}"

    def details(self, stage: Stage) -> dict[int, str]:
        before, after = (figure(training_loss(stage.trace, stage.current + d)) for d in (0, 1))
        return {0: tr("loss {value}", value=before), 4: f"→ {after}"}

    def figures(self, trace: Trace, m: int) -> dict[str, float]:
        trees = trace.steps[m].member.trees
        return {
            "leaves": sum(int(np.count_nonzero(tree.left == LEAF)) for tree in trees),
            "gain": _gain(trace.steps[m]),
            "loss": training_loss(trace, m + 1),
        }

    def series(self, trace: Trace) -> dict[str, Floats]:
        return {tr("gain of its splits"): np.array([*map(_gain, trace.steps)])}

    def sections(self, stage: Stage) -> tuple[Section, ...]:
        return self.working(stage).sections()

    def featured_row(self, stage: Stage) -> int:
        return int(stage.trace.training.rows[self.working(stage).place])

    def round_table(self, stage: Stage) -> LazyTable:
        training, data = stage.trace.training, stage.trace.data
        round_ = self.working(stage)
        before, leaves = round_.before, round_.values

        def cell(place: int, column: int) -> Cell:
            if column == 0:
                return class_cell(data, training.y[place])
            texts = (
                figure(before["probability"][place]),
                signed(before["residual"][place]),
                signed(leaves[place]),
                figure(round_.after["probability"][place]),
            )
            return Cell(texts[column - 1], is_strong=place == round_.place)

        headers = [tr("Class"), tr("p in"), tr("Residual"), tr("Leaf"), tr("p out")]
        return LazyTable(
            tr("Point"),
            headers,
            data.tags(training.rows),
            cell,
            data.ids[training.rows],
            widths=(0, 46, 60, 56, 46),
        )


class GradientExplanation(ResidualExplanation[GradientBoosting]):
    @property
    def _form(self) -> str:
        setting = "engine" if self.method.library else "variant"
        return tr(control_of("gradient", setting).choices[getattr(self.method, setting)])

    def describe(self) -> str:
        return tr(
            "Gradient boosting ({form}), {n:,} round at a rate of {rate:g}|"
            "Gradient boosting ({form}), {n:,} rounds at a rate of {rate:g}",
            form=self._form,
            n=self.method.rounds,
            rate=self.method.rate,
        )

    def summary(self) -> str:
        is_plain = self.method.engine == "exact" and self.method.variant == "friedman"
        return super().summary() + ("" if is_plain else f", {self._form}")


def _gain(step: Step) -> float:
    return float(sum(tree.gain.sum() for tree in step.member.trees))
