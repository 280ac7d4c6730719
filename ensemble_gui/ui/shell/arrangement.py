"""The window's layout as plain values."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from ensemble_gui.presenters.view_state import Size

Width = Annotated[int, Meta(gt=0, lt=100_000)]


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
    beside_share: Annotated[float, Meta(gt=0, lt=1)] = (
        0.5  # The view's, of what it and the canvas have together.
    )
    # None shows them whenever there is room.
    shows_settings: bool | None = None
    shows_thumbnails: bool | None = None
