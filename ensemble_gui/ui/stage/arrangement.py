"""The window's layout as plain values."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

Size = Literal["side", "beside", "alone"]
Width = Annotated[int, Meta(gt=0, lt=100_000)]


@dataclass(frozen=True)
class Arrangement:
    """What is on show, by the names that lesson files use."""

    page: str | None = None  # None leaves the canvas alone.
    tab: str | None = None  # None is the first.
    chart: str | None = None  # One chart, in place of the whole page.
    size: Size = "side"  # In a column at the side, as large as the canvas, or instead of it.


@dataclass(frozen=True)
class Layout:
    """All that is remembered. Widths are in pixels, before any enlargement."""

    arrangement: Arrangement = Arrangement("scores")
    settings_width: Width = 252
    side_width: Width | None = None  # None suits the window.
    beside_share: Annotated[float, Meta(gt=0, lt=1)] = (
        0.5  # The view's, of what it and the canvas have together.
    )
    # None shows them whenever there is room.
    shows_settings: bool | None = None
    shows_thumbnails: bool | None = None
