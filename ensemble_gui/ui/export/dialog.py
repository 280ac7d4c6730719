"""Asks for a picture's title, format and size, and shows how it will look."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.documents.dialogs import MARGIN, Answer, Dialog
from ensemble_gui.ui.documents.tasks import WindowTask
from ensemble_gui.ui.export.figures import PaperFigure
from ensemble_gui.ui.export.member_figures import Animation
from ensemble_gui.ui.export.paper import DOTS_PER_INCH, Paper
from ensemble_gui.ui.widgets.basic import Choice, column, described, framed, label, row
from ensemble_gui.ui.widgets.forms import Rows
from ensemble_gui.workspace.protocol import Steps

FORMATS = {
    ".png": phrase("PNG, for slides"),
    ".svg": phrase("SVG, to edit"),
    ".pdf": phrase("PDF, for a paper"),
}
FEWEST_PIXELS, MOST_PIXELS, MOST_ANIMATED_PIXELS = 100, 6_000, 1_600
LEAST_USUAL_WIDTH = 1_920
PREVIEW = QSize(560, 350)
TYPING_MILLISECONDS = 200  # The preview waits for a pause so long.


def usual_pixels(figure: PaperFigure) -> QSize:
    if isinstance(figure, Animation):
        return figure.size
    pixels = figure.size * max(2, LEAST_USUAL_WIDTH / figure.size.width())
    return pixels * min(1, MOST_PIXELS / max(pixels.width(), pixels.height()))


class PictureDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        figure: PaperFigure,
        start: Callable[[Steps[Any], Callable[[Any], None]], WindowTask],
        save: Callable[[Paper], None],
        copy: Callable[[Paper], None],
    ) -> None:
        super().__init__(parent, name)
        self._figure, self._start = figure, start
        self._is_animated = isinstance(figure, Animation)
        self._previewing: WindowTask | None = None
        self._redraw = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        self._redraw.timeout.connect(self._draw_preview)
        self.preview = described(label(tr("Drawing the figure"), "quiet", True), tr("Preview"))
        self.preview.setFixedSize(PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title = QLineEdit(
            figure.title, clearButtonEnabled=True, placeholderText=tr("No title")
        )
        described(self.title, tr("Title"), tr("Above the figure. Clear it to have none."))
        self.title.textChanged.connect(self._retitle)
        formats = {".gif": phrase("Animated GIF")} if self._is_animated else FORMATS
        self.format = Choice(
            tr("Format"), tr("SVG and PDF keep lines, markers and text as shapes."), lambda _: None
        )
        self.format.offer({end: tr(text) for end, text in formats.items()}, next(iter(formats)))
        pixels = usual_pixels(figure)
        self.across = self._box(tr("Width"), pixels.width())
        self.up = self._box(tr("Height"), pixels.height())
        self.note = label(role="quiet", wrap=True)
        rows = Rows()
        for control in (self.format, self.across, self.up):
            rows.add(control, control.accessibleName())

        about = tr("Put the picture on the clipboard.")
        copying = self.closing(Answer(tr("Copy"), about, lambda: copy(self.paper)))
        saving = Answer(tr("Save…"), tr("Choose where to save it."), lambda: save(self.paper))
        cancel = self.closing(Answer(tr("Cancel"), tr("Export nothing.")))
        buttons = row(copying, None, cancel, self.closing(saving, True))
        settings = framed(column(label(tr("Title")), self.title, rows, self.note, None, buttons))
        settings.setMinimumWidth(300)
        shown = framed(column(self.preview, margin=6), "inset")
        self.setLayout(row(shown, (settings, 1), gap=MARGIN, margin=MARGIN))
        copying.setHidden(self._is_animated)
        self.note.setHidden(self._is_animated)
        self._resized(self.across)
        self._redraw.start(0)

    @property
    def paper(self) -> Paper:
        pixels = QSize(self.across.value(), self.up.value())
        return self._figure.paper(pixels, list(self.format.options)[self.format.currentIndex()])

    def _box(self, name: str, value: int) -> QSpinBox:
        about = tr("In pixels. Type, lines and markers grow with the picture.")
        box = described(QSpinBox(), name, about)
        box.setRange(FEWEST_PIXELS, MOST_ANIMATED_PIXELS if self._is_animated else MOST_PIXELS)
        box.setSingleStep(100)
        box.setKeyboardTracking(False)
        box.setValue(value)
        box.valueChanged.connect(lambda: self._resized(box))
        return box

    def _retitle(self, text: str) -> None:
        self._figure.title = text.strip()
        self._resized(self.across)

    def _resized(self, changed: QSpinBox) -> None:
        if self._figure.fixed:
            sides = dict(zip((self.across, self.up), self._figure.size.toTuple(), strict=True))
            scale = min(changed.value() / sides[changed], MOST_PIXELS / max(sides.values()))
            scale = max(scale, FEWEST_PIXELS / min(sides.values()))
            for box, side in sides.items():
                with QSignalBlocker(box):
                    box.setValue(round(side * scale))
        width, height = (2.54 * side / DOTS_PER_INCH for side in self.paper.pixels.toTuple())
        self.note.setText(
            tr(
                "In pixels: {width:.1f} × {height:.1f} cm at {dpi} dpi.",
                width=width,
                height=height,
                dpi=DOTS_PER_INCH,
            )
        )
        self._redraw.start(TYPING_MILLISECONDS)

    def _draw_preview(self) -> None:
        """At twice the screen's pixels, as type that is laid out smaller loses its spacing."""
        self._stop_preview()
        room = PREVIEW * 2 * self.devicePixelRatioF()
        pixels = self.paper.pixels.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        steps = self._figure.content(replace(self.paper, pixels=pixels, suffix=".png"))
        self._previewing = self._start(steps, self._show_preview)

    def _show_preview(self, image: QImage) -> None:
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = QPixmap.fromImage(image.scaledToWidth(image.width() // 2, smooth))
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(picture)

    def _stop_preview(self) -> None:
        if self._previewing:
            self._previewing.cancel()

    def done(self, result: int) -> None:
        self._redraw.stop()
        self._stop_preview()
        super().done(result)
