"""Small building blocks. Qt reads text as HTML wherever it can, so these keep it plain."""

import html
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QIcon, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QWidget,
)

from ensemble_gui.ui import theme

W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | None | tuple[QWidget | QLayout, int]  # None is a spring.
Margin = int | tuple[int, int, int, int]  # All round, or left, top, right and bottom.


def styled(widget: W, role: str) -> W:
    widget.setProperty("role", role)
    return widget


def tip(text: str) -> str:
    """A tooltip that wraps, and shows its text as typed."""
    return f"<p>{html.escape(text)}</p>".replace("\n", "<br>") if text else ""


def literal(text: str) -> str:
    """Text for a button or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def described(widget: W, name: str, about: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setToolTip(tip(about or name))
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = styled(QLabel(), role)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    if wrap:
        made.setMinimumWidth(40)  # Or else one long word widens the whole panel.
    return made


def say(note: QLabel, text: str) -> None:
    """Show the label only while it has something to say."""
    note.setText(text)
    note.setVisible(bool(text))


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], gap: int, margin: Margin
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(*(margin,) * 4 if isinstance(margin, int) else margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def row(*parts: Part, gap: int = 6, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap, margin)


def column(*parts: Part, gap: int = 6, margin: Margin = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap, margin)


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def menu_button(name: str, about: str, fill: Callable[[QMenu], object]) -> QPushButton:
    """A button whose menu is filled each time it opens."""
    made = button(name, about, lambda: None, "menu")
    menu = QMenu(made)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    made.setMenu(menu)
    made.setMinimumWidth(made.fontMetrics().horizontalAdvance(name) + 36)
    return made


def discard(widget: QWidget) -> None:
    """Remove a widget, even from within one of its own signals."""
    widget.hide()
    widget.deleteLater()


def finish_typing(window: QWidget) -> None:
    """Apply what is half typed. Every field does so on losing the focus, which a shortcut, a menu
    or a button does not take."""
    field = window.focusWidget()
    if isinstance(field, QLineEdit | QAbstractSpinBox | QPlainTextEdit) and field.hasFocus():
        field.clearFocus()
        (field if field.isVisible() else field.parentWidget() or window).setFocus()


def button(text: str, about: str, run: Callable[[], object], role: str = "") -> QPushButton:
    made = described(styled(QPushButton(literal(text)), role), text, about)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: finish_typing(made.window()))
    made.clicked.connect(lambda: run())
    return made


def tool_button(
    name: str, run: Callable[[], object], icon: str = "", about: str = "", role: str = ""
) -> QToolButton:
    """A flat button that shows its icon, or else its name."""
    made = described(styled(QToolButton(), role), name, about)
    made.setText(literal(name))
    if icon:
        made.setIcon(theme.icon(icon))
    made.clicked.connect(lambda: run())
    return made


def action_button(action: QAction) -> QToolButton:
    made = QToolButton()
    made.setIconSize(QSize(19, 19))
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    action.visibleChanged.connect(lambda: made.setVisible(action.isVisible()))
    if not action.isVisible():
        made.hide()
    return made


class Choice(QComboBox):
    """A drop-down list of values that calls back only when the user picks one."""

    def __init__(self, name: str, about: str, picked: Callable[[Any], object]) -> None:
        super().__init__()
        described(self, name, about)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys to the canvas.
        self.options: dict[Any, str] = {}
        self.activated.connect(lambda index: picked(list(self.options)[index]))

    def offer(
        self, options: dict[Any, str], value: Any, icon: Callable[[Any], QIcon] | None = None
    ) -> None:
        with QSignalBlocker(self):
            if list(options.items()) != list(self.options.items()):
                self.options = options
                self.clear()
                for option, text in options.items():
                    self.addItem(icon(option) if icon else QIcon(), text)
            self.setCurrentIndex(list(options).index(value) if value in options else -1)

    def _fitted(self) -> tuple[QStyleOptionComboBox, QFont]:
        """Qt cuts text off in mid-letter. This is a little smaller, or ends in an ellipsis."""
        option, font = QStyleOptionComboBox(), self.font()
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self)
        width = room.width() - (0 if option.currentIcon.isNull() else self.iconSize().width() + 6)
        for smaller in (1, 2):
            if QFontMetrics(font).horizontalAdvance(option.currentText) >= width:
                font = theme.font(self.font().pixelSize() - smaller)
        elided = partial(QFontMetrics(font).elidedText, option.currentText)
        option.currentText = elided(Qt.TextElideMode.ElideRight, width)
        if option.currentText != self.currentText():
            start = option.currentText[:-1]
            if sum(text.startswith(start) for text in self.options.values()) > 1:
                option.currentText = elided(Qt.TextElideMode.ElideMiddle, width)  # Its end tells.
        return option, font

    @property
    def is_clipped(self) -> bool:
        return self._fitted()[0].currentText != self.currentText()

    def paintEvent(self, event: QPaintEvent) -> None:
        option, font = self._fitted()
        if option.currentText == self.currentText() and font == self.font():
            super().paintEvent(event)
            return
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.setFont(font)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change a setting on the way.

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        super().showPopup()


def ask_name(parent: QWidget, at: QPoint, name: str, done: Callable[[str], object]) -> None:
    """A one-line editor at a place in `parent`. Enter or a click elsewhere keeps the text."""
    window = parent.window()
    editor = QLineEdit(name, window)
    editor.resize(190, editor.sizeHint().height())
    corner = parent.mapTo(window, at)
    editor.move(min(max(corner.x(), 0), window.width() - editor.width()), corner.y())

    def finish(keep: bool) -> None:
        editor.blockSignals(True)  # Hiding it takes its focus, which would finish it again.
        discard(editor)
        if keep:
            done(editor.text())

    cancel = QAction(editor)
    cancel.setShortcut(Qt.Key.Key_Escape)
    cancel.triggered.connect(lambda: finish(False))
    editor.addAction(cancel)
    editor.editingFinished.connect(lambda: finish(True))
    editor.show()
    editor.selectAll()
    editor.setModified(True)
    editor.setFocus()
