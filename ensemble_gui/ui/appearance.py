"""The theme and the language: the system's, unless the user chooses."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.text.languages import LANGUAGES, language, use_language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.workspace.workspace import Workspace

THEMES = {"light": theme.LIGHT, "dark": theme.DARK}
QT_CATALOGS = {"zh": "qtbase_zh_CN"}  # For Qt's own dialogs and menus.


class Appearance(QObject):
    changed = Signal()  # The widgets must be made again.

    def __init__(self, parent: QObject, workspace: Workspace, document: Document) -> None:
        super().__init__(parent)
        self._workspace, self._document = workspace, document
        self._preferences = document.preferences
        self._translator = QTranslator(self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        theme.apply(self._theme)
        self._translate_qt()

    @property
    def _theme(self) -> theme.Theme:
        is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return THEMES.get(
            str(self._preferences.get("theme")), theme.DARK if is_dark else theme.LIGHT
        )

    def add_menus(self, parent: QMenu) -> None:
        parent.addSeparator()
        for key, title, options in (
            ("theme", tr("Theme"), {"light": tr("Light"), "dark": tr("Dark")}),
            # Also in English, for whoever cannot read the language in use.
            ("language", " / ".join(dict.fromkeys([tr("Language"), "Language"])), LANGUAGES),
        ):
            menu = parent.addMenu(title)
            group, chosen = QActionGroup(menu), str(self._preferences.get(key))
            for value, text in {"": tr("Same as the system"), **options}.items():
                action = group.addAction(menu.addAction(text, partial(self.choose, key, value)))
                action.setCheckable(True)
                action.setChecked(value == (chosen if chosen in options else ""))

    def choose(self, key: str, value: str) -> None:
        self._preferences.put(key, value)
        self._follow_theme() if key == "theme" else self._follow_language()

    def _follow_theme(self) -> None:
        if self._theme != theme.now:
            theme.apply(self._theme)
            self.changed.emit()

    def _follow_language(self) -> None:
        if self._preferences.language == language():
            return
        work, workspace = self._document.work, self._workspace
        is_untouched = (
            work.safe and work.safe.data is workspace.data and not (work.path or work.table)
        )
        examples = [each for each in EXAMPLES.values() if tr(each.title) == work.experiment.title]
        use_language(self._preferences.language)
        self._translate_qt()
        workspace.scheduler.restart()
        if is_untouched and examples:  # Its names are ours to translate, as the user's are not.
            fresh = replace(
                workspace.experiment, data=examples[0].data(), title=tr(examples[0].title)
            )
            selected, active = workspace.selection.rows, workspace.selection.active_class
            workspace.open(tr("Open {title}", title=fresh.title), fresh, workspace.view_state)
            workspace.selection.set(selected)
            workspace.selection.activate_class(active)
        self.changed.emit()

    def _translate_qt(self) -> None:
        QGuiApplication.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language() in QT_CATALOGS and self._translator.load(QT_CATALOGS[language()], folder):
            QGuiApplication.installTranslator(self._translator)
