"""Decision trees (Breiman and others, 1984), and the randomised kinds that forests use."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.learners.base import Learner, scikit_seed
from ensemble_gui.model.member import Member
from ensemble_gui.model.settings import Range
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.trees.cart import DraftTree, finished
from ensemble_gui.model.trees.tree import Tree

MOST_REPEATED = 600  # Up to here, repeating rows costs less than scikit-learn's check of weights.

Depth = Annotated[int, Range(0, 100)]
LeafSize = Annotated[int, Range(1, 10_000)]
Criterion = Literal["gini", "entropy"]
FeaturesPerSplit = Annotated[int, Range(0, 1_000)]


class DecisionTree(Learner, frozen=True, tag="tree"):
    """A series of cuts along the axes (CART), so its regions are rectangles."""

    takes_mixed = True
    needs_scikit = True
    fits_in_batches = True
    splitter: ClassVar[str] = "best"

    depth: Depth = 0
    leaf_size: LeafSize = 1
    criterion: Criterion = "gini"

    def _candidates(self, feature_count: int, target: Target) -> int:
        """How many features each split chooses from."""
        return feature_count

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        """What scikit-learn is given in place of the features."""
        return training.ranks

    def _finished(
        self, drafts: list[DraftTree], X: Floats, rngs: Sequence[Generator]
    ) -> list[Tree]:
        return finished(drafts, X)

    def train_many(self, samples: Sequence[Sample], rngs: Sequence[Generator]) -> list[Member]:
        from ensemble_gui.model.learners import scikit

        training = samples[0].training
        stand_ins, random = self._stand_ins(training), np.random.RandomState()
        estimator = training.target.tree(
            scikit,
            criterion=self.criterion,
            splitter=self.splitter,
            max_depth=self.depth or None,
            min_samples_leaf=self.leaf_size,
            max_features=self._candidates(stand_ins.shape[1], training.target),
            random_state=random,
        )
        drafts, scale = [], training.target.tree_scale(training.y)
        values = (training.y - scale[0]) / scale[1] if scale else training.y
        with scikit.unchecked():
            for sample, rng in zip(samples, rngs, strict=True):
                random.seed(scikit_seed(rng))
                rows, weights = self.rows_of(sample)
                X, y = stand_ins.take(rows, axis=0), values.take(rows)
                draft = DraftTree.grown(estimator, training, X, y, weights, rows)
                draft.value = training.target.node_outputs(estimator, draft.value)
                drafts.append(draft.rescaled(*scale) if scale else draft)
        return [*self._finished(drafts, training.X, rngs)]

    def rows_of(self, sample: Sample) -> tuple[Ints, Floats | None]:
        mass = sample.mass
        if sample.is_drawn and self.leaf_size == 1 and mass.sum() <= MOST_REPEATED:
            return np.arange(len(mass)).repeat(mass.astype(np.intp)), None
        rows = np.flatnonzero(mass)
        return rows, mass.take(rows)


class RandomTree(DecisionTree, frozen=True, tag="random-tree"):
    """A forest's member: each split chooses among a few features drawn at random."""

    features_per_split: FeaturesPerSplit = 0

    def _candidates(self, feature_count: int, target: Target) -> int:
        return min(self.features_per_split, feature_count) or target.features_per_split(
            feature_count
        )


class ExtraTree(RandomTree, frozen=True, tag="extra-tree"):
    """An extremely randomised tree: each candidate feature offers one cut, placed at random."""

    splitter = "random"

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        return training.places  # A wide interval must draw more cuts, which ranks would hide.

    def _finished(
        self, drafts: list[DraftTree], X: Floats, rngs: Sequence[Generator]
    ) -> list[Tree]:
        def place(index: int, low: Floats, high: Floats) -> Floats:
            # A uniform cut is uniform within whichever interval it fell in.
            width = np.subtract(high, low, out=np.zeros(len(low)), where=high > low)
            anywhere = low + rngs[index].random(len(low)) * width
            return np.where(anywhere < high, anywhere, low)

        return finished(drafts, X, place)
