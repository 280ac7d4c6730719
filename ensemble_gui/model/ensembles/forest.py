"""Random forests (Breiman, 2001) and extremely randomised trees (Geurts and others, 2006)."""

from typing import Annotated

from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.bagging import bagged
from ensemble_gui.model.ensembles.committee import Assignment, SampledCommittee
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
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.settings import Range


class Forest(SampledCommittee, frozen=True, tag="forest"):
    """A random forest: bagged trees whose splits each see only some of the features."""

    size_setting = "trees"

    trees: Annotated[int, Range(1, MAX_MEMBERS)] = 30
    depth: Depth = 0
    features_per_split: FeaturesPerSplit = 0
    leaf_size: LeafSize = 1
    criterion: Criterion = "gini"
    extra: bool = False

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        kind, sampling = (ExtraTree, AllPoints()) if self.extra else (RandomTree, Bootstrap())
        tree = kind(self.depth, self.leaf_size, self.criterion, self.features_per_split)
        return bagged(tree, sampling, training, seed, m)

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (DecisionTree(self.depth, self.leaf_size, self.criterion),)

    @property
    def has_bags(self) -> bool:
        return not self.extra
