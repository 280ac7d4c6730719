"""The window's layout as plain values, and how much each part is enlarged within it.

A part grows as far as leaves it the room that it needs at its usual size.
"""

import math
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta
from PySide6.QtCore import QSize

from ensemble_gui.presenters.view_state import Size

Width = Annotated[int, Meta(gt=0, lt=100_000)]
LEAST_WHILE_PRESENTING = 1.1  # So that a zoom of 1 always means a window.
PRESENTED_WINDOW, PRESENTED_VIEW = QSize(840, 520), QSize(400, 370)
PRESENTED_CHART, MORE_FOR_CHART = QSize(380, 280), 1.25
PRESENTED_CANVAS_WIDTH = 440
# At a desk, more room is worth as much as larger type.
VIEW, MOST_FOR_VIEW = QSize(520, 520), 1.6
CHART, MOST_FOR_CHART = QSize(480, 400), 2.0


@dataclass(frozen=True)
class Arrangement:
    """What is on show, by the names that lesson files use."""

    view: str | None = "scores"  # None leaves the canvas alone.
    chart: str | None = None  # One chart, in place of the whole view.
    size: Size = "side"  # In a column at the side, as large as the canvas, or instead of it.


@dataclass(frozen=True)
class Layout:
    """All that is remembered. Widths are in pixels, before any enlargement."""

    arrangement: Arrangement = Arrangement()
    settings_width: Width = 252
    side_width: Width | None = None  # None suits the window.
    # The view's, of what it and the canvas have together.
    beside_share: Annotated[float, Meta(gt=0, lt=1)] = 0.5
    # None shows them whenever there is room.
    shows_settings: bool | None = None
    shows_thumbnails: bool | None = None


def _steps(zoom: float, least: float = 1) -> float:
    """Tenths, so that a resize seldom restyles anything."""
    return max(math.floor(zoom * 10 + 1e-9) / 10, least)


def _ratio(room: QSize, needed: QSize) -> float:
    return min(room.width() / needed.width(), room.height() / needed.height())


def presenting_zoom(window: QSize) -> float:
    return _steps(_ratio(window, PRESENTED_WINDOW), LEAST_WHILE_PRESENTING)


def settings_zoom(window_zoom: float) -> float:
    """They are for the speaker more than for the audience."""
    return _steps(window_zoom**0.6)


def canvas_zoom(width: int, window_zoom: float) -> float:
    return min(window_zoom, _steps(width / PRESENTED_CANVAS_WIDTH, LEAST_WHILE_PRESENTING))


def bar_zoom(width: int, window_zoom: float) -> float:
    return min(window_zoom, _steps(width / PRESENTED_VIEW.width()))


def view_zoom(room: QSize, arrangement: Arrangement, window_zoom: float) -> float:
    if window_zoom > 1 and arrangement.chart:  # Its ticks are the smallest type on the screen.
        return _steps(min(MORE_FOR_CHART * window_zoom, _ratio(room, PRESENTED_CHART)))
    if window_zoom > 1:
        return min(window_zoom, _steps(_ratio(room, PRESENTED_VIEW)))
    if arrangement.chart:
        return min(MOST_FOR_CHART, _steps(_ratio(room, CHART)))
    return 1 if arrangement.size == "side" else min(MOST_FOR_VIEW, _steps(_ratio(room, VIEW)))
