"""One chart in the place of its whole page."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.widgets.basic import column, discard
from ensemble_gui.ui.widgets.zoom import enlarge


class SingleChart(QWidget):
    """It lies over the page, which is thus not painted but goes on supplying the chart."""

    withdrawn = Signal()  # The page no longer has this chart to show.

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.block: ChartBlock | None = None
        self._seat: QWidget | None = None  # Keeps the chart's place in its page.
        self._column = column(margin=10)
        self.setLayout(self._column)
        self.hide()

    def take(self, block: ChartBlock) -> None:
        self.block, self._seat = block, QWidget()
        _exchange(block, self._seat)
        self._column.addWidget(block)
        block.show()
        block.installEventFilter(self)
        self.raise_()
        self.show()

    def give_back(self) -> None:
        if self.block and self._seat:
            enlarge(self, 1)
            self.block.removeEventFilter(self)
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


def _exchange(old: QWidget, new: QWidget) -> None:
    parent = old.parentWidget()
    assert parent
    layout = parent.layout()
    assert layout
    layout.replaceWidget(old, new)
