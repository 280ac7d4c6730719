"""One chart in the place of its whole view."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.widgets.basic import column, discard
from ensemble_gui.ui.widgets.view import Veil, View
from ensemble_gui.ui.widgets.zoom import enlarge


class SingleChart(QWidget):
    """It lies over the view, which is thus not painted but goes on supplying the chart."""

    withdrawn = Signal()  # The view no longer has this chart to show.

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.block: ChartBlock | None = None
        self._seat: QWidget | None = None  # Keeps the chart's place in its view.
        self._column = column(margin=10)
        self.setLayout(self._column)
        self._owners: list[View] = []
        self.veil = Veil(self)
        self.hide()

    def take(self, block: ChartBlock) -> None:
        self.block, self._seat = block, QWidget()
        self._owners = list(_views_above(block))
        _exchange(block, self._seat)
        self._column.addWidget(block)
        block.show()
        block.mark(is_enlarged=True)
        block.installEventFilter(self)
        for owner in self._owners:
            owner.veiled.connect(self._follow_owners)
        self._follow_owners()
        self.raise_()
        self.show()

    def _follow_owners(self) -> None:
        self.veil.setGeometry(self.rect())
        self.veil.raise_()
        self.veil.setVisible(any(owner.is_faded for owner in self._owners))

    def give_back(self) -> None:
        if self.block and self._seat:
            enlarge(self, 1)
            self.block.mark(is_enlarged=False)
            self.block.removeEventFilter(self)
            for owner in self._owners:
                owner.veiled.disconnect(self._follow_owners)
            is_hidden = self.block.isHidden()
            _exchange(self._seat, self.block)
            self.block.setHidden(is_hidden)
            discard(self._seat)
            self.hide()
        self.block = self._seat = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.HideToParent:
            self.withdrawn.emit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.now.card))


def _views_above(widget: QWidget) -> Iterator[View]:
    if parent := widget.parentWidget():
        if isinstance(parent, View):
            yield parent
        yield from _views_above(parent)


def _exchange(old: QWidget, new: QWidget) -> None:
    parent = old.parentWidget()
    assert parent
    layout = parent.layout()
    assert layout
    layout.replaceWidget(old, new)
