"""The main window: menus, the central widget, and the timer that collects the worker's answers."""

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QContextMenuEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFrame,
    QLineEdit,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QTabBar,
)

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.paths import RESOURCES
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.appearance import Appearance
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, menus
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.notes import ImportNotes
from ensemble_gui.ui.documents.preferences import Home
from ensemble_gui.ui.file_menu import add_recent, file_menu, offer_export
from ensemble_gui.ui.help import help_menu
from ensemble_gui.ui.lessons.menu import CLICKER, Lessons
from ensemble_gui.ui.shell.arrangement import Layout
from ensemble_gui.ui.widgets.basic import (
    button,
    discard,
    label,
    literal,
    row,
    styled,
    tip,
    tool_button,
)
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.workspace import Workspace

PUMP_SECONDS = 0.002  # While work is under way, the loop waits on the worker between events.
PAUSED_MILLISECONDS = 5  # A worker that has paused sends nothing, so events come first.
SCREEN_SHARE = 0.88
FRAME = QMargins(8, 40, 8, 8)
_MAC_ROLES = {"about": QAction.MenuRole.AboutRole, "quit": QAction.MenuRole.QuitRole}
_STEERING = {"Left", "Right", "Home", "End", "PgUp", "PgDown", "Space"}


class Welcome(QFrame):
    """Three ways in. It stays until closed, since the canvas must not move under a first drag."""

    def __init__(self, central: CentralWidget, lessons: QMenu) -> None:
        super().__init__()
        styled(self, "card")
        self._central = central
        about = tr("Drag any point. The ensemble is fitted again as you move it.")
        self.drag = button(tr("Drag a point"), about, lambda: self._invite_drag(about))
        self.play = button(
            tr("Play the rounds"),
            tr("Watch the ensemble grow, member by member."),
            central.timeline.toggle_play,
        )
        self.lesson = button(
            tr("Take a lesson"),
            tr("Short guided tours, with questions."),
            lambda: lessons.popup(self.lesson.mapToGlobal(self.lesson.rect().bottomLeft())),
        )
        ways = {"move": self.drag, "play-solid": self.play, "theory": self.lesson}
        for icon, way in ways.items():
            styled(way, "prediction").setIcon(theme.icon(icon))
        self.dismiss = tool_button(tr("Close"), self.close, "close")
        heading = label(tr("New here?"), "heading")
        self.setLayout(
            row(heading, *ways.values(), None, self.dismiss, gap=8, margin=(12, 4, 6, 4))
        )
        central.above.addWidget(self)
        central.rearranged.connect(self.close)

    def _invite_drag(self, sentence: str) -> None:
        self._central.canvas.editor.choose("move")
        self._central.workspace.remarked.emit(sentence)


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace, home: Home | None = None) -> None:
        super().__init__()
        self.workspace = workspace
        self._pump = QTimer(self, interval=0)
        self._pump.timeout.connect(lambda: workspace.scheduler.poll(PUMP_SECONDS))
        listen(self, workspace.scheduler.status_changed, self._pump_while_busy)
        self.document = Document(self, workspace, home)
        self.appearance = Appearance(self, workspace, self.document)
        self.lessons = Lessons(self.document)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
        self._state_before = Qt.WindowState.WindowNoState
        self.welcome: Welcome | None = None
        self._build(self.document.preferences.layout)
        self.document.changed.connect(self._sync)
        self.lessons.changed.connect(self._sync)
        self.appearance.changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        for signal in (
            workspace.changed,
            workspace.selection.changed,
            workspace.view_state_changed,
        ):
            listen(self, signal, self._sync)

        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)
        self._fit_screen()
        self.document.preferences.restore_geometry(self)

    def _fit_screen(self) -> None:
        """The frame's size is not known until the window is on show, so room is left for one."""
        screen = self.screen().availableGeometry()
        room = screen - FRAME
        place = QRect()
        place.setSize(
            (screen.size() * SCREEN_SHARE).expandedTo(self.sizeHint()).boundedTo(room.size())
        )
        place.moveCenter(room.center())
        self.setGeometry(place)

    def greet(self) -> None:
        """Offer the ways in, if this is the first launch and it shows the opening example."""
        preferences, title = self.document.preferences, self.workspace.experiment.title
        if title == tr(EXAMPLES[OPENING].title) and not preferences.get("greeted"):
            preferences.put("greeted", "yes")
            self._welcome()

    def _welcome(self) -> None:
        self.welcome = Welcome(self.central, self.menus["lessons"])
        self.lessons.changed.connect(self.welcome.close)

    def _build(self, layout: Layout) -> None:
        self.central = central = CentralWidget(self.workspace)
        self.setCentralWidget(central)  # While it is empty: a new parent restyles every child.
        self.commands: dict[str, QAction] = {}
        self._changing: list[tuple[Command, QAction]] = []
        self.menus: dict[str, QMenu] = {}
        tables = menus(central, file_menu(self.document, central), self.present)
        tables["lessons"] = (tr("&Lessons"), self.lessons.commands())
        tables["help"] = (tr("&Help"), help_menu(self, self.menus))
        for name, (title, commands) in tables.items():
            menu = self.menus[name] = self.menuBar().addMenu(title)
            for command in commands:
                menu.addAction(self._action(command)) if command else menu.addSeparator()
        add_recent(self.menus["file"], self.document)
        self.appearance.add_menus(self.menus["view"])
        central.addActions(list(self.commands.values()))  # The keys work with the menus hidden too.
        central.lay_out(self.commands, self.menus["data"])
        central.restore(layout)
        central.take_focus()
        self.lessons.attach(central, self.menus["lessons"], self.commands)
        central.laid_out.connect(self._sync)
        central.drawer.command_wanted.connect(lambda name: self.commands[name].trigger())
        central.classes.target_clicked.connect(self.document.choose_target)
        self.notes = ImportNotes(self.workspace, self.document.preview_again)
        central.above.addWidget(self.notes)
        central.rearranged.connect(self.notes.hide)
        self.document.noted.connect(self.notes.tell)
        self._sync()

    def _rebuild(self) -> None:
        """In another theme or language, with everything as the user left it."""
        old = self.central
        is_presenting, presented = old.is_presenting, old.remembered
        old.present(False)
        layout, tool = old.remembered, old.canvas.editor.tool.name
        is_welcoming, self.welcome = self.welcome and self.welcome.isVisible(), None
        self.takeCentralWidget()
        discard(old)
        self.menuBar().clear()
        for menu in self.menus.values():
            menu.deleteLater()
        self._build(layout)
        self.central.canvas.editor.choose(tool)
        if is_welcoming:
            self._welcome()
        if is_presenting:
            self.central.present(True)
            self.central.restore(presented)
        self._sync()

    def present(self, is_presenting: bool) -> None:
        if is_presenting:
            self._state_before = self.windowState()
        self.menuBar().setHidden(is_presenting)
        self.central.present(is_presenting)
        self.setWindowState(
            Qt.WindowState.WindowFullScreen if is_presenting else self._state_before
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            return
        central, drawer = self.central, self.central.drawer
        if isinstance(QApplication.focusWidget(), QAbstractSpinBox | QLineEdit | QPlainTextEdit):
            central.take_focus()
        elif central.is_presenting:
            self.present(False)
        elif central.arrangement.chart:
            drawer.leave_chart()
        elif drawer.chosen and central.arrangement.size == "alone":
            drawer.resize_to("side")
        else:
            central.take_focus()

    def sizeHint(self) -> QSize:
        return QSize(1280, 720)

    def _action(self, command: Command) -> QAction:
        action = self.commands[command.name] = QAction(literal(command.text), self.central)
        action.setData(command.text)
        # Left to guess from the words, a Mac would move "Settings column" to another menu.
        action.setMenuRole(_MAC_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setCheckable(command.is_checked is not None)
        if command.icon:
            action.setIcon(theme.icon(command.icon))
            action.setIconVisibleInMenu(False)
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tip((command.about or command.text) + (f"  [{key}]" if key else "")))
        action.triggered.connect(lambda: self.document.finish_typing() and command.run())
        action.triggered.connect(self._sync)
        if command.need:
            offer(self.workspace, command.need, action)
        if command.is_enabled or command.is_checked or command.current_text:
            self._changing.append((command, action))
        return action

    def _sync(self) -> None:
        self.setWindowTitle(f"{self.document.title} – Ensemble GUI")
        for command, action in self._changing:
            if command.is_enabled:
                action.setEnabled(bool(command.is_enabled()))
            if command.is_checked:
                action.setChecked(command.is_checked())
            if command.current_text:
                action.setText(literal(command.current_text()))

    def _pump_while_busy(self, is_busy: bool) -> None:
        interval = PAUSED_MILLISECONDS if self.workspace.scheduler.worker.is_free else 0
        if not is_busy:
            self._pump.stop()
        elif not self._pump.isActive() or self._pump.interval() != interval:
            self._pump.start(interval)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # The timeline's keys belong to a control that has the focus and steers by them.
            key, focused = QKeySequence(event.key()).toString(), QApplication.focusWidget()
            steers = isinstance(focused, QSlider | QAbstractItemView | QTabBar) and key != "Space"
            presses = isinstance(focused, QAbstractButton | QComboBox) and key == "Space"
            turns_page = self.lessons.tutor and key in CLICKER.values()
            if key in _STEERING and (steers or presses) and not turns_page:
                event.accept()
                return True
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self.workspace.scheduler.refresh()  # Pictures are asked for by their real pixels.
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.document.finish_typing():
            offer_export(self.document, self.childAt(event.pos()), event.globalPos())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.document.may_close():
            event.ignore()
            return
        if self.central.is_presenting:
            self.present(False)
        self.lessons.close()  # The page to remember is the user's own.
        self.document.preferences.keep_layout(self, self.central.remembered)
        self.document.close()
        self._pump.stop()
        self.workspace.scheduler.close()
