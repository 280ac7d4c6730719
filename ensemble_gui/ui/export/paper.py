"""A drawing as PNG, SVG or PDF, on white whatever the theme."""

import html
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from typing import Any, Self

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QFontInfo,
    QImage,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QPen,
)
from PySide6.QtSvg import QSvgGenerator

from ensemble_gui.ui import theme

DOTS_PER_INCH = 300
LEAST = QSize(320, 280)  # The canvas needs this much room.

Drawing = Callable[[QPainter], None]


@dataclass(frozen=True)
class Paper:
    """Drawings are laid out in `size`, as on a screen, and enlarged as a whole to `pixels`."""

    pixels: QSize
    size: QSize

    @classmethod
    def like(cls, usual: QSize, pixels: QSize) -> Self:
        """Of any shape, with type as large beside the whole as it is at the usual size."""
        width, height = pixels.width(), pixels.height()
        scale = math.sqrt(width * height / (usual.width() * usual.height()))
        scale = min(scale, width / LEAST.width(), height / LEAST.height())
        return cls(pixels, pixels / scale)

    @property
    def scale(self) -> float:
        return self.pixels.width() / self.size.width()


@contextmanager
def light_theme() -> Iterator[theme.Theme]:
    """Gives the theme that it stands in for."""
    before = theme.now
    theme.apply(theme.LIGHT)
    try:
        yield before
    finally:
        theme.apply(before)


class _Relighting(QPainter):
    """Charts hold pens and colours of the screen's theme. This draws their light counterparts."""

    def __init__(self, device: QPaintDevice, screen: theme.Theme) -> None:
        super().__init__(device)
        light = [QColor(name).rgb() for name in astuple(theme.LIGHT)]
        pairs = zip((QColor(name).rgb() for name in astuple(screen)), light, strict=True)
        self._light = {old: new for old, new in pairs if old not in light}

    def _relit(self, colour: QColor) -> QColor:
        return theme.veiled(QColor(self._light.get(colour.rgb(), colour.rgb())), colour.alphaF())

    def setPen(self, pen: Any) -> None:
        if isinstance(pen, QPen):
            pen = QPen(pen)
            pen.setColor(self._relit(pen.color()))
        super().setPen(pen)

    def setBrush(self, brush: Any) -> None:
        super().setBrush(self._relit(brush) if isinstance(brush, QColor) else brush)


def _draw(device: QPaintDevice, paper: Paper, drawing: Drawing, scale: float) -> None:
    with light_theme() as screen:
        painter = QPainter(device) if screen == theme.LIGHT else _Relighting(device, screen)
        with painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.LosslessImageRendering)
            painter.setRenderHint(hints.NonCosmeticBrushPatterns)  # Hatching grows too.
            painter.scale(scale, scale)
            painter.fillRect(QRectF(0, 0, *paper.size.toTuple()), QColor(theme.now.card))
            drawing(painter)


def as_image(paper: Paper, drawing: Drawing) -> QImage:
    # With an alpha channel, type is smoothed in grey and not in a screen's coloured fringes.
    image = QImage(paper.pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(theme.LIGHT.card))
    image.setDevicePixelRatio(paper.scale)
    _draw(image, paper, drawing, 1)
    image.setDevicePixelRatio(1)
    image.setDotsPerMeterX(round(DOTS_PER_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _png(file: QBuffer, paper: Paper, drawing: Drawing) -> None:
    as_image(paper, drawing).save(file, "PNG")  # type: ignore[call-overload]


def _svg(file: QBuffer, paper: Paper, drawing: Drawing) -> None:
    device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default has no clipping.
    device.setOutputDevice(file)
    device.setTitle("Ensemble GUI")
    device.setResolution(DOTS_PER_INCH)
    device.setSize(paper.pixels)
    device.setViewBox(QRectF(0, 0, *paper.pixels.toTuple()))
    _draw(device, paper, drawing, paper.scale)
    # Qt names the font by an alias of its own, for which browsers would use a serif.
    family = html.escape(QFontInfo(theme.font()).family())
    named = f"font-family=\"'{family}', sans-serif\" font-size".encode()
    content = re.sub(rb'font-family="[^"]*" font-size', lambda _: named, file.data().data())
    file.close()
    file.setData(content)


def _pdf(file: QBuffer, paper: Paper, drawing: Drawing) -> None:
    device = QPdfWriter(file)
    device.setCreator("Ensemble GUI")
    device.setResolution(DOTS_PER_INCH)
    inches, exactly = QSizeF(paper.pixels) / DOTS_PER_INCH, QPageSize.SizeMatchPolicy.ExactMatch
    device.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
    device.setPageMargins(QMarginsF())
    _draw(device, paper, drawing, paper.scale)


WRITERS = {".png": _png, ".svg": _svg, ".pdf": _pdf}


def as_file(paper: Paper, drawing: Drawing, suffix: str) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    WRITERS[suffix](file, paper, drawing)
    return bytes(file.data().data())
