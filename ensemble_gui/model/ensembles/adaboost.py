"""AdaBoost: each member is fitted with more weight on the last one's mistakes."""

import math
from collections.abc import Iterator
from typing import Annotated, Self

import numpy as np

from ensemble_gui.model.data.training_set import Sample, TrainingSet
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.ensembles.combiners import WEIGHTED_VOTE, Combiner
from ensemble_gui.model.ensembles.method import Method, Reweighting, Step, Stop
from ensemble_gui.model.learners import AnyLearner, DecisionTree, Learner, Stump
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.seeds import member_rng
from ensemble_gui.model.settings import Control
from ensemble_gui.text.translation import phrase, tr

SMALLEST_ERROR = 1e-150  # Below this the next weights would overflow or vanish.


class AdaBoost(Method, frozen=True, tag="adaboost"):
    title = phrase("AdaBoost")
    about = phrase("Members are fitted in turn, each with more weight on the last one's mistakes.")
    unit = phrase("Round")
    numbered = phrase("Round {number}")
    doing = phrase("Fitting round {number:,} of {size:,}")

    learner: Annotated[
        AnyLearner,
        Control(
            phrase("Learner"),
            phrase("The kind of classifier fitted in every round. Weak ones boost best."),
            presets=(DecisionTree(depth=2),),  # A full tree makes no mistake, which ends boosting.
        ),
    ] = Stump()
    rounds: Annotated[
        int,
        Control(
            phrase("Rounds"), phrase("Each round adds one member."), 1, MAX_MEMBERS, slider=True
        ),
    ] = 50
    rate: Annotated[
        float,
        Control(
            phrase("Learning rate"),
            phrase(
                "Multiplies every α. Below 1, weights shift more gently and more rounds are needed."
            ),
            0.01,
            2,
            more=True,
        ),
    ] = 1.0

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Step | Stop]:
        n, classes = len(training), len(training.classes_present)
        weights = np.full(n, 1 / n)
        for m in range(self.rounds):
            if m == 0 or self.learner.is_random:  # Making one costs a fifth of a stump.
                rng = member_rng(seed, m)
            if self.learner.takes_weights:
                sample = Sample.weighted(training, weights)
            else:
                sample = Sample.drawn(training, rng.choice(n, n, p=weights))
            member = self.learner.fit(sample, rng)
            votes = member.votes(training.X)
            wrong = votes != training.y
            error = float(weights @ wrong)

            if not wrong.any():
                unchanged = Reweighting(weights, weights, z=0.0)
                yield Step(
                    member, self.learner, votes, 0.0, math.inf, None, unchanged, training.columns
                )
                yield _perfect(m + 1)
                return
            if error >= 1 - 1 / classes - TIE:
                yield _no_better_than_chance(m + 1, error, classes)
                return
            if error < SMALLEST_ERROR:
                yield _too_uneven(m + 1)
                return

            alpha = self.rate * (math.log((1 - error) / error) + math.log(classes - 1)) / 2
            updated = weights * np.exp([-alpha, alpha]).take(wrong)
            z = float(updated.sum())
            boost = Reweighting(weights, updated / z, z)
            yield Step(member, self.learner, votes, error, alpha, None, boost, training.columns)
            weights = boost.after

    @property
    def size(self) -> int:
        return self.rounds

    def resized(self, size: int) -> Self:
        return self.but(rounds=size)

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (self.learner,)

    @property
    def combination(self) -> Combiner:
        return WEIGHTED_VOTE

    @property
    def remark(self) -> str:
        if self.learner.takes_weights:
            return ""
        return tr(
            "{learner} takes no weights, so each round fits it on a sample drawn in proportion "
            "to them.",
            learner=tr(self.learner.title),
        )

    def describe(self) -> str:
        return tr(
            "AdaBoost, {n:,} round of {learner}|AdaBoost, {n:,} rounds of {learner}",
            n=self.rounds,
            learner=tr(self.learner.title),
        )


def _perfect(round_number: int) -> Stop:
    return Stop(
        tr(
            "Round {number} makes no mistake (ε = 0), so its α is infinite: it decides alone "
            "and boosting stops.",
            number=round_number,
        )
    )


def _no_better_than_chance(round_number: int, error: float, classes: int) -> Stop:
    return Stop(
        tr(
            "Round {number} is no better than chance (ε = {error:.3f}, and guessing gives "
            "{chance:.3f}), so it is left out and boosting stops. A more flexible learner "
            "may go further.",
            number=round_number,
            error=error,
            chance=1 - 1 / classes,
        )
    )


def _too_uneven(round_number: int) -> Stop:
    return Stop(
        tr(
            "By round {number} the weights are so uneven that its mistakes weigh less than "
            "{least:g}, so it is left out and boosting stops. A lower learning rate keeps "
            "them in range.",
            number=round_number,
            least=SMALLEST_ERROR,
        )
    )
