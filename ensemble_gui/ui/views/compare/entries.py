"""What Compare's tabs share: each entry's pen, its scores, and pinning."""

from dataclasses import replace

from PySide6.QtGui import QPen

from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.comparison import PINS, Contender, compared_cards, contenders
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.shapes import DASHED
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

# The methods that are most often compared have the colours that are easiest to tell apart.
_COLOURED = tuple(dict.fromkeys(("bagging", "forest", "adaboost", "gradient", *METHODS)))


def pen_of(entry: Contender, width: float = 1.8) -> QPen:
    """The same in every chart, whichever other entries are on show."""
    if entry.key == "alone":
        return pen(theme.now.quiet, width, DASHED)
    if entry.key in PINS:  # Past the last colour, only the dashes tell a pin from a method.
        return pen(theme.series_colour(len(_COLOURED) + PINS.index(entry.key)), width, DASHED)
    is_own = entry.key in _COLOURED
    return pen(theme.series_colour(_COLOURED.index(entry.key) if is_own else -2), width)


def cards_request(workspace: Workspace) -> Request:
    e = workspace.experiment
    return ask(compared_cards, contenders(e), e.scored_set, e.positive).later()


def pin(workspace: Workspace) -> None:
    workspace.change(tr("Pin settings"), Experiment.with_pin)


def unpin(workspace: Workspace, index: int) -> None:
    workspace.change(
        tr("Unpin"), lambda e: replace(e, pinned=e.pinned[:index] + e.pinned[index + 1 :])
    )
