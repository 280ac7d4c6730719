"""Regions that single out one member."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.prediction_curve import curve_of
from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport, cells_of, regions_of
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.ensembles.combiners import RAW_SUM, RULES, VALUE_SUM
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member import Member
from ensemble_gui.model.member_kind import INCREMENTS, VALUES, VOTES
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.explanations import explain

MOST_SCALED_BY = 1_000
THE_REST = Label("", -1)
DOWN_AND_UP = Label("−", 0), Label("+", 1)


def sides_of(stage: Stage) -> tuple[Label, Label]:
    """What the current regression tree's values count against, and what they count for."""
    trace = stage.trace
    classes, present = trace.data.classes, trace.fitted_members.start.classes
    if not classes:
        return DOWN_AND_UP
    against = classes[present[0]] if len(present) == 2 else THE_REST
    return against, classes[trace.output_classes[stage.output]]


@dataclass(frozen=True, eq=False)
class _OneOutput(Member):
    inner: Member
    output: int
    scale: float

    def outputs(self, X: Floats) -> Floats:
        return (self.inner.outputs(X)[None, self.output] / self.scale).clip(-1, 1)


@dataclass(frozen=True, eq=False)
class _Difference(Member):
    after: Ensemble
    before: Ensemble

    def outputs(self, X: Floats) -> Floats:
        return self.after.scores(X) - self.before.scores(X)


def _relative_values(member: Member, k: int, X: Floats) -> Member:
    """From -1 to 1. Without a tree's leaves to go by, those are the ends among these points."""
    if not member.trees:
        return _OneOutput(member, k, np.abs(member.outputs(X)[k]).max() or 1)
    tree = member.trees[k]
    return replace(tree, value=tree.value / (np.abs(tree.value).max() or 1))


def _two_sides(F: Floats) -> Floats:
    return np.concatenate([1 - F, 1 + F]) / 2


def member_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The current member's own votes or numbers, or its tree's signed output."""
    stage, classes, one = trace.stage(lens), trace.data.classes, np.ones(1)
    if trace.member_kind is VOTES:
        alone = Ensemble((stage.step.member,), one, RULES["plurality"], np.zeros(len(classes)))
        return regions_of(alone, classes, viewport)
    if trace.member_kind is VALUES:
        alone = replace(trace.ensemble_of(np.array([stage.current])), weights=one)
        return regions_of(alone, classes, viewport)
    if not viewport.plane.has_target_axis:
        return _signed_regions(stage, stage.step.member, viewport)
    alone = Ensemble((stage.step.member,), one, VALUE_SUM, np.zeros(1), np.positive)
    curve = replace(
        curve_of(alone, viewport, _earlier(stage)),
        residuals=trace.quantities(stage.current)["residual"],
        ids=trace.data.ids[trace.training.rows],
    )
    return regions_of(alone, classes, viewport, curve)


def _signed_regions(stage: Stage, member: Member, viewport: Viewport) -> Iterator[Regions]:
    """One colour where its output is below 0, and another where it is above."""
    X = stage.trace.data.X[some_of(stage.trace.training.rows, MOST_SCALED_BY)]
    relative = _relative_values(member, stage.output, X)
    alone = Ensemble((relative,), np.ones(1), RAW_SUM, np.zeros(1), _two_sides)
    curve = curve_of(_earlier(stage), viewport) if viewport.plane.is_curve else None
    unscaled = replace(viewport, plane=replace(viewport.plane, scale=None))
    return regions_of(alone, sides_of(stage), unscaled, curve)


def _without_current(stage: Stage, members: Ints) -> Ensemble | None:
    """With no members left, there is still the base of a boosted sum."""
    if len(members):
        return stage.trace.ensemble_of(members)
    return (
        None
        if stage.trace.member_kind is not INCREMENTS
        else replace(stage.ensemble, weights=0 * stage.ensemble.weights)
    )


def _earlier(stage: Stage) -> Ensemble:
    return _without_current(stage, np.arange(stage.current)) or stage.ensemble


def earlier_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The ensemble as the current round found it."""
    return regions_of(_earlier(trace.stage(lens)), trace.data.classes, viewport)


def stepped_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The ensemble, whose curve is set against the one without the current member."""
    stage = trace.stage(lens)
    others = _without_current(stage, stage.counted[stage.counted != stage.current])
    curve = curve_of(stage.ensemble, viewport, others) if viewport.plane.is_curve else None
    return regions_of(stage.ensemble, trace.data.classes, viewport, curve)


def changed_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """The ensemble, at full shade only where the current member changes its decision."""
    stage = trace.stage(lens)
    others = _without_current(stage, stage.counted[stage.counted != stage.current])
    if viewport.plane.scale:
        if viewport.plane.is_curve or not others:
            yield from stepped_regions(trace, lens, viewport)
        elif trace.member_kind is INCREMENTS and stage.current in stage.counted:
            yield from _signed_regions(stage, stage.step.member, viewport)
        else:
            yield from _signed_regions(stage, _Difference(stage.ensemble, others), viewport)
        return
    without = regions_of(others, trace.data.classes, viewport) if others else iter(())
    before: Regions | None = None
    for after in stepped_regions(trace, lens, viewport):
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
        member, is_graph = stage.step.member, grid.plane.has_target_axis
        if trace.member_kind is VOTES:
            cells: Ints = member.votes(X).astype(np.uint16) * SHADES + (SHADES - 1)
        elif trace.member_kind is VALUES and is_graph:  # Filled up to its curve.
            is_below = grid.ys.repeat(viewport.width) <= member.outputs(X)[0]
            cells, classes = is_below.astype(np.uint16) * (SHADES // 2), DOWN_AND_UP
        elif trace.member_kind is VALUES:
            cells = cells_of(member.outputs(X), trace.decider, grid.plane)
        else:
            values = _relative_values(member, stage.output, X).outputs(X)[0]
            classes = sides_of(stage)
            if is_graph:  # Filled from the middle to its curve.
                ys = np.linspace(-1.2, 1.2, viewport.height).repeat(viewport.width)
                values = np.sign(values) * (ys * (values - ys) >= 0)
            cells = ((values > 0) * SHADES + np.abs(values) * (SHADES - 1)).astype(np.uint16)
        found[m] = Thumbnail(
            cells.reshape(grid.shape), explanation.caption(stage.step, stage.output)
        )
        report(len(found) / len(members), "drawing-members")
    return Thumbnails(classes, found)
