"""A model that was fitted elsewhere. How its members were made is not ours to say."""

from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.opened import LiveModel, OpenedModel
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations.base import Explanation
from ensemble_gui.presenters.explanations.gradient import NumberResiduals, ResidualExplanation
from ensemble_gui.presenters.explanations.gradient_working import RoundWorking, training_loss
from ensemble_gui.presenters.explanations.number_working import NumberWorking
from ensemble_gui.presenters.explanations.numbers import NumberMembers
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.text.formatting import short
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import phrase, tr


class OpenedExplanation(Explanation[OpenedModel]):
    has_cuts = False  # How it chose them is not known.

    @property
    def has_trees(self) -> bool:
        is_mixture = len(self.method.learners) > 1  # Of which some may be trees.
        return self.method.has_trees or (is_mixture and super().has_trees)

    def describe(self) -> str:
        return tr("{summary}, fitted elsewhere", summary=self.summary())

    def summary(self) -> str:
        name, n = self.method.name, self.method.rounds
        if self.method.is_sequential:
            return tr("{name}, {n:,} round|{name}, {n:,} rounds", name=name, n=n)
        return tr("{name}, {n:,} member|{name}, {n:,} members", name=name, n=n) if n > 1 else name

    def remark(self) -> str:
        model, said = self.method, []
        if model.moved:
            said.append(str(reason("misread-columns", name=model.moved)))
        if size := model.default_size:
            said.append(tr("It stopped early, and predicts with round {number:,}.", number=size))
        if model.is_dart:
            said.append(tr("DART rescales earlier rounds, so each is shown at its final size."))
        if model.is_calibrated:
            said.append(tr("Its scores are calibrated. The working shows them before that."))
        if not model.has_trees and model.is_boosted:
            said.append(tr("Its trees cannot be shown, but the scores are its own."))
        elif not model.has_trees and model.rounds == 1:
            said.append(tr("It is shown as a whole, by its own answers."))
            said += [tr("It gives decisions, and no probabilities.")] * (model.family == "weighted")
        if isinstance(model, LiveModel):
            said.append(
                tr("It is a Python object, so a saved file keeps the data and not the model.")
            )
        return " ".join(said)

    def learner_name(self, step: Step) -> str:
        return step.member.name or super().learner_name(step)


class OpenedVotingRounds(OpenedExplanation):
    unit = phrase("Round")
    numbered = phrase("Round {number}")


class _Working(RoundWorking):
    def _fit(self) -> Section:
        return Section(tr("This is the model's next tree.") + " " + self._shape(self.tree))

    def _leaves(self) -> Section:
        sentence = tr(
            "Point {point} gets the value γ, which has the learning rate in it already.",
            point=self.point,
        )
        return Section(sentence, ((f"γ = {short(self.gamma)}",),))

    def _update(self) -> Section:
        sentence = tr("F gains that value.")
        return replace(super()._update(), sentence=sentence)

    def sections(self) -> tuple[Section, ...]:
        if self.step.member.trees:
            return super().sections()
        return self._so_far(), self._residuals(), self._leaves(), self._update()


class OpenedTrees(OpenedExplanation, ResidualExplanation[OpenedModel]):
    working: ClassVar[type[RoundWorking]] = _Working


class OpenedRounds(OpenedTrees):
    """Whose trees cannot be had."""

    phases = (
        *OpenedTrees.phases[:2],
        replace(OpenedTrees.phases[2], title=phrase("Change")),
        OpenedTrees.phases[4],
    )
    member_marks = ("residual",)
    caption_title = ""

    def caption(self, step: Step, output: int) -> str:
        return ""

    def figures(self, trace: Trace, m: int) -> dict[str, float]:
        return {"loss": training_loss(trace, m + 1)}

    def series(self, trace: Trace) -> dict[str, Floats]:
        losses = [training_loss(trace, size) for size in range(len(trace.steps) + 1)]
        return {tr("fall in the loss"): -np.diff(losses)}


class _NumberWorking(_Working, NumberWorking):
    pass


class OpenedNumberTrees(OpenedExplanation, NumberResiduals[OpenedModel]):
    """It speaks of the RMSE, since the model's own loss may be none of ours."""

    working = _NumberWorking

    def _errors(self, stage: Stage) -> list[str]:
        residuals = (stage.trace.quantities(stage.current, 0, a)["residual"] for a in (False, True))
        return [short(np.sqrt(np.mean(r**2))) for r in residuals]

    def details(self, stage: Stage) -> dict[int, str]:
        before, after = self._errors(stage)
        error = tr("ensemble's training RMSE: {value}", value=before)
        return {0: error, len(self.phases) - 1: f"→ {after}"}

    def outcome(self, stage: Stage) -> str:
        before, after = self._errors(stage)
        sentence = phrase("{name} takes the training RMSE from {before} to {after}.")
        return tr(sentence, name=self.member_name(stage.current), before=before, after=after)


class OpenedNumberRounds(OpenedRounds, OpenedNumberTrees):
    working = _NumberWorking
    phases = (OpenedNumberTrees.phases[0], *OpenedRounds.phases[1:])


class OpenedNumbers(OpenedExplanation, NumberMembers[OpenedModel]):
    pass


class OpenedMedianRounds(OpenedVotingRounds, OpenedNumbers):
    pass


def opened_explanation(method: OpenedModel) -> type[Explanation[Any]]:
    if method.combiner.has_units:
        if method.is_boosted:
            return OpenedNumberTrees if method.has_trees else OpenedNumberRounds
        return OpenedMedianRounds if method.is_sequential else OpenedNumbers
    if method.is_boosted:
        return OpenedTrees if method.has_trees else OpenedRounds
    return OpenedVotingRounds if method.is_sequential else OpenedExplanation
