"""A drawing as PNG, SVG or PDF, as a rule on white, whatever the theme."""

import html
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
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

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.export.steps import Steps

DOTS_PER_INCH = 300
SHARP_PIXELS = 1_200
LEAST = QSize(320, 280)  # The canvas needs this much room.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # Not even when escaped.

Drawing = Callable[[QPainter], None]


@dataclass(frozen=True)
class Paper:
    """Drawings are laid out in `size`, as on a screen, and enlarged as a whole to `pixels`."""

    pixels: QSize
    size: QSize
    suffix: str = ".png"
    keeps_theme: bool = False

    @classmethod
    def like(cls, usual: QSize, pixels: QSize, suffix: str) -> Self:
        """Of any shape, with type as large beside the whole as it is at the usual size."""
        width, height = pixels.width(), pixels.height()
        scale = math.sqrt(width * height / (usual.width() * usual.height()))
        scale = min(scale, width / LEAST.width(), height / LEAST.height())
        return cls(pixels, pixels / scale, suffix)

    @property
    def scale(self) -> float:
        return self.pixels.width() / self.size.width()

    @property
    def is_vector(self) -> bool:
        return self.suffix in (".svg", ".pdf")

    def colours(self) -> AbstractContextManager[object]:
        """Within it, the theme is the paper's."""
        return nullcontext() if self.keeps_theme else light_theme()


@contextmanager
def light_theme() -> Iterator[theme.Theme]:
    """For whatever paints itself: the window is not styled again. Gives the theme before."""
    before, theme.now = theme.now, theme.LIGHT
    try:
        yield before
    finally:
        theme.now = before


def light_counterparts(screen: theme.Theme) -> dict[str, str]:
    """Of each of the screen's colours. Where one has two uses, the first counts."""
    light = astuple(theme.LIGHT)
    pairs = reversed(list(zip(astuple(screen), light, strict=True)))
    return {old: new for old, new in pairs if old not in light}


def _series_and_classes() -> list[QColor]:
    keys = range(len(theme.CLASS_COLOURS))
    return [*map(theme.series_colour, keys), *map(theme.class_colour, keys)]


class _FilePainter(QPainter):
    """Charts hold colours of the screen's theme. On light paper, this draws their counterparts."""

    def __init__(self, device: QPaintDevice, paper: Paper) -> None:
        super().__init__(device)
        screen, on_screen = theme.now, _series_and_classes()
        with paper.colours():
            pairs = [*zip(on_screen, _series_and_classes(), strict=True)]
            if theme.now != screen:
                pairs += [(QColor(a), QColor(b)) for a, b in light_counterparts(screen).items()]
        self._light = {old.rgb(): new.rgb() for old, new in pairs if old != new}

    def _relit(self, paint: Any) -> Any:
        if isinstance(paint, QPen) and paint.color().rgb() in self._light:
            paint = QPen(paint)
            paint.setColor(self._relit(paint.color()))
        elif isinstance(paint, QColor) and paint.rgb() in self._light:
            paint = theme.veiled(QColor(self._light[paint.rgb()]), paint.alphaF())
        return paint

    def setPen(self, pen: Any) -> None:
        super().setPen(self._relit(pen))

    def setBrush(self, brush: Any) -> None:
        super().setBrush(self._relit(brush))

    def fillRect(self, box: Any, brush: Any) -> None:  # type: ignore[override]
        super().fillRect(box, self._relit(brush))

    def drawImage(self, *arguments: Any) -> None:
        """A heat map's cells are enlarged here, since viewers of SVG and PDF would blur them."""
        *place, image = arguments
        if isinstance(place[0], QRectF) and not isinstance(self.device(), QImage):
            across, down = (max(SHARP_PIXELS // side, 1) * side for side in image.size().toTuple())
            image = image.scaled(across, down)
        super().drawImage(*place, image)  # type: ignore[call-overload]


def _drawing(device: QPaintDevice, paper: Paper, parts: Sequence[Drawing]) -> Steps[None]:
    """A part at a time, so that the window stays alive."""
    scale = 1 if isinstance(device, QImage) else paper.scale
    with paper.colours():
        ground = QColor(theme.now.window if paper.keeps_theme else theme.now.card)
    with _FilePainter(device, paper) as painter:
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.LosslessImageRendering)
        painter.setRenderHint(hints.NonCosmeticBrushPatterns)  # Hatching grows too.
        painter.fillRect(painter.viewport(), ground)
        painter.scale(scale, scale)
        for done, part in enumerate(parts):
            yield Progress(tr("Drawing the figure"), done / len(parts))
            painter.save()
            with paper.colours():
                part(painter)
            painter.restore()


def _blank(paper: Paper) -> QImage:
    # With an alpha channel, type is smoothed in grey and not in a screen's coloured fringes.
    image = QImage(paper.pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(theme.LIGHT.card))
    image.setDevicePixelRatio(paper.scale)
    return image


def _finished(image: QImage) -> QImage:
    image.setDevicePixelRatio(1)
    image.setDotsPerMeterX(round(DOTS_PER_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image


def imaging(paper: Paper, parts: Sequence[Drawing]) -> Steps[QImage]:
    yield from _drawing(image := _blank(paper), paper, parts)
    return _finished(image)


def as_image(paper: Paper, *parts: Drawing) -> QImage:
    """All at once."""
    list(_drawing(image := _blank(paper), paper, parts))
    return _finished(image)


def vectorising(paper: Paper, parts: Sequence[Drawing]) -> Steps[bytes]:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    device = _svg(file, paper) if paper.suffix == ".svg" else _pdf(file, paper)
    yield from _drawing(device, paper, parts)
    content = bytes(file.data().data())
    if paper.suffix != ".svg":
        return content
    # Qt names the font by an alias of its own, for which browsers would use a serif.
    family = html.escape(QFontInfo(theme.font()).family())
    named = f"font-family=\"'{family}', sans-serif\" font-size"
    text = NOT_XML.sub("\N{REPLACEMENT CHARACTER}", content.decode(errors="replace"))
    return re.sub(r'font-family="[^"]*" font-size', lambda _: named, text).encode()


def _svg(file: QBuffer, paper: Paper) -> QPaintDevice:
    device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default has no clipping.
    device.setOutputDevice(file)
    device.setTitle("Ensemble GUI")
    device.setResolution(DOTS_PER_INCH)
    device.setSize(paper.pixels)
    device.setViewBox(QRectF(0, 0, *paper.pixels.toTuple()))
    return device


def _pdf(file: QBuffer, paper: Paper) -> QPaintDevice:
    device = QPdfWriter(file)
    device.setCreator("Ensemble GUI")
    device.setResolution(DOTS_PER_INCH)
    inches, exactly = QSizeF(paper.pixels) / DOTS_PER_INCH, QPageSize.SizeMatchPolicy.ExactMatch
    device.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
    device.setPageMargins(QMarginsF())
    return device


def file_content(made: QImage | bytes) -> bytes:
    """An image is compressed as PNG, which any thread may do."""
    if isinstance(made, bytes):
        return made
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    made.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
