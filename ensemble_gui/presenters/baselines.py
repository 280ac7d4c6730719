"""What the ensemble's scores and curves are set against: the lone learner, or one member."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.forecast import forecast_seconds
from ensemble_gui.model.ensembles.methods import alone
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.metrics.evaluation import Evaluation, evaluate
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.comparison import rival
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.registry import classes, ensemble
from ensemble_gui.presenters.scores import Curves, curves_of, rmse_text
from ensemble_gui.text.translation import tr

NO_CURVES = Curves(None, None)
MOST_SECONDS = 3  # Nobody asked for this fit, and an SVM's cannot be interrupted.


@dataclass(frozen=True, eq=False)
class Baseline:
    name: str
    curves: Curves = NO_CURVES
    rmse: str = ""  # With its name, for a numeric target.

    def looks_like(self, other: "Baseline | None") -> bool:
        if other is None or other.name != self.name:
            return False
        pairs = (self.curves.roc, other.curves.roc), (self.curves.pr, other.curves.pr)
        return all(
            a and b and a.area == b.area and np.array_equal((a.x, a.y), (b.x, b.y))
            for a, b in pairs
        )


def lone_baseline(trace: Trace, point_set: PointSet, positive: int) -> Baseline | None:
    """One base learner fitted on all the training points, as in Compare.

    It leaves no point out of its bag, so cross-validation stands in for out-of-bag scores.
    """
    if trace.method.is_fixed or not ensemble(trace.experiment):
        return None
    learner = trace.method.lone_learner
    if (forecast_seconds(replace(trace.experiment, method=alone(learner))) or 0) > MOST_SECONDS:
        return None
    if (lone := rival(trace, alone(learner))) is None:
        return None
    name = tr("{learner} alone", learner=learner_summary(learner))
    if point_set == "oob":
        name, point_set = tr("{name}, by folds", name=name), "folds"
    found = Evaluation(lone.stage(), point_set)
    if classes(trace.experiment):
        return Baseline(name, curves_of(found.ranking(positive)))
    rmse = rmse_text(found.score("rmse", trace.target))
    return Baseline(name, rmse=tr("{name}: {details}", name=name, details=rmse))


def member_baseline(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int
) -> Baseline | None:
    """The current member, if it is a classifier."""
    if trace.member_kind is INCREMENTS:
        return None
    evaluation = evaluate(trace, lens, point_set)
    member = explain(trace.method).member_name(evaluation.stage.current)
    curves = curves_of(evaluation.member_ranking(positive))
    return Baseline(tr("{member} alone", member=member), curves)


def no_baseline(_trace: Trace) -> None:
    """Asked for when no member is the subject, so that the last one's curves go."""
