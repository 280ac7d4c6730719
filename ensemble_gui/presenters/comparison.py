"""The lone learner, every method and any pinned settings, on the same data and split."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.regions import Regions, Viewport, regions
from ensemble_gui.model.ensembles.methods import METHODS, Method, alone
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.diversity import diversity
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.paired import Standings, standings
from ensemble_gui.model.progress import part
from ensemble_gui.model.trace import Trace, try_fit
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.scores import Curves, curves_of, timing
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.view_options import PINS
from ensemble_gui.text.formatting import DASH, figure, percent
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

COLUMNS = (
    phrase("Accuracy"),
    phrase("Won, lost"),
    phrase("Over folds"),
    phrase("AUC"),
    phrase("AP"),
    "ρ",
    phrase("CPU ms"),
)
ABOUT_COLUMNS = phrase(
    "An entry wins the points that it gets right and the leader wrong, and loses the reverse. "
    "ρ is the members' correlation. Click a heading to sort."
)


@dataclass(frozen=True)
class Contender:
    key: str  # As lessons spell it: a method's kind, "alone", or "pin-1" and so on.
    name: str
    method: Method


def contenders(experiment: Experiment) -> tuple[Contender, ...]:
    learner = experiment.method.lone_learner
    # A model from elsewhere cannot be judged on a split that we drew for the others.
    shares_split = experiment.method.is_fixed or experiment.data.given_test is None
    model = experiment.opened_model if shares_split else None
    return (
        Contender("alone", tr("{learner} alone", learner=learner_summary(learner)), alone(learner)),
        *(Contender("model", each.name, each) for each in [model] if each),
        *(Contender(kind, title_of(kind), experiment.settings(kind)) for kind in METHODS),
        *(
            Contender(
                PINS[number - 1],
                tr("{method}, pin {number}", method=title_of(method.kind()), number=number),
                method,
            )
            for number, method in enumerate(experiment.pinned, 1)
        ),
    )


def rival(trace: Trace, method: Method) -> Trace | None:
    """Another method on the trace's data, deciding by its own best score."""
    if ("rival", method) not in trace.cache:
        experiment = replace(trace.experiment, method=method, threshold=None)
        trace.cache["rival", method] = try_fit(experiment, trace.fitted_members)
    return trace.cache["rival", method]


def _rivals(trace: Trace, field: tuple[Contender, ...]) -> list[Trace | None]:
    found = []
    for done, each in enumerate(field):
        with part(done, len(field), "comparing", name=each.name):
            found.append(rival(trace, each.method))
    return found


def compared_regions(
    trace: Trace, field: tuple[Contender, ...], viewports: tuple[Viewport, ...]
) -> Iterator[list[Regions | None]]:
    """Ever better pictures of each, sharpening together."""
    traces = _rivals(trace, field)
    works = {
        i: regions(each, each.default_lens, viewports[i]) for i, each in enumerate(traces) if each
    }
    pictures: list[Regions | None] = [None] * len(field)
    while True:
        for index, work in list(works.items()):
            pictures[index] = item = next(work)
            if item.is_exact:
                del works[index]
        yield list(pictures)
        if not works:
            return


def _evaluations(
    trace: Trace, field: tuple[Contender, ...], point_set: PointSet
) -> dict[int, Evaluation]:
    """By place in the field. Not every method has bags, and folds have their own column."""
    scored: PointSet = "test" if point_set != "train" and trace.data.held_out.any() else "train"
    rivals = enumerate(_rivals(trace, field))
    return {line: Evaluation(each.stage(), scored) for line, each in rivals if each}


def _standings(evaluations: dict[int, Evaluation]) -> Standings:
    return standings(np.array([each.decisions == each.truth for each in evaluations.values()]))


@dataclass(frozen=True, eq=False)
class Comparison:
    answer: str
    why: str
    captions: dict[Contender, str]  # Of the entries that could be fitted.
    curves: dict[Contender, Curves]


def compared(
    trace: Trace, field: tuple[Contender, ...], point_set: PointSet, positive: int
) -> Comparison | None:
    if not (evaluations := _evaluations(trace, field, point_set)):
        return None
    scored = {field[line]: each for line, each in evaluations.items()}
    first = next(iter(scored.values()))
    points = tr(SET_SIZES[first.point_set], n=len(first.rows))
    found, names = _standings(evaluations), [each.name for each in scored]
    level = [names[i] for i in np.flatnonzero(found.may_be_best)]
    answer = tr("No clear winner on {points}", points=points)
    if first.point_set == "train":
        why = tr("Learning these by heart scores best. Compare on held-out points, or over folds.")
    elif len(level) == 1:
        answer = tr("{name} is best on {points}", name=level[0], points=points)
        why = tr("Its lead over every other entry is more than chance would give.")
    elif found.may_be_best.all():
        why = tr("Chance alone could give these differences in accuracy.")
    else:
        why = tr("Any of these may be the most accurate: {names}.", names=tr(", ").join(level))
    captions = {
        entry: tr("{share} right", share=percent(each.confusion.accuracy, 1))
        for entry, each in scored.items()
    }
    curves = {entry: curves_of(each.ranking(positive)) for entry, each in scored.items()}
    return Comparison(answer, why, captions, curves)


def fold_accuracies(trace: Trace) -> list[float]:
    folds = cross_validate(trace)
    truth = trace.data.given_y
    return [float(np.mean(f.trace.stage().decisions[f.rows] == truth[f.rows])) for f in folds]


def compared_table(
    trace: Trace,
    field: tuple[Contender, ...],
    point_set: PointSet,
    positive: int,
    sort_by: int | None,
) -> Iterator[LazyTable]:
    """First without the folds, which take several fits each. The best sorts to the top."""
    # For each entry and column, the text and a merit that is greater for the better.
    cells = [[(Cell(DASH), -np.inf)] * len(COLUMNS) for _ in field]

    def put(line: int, column: int, merit: float | None, text: str, strong: bool = False) -> None:
        if merit is not None and not np.isnan(merit):
            cells[line][column] = Cell(text, is_strong=strong), merit

    def table() -> LazyTable:
        order = list(range(len(field)))
        if sort_by is not None:
            order.sort(key=lambda line: -cells[line][sort_by][1])
        shown = [[cell for cell, _ in cells[line]] for line in order]
        headers = [tr(title) + " ▾" * (index == sort_by) for index, title in enumerate(COLUMNS)]
        names = [field[line].name for line in order]
        return LazyTable("", headers, names, lambda i, j: shown[i][j], widths=(64, 64, 80, 44))

    evaluations = _evaluations(trace, field, point_set)
    if not evaluations:
        yield table()
        return
    found = _standings(evaluations)
    for place, (line, each) in enumerate(evaluations.items()):
        own, scored, ranking = each.stage.trace, each.point_set, each.ranking(positive)
        accuracy, wins, losses = each.confusion.accuracy, found.wins[place], found.losses[place]
        rho = diversity(own, own.default_lens, scored).means["rho"]
        if scored not in own.cache:  # Or the time would change whenever the table is sorted.
            own.cache[scored] = timing(own, own.default_lens, scored)
        took = 1000 * (own.cache[scored].fit_seconds + own.cache[scored].predict_seconds)
        put(line, 0, accuracy, percent(accuracy, 1), scored == "test" and found.may_be_best[place])
        put(line, 1, wins - losses, f"+{wins} −{losses}")
        put(line, 3, ranking.auc, figure(ranking.auc))
        put(line, 4, ranking.average_precision, figure(ranking.average_precision))
        put(line, 5, rho and -rho, figure(rho, 2))
        put(line, 6, -took, f"{took:,.1f}")
    yield table()
    for line, each in evaluations.items():
        with part(line, len(field), "cross-validating", name=field[line].name):
            folds = [] if field[line].method.is_fixed else fold_accuracies(each.stage.trace)
        if folds:
            mean, spread = 100 * float(np.mean(folds)), 100 * np.std(folds)
            put(line, 2, mean, f"{mean:.1f} ± {spread:.1f}")
    yield table()
