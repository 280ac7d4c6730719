"""Decision regions as an image: tints that deepen with the margin, under a crisp border."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.regions import SHADES, Regions
from ensemble_gui.ui import theme

PALEST, DEEPEST = 0.09, 0.33


def tie_colour() -> QColor:
    return theme.blend(theme.now.card, theme.now.quiet, 0.3)


def tint(key: int, margin: float = 1) -> QColor:
    share = PALEST + (DEEPEST - PALEST) * margin
    return theme.blend(theme.now.card, theme.class_colour(key), share)


def border_colour(key: int) -> QColor:
    return theme.blend(theme.class_colour(key), theme.now.ink, 0.35)


@lru_cache(maxsize=8)
def _palettes(
    keys: tuple[int, ...], _theme: theme.Theme
) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The colour of every cell value, and of every class's border."""
    tints = [
        tint(key, shade / (SHADES - 1)).rgb() if shade else tie_colour().rgb()
        for key in keys
        for shade in range(SHADES)
    ]
    borders = [border_colour(key).rgb() for key in keys]
    return np.array(tints, dtype=np.uint32), np.array(borders, dtype=np.uint32)


def _on_border(decisions: Ints, reach: int) -> Flags:
    on_border = np.zeros(decisions.shape, dtype=bool)
    for step in range(1, reach + 1):
        differs = decisions[step:] != decisions[:-step]
        on_border[step:] |= differs
        on_border[:-step] |= differs
        differs = decisions[:, step:] != decisions[:, :-step]
        on_border[:, step:] |= differs
        on_border[:, :-step] |= differs
    return on_border


class RegionImage:
    def __init__(self, regions: Regions, border_pixels: int = 1) -> None:
        self.regions = regions
        tints, borders = _palettes(tuple(label.key for label in regions.classes), theme.now)
        cells = regions.cells[::-1]
        self._pixels = tints.take(cells)
        decisions = (cells // SHADES).astype(np.uint8)
        edge = np.flatnonzero(_on_border(decisions, border_pixels))
        self._pixels.ravel()[edge] = borders[decisions.ravel()[edge]]
        self.has_ties = not cells.astype(np.uint8).all()
        height, width = cells.shape
        self.image = QImage(self._pixels.data, width, height, QImage.Format.Format_RGB32)

    def draw(self, painter: QPainter, target: QRectF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(target, self.image)
        painter.restore()
