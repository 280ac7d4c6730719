"""The main window: menus, the desk, and the timer that collects the worker's answers."""

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QMainWindow,
    QSlider,
    QTabBar,
)

from ensemble_gui.ui import theme
from ensemble_gui.ui.commands import Command, menus
from ensemble_gui.ui.desk import Desk
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.menu import add_recent, file_menu
from ensemble_gui.ui.documents.preferences import Home
from ensemble_gui.ui.export.menu import offer_export
from ensemble_gui.ui.widgets import literal, tip
from ensemble_gui.workspace.workspace import Workspace

PUMP_SECONDS = 0.002  # While work is under way, the loop waits on the worker between events.
SCREEN_SHARE = 0.88
_STEERING = {"Left", "Right", "Home", "End", "PgUp", "PgDown", "Space"}


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace, home: Home | None = None) -> None:
        super().__init__()
        theme.apply(theme.LIGHT)
        self.workspace = workspace
        self._pump = QTimer(self, interval=0)
        self._pump.timeout.connect(lambda: workspace.results.poll(PUMP_SECONDS))
        workspace.results.status_changed.connect(self._pump_while_busy)

        self.document = Document(self, workspace, home)
        self.document.changed.connect(self._sync)

        self.desk = Desk(workspace)
        self.commands: dict[str, QAction] = {}
        self._changing: list[tuple[Command, QAction]] = []
        self.menus = {}
        for name, (title, commands) in menus(
            self.desk, file_menu(self.document, self.desk)
        ).items():
            menu = self.menus[name] = self.menuBar().addMenu(title)
            for command in commands:
                menu.addAction(self._action(command)) if command else menu.addSeparator()
        add_recent(self.menus["file"], self.document)
        self.desk.lay_out(self.commands, self.menus["data"])
        self.setCentralWidget(self.desk)
        self.desk.canvas.editor.setFocus()
        self.desk.drawer.changed.connect(self._sync)
        workspace.changed.connect(self._sync)
        workspace.selection_changed.connect(self._sync)
        workspace.outlook_changed.connect(self._sync)
        self._sync()

        screen = self.screen().availableSize()
        self.resize((screen * SCREEN_SHARE).expandedTo(screen.boundedTo(self.sizeHint())))
        self.document.preferences.restore_layout(self, self.desk.drawer)

    def sizeHint(self) -> QSize:
        return QSize(1280, 720)

    def _action(self, command: Command) -> QAction:
        action = self.commands[command.name] = QAction(literal(command.text), self)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setCheckable(command.is_checked is not None)
        if command.icon:
            action.setIcon(theme.icon(command.icon))
            action.setIconVisibleInMenu(False)
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tip((command.about or command.text) + (f"  [{key}]" if key else "")))
        action.triggered.connect(lambda: command.run())
        action.triggered.connect(self._sync)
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

    def _pump_while_busy(self) -> None:
        if not self.workspace.results.is_busy:
            self._pump.stop()
        elif not self._pump.isActive():
            self._pump.start()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # The timeline's keys belong to a control that has the focus and steers by them.
            key, focused = QKeySequence(event.key()).toString(), QApplication.focusWidget()
            steers = isinstance(focused, QSlider | QAbstractItemView | QTabBar) and key != "Space"
            presses = isinstance(focused, QAbstractButton | QComboBox) and key == "Space"
            if key in _STEERING and (steers or presses):
                event.accept()
                return True
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        offer_export(self.document, self.childAt(event.pos()), event.globalPos())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.document.may_close():
            event.ignore()
            return
        self.document.preferences.keep_layout(self, self.desk.drawer)
        self.document.close()
        self._pump.stop()
        self.workspace.results.close()
