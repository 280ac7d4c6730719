"""Languages, themes, presenting, Help, accessible names, and text that fits at 1280×720."""

import gc
import re
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QLocale, QRect, QStandardPaths, Qt
from PySide6.QtGui import (
    QAction,
    QFontDatabase,
    QFontMetrics,
    QGuiApplication,
    QKeySequence,
    QStyleHints,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QMenu,
    QScrollArea,
    QTabBar,
    QTableView,
    QWidget,
)

from ensemble_gui.io.examples import EXAMPLES, OPENING
from ensemble_gui.io.experiment_file import save_experiment
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import METHODS, AdaBoost, Bagging, Voting
from ensemble_gui.model.ensembles.voting import Voter
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Stump
from ensemble_gui.text.languages import language, use_language
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.documents.preferences import Home, Preferences
from ensemble_gui.ui.widgets.basic import Choice
from ensemble_gui.ui.widgets.readout import Readout
from tests.driver import LEFT, spin, wait_until
from tests.strategies import CLASSIFIERS
from tests.translations import english_in
from tests.ui.checks import assert_equals_a_fresh_fit
from tests.ui.dialogs import choose_file, dialog, press, rest, shown

ACROSS = Qt.Orientation.Horizontal


@pytest.fixture(autouse=True)
def _light_afterwards(qapp):
    yield
    if theme.now != theme.LIGHT:
        theme.apply(theme.LIGHT)


def choose(app, text, menu=None):
    """Click an entry of the View menu's Theme or Language."""
    (submenu,) = (
        entry
        for entry in app.window.menus["view"].findChildren(QMenu)
        if text in [each.text() for each in entry.actions()]
        and (menu is None or entry.title().startswith(menu))
    )
    (action,) = (each for each in submenu.actions() if each.text() == text)
    submenu.popup(app.window.pos())
    QTest.mouseClick(submenu, LEFT, pos=submenu.actionGeometry(action).center())
    return rest(app)


def words(app):
    return " ".join(label.text() for label in shown(app, QLabel))


def state(app):
    workspace = app.workspace
    return (
        (app.data.X.tolist(), app.data.y.tolist(), app.experiment.method),
        (workspace.selection.rows.tolist(), workspace.selection.active_class),
        (app.central.drawer.chosen, app.editor.tool.name),
        (app.central.timeline.number, workspace.view_state.phase),
    )


@pytest.mark.parametrize("is_edited", [False, True])
def test_switching_keeps_everything_as_the_user_left_it(app, is_edited):
    if is_edited:
        app.drag(app.point(1), app.place(102, 66))
    app.click(app.point(5)).keys("Ctrl+2", "Left", "T", "C", "E")
    before = state(app)
    assert before[1:] == (([4], 1), ("working", "erase"), (2, 0))

    choose(app, "简体中文")
    assert state(app) == before
    assert app.window.menus["file"].title() == "文件(&F)"
    assert app.data.classes[0].name == ("Normal" if is_edited else "正常")
    assert app.window.document.work.is_modified == is_edited

    choose(app, "深色")
    assert state(app) == before
    assert app.colour_at(app.at(app.central.bar, app.central.bar.rect().topLeft())).lightness() < 80
    assert app.keys("Right").workspace.view_state.phase == 1
    assert_equals_a_fresh_fit(choose(app, "English").keys("T", "Ctrl+1"))


def test_a_users_file_named_like_an_example_stays_theirs(app, tmp_path):
    path, example = tmp_path / "mine.ensemble", app.experiment
    mine = replace(example, data=Dataset.of(example.data.X + 1, example.data.y))
    save_experiment(path, mine, app.workspace.view_state)
    before = choose_file(app.keys("Ctrl+O"), path).experiment
    assert (before.title, before.data.X[0, 0]) == (example.title, 101)
    choose(app, "简体中文")
    assert app.experiment == before


def test_switching_leaks_nothing(app):
    counts = []
    for _ in range(3):
        for text in ("简体中文", "深色", "English", "Light"):
            choose(app, text)
        gc.collect()  # pyqtgraph gives each plot menus that only Python owns.
        spin()
        counts.append((len(QApplication.allWidgets()), len(app.window.findChildren(QAction))))
    assert counts == counts[:1] * 3


@pytest.mark.parametrize(
    ("method", "english", "chinese"),
    [
        (AdaBoost(DecisionTree(), 5), "makes no mistake", "没有分错任何样本"),
        (Voting(voters=(Voter(Stump()),) * 3), "hardly differ", "几乎没有差异"),
    ],
)
def test_the_workers_sentences_are_worded_again(launch, method, english, chinese):
    app = launch(Experiment(EXAMPLES[OPENING].data(), method))
    app.view("findings")
    assert english in words(app)
    choose(app, "简体中文")
    assert chinese in words(app)
    assert english not in words(app)


@pytest.mark.parametrize(
    ("system", "expected"), [("zh_CN", "zh"), ("zh_SG", "zh"), ("en_GB", "en"), ("fr_FR", "en")]
)
def test_the_systems_language_is_followed(monkeypatch, system, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert Preferences(None).language == expected


def test_the_xdg_variables_move_the_home_on_every_system(monkeypatch, tmp_path):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "own"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    assert Home.of_user() == Home(tmp_path / "ensemble-gui", tmp_path / "own/ensemble-gui/unsaved")


def test_a_chosen_language_is_remembered_and_beats_the_systems(launch, monkeypatch, tmp_path):
    app = launch(home=tmp_path)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("zh_CN"))
    choose(app, "English")
    assert Preferences(Home(tmp_path, tmp_path)).language == "en"
    choose(app, "Same as the system", "Language")
    assert language() == "zh"


def test_the_systems_colours_are_followed_until_a_theme_is_chosen(app, monkeypatch):
    def system_turns(scheme):  # The offscreen platform has no colour scheme of its own.
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)
        app.settle()
        return app.colour_at(app.at(app.central.bar, app.central.bar.rect().topLeft())).name()

    assert system_turns(Qt.ColorScheme.Dark) == theme.DARK.card
    assert system_turns(Qt.ColorScheme.Light) == theme.LIGHT.card
    choose(app, "Light")
    assert system_turns(Qt.ColorScheme.Dark) == theme.LIGHT.card


@pytest.mark.parametrize("key", ["F5", "Ctrl+Return"])
def test_presenting_is_entered_stepped_and_left_by_keys(app, key):
    app.keys("Ctrl+2", key)
    wait_until(app.window.isFullScreen, 10)
    furniture = app.window.menuBar(), app.central.method, app.central.drawer
    assert not any(part.isVisible() for part in furniture)
    assert app.editor.zoom > 1
    assert app.central.headline.score.text().startswith("12 of 12 right")
    keys = "Left", "PgUp", "PgUp", "PgDown", "Right"
    assert [app.keys(key).central.timeline.number for key in keys] == [2, 1, 1, 2, 3]
    assert misfits(app) == []

    app.keys("Esc")
    assert not app.window.isFullScreen()
    assert all(part.isVisible() for part in furniture)
    assert (app.editor.zoom, app.central.drawer.chosen) == (1, "working")


@pytest.mark.parametrize("code", ["en", "zh"])
def test_help_lists_every_shortcut(launch, code):
    app = launch()
    if code == "zh":
        choose(app, "简体中文")
    box = dialog(app.keys("?"), QDialog)
    texts = [label.text() for label in box.findChildren(QLabel)]
    actions = [action for action in app.window.commands.values() if action.shortcuts()]
    assert len(actions) > 40
    for action in actions:
        keys = [key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()]
        assert (action.data(), ", ".join(keys)) in pairwise(texts)
    assert tr("&File").replace("(&F)", "").replace("&", "") in texts
    assert app.window.rect().size().expandedTo(box.size()) == app.window.size()
    press(box, tr("Close"))
    assert not shown(app, QDialog)


def pages(app):
    """Shows every offered view in turn."""
    for name in app.central.drawer.offered:
        app.view(name)
        yield name


def text_of(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QTabBar):
        return " ".join(map(widget.tabText, range(widget.count())))
    has_text = isinstance(widget, QLabel | QAbstractButton | QAbstractSpinBox | Readout)
    return widget.text() if has_text else ""


def is_clipped(widget):
    if isinstance(widget, Readout | Choice):
        return widget.is_clipped
    if isinstance(widget, QAbstractSpinBox):
        return widget.fontMetrics().horizontalAdvance(widget.text()) > widget.lineEdit().width()
    if isinstance(widget, QLabel) and widget.wordWrap():
        room = widget.contentsRect()
        needed = widget.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, widget.text())
        return needed.width() > room.width() + 1 or needed.height() > room.height() + 1
    if isinstance(widget, QAbstractButton):  # Its hint includes padding, which may give way.
        style = getattr(widget, "toolButtonStyle", lambda: None)()
        if style == Qt.ToolButtonStyle.ToolButtonIconOnly and not widget.icon().isNull():
            return False
        is_beside = (
            not widget.icon().isNull() and style != Qt.ToolButtonStyle.ToolButtonTextUnderIcon
        )
        needed = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text()).width()
        return needed + is_beside * widget.iconSize().width() + 4 > widget.width()
    return widget.sizeHint().width() > widget.width()


def place(widget):
    return QRect(widget.mapTo(widget.window(), widget.rect().topLeft()), widget.size())


def sticks_out(widget):
    """Of its parents: only downwards, and only where it can be scrolled to, is that allowed."""
    own, parent, scrolls = place(widget), widget.parentWidget(), False
    while parent:
        scrolls = scrolls or isinstance(parent.parentWidget(), QScrollArea)
        room = place(parent)
        if not (room.adjusted(0, -9999, 0, 9999) if scrolls else room).contains(own):
            return True
        parent = parent.parentWidget()
    return False


def seen(widget):
    return widget.visibleRegion().boundingRect().translated(place(widget).topLeft())


def clipped_columns(table):
    header, model = table.horizontalHeader(), table.model()
    metrics = QFontMetrics(theme.font(12))  # The type and the padding are the style sheet's.
    padding = 0 if header.property("role") == "numbers" else 10
    for column in range(min(model.columnCount(), 30) if header.isVisible() else 0):
        text = model.headerData(column, ACROSS, Qt.ItemDataRole.DisplayRole) or ""
        icon = 20 * bool(model.headerData(column, ACROSS, Qt.ItemDataRole.DecorationRole))
        if metrics.horizontalAdvance(text) + padding + icon >= header.sectionSize(column):
            yield f"heading: {text}"
        for row in range(min(model.rowCount(), 6)):
            cell = model.index(row, column)
            is_figure = re.fullmatch(r"[-\d./%]+( ± [\d.]+)?", str(cell.data()))
            if is_figure and table.sizeHintForIndex(cell).width() > header.sectionSize(column):
                yield f"figure: {cell.data()} under {text}"


def misfits(app):
    spin()
    texts = [each for each in shown(app, QWidget) if text_of(each)]
    # The notice floats over the canvas on purpose.
    areas = {each: seen(each) for each in texts if not app.notice.isAncestorOf(each)}
    return [
        *(
            f"{'elided' if isinstance(each, Choice) else 'clipped'}: {text_of(each)}"
            for each in texts
            if is_clipped(each)
        ),
        *(f"sticks out: {text_of(each)}" for each in texts if sticks_out(each)),
        *(
            f"overlap: {text_of(a)} / {text_of(b)}"
            for a, b in combinations(areas, 2)
            if areas[a].intersects(areas[b]) and not (a.isAncestorOf(b) or b.isAncestorOf(a))
        ),
        *(fault for table in shown(app, QTableView) for fault in clipped_columns(table)),
    ]


def nameless(app):
    return [
        f"nameless: {type(each).__name__} in {type(each.parentWidget()).__name__}"
        for each in shown(app, QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not each.focusProxy()
        and not each.accessibleName()
        and not (isinstance(each, QAbstractButton | QLabel) and each.text())
    ]


def untranslated(app):
    texts = [app.window.windowTitle()]
    for each in shown(app, QWidget):
        texts += [text_of(each), each.toolTip(), each.accessibleName()]
        if isinstance(each, QComboBox):
            texts += map(each.itemText, range(each.count()))
        if isinstance(each, QTableView):
            model = each.model()
            for column in range(model.columnCount()):
                texts += [model.headerData(column, ACROSS), model.index(0, column).data()]
    for menu in app.window.menuBar().findChildren(QMenu):
        texts += [text for each in menu.actions() for text in (each.text(), each.toolTip())]
    return [
        f"English: {text}" for text in texts if english_in(re.sub("<.*?>", "", str(text or "")))
    ]


def faults(app, size=(1280, 720)):
    grown = [] if app.window.size().toTuple() == size else [f"grew: {app.window.size()}"]
    return grown + misfits(app) + nameless(app) + (untranslated(app) if language() == "zh" else [])


def opened(launch, code, make, colours="light"):
    if code == "zh" and not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("No Chinese font is installed, so Chinese text cannot be measured.")
    use_language(code)
    app = launch(make())
    return choose(app, tr("Dark")) if colours == "dark" else app


def test_the_checks_notice_what_they_look_for(app):
    assert faults(app) == []
    for text, area in (("Far too long", (400, 300, 20, 20)), ("On top", (410, 300, 900, 20))):
        label = QLabel(text, app.central)
        label.setGeometry(*area)
        label.show()
    QComboBox(app.central).show()
    assert set(faults(app)) >= {
        "clipped: Far too long",
        "sticks out: On top",
        "overlap: Far too long / On top",
        "nameless: QComboBox in CentralWidget",
    }
    assert "English: On top" in untranslated(app)


@pytest.mark.parametrize("colours", ["light", "dark"])
@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_page_fits_and_is_named_and_translated(launch, code, colours):
    # One theme has two features and classes, and the other more of both.
    app = opened(launch, code, lambda: OPENING if colours == "light" else "iris-forest", colours)
    app.workspace.change("", lambda e: e.keeping(e.settings("forest").resized(5)))
    app.keys("P").click(app.editor).keys("V").click(app.point(1))
    found = {}
    for kind in METHODS:
        (button,) = (b for b in shown(app, QAbstractButton) if b.text() == title_of(kind))
        assert app.click(button).experiment.method.kind() == kind
        for page in pages(app):
            found |= dict.fromkeys(faults(app), f"{kind}, {page}")
    assert not found, "\n".join(map(str, found.items()))


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_learners_settings_and_every_choice_fit(launch, code):
    app, found = opened(launch, code, lambda: "blood-pressure-bagging"), set()
    for kind in CLASSIFIERS:
        app.workspace.change("", lambda e, k=kind: e.using(e.method.with_learners([k])))
        app.settle()
        for more in shown(app, QAbstractButton):
            if more.text() == tr("More") and not more.isChecked():
                app.click(more)
        found.update(faults(app))
        for choice in shown(app, QComboBox):
            chosen = choice.currentIndex()
            for index in range(choice.count()):
                choice.setCurrentIndex(index)
                if is_clipped(choice):
                    found.add(f"clipped: {choice.currentText()}")
            choice.setCurrentIndex(chosen)
    assert found == set()


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.parametrize("count", [5, 20])
def test_many_classes_with_long_names_fit(launch, code, count):
    name = {"en": "A class with a very long name", "zh": "一个名字非常非常长的类别"}[code]
    y = np.arange(4 * count) % count
    X = np.random.default_rng(0).normal(size=(len(y), 2)).round(2) + y[:, None]
    data = Dataset.of(X, [f"{name} {c}" for c in y], ("x", "y"))
    app = opened(
        launch,
        code,
        lambda: Experiment(data, Bagging().resized(3), title="-").keeping(AdaBoost(rounds=3)),
    )
    app.keys("P").click(app.editor)
    # A heading or a drop-down list shortens such a name on purpose, with an ellipsis.
    shortened = rf"(heading: (P\()?|elided: ){name[:8]}"
    found = {f: page for page in pages(app) for f in faults(app) if not re.match(shortened, f)}
    assert not found, "\n".join(map(str, found.items()))
