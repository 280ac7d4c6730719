"""The random forest: bagged trees whose splits each see only some of the features."""

from collections.abc import Sequence
from typing import Annotated, Self

from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.bagging import bagged
from ensemble_gui.model.ensembles.committee import SampledCommittee
from ensemble_gui.model.ensembles.parallel import Assignment
from ensemble_gui.model.ensembles.sampling import AllPoints, Bootstrap
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.learners.decision_tree import (
    Criterion,
    DecisionTree,
    Depth,
    ExtraTree,
    FeaturesPerSplit,
    LeafSize,
    RandomTree,
)
from ensemble_gui.model.limits import MAX_MEMBERS, InputError
from ensemble_gui.model.settings import Control
from ensemble_gui.text.translation import phrase, tr


class Forest(SampledCommittee, frozen=True, tag="forest"):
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
    extra: Annotated[
        bool,
        Control(
            phrase("Extra trees"),
            phrase("Extremely randomised trees: each sees every point, and cuts at random places."),
            more=True,
        ),
    ] = False

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        kind, sampling = (ExtraTree, AllPoints()) if self.extra else (RandomTree, Bootstrap())
        tree = kind(self.depth, self.leaf_size, self.criterion, self.features_per_split)
        return bagged(tree, sampling, training, seed, m)

    @property
    def size(self) -> int:
        return self.trees

    def resized(self, size: int) -> Self:
        return self.but(trees=size)

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (DecisionTree(self.depth, self.leaf_size, self.criterion),)

    @property
    def has_bags(self) -> bool:
        return not self.extra

    def with_learners(self, kinds: Sequence[str]) -> Self:
        if list(kinds) != ["tree"]:
            raise InputError(
                tr("A forest's members are trees; use bagging for another base learner.")
            )
        return self

    def describe(self) -> str:
        if self.extra:
            return tr("Extra trees, {n:,} tree|Extra trees, {n:,} trees", n=self.trees)
        return tr("Random forest, {n:,} tree|Random forest, {n:,} trees", n=self.trees)
