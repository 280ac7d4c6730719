"""What is chosen in the views' own controls. It is saved with an experiment, and lessons set it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ensemble_gui.model.analysis.sweep import MOST_SEEDS, MOST_VALUES, Measure
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.experiment import MAX_PINNED
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.text.translation import tr

MOST_ROUNDS = 6
PINS = tuple(f"pin-{number + 1}" for number in range(MAX_PINNED))
ENTRIES = ("current", *METHODS, *PINS)
Size = Annotated[int, Meta(ge=1, le=MAX_MEMBERS)]
CurveName = Literal["loss", "error", "auc", "mistakes", "mae"]
LineName = Literal["train", "test", "oob", "folds", "fresh", "bayes", "bound", "other-losses"]


class SweepChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """Entries that the experiment lacks are passed over. Without values, the usual ones serve."""

    entries: tuple[str, ...] = ("bagging", "forest", "adaboost", "gradient", *PINS)
    setting: str = "size"
    measure: Measure = "error"
    seeds: Annotated[int, Meta(ge=1, le=MOST_SEEDS)] = 5
    values: Annotated[tuple[float, ...], Meta(max_length=MOST_VALUES)] = ()

    def __post_init__(self) -> None:
        if not set(self.entries) <= set(ENTRIES):
            raise ValueError(tr("The entries are: {names}.", names=", ".join(ENTRIES)))


class ViewOptions(Struct, frozen=True, forbid_unknown_fields=True):
    # Scores and Threshold
    details: bool = False  # Whether Each class is unfolded in Scores.
    calibration: bool = False  # Whether Threshold has that curve in place of the histogram.

    # Curves and Margins
    curve: CurveName | None = None  # Or the one that chooses the best round.
    without: tuple[LineName, ...] = ()  # The lines that a lesson leaves out, here and in Losses.
    rounds: Annotated[tuple[Size, ...], Meta(max_length=MOST_ROUNDS)] = ()  # Or the usual ones.

    # Points and Heat map
    points: Literal["all", "wrong", "hardest", "suspect", "changed", "selected", "data"] = "all"
    since: Size = 1  # The round that "changed" starts at.
    sort_by: str = ""  # A column's name, after a minus to descend.
    heat_order: Literal["hardest", "class", "number"] = "hardest"

    # Tree
    whole_tree: bool = False  # As an outline, without words.
    branch: tuple[bool, ...] | None = None  # The answers that lead to the unfolded node.

    # Features
    feature: str = ""  # The name of the one to follow. Or the most important.

    # Compare and Sweep
    sweep: SweepChoices = SweepChoices()

    # Majority, Diversity and Losses
    voters: Size = 11
    chance: Annotated[float, Meta(ge=0, le=1)] = 0.7
    diversity: Literal["rho", "disagreement", "double_fault", "q", "kappa", "outputs"] = "rho"
