"""A round of AdaBoost, worked out by hand."""

import math
from dataclasses import replace
from typing import ClassVar

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring, by_error, by_impurity
from ensemble_gui.model.analysis.margin_losses import AlphaRule, Margins, alpha_margins
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations.base import (
    Explanation,
    Mark,
    Phase,
    member_text,
    training_table,
)
from ensemble_gui.presenters.formulas import (
    HALF,
    Formula,
    Notation,
    Section,
    added,
    equals,
    exact,
    notation,
    over,
    plain,
    script,
)
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.formatting import figure, listing, percent
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr


class AdaBoostExplanation(Explanation[AdaBoost]):
    unit = phrase("Round")
    numbered = phrase("Round {number}")
    caption_title = phrase("Member's say")
    phases: ClassVar[tuple[Phase, ...]] = (
        Phase("weights-in", phrase("Weights in"), "none", ("weight",)),
        Phase("fit", phrase("Fit"), "member", ("weight",)),
        Phase("mistakes", phrase("Mistakes"), "member", ("wrong", "weight")),
        Phase("alpha", "α", "after", ("wrong", "weight")),
        Phase("weights-out", phrase("Weights out"), "after", ("wrong", "weight"), is_update=True),
    )
    column_phases = -1, 2, 0, 4
    marks: ClassVar[tuple[Mark, ...]] = ("wrong", "weight")
    member_marks: ClassVar[tuple[Mark, ...]] = marks
    output_title: ClassVar[str] = phrase("Vote")

    @property
    def has_cuts(self) -> bool:
        """A member that is no tree is set against the best stump."""
        return True

    def describe(self) -> str:
        return tr(
            "AdaBoost, {n:,} round of {learner}|AdaBoost, {n:,} rounds of {learner}",
            n=self.method.rounds,
            learner=title_of(self.method.learner.kind()),
        )

    def remark(self) -> str:
        if self.method.learner.takes_weights:
            return ""
        return tr(
            "{learner} takes no weights, so each round fits it on a sample drawn in proportion "
            "to them.",
            learner=title_of(self.method.learner.kind()),
        )

    def caption(self, step: Step, output: int) -> str:
        return f"α {figure(step.weight, 2)}"

    def details(self, stage: Stage) -> dict[int, str]:
        error = tr("member's training ε = {value}", value=figure(stage.step.error))
        return {2: error, 3: f"α = {figure(stage.step.weight)}"}

    def figures(self, trace: Trace, m: int) -> dict[str, float]:
        boost = trace.steps[m].boost
        assert boost
        return {"z": boost.z}

    def series(self, trace: Trace) -> dict[str, Floats]:
        return {"ε": np.array([step.error for step in trace.steps]), "α": trace.weights}

    def outcome(self, stage: Stage) -> str:
        return tr(
            "{name} has the error ε = {error}, and earns α = {alpha}.",
            name=self.member_name(stage.current),
            error=figure(stage.step.error),
            alpha=figure(stage.step.weight),
        )

    def sections(self, stage: Stage) -> tuple[Section, ...]:
        fit = Section(member_text(stage.trace.data, stage.step, self.learner_name(stage.step)))
        write = weight_notation(stage.step)
        rule = self.alpha_rule(stage.trace)
        assert rule
        alpha = _alpha(stage, rule, write)
        weights = weights_in(stage, write), _weights_out(stage)
        if (place := self.followed(stage)) is not None and math.isfinite(stage.step.weight):
            weights = _following(stage, place, write, *weights)
        return weights[0], fit, _mistakes(stage, write), alpha, weights[1]

    def scoring(self, stage: Stage) -> Scoring | None:
        assert stage.step.boost
        sample = Sample.weighted(stage.trace.training, stage.step.boost.before)
        learner = self.method.learner
        return (
            by_impurity(sample, learner) if isinstance(learner, DecisionTree) else by_error(sample)
        )

    def alpha_rule(self, trace: Trace) -> AlphaRule | None:
        return AlphaRule(len(trace.training.classes_present), self.method.rate)

    def margins(self, stage: Stage) -> Margins | None:
        return alpha_margins(stage)

    def round_table(self, stage: Stage) -> LazyTable:
        training, data = stage.trace.training, stage.trace.data
        boost = stage.step.boost
        assert boost
        write = weight_notation(stage.step)

        def cell(place: int, column: int) -> Cell:
            if column == 0:
                said = self.outputs(stage, stage.current, training.rows[place])
                return class_cell(data, said, training.y[place])
            weight = (boost.before if column == 1 else boost.after)[place]
            return Cell(plain((write(weight),)), is_strong=weight > boost.before[place])

        headings = tr(self.output_title), tr("w in"), tr("w out")
        # Two columns of classes leave the corner no room for a word.
        return training_table(stage.trace, "#", headings, cell)


def weight_notation(step: Step) -> Notation:
    """One for all of a round's weights, in its table and its formulas."""
    assert step.boost
    return notation(np.append(step.boost.before, step.boost.after))


def weights_in(stage: Stage, write: Notation) -> Section:
    assert stage.step.boost
    weights = stage.step.boost.before
    if stage.current == 0:
        return Section(tr("Every point starts with weight {weight}.", weight=f"1/{len(weights)}"))
    heaviest = int(weights.round(14).argmax())
    return Section(
        tr(
            "The weights come from round {round:,}. Point {point} is the heaviest, at {weight}.",
            round=stage.current,
            point=stage.trace.data.tag(stage.trace.training.rows[heaviest]),
            weight=plain((write(weights[heaviest]),)),
        )
    )


def _mistakes(stage: Stage, write: Notation) -> Section:
    step, training = stage.step, stage.trace.training
    assert step.boost
    places = np.flatnonzero(step.votes != training.y)
    epsilon = script("ε", str(stage.current + 1))
    if not len(places):
        return Section(tr("It makes no mistake."), ((epsilon, " = 0"),))
    numbers = stage.trace.data.tags(training.rows[places]).tolist()
    ends = [*range(len(places))[:4], *range(len(places))[4:][-1:]]  # All that `added` shows.
    formula: Formula = (epsilon, " = ", *added([(script("w", str(numbers[i])),) for i in ends]))
    if len(places) > 1:
        formula += (" = ", *added([(write(step.boost.before[places[i]]),) for i in ends]))
    sentence = tr(
        "It gets point {points} wrong.|It gets points {points} wrong.",
        n=len(places),
        points=listing(numbers, 6),
    )
    return Section(sentence, ((*formula, *equals(step.error or 0, write)),))


def alpha_formula(rule: AlphaRule, epsilon: str = "ε", others: str = "(K − 1)") -> Formula:
    rate = () if rule.rate == 1 else (f"{rule.rate:g} · ",)
    odds: Formula = ("ln ", over((f"1 − {epsilon}",), (epsilon,)))
    return (*rate, HALF, " ", *(odds if rule.classes == 2 else ("[", *odds, f" + ln {others}]")))


def alpha_calculation(stage: Stage, rule: AlphaRule, write: Notation = exact) -> Formula:
    error = plain((write(stage.step.error or 0),))
    return (
        *(script("α", str(stage.current + 1)), " = ", *alpha_formula(rule)),
        *(" = ", *alpha_formula(rule, error, str(rule.classes - 1))),
        f" = {figure(stage.step.weight)}",
    )


def _alpha(stage: Stage, rule: AlphaRule, write: Notation) -> Section:
    trace, step, t, classes = stage.trace, stage.step, stage.current + 1, rule.classes
    so_far = Lens(t, stage.lens.muted).counted(t).tolist()
    ends = [*so_far[:4], *so_far[4:][-1:]]
    if math.isinf(step.weight) and so_far[-1] == stage.current:
        combined: Formula = (script("h", str(t)), "(x)")
    elif classes == 2:
        terms: list[Formula] = [
            (f"{figure(trace.weights[m])} ", script("h", str(m + 1))) for m in ends
        ]
        combined = ("sign(", *added(terms), ")")
    else:
        terms = [(f"{figure(trace.weights[m])} [", script("h", str(m + 1)), " = c]") for m in ends]
        combined = (script("argmax", "c"), " (", *added(terms), ")")

    accuracies = [_accuracy(trace, Lens(size, stage.lens.muted)) for size in (t - 1, t) if size]
    if len(set(accuracies)) == 1:
        sentence = tr(
            "It earns its say, α. The ensemble's training accuracy is {after}.", after=accuracies[0]
        )
    else:
        sentence = tr(
            "It earns its say, α. The ensemble's training accuracy goes from {before} to {after}.",
            before=accuracies[0],
            after=accuracies[1],
        )
    if classes == 2:
        last = trace.data.classes[trace.training.classes_present[-1]].title
        sentence += " " + tr("A vote h is +1 for “{name}”, or else −1.", name=last)
    return Section(sentence, (alpha_calculation(stage, rule, write), ("H = ", *combined)))


def _accuracy(trace: Trace, lens: Lens) -> str:
    rows, stage = trace.training.rows, trace.stage(lens)
    return percent(float(np.mean(stage.decisions[rows] == trace.training.y)))


def _following(
    stage: Stage, place: int, write: Notation, before: Section, after: Section
) -> tuple[Section, Section]:
    """The round's first and last sections, with one training point's weight."""
    trace, boost = stage.trace, stage.step.boost
    assert boost
    w = script("w", trace.data.tag(trace.training.rows[place]))
    old, new = float(boost.before[place]), float(boost.after[place])
    update = (w, " ← ", exact(new / old) if old else "", " × " * bool(old), write(old))
    return (
        replace(before, formulas=((w, *equals(old, write)),)),
        replace(after, formulas=(*after.formulas, (*update, *equals(new, write)))),
    )


def _weights_out(stage: Stage) -> Section:
    step = stage.step
    assert step.boost
    if math.isinf(step.weight):
        return Section(tr("With no mistake there is nothing to reweight, and boosting stops."))
    grow, shrink, z = script("e", above="α"), script("e", above="−α"), step.boost.z
    up, down = (math.exp(sign * step.weight) / z for sign in (1, -1))
    error = step.error or 0
    total: Formula = (script("Z", str(stage.current + 1)), " = ε ", grow, " + (1 − ε) ", shrink)
    total += (f" = {error * up * z:.4g} + {(1 - error) * down * z:.4g}", f" = {z:.4g}")
    wrong: Formula = ("✗ w ", over((grow,), ("Z",)), " = ", exact(up), " w        ")
    right: Formula = ("✓ w ", over((shrink,), ("Z",)), " = ", exact(down), " w")
    return Section(
        tr("Mistakes grow heavier and the rest lighter. Dividing by Z keeps the sum at 1."),
        (total, wrong + right),
    )
