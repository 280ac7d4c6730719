"""What each member says at one place, and how that adds up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ensemble_gui.model.analysis.contributions import (
    Contributions,
    contributions,
    is_linked,
    raw_name,
)
from ensemble_gui.model.analysis.shapley import Attribution
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS, VALUES, VOTES
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.numbers import combined_at
from ensemble_gui.presenters.formulas import added, plain
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.presenters.tree_text import answers_text
from ensemble_gui.presenters.values import target_name, target_text, units_text
from ensemble_gui.text.formatting import figure, short, signed
from ensemble_gui.text.titles import about_rule
from ensemble_gui.text.translation import phrase, tr

MOST_SCORES = 6
SCORES = phrase("“{name}” scores {usual} on average, and {score} here.")
RAW_SCORES = phrase("The raw score in favour of “{name}” is {usual} on average, and {score} here.")
PREDICTIONS = phrase("The predicted {name} is {usual} on average, and {score} here.")
EXACT = phrase("These exact Shapley values make up the difference.")
ESTIMATED = phrase("These Shapley values are estimates, and show only the digits that are sure.")


class ScoreBar(NamedTuple):
    key: int | None  # Of its class, in whose colour
    share: float  # so much of it is filled.
    title: str
    working: str


@dataclass(frozen=True, eq=False)
class Waterfall:
    rounds: Ints  # From 1, after a 0 for the start.
    raw: Floats  # F after each of those.
    sides: tuple[Label, Label]  # What a fall counts for, and a rise.
    axis: str = "F"
    origin: float = 0  # From which the first column rises.


@dataclass(frozen=True, eq=False)
class Verdict:
    classes: tuple[Label, ...]
    truth: Cell | None  # If the place is one of the points.
    decision: Cell  # Flagged if it is not the truth.
    is_tie: bool
    scores: Floats
    sums: list[str]  # How each class's score comes about.
    rule: str
    waterfall: Waterfall | None

    @property
    def bars(self) -> list[ScoreBar]:
        """The leading classes'."""
        leading = sorted((-self.scores).argsort(kind="stable")[:MOST_SCORES].tolist())
        lines = ((self.classes[c], self.scores[c], self.sums[c]) for c in leading)
        return [ScoreBar(c.key, s, f"{c.title}: {figure(s)}", text) for c, s, text in lines]

    @property
    def result(self) -> str:
        mark = "" if self.truth is None else " ✗" if self.decision.is_flagged else " ✓"
        return self.decision.text + mark

    @property
    def sentence(self) -> str:
        name = self.decision.text
        if self.decision.key is None:
            decided = tr("The ensemble declines to decide.")
        elif self.is_tie:
            decided = tr("It is a tie, which goes to “{name}”.", name=name)
        else:
            decided = tr("The ensemble decides “{name}”.", name=name)
        if self.truth is None:
            return decided
        verdict = tr("That is right.")
        if self.decision.is_flagged:
            verdict = tr("But the true class is “{name}”.", name=self.truth.text)
        return f"{decided} {verdict}"


@dataclass(frozen=True, eq=False)
class NumberVerdict(Verdict):
    name: str  # Of the target.
    residual: str

    @property
    def bars(self) -> list[ScoreBar]:
        return [ScoreBar(None, 0, "", line) for line in self.sums]

    @property
    def result(self) -> str:
        return f"{self.name} = {self.decision.text}"

    @property
    def sentence(self) -> str:
        said = tr("The ensemble predicts {result}.", result=self.result)
        if self.truth is None:
            return said
        sentence = phrase("The true value is {value}, so the residual is {residual}.")
        return f"{said} {tr(sentence, value=self.truth.text, residual=self.residual)}"


def _number_verdict(stage: Stage, point: Point, truth: float | None) -> NumberVerdict:
    trace, ensemble, data = stage.trace, stage.ensemble, stage.trace.data
    scores, name, waterfall = ensemble.scores(as_row(point))[:, 0], target_name(data), None
    said = target_text(data, scores[0])
    if trace.member_kind is VALUES:
        each = np.array([member.outputs(as_row(point)).item() for member in ensemble.members])
        sums = [plain(combined_at(stage, each, scores[0]))]
    else:
        parts = contributions(ensemble, point)
        assert parts
        F, write = parts.running[:, 0], short if is_linked(trace) else partial(target_text, data)
        sums = [
            _raw_text(parts, 0, write),
            *[f"{raw_name(trace)} = {short(F[-1])} → {name} = {said}"] * is_linked(trace),
        ]
        waterfall = Waterfall(
            np.append(0, stage.counted + 1),
            F,
            sides_of(stage),
            raw_name(trace),
            F[0],
        )
    own = None if truth is None else class_cell(data, truth)
    residual = "" if truth is None else target_text(data, truth - scores[0], is_signed=True)
    rule = about_rule(ensemble.combiner.name)
    if is_linked(trace):
        rule = tr("The trees add up to F, which the model's link turns into {name}.", name=name)
    return NumberVerdict((), own, Cell(said), False, scores, sums, rule, waterfall, name, residual)


def _titled(data: Dataset, decision: int, truth: int | None = None) -> Cell:
    cell = class_cell(data, decision, truth)
    return cell if cell.key is None else cell._replace(text=data.classes[decision].title)


def verdict(trace: Trace, lens: Lens, point: Point, truth: Any = None) -> Verdict:
    stage, X, classes = trace.stage(lens), as_row(point), trace.data.classes
    if not classes:
        return _number_verdict(stage, point, truth)
    ensemble, sums = stage.ensemble, [""] * len(classes)
    scores = ensemble.scores(X)
    about = about_rule(ensemble.combiner.name)
    is_tie = bool(ensemble.decider.margins(scores)[0] <= TIE)
    if parts := contributions(ensemble, point):
        for output, c in enumerate(trace.output_classes):
            sums[c] = (
                _share_text(parts, output)
                if trace.member_kind is VOTES
                else _raw_text(parts, output)
            )
    elif ensemble.combiner.textbook:
        own = ensemble.textbook_scores(X)[:, 0]
        sums = [tr("rule's score {score}", score=short(score)) for score in own]
        if np.isclose(own, own.max(), TIE, 0).sum() > 1 and not is_tie:
            about += " " + tr("Here it ties, so the higher mean probability decides.")
    if cut := ensemble.decider.threshold:
        about = tr(
            "“{name}” is decided wherever its score is at least {threshold}.",
            name=classes[cut.positive].title,
            threshold=short(cut.value),
        )
    decision = _titled(trace.data, ensemble.decider(scores)[0], truth)
    own_class = None if truth is None else _titled(trace.data, truth)
    waterfall = None
    if parts and trace.member_kind is INCREMENTS:
        if len(ensemble.base) > 1:
            sentence = phrase("Each class has its own sum; this is for “{name}”.")
            about += " " + tr(sentence, name=sides_of(stage)[1].title)
        rounds = np.append(0, stage.counted + 1)
        waterfall = Waterfall(rounds, parts.running[:, stage.output], sides_of(stage))
    return Verdict(classes, own_class, decision, is_tie, scores[:, 0], sums, about, waterfall)


def unseen_decision(trace: Trace, lens: Lens, point_set: PointSet, point_id: int) -> str:
    """Out of bag and in k-fold, a point is scored by members other than those on the canvas."""
    scored = evaluate(trace, lens, point_set)
    decisions = scored.decisions[trace.data.ids[scored.rows] == point_id]
    if not len(decisions):
        return ""
    name = _titled(trace.data, decisions[0]).text
    if not trace.data.classes:
        return tr("Members that never saw it predict {value}.", value=name)
    if point_set == "oob":
        return tr("Out of bag, the members that never saw it decide “{name}”.", name=name)
    return tr("In k-fold, the ensemble that never saw it decides “{name}”.", name=name)


def _share_text(parts: Contributions, c: int) -> str:
    terms = parts.terms[:, c][parts.terms[:, c] != 0]
    text = tr("{part} of {whole}", part=short(terms.sum()), whole=short(parts.terms.sum()))
    if len(terms) < 2 or (terms == 1).all():
        return text
    return f"{plain(added([(short(term),) for term in [*terms[:3], *terms[3:][-1:]]], 3))} = {text}"


def _raw_text(parts: Contributions, output: int, write: Callable[[float], str] = short) -> str:
    start, F = parts.running[[0, -1], output]
    return tr(
        "F = {start} at the start {trees} from the trees = {whole}",
        start=write(start),
        trees=f"{'−' if start > F else '+'} {write(abs(F - start))}",
        whole=write(F),
    )


def opinions_table(trace: Trace, lens: Lens, point: Point, truth: Any = None) -> LazyTable:
    stage, data, X = trace.stage(lens), trace.data, as_row(point)
    if trace.member_kind is INCREMENTS:
        return _rounds_table(stage, point)
    names = [*map(explain(trace.method).member_name, stage.counted.tolist())]
    # With two classes, the first one's probability says nothing more.
    shown = range(len(data.classes))[len(data.classes) == 2 :]
    posteriors: dict[int, Floats] = {}

    def cell(line: int, column: int) -> Cell:
        member = stage.ensemble.members[line]
        if column == 0:
            return class_cell(
                data, (member.votes(X) if data.classes else member.outputs(X)).item(), truth
            )
        if column == 1:
            return Cell(short(trace.weights[stage.counted[line]]))
        if line not in posteriors:
            posteriors[line] = member.outputs(X)[:, 0]
        return Cell(figure(posteriors[line][shown[column - 2]]))

    headers = [
        tr("Vote") if data.classes else target_name(data),
        tr("Weight"),
        *(f"P({data.classes[c].title})" for c in shown),
    ]
    return LazyTable("", headers, names, cell, widths=(88, 56))


def _rounds_table(stage: Stage, point: Point) -> LazyTable:
    """From the starting score through each round to the probability, or the number."""
    parts, k, sides = contributions(stage.ensemble, point), stage.output, sides_of(stage)
    assert parts
    F = np.append(0, parts.running[:, k])
    p, data = parts.scores[:, stage.trace.output_classes[k]], stage.trace.data
    headers = [tr("For “{name}”", name=sides[1].title), tr("Adds"), "F", "p"]
    writers: list[Callable[[float], str]] = [signed, lambda v: figure(v).replace("-", "−"), figure]
    if not data.classes:
        writers[:2] = partial(units_text, 0, is_signed=True), short
        headers[0], headers[3], writers[2] = (
            tr("Leaf"),
            target_name(data),
            partial(target_text, data),
        )
        if not is_linked(stage.trace):  # F is the prediction.
            del headers[2]
            writers[:2] = partial(target_text, data, is_signed=True), writers[2]

    def cell(line: int, column: int) -> Cell:
        if column:
            value = (F[line + 1] - F[line], F[line + 1], p[line])[column - 1]
            return Cell(writers[column - 1](value), is_strong=column > 1 and line == len(p) - 1)
        text = tr("the same everywhere")
        if line:
            trees = stage.ensemble.members[line - 1].trees
            text = answers_text(stage.trace.data.schema, trees[k], point) if trees else ""
        return Cell(text)

    rows = [tr("Start"), *(stage.counted + 1).tolist()]
    return LazyTable(tr("Round"), headers, rows, cell, widths=(0, 54, 54, 44), lines=2)


def shares_text(found: Attribution) -> str:
    """What the features' shares are shares of."""
    if found.spread is None:
        about = RAW_SCORES if found.is_raw else SCORES
        usual, score = (figure(round(value, 12)) for value in (found.usual, found.score))
    else:
        about = PREDICTIONS
        usual, score = (units_text(found.spread, value) for value in (found.usual, found.score))
    about = tr(about, name=found.label.title, usual=usual, score=score)
    return f"{about} {tr(ESTIMATED if found.error else EXACT)}"


def shares_column(found: Attribution) -> tuple[str, list[str]]:
    """Its heading, and each feature's figure."""
    sure = [round(change, found.decimals) for change in found.changes.tolist()]
    if found.spread is None:
        return tr("Moves the score by"), [signed(change, found.decimals) for change in sure]
    heading = tr("Moves {name} by", name=found.label.title)
    return heading, [units_text(found.spread, change, is_signed=True) for change in sure]
