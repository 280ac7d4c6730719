"""scikit-learn's CART, grown on ranks so that no unit or offset is lost to its float32."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import Sample, TrainingSet
from ensemble_gui.model.learners.base import Learner, scikit_seed
from ensemble_gui.model.member import Member
from ensemble_gui.model.settings import Control
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree, midpoint
from ensemble_gui.text.translation import phrase, tr

Depth = Annotated[
    int,
    Control(
        phrase("Depth"),
        phrase("The most questions a tree may ask in a row. Deeper trees follow the noise too."),
        0,
        100,
        zero=phrase("No limit"),
    ),
]
LeafSize = Annotated[
    int,
    Control(
        phrase("Leaf size"),
        phrase("The fewest distinct points a leaf may hold. Larger leaves give smoother regions."),
        1,
        10_000,
        more=True,
    ),
]
Criterion = Annotated[
    Literal["gini", "entropy"],
    Control(
        phrase("Criterion"),
        phrase("The measure of mixed classes that each split reduces."),
        choices={"gini": phrase("Gini"), "entropy": phrase("Entropy")},
        more=True,
    ),
]
FeaturesPerSplit = Annotated[
    int,
    Control(
        phrase("Features per split"),
        phrase(
            "How many features, drawn at random, each split may choose from. Fewer make the trees "
            "differ more. Auto is the square root of their number, rounded down."
        ),
        0,
        1_000,
        zero=phrase("Auto"),
    ),
]


class DecisionTree(Learner, frozen=True, tag="tree"):
    title = phrase("Decision tree")
    about = phrase("A series of cuts along the axes (CART), so its regions are rectangles.")
    needs_scikit = True
    fits_in_batches = True
    cuts_at_random: ClassVar[bool] = False

    depth: Depth = 0
    leaf_size: LeafSize = 1
    criterion: Criterion = "gini"

    @property
    def summary(self) -> str:
        return tr("Depth-{depth} tree", depth=self.depth) if self.depth else tr("Full tree")

    def _candidates(self, feature_count: int) -> int:
        """How many features each split chooses from."""
        return feature_count

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        """What scikit-learn is given in place of the features."""
        return training.ranks

    def _placed(self, low: Floats, high: Floats, rng: Generator) -> Floats:
        """Thresholds in the gaps between the points on each split's two sides."""
        return midpoint(low, high)

    def _fit_many(self, samples: Sequence[Sample], rngs: Sequence[Generator]) -> list[Member]:
        from ensemble_gui.model.learners import scikit

        training = samples[0].training
        stand_ins, y = self._stand_ins(training), training.y.astype(np.float64)[:, None]
        cart = scikit.Cart(
            training.class_count,
            self.criterion,
            self.depth,
            self.leaf_size,
            self._candidates(stand_ins.shape[1]),
            self.cuts_at_random,
        )
        drawn = [np.flatnonzero(sample.mass) for sample in samples]
        trees, leaves = [], []
        for sample, rows, rng in zip(samples, drawn, rngs, strict=True):
            X = stand_ins.take(rows, axis=0)
            trees.append(
                cart.grown(X, y.take(rows, axis=0), sample.mass.take(rows), scikit_seed(rng))
            )
            leaves.append(trees[-1].apply(X))

        nodes, shares = scikit.nodes_of(trees)
        sizes = [tree.node_count for tree in trees]
        feature = np.maximum(nodes["feature"], 0)
        left, right = nodes["left_child"].copy(), nodes["right_child"].copy()
        mass = np.ascontiguousarray(shares.T * nodes["weighted_n_node_samples"])
        packed = PackedTrees(feature, nodes["threshold"], left, right, sizes)
        leaf = np.concatenate(leaves) + np.repeat(packed.roots, [len(rows) for rows in drawn])
        low, high = packed.gaps(training.X[np.concatenate(drawn)], leaf)
        parts = [
            slice(root, root + size)
            for root, size in zip(packed.roots.tolist(), sizes, strict=True)
        ]
        return [
            Tree(feature[p], self._placed(low[p], high[p], rng), left[p], right[p], mass[:, p])
            for p, rng in zip(parts, rngs, strict=True)
        ]


class RandomTree(DecisionTree, frozen=True, tag="random-tree"):
    """A forest's member: each split chooses among a few features drawn at random."""

    features_per_split: FeaturesPerSplit = 0

    def _candidates(self, feature_count: int) -> int:
        return min(self.features_per_split, feature_count) or math.isqrt(feature_count)


class ExtraTree(RandomTree, frozen=True, tag="extra-tree"):
    """An extremely randomised tree: each candidate feature offers one cut, placed at random."""

    cuts_at_random = True

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        return training.places  # A wide gap must draw more cuts, which ranks would hide.

    def _placed(self, low: Floats, high: Floats, rng: Generator) -> Floats:
        # A uniform cut is uniform within whichever gap it fell in.
        anywhere = low + rng.random(len(low)) * (high - low)
        return np.where(anywhere < high, anywhere, low)
