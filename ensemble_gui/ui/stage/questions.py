"""The views, grouped under the questions that they answer."""

from dataclasses import dataclass
from importlib import import_module

from PySide6.QtWidgets import QWidget

from ensemble_gui.text.translation import phrase
from ensemble_gui.workspace.workspace import Workspace


@dataclass(frozen=True)
class Page:
    """A view, whose module has the page's name. One without a title goes by those of its tabs."""

    panel: str
    title: str = ""
    tab_titles: tuple[str, ...] = ()  # Spares making the view only to list its tabs.


@dataclass(frozen=True)
class Question:
    title: str
    about: str
    icon: str
    pages: dict[str, Page]


QUESTIONS = {
    "scores": Question(
        phrase("How good is it?"),
        phrase("The confusion matrix, ROC and PR curves, the threshold, costs and robustness."),
        "scores",
        {
            "scores": Page("ScoresPanel", phrase("Scores")),
            "evaluate": Page(
                "EvaluatePanel",
                tab_titles=(
                    phrase("Threshold"),
                    phrase("Costs"),
                    phrase("Classes"),
                    phrase("Robustness"),
                ),
            ),
        },
    ),
    "working": Question(
        phrase("How is it built?"),
        phrase("The calculation behind each member, its tree, and the features that matter."),
        "working",
        {
            "working": Page("WorkingPanel"),
            "tree": Page("TreePanel", phrase("Tree")),
            "features": Page("FeaturesPanel", phrase("Features")),
        },
    ),
    "progress": Question(
        phrase("How many members?"),
        phrase("Loss, error and margins as it grows, what changed, and where to stop."),
        "progress",
        {"progress": Page("ProgressPanel")},
    ),
    "points": Question(
        phrase("Why this point?"),
        phrase("The table of points, the votes at one place, hard points and suspect labels."),
        "probe",
        {
            "table": Page("TablePanel", phrase("Table")),
            "probe": Page("ProbePanel", phrase("Probe")),
            "weights": Page("PointsPanel"),
        },
    ),
    "compare": Question(
        phrase("Which method?"),
        phrase("The lone learner and every method, side by side."),
        "compare",
        {"compare": Page("ComparePanel")},
    ),
    "theory": Question(
        phrase("Why does it work?"),
        phrase("The theory of voting and boosting, and how much these members differ."),
        "theory",
        {
            "theory": Page("TheoryPanel"),
            "diversity": Page("DiversityPanel", phrase("Diversity")),
        },
    ),
}
PAGES = {name: page for each in QUESTIONS.values() for name, page in each.pages.items()}
QUESTION_OF = {page: name for name, each in QUESTIONS.items() for page in each.pages}


def make_view(page: str, workspace: Workspace) -> QWidget:
    """Its module is loaded only now, so that the window opens sooner."""
    return getattr(import_module(f"ensemble_gui.ui.views.{page}"), PAGES[page].panel)(workspace)
