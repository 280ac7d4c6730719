"""The list from which a teacher picks a live figure, and the values that it shows."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from ensemble_gui.lessons.figures import FIGURES, GROUPS, SLOW, TASKS, Subject
from ensemble_gui.lessons.placeholders import MISSING, Reading, parsed, readings
from ensemble_gui.lessons.recording import Screen, readings_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.lessons.live_text import forget_watches
from ensemble_gui.ui.widgets.basic import literal
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.scheduler import Watch
from ensemble_gui.workspace.workspace import Workspace

MOST_SUBJECTS, LONGEST_VALUE = 24, 18


def _subjects(screen: Screen, subject: Subject) -> dict[int, str]:
    """Their names by their numbers. Selected points come first, and then training points."""
    data = screen.experiment.data
    if subject == "point":
        trained = np.flatnonzero(~data.held_out)[:MOST_SUBJECTS] + 1
        numbers = [*dict.fromkeys([*screen.selected[:MOST_SUBJECTS], *trained.tolist()])]
        return {n: tr("Point {tag}", tag=data.tag(n - 1)) for n in numbers[:MOST_SUBJECTS]}
    names = data.features if subject == "feature" else [label.name for label in data.classes]
    return dict(enumerate(names, 1))


def _placeholders(screen: Screen, name: str) -> dict[str, str]:
    """Each with its subject's name. There are none of a figure that the target lacks."""
    if TASKS.get(name) not in (None, screen.experiment.target.task):
        return {}
    if (subject := FIGURES[name].subject) is None:
        return {name: ""}
    return {f"{name} {subject}={n}": title for n, title in _subjects(screen, subject).items()}


def _valued(screen: Screen, name: str) -> list[str]:
    """Those whose values the menu shows. A table can have a thousand features."""
    return [*_placeholders(screen, name)][:MOST_SUBJECTS]


def figure_title(screen: Screen, placeholder: str) -> str:
    figure, options = parsed(placeholder)
    title, data = tr(figure.title), screen.experiment.data
    if figure.subject is None:
        return title
    number = int(options[figure.subject])
    if figure.subject == "point" and number <= len(data):
        return f"{title} ({data.tag(number - 1)})"
    return f"{title} ({_subjects(screen, figure.subject).get(number, number)})"


def fill_figure_menu(
    menu: QMenu, screen: Screen, picked: Callable[[str], object], allows_names: bool
) -> None:
    """With those that this screen has, as far as that is known."""

    def offer(within: QMenu, text: str, placeholder: str) -> None:
        value = screen.known[placeholder].text if placeholder in screen.known else ""
        value = value if len(value) <= LONGEST_VALUE else f"{value[:LONGEST_VALUE]}…"
        within.addAction(literal(f"{text}\t{value}"), partial(picked, placeholder))

    for title, figures in GROUPS.items():
        group = menu.addMenu(tr(title))
        for name, figure in figures.items():
            each = _placeholders(screen, name)
            is_missing = all(screen.known.get(p) == MISSING for p in _valued(screen, name))
            if is_missing or (figure.kind == "name" and not allows_names):
                continue
            if figure.subject is None:
                offer(group, tr(figure.title), name)
                continue
            subjects = group.addMenu(tr(figure.title))
            for placeholder, subject in each.items():
                offer(subjects, subject, placeholder)
            if figure.subject == "point" and len(screen.experiment.data) > MOST_SUBJECTS:
                subjects.addAction(tr("For another, select it before recording.")).setEnabled(False)
        group.menuAction().setVisible(not group.isEmpty())


class FigureReader(QObject):
    """Has the worker read a recorded screen's figures, each of them once."""

    read = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._watches = workspace, list[int]()
        self.destroyed.connect(partial(forget_watches, workspace.scheduler, self._watches))

    def want(self, wishes: Iterable[tuple[Screen, Iterable[str]]]) -> None:
        """These placeholders, and those that the menu lists, in place of any earlier wishes."""
        scheduler = self._workspace.scheduler
        forget_watches(scheduler, self._watches)
        for screen, quoted in wishes:
            listed = (p for name in FIGURES.keys() - SLOW for p in _valued(screen, name))
            wanted = tuple(sorted({*quoted, *listed} - screen.known.keys()))
            if wanted:
                request, keep = partial(self._request, screen, wanted), partial(self._keep, screen)
                self._watches.append(scheduler.watch(Watch(request, keep)))
        scheduler.refresh()

    def _request(self, screen: Screen, wanted: tuple[str, ...]) -> Request | None:
        if all(placeholder in screen.known for placeholder in wanted):
            return None
        if screen.experiment.fit_key == self._workspace.experiment.fit_key:
            return ask(readings, wanted, screen.viewpoint).later()
        return ask(readings_of, screen.experiment, wanted, screen.viewpoint).later()

    def _keep(self, screen: Screen, found: dict[str, Reading] | None) -> None:
        screen.known.update(found or {})
        self.read.emit()
