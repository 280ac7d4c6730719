"""Regions that single out one member."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.regions import SHADES, Regions, Viewport, regions, regions_of
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.ensembles.combiners import PLURALITY, whole_weights
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr


def member_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Progress | Regions]:
    """The current member's own votes."""
    classes = trace.data.classes
    alone = Ensemble(
        (trace.stage(lens).step.member,), whole_weights(np.ones(1)), PLURALITY, len(classes)
    )
    return regions_of(alone, classes, viewport)


def changed_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Progress | Regions]:
    """The ensemble, at full shade only where the current member changes its decision."""
    stage = trace.stage(lens)
    others = stage.counted[stage.counted != stage.current]
    without: Iterator[Progress | Regions] = iter(())
    if len(others):
        ensemble = Stage(trace, others, stage.current).ensemble
        without = regions_of(ensemble, trace.data.classes, viewport)
    before: Regions | None = None
    for after in regions(trace, lens, viewport):
        if isinstance(after, Progress):
            yield after
            continue
        # The two sharpen in step, and the last of each is exact.
        for item in without:
            if isinstance(item, Progress):
                yield item
                continue
            before = item
            if not after.is_exact:
                break
        changed = True if before is None else before.decisions != after.decisions
        shades = np.where(changed, SHADES - 1, 1).astype(np.uint16)
        yield replace(
            after.with_cells(after.decisions * SHADES + shades, after.is_exact), is_contrast=True
        )


@dataclass(frozen=True, eq=False)
class Thumbnail:
    votes: Ints  # Row 0 is the bottom.
    caption: str


@dataclass(frozen=True, eq=False)
class Thumbnails:
    classes: tuple[Label, ...]
    members: dict[int, Thumbnail]


def thumbnails(trace: Trace, members: range, viewport: Viewport) -> Iterator[Progress | Thumbnails]:
    """Each with its α, or else its accuracy on the training points."""
    grid = viewport.grid()
    X = grid.points(*np.indices(grid.shape).reshape(2, -1))
    found = {}
    for m in range(len(trace.steps))[members.start : members.stop]:
        step = trace.steps[m]
        caption = f"α {figure(step.weight, 2)}" if step.boost else percent(1 - step.error, 0)
        found[m] = Thumbnail(step.member.votes(X).reshape(grid.shape), caption)
        yield Progress(tr("Drawing the members"), len(found) / len(members))
    yield Thumbnails(trace.data.classes, found)
