"""Tab goes through the controls as they are read. Qt's order is that in which they were made."""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget


def move_focus(within: QWidget, by: int) -> None:
    focused, stops = QApplication.focusWidget(), list(tab_stops(within))
    while focused and focused not in stops:
        focused = focused.parentWidget()
    place = stops.index(focused) + by if focused else min(by, 0)
    reason = Qt.FocusReason.TabFocusReason if by > 0 else Qt.FocusReason.BacktabFocusReason
    stops[place % len(stops)].setFocus(reason)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    children = [c for c in widget.children() if isinstance(c, QWidget) and not c.isWindow()]
    for child in sorted(filter(QWidget.isVisible, children), key=cmp_to_key(_reading_order)):
        yield from tab_stops(child)


def _reading_order(a: QWidget, b: QWidget) -> int:
    share_a_line = a.y() < b.y() + b.height() and b.y() < a.y() + a.height()
    return a.x() - b.x() if share_a_line else a.y() - b.y()
