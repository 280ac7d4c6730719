"""What a screen must not show while a question is unanswered, and the stand-ins for it.

A *moment* numbers the phases straight through all the rounds.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from ensemble_gui.lessons.placeholders import parsed
from ensemble_gui.lessons.scenes import Scene
from ensemble_gui.lessons.schema import Given, Setup
from ensemble_gui.model.analysis.regions import Regions, Viewport
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import MOST_PHASES, explain
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.pictures import Thumbnails, earlier_regions, member_regions, thumbnails
from ensemble_gui.presenters.position import Position, position
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.presenters.working import Working, outcome, round_table, working
from ensemble_gui.text.translation import phrase, tr

WITHHELD = phrase("Hidden, as it would answer a question.")
_SIZED = "weight weight_before hardest sample out_of_bag"
_LABELLED = (
    "wrong_points member_wrong right wrong accuracy error hits false_alarms leaf residual "
    "residual_after probability probability_before"
)
# The marks on the canvas from which each of these figures can be read off.
MARKED: dict[str, set[Given]] = {
    **{name: {"sizes", "marks"} for name in _SIZED.split()},
    **{name: {"marks"} for name in _LABELLED.split()},
}
# The phase that first shows each of a round's own figures. -1 is the end of the round before.
PHASES = {
    **dict.fromkeys(("weight_before", "raw_before", "probability_before", "loss_before"), -1),
    **{"residual": 1, "member_wrong": 2, "epsilon": 2, "alpha": 3, "leaf": 3},
    **dict.fromkeys(("weight", "normaliser", "raw", "probability", "residual_after", "loss"), 4),
}
JOINING = 3  # By this phase the member has joined, so the ensemble's figures are known.
# The views that show none of the ensemble's figures, and those that show none of a round's.
_NO_SCORES = {"cuts", "tree", "majority"}
_NO_ROUNDS = {"cuts", "majority", "scores", "threshold", "features", "diversity", "compare"}


def _moment(scene: Scene, state: ViewState) -> int:
    phase = MOST_PHASES - 1 if state.phase is None else state.phase
    return MOST_PHASES * state.lens.current(scene.experiment.method.size) + phase


@dataclass(frozen=True)
class Secret:
    """A figure that a question asks for."""

    question: Scene
    name: str
    moment: int  # The first that shows it.

    @classmethod
    def of(cls, question: Scene, reveal: Scene) -> "Secret | None":
        if not (named := question.question and question.question.placeholder):
            return None
        name, at = named.split()[0], parsed(named)[1].get("at")
        member = int(at) - 1 if at else _moment(reveal, reveal.view_state) // MOST_PHASES
        return cls(question, name, MOST_PHASES * member + PHASES.get(name, JOINING))

    @property
    def silent_views(self) -> set[str]:
        """Those that do not show it. A round's working stops short of it."""
        if not explain(self.question.experiment.method).phases:
            return _NO_SCORES
        return (_NO_ROUNDS if self.name in PHASES else _NO_SCORES) | {"working"}

    @property
    def marks(self) -> set[Given]:
        """What shows it on the canvas, and is not given with the question."""
        drawn: set[Given] = {"regions"} if self.question.is_plotted else set()
        return (MARKED.get(self.name, set()) - self.question.given) | drawn


@dataclass(frozen=True)
class Withholding:
    """On one screen, for the sake of its own question and of later ones about the same model."""

    scene: Scene
    secrets: tuple[Secret, ...]  # The later questions' figures.
    unfolds: bool  # Some later question has no figure, so the working keeps to the timeline.

    @classmethod
    def of(cls, scenes: list[Scene], scene: Scene, answered: Container[int]) -> "Withholding":
        later = [
            Secret.of(question, reveal)
            for question, reveal in pairwise(scenes)
            if reveal.is_answer
            and reveal.number > scene.number
            and reveal.number not in answered
            and reveal.experiment.fit_key == scene.experiment.fit_key
        ]
        unfolds = None in later and scene.view_state.phase is not None
        return cls(scene, tuple(filter(None, later)), unfolds)

    def __bool__(self) -> bool:
        return self.scene.is_question or bool(self.secrets) or self.unfolds

    @property
    def views(self) -> set[str]:
        """Those that may be seen. The author may give one with a question, or teach from one."""
        scene, setup = self.scene, self.scene.setup
        own = {setup.view} if setup.view else set()
        if scene.is_question:
            return own if "view" in scene.given else set()
        allowed = set(VIEWS)
        for secret in self.secrets:
            given = {secret.question.setup.view} if "view" in secret.question.given else set()
            allowed &= secret.silent_views | given
        return allowed | own if scene.is_about_view and not scene.is_answer else allowed

    @property
    def setup(self) -> Setup:
        """Less a view that has to wait."""
        scene = self.scene
        return scene.setup if scene.setup.view in (None, *self.views) else scene.viewless

    def given(self, state: ViewState) -> frozenset[Given]:
        """What the canvas may show. A step along the timeline must not draw an answer."""
        scene, own = self.scene, self.scene.view_state
        has_moved = (state.lens, state.phase, state.showing) != (own.lens, own.phase, own.showing)
        if scene.is_question and (scene.is_plotted or not has_moved):
            return frozenset() if has_moved else scene.given
        reached = (s.marks for s in self.secrets if s.moment <= _moment(scene, state))
        return scene.on_show.difference(*reached)

    def horizon(self, state: ViewState) -> int | None:
        """The first moment whose working is withheld, if any is."""
        moments = [secret.moment for secret in self.secrets]
        return min(moments + [_moment(self.scene, state) + 1] * self.unfolds, default=None)


def _known_phases(trace: Trace, lens: Lens, horizon: int) -> int:
    return max(horizon - MOST_PHASES * trace.stage(lens).current, 0)


def working_before(trace: Trace, horizon: int, lens: Lens, *selected: Any) -> Working:
    found, known = working(trace, lens, *selected), _known_phases(trace, lens, horizon)
    if known >= len(found.sections):
        return found
    return replace(found, sections=(*found.sections[:known], Section(tr(WITHHELD))))


def outcome_before(trace: Trace, horizon: int, lens: Lens, *selected: Any) -> str:
    is_known = _known_phases(trace, lens, horizon) >= MOST_PHASES
    return outcome(trace, lens, *selected) if is_known else ""


def round_table_before(trace: Trace, horizon: int, lens: Lens, *selected: Any) -> LazyTable:
    table, known = round_table(trace, lens, *selected), _known_phases(trace, lens, horizon)
    phases = explain(trace.method).column_phases

    def cell(row: int, column: int) -> Cell:
        return table.cell(row, column) if phases[column] < known else Cell("?")

    return replace(table, cell=cell)


def position_before(trace: Trace, horizon: int, lens: Lens) -> Position:
    found, known = position(trace, lens), _known_phases(trace, lens, horizon)
    return replace(found, details={at: text for at, text in found.details.items() if at < known})


def bare_position(trace: Trace, lens: Lens) -> Position:
    return replace(position(trace, lens), details={})


def bare_member_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """On a curve, a round's tree is drawn among the residuals, at the heights of its leaves."""
    is_telling = viewport.plane.has_target_axis and trace.member_kind is INCREMENTS
    return (earlier_regions if is_telling else member_regions)(trace, lens, viewport)


def bare_thumbnails(trace: Trace, members: range, output: int, viewport: Viewport) -> Thumbnails:
    found = thumbnails(trace, members, output, viewport)
    return replace(found, members={m: replace(t, caption="") for m, t in found.members.items()})
