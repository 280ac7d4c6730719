"""A round of AdaBoost.R2, worked out by hand for one point."""

import math
from dataclasses import replace

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring
from ensemble_gui.model.ensembles.adaboost import R2_LOSSES, AdaBoost
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations.adaboost import (
    AdaBoostExplanation,
    weight_notation,
    weights_in,
)
from ensemble_gui.presenters.explanations.base import Phase, member_text
from ensemble_gui.presenters.explanations.numbers import NumberMembers, combined, predictions
from ensemble_gui.presenters.formulas import Formula, Section, over, script
from ensemble_gui.presenters.values import target_name, target_text
from ensemble_gui.text.formatting import figure, short
from ensemble_gui.text.translation import phrase, tr


class R2Explanation(AdaBoostExplanation, NumberMembers[AdaBoost]):
    phases = (
        AdaBoostExplanation.phases[0],
        Phase("fit", phrase("Fit"), "member", ("weight", "sample")),
        Phase("mistakes", phrase("Residuals"), "member", ("residual", "weight")),
        *(replace(phase, marks=("weight",)) for phase in AdaBoostExplanation.phases[3:]),
    )
    marks = ("weight",)
    member_marks = ("weight", "sample")
    output_title = phrase("Member")

    @property
    def has_cuts(self) -> bool:
        return self.has_trees

    def remark(self) -> str:
        return ""

    def alpha_rule(self, trace: Trace) -> None:
        return None

    def margins(self, stage: Stage) -> None:
        return None

    def scoring(self, stage: Stage) -> Scoring | None:
        return NumberMembers.scoring(self, stage)

    def _place(self, stage: Stage) -> int:
        """Of the selected point, or else of the one that leaves the round heaviest."""
        assert stage.step.boost
        place = self.followed(stage)
        return int(stage.step.boost.after.argmax()) if place is None else place

    def featured_row(self, stage: Stage) -> int:
        return int(stage.trace.training.rows[self._place(stage)])

    def sections(self, stage: Stage) -> tuple[Section, ...]:
        trace, step, place = stage.trace, stage.step, self._place(stage)
        data, training, boost = trace.data, trace.training, step.boost
        assert boost
        row, t, error = training.rows[place], str(stage.current + 1), step.error or 0
        point = data.tag(row)
        fit = tr("Its sample is drawn by the weights.")
        fit += " " + member_text(data, step, self.learner_name(step))
        first = weights_in(stage, weight_notation(step)), Section(fit)
        alpha, result = script("α", t), combined(stage, row)
        if math.isinf(step.weight):
            return (
                *first,
                Section(tr("It makes no mistake."), ((script("ε", t), " = 0"),)),
                Section(tr("It alone decides."), ((alpha, " = ∞"),)),
                Section(tr("With no mistake there is nothing to reweight, and boosting stops.")),
            )

        said = predictions(trace, np.array([stage.current]), training.rows)[0]
        misses = np.abs(training.y - said)
        largest = misses[boost.before > 0].max()
        loss = float(R2_LOSSES[self.method.loss](misses[place] / largest))
        sentence = tr(
            "Point {point}'s {name} is {value}, and the member says {said}. Its loss L sets that "
            "residual against the largest, D.",
            point=point,
            name=target_name(data),
            value=target_text(data, training.y[place]),
            said=target_text(data, said[place]),
        )
        general, given = self._loss("|r|", "D"), self._loss(short(misses[place]), short(largest))
        own = (script("L", point), " = ", *general, " = ", *given, f" = {short(loss)}")
        losses = Section(sentence, (own, (script("ε", t), f" = Σ w L = {short(error)}")))
        if error >= 0.5:
            kept = tr("With ε of ½ or more it earns no say, but it is kept as the only member.")
            return *first, losses, Section(kept), Section(tr("Boosting stops."))

        rate = "" if self.method.rate == 1 else f"{self.method.rate:g} · "
        odds = [over((f"1 − {epsilon}",), (epsilon,)) for epsilon in ("ε", short(error))]
        say = (
            alpha,
            f" = {rate}ln ",
            odds[0],
            f" = {rate}ln ",
            odds[1],
            f" = {figure(step.weight)}",
        )
        power = f"−{figure(step.weight)} × {short(1 - loss)}"
        update = (
            *(script("w", point), " ← ", over(("w ", script("e", above="−α(1 − L)")), ("Z",))),
            " = ",
            over((f"{short(boost.before[place])} ", script("e", above=power)), (short(boost.z),)),
            f" = {short(boost.after[place])}",
        )
        earns = tr("It earns its say, α, which is its weight in the members' median.")
        lighter = tr("The nearer a point, the lighter it gets. Dividing by Z keeps the sum at 1.")
        return *first, losses, Section(earns, (say, result)), Section(lighter, (update,))

    def _loss(self, miss: str, largest: str) -> Formula:
        if self.method.loss == "exponential":
            return "1 − ", script("e", above=f"−{miss}/{largest}")
        power = "2" * (self.method.loss == "square")
        return (over((script(miss, above=power),), (script(largest, above=power),)),)
