"""What each member says at one place, and how that adds up."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.formulas import added, plain
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class Verdict:
    classes: tuple[Label, ...]
    decision: Cell
    is_tie: bool
    scores: Floats
    sums: list[str]  # How each class's score comes about.
    rule: str


def _short(value: float) -> str:
    return f"{value:.4g}" if np.isfinite(value) else figure(value)


def verdict(trace: Trace, lens: Lens, point: tuple[float, ...]) -> Verdict:
    stage, X = trace.stage(lens), np.array([point])
    ensemble, weights = stage.ensemble, trace.weights[stage.counted]
    scores, rule = ensemble.scores(X), ensemble.rule
    classes = range(ensemble.class_count)
    if rule.counts_votes:
        votes = np.array([member.votes(X)[0] for member in ensemble.members])
        terms = [weights[votes == c] for c in classes]
    elif rule.averages:
        terms = list(np.array([m.posteriors(X)[:, 0] for m in ensemble.members]).T * weights)
    else:
        terms = []
    sums = [_sum_text(each, float(weights.sum())) for each in terms]
    about, is_tie = tr(rule.about), bool(ensemble.decider.margins(scores)[0] <= TIE)
    if rule.textbook:
        own = ensemble.textbook_scores(X)[:, 0]
        sums = [tr("rule's score {score}", score=_short(score)) for score in own]
        if np.isclose(own, own.max(), TIE, 0).sum() > 1 and not is_tie:
            about += " " + tr("Here it ties, so the higher mean probability decides.")
    if cut := ensemble.threshold:
        about = tr(
            "“{name}” is decided wherever its score is at least {threshold}.",
            name=trace.data.classes[cut.positive].name,
            threshold=_short(cut.value),
        )
    return Verdict(
        trace.data.classes,
        class_cell(trace.data, ensemble.decider(scores)[0]),
        is_tie,
        scores[:, 0],
        sums or [""] * len(classes),
        about,
    )


def _sum_text(terms: Floats, whole: float) -> str:
    text = tr("{part} of {whole}", part=_short(terms.sum()), whole=_short(whole))
    if len(terms) < 2 or (terms == 1).all():
        return text
    return (
        f"{plain(added([(_short(term),) for term in [*terms[:3], *terms[3:][-1:]]], 3))} = {text}"
    )


def opinions_table(trace: Trace, lens: Lens, point: tuple[float, ...]) -> LazyTable:
    stage, data, X = trace.stage(lens), trace.data, np.array([point])
    posteriors: dict[int, Floats] = {}

    def cell(line: int, column: int) -> Cell:
        member = stage.ensemble.members[line]
        if column == 0:
            return class_cell(data, member.votes(X)[0])
        if column == 1:
            return Cell(_short(trace.weights[stage.counted[line]]))
        if line not in posteriors:
            posteriors[line] = member.posteriors(X)[:, 0]
        return Cell(figure(posteriors[line][column - 2]))

    headers = [tr("Vote"), tr("Weight"), *(f"P({label.name})" for label in data.classes)]
    return LazyTable("", headers, [trace.method.member_name(m) for m in stage.counted], cell)
