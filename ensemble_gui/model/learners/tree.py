"""scikit-learn's CART, grown on ranks so that no unit or offset is lost to its float32."""

from typing import Annotated, Any, Literal

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.learners.base import Learner, scikit_seed
from ensemble_gui.model.members import LEAF, Member, TreeMember, midpoint
from ensemble_gui.model.samples import Sample, TrainingSet
from ensemble_gui.model.settings import Control
from ensemble_gui.model.words import phrase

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


class Tree(Learner, frozen=True, tag="tree"):
    title = phrase("Decision tree")
    about = phrase("A series of cuts along the axes (CART), so its regions are rectangles.")
    needs_scikit = True

    depth: Depth = 0
    leaf_size: LeafSize = 1
    criterion: Criterion = "gini"

    def _split_options(self, feature_count: int) -> dict[str, Any]:
        return {}

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        """What scikit-learn is given in place of the features."""
        return training.ranks

    def _placed(self, low: Floats, high: Floats, rng: Generator) -> Floats:
        """Thresholds in the gaps between the points on each split's two sides."""
        return midpoint(low, high)

    def _fit(self, sample: Sample, rng: Generator) -> Member:
        from ensemble_gui.model.learners import scikit

        training = sample.training
        rows = np.flatnonzero(sample.mass)
        ranks = self._stand_ins(training)[rows]
        cart = scikit.DecisionTreeClassifier(
            criterion=self.criterion,
            max_depth=self.depth or None,
            min_samples_leaf=self.leaf_size,
            random_state=scikit_seed(rng),
            **self._split_options(ranks.shape[1]),
        )
        with scikit.quietly():
            cart.fit(ranks, training.y[rows], sample.mass[rows], check_input=False)
        nodes = cart.tree_
        mass = np.zeros((training.class_count, nodes.node_count))
        mass[cart.classes_] = nodes.value[:, 0].T * nodes.weighted_n_node_samples
        left, right = nodes.children_left.copy(), nodes.children_right.copy()
        feature = np.maximum(nodes.feature, 0)
        low, high = _gaps(training.X[rows], nodes.apply(ranks), feature, left, right)
        threshold = self._placed(low, high, rng)
        return TreeMember(feature, threshold, left, right, mass)


class RandomTree(Tree, frozen=True, tag="random-tree"):
    """A forest's member: each split chooses among a few features drawn at random."""

    features_per_split: FeaturesPerSplit = 0

    def _split_options(self, feature_count: int) -> dict[str, Any]:
        return {"max_features": min(self.features_per_split, feature_count) or "sqrt"}


class ExtraTree(RandomTree, frozen=True, tag="extra-tree"):
    """An extremely randomised tree: each candidate feature offers one cut, placed at random."""

    def _split_options(self, feature_count: int) -> dict[str, Any]:
        return super()._split_options(feature_count) | {"splitter": "random"}

    def _stand_ins(self, training: TrainingSet) -> NDArray[np.float32]:
        return training.places  # A wide gap must draw more cuts, which ranks would hide.

    def _placed(self, low: Floats, high: Floats, rng: Generator) -> Floats:
        # A uniform cut is uniform within whichever gap it fell in.
        anywhere = low + rng.random(len(low)) * (high - low)
        return np.where(anywhere < high, anywhere, low)


def _gaps(X: Floats, leaf: Ints, feature: Ints, left: Ints, right: Ints) -> tuple[Floats, Floats]:
    """The nearest values on the two sides of each split, in the data's units. NaN at a leaf."""
    # Nodes are numbered depth first, so with points sorted by leaf every subtree is one slice.
    last = np.where(left == LEAF, np.arange(len(left)), right)
    while (left[last] != LEAF).any():
        last = last[last]
    order = np.argsort(leaf)
    start = np.searchsorted(leaf[order], np.arange(len(left) + 1))
    splits = np.flatnonzero(left != LEAF)
    bounds = start[np.column_stack([left[splits], right[splits], last[splits] + 1])]
    low, high = np.full((2, len(left)), np.nan)
    for column in np.unique(feature[splits]):
        on_column = feature[splits] == column
        values = np.append(X[order, column], 0)  # reduceat needs the end to be an index too.
        edges = bounds[on_column].ravel()
        low[splits[on_column]] = np.maximum.reduceat(values, edges)[0::3]
        high[splits[on_column]] = np.minimum.reduceat(values, edges)[1::3]
    return low, high
