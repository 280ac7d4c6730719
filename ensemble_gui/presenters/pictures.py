"""Regions that single out one member."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport, regions, regions_of
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.ensembles.combiners import RAW_SUM, RULES
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member import Member
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain

MOST_SCALED_BY = 1_000
THE_REST = Label("", -1)


def sides_of(stage: Stage) -> tuple[Label, Label]:
    """What the current regression tree's values count against, and what they count for."""
    trace = stage.trace
    classes, present = trace.data.classes, trace.fitted_members.start.classes
    against = classes[present[0]] if len(present) == 2 else THE_REST
    return against, classes[trace.output_classes[stage.output]]


@dataclass(frozen=True, eq=False)
class _OneOutput(Member):
    inner: Member
    output: int
    scale: float

    def outputs(self, X: Floats) -> Floats:
        return (self.inner.outputs(X)[None, self.output] / self.scale).clip(-1, 1)


def _relative_values(stage: Stage, X: Floats) -> Member:
    """From -1 to 1. Without a tree's leaves to go by, those are the ends among these points."""
    member, k = stage.step.member, stage.output
    if not member.trees:
        return _OneOutput(member, k, np.abs(member.outputs(X)[k]).max() or 1)
    tree = member.trees[k]
    return replace(tree, value=tree.value / (np.abs(tree.value).max() or 1))


def _two_sides(F: Floats) -> Floats:
    return np.concatenate([1 - F, 1 + F]) / 2


def member_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The current member's own votes, or its tree's signed output."""
    stage, classes, one = trace.stage(lens), trace.data.classes, np.ones(1)
    if trace.member_kind is VOTES:
        alone = Ensemble((stage.step.member,), one, RULES["plurality"], np.zeros(len(classes)))
        return regions_of(alone, classes, viewport)
    X = trace.data.X[some_of(trace.training.rows, MOST_SCALED_BY)]
    alone = Ensemble((_relative_values(stage, X),), one, RAW_SUM, np.zeros(1), _two_sides)
    return regions_of(alone, sides_of(stage), viewport)


def _without_current(stage: Stage, members: Ints) -> Ensemble | None:
    """With no members left, there is still the base of a boosted sum."""
    if len(members):
        return stage.trace.ensemble_of(members)
    return (
        None
        if stage.trace.member_kind is VOTES
        else replace(stage.ensemble, weights=0 * stage.ensemble.weights)
    )


def earlier_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The ensemble as the current round found it."""
    stage = trace.stage(lens)
    before = _without_current(stage, np.arange(stage.current)) or stage.ensemble
    return regions_of(before, trace.data.classes, viewport)


def changed_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The ensemble, at full shade only where the current member changes its decision."""
    stage = trace.stage(lens)
    others = _without_current(stage, stage.counted[stage.counted != stage.current])
    without = regions_of(others, trace.data.classes, viewport) if others else iter(())
    before: Regions | None = None
    for after in regions(trace, lens, viewport):
        # The two sharpen in step, and the last of each is exact.
        for before in without:  # noqa: B007
            if not after.is_exact:
                break
        changed = True if before is None else before.decisions != after.decisions
        shades = np.where(changed, SHADES - 1, 1).astype(np.uint16)
        yield replace(
            after.with_cells(after.decisions * SHADES + shades, after.is_exact), is_contrast=True
        )


@dataclass(frozen=True, eq=False)
class Thumbnail:
    cells: Ints  # As in `Regions`. Row 0 is the bottom.
    caption: str


@dataclass(frozen=True, eq=False)
class Thumbnails:
    classes: tuple[Label, ...]
    members: dict[int, Thumbnail]


def thumbnails(trace: Trace, members: range, output: int, viewport: Viewport) -> Thumbnails:
    grid, explanation = viewport.grid(), explain(trace.method)
    X = grid.points(*np.indices(grid.shape).reshape(2, -1))
    found, classes = {}, trace.data.classes
    for m in range(len(trace.steps))[members.start : members.stop]:
        stage = Stage(trace, np.array([m]), m, Lens(output=output))
        if trace.member_kind is VOTES:
            cells = stage.step.member.votes(X).astype(np.uint16) * SHADES + (SHADES - 1)
        else:
            values, classes = _relative_values(stage, X).outputs(X)[0], sides_of(stage)
            cells = ((values > 0) * SHADES + np.abs(values) * (SHADES - 1)).astype(np.uint16)
        found[m] = Thumbnail(
            cells.reshape(grid.shape), explanation.caption(stage.step, stage.output)
        )
        report(len(found) / len(members), "drawing-members")
    return Thumbnails(classes, found)
