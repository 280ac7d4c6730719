"""Stumps are too weak for many classes."""

from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, has_trend, holds, recent_costs
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

UNDERFITTING, FITTING = 0.3, 0.25


def find(trace: Trace, lens: Lens) -> Finding | None:
    classes = len(trace.training.classes_present)
    if not (has_trend(trace, lens) and trace.member_kind is VOTES):
        return None
    if classes < 3 or not isinstance(trace.method.lone_learner, Stump):
        return None
    error = recent_costs(trace, lens, trace.training.rows, "error").mean(axis=1)
    if not holds(error >= UNDERFITTING, error < FITTING):
        return None
    sentence = tr(
        "A stump can name only two of the {classes} classes, and training error is still "
        "{error}. Try a decision tree as the learner.",
        classes=classes,
        error=percent(error[-1], 0),
    )
    return Finding(sentence, "curves", explains=("recurring",))
