"""A drawing as PNG, SVG or PDF, as a rule on white, whatever the theme."""

import html
import math
import re
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QFontInfo,
    QImage,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.workspace.protocol import Steps, answered

DOTS_PER_INCH = 300
SHARP_PIXELS = 1_200
LEAST = QSize(320, 280)  # The canvas needs this much room.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # Not even when escaped.
HINTS = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.LosslessImageRendering
    | QPainter.RenderHint.NonCosmeticBrushPatterns  # Hatching grows too.
)

T = TypeVar("T")
Drawing = Callable[[QPainter], None]


@dataclass(frozen=True)
class Paper:
    """Drawings are laid out in `size`, as on a screen, and enlarged as a whole to `pixels`."""

    pixels: QSize
    size: QSize
    suffix: str = ".png"
    keeps_theme: bool = False

    @classmethod
    def scaled_from(cls, usual: QSize, pixels: QSize, suffix: str) -> Self:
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

    def colouring(self, steps: Steps[T]) -> Steps[T]:
        """The steps in the paper's colours, with the screen's put back between them."""
        answer = None
        with closing(steps):
            while True:
                try:
                    with nullcontext() if self.keeps_theme else theme.on_paper():
                        step = steps.send(answer)
                except StopIteration as end:
                    return end.value
                answer = yield step


class _FilePainter(QPainter):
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
    ground = QColor(theme.now.window if paper.keeps_theme else theme.now.card)
    with _FilePainter(device) as painter:
        painter.setRenderHints(HINTS)
        painter.fillRect(painter.viewport(), ground)
        painter.scale(scale, scale)
        for done, part in enumerate(parts):
            yield Progress(tr("Drawing the figure"), done / len(parts))
            painter.save()
            part(painter)
            painter.restore()


def imaging(paper: Paper, parts: Sequence[Drawing]) -> Steps[QImage]:
    # With an alpha channel, type is smoothed in grey and not in a screen's coloured fringes.
    image = QImage(paper.pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(theme.LIGHT.card))
    image.setDevicePixelRatio(paper.scale)
    yield from _drawing(image, paper, parts)
    image.setDevicePixelRatio(1)
    image.setDotsPerMeterX(round(DOTS_PER_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image


def as_image(paper: Paper, *parts: Drawing) -> QImage:
    """All at once."""
    return answered(imaging(paper, parts), lambda _: None)


def vectorising(paper: Paper, parts: Sequence[Drawing]) -> Steps[bytes]:
    file, inches = QBuffer(), QSizeF(paper.pixels) / DOTS_PER_INCH
    page = QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
    device = _svg(file, paper) if paper.suffix == ".svg" else pdf_writer(file, page)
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


def pdf_writer(file: QBuffer, page: QPageSize) -> QPdfWriter:
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    device = QPdfWriter(file)
    device.setCreator("Ensemble GUI")
    device.setResolution(DOTS_PER_INCH)
    device.setPageSize(page)
    device.setPageMargins(QMarginsF())
    return device


def file_content(made: QImage | bytes) -> bytes:
    """An image is compressed as PNG, which any thread may do."""
    if isinstance(made, bytes):
        return made
    file = QBuffer()
    made.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
