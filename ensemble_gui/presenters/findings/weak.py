"""Stumps are too weak for many classes."""

from functools import partial

from ensemble_gui.model.learners import DecisionTree, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import (
    Finding,
    Remedy,
    has_trend,
    mean_error,
    with_settings,
)
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

UNDERFITTING = 0.3


def find(trace: Trace, lens: Lens) -> Finding | None:
    classes = len(trace.training.classes_present)
    if not (has_trend(trace, lens) and trace.member_kind is VOTES):
        return None
    if classes < 3 or not isinstance(trace.method.lone_learner, Stump):
        return None
    if (error := mean_error(trace.stage(lens), trace.training.rows)) < UNDERFITTING:
        return None
    sentence = tr(
        "A stump can name only two of the {classes} classes, and training error is still {error}.",
        classes=classes,
        error=percent(error, 0),
    )
    tree = DecisionTree(depth=classes.bit_length() + 1)
    remedy = Remedy(tr("Use decision trees"), partial(with_settings, learner=tree))
    return Finding(
        sentence,
        "curves",
        advice=tr("Try a decision tree as the learner."),
        remedy=None if trace.method.is_fixed else remedy,
        explains=("constant", "rare-class", "segment"),
    )
