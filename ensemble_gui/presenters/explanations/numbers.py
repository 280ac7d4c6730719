"""Members that each predict a number, and the mean or median that is taken of them."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring, by_squares
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations.base import Explanation, M, Mark
from ensemble_gui.presenters.formulas import Formula, added, over, plain
from ensemble_gui.presenters.values import target_name, target_text
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import phrase, tr


def predictions(trace: Trace, members: Ints, rows: Ints) -> Floats:
    """(members, rows)"""
    return trace.predictions.outputs(members, rows)[:, 0]


def member_rmse(trace: Trace, m: int) -> float:
    """Of that member alone, on the training points."""
    said = predictions(trace, np.array([m]), trace.training.rows)[0]
    return float(np.sqrt(trace.target.errors(said, trace.training.y).mean()))


def listed(texts: list[str], most: int = 5) -> str:
    """With its middle left out when it is long."""
    return ", ".join(texts if len(texts) <= most else [*texts[:2], "⋯", texts[-1]])


def term(text: str) -> str:
    """A number that follows a sign."""
    return f"({text})" if text.startswith("−") else text


def combined(stage: Stage, row: int) -> Formula:
    """How the members' predictions for a point become the ensemble's."""
    said = predictions(stage.trace, stage.counted, np.array([row]))[:, 0]
    return combined_at(stage, said, stage.decisions[row])


def combined_at(stage: Stage, said: Floats, prediction: float) -> Formula:
    trace, data = stage.trace, stage.trace.data
    weights, result = trace.weights[stage.counted], target_text(data, prediction)
    if np.isinf(weights).any():  # A perfect member decides alone.
        return (f"F = {result}",)
    is_even = (weights == weights[0]).all()
    if not trace.method.combiner.is_sum:
        name = tr("median") if is_even else tr("weighted median")
        return (f"F = {name}({listed([target_text(data, v) for v in np.sort(said)])}) = {result}",)
    terms: list[Formula] = [
        (f"{short(weight)} × " * (not is_even) + term(target_text(data, value)),)
        for weight, value in zip(weights, said, strict=True)
    ]
    return (
        "F = ",
        over(added(terms), (short(len(said) if is_even else weights.sum()),)),
        f" = {result}",
    )


class NumberMembers(Explanation[M]):
    caption_title = ""
    marks: ClassVar[tuple[Mark, ...]] = ()
    member_marks: ClassVar[tuple[Mark, ...]] = ("sample",)
    outputs_title = phrase("Predictions")
    outputs_note = "{rule}"

    def caption(self, step: Step, output: int) -> str:
        return ""

    def details(self, stage: Stage) -> dict[int, str]:
        value = short(member_rmse(stage.trace, stage.current))
        return {0: tr("member's training RMSE: {value}", value=value)}

    def series(self, trace: Trace) -> dict[str, Floats]:
        return {
            tr("training RMSE"): np.array([member_rmse(trace, m) for m in range(len(trace.steps))])
        }

    def outputs(self, stage: Stage, member: int, row: int) -> float:
        return predictions(stage.trace, np.array([member]), np.array([row])).item()

    def outcome(self, stage: Stage) -> str:
        """For the selected point, or else the first."""
        data = stage.trace.data
        row = int((data.ids == self.selected).argmax())
        return tr(
            "Point {point}, whose {name} is {value}: {formula}",
            point=data.tag(row),
            name=target_name(data),
            value=target_text(data, data.y[row]),
            formula=plain(combined(stage, row)),
        )

    def scoring(self, stage: Stage) -> Scoring | None:
        training, step = stage.trace.training, stage.step
        if not step.member.trees:
            return None
        times = (
            np.ones(len(training)) if step.times_drawn is None else step.times_drawn.astype(float)
        )
        # A gain is the same from any origin, and from the mean no digits are lost.
        centred = training.y - np.average(training.y, weights=times)
        points = training.unweighted if step.boost else training
        scoring = by_squares(points, np.flatnonzero(times), centred, times)
        return replace(scoring, leaf_size=getattr(step.learner, "leaf_size", 1))
