"""Requests about the points that are chosen under Score on, and about fresh ones."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ensemble_gui.model.metrics.fresh import is_generated
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace

T = TypeVar("T")


def on_scored_points(workspace: Workspace, readout: Callable[..., Any], *more: Any) -> Request:
    """Cross-validation refits, so it must not hold up the canvas."""
    point_set = workspace.experiment.scored_set
    return Request(readout, (workspace.lens, point_set, *more), can_wait=point_set == "folds")


class FromGenerator(Generic[T]):
    """An answer that waits for the canvas and for the end of a drag, and is never out of date."""

    def __init__(
        self, view: View, request: Callable[[], Request | None], arrived: Callable[[], None]
    ) -> None:
        self._workspace, self._request, self._arrived = view.workspace, request, arrived
        self._answer: T | None = None
        self._watch = view.watch(self._ask, self._keep, lambda _: None)

    def _wanted(self) -> Request | None:
        request = self._request() if is_generated(self._workspace.experiment) else None
        return request and request.later()

    def _ask(self) -> Request | None:
        return None if self._workspace.history.in_gesture else self._wanted()

    def _keep(self, answer: T | None) -> None:
        self._answer = answer
        self._arrived()

    @property
    def answer(self) -> T | None:
        is_current = self._watch.shown == (self._workspace.experiment.fit_key, self._wanted())
        return self._answer if is_current else None
