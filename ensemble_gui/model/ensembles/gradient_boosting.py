"""Gradient boosting: each round adds regression trees that step down the gradient of a loss."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import Annotated, Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import RAW_SUM, VALUE_SUM, Combiner
from ensemble_gui.model.ensembles.engines.engine import Engine, Task
from ensemble_gui.model.ensembles.engines.lightgbm import LightGbm
from ensemble_gui.model.ensembles.engines.xgboost import XgBoost
from ensemble_gui.model.ensembles.losses import LOSSES, Loss
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.number_losses import NUMBER_LOSSES, NumberLoss, SquaredLoss
from ensemble_gui.model.ensembles.stagewise import VARIANTS, VariantName, boost, boost_numbers
from ensemble_gui.model.ensembles.step import Event, Start, Step, TrainingState
from ensemble_gui.model.learners import DecisionTree, Learner
from ensemble_gui.model.learners.decision_tree import Depth
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.member_kind import INCREMENTS, MemberKind
from ensemble_gui.model.seeds import member_rng
from ensemble_gui.model.settings import Range
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.trees.cart import RegressionGrower, finished
from ensemble_gui.model.trees.line import is_line, line_trees
from ensemble_gui.model.trees.tree import Tree, TreeGroup
from ensemble_gui.text.reasons import reason

MOST_EXACT_VALUES = 60_000  # Points × features × trees a round: about 2 s for 100 exact rounds.
POINTS_IN_A_BATCH = 30_000
LARGEST_LEAF = 1e6  # In the range of Y. Beyond it, the other rounds would be lost in its rounding.
LEAST_SPREAD = 2**-10  # Smaller targets are magnified, or scikit-learn would take them for flat.


@dataclass(frozen=True, eq=False, kw_only=True)
class GradientRound(Step):
    loss: Loss
    l2: float | None = None  # The λ in a library's leaves, −G / (H + λ).

    def quantities(self, state: TrainingState) -> dict[str, Floats]:
        Y = state.coding.encode(state.training.y)
        return self.loss.quantities(Y, state.raw(), state.output)


class GradientBoosting(Method, frozen=True, tag="gradient"):
    """Regression trees are fitted in turn, each to what the sum of the others still gets wrong.

    Parameters
    ----------
    rounds : each adds one tree or, with more than two classes, one for each class
    depth : of each tree, where 0 is no limit
    rate : the share of each tree that is added
    variant : {"friedman", "logit", "gentle", "real"}, for the exact engine
    engine : {"exact", "lightgbm", "xgboost"}
    subsample : the share of the training points that each round is fitted on
    lightgbm, xgboost : that library's own settings
    loss : {"auto", "squared", "absolute", "huber", "quantile"}
        For a numeric target, where auto is squared. The loss of classes is the variant's.
    quantile : the one that quantile loss predicts
    """

    size_setting = "rounds"
    is_sequential = True

    rounds: Annotated[int, Range(1, MAX_MEMBERS)] = 100
    depth: Depth = 3
    rate: Annotated[float, Range(0.001, 2)] = 0.1
    variant: VariantName = "friedman"
    engine: Literal["exact", "lightgbm", "xgboost"] = "exact"
    subsample: Annotated[float, Range(0.05, 1)] = 1.0
    lightgbm: LightGbm = LightGbm()
    xgboost: XgBoost = XgBoost()
    loss: Literal["auto", "squared", "absolute", "huber", "quantile"] = "auto"
    quantile: Annotated[float, Range(0.01, 0.99)] = 0.9

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        if (training.y == training.y[:1]).all():  # As in a fold that took a class's only point.
            yield reason("one-class-left")
            return
        coding, loss = training.coding, self._loss(training)
        largest = LARGEST_LEAF * float(np.ptp(coding.encode(training.y)))
        grow = self._by_library if self.library else self._exactly
        base, rounds = grow(training.narrowed, loss, seed)
        yield Start(base, partial(coding.link, loss.response), coding.present)
        learner, l2, number = self.lone_learner, getattr(self.library, "l2", None), 0
        for number, (member, rows) in enumerate(rounds, 1):
            if not member.peak <= largest:
                yield reason("diverged", number=number, most=largest)
                return
            if training.columns:
                member = member.widened(np.array(training.columns), training.X.shape[1])
            drawn = None if rows is None else np.isin(np.arange(len(training)), rows).astype("u1")
            yield GradientRound(
                member=member,
                learner=learner,
                weight=self.rate,
                times_drawn=drawn,
                columns=training.columns,
                loss=loss,
                l2=l2,
            )
        if number < self.rounds:
            yield reason("no-split", method=self.engine, number=number + 1)

    def _loss(self, training: TrainingSet) -> Loss:
        if kind := NUMBER_LOSSES.get(self.loss):
            return kind(1, self.quantile if self.loss == "quantile" else 0.5, training.weights)
        return LOSSES[VARIANTS[self.form].loss](len(training.coding.outputs))

    def _exactly(self, training: TrainingSet, loss: Loss, seed: int) -> tuple[Floats, "_Rounds"]:
        from ensemble_gui.model.learners import scikit

        variant, Y, n = VARIANTS[self.variant], training.coding.encode(training.y), len(training)
        base = np.zeros(len(Y)) if variant.starts_at_zero else loss.start(Y, training.weights)
        everyone, size = np.arange(n), max(1, int(self.subsample * n))
        # Under the other losses cuts often tie, and only scikit-learn's rounding gives its trees.
        if isinstance(loss, SquaredLoss) and size == n and is_line(training, self.depth):
            trees = line_trees(training, base[0], self.rounds, self.depth, self.rate)
            return base, ((group, None) for group in _grouped(trees, 1))

        def sample(m: int) -> Ints:
            return everyone if size == n else np.sort(member_rng(seed, m).permutation(n)[:size])

        def rounds() -> _Rounds:
            # One stream for all the trees, which breaks ties as `GradientBoostingClassifier` does.
            random = np.random.RandomState(seed)
            tree = scikit.DecisionTreeRegressor(max_depth=self.depth or None, random_state=random)
            if isinstance(loss, NumberLoss):
                is_small = loss.has_units and training.spread < LEAST_SPREAD
                grower = RegressionGrower(training, tree, training.spread if is_small else 1.0)
                endless = boost_numbers(loss, Y[0], base[0], self.rate, grower, sample)
            else:
                grower = RegressionGrower(training, tree)
                endless = boost(variant, loss, Y, base, self.rate, grower, sample)
            loop = islice(endless, self.rounds)
            while True:
                with scikit.unchecked():
                    batch = list(islice(loop, max(1, POINTS_IN_A_BATCH // Y.size)))
                if not batch:
                    return
                groups = _grouped(finished([*chain(*batch)], training.X), len(Y))
                for group, drafts in zip(groups, batch, strict=True):
                    yield group, None if size == n else drafts[0].rows

        return base, rounds()

    def _by_library(self, training: TrainingSet, loss: Loss, seed: int) -> tuple[Floats, "_Rounds"]:
        assert self.library
        task = Task(training, loss, self.rounds, self.depth, self.rate, self.subsample, seed)
        batches = self.library.train(task)
        first = list(islice(batches, 1))
        groups = (_grouped(task.trees_of(each), loss.outputs) for each in chain(first, batches))
        base = first[0].base if first and not task.numeric else task.start
        return base, ((group, None) for group in chain.from_iterable(groups))

    @property
    def library(self) -> Engine | None:
        return {"lightgbm": self.lightgbm, "xgboost": self.xgboost}.get(self.engine)

    @property
    def form(self) -> VariantName:
        """The variant in force. The libraries boost log loss in their own way."""
        return "friedman" if self.library else self.variant

    def prepare(self) -> None:
        self.library.library() if self.library else super().prepare()

    def suited(self, data: Dataset, before: Dataset | None = None) -> Self:
        """On LightGBM if it loads and the exact loop would be slow, unless the user has chosen."""
        is_untouched = self.engine == (_quick_engine(before) if before is not None else "exact")
        new = super().suited(data, before)
        is_free = is_untouched and new.variant == "friedman"
        return new.but(engine=_quick_engine(data)) if is_free else new

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (DecisionTree(self.depth),)

    def member_kind(self, target: Target) -> MemberKind:
        return INCREMENTS

    @property
    def combiner(self) -> Combiner:
        return VALUE_SUM if self.loss in NUMBER_LOSSES else RAW_SUM

    @property
    def draws_samples(self) -> bool:
        return self.subsample < 1

    def unused(self) -> frozenset[str]:
        idle = {"lightgbm", "xgboost"} - {self.engine}
        idle |= {"variant" if self.loss in NUMBER_LOSSES else "loss"}
        idle |= {"quantile"} - {self.loss}
        return frozenset(idle | {"variant"} if self.library else idle)


_Rounds = Iterator[tuple[TreeGroup, Ints | None]]  # With the points sampled, if not all.


def _grouped(trees: list[Tree], width: int) -> list[TreeGroup]:
    return [TreeGroup(tuple(trees[at : at + width])) for at in range(0, len(trees), width)]


def _quick_engine(data: Dataset) -> str:
    classes = np.count_nonzero(data.target.priors(data.y, None))
    values = np.count_nonzero(~data.held_out) * len(data.features) * (classes if classes > 2 else 1)
    return "lightgbm" if values > MOST_EXACT_VALUES and LightGbm().can_load() else "exact"
