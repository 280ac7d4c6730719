"""The textbook's formulas and curves, with the user's numbers on them."""

import math
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.jury_theorem import Independence, majority_right
from ensemble_gui.model.analysis.margin_losses import (
    AlphaRule,
    LossName,
    MarginKind,
    Margins,
    residual_margins,
)
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.diversity import Diversity, diversity
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.adaboost import alpha_calculation
from ensemble_gui.presenters.formulas import (
    HALF,
    Compound,
    Formula,
    Section,
    binomial,
    over,
    script,
    sigma,
)
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.registry import classes
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import figure, percent, short
from ensemble_gui.text.translation import phrase, tr

LOSS_NAMES: dict[LossName, str] = {
    "zero-one": "0–1",
    "exponential": phrase("exponential"),
    "logistic": phrase("logistic"),
    "hinge": phrase("hinge"),
    "squared": phrase("squared"),
    "absolute": phrase("absolute"),
    "huber": phrase("Huber"),
    "quantile": phrase("quantile"),
}
LOSS_FORMULAS: dict[LossName, Formula] = {
    "exponential": (script("e", above="−m"),),
    "logistic": (script("log", "2"), "(1 + ", script("e", above="−m"), ")"),
    "squared": (HALF, script("r", above="2")),
    "absolute": ("|r|",),
    "huber": (HALF, "c (2r − c)"),
    "quantile": ("max(q r, (q − 1) r)",),
}
LEAST_REACH, LEAST_TOP = 2.0, 3.0  # Of a chart of margins.
# What the margin's axis is called, and what the margin is.
MARGINS: dict[MarginKind, tuple[str, str]] = {
    "signed-alpha": (
        phrase("Margin m = Σ ±α"),
        phrase(
            "A margin is the α of the members that are right, less the α of those that are "
            "wrong. It is not divided by Σ α."
        ),
    ),
    "signed-score": (
        phrase("Margin m = y F"),
        phrase("A margin is the raw score F times y, which is +1 or −1 by the point's class."),
    ),
    "log-odds": (
        phrase("Margin m = ln(p / (1 − p))"),
        phrase("A margin is the log odds of p, the probability given to the true class."),
    ),
    "each-class": (
        phrase("Margin m = y F"),
        phrase(
            "Each class has a raw score F against the rest, so a point has a margin for each "
            "class: F for its own, and −F for the others."
        ),
    ),
}


def majority_formula(voters: int, each_right: float) -> Section:
    """The binomial sum, in letters and then in numbers."""

    def chance(M: str, least: Compound, half: str, r: str, wrong: str) -> Formula:
        def term(k: str, rest: str) -> Formula:
            return binomial(M, k), " ", script(r, above=k), " ", script(wrong, above=rest)

        draw = () if voters % 2 else (" + ", HALF, *term(half, half))
        return " = ", least, *term("k", f"{M} − k"), *draw

    letters = chance("M", sigma("k > M/2"), "M/2", "r", "(1 − r)")
    least, wrong = sigma(f"k = {voters // 2 + 1}", str(voters)), f"{round(1 - each_right, 12):g}"
    numbers = chance(str(voters), least, str(voters // 2), f"{each_right:g}", wrong)
    result = f" = {figure(majority_right(voters, each_right), 4)}"
    return Section("", (("P", *letters, *numbers, result),))


def pairs_of_members(trace: Trace, lens: Lens, point_set: PointSet) -> Diversity | str:
    found = diversity(trace, lens, point_set)
    return found if len(found.pairs) else tr("It takes two members to differ.")


def against_independence(found: Independence) -> str:
    return tr(
        "The average member is right {each} of the time {where}. If members were independent, "
        "a vote of {members:,} would reach {predicted}. This one reaches {actual}.",
        members=found.members,
        each=percent(found.member_accuracy, 1),
        where=tr(ON_SET[found.point_set]),
        predicted=percent(found.predicted, 1),
        actual=percent(found.actual, 1),
    )


@dataclass(frozen=True, eq=False)
class LossPicture:
    margins: Margins
    ids: Ints  # Of the point behind each margin,
    keys: Ints  # and of its class.
    headline: str
    axis: str
    working: Section
    across: Extent
    top: float


def _mean_loss(trace: Trace, margins: Margins) -> tuple[float, str, Formula]:
    mean = float(np.average(margins.losses, weights=trace.training.row_weights[margins.places]))
    each = over(("1",), (f"{len(margins.values):,}",)), " Σ ", *LOSS_FORMULAS[margins.loss]
    headline = tr("Mean {loss} loss: {mean}", loss=tr(LOSS_NAMES[margins.loss]), mean=short(mean))
    return mean, headline, (tr("Mean loss"), " = ", *each, f" = {short(mean)}")


def _residual_picture(stage: Stage) -> LossPicture | str:
    if (found := residual_margins(stage)) is None:
        return tr("This model's loss is not one of the four that are drawn here.")
    trace, reach = stage.trace, float(np.abs(found.values).max(initial=2 * found.bend))
    _, headline, formula = _mean_loss(trace, found)
    sentence = tr(
        "Huber's loss is a square up to δ = {delta}, and straight beyond. The quantile is "
        "q = {q:g}. To share the axis, losses in another unit are scaled by δ.",
        delta=short(found.bend, 3),
        q=found.q,
    )
    if found.loss == "huber":
        sentence += " " + tr("Below, c is r clipped at ±δ.")
    return LossPicture(
        found,
        trace.data.ids[trace.training.rows],
        np.zeros(len(found.values), dtype=np.intp),
        headline,
        tr("Residual r = {name} − F", name=trace.target.name or "y"),
        Section(sentence, (formula,)),
        (-reach, reach),
        float(found.curves[found.loss](np.array([-reach, reach])).max()),
    )


def loss_picture(trace: Trace, lens: Lens) -> LossPicture | str | None:
    stage, training = trace.stage(lens), trace.training
    if not classes(trace.experiment):
        return _residual_picture(stage)
    if (margins := explain(trace.method).margins(stage)) is None:
        return None
    if not len(margins.values):
        return tr("No training point is of a class that the model knows.")
    if not np.isfinite(margins.values).all():
        return tr(
            "A member makes no mistake, so its α is infinite and so is every margin. Go back a "
            "round, or choose a weaker learner."
        )
    axis, sentence = map(tr, MARGINS[margins.kind])
    if margins.kind in ("signed-alpha", "log-odds") and len(training.classes_present) > 2:
        sentence += " " + tr("With more than two classes, a point just below 0 may still be right.")
    elif margins.kind == "signed-alpha":
        axis = tr("Margin m = y Σ α h")
    mean, headline, formula = _mean_loss(trace, margins)
    low, high = margins.values.min(initial=-LEAST_REACH), margins.values.max(initial=LEAST_REACH)
    if margins.loss == "logistic":
        formula += (" = ", over((short(mean * math.log(2)),), ("ln 2",)))
    elif margins.kind == "signed-alpha" and stage.counted[-1] + 1 == len(stage.counted):
        formula += (" = ∏ Z",)
    return LossPicture(
        margins,
        trace.data.ids[training.rows[margins.places]],
        np.array([label.key for label in trace.data.classes])[training.y[margins.places]],
        headline,
        axis,
        Section(sentence, (formula,)),
        (float(np.floor(low)), float(np.ceil(high))),
        float(np.ceil(margins.losses.max(initial=LEAST_TOP))),
    )


@dataclass(frozen=True, eq=False)
class AlphaPicture:
    rule: AlphaRule
    errors: Floats  # Of every round.
    alphas: Floats
    current: int
    name: str
    working: Section


def alpha_picture(trace: Trace, lens: Lens) -> AlphaPicture | None:
    stage, explanation = trace.stage(lens), explain(trace.method)
    if (rule := explanation.alpha_rule(trace)) is None:
        return None
    sentence = tr(
        "A round lowers that loss by adding its member with the weight α. At ε = {chance}, the "
        "member is only guessing and gets none.",
        chance=short(rule.chance, 3),
    )
    return AlphaPicture(
        rule,
        np.array([step.error for step in trace.steps]),
        trace.weights,
        stage.current,
        explanation.member_name(stage.current),
        Section(sentence, (alpha_calculation(stage, rule),)),
    )
