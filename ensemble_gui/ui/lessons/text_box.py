"""A box for a lesson's text, with how it will read beneath it."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QWidget

from ensemble_gui.lessons.exercise import check_text
from ensemble_gui.lessons.prose import Prose, as_markdown
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.schema import Text, written
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.lessons.figure_menu import fill_figure_menu
from ensemble_gui.ui.lessons.live_text import PENDING
from ensemble_gui.ui.widgets.basic import column, described, framed, label, menu_button, row, say
from ensemble_gui.ui.widgets.typeset import RichText

BOX_HEIGHT = 84


def show_text(field: QLineEdit, text: str) -> None:
    """Setting the same text again would move the cursor."""
    if field.text() != text:
        field.setText(text)


class TextBox(QWidget):
    typed = Signal(str)

    def __init__(self, name: str, about: str) -> None:
        super().__init__()
        self._screen: Screen | None = None
        self.box = described(
            QPlainTextEdit(placeholderText=about, tabChangesFocus=True), name, about
        )
        self.box.setFixedHeight(BOX_HEIGHT)
        self.box.textChanged.connect(lambda: self.typed.emit(self.box.toPlainText()))
        about = tr("A figure in the text follows the live model.")
        self.insert = menu_button(tr("Insert a live figure"), about, self._fill_menu)
        self.hint = label(tr("*emphasis*   **bold**   - list   $x^2$"), "quiet")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.hint.setMinimumWidth(1)
        self.preview, self.fault = RichText(), label(role="note", wrap=True)
        described(
            self.preview, tr("Preview")
        ).document().documentLayout().documentSizeChanged.connect(
            lambda size: self.preview.setFixedHeight(round(size.height()) + 2)
        )
        self._inset = framed(
            row(column(label(tr("Preview"), "quiet"), None), (self.preview, 1), gap=10, margin=4)
        )
        heading = row(label(name, "heading"), (self.hint, 1), self.insert, gap=10)
        self.setLayout(column(heading, self.box, self._inset, self.fault, gap=4))

    def _fill_menu(self, menu: QMenu) -> None:
        def insert(placeholder: str) -> None:
            self.box.insertPlainText(f"{{{placeholder}}}")
            self.box.setFocus()

        if self._screen:
            fill_figure_menu(menu, self._screen, insert, True)

    def show_text(self, text: Text, screen: Screen) -> None:
        self._screen, source = screen, written(text)
        if source != self.box.toPlainText():
            with QSignalBlocker(self.box):
                self.box.setPlainText(source)
        prose, fault = Prose(source), ""
        try:
            check_text(text, screen)
            self.preview.show_html(prose.html(screen.known, PENDING))
        except InputError as error:
            fault = str(error)
        # Words that will read as they are typed need no preview.
        is_same = not fault and prose.html({}, PENDING) == Prose(as_markdown(source)).html({}, "")
        self._inset.setVisible(bool(source.strip()) and not fault and not is_same)
        say(self.fault, fault)
