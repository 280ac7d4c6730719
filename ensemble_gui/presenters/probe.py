"""What each member says at one place, and how that adds up."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.contributions import Contributions, contributions
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS, VOTES
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.formulas import added, plain
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.presenters.tree_text import answers_text
from ensemble_gui.text.formatting import figure, short, signed
from ensemble_gui.text.titles import about_rule
from ensemble_gui.text.translation import phrase, tr


@dataclass(frozen=True, eq=False)
class Waterfall:
    rounds: Ints  # From 1, after a 0 for the start.
    raw: Floats  # F after each of those.
    sides: tuple[Label, Label]  # What a fall counts for, and a rise.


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


def _titled(data: Dataset, decision: int, truth: int | None = None) -> Cell:
    cell = class_cell(data, decision, truth)
    return cell if cell.key is None else cell._replace(text=data.classes[decision].title)


def verdict(trace: Trace, lens: Lens, point: Point, truth: int | None = None) -> Verdict:
    stage, X, classes = trace.stage(lens), as_row(point), trace.data.classes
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
    if point_set == "oob":
        return tr("Out of bag, the members that never saw it decide “{name}”.", name=name)
    return tr("In k-fold, the ensemble that never saw it decides “{name}”.", name=name)


def _share_text(parts: Contributions, c: int) -> str:
    terms = parts.terms[:, c][parts.terms[:, c] != 0]
    text = tr("{part} of {whole}", part=short(terms.sum()), whole=short(parts.terms.sum()))
    if len(terms) < 2 or (terms == 1).all():
        return text
    return f"{plain(added([(short(term),) for term in [*terms[:3], *terms[3:][-1:]]], 3))} = {text}"


def _raw_text(parts: Contributions, output: int) -> str:
    start, F = parts.running[[0, -1], output]
    return tr(
        "F = {start} at the start {trees} from the trees = {whole}",
        start=short(start),
        trees=f"{'−' if start > F else '+'} {short(abs(F - start))}",
        whole=short(F),
    )


def opinions_table(trace: Trace, lens: Lens, point: Point, truth: int | None = None) -> LazyTable:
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
            return class_cell(data, member.votes(X)[0], truth)
        if column == 1:
            return Cell(short(trace.weights[stage.counted[line]]))
        if line not in posteriors:
            posteriors[line] = member.outputs(X)[:, 0]
        return Cell(figure(posteriors[line][shown[column - 2]]))

    headers = [tr("Vote"), tr("Weight"), *(f"P({data.classes[c].title})" for c in shown)]
    return LazyTable("", headers, names, cell, widths=(88, 56))


def _rounds_table(stage: Stage, point: Point) -> LazyTable:
    """From the starting score through each round to the probability."""
    parts, k, sides = contributions(stage.ensemble, point), stage.output, sides_of(stage)
    assert parts
    F = np.append(0, parts.running[:, k])
    p = parts.scores[:, stage.trace.output_classes[k]]

    def cell(line: int, column: int) -> Cell:
        change = F[line + 1] - F[line]
        if column:
            texts = signed(change), figure(F[line + 1]).replace("-", "−"), figure(p[line])
            return Cell(texts[column - 1], is_strong=column > 1 and line == len(p) - 1)
        text = tr("the same everywhere")
        if line:
            trees = stage.ensemble.members[line - 1].trees
            text = answers_text(stage.trace.data.schema, trees[k], point) if trees else ""
        return Cell(text)

    rows = [tr("Start"), *(stage.counted + 1).tolist()]
    headers = [tr("For “{name}”", name=sides[1].title), tr("Adds"), "F", "p"]
    return LazyTable(tr("Round"), headers, rows, cell, widths=(0, 54, 54, 44), lines=2)
