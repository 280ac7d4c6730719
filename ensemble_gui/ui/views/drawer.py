"""The views to the right of the canvas, and the rail of buttons that opens them."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from ensemble_gui.text.translation import phrase
from ensemble_gui.ui.views.base import listen
from ensemble_gui.ui.views.compare import ComparePanel
from ensemble_gui.ui.views.diversity import DiversityPanel
from ensemble_gui.ui.views.evaluate import EvaluatePanel
from ensemble_gui.ui.views.features import FeaturesPanel
from ensemble_gui.ui.views.probe import ProbePanel
from ensemble_gui.ui.views.progress import ProgressPanel
from ensemble_gui.ui.views.scores import ScoresPanel
from ensemble_gui.ui.views.table import TablePanel
from ensemble_gui.ui.views.theory import TheoryPanel
from ensemble_gui.ui.views.tree import TreePanel
from ensemble_gui.ui.views.weights import PointsPanel
from ensemble_gui.ui.views.working import WorkingPanel
from ensemble_gui.ui.widgets.basic import action_button, column, framed, row, scrolling, styled
from ensemble_gui.workspace.workspace import Workspace

WIDE_WINDOW = 1_660  # From here the scores stay open beside another view.


@dataclass(frozen=True)
class Page:
    title: str
    about: str
    icon: str
    make: Callable[[Workspace], QWidget]
    width: int = 420


SCORES = "scores"
PAGES = {
    SCORES: Page(
        phrase("Scores"),
        phrase("The confusion matrix, and the ROC and PR curves."),
        "scores",
        ScoresPanel,
        318,
    ),
    "table": Page(
        phrase("Table"), phrase("The points as a table that you can edit."), "table", TablePanel
    ),
    "working": Page(
        phrase("Working"),
        phrase("The calculation behind this round, or the table of votes."),
        "working",
        WorkingPanel,
    ),
    "progress": Page(
        phrase("Progress"),
        phrase("Loss, error and margins as it grows, what changed, and where to stop."),
        "progress",
        ProgressPanel,
    ),
    "weights": Page(
        phrase("Per point"),
        phrase("Each point's weight or residual, the hardest points, and suspect labels."),
        "weights",
        PointsPanel,
    ),
    "probe": Page(
        phrase("Probe"),
        phrase("How the members add up to the decision at one place."),
        "probe",
        ProbePanel,
    ),
    "tree": Page(phrase("Tree"), phrase("The current member's tree."), "tree", TreePanel),
    "diversity": Page(
        phrase("Diversity"),
        phrase("How much the members differ, pair by pair."),
        "diversity",
        DiversityPanel,
    ),
    "evaluate": Page(
        phrase("Evaluate"),
        phrase("The threshold, costs, figures by class, and robustness."),
        "evaluate",
        EvaluatePanel,
    ),
    "theory": Page(
        phrase("Theory"),
        phrase("Why voting works: the majority of independent voters."),
        "theory",
        TheoryPanel,
    ),
    "features": Page(
        phrase("Features"),
        phrase("The features trained on, their importance, and where the slice lies."),
        "features",
        FeaturesPanel,
    ),
    "compare": Page(
        phrase("Compare"),
        phrase("The lone learner and every method, side by side."),
        "compare",
        ComparePanel,
        460,
    ),
}


class Drawer(QWidget):
    """Views are made when first opened."""

    changed = Signal()
    export_wanted = Signal()  # Of the suspect labels.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.views: dict[str, QWidget] = {}
        self.chosen: str | None = SCORES
        self._cards: dict[str, QFrame] = {}
        self._window_width = 0
        self._row = row(gap=8)
        self.setLayout(self._row)
        listen(self, workspace.probed, self._show_probe)

    def _show_probe(self) -> None:
        if self.chosen not in ("probe", "tree", "features"):
            self.open("probe")

    @property
    def opened(self) -> set[str]:
        if self.chosen is None:
            return set()
        return {self.chosen, SCORES} if self._window_width >= WIDE_WINDOW else {self.chosen}

    def open(self, name: str | None, tab: type[QWidget] | None = None) -> None:
        """`tab` is the class of one of that view's tabs."""
        self.chosen = name if name is None or name in PAGES else SCORES
        self._arrange()
        if tab and name and (tabs := self.views[name].findChild(QTabWidget)):
            tabs.setCurrentIndex([type(tabs.widget(i)) for i in range(tabs.count())].index(tab))

    def toggle(self, name: str) -> None:
        is_open = name == self.chosen
        self.open((None if name == SCORES else SCORES) if is_open else name)

    def suit(self, window_width: int) -> None:
        self._window_width = window_width
        self._arrange()

    def _arrange(self) -> None:
        opened = self.opened
        for name in opened - self._cards.keys():
            view = self.views[name] = PAGES[name].make(self._workspace)
            if isinstance(view, PointsPanel):
                view.suspects.export_wanted.connect(self.export_wanted)
            inside = scrolling(framed(column(view, margin=10)))
            self._cards[name] = framed(column(inside, margin=1), "card")
            self._row.insertWidget(-1 if name == SCORES else 0, self._cards[name])
        extra = 1.15 if self._window_width >= WIDE_WINDOW else 1
        for name, card in sorted(self._cards.items(), key=lambda item: item[0] in opened):
            card.setFixedWidth(round(PAGES[name].width * extra))
            card.setVisible(name in opened)
        self.setHidden(not opened)
        self.changed.emit()


def rail(actions: dict[str, QAction]) -> QWidget:
    buttons = [styled(action_button(actions[name]), "rail") for name in PAGES]
    for button in buttons:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setIconSize(QSize(21, 21))
        button.setFixedWidth(60)
    return framed(column(*buttons, None, gap=2))
