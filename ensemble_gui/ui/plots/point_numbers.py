"""The number beside each point, placed where it is whole and hides least."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from ensemble_gui.model.arrays import Floats
from ensemble_gui.text.formatting import signed
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame

_CORNERS = np.array([(1, -1), (-1, -1), (1, 1), (-1, 1)])  # The first is preferred.
MARGIN = 2  # Pixels between a number and the plot's edge.


def number_text(tag: str, drawn: float, residual: float, probability: float) -> str:
    if not np.isnan(residual):
        return f"{tag}: {signed(round(residual, 2), 2)}"
    if not np.isnan(probability):
        return f"{tag}: {probability:.2f}"
    return f"{tag} ×{drawn:.0f}" if drawn > 1 else tag


def placed(at: Floats, rings: Floats, sizes: Floats, room: tuple[int, int]) -> Floats:
    """The centre of each number. It lies wholly within the room, at its point's clearest corner."""
    halves = sizes / 2
    spots = at[:, None] + _CORNERS * (0.35 * rings[:, None] + halves)[:, None]
    spots = spots.clip((halves + MARGIN)[:, None], (room - halves - MARGIN)[:, None])
    # Each number keeps clear of every marker, and of the numbers before it.
    centres = np.vstack([at, at])
    reaches = np.vstack([np.repeat(0.3 * rings[:, None], 2, axis=1), halves])
    for own, end in enumerate(range(len(at), 2 * len(at))):
        depths = halves[own] + reaches[:end] - np.abs(spots[own, :, None] - centres[:end])
        covered = np.maximum(depths, 0).prod(axis=2).sum(axis=1)
        centres[end] = spots[own, covered.round().argmin()]
    return centres[len(at) :]


def draw_numbers(
    painter: QPainter,
    frame: Frame,
    texts: list[str],
    at: Floats,
    rings: Floats,
    zoom: float,
    is_crowded: bool,
) -> None:
    """In a crowd a number lies on other points, so it gets a ground."""
    painter.setFont(font := theme.font(12 * zoom, bold=True))
    painter.setPen(QColor(theme.now.ink))
    metrics = QFontMetricsF(font)
    sizes = np.array([(metrics.horizontalAdvance(text) + 2, 12 * zoom) for text in texts])
    corners = placed(at, rings, sizes, (frame.width, frame.height)) - sizes / 2
    for text, numbers in zip(texts, np.hstack([corners, sizes]).tolist(), strict=True):
        box = QRectF(*numbers)
        if is_crowded:
            painter.fillRect(box.adjusted(-1, -1, 1, 1), theme.veiled(theme.now.card, 0.85))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
