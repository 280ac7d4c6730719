"""A lesson's step above the canvas: its text, its question, and the way on."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QScrollArea, QSizePolicy, QWidget

from ensemble_gui.lessons.attempts import score
from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.lessons.scenes import Scene
from ensemble_gui.lessons.schema import LONGEST_NAME, Lesson, sequel_to, spoken
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.lessons.answer_bar import AnswerBar
from ensemble_gui.ui.lessons.live_text import LiveText
from ensemble_gui.ui.lessons.screens import arrange, watched
from ensemble_gui.ui.lessons.secrecy import Secrecy
from ensemble_gui.ui.lessons.tutor import Tutor
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.basic import (
    button,
    column,
    described,
    discard,
    label,
    literal,
    row,
    styled,
)
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import enlarge, zoom_of, zoomed

TEXT_PIXELS, SMALL_TEXT_PIXELS, LOW_WINDOW = 14, 13, 600
STEADY_SHARE, MOST_SHARE = 0.085, 0.25  # Of the window's height, for the text.
BUTTON_HEIGHT = 26
RING = QMargins(5, 5, 5, 5)
ROOMY, SNUG = RING, QMargins(5, 1, 5, 1)  # Some widgets have text right above and below them.
_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class Spotlight(QWidget):
    """Draws a line round what the step talks about."""

    def __init__(self, central: CentralWidget) -> None:
        super().__init__(central)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._central = central
        self.target: QWidget | None = None
        self._followed: list[QWidget] = []
        self._due = QTimer(self, singleShot=True)  # Once the layout has settled.
        self._due.timeout.connect(self._place)
        self._must_scroll, self._around = False, SNUG

    def point(self, target: QWidget | None, is_roomy: bool = False) -> None:
        self._around = ROOMY if is_roomy else SNUG
        self._central.reveal(target)
        for widget in self._followed:
            widget.removeEventFilter(self)
        self.target, self._followed, self._must_scroll = target, [], True
        while target is not None and target is not self._central:
            self._followed.append(target)
            target.installEventFilter(self)
            target = target.parentWidget()
        self.hide()
        self._due.start()

    def _place(self) -> None:
        target, central = self.target, self._central
        if target is None or not target.isVisible():
            self.hide()
            return
        for widget in self._followed:
            if self._must_scroll and isinstance(widget, QScrollArea):
                is_small = target.height() < widget.height()
                widget.ensureWidgetVisible(target, 0, 8) if is_small else widget.ensureVisible(0, 0)
        self._must_scroll = False
        seen = central.rect()
        for widget in self._followed:
            seen &= QRect(widget.mapTo(central, widget.rect().topLeft()), widget.size())
        self.setGeometry(seen + self._around)
        # Only the ring is ours, so that what lies within is redrawn without it.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect() - RING))
        self.setVisible(not seen.isEmpty())
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHIFTS:
            self._due.start()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.now.accent, 2))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 7, 7)


class Banner(QFrame):
    leave_wanted = Signal()
    save_wanted = Signal()  # Of the answers.
    sequel_wanted = Signal()

    def __init__(self, tutor: Tutor, central: CentralWidget) -> None:
        super().__init__()
        styled(self, "card")
        self.setAccessibleName(tr("Lesson"))
        self._tutor, self._central, self._steady = tutor, central, 0
        self.spotlight, self.secrecy = Spotlight(central), Secrecy(central, self, tutor)
        self.text = LiveText(central.workspace.scheduler, tutor.viewpoint)
        self.title, self.verdict = Readout(12, align=Qt.AlignmentFlag.AlignRight), Readout(13, True)
        self.answers = AnswerBar(central.canvas.editor)
        self.answers.answered.connect(self._respond)
        self.answers.refused.connect(self._refuse)
        self.answers.field.textChanged.connect(self._type)
        self._posed: Scene | None = None
        self._is_warned = self._is_spent = False  # Of giving up. What is typed has been tried.
        self.back = button(tr("Back"), tr("Previous step") + "  [PgUp]", lambda: self.step(-1))
        self.next = button("", "", lambda: self.step(1))
        about = tr("End the lesson, and bring back your own work.")
        self.leave = button(tr("Leave"), about, self.leave_wanted.emit)
        about = tr("Save your answers and your score as a table, to hand in.")
        self.save = button(tr("Save my answers…"), about, self._save)
        self.student = QLineEdit(
            tutor.student, placeholderText=tr("Your name"), maxLength=LONGEST_NAME
        )
        described(self.student, tr("Your name"), about).setFixedWidth(130)
        self.student.textEdited.connect(tutor.sign)
        self.student.returnPressed.connect(self._save)
        self.sequel = button("", "", self.sequel_wanted.emit, "primary")
        about = tr("Show or put away the controls that this step does not use.") + "  [U]"
        self.controls = button(tr("All controls"), about, self.toggle_controls, "choice")
        self.controls.setCheckable(True)
        about = tr("Show or put away the lesson's text.") + "  [.]"
        self.words = button(tr("Text"), about, self.toggle_text, "choice")
        self.words.setCheckable(True)
        ending, toggles = (self.student, self.save, self.sequel), (self.words, self.controls)
        ways = row(*ending, *toggles, self.back, self.next, self.leave, gap=4)
        self.mark = label()
        below = row(self.answers, self.mark, (self.verdict, 3), (self.title, 2), ways, gap=10)
        self.setLayout(column(self.text, below, gap=4, margin=(12, 6, 8, 6)))
        # Long choices must not widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        central.above.addWidget(self)
        central.zoomed.connect(self._follow_zoom)
        # It moves the drawer, which the step talks about.
        central.rearranged.connect(self._rearrange)
        central.installEventFilter(self)
        self.text.changed.connect(self._make_room)
        listen(self, tutor.moved, self._show_scene)
        listen(self, tutor.judged, self._show_verdict)
        self.destroyed.connect(self.spotlight.deleteLater)
        self._follow_zoom()
        self.show()  # Or a first question's field could not take the focus.
        self._show_scene()

    def dismiss(self) -> None:
        self.secrecy.keep(None)
        self._posed = None
        self.answers.pose(None)
        self.spotlight.point(None)
        self._central.keep_only(None)
        discard(self)

    def toggle_controls(self) -> None:
        self._tutor.wants_all_controls ^= True
        self._offer_controls()

    def toggle_text(self) -> None:
        self._tutor.wants_text ^= True
        self._offer_controls()

    def _offer_controls(self) -> None:
        tutor, is_presenting = self._tutor, self._central.is_presenting
        used, wants_all = tutor.controls, tutor.wants_all_controls
        if is_presenting and used is not None:
            used.add("settings")  # They then take only a line of the header.
        self.words.setVisible(is_presenting)
        self.words.setChecked(tutor.wants_text)
        self.text.setVisible(tutor.wants_text or not is_presenting)
        for each in (self.student, self.save):
            each.setVisible(tutor.is_over and bool(tutor.attempts) and not is_presenting)
        self.back.setEnabled(tutor.place > 0 or self._neighbour(-1) is not None)
        # It stays, so one click too many hits no other.
        self.next.setEnabled(not tutor.is_over or self._neighbour(1) is not None)
        self.controls.setVisible(used is not None)
        self.controls.setChecked(wants_all)
        self._central.keep_only(None if wants_all else used)

    def _neighbour(self, by: int) -> Lesson | None:
        """The lesson that a step leads into. A lecture runs on through the whole course."""
        tutor = self._tutor
        is_at_end = tutor.is_over if by > 0 else tutor.place == 0
        return sequel_to(tutor.lesson, by) if is_at_end and self._central.is_presenting else None

    def step(self, by: int) -> None:
        tutor = self._tutor
        if lesson := self._neighbour(by):
            tutor.turn_to(lesson, at_end=by < 0)
        elif by < 0 or not tutor.is_asking:
            tutor.step(by)
        elif self.answers.has_response and not self._is_spent:
            self.answers.submit()
        elif self._is_warned or self._central.is_presenting or tutor.scene.number in tutor.attempts:
            self._respond(None)
        else:
            self._is_warned = True
            self._say(tr("Press again to see the answer, for no mark."))

    def _respond(self, given: Reading | None) -> None:
        if given and self._tutor.restore_question():
            self._show_scene()
            self._say(tr("The question’s own model is back. Answer for that."))
        else:
            self._is_spent = True
            self._tutor.respond(self._tutor.scene.text.plain(self.text.values, DASH), given)

    def _refuse(self, why: str) -> None:
        self._is_spent, self._is_warned = bool(why), False
        self._say(why)

    def _type(self, text: str) -> None:
        if self._posed is self._tutor.scene:  # The field also changes on the way to another.
            self._tutor.type(text)

    def _save(self) -> None:
        if self._tutor.student:
            self.save_wanted.emit()
        else:
            self._say(tr("Type your name first."))
            self.student.setFocus()

    def _rearrange(self) -> None:
        self._offer_controls()
        self._show_verdict()
        self._point()

    def _show_scene(self) -> None:
        tutor, scene = self._tutor, self._tutor.scene
        had_focus = any(choice.hasFocus() for choice in self.answers.choices)
        self._kept = tutor.withholding
        self.secrecy.keep(self._kept)
        question, self._posed = scene.question if tutor.is_asking else None, None
        self.answers.pose(question, tutor.typed.get(scene.number, "") if question else "")
        self._posed = scene if question else None
        self._is_warned = self._is_spent = False
        if tutor.is_asking:
            _name(self.next, tr("Show answer"), tr("Show the answer.") + "  [PgDown]")
        else:
            _name(self.next, tr("Next"), tr("Next step") + "  [PgDown]")
        self.sequel.setVisible(tutor.is_over and tutor.sequel is not None)
        self.text.show_prose(tutor.summary if tutor.is_over else scene.text)
        self._rearrange()
        self._measure()
        if had_focus:
            self.next.setFocus()
        elif not (self.answers.field.isHidden() or self._central.is_presenting):
            self.answers.field.setFocus()  # A lecturer's keys stay with the timeline.

    def _show_verdict(self) -> None:
        tutor, attempt = self._tutor, self._tutor.attempt
        right, asked = score(tutor.attempts.values())
        self.mark.setVisible(bool(attempt and attempt.given and attempt.answer and attempt.counts))
        is_right = attempt and attempt.is_right
        self.mark.setText("✓" if is_right else "✗")
        self.mark.setStyleSheet(f"color: {theme.now.second if is_right else theme.now.alarm}")
        if tutor.is_over and asked and not self._central.is_presenting:
            self._say(tr("Your score: {right} of {asked}", right=right, asked=asked))
        elif tutor.is_asking and attempt and attempt.given and attempt.answer:
            self._say(attempt.question.hint(attempt.given, attempt.answer))
            self.text.show_prose(tutor.scene.hinted)
            self.answers.field.selectAll()
        else:
            self._say(attempt.verdict if attempt else "")

    def _say(self, sentence: str) -> None:
        """The titles give way to it where there is little room."""
        tutor = self._tutor
        self.verdict.setText(sentence)
        self.verdict.setVisible(bool(sentence))
        place = {"number": tutor.scene.number, "steps": len(tutor.lesson.steps)}
        whole = tr("{title} · {number} of {steps}", title=spoken(tutor.lesson.title), **place)
        self.title.setText(whole)
        sequel = spoken(tutor.sequel.title) if tutor.sequel else ""
        _name(self.sequel, tr("Next lesson: {title}", title=sequel), sequel)
        self.title.setVisible(not (tutor.is_over and sentence))
        if layout := self.layout():
            layout.activate()
        if self.title.is_clipped or self.verdict.is_clipped:
            self.title.setText(tr("{number} of {steps}", **place))
        if self.verdict.is_clipped:
            _name(self.sequel, tr("Next lesson"), sequel)

    def _point(self) -> None:
        self._central.timeline.pause()
        setup = self._kept.setup
        if self._tutor.is_over:
            self.spotlight.point(None)
        else:
            arrange(self._central, setup)
            self.spotlight.point(watched(self._central, setup), setup.watch in ("method", "data"))

    def _make_room(self) -> None:
        most = round(MOST_SHARE * self._central.height())
        self.text.setFixedHeight(min(max(self._steady, self.text.height_of()), most))

    def _measure(self) -> None:
        """As high as most steps need, so that the canvas stays put from step to step."""
        height, zoom = self._central.height(), zoom_of(self)
        pixels = SMALL_TEXT_PIXELS if zoom == 1 and height < LOW_WINDOW else zoom * TEXT_PIXELS
        self.text.set_pixels(pixels)
        heights = (self.text.height_of(scene.text) for scene in self._tutor.scenes)
        self._steady = min(max(heights), round(STEADY_SHARE * height))
        self._make_room()
        self._say(self.verdict.text())

    def _follow_zoom(self) -> None:
        for part in (self, self.secrecy.cover):
            enlarge(part, self._central.zoom)
        # Or their heights would depend on which scripts their text is in.
        for each in (self.answers.field, self.student, *self.findChildren(QPushButton)):
            each.setStyleSheet("padding-top: 0; padding-bottom: 0")
            each.setFixedHeight(zoomed(self, BUTTON_HEIGHT))
        for each in (self.next, self.words):
            each.setMinimumWidth(zoomed(self, 64))
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._measure()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._measure()
        return False


def _name(made: QPushButton, text: str, about: str) -> None:
    described(made, text, about).setText(literal(text))
