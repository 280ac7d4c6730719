"""What Compare and Sweep share: each entry's pen, and pinning."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.comparison import Contender
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.shapes import DASHED
from ensemble_gui.ui.symbols import pen
from ensemble_gui.workspace.workspace import Workspace

# Places among the series' colours. The methods that are most often compared have those that are
# easiest to tell apart, and voting, which a sweep seldom draws, has the darkest.
_COLOURS = {"bagging": 0, "forest": 1, "adaboost": 2, "gradient": 4, "voting": 3}
_PIN_COLOURS, _OTHER = (5, 6, 7, 0), 6


def pen_of(entry: Contender, width: float = 1.8) -> QPen:
    """The same in every chart, whichever other entries are on show."""
    if entry.key == "alone":
        return pen(theme.now.quiet, width, DASHED)
    if entry.pin is not None:
        colour = _PIN_COLOURS[entry.pin % len(_PIN_COLOURS)]
        return pen(theme.series_colour(colour), width, DASHED)
    # Neither voting's colour nor bagging's has a marker on paper.
    style = Qt.PenStyle.DashDotLine if entry.key == "voting" else Qt.PenStyle.SolidLine
    return pen(theme.series_colour(_COLOURS.get(entry.key, _OTHER)), width, style)


def pin(workspace: Workspace) -> None:
    workspace.change(tr("Pin settings"), Experiment.with_pin)
