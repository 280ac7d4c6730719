"""Enlarges a view to suit its room.

Type and padding grow through a scaled copy of the style sheet. Sizes that were set in code are
multiplied. A widget that paints itself has a method `set_zoom`, and code that sets a size later
multiplies it by `zoom_of` the widget.
"""

import re
from collections.abc import Callable

from PySide6.QtCore import QChildEvent, QEvent, QObject, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLayout,
    QLineEdit,
    QProgressBar,
    QWidget,
)

from ensemble_gui.ui import theme

UNLIMITED = 2**24 - 1  # Qt's maximum size for a widget that has none.
_HEIGHT_FROM_STYLE = (QComboBox, QAbstractSpinBox, QLineEdit, QAbstractSlider, QProgressBar)


def zoom_of(widget: QObject) -> float:
    return float(widget.property("zoom") or 1)


def zoomed(widget: QWidget, pixels: float) -> int:
    """A length, given for the usual size, at the widget's zoom."""
    return round(pixels * zoom_of(widget))


class SelfArranging(QWidget):
    """It arranges itself again whenever its size or its zoom changes."""

    def arrange(self) -> None:
        raise NotImplementedError

    def set_zoom(self, _zoom: float) -> None:
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


def enlarge(view: QWidget, zoom: float) -> None:
    """Scale everything in the view, and whatever is added to it later. 1 is the usual size."""
    if zoom == zoom_of(view):
        return
    view.setStyleSheet(_style_sheet(zoom))
    (view.findChild(_Enlarger) or _Enlarger(view)).apply(view, zoom)


def _style_sheet(zoom: float) -> str:
    if zoom == 1:
        return ""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = f"QWidget {{ font-size: {theme.TEXT_PIXELS}px; }}\n{application.styleSheet()}"
    # Hairlines stay as they are.
    return re.sub(r"\b(?!1px)(\d+)px", lambda size: f"{round(int(size[1]) * zoom)}px", sheet)


class _Enlarger(QObject):
    """While the view is enlarged, it watches the view's containers for new children."""

    def apply(self, widget: QWidget, zoom: float) -> None:
        for child in widget.children():
            if isinstance(child, QWidget):
                self.apply(child, zoom)
        if zoom == zoom_of(widget):
            return
        _scale_widget(widget, zoom)
        widget.setProperty("zoom", zoom)
        if layout := widget.layout():
            for each in (layout, *layout.findChildren(QLayout)):
                _scale_layout(each, zoom)
            (widget.removeEventFilter if zoom == 1 else widget.installEventFilter)(self)
        if set_zoom := getattr(widget, "set_zoom", None):  # Last, so that it has the last word.
            set_zoom(zoom)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        child = event.child() if isinstance(event, QChildEvent) and event.polished() else None
        if isinstance(child, QWidget):
            self.apply(child, zoom_of(watched))
        return False


def _scale(part: QObject, name: str, now: int, put: Callable[[int], object], zoom: float) -> None:
    """The usual size is kept, so that rounding errors do not add up."""
    if 0 < now < UNLIMITED:
        usual = part.property(f"usual {name}")
        if usual is None or round(usual * zoom_of(part)) != now:
            part.setProperty(f"usual {name}", usual := now / zoom_of(part))
        put(round(usual * zoom))


def _scale_widget(widget: QWidget, zoom: float) -> None:
    least, most = widget.minimumSize(), widget.maximumSize()
    _scale(widget, "least width", least.width(), widget.setMinimumWidth, zoom)
    _scale(widget, "most width", most.width(), widget.setMaximumWidth, zoom)
    if not isinstance(widget, _HEIGHT_FROM_STYLE):
        _scale(widget, "least height", least.height(), widget.setMinimumHeight, zoom)
        _scale(widget, "most height", most.height(), widget.setMaximumHeight, zoom)
    if isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox):
        side = widget.iconSize().width()
        _scale(widget, "icon", side, lambda side: widget.setIconSize(QSize(side, side)), zoom)
    if isinstance(widget, QHeaderView):
        _scale_sections(widget, zoom)


def _scale_sections(header: QHeaderView, zoom: float) -> None:
    usual, modes = header.defaultSectionSize(), QHeaderView.ResizeMode
    can_differ = header.count() and header.length() != usual * header.count()
    sizes = [header.sectionSize(section) for section in range(header.count() if can_differ else 0)]
    _scale(header, "section", usual, header.setDefaultSectionSize, zoom)
    for section, size in enumerate(sizes[:-1] if header.stretchLastSection() else sizes):
        if size != usual and header.sectionResizeMode(section) != modes.Stretch:
            header.resizeSection(section, round(size * zoom / zoom_of(header)))


def _scale_layout(layout: QLayout, zoom: float) -> None:
    _scale(layout, "gap", layout.spacing(), layout.setSpacing, zoom)
    layout.setContentsMargins(layout.contentsMargins() * (zoom / zoom_of(layout)))
    layout.setProperty("zoom", zoom)
