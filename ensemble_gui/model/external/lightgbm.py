"""LightGBM (Ke and others, 2017). The defaults are the library's own."""

from typing import Annotated

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.external.engine import Boosted, Engine, Task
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
        points = lightgbm.Dataset(task.X, task.y)
        callbacks = [lambda state: task.report(state.iteration + 1)]
        text = lightgbm.train(
            parameters, points, task.rounds, callbacks=callbacks
        ).model_to_string()
        blocks = text.partition("\nend of trees")[0].split("\nTree=")[1:]
        # It starts from the priors, and adds that to the leaves of the first round.
        Y = task.loss.targets(np.array(task.loss.present)[task.y])
        base = np.log(Y.mean(axis=1)) if width > 1 else task.loss.start(Y)
        starts = [*base, *[0.0] * (len(blocks) - width)]
        trees = [
            _tree(block, start, task.rate) for block, start in zip(blocks, starts, strict=True)
        ]
        return Boosted(base, trees)


def _tree(block: str, start: float, rate: float) -> Tree:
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
    return Tree(
        feature=np.append(numbers("split_feature"), at_leaves).astype(np.intp),
        threshold=np.append(numbers("threshold"), at_leaves),
        left=children("left_child"),
        right=children("right_child"),
        value=np.append(np.zeros(splits), value)[None],
        cover=cover if splits else at_leaves,
        gain=np.append(numbers("split_gain"), at_leaves),
    )
