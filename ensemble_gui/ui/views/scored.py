"""Requests about the points that are chosen under Score on."""

from collections.abc import Callable
from typing import Any

from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace


def on_scored_points(workspace: Workspace, readout: Callable[..., Any], *more: Any) -> Request:
    """Cross-validation refits, so it must not hold up the canvas."""
    point_set = workspace.experiment.scored_set
    return Request(readout, (workspace.lens, point_set, *more), can_wait=point_set == "folds")
