"""Where a question is answered: by a choice, a typed number, or clicks on points."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from ensemble_gui.lessons.answers import Question, read_number, read_points
from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.lessons.schema import MOST_CHOICES
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.editor import Editor
from ensemble_gui.ui.canvas.tools import Pointer, Tool
from ensemble_gui.ui.widgets.basic import button, described, literal, row
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import zoomed

MOST_TYPED = 1_000_000


class Pick(Tool):
    """A click selects a point or lets it go, and never moves it."""

    name = "pick"
    cursor = Qt.CursorShape.PointingHandCursor
    draws = True

    def press(self, pointer: Pointer) -> None:
        if (clicked := self.point_under(pointer.at)) is not None:
            self.workspace.selection.set(np.setxor1d(self.workspace.selection.rows, [clicked]))


class AnswerBar(QWidget):
    """The points that are picked are the selection, and the field lists them."""

    answered = Signal(Reading)
    refused = Signal(str)  # Why what is typed cannot be read, or "" once it changes.

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._workspace = editor, editor.workspace
        self._question: Question | None = None
        self._tool_before, self._is_typing = "", False
        editor.tools[Pick.name] = Pick(self._workspace, editor)
        self.choices = [
            button("", "", partial(self._choose, index), "prediction")
            for index in range(MOST_CHOICES)
        ]
        self.field = QLineEdit(maxLength=MOST_TYPED)
        self.field.textEdited.connect(self._follow_typing)
        self.field.returnPressed.connect(self.submit)
        about = tr("Give this as your answer.") + "  [Enter]"
        self.check = button(tr("Check"), about, self.submit, "primary")
        self.setLayout(row(*self.choices, self.field, self.check))
        # A click on a point takes the focus to the canvas.
        self._enter = QShortcut(editor)
        self._enter.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter.activated.connect(self.submit)
        self.destroyed.connect(self._enter.deleteLater)
        listen(self, self._workspace.selection.changed, self._list_selected)

    @property
    def _kind(self) -> str | None:
        return self._question.kind if self._question else None

    @property
    def has_response(self) -> bool:
        return bool(self.field.text().strip())

    def pose(self, question: Question | None, typed: str = "") -> None:
        self._question, editor = question, self._editor
        is_typed, is_clicked = self._kind in ("number", "points"), self._kind == "points"
        if self.field.hasFocus():
            editor.setFocus()
        choices = question.choices if question else ()
        for index, choice in enumerate(self.choices):
            choice.setVisible(index < len(choices))
            if index < len(choices):
                about = tr("Make this your prediction, and see the answer.")
                described(choice, choices[index].text, about).setText(literal(choices[index].text))
        self.field.clear()
        self.field.setVisible(is_typed)
        self.check.setVisible(is_typed)
        self._enter.setEnabled(is_typed)
        self.setVisible(question is not None)
        if is_clicked:
            about = tr("Click the points, or type their numbers. Leave it empty for none.")
            self.field.setPlaceholderText(tr("Click the points on the canvas"))
            self._list_selected()
        else:
            about = tr("Type a number, such as 0.25, 1/4 or 25%.")
            self.field.setPlaceholderText(tr("A number, such as 0.25 or 1/4"))
        described(self.field, tr("Your answer"), about).setFixedWidth(zoomed(self, 220))
        if typed:
            self.field.setText(typed)
            self._follow_typing(typed)
        if is_clicked and editor.tool.name != Pick.name:
            self._tool_before = editor.tool.name
            editor.choose(Pick.name)
        elif not is_clicked and editor.tool.name == Pick.name:
            editor.choose(self._tool_before)

    def submit(self) -> None:
        typed = self.field.text().strip()
        try:
            if self._kind == "points":
                given = read_points(typed, self._workspace.data)
            else:
                given = Reading(typed, read_number(typed))
        except InputError as error:
            self.refused.emit(str(error))
            self.field.setFocus()
        else:
            self.answered.emit(given)

    def _choose(self, index: int) -> None:
        assert self._question
        self.answered.emit(self._question.choices[index])

    def _list_selected(self) -> None:
        if self._kind == "points" and not self._is_typing:
            tags = self._workspace.data.tags(self._workspace.selection.rows)
            self.field.setText(", ".join(map(str, tags.tolist())))
            self.refused.emit("")

    def _follow_typing(self, typed: str) -> None:
        self.refused.emit("")
        if self._kind != "points":
            return
        try:
            ids = read_points(typed, self._workspace.data).value
        except InputError:  # It may be half typed.
            return
        assert isinstance(ids, frozenset)
        self._is_typing = True
        self._workspace.selection.set_ids(list(ids))
        self._is_typing = False
