"""Asks for a picture's format and size."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QSpinBox, QWidget

from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.documents.dialogs import MARGIN, Answer, Dialog
from ensemble_gui.ui.export.figures import Animation, Figure
from ensemble_gui.ui.export.paper import DOTS_PER_INCH
from ensemble_gui.ui.widgets.basic import Choice, column, described, label, row
from ensemble_gui.ui.widgets.forms import Rows

FORMATS = {
    ".png": phrase("PNG, for slides"),
    ".svg": phrase("SVG, to edit"),
    ".pdf": phrase("PDF, for a paper"),
}
FEWEST_PIXELS, MOST_PIXELS, MOST_ANIMATED_PIXELS = 100, 6_000, 1_600
LEAST_USUAL_WIDTH = 1_800


def usual_pixels(figure: Figure) -> QSize:
    if isinstance(figure, Animation):
        return figure.usual
    pixels = figure.usual * max(2, LEAST_USUAL_WIDTH / figure.usual.width())
    return pixels * min(1, MOST_PIXELS / max(pixels.width(), pixels.height()))


class PictureDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        figure: Figure,
        save: Callable[[QSize, str], None],
        copy: Callable[[QSize], None],
    ) -> None:
        super().__init__(parent, title)
        self._figure, self._is_animated = figure, isinstance(figure, Animation)
        formats = {".gif": phrase("Animated GIF")} if self._is_animated else FORMATS
        self.format = Choice(
            tr("Format"), tr("SVG and PDF keep lines, markers and text as shapes."), lambda _: None
        )
        self.format.offer({end: tr(text) for end, text in formats.items()}, next(iter(formats)))
        pixels = usual_pixels(figure)
        self.across = self._box(tr("Width"), pixels.width())
        self.up = self._box(tr("Height"), pixels.height())
        self.across.valueChanged.connect(lambda: self._resized(self.across))
        self.up.valueChanged.connect(lambda: self._resized(self.up))
        self.note = label(role="quiet")
        rows = Rows()
        for control in (self.format, self.across, self.up):
            rows.add(control, control.accessibleName())

        def save_it() -> None:
            save(self.pixels, list(formats)[self.format.currentIndex()])

        about = tr("Put the picture on the clipboard.")
        copying = self.closing(Answer(tr("Copy"), about, lambda: copy(self.pixels)))
        buttons = row(
            copying,
            None,
            self.closing(Answer(tr("Cancel"), tr("Export nothing."))),
            self.closing(Answer(tr("Save…"), tr("Choose where to save it."), save_it), True),
        )
        self.setLayout(column(column(rows, self.note), buttons, gap=MARGIN, margin=MARGIN))
        copying.setHidden(self._is_animated)
        self.note.setHidden(self._is_animated)
        self.setMinimumWidth(360)
        self._resized(self.across)

    @property
    def pixels(self) -> QSize:
        return QSize(self.across.value(), self.up.value())

    def _box(self, name: str, value: int) -> QSpinBox:
        about = tr("In pixels. Type, lines and markers grow with the picture.")
        box = described(QSpinBox(), name, about)
        box.setRange(FEWEST_PIXELS, MOST_ANIMATED_PIXELS if self._is_animated else MOST_PIXELS)
        box.setSingleStep(100)
        box.setKeyboardTracking(False)
        box.setValue(value)
        return box

    def _resized(self, changed: QSpinBox) -> None:
        if self._figure.keeps_shape:
            sides = dict(zip((self.across, self.up), self._figure.usual.toTuple(), strict=True))
            scale = min(changed.value() / sides[changed], MOST_PIXELS / max(sides.values()))
            scale = max(scale, FEWEST_PIXELS / min(sides.values()))
            for box, side in sides.items():
                with QSignalBlocker(box):
                    box.setValue(round(side * scale))
        width, height = (2.54 * side / DOTS_PER_INCH for side in self.pixels.toTuple())
        self.note.setText(
            tr(
                "In pixels: {width:.1f} × {height:.1f} cm at {dpi} dpi.",
                width=width,
                height=height,
                dpi=DOTS_PER_INCH,
            )
        )
