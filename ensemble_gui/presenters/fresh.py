"""What fresh points from the generator say, for Scores, Curves and the canvas."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.best_possible import best_error, best_lines, is_known
from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.analysis.staged import Measure, staged_measure
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.progress import RoundSeries
from ensemble_gui.presenters.scores import score_text
from ensemble_gui.text.translation import tr

ROUNDING = 1e-9  # An error that is this small a share of another is all that is left of 0.


@dataclass(frozen=True)
class FreshScore:
    score: str
    beside: str


def fresh_score(trace: Trace, lens: Lens) -> FreshScore | None:
    """Between the training points' score and the best possible, so that overfitting shows."""
    if not ((fresh := on_fresh(trace)) and (recipe := trace.experiment.recipe)):
        return None
    unseen, seen = Evaluation(fresh.stage(lens), "test"), Evaluation(trace.stage(lens), "train")
    own = seen.error * (seen.error > ROUNDING * unseen.error)
    beside = [tr("training {score}", score=score_text(own, trace.target))]
    if (best := best_error(recipe)) is not None:
        beside.append(tr("best possible {score}", score=score_text(best, trace.target)))
    return FreshScore(score_text(unseen.error, trace.target), " · ".join(beside))


def fresh_series(
    trace: Trace, muted: frozenset[int], measure: Measure, positive: int
) -> list[RoundSeries]:
    if not ((fresh := on_fresh(trace)) and (recipe := trace.experiment.recipe)):
        return []
    values = staged_measure(fresh, muted, "test", measure, positive)
    series = [RoundSeries("", values, "fresh")]
    if measure == "error" and (best := best_error(recipe)) is not None:
        series.append(RoundSeries("", np.full(len(values), best), "bayes"))
    return series


def shows_best(experiment: Experiment, plane: Plane) -> bool:
    """Whether the generator's best border, or its curve, lies whole in this plane."""
    recipe = experiment.recipe
    if not recipe or recipe.is_wide or not is_known(recipe):
        return False
    return set(plane.axes or ()) == ({0, 1} if experiment.data.classes else {0})


def best_drawn(_trace: Trace, recipe: Recipe, is_turned: bool) -> list[Floats]:
    return [line[:, ::-1] if is_turned else line for line in best_lines(recipe)]
