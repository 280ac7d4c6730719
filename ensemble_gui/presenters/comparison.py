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
from ensemble_gui.model.progress import part
from ensemble_gui.model.trace import Trace, try_fit
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.scores import ScoreCard, score_card, timing
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.view_options import PINS
from ensemble_gui.text.formatting import DASH, figure, percent
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

COLUMNS = (
    phrase("Accuracy"),
    phrase("Over folds"),
    phrase("AUC"),
    phrase("AP"),
    "ρ",
    phrase("CPU ms"),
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


def _scored_on(trace: Trace, point_set: PointSet) -> PointSet:
    """Not every method has bags, and the folds have a column of their own."""
    return "test" if point_set != "train" and trace.data.held_out.any() else "train"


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


def compared_cards(
    trace: Trace, field: tuple[Contender, ...], point_set: PointSet, positive: int
) -> list[ScoreCard | None]:
    traces = _rivals(trace, field)
    scored = _scored_on(trace, point_set)
    return [
        score_card(each, each.default_lens, scored, positive) if each else None for each in traces
    ]


def fold_accuracies(trace: Trace) -> list[float]:
    folds = cross_validate(trace)
    truth = trace.data.y
    return [float(np.mean(f.trace.stage().decisions[f.rows] == truth[f.rows])) for f in folds]


def compared_table(
    trace: Trace,
    field: tuple[Contender, ...],
    point_set: PointSet,
    positive: int,
    sort_by: int | None,
) -> Iterator[LazyTable]:
    """First without the folds, which take several fits each. The best sorts to the top."""
    traces = _rivals(trace, field)
    scored = _scored_on(trace, point_set)
    values, spreads = np.full((len(field), len(COLUMNS)), np.nan), np.full(len(field), np.nan)
    for line, each in enumerate(traces):
        if each:
            evaluation = Evaluation(each.stage(), scored)
            ranking = evaluation.ranking(positive)
            took = each.cache.get(scored) or each.cache.setdefault(
                scored, timing(each, each.default_lens, scored)
            )
            figures = (evaluation.confusion.accuracy, None, ranking.auc, ranking.average_precision)
            rho = diversity(each, each.default_lens, scored).means["rho"]
            values[line] = (*figures, rho, 1000 * (took.fit_seconds + took.predict_seconds))

    def table() -> LazyTable:
        merit = np.nan_to_num(values * (1, 1, 1, 1, -1, -1), nan=-np.inf)
        order = (
            np.arange(len(field))
            if sort_by is None
            else np.argsort(-merit[:, sort_by], kind="stable")
        )

        def cell(rank: int, column: int) -> Cell:
            line = order[rank]
            if np.isnan(value := values[line, column]):
                return Cell(DASH)
            text = (
                percent(value, 1),
                f"{100 * value:.1f} ± {100 * spreads[line]:.1f}",
                figure(value),
                figure(value),
                figure(value, 2),
                f"{value:,.1f}",
            )[column]
            return Cell(
                text, is_strong=column < 4 and merit[line, column] == merit[:, column].max()
            )

        headers = [tr(title) + " ▾" * (index == sort_by) for index, title in enumerate(COLUMNS)]
        return LazyTable(
            "", headers, [field[line].name for line in order], cell, widths=(64, 88, 48)
        )

    yield table()
    for line, each in enumerate(traces):
        with part(line, len(field), "cross-validating", name=field[line].name):
            found = fold_accuracies(each) if each and not each.method.is_fixed else []
        if found:
            values[line, 1], spreads[line] = np.mean(found), np.std(found)
    yield table()
