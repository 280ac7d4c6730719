"""The table of points: each one's values, and what the ensemble makes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ensemble_gui.model.analysis.changes import changes
from ensemble_gui.model.analysis.margins import hardest_first, mean_weights, training_margins
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.point_sets import ON_SET, SET_SIZES
from ensemble_gui.presenters.segments import describe
from ensemble_gui.presenters.suspects import DELETED, SuspectList, rows_now
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell, class_heading
from ensemble_gui.presenters.values import (
    GAP,
    parse_value,
    target_name,
    target_spread,
    target_text,
    units_text,
    value_text,
)
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.text.formatting import figure, percent, short
from ensemble_gui.text.translation import phrase, tr

NARROWEST, LONG_NAMES = 44, 220  # Columns' widths, in pixels.
_SCORE = phrase("The score is that of the true class.")
# Each one's title, and the hint under the table.
FILTERS = {
    "all": (phrase("All points, wrong first"), _SCORE),
    "wrong": (phrase("Wrong points"), _SCORE),
    "hardest": (phrase("Hardest training points"), _SCORE),
    "suspect": (phrase("Suspect labels"), phrase("Suspicion is no probability.")),
    "changed": (phrase("Changed since round"), phrase("The timeline sets the other round.")),
    "selected": (phrase("Selected points"), _SCORE),
    "data": (phrase("The data alone"), phrase("Double-click a value to change it. A gap is ?.")),
}
_RESIDUAL = phrase("A residual is the true value less the predicted, and the loss is its square.")
NUMBER_FILTERS = {
    "all": (phrase("All points, worst first"), _RESIDUAL),
    "selected": (FILTERS["selected"][0], _RESIDUAL),
    "data": FILTERS["data"],
}
# The columns that a fit or a ranking fills, with how a value is written. None is a class.
MEASURES: dict[str, tuple[str, Callable[[float], str] | None]] = {
    "suggested": (phrase("Suggested"), None),
    "suspicion": (phrase("Suspicion"), partial(figure, decimals=2)),
    "weight": (phrase("Mean weight"), partial(percent, decimals=1)),
    "wrong-votes": (phrase("Wrong votes"), partial(percent, decimals=0)),
    "margin": (phrase("Margin"), partial(figure, decimals=2)),
    "before": (phrase("At round {round:,}"), None),
    "decided": (phrase("Decided"), None),
    "score": (phrase("Score"), figure),
    "loss": (phrase("Loss"), figure),
}


def filters(data: Dataset) -> dict[str, tuple[str, str]]:
    return FILTERS if data.classes else NUMBER_FILTERS


def in_force(options: ViewOptions, data: Dataset) -> ViewOptions:
    """A filter that was chosen for another kind of target lists all the points."""
    return options if options.points in filters(data) else replace(options, points="all")


def new_value(data: Dataset, active_class: int) -> float:
    """Of the target, for a row that is added."""
    return active_class if data.classes or not len(data) else float(np.median(data.y))


@dataclass(frozen=True, eq=False)
class Verdicts:
    ids: Ints
    classes: tuple[Label, ...]
    measures: dict[str, Floats]  # For every point. NaN where there is none.
    first: Ints  # The ids that answer the question, in order.
    answer: str
    question: str  # The filter that `first` is for.


def verdicts(
    trace: Trace, lens: Lens, point_set: PointSet, hardest: bool, since: int | None
) -> Verdicts:
    """Training points are judged by their folds or bags, if those are what is scored."""
    data, stage, scored = trace.data, trace.stage(lens), evaluate(trace, lens, point_set)
    scores, truth = stage.scores.copy(), data.y.copy()
    scores[:, scored.rows], truth[scored.rows] = scored.scores, scored.truth
    decided = trace.decider(scores)
    losses, is_judged = (
        trace.target.losses(scores, truth),
        scored.included | ~trace.points_in(point_set),
    )
    own = scores[truth, np.arange(len(data))] if data.classes else truth - decided
    measures = {
        name: np.where(is_judged, values, np.nan)
        for name, values in {"decided": decided, "score": own, "loss": losses}.items()
    }
    rows: Ints
    first: Ints
    if not data.classes:
        rows, more = np.flatnonzero(is_judged), {}
        first = rows[np.lexsort((-losses[rows], ~scored.included[rows]))]
        answer = (
            _worst(data, first[0], decided, point_set, len(scored.rows)) if len(scored.rows) else ""
        )
    elif hardest:
        rows, weights = trace.training.rows, mean_weights(trace, lens)
        more = {"margin": training_margins(trace, lens)}
        if weights is not None:
            more["weight"] = weights
        elif trace.member_kind is VOTES:
            more["wrong-votes"] = (trace.votes[np.ix_(stage.counted, rows)] != truth[rows]).mean(0)
        first = rows[hardest_first(trace, lens)]
        answer = tr("Point {point} is the hardest training point.", point=data.tag(int(first[0])))
    elif since:
        found = changes(trace, start := Lens(since, lens.muted), lens, point_set)
        rows, more = found.rows, {"before": found.before.astype(float)}
        is_right = found.after == truth[rows]
        first = rows[np.argsort(is_right, kind="stable")]
        answer = tr(
            "From round {start:,} to {end:,}, {wrong:,} became wrong and {right:,} right, {where}.",
            start=start.reach(len(trace.steps)),
            end=lens.reach(len(trace.steps)),
            wrong=int((~is_right).sum()),
            right=int(is_right.sum()),
            where=tr(ON_SET[point_set]),
        )
    else:
        rows, more = np.flatnonzero((decided != truth) & is_judged), {}
        first = rows[np.lexsort((own[rows], ~scored.included[rows]))]
        answer = tr(
            "The ensemble is wrong on {wrong:,} of {points}.",
            wrong=len(scored.wrong_rows),
            points=tr(SET_SIZES[point_set], n=len(scored.rows)),
        )
        if rejected := len(scored.rejected_rows):
            answer += " " + tr("It rejects {count:,}.", count=rejected)
        if others := len(rows) - len(scored.wrong_rows) - rejected:
            points = tr(SET_SIZES["train" if point_set == "test" else "test"], n=others)
            answer += " " + tr("It also misses {points}.", points=points)
    measures |= {name: _spread(values, rows, len(data)) for name, values in more.items()}
    question = "hardest" if hardest else "changed" if since else "wrong"
    return Verdicts(data.ids, data.classes, measures, data.ids[first], answer, question)


def set_apart(trace: Trace, which: str, ids: tuple[int, ...]) -> str:
    """What the points of this filter have in common."""
    title = tr("Changed points") if which == "changed" else tr(FILTERS[which][0])
    sentence = describe(trace, ids)
    return sentence and tr("{points}. {sentence}", points=title, sentence=sentence)


def _worst(data: Dataset, row: int, decided: NDArray[Any], point_set: PointSet, size: int) -> str:
    return tr(
        "Of {points}, point {point} is furthest off: its {name} is {value}, "
        "and {said} is predicted.",
        points=tr(SET_SIZES[point_set], n=size),
        point=data.tag(row),
        name=target_name(data),
        value=target_text(data, data.y[row]),
        said=target_text(data, decided[row]),
    )


def _spread(values: NDArray[Any], rows: Ints, size: int) -> Floats:
    """Over all the points, less any that is `DELETED`."""
    spread = np.full(size + 1, np.nan)
    spread[rows] = values
    return spread[:size]


@dataclass(frozen=True, eq=False)
class PointColumn:
    name: str  # As `ViewOptions.sort_by` calls it.
    heading: str
    values: Any  # For every point, to sort by.
    cell: Callable[[Any], Cell]  # Of a value.
    put: Callable[[Dataset, Ints, Any], Dataset] | None = None  # Takes text, or a choice's place.
    choices: Sequence[str] = ()


@dataclass(eq=False)
class PointsTable:
    """The verdicts may be of the points as they were before the last edit."""

    experiment: Experiment
    options: ViewOptions
    selected: Ints  # Ids.
    found: Verdicts | None = None
    suspects: SuspectList | None = None

    def __post_init__(self) -> None:
        self.data = data = self.experiment.data
        which = self.options.points
        question = which if which in ("hardest", "changed", "data") else "wrong"
        if self.found and (self.found.classes, self.found.question) != (data.classes, question):
            self.found = None
        sets = [tr("training"), tr("held out")]
        label = self._target()
        split = PointColumn(
            "set", tr("Set"), data.held_out, lambda v: Cell(sets[int(v)]), edits.assign_set, sets
        )
        before = [] if which == "data" else [label, *self._measures(), split]
        after = [label, split] if which == "data" else []
        self.first_feature = len(before)
        features = map(self._feature, range(len(data.features)))
        self.columns = [*before, *features, *after, *self._sources()]

    def _target(self) -> PointColumn:
        data, heading = self.data, class_heading(self.data)
        if names := [label.name for label in data.classes]:
            return PointColumn("class", heading, data.y, self._class, edits.relabel, names)

        def put(data: Dataset, rows: Ints, text: str) -> Dataset:
            if (value := parse_value(text, heading, ())) is None:
                raise InputError(tr("Every point needs a value of “{name}”.", name=heading))
            return edits.relabel(data, rows, value)

        def cell(value: float) -> Cell:
            is_whole = self.options.points == "data"
            return Cell(value_text(value, ()) if is_whole else target_text(data, value))

        return PointColumn("class", heading, data.y, cell, put)

    def _class(self, value: float) -> Cell:
        return class_cell(self.data, int(value))

    def _measures(self) -> list[PointColumn]:
        data, found = self.data, self.found
        known = dict.fromkeys(("decided", "score", "loss"), np.broadcast_to(np.nan, len(data)))
        if found and np.array_equal(found.ids, data.ids):
            known |= found.measures
        elif found:
            rows = rows_now(data, found.ids)
            known |= {name: _spread(each, rows, len(data)) for name, each in found.measures.items()}
        if self.suspects:
            shown, rows = self.suspects.shown, self.suspects.rows_in(data)
            known["suggested"] = _spread(shown.suggested, rows, len(data))
            known["suspicion"] = _spread(shown.scores, rows, len(data))
        measures = MEASURES
        if not data.classes:
            write = partial(units_text, target_spread(data))
            measures = {
                "decided": (phrase("Predicted"), write),
                "score": (phrase("Residual"), partial(write, is_signed=True)),
                "loss": (phrase("Loss"), short),
            }
        elif not self.experiment.method.combiner.gives_probabilities:
            del known["loss"]

        def cell(write: Callable[[float], str] | None, value: float) -> Cell:
            if np.isnan(value):
                return Cell("")
            return Cell(write(value)) if write else self._class(value)

        return [
            PointColumn(
                name, tr(heading, round=self.options.since), known[name], partial(cell, write)
            )
            for name, (heading, write) in measures.items()
            if name in known
        ]

    def _feature(self, j: int) -> PointColumn:
        name, categories = self.data.features[j], self.data.categories[j]

        def put(data: Dataset, rows: Ints, given: Any) -> Dataset:
            value = given if categories else parse_value(given, name, ())
            if value is None or (categories and value == len(categories)):
                value = np.nan
            return edits.move(data, rows, (j,), value)

        def cell(value: float) -> Cell:
            return Cell(value_text(value, categories, 14 if self.options.points == "data" else 7))

        choices = (*categories, GAP) if categories else ()
        return PointColumn(f"feature-{j + 1}", name, self.data.X[:, j], cell, put, choices)

    def _sources(self) -> list[PointColumn]:
        """What the file calls each point. They sort in its order."""

        def cell(k: int, row: int) -> Cell:
            place, cells = self.data.source(row)
            return Cell("" if place is None else (str(place), *cells.values())[k])

        names, rows = self.data.row_names, np.arange(len(self.data))
        headings = (tr("Row"), *names.headings) if names else ()
        return [
            PointColumn(f"name-{k}", each, rows, partial(cell, k))
            for k, each in enumerate(headings)
        ]

    @cached_property
    def rows(self) -> Ints:
        """Those listed, in order. A deleted suspect keeps its place, as `DELETED`."""
        data, which, sort_by = self.data, self.options.points, self.options.sort_by
        if which == "suspect":
            rows = self.suspects.rows_in(data) if self.suspects else data.ids[:0]
        elif which == "selected":
            rows = data.rows_of(self.selected)
        else:
            rows = rows_now(data, self.found.first) if self.found else data.ids[:0]
            rows = rows[rows != DELETED]
        if which in ("all", "data"):
            rows = np.append(rows, np.delete(np.arange(len(data)), rows))
        for column in self.columns:
            if column.name == sort_by.removeprefix("-"):
                rows = rows[rows != DELETED]
                sign = -1.0 if sort_by.startswith("-") else 1.0
                rows = rows[np.argsort(sign * column.values[rows], kind="stable")]
        return rows

    @cached_property
    def _names(self) -> tuple[Any, Ints]:
        """The rows' tags and ids."""
        if self.suspects and DELETED in self.rows:
            return self.suspects.tags_in(self.data), self.suspects.shown.ids
        return self.data.tags(self.rows), self.data.ids[self.rows]

    def keep_order_of(self, old: "PointsTable") -> None:
        """So that no row moves under a drag or a half-typed value."""
        self.rows, self._names = old.rows, old._names

    @cached_property
    def table(self) -> LazyTable:
        def cell(place: int, section: int) -> Cell:
            row, column = self.rows[place], self.columns[section]
            if row == DELETED:
                return Cell("" if section else tr("deleted"))
            made = column.cell(value := column.values[row])
            is_decision = column.name in ("decided", "before") and made.text and self.data.classes
            return made._replace(is_flagged=value != self.data.y[row]) if is_decision else made

        name = self.options.sort_by.removeprefix("-")
        arrow = " ↑" if name == self.options.sort_by else " ↓"
        headings = [each.heading + arrow * (each.name == name) for each in self.columns]
        tags, ids = self._names
        # Each column grows to fit its cells, and a column of names takes the room that is left.
        last = LONG_NAMES if self.data.row_names and self.data.row_names.headings else NARROWEST
        widths = (NARROWEST,) * (len(headings) - 1) + (last,)
        return LazyTable(tr("Point"), headings, tags, cell, ids, widths=widths)

    def edited(self, place: int, section: int, value: object, data: Dataset) -> Dataset:
        put = self.columns[section].put
        assert put
        return put(data, data.rows_of(self._names[1][[place]]), value)

    def described(self, selected: Ints) -> tuple[str, tuple[int, ...]]:
        """A filter and its ids. A list of all the points stands for the selected, or the wrong."""
        which, ids = self.options.points, self.data.ids[self.rows[self.rows != DELETED]]
        if which == "all" and len(selected) < 2 and self.found and self.data.classes:
            which, ids = "wrong", self.found.first
        elif which in ("all", "hardest", "data"):
            which, ids = "selected", selected
        return which, tuple(np.sort(ids).tolist())

    @property
    def answer(self) -> str:
        if self.options.points == "selected":
            return tr("{n:,} point is selected.|{n:,} points are selected.", n=len(self.rows))
        return (self.found and self.found.answer) or tr(
            "{n:,} point|{n:,} points", n=len(self.data)
        )
