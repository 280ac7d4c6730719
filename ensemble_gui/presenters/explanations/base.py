"""What every method can say about itself and its members."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import ClassVar, Generic, Literal, TypeVar

import numpy as np

from ensemble_gui.model.analysis.cut_scoring import Scoring, by_error, by_impurity
from ensemble_gui.model.analysis.margin_losses import AlphaRule, Margins
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.learners import DecisionTree, Knn, Learner, Stump
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell, class_heading
from ensemble_gui.presenters.tree_text import first_question
from ensemble_gui.presenters.values import target_text
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

M = TypeVar("M", bound=Method)
Mark = Literal["wrong", "weight", "sample", "residual", "probability", "leaves"]
MOST_MEANS = 4


@dataclass(frozen=True)
class Phase:
    """One step within a round."""

    name: str  # As lessons spell it.
    title: str
    regions: Literal["none", "before", "member", "after"]
    marks: tuple[Mark, ...]
    is_update: bool = False  # Its marks are those that the round leaves behind.


class Explanation(Generic[M]):
    """As it stands, it suits members that are classifiers and are made independently."""

    unit: ClassVar[str] = phrase("Member")
    numbered: ClassVar[str] = phrase("Member {number}")
    caption_title: ClassVar[str] = phrase("Member's training accuracy")  # What `caption` gives.
    phases: ClassVar[tuple[Phase, ...]] = ()
    column_phases: ClassVar[tuple[int, ...]] = (-1, 0, 1, 3, 4)  # That fill `round_table`.
    marks: ClassVar[tuple[Mark, ...]] = ("wrong",)  # Outside the phases,
    member_marks: ClassVar[tuple[Mark, ...]] = ("wrong", "sample")  # and when one is the subject.
    outputs_title: ClassVar[str] = phrase("Votes")  # Over the table of what the members say,
    outputs_note: ClassVar[str] = phrase("{rule} Mistakes are red.")  # and under that.

    def __init__(self, method: M, selected: int | None = None) -> None:
        self.method = method
        self.selected = selected  # The id of the point for the working to follow.

    def followed(self, stage: Stage) -> int | None:
        """The selected point's place among the training points, if it is one."""
        places = np.flatnonzero(stage.trace.data.ids[stage.trace.training.rows] == self.selected)
        return int(places[0]) if len(places) else None

    @property
    def has_trees(self) -> bool:
        """Whether any member can be drawn as one."""
        return any(isinstance(each, DecisionTree | Stump) for each in self.method.learners)

    @property
    def has_cuts(self) -> bool:
        """Whether the cuts that a member could have made first can be scored."""
        return self.has_trees

    def describe(self) -> str:
        raise NotImplementedError

    def summary(self) -> str:
        """How many members of which learners, in a few words."""
        size = self.method.size
        counts = Counter(map(learner_summary, islice(cycle(self.method.learners), size)))
        if len(counts) == size > 1:
            return " + ".join(counts)
        return " + ".join(f"{count:,} × {name}" for name, count in counts.items())

    def remark(self) -> str:
        """Something a user should know about these settings."""
        return ""

    def member_name(self, member: int, is_brief: bool = False) -> str:
        """A brief one is for a tick or a thumbnail."""
        return str(member + 1) if is_brief else tr(self.numbered, number=member + 1)

    def place(self, member: int, length: int) -> str:
        """Where the timeline stands."""
        return tr("{unit} {n:,} of {all:,}", unit=tr(self.unit), n=member + 1, all=length)

    def learner_name(self, step: Step) -> str:
        return title_of(step.learner.kind())

    def caption(self, step: Step, output: int) -> str:
        """Under its thumbnail."""
        return percent(1 - (step.error or 0), 0)

    def details(self, stage: Stage) -> dict[int, str]:
        """The current member's figures, each by the phase that first shows it."""
        share = percent(stage.step.error, 1)
        return {0: tr("member's training error: {share}", share=share)}

    def figures(self, trace: Trace, m: int) -> dict[str, float]:
        """What a report gives for member m, beyond its error and weight."""
        return {}

    def series(self, trace: Trace) -> dict[str, Floats]:
        """Each member's own figures, to plot against its number."""
        return {tr("training error"): np.array([step.error for step in trace.steps])}

    def outcome(self, stage: Stage) -> str:
        """What the working comes to, in one line."""
        votes, data = stage.trace.votes[stage.counted], stage.trace.data
        for row in np.flatnonzero(data.ids == self.selected).tolist():
            return tr(
                "Point {point} is “{truth}”, and {right:,} of {all:,} members say so. "
                "The result is “{result}”.",
                point=data.tag(row),
                truth=class_cell(data, data.y[row]).text,
                right=np.count_nonzero(votes[:, row] == data.y[row]),
                all=len(votes),
                result=class_cell(data, stage.decisions[row]).text,
            )
        split = np.ptp(votes, axis=0) > 0
        return tr(
            "The members disagree on {some:,} of {all:,} points.", some=split.sum(), all=len(split)
        )

    def outputs(self, stage: Stage, member: int, row: int) -> float:
        """What a member says of a point."""
        return stage.trace.votes[member, row]

    def sections(self, stage: Stage) -> tuple[Section, ...]:
        """The current member worked out, with one section for each phase if it has any."""
        return (Section(member_text(stage.trace.data, stage.step, self.learner_name(stage.step))),)

    def featured_row(self, stage: Stage) -> int | None:
        """The point that the sections follow, if they follow one."""
        return None

    def round_table(self, stage: Stage) -> LazyTable:
        """Each training point's part in the current round, if it has phases."""
        return LazyTable("", (), (), lambda *_: Cell(""))

    def scoring(self, stage: Stage) -> Scoring | None:
        """What the current member's first cut is scored by, if it makes cuts."""
        training, step = stage.trace.training, stage.step
        times = np.ones(len(training)) if step.times_drawn is None else step.times_drawn
        sample = Sample.counted(training, times)
        if isinstance(step.learner, DecisionTree):
            return by_impurity(sample, step.learner)
        return by_error(sample) if isinstance(step.learner, Stump) else None

    def cut_limits(self) -> str:
        """Why a member's first cut may fall short of the best."""
        return ""

    def alpha_rule(self, trace: Trace) -> AlphaRule | None:
        """How a member's weight follows from its error, if it does."""
        return None

    def margins(self, stage: Stage) -> Margins | None:
        """Where the training points lie on the loss, if the method lowers one."""
        return None


def training_table(
    trace: Trace, corner: str, headings: Sequence[str], cell: Callable[[int, int], Cell]
) -> LazyTable:
    """Each training point's true value, and then its cell under each of these headings."""
    data, rows = trace.data, trace.training.rows

    def any_cell(place: int, column: int) -> Cell:
        return cell(place, column - 1) if column else class_cell(data, trace.training.y[place])

    columns = [class_heading(data), *headings]
    return LazyTable(corner, columns, data.tags(rows), any_cell, data.ids[rows], widths=(44,))


def learner_summary(learner: Learner) -> str:
    """Its name, with the setting that most decides how flexible it is."""
    if isinstance(learner, DecisionTree):
        return tr("Depth-{depth} tree", depth=learner.depth) if learner.depth else tr("Full tree")
    return tr("{k}-NN", k=learner.k) if isinstance(learner, Knn) else title_of(learner.kind())


def member_text(data: Dataset, step: Step, learner: str) -> str:
    member = step.member
    if isinstance(member, Tree) and len(member.left) <= 3:
        names = [target_text(data, v) for v in (member.labels if data.classes else member.value[0])]
        if len(names) == 1:
            return tr("The member always says “{name}”.", name=names[0])
        rule = first_question(data.schema, member, data.X[:, member.feature[0]])
        text = tr(
            "If {rule} it says “{yes}”, or else “{no}”.", rule=rule, yes=names[1], no=names[2]
        )
        if data.has_missing[member.feature[0]]:
            text += " " + tr("For a gap it says “{name}”.", name=names[2 - member.missing_left[0]])
        return text
    if isinstance(member, LinearMember) and member.means is not None and member.means.size <= 8:
        means = [
            f"{label.name} ({', '.join(f'{value:.7g}' for value in mean[~np.isnan(mean)])})"
            for label, mean in zip(data.classes, member.means, strict=True)
            if not np.isnan(mean).all()
        ]
        return tr("The nearest weighted mean wins: {means}.", means=listing(means, MOST_MEANS))
    return tr("The member is fitted by: {learner}.", learner=learner)
