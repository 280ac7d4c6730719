"""LightGBM (Ke and others, 2017). The defaults are the library's own."""

from typing import Annotated

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.external.engine import Boosted, Engine, Task, grouped
from ensemble_gui.model.settings import Range
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree


class LightGbm(Engine, frozen=True, tag="lightgbm"):
    package = "lightgbm"

    l2: Annotated[float, Range(0, 10_000)] = 0.0
    least_gain: Annotated[float, Range(0, 10_000)] = 0.0
    leaves: Annotated[int, Range(2, 4_096)] = 31
    leaf_size: Annotated[int, Range(1, 10_000)] = 20

    def train(self, task: Task) -> Boosted:
        lightgbm, width = self.library(), len(task.loss.classes)
        parameters = {
            "objective": "multiclass" if width > 1 else "binary",
            "num_class": width,
            "learning_rate": task.rate,
            "max_depth": task.depth or -1,
            "num_leaves": self.leaves,
            "min_data_in_leaf": self.leaf_size,
            "lambda_l2": self.l2,
            "min_gain_to_split": self.least_gain,
            "bagging_fraction": task.subsample,
            "bagging_freq": int(task.subsample < 1),
            "seed": task.seed,
            "force_col_wise": True,  # Or it chooses by a timing, which changes the last digits.
            "num_threads": 1,
            "verbosity": -1,
        }
        points = lightgbm.Dataset(task.X, task.y, categorical_feature=list(task.categorical))
        callbacks = [lambda state: task.report(state.iteration + 1)]
        text = lightgbm.train(
            parameters, points, task.rounds, callbacks=callbacks
        ).model_to_string()
        blocks = text.partition("\nend of trees")[0].split("\nTree=")[1:]
        # It starts from the priors, and adds that to the leaves of the first round.
        Y = task.loss.targets(np.array(task.loss.present)[task.y])
        base = np.log(Y.mean(axis=1)) if width > 1 else task.loss.start(Y)
        starts = [*base, *[0.0] * (len(blocks) - width)]
        seen = task.seen()
        trees = [
            _tree(block, start, task.rate, seen)
            for block, start in zip(blocks, starts, strict=True)
        ]
        return Boosted(base, trees)


def _tree(block: str, start: float, rate: float, seen: dict[int, Flags]) -> Tree:
    """From its lines in a model file. Our nodes are its splits and then its leaves."""
    fields = dict(line.split("=", 1) for line in block.splitlines() if "=" in line)

    def numbers(name: str) -> Floats:
        return np.array(fields.get(name, "").split(), dtype=np.float64)

    value = (numbers("leaf_value") - start) / rate
    splits, at_leaves = len(value) - 1, np.zeros(len(value))

    def children(name: str) -> Ints:
        child = numbers(name).astype(np.intp)
        return np.append(np.where(child < 0, splits + ~child, child), np.full(len(value), LEAF))

    cover = np.append(numbers("internal_weight"), numbers("leaf_weight"))
    kinds, thresholds = numbers("decision_type").astype(np.intp), numbers("threshold")
    is_grouping = (kinds & 1) > 0
    # A split that met no gap reads one as 0.
    gap_left = np.where(kinds >> 2, kinds & 2, thresholds >= 0).astype(bool) & ~is_grouping
    tree = Tree(
        feature=np.append(numbers("split_feature"), at_leaves).astype(np.intp),
        threshold=np.append(np.where(thresholds < 1e300, thresholds, np.inf), at_leaves),
        left=children("left_child"),
        right=children("right_child"),
        value=np.append(np.zeros(splits), value)[None],
        cover=cover if splits else at_leaves,
        gain=np.append(numbers("split_gain"), at_leaves),
        gap_left=np.append(gap_left, at_leaves > 0),
    )
    if not is_grouping.any():
        return tree
    bits = np.unpackbits(numbers("cat_threshold").astype("<u4").view(np.uint8), bitorder="little")
    lefts = np.split(bits, 32 * numbers("cat_boundaries").astype(np.intp)[1:])
    is_right = {}
    for node in np.flatnonzero(is_grouping).tolist():
        listed = np.flatnonzero(lefts[int(thresholds[node])])
        is_right[node] = ~np.isin(np.arange(len(seen[tree.feature[node]])), listed)
    return grouped(tree, is_right, seen)
