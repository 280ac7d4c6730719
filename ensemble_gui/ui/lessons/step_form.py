"""One step of an exercise as a form: its text, its question, and how they will read."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QLineEdit, QMenu, QWidget

from ensemble_gui.lessons.exercise import Asking, Draft
from ensemble_gui.lessons.placeholders import MISSING, is_plotted, parsed
from ensemble_gui.lessons.schema import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_CHOICES,
    Given,
    retyped,
    written,
)
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.lessons.figure_menu import figure_title, fill_figure_menu
from ensemble_gui.ui.lessons.text_box import TextBox, show_text
from ensemble_gui.ui.widgets.basic import (
    Choice,
    column,
    described,
    framed,
    label,
    literal,
    menu_button,
    row,
    say,
)

ASKINGS: dict[Asking, str] = {
    "nothing": phrase("No question"),
    "figure": phrase("A number or points from the model"),
    "choice": phrase("A choice"),
    "number": phrase("A number that I type"),
    "selection": phrase("The points that I selected"),
}
GIVEN: dict[Given, tuple[str, str]] = {
    "regions": (phrase("The model"), phrase("The canvas's regions or curve, and the thumbnails.")),
    "sizes": (phrase("Weights"), phrase("Each point's weight, or how often it was drawn.")),
    "marks": (phrase("All marks"), phrase("Mistakes, residuals and leaf values too.")),
    "view": (phrase("The view"), phrase("The recorded view or chart, with all its figures.")),
}


class StepForm(QWidget):
    edited = Signal(Draft)

    def __init__(self) -> None:
        super().__init__()
        self._draft: Draft | None = None
        self.text = TextBox(tr("Text"), tr("What the student reads, with the question if any."))
        self.text.typed.connect(partial(self._retype, "text"))
        self.explanation = TextBox(
            tr("After the answer"), tr("An explanation. Without one, the question stays.")
        )
        self.explanation.typed.connect(partial(self._retype, "explanation"))
        self.hint = self._field(tr("A hint after a wrong answer"), partial(self._retype, "hint"))
        self.hint.setMaxLength(LONGEST_TEXT)
        about = tr("What the student answers with, and where the right answer comes from.")
        self.asking = Choice(tr("Answer"), about, lambda asking: self._edit(asking=asking))
        about = tr("The figure of the live model that is the right answer.")
        self.figure = menu_button(tr("Choose a live figure"), about, self._fill_menu)
        self.number = self._field(tr("The right number"), lambda typed: self._edit(number=typed))
        self.tolerance = self._field(tr("Tolerance"), lambda typed: self._edit(tolerance=typed))
        about = tr("How far off an answer may be. By default 0.005, kept between 0.1% and 5%.")
        described(self.tolerance, tr("Tolerance"), about).setFixedWidth(90)
        self.answer, self.fault = label(role="quiet", wrap=True), label(role="note", wrap=True)
        self.given = {
            name: described(QCheckBox(tr(title)), tr(title), tr(about))
            for name, (title, about) in GIVEN.items()
        }
        for box in self.given.values():
            box.clicked.connect(self._give)
        self._choices = self._make_choices()
        shown = row(
            label(tr("While it is open, show"), "quiet"), *self.given.values(), None, gap=10
        )
        self._question = framed(column(shown, self.hint, self.explanation, gap=10))
        self.setLayout(
            column(
                self.text,
                row(label(tr("Answer"), "heading"), (self.asking, 1)),
                row((self.figure, 1), (self.number, 1), self.tolerance),
                *(self._choices, self.answer, self.fault, self._question, None),
                gap=8,
            )
        )

    def _field(self, name: str, typed: Callable[[str], object]) -> QLineEdit:
        made = described(QLineEdit(placeholderText=name, maxLength=LONGEST_NAME), name)
        made.textEdited.connect(typed)
        return made

    def _make_choices(self) -> QWidget:
        grid, self.rights, self.choices = QGridLayout(), QButtonGroup(self), []
        grid.setContentsMargins(0, 0, 0, 0)
        for index in range(MOST_CHOICES):
            name = tr("Choice {number}", number=index + 1)
            self.choices.append(self._field(name, partial(self._retype_choice, index)))
            right = described(QCheckBox(), name, tr("This is the right choice."))
            self.rights.addButton(right, index)
            grid.addLayout(row(right, self.choices[-1], gap=0), *divmod(index, 2))
        self.rights.idClicked.connect(lambda index: self._edit(right=index))
        return framed(grid)

    def _edit(self, **changes: Any) -> None:
        assert self._draft
        self.edited.emit(replace(self._draft, **changes))

    def _retype(self, name: str, typed: str) -> None:
        self._edit(**{name: retyped(getattr(self._draft, name), typed)})

    def _retype_choice(self, index: int, typed: str) -> None:
        assert self._draft
        choices = list(self._draft.choices)
        choices[index] = retyped(choices[index], typed)
        self._edit(choices=tuple(choices))

    def _give(self) -> None:
        self._edit(given=frozenset(name for name, box in self.given.items() if box.isChecked()))

    def _fill_menu(self, menu: QMenu) -> None:
        assert self._draft
        fill_figure_menu(menu, self._draft.last_screen, self._ask_for, False)

    def _ask_for(self, figure: str) -> None:
        assert self._draft
        is_telling = is_plotted(figure, self._draft.screen.experiment.data)
        self._edit(figure=figure, given=frozenset() if is_telling else self._draft.given)

    def show_draft(self, draft: Draft) -> None:
        self._draft, asking, revealed = draft, draft.asking, draft.last_screen
        self.text.show_text(draft.text, draft.screen)
        self.explanation.show_text(draft.explanation, revealed)
        self.asking.offer({name: tr(title) for name, title in ASKINGS.items()}, asking)
        title = figure_title(revealed, draft.figure) if draft.figure else tr("Choose a live figure")
        self.figure.setText(literal(title))
        typed = draft.number, draft.tolerance, *map(written, draft.choices)
        for field, text in zip((self.number, self.tolerance, *self.choices), typed, strict=True):
            show_text(field, text)
        show_text(self.hint, written(draft.hint))
        with QSignalBlocker(self.rights):
            self.rights.button(draft.right).setChecked(True)
        for name, box in self.given.items():
            box.setChecked(name in draft.given)
        self.given["view"].setVisible("view" in draft.screen.layout)
        is_live = asking == "figure" and bool(draft.figure)
        self.figure.setVisible(asking == "figure")
        self.number.setVisible(asking == "number")
        is_number = asking == "number" or (is_live and parsed(draft.figure)[0].kind != "points")
        self.tolerance.setVisible(is_number)
        self._choices.setVisible(asking == "choice")
        self._question.setVisible(asking != "nothing")
        self._show_answer(draft)

    def _show_answer(self, draft: Draft) -> None:
        answer, fault = None, ""
        try:
            draft.question_keys()
        except InputError as error:
            fault = str(error)
        else:
            answer = draft.answer
        if answer == MISSING:
            answer, fault = None, tr("This screen has no such figure.")
        say(self.answer, tr("The answer: {answer}", answer=answer.text) if answer else "")
        say(self.fault, fault)
