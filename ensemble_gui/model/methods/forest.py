"""The random forest: bagged trees whose splits each see only some of the features."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from ensemble_gui.model.learners.tree import (
    Criterion,
    Depth,
    FeaturesPerSplit,
    LeafSize,
    RandomTree,
)
from ensemble_gui.model.limits import MAX_MEMBERS, InputError
from ensemble_gui.model.methods.bagging import bag
from ensemble_gui.model.methods.base import Method, Step
from ensemble_gui.model.samples import TrainingSet
from ensemble_gui.model.sampling import Bootstrap
from ensemble_gui.model.settings import Control
from ensemble_gui.model.words import phrase, tr


class Forest(Method, frozen=True, tag="forest"):
    title = phrase("Forest")
    about = phrase("A random forest: bagged trees whose splits each see only some of the features.")
    unit = phrase("Tree")
    numbered = phrase("Tree {number}")
    doing = phrase("Fitting tree {number:,} of {size:,}")

    trees: Annotated[
        int,
        Control(
            phrase("Trees"), phrase("More trees give a steadier vote."), 1, MAX_MEMBERS, slider=True
        ),
    ] = 30
    depth: Depth = 0
    features_per_split: FeaturesPerSplit = 0
    leaf_size: LeafSize = 1
    criterion: Criterion = "gini"

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Step]:
        tree = RandomTree(self.depth, self.leaf_size, self.criterion, self.features_per_split)
        return bag(tree, Bootstrap(), self.trees, training, seed)

    @property
    def size(self) -> int:
        return self.trees

    def resized(self, size: int) -> Self:
        return self.but(trees=size)

    def with_learners(self, kinds: Sequence[str]) -> Self:
        if list(kinds) != ["tree"]:
            raise InputError(
                tr("A forest's members are trees; use bagging for another base learner.")
            )
        return self

    def describe(self) -> str:
        return tr("Random forest, {n:,} tree|Random forest, {n:,} trees", n=self.trees)
