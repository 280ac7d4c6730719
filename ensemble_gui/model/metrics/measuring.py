"""The step that every readout on a set of points begins with."""

from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.cross_validation import cross_validating
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace

T = TypeVar("T")
Measured: TypeAlias = Iterator[Progress | T] | T


def measured(
    trace: Trace, lens: Lens, point_set: PointSet, read: Callable[[Evaluation], T]
) -> Measured[T]:
    """What `read` finds, or for "folds" the work that leads to it."""
    stage = trace.stage(lens)
    key, evaluation = trace.cache.get("evaluation", (None, None))
    if key != (lens, point_set):  # Several views ask about the same one in turn.
        evaluation = Evaluation(stage, point_set)
        trace.cache["evaluation"] = ((lens, point_set), evaluation)

    def after_folds() -> Iterator[Progress | T]:
        yield from cross_validating(trace)
        yield read(evaluation)

    return after_folds() if point_set == "folds" else read(evaluation)
