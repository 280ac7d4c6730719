"""What the views show, cut from a trace to the size of a screen.

Each takes the trace and hashable arguments. One that has to refit, as any does on "folds", gives
an iterator of `Progress` and answers instead; `finish` takes either to the last answer.
"""

from ensemble_gui.model.damage import DAMAGES
from ensemble_gui.model.readouts.features import Importance, importance
from ensemble_gui.model.readouts.pairs import MEASURES, Diversity, diversity
from ensemble_gui.model.readouts.points import Marks, Position, marks, mistake_ids, position
from ensemble_gui.model.readouts.scores import (
    ClassTable,
    Curve,
    Curves,
    ScoreCard,
    Timing,
    cell_ids,
    class_table,
    score_card,
    timing,
)
from ensemble_gui.model.readouts.stress import Robustness, robustness
from ensemble_gui.model.readouts.thresholds import (
    Cheapest,
    CostCard,
    Histogram,
    cheapest,
    cost_card,
    histogram,
)
from ensemble_gui.model.readouts.voters import (
    Independence,
    growth_curve,
    independence,
    majority_right,
    voters_curve,
)

__all__ = [
    "DAMAGES",
    "MEASURES",
    "Cheapest",
    "ClassTable",
    "CostCard",
    "Curve",
    "Curves",
    "Diversity",
    "Histogram",
    "Importance",
    "Independence",
    "Marks",
    "Position",
    "Robustness",
    "ScoreCard",
    "Timing",
    "cell_ids",
    "cheapest",
    "class_table",
    "cost_card",
    "diversity",
    "growth_curve",
    "histogram",
    "importance",
    "independence",
    "majority_right",
    "marks",
    "mistake_ids",
    "position",
    "robustness",
    "score_card",
    "timing",
    "voters_curve",
]
