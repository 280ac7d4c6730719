"""A round of gradient boosting, worked out by hand for one point."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring, by_squares
from ensemble_gui.model.analysis.margin_losses import Margins, raw_margins
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting, GradientRound
from ensemble_gui.model.ensembles.stagewise import VARIANTS, working_response
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.explanations.base import Explanation, M, Mark, Phase, training_table
from ensemble_gui.presenters.explanations.gradient_working import (
    RoundWorking,
    round_losses,
    training_loss,
)
from ensemble_gui.presenters.explanations.number_working import NumberWorking
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.text.controls import control_of
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import phrase, tr


class ResidualExplanation(Explanation[M]):
    """Of rounds that add to a raw score."""

    working: ClassVar[type[RoundWorking]] = RoundWorking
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
    caption_title = phrase("Tree's largest leaf")
    member_marks: ClassVar[tuple[Mark, ...]] = ("residual", "sample", "leaves")

    def _worked(self, stage: Stage) -> RoundWorking:
        return self.working(stage, self.followed(stage))

    def caption(self, step: Step, output: int) -> str:
        return f"±{np.abs(step.member.trees[output].value).max():.2f}"

    def details(self, stage: Stage) -> dict[int, str]:
        losses = round_losses(stage, self.working.write_loss)
        loss = tr("ensemble's training loss: {value}", value=losses["before"])
        return {0: loss, len(self.phases) - 1: f"→ {losses['after']}"}

    def outcome(self, stage: Stage) -> str:
        before, after = (short(training_loss(stage.trace, stage.current + d)) for d in (0, 1))
        sentence = phrase("{name} takes the training loss from {before} to {after}.")
        return tr(sentence, name=self.member_name(stage.current), before=before, after=after)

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
        return self._worked(stage).sections()

    def margins(self, stage: Stage) -> Margins | None:
        assert isinstance(stage.step, GradientRound)
        return raw_margins(stage, stage.step.loss)

    def featured_row(self, stage: Stage) -> int:
        return int(stage.trace.training.rows[self._worked(stage).place])

    def round_table(self, stage: Stage) -> LazyTable:
        round_ = self._worked(stage)
        columns = round_.columns()

        def cell(place: int, column: int) -> Cell:
            values, write = [*columns.values()][column]
            return Cell(write(values[place]), is_strong=place == round_.place)

        return training_table(stage.trace, tr("Point"), [*columns], cell)


class NumberResiduals(ResidualExplanation[M]):
    """Of rounds that add to a number."""

    working: ClassVar[type[RoundWorking]] = NumberWorking
    phases = (Phase("curve", phrase("So far"), "before", ()), *ResidualExplanation.phases[1:])

    def caption(self, step: Step, output: int) -> str:
        return f"±{short(np.abs(step.member.trees[output].value).max(), 2)}"

    def margins(self, stage: Stage) -> None:
        return None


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

    @property
    def has_cuts(self) -> bool:
        """A library does not tell which points it drew for a round."""
        return not self.method.library or self.method.subsample == 1

    def scoring(self, stage: Stage) -> Scoring:
        training, step, library = stage.trace.training, stage.step, self.method.library
        known = stage.trace.quantities(stage.current, stage.output)
        g, drawn = -known.get("pseudo_residual", known["residual"]), step.times_drawn
        h = known.get("hessian", np.ones(len(g)))
        places = np.arange(len(g)) if drawn is None else np.flatnonzero(drawn)
        if library is None:
            return by_squares(training, places, *VARIANTS[self.method.variant].target(g, h))
        if len(trees := step.member.trees) > 1:
            h = library.multiclass_hessians(g, h)
        h = h * (trees[stage.output].cover[0] / (h @ training.row_weights or 1) or 1)
        scoring = by_squares(training, places, *working_response(g, h), getattr(library, "l2", 0))
        return replace(scoring, leaf_size=getattr(library, "leaf_size", 1))

    def cut_limits(self) -> str:
        if not self.method.library:
            return ""
        return tr(
            "{library} cuts only between its bins of values, and keeps to its own limits.",
            library=tr(control_of("gradient", "engine").choices[self.method.engine]),
        )


class NumberGradient(NumberResiduals[GradientBoosting], GradientExplanation):
    @property
    def _form(self) -> str:
        loss = tr(control_of("gradient", "loss").choices[self.method.loss])
        loss += f" {self.method.quantile:g}" * (self.method.loss == "quantile")
        return f"{super()._form}, {loss}" if self.method.library else loss

    def summary(self) -> str:
        is_plain = self.method.engine == "exact" and self.method.loss == "squared"
        return Explanation.summary(self) + ("" if is_plain else f", {self._form}")


def _gain(step: Step) -> float:
    return float(sum(tree.gain.sum() for tree in step.member.trees))
