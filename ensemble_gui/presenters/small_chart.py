"""A chart small enough to stand beside a sentence, in the window and on the HTML page."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    role: str = "plain"  # "train", "test", "trouble", "plain" or "ideal", which picks its look.


@dataclass(frozen=True)
class SmallChart:
    """Bars, if `x` holds names, and lines if it holds numbers."""

    x: Sequence[str] | Sequence[float]
    series: tuple[Series, ...]
    x_title: str = ""
    y_title: str = ""
    is_share: bool = False  # Whether the values are written as percentages.
    mark: float | None = None  # A place along a line's x to point out, such as a round.
