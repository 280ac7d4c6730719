"""A lesson's step above the canvas: its text, its question, and the way on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from ensemble_gui.lessons.placeholders import Viewpoint, filled, placeholder_values, placeholders
from ensemble_gui.lessons.schema import MOST_CHOICES, spoken
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.lessons.spotlight import Spotlight
from ensemble_gui.ui.lessons.tutor import Tutor
from ensemble_gui.ui.views.base import listen
from ensemble_gui.ui.widgets.basic import button, column, described, label, literal, row, styled
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.scheduler import Watch

TEXT_PIXELS = 14
PENDING = "…"
TYPICAL_FIGURE = "00.0%"


class Banner(QFrame):
    def __init__(self, tutor: Tutor, central: CentralWidget, leave: Callable[[], None]) -> None:
        super().__init__()
        styled(self, "card")
        self.setAccessibleName(tr("Lesson"))
        self._tutor, self._central, self._leave = tutor, central, leave
        self._scheduler, self._watches = central.workspace.scheduler, list[int]()
        self._wanted: tuple[str, ...] = ()
        self.spotlight = Spotlight(central)
        self.text, self._ruler = label(wrap=True), label(wrap=True)
        self._ruler.setParent(self)
        self._ruler.hide()
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.title, self.verdict = (
            Readout(12, align=Qt.AlignmentFlag.AlignRight),
            label(role="heading"),
        )
        self.choices = [
            button("", "", partial(tutor.predict, number), "prediction")
            for number in range(1, MOST_CHOICES + 1)
        ]
        self.back = button(tr("Back"), tr("Previous step") + "  [PgUp]", partial(self.step, -1))
        self.next = button("", "", partial(self.step, 1))
        self.leave = button(tr("Leave"), tr("End the lesson, and bring back your own work."), leave)
        answers = row(self.verdict, *self.choices)
        ways = row(self.back, self.next, self.leave, gap=4)
        layout = column(self.text, row(answers, (self.title, 1), ways, gap=14), gap=3)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        # Long choices must not widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        central.above.addWidget(self)
        central.zoomed.connect(self._follow_zoom)
        central.rearranged.connect(self._point)  # It moves the drawer, which the step talks about.
        listen(self, tutor.moved, self._show_scene)
        self.destroyed.connect(partial(_forget, self._scheduler.forget, self._watches))
        self.destroyed.connect(self.spotlight.deleteLater)
        self._set_zoom()
        self._show_scene()

    def step(self, by: int) -> None:
        self._leave() if by > 0 and self._tutor.is_at_end else self._tutor.step(by)

    def _show_scene(self) -> None:
        tutor, scene = self._tutor, self._tutor.scene
        had_focus = any(choice.hasFocus() for choice in self.choices)
        self.title.setText(
            tr(
                "{title} · {number} of {steps}",
                title=spoken(tutor.lesson.title),
                number=scene.number,
                steps=len(tutor.lesson.steps),
            )
        )
        names = [spoken(choice) for choice in scene.step.choices] if scene.is_question else []
        for index, choice in enumerate(self.choices):
            choice.setVisible(index < len(names))
            if index < len(names):
                _name(choice, names[index], tr("Make this your prediction, and see the answer."))
        self.verdict.setText(self._verdict() if scene.is_answer else "")
        self.verdict.setVisible(scene.is_answer)
        self.back.setEnabled(tutor.place > 0)
        if tutor.is_at_end:
            _name(self.next, tr("Finish"), tr("End the lesson, and bring back your own work."))
        else:
            _name(self.next, tr("Next"), tr("Next step") + "  [PgDown]")
        if had_focus:
            self.next.setFocus()
        self._point()
        self._ask_for_figures()

    def _verdict(self) -> str:
        step, chosen = self._tutor.scene.step, self._tutor.predictions.get(self._tutor.scene.number)
        assert step.right
        answer = spoken(step.choices[step.right - 1])
        if chosen is None:
            return tr("The answer: {answer}", answer=answer)
        if chosen == step.right:
            return tr("You were right: {answer}", answer=answer)
        return tr("Not quite. The answer: {answer}", answer=answer)

    def _point(self) -> None:
        self._central.timeline.pause()
        self.spotlight.point(self._tutor.scene.setup)

    def _ask_for_figures(self) -> None:
        """Under a new watch, so that no answer meant for the last step lands in this one."""
        _forget(self._scheduler.forget, self._watches)
        self._wanted = placeholders(spoken(self._tutor.scene.setup.text))
        watch = Watch(self._request, self._show_figures, self._await_figures)
        self._watches.append(self._scheduler.watch(watch))
        self._show_figures(None if self._scheduler.failure else {})
        self._scheduler.refresh()

    def _request(self) -> Request | None:
        workspace = self._central.workspace
        e, probe = workspace.experiment, workspace.view_state.probe
        seen = Viewpoint(
            workspace.lens,
            e.scored_set,
            e.positive,
            e.costs,
            probe,
        )
        return ask(placeholder_values, self._wanted, seen).later() if self._wanted else None

    def _await_figures(self, is_overdue: bool) -> None:
        if is_overdue:
            self._show_figures({})

    def _show_figures(self, values: dict[str, str] | None) -> None:
        text = spoken(self._tutor.scene.setup.text)
        self.text.setText(filled(text, values or {}, DASH if values is None else PENDING))
        self._make_room(self.text.text())

    def _make_room(self, *texts: str) -> None:
        heights = [self.text.minimumHeight()]
        for text in texts:
            self._ruler.setText(text)
            heights.append(self._ruler.heightForWidth(self.text.width()))
        self.text.setFixedHeight(max(heights))

    def _measure(self) -> None:
        """As high as the longest step needs, so that the canvas stays put from step to step."""
        self.text.setMinimumHeight(0)
        texts = (spoken(scene.setup.text) for scene in self._tutor.scenes)
        self._make_room(self.text.text(), *(filled(text, {}, TYPICAL_FIGURE) for text in texts))

    def _set_zoom(self) -> None:
        zoom = self._central.canvas.editor.zoom
        for text in (self.text, self._ruler):
            text.setStyleSheet(f"font-size: {round(TEXT_PIXELS * zoom)}px")
        size = round(theme.TEXT_PIXELS * zoom)
        for each in (self.verdict, *self.findChildren(QPushButton)):
            each.setStyleSheet(f"font-size: {size}px; padding-top: 0; padding-bottom: 0")
            each.setFixedHeight(2 * size)  # Or it would depend on which scripts its text is in.
        self.title.set_zoom(zoom)
        self.title.setFixedHeight(2 * size)
        self.next.setMinimumWidth(round(70 * zoom))

    def _follow_zoom(self) -> None:
        self._set_zoom()
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._measure()


def _name(made: QPushButton, text: str, about: str) -> None:
    described(made, text, about).setText(literal(text))


def _forget(forget: Callable[[int], None], watches: list[int], *_: object) -> None:
    while watches:
        forget(watches.pop())
