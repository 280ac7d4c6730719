"""Lays parts out for the room that there is."""

from PySide6.QtWidgets import QBoxLayout

from ensemble_gui.ui.widgets.basic import Part, column
from ensemble_gui.ui.widgets.zoom import SelfArranging, zoomed

NARROWEST = 200


class Reflow(SelfArranging):
    """Its parts stand side by side from a width of `wide`, and else one above the other.

    `across` gives their shares of the width, where those differ from their shares of the height.
    """

    def __init__(self, *parts: Part, wide: int = 620, across: tuple[int, ...] = ()) -> None:
        super().__init__()
        self._wide, self._box = wide, column(*parts)
        self._down = tuple(self._box.stretch(index) for index in range(len(parts)))
        self._across = across or tuple(share or 1 for share in self._down)
        self.setLayout(self._box)
        self.setMinimumWidth(NARROWEST)  # Or parts side by side would never let it narrow.

    @property
    def is_wide(self) -> bool:
        return self.width() >= zoomed(self, self._wide)

    def arrange(self) -> None:
        ways, is_wide = QBoxLayout.Direction, self.is_wide
        way, gap = (ways.LeftToRight, 12) if is_wide else (ways.TopToBottom, 6)
        if (way, zoomed(self, gap)) != (self._box.direction(), self._box.spacing()):
            self._box.setDirection(way)
            self._box.setSpacing(zoomed(self, gap))
            for index, share in enumerate(self._across if is_wide else self._down):
                self._box.setStretch(index, share)
