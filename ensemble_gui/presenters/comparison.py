"""The lone learner, every method and any pinned settings, on the same data and split."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.regions import Regions, Viewport, regions
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.ensembles.methods import METHODS, Method, alone
from ensemble_gui.model.ensembles.opened import OpenedModel
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.diversity import diversity
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import is_generated, on_fresh
from ensemble_gui.model.metrics.paired import Standings, standings, standings_by_error
from ensemble_gui.model.progress import part
from ensemble_gui.model.targets.base import TaskName, Values
from ensemble_gui.model.trace import Trace, try_fit
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.point_sets import FRESH_SIZE, SET_SIZES
from ensemble_gui.presenters.registry import classes
from ensemble_gui.presenters.scores import (
    Curves,
    amount,
    curves_of,
    interval_text,
    rmse_text,
    timing,
)
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.view_options import PINS
from ensemble_gui.text.formatting import DASH, figure, percent, short
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

MOST_DIFFERENT = 0.05  # Of the points.
COLUMNS = (
    phrase("Accuracy"),
    phrase("95% interval"),
    phrase("Won, lost"),
    phrase("Over folds"),
    phrase("AUC"),
    phrase("AP"),
    "ρ",
    phrase("CPU ms"),
)
FRESH_COLUMNS = (phrase("Fresh"), phrase("Held out"))
NUMBER_COLUMNS = (phrase("RMSE"), *COLUMNS[1:4], phrase("MAE"), "R²", *COLUMNS[6:])
ABOUT_COLUMNS = phrase(
    "A range is the 95% interval of the score on held-out points. "
    "An entry wins the points on which it does better than the leader, and loses the reverse. "
    "ρ is the members' correlation. Click a heading to sort."
)


@dataclass(frozen=True)
class Contender:
    key: str  # As lessons spell it: a method's kind, "alone", or "pin-1" and so on.
    name: str
    method: Method
    pin: int | None = None  # Its place among the pinned.


def contenders(experiment: Experiment) -> tuple[Contender, ...]:
    learner = experiment.method.lone_learner
    lone = alone(learner).suiting(experiment.target, or_default=True)
    # A model from elsewhere cannot be judged on a split that we drew for the others.
    shares_split = experiment.method.is_fixed or experiment.data.given_test is None
    model = experiment.opened_model if shares_split else None
    task = experiment.target.task
    return (
        Contender("alone", tr("{learner} alone", learner=learner_summary(learner)), lone),
        *(Contender("model", each.title or each.name, each) for each in [model] if each),
        *(
            Contender(kind, title_of(kind, task), experiment.settings(kind))
            for kind in METHODS
            if kind != "alone"
        ),
        *(
            _pinned(place, method, task)
            for place, method in enumerate(experiment.pinned)
            if shares_split or not method.is_fixed
        ),
    )


def _pinned(place: int, method: Method, task: TaskName) -> Contender:
    key, number = PINS[place], place + 1
    if isinstance(method, OpenedModel):
        key, name = f"model-{key}", method.name
        if method.title:
            return Contender(key, method.title, method, place)
    else:
        name = title_of(method.kind(), task)
    return Contender(key, tr("{method}, pin {number}", method=name, number=number), method, place)


def field_of(experiment: Experiment) -> tuple[Contender, ...]:
    """Whoever has opened several models asks which of those is best, and ours would blur that."""
    field = contenders(experiment)
    if experiment.method.is_fixed and any(each.is_fixed for each in experiment.pinned):
        return tuple(each for each in field if each.method.is_fixed or each.pin is not None)
    return field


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


def _on_fresh(trace: Trace, evaluations: dict[int, Evaluation]) -> dict[int, Evaluation]:
    """They take the place of held-out points, though not of training points that were chosen."""
    found, has_choice = {}, trace.data.held_out.any()
    for line, each in evaluations.items():
        is_wanted = is_generated(trace.experiment) and (each.point_set == "test" or not has_choice)
        if is_wanted and (fresh := on_fresh(each.stage.trace)):
            found[line] = Evaluation(fresh.stage(), "test")
    return found


def _standings(evaluations: dict[int, Evaluation]) -> Standings:
    errors = np.array([e.target.errors(e.decisions, e.truth) for e in evaluations.values()])
    return standings(~errors) if errors.dtype == bool else standings_by_error(errors)


@dataclass(frozen=True, eq=False)
class Comparison:
    answer: str
    why: str
    captions: dict[Contender, str]  # Of the entries that could be fitted.
    curves: dict[Contender, Curves]
    ids: Ints  # Of the points that were scored,
    decisions: dict[str, Values]  # and what each entry makes of them, by key, the best first.

    def differing(self, first: str, second: str) -> tuple[Ints, str]:
        """The ids of the points on which two entries differ, and words for a button."""
        a, b = self.decisions[first], self.decisions[second]
        if a.dtype.kind == "f":  # Numbers nearly always differ a little.
            gaps = np.abs(a - b)
            ids = self.ids[(gaps > 0) & (gaps >= np.quantile(gaps, 1 - MOST_DIFFERENT))]
            text = phrase("Differ most on {n:,} point|Differ most on {n:,} points")
        else:
            ids, text = self.ids[a != b], phrase("Differ on {n:,} point|Differ on {n:,} points")
        return ids, tr(text, n=len(ids))


def compared(
    trace: Trace, field: tuple[Contender, ...], point_set: PointSet, positive: int
) -> Comparison | None:
    if not (evaluations := _evaluations(trace, field, point_set)):
        return None
    fresh, own = _on_fresh(trace, evaluations), {field[i]: e for i, e in evaluations.items()}
    scored = {field[line]: each for line, each in (fresh or evaluations).items()}
    first = next(iter(scored.values()))
    points = tr(FRESH_SIZE if fresh else SET_SIZES[first.point_set], n=len(first.rows))
    found, names = _standings(fresh or evaluations), [each.name for each in scored]
    level = [names[i] for i in np.flatnonzero(found.may_be_best)]
    answer = tr("No clear winner on {points}", points=points)
    if first.point_set == "train":
        why = tr("Learning these by heart scores best. Compare on held-out points, or over folds.")
    elif len(level) == 1:
        answer = tr("{name} is best on {points}", name=level[0], points=points)
        why = tr("Its lead over every other entry is more than chance would give.")
    elif found.may_be_best.all():
        why = tr("Chance alone could give these differences.")
    else:
        why = tr("Any of these may be the most accurate: {names}.", names=tr(", ").join(level))
    ranked = sorted(scored, key=lambda entry: scored[entry].error)
    said = trace.data.ids[own[ranked[0]].rows], {each.key: own[each].decisions for each in ranked}
    if not classes(trace.experiment):
        rmses = {entry: rmse_text(e.score("rmse", e.target)) for entry, e in scored.items()}
        return Comparison(answer, why, rmses, {}, *said)
    captions = {
        entry: tr("{share} right", share=percent(each.confusion.accuracy, 1))
        for entry, each in scored.items()
    }
    curves = {entry: curves_of(each.ranking(positive)) for entry, each in scored.items()}
    return Comparison(answer, why, captions, curves, *said)


def _over_folds(trace: Trace) -> tuple[float | None, str]:
    """The merit and the text of the folds' accuracies, or of their RMSEs."""
    truth, target = trace.data.given_y, trace.target
    folds = [] if trace.method.is_fixed else cross_validate(trace)
    errors = [target.errors(f.trace.stage().decisions[f.rows], truth[f.rows]) for f in folds]
    if not (means := [target.in_units(each).mean() for each in errors]):
        return None, ""
    mean, spread = float(np.mean(means)), float(np.std(means))
    if classes(trace.experiment):
        return -mean, f"{100 * (1 - mean):.1f} ± {100 * spread:.1f}"
    return -mean, f"{short(mean, 3)} ± {short(spread, 2)}"


def _figures(each: Evaluation, positive: int) -> list[tuple[float | None, str]]:
    """The merit and the text of the score that ranks the entries, and of two more."""
    if classes(each.stage.trace.experiment):
        accuracy, ranking = each.confusion.accuracy, each.ranking(positive)
        areas = ranking.auc, ranking.average_precision
        return [(accuracy, percent(accuracy, 1)), *((area, figure(area)) for area in areas)]
    *errors, r2 = each.headline(each.target).values()
    return [*((error and -error, amount(error)) for error in errors), (r2, figure(r2))]


def compared_table(
    trace: Trace,
    field: tuple[Contender, ...],
    point_set: PointSet,
    positive: int,
    sort_by: int | None,
) -> Iterator[LazyTable]:
    """First without the folds, which take several fits each. The best sorts to the top."""
    evaluations = _evaluations(trace, field, point_set)
    fresh = _on_fresh(trace, evaluations)
    titles = [*(COLUMNS if classes(trace.experiment) else NUMBER_COLUMNS)]
    titles[:2] = FRESH_COLUMNS if fresh else titles[:2]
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
        headers = [tr(title) + " ▾" * (index == sort_by) for index, title in enumerate(titles)]
        names = [field[line].name for line in order]
        return LazyTable("", headers, names, lambda i, j: shown[i][j], widths=(64, 64, 64, 80, 44))

    if not evaluations:
        yield table()
        return
    found = _standings(fresh or evaluations)
    for place, (line, each) in enumerate(evaluations.items()):
        own, scored = each.stage.trace, each.point_set
        wins, losses = found.wins[place], found.losses[place]
        judged = fresh.get(line, each)
        rho = diversity(own, own.default_lens, scored).means["rho"]
        if scored not in own.cache:  # Or the time would change whenever the table is sorted.
            own.cache[scored] = timing(own, own.default_lens, scored)
        took = 1000 * (own.cache[scored].fit_seconds + own.cache[scored].predict_seconds)
        is_level = judged.point_set == "test" and found.may_be_best[place]
        for column, (merit, text) in zip((0, 4, 5), _figures(judged, positive), strict=True):
            put(line, column, merit, text, is_level and not column)
        if ends := interval_text(each):
            merit, text = _figures(each, positive)[0]
            put(line, 1, merit, f"{text} ({ends})" if fresh else ends)
        put(line, 2, wins - losses, DASH if place == found.leader else f"+{wins} −{losses}")
        put(line, 6, rho and -rho, figure(rho, 2))
        put(line, 7, -took, f"{took:,.1f}")
    yield table()
    for line, each in evaluations.items():
        with part(line, len(field), "cross-validating", name=field[line].name):
            put(line, 3, *_over_folds(each.stage.trace))
    yield table()
