"""AdaBoost (Freund and Schapire, 1997), in its form for K classes, SAMME (Zhu and others, 2009).

For a numeric target it is AdaBoost.R2 (Drucker, 1997).
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.ensembles.combiners import RULES, Combiner
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.step import Event, Reweighting, Step
from ensemble_gui.model.learners import AnyLearner, DecisionTree, Learner, Stump
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.member import Member
from ensemble_gui.model.seeds import member_rng
from ensemble_gui.model.settings import Presets, Range
from ensemble_gui.text.reasons import Reason, reason

SMALLEST_ERROR = 1e-150  # Below this the next weights would overflow or vanish.
REGRESSION_TREE = DecisionTree(depth=3)  # A median of stumps can follow no curve.
MANY_CLASSES = 4
# Of each error as a share of the largest.
R2_LOSSES: dict[str, Callable[[Floats], Floats]] = {
    "linear": np.abs,
    "square": np.square,
    "exponential": lambda shares: -np.expm1(-shares),
}
_UNUSED_RNG = member_rng(0, 0)  # Making one costs a fifth of a stump.


class AdaBoost(Method, frozen=True, tag="adaboost"):
    """Members are fitted in turn, each with more weight on the last one's mistakes.

    Parameters
    ----------
    learner : the kind of member fitted in every round, by default a stump
    rounds : the most rounds, as it may stop early
    rate : multiplies every α
    loss : {"auto", "linear", "square", "exponential"}, for a numeric target. Auto is linear.
    """

    size_setting = "rounds"
    is_sequential = True

    # A full tree makes no mistake, which ends boosting.
    learner: Annotated[AnyLearner, Presets(DecisionTree(depth=2))] = Stump()
    rounds: Annotated[int, Range(1, MAX_MEMBERS)] = 50
    rate: Annotated[float, Range(0.01, 2)] = 1.0
    loss: Literal["auto", "linear", "square", "exponential"] = "auto"

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        return (self._r2 if self.loss in R2_LOSSES else self._samme)(training, seed)

    def _r2(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        w, n = training.row_weights / training.row_weights.sum(), len(training)
        for m in range(self.rounds):
            rng = member_rng(seed, m)
            sample = Sample.drawn(training.unweighted, rng.choice(n, n, p=w))
            h = self.learner.fit(sample, rng)
            step = partial(
                Step,
                member=h,
                learner=self.learner,
                columns=training.columns,
                times_drawn=sample.times_drawn,
            )
            misses = np.abs(h.outputs(training.X)[0] - training.y) * (w > 0)
            if misses.max() <= TIE * training.spread:
                yield step(error=0.0, weight=math.inf, boost=Reweighting(w, w, 0.0))
                yield reason("perfect", number=m + 1)
                return
            losses = R2_LOSSES[self.loss](misses / misses.max())
            error = max(float(w @ losses), SMALLEST_ERROR)
            if error >= 0.5:
                if not m:  # Or there would be nothing to predict with.
                    yield step(error=error, boost=Reweighting(w, w, 1.0))
                yield reason("loss-too-high", number=m + 1, error=error)
                return
            alpha = self.rate * math.log((1 - error) / error)
            updated = w * np.exp(-alpha * (1 - losses))
            Z = float(updated.sum())
            yield step(error=error, weight=alpha, boost=Reweighting(w, w := updated / Z, Z))

    def _samme(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        X, y, K = training.X, training.y, len(training.classes_present)
        step = partial(Step, learner=self.learner, columns=training.columns)
        w = training.row_weights / training.row_weights.sum()
        for m in range(self.rounds):
            h = self._fit(training, w, seed, m)
            wrong = (votes := h.votes(X)) != y
            error = float(w @ wrong)
            if stop := _stop(m + 1, error, wrong.any(), K):
                break
            alpha = self.rate * (math.log((1 - error) / error) + math.log(K - 1)) / 2
            updated = w * np.exp([-alpha, alpha]).take(wrong)
            Z = float(updated.sum())
            boost = Reweighting(w, w := updated / Z, Z)
            yield step(member=h, votes=votes, error=error, weight=alpha, boost=boost)
        if not wrong.any():
            yield step(
                member=h, votes=votes, error=0.0, weight=math.inf, boost=Reweighting(w, w, 0.0)
            )
        if stop:
            yield stop

    def _fit(self, training: TrainingSet, w: Floats, seed: int, m: int) -> Member:
        learner, n = self.learner, len(w)
        rng = member_rng(seed, m) if learner.is_random or not learner.takes_weights else _UNUSED_RNG
        if learner.takes_weights:
            return learner.fit(Sample.weighted(training, w), rng)
        return learner.fit(Sample.drawn(training.unweighted, rng.choice(n, n, p=w)), rng)

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (self.learner,)

    @property
    def combiner(self) -> Combiner:
        return RULES["weighted-median" if self.loss in R2_LOSSES else "weighted"]

    @property
    def draws_samples(self) -> bool:
        return self.loss in R2_LOSSES or not self.learner.takes_weights

    def suited(self, data: Dataset, before: Dataset | None = None) -> Self:
        """The usual learner for one target gives way to that for the other."""
        new = super().suited(data, before)
        return new.but(learner=new._usual(data)) if self.learner == self._usual(before) else new

    def _usual(self, data: Dataset | None) -> Stump | DecisionTree:
        if self.loss in R2_LOSSES:
            return REGRESSION_TREE
        classes = 0 if data is None else len(data.classes)  # A stump can name only two.
        return DecisionTree(depth=classes.bit_length() + 1) if classes >= MANY_CLASSES else Stump()

    def unused(self) -> frozenset[str]:
        return frozenset(() if self.loss in R2_LOSSES else {"loss"})


def _stop(number: int, error: float, has_mistakes: np.bool_, K: int) -> Reason | None:
    if not has_mistakes:
        return reason("perfect", number=number)
    if error >= 1 - 1 / K - TIE:
        return reason("chance", number=number, error=error, chance=1 - 1 / K)
    if error < SMALLEST_ERROR:
        return reason("uneven-weights", number=number, least=SMALLEST_ERROR)
    return None
