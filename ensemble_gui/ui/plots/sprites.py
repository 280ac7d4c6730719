"""Draws thousands of symbols in one call, from a sheet on which each was drawn once."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap
from shiboken6 import Shiboken

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.ui.symbols import REACH, Symbol, draw_symbol

SHEET_WIDTH = 2048
MOST_SPRITES = 3_000


def is_raster(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def codes(symbols: Ints | int, keys: Ints | int, diameters: Floats) -> Ints:
    """One number for each look. Diameters are rounded to whole pixels."""
    return diameters.round().astype(np.intp) << 10 | np.asarray(symbols, np.intp) << 7 | keys


def _look(code: int) -> tuple[Symbol, int, int]:
    return Symbol(code >> 7 & 7), code & 127, code >> 10


def draw_outlines(painter: QPainter, at: Floats, looks: Ints, opacity: Floats, zoom: float) -> None:
    """The same picture as `Sprites.draw`, as shapes, for files."""
    for (x, y), code, each in zip(at.tolist(), looks.tolist(), opacity.tolist(), strict=True):
        painter.setOpacity(each)
        draw_symbol(painter, QPointF(x, y), *_look(code), zoom)
    painter.setOpacity(1)


class Sprites:
    def __init__(self) -> None:
        self._start_over(1, 1)

    def _start_over(self, ratio: float, zoom: float) -> None:
        self._ratio, self._zoom = ratio, zoom
        self._sheet = QPixmap(SHEET_WIDTH, 64)
        self._sheet.fill(Qt.GlobalColor.transparent)
        self._places: dict[int, tuple[int, int, int, int]] = {}
        self._x = self._y = self._shelf = 0

    def draw(
        self, painter: QPainter, at: Floats, looks: Ints, opacity: Floats, zoom: float
    ) -> None:
        if not len(at):
            return
        ratio = painter.device().devicePixelRatioF()
        if (ratio, zoom) != (self._ratio, self._zoom) or len(self._places) > MOST_SPRITES:
            self._start_over(ratio, zoom)
        distinct, which = np.unique(looks, return_inverse=True)
        places = np.array([self._place(code) for code in distinct.tolist()])
        fragments = np.empty((len(at), 10))  # Laid out as Qt's PixmapFragment is.
        fragments[:, :2] = np.round(at * ratio)
        fragments[:, 2:6] = places[which]
        fragments[:, 6:9] = (1, 1, 0)  # Scales and rotation.
        fragments[:, 9] = opacity
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        first: Any = Shiboken.wrapInstance(fragments.ctypes.data, QPainter.PixmapFragment)
        painter.drawPixmapFragments(first, len(at), self._sheet)
        painter.restore()

    def _place(self, code: int) -> tuple[int, int, int, int]:
        if code not in self._places:
            symbol, key, diameter = _look(code)
            size = 2 * math.ceil((REACH * diameter + self._zoom) * self._ratio)
            if self._x + size > SHEET_WIDTH:
                self._x, self._y, self._shelf = 0, self._y + self._shelf, 0
            self._grow_to(self._y + size)
            with QPainter(self._sheet) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(self._x + size / 2, self._y + size / 2)
                painter.scale(self._ratio, self._ratio)
                draw_symbol(painter, QPointF(), symbol, key, diameter, self._zoom)
            self._places[code] = (self._x, self._y, size, size)
            self._x, self._shelf = self._x + size, max(self._shelf, size)
        return self._places[code]

    def _grow_to(self, height: int) -> None:
        if height > self._sheet.height():
            old, self._sheet = self._sheet, QPixmap(SHEET_WIDTH, 2 * height)
            self._sheet.fill(Qt.GlobalColor.transparent)
            with QPainter(self._sheet) as painter:
                painter.drawPixmap(0, 0, old)
