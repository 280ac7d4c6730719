"""XGBoost (Chen and Guestrin, 2016). The defaults are the library's own."""

import json
import sys
from typing import Annotated, Any

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats
from ensemble_gui.model.external.engine import Boosted, Engine, Task, grouped
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.settings import Range
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.reasons import reason

LARGEST = 1e38  # It holds values as float32.


class XgBoost(Engine, frozen=True, tag="xgboost"):
    package = "xgboost" if sys.platform == "darwin" else "xgboost-cpu"

    l2: Annotated[float, Range(0, 10_000)] = 1.0
    least_gain: Annotated[float, Range(0, 10_000)] = 0.0
    leaves: Annotated[int, Range(0, 4_096)] = 0
    least_hessian: Annotated[float, Range(0, 10_000)] = 1.0

    def train(self, task: Task) -> Boosted:
        xgboost, width = self.library(), len(task.loss.classes)
        if (np.abs(task.X) > LARGEST).any():
            raise InputError(reason("beyond-float32", limit=LARGEST))
        parameters = {
            "objective": "multi:softprob" if width > 1 else "binary:logistic",
            **({"num_class": width} if width > 1 else {}),
            "eta": task.rate,
            "max_depth": task.depth,
            "max_leaves": self.leaves,
            "min_child_weight": self.least_hessian,
            "lambda": self.l2,
            "gamma": self.least_gain,
            "subsample": task.subsample,
            "seed": task.seed,
            "nthread": 1,
        }

        class Reporting(xgboost.callback.TrainingCallback):  # type: ignore[name-defined]
            def after_iteration(self, model: Any, epoch: int, evals_log: Any) -> bool:
                task.report(epoch + 1)
                return False

        kinds = ["c" if j in task.categorical else "q" for j in range(task.X.shape[1])]
        points = xgboost.QuantileDMatrix(
            task.X, task.y, nthread=1, feature_types=kinds, enable_categorical=True
        )
        booster = xgboost.train(parameters, points, task.rounds, callbacks=[Reporting()])
        learner = json.loads(booster.save_raw("json"))["learner"]
        base = np.zeros(width) + json.loads(learner["learner_model_param"]["base_score"])
        trees = learner["gradient_booster"]["model"]["trees"]
        base = base if width > 1 else np.log(base / (1 - base))
        seen = task.seen()
        return Boosted(base, [_tree(nodes, task.rate, seen) for nodes in trees])


def _tree(nodes: dict[str, Any], rate: float, seen: dict[int, Flags]) -> Tree:
    left, numbers = (
        np.array(nodes["left_children"]),
        np.array(nodes["split_conditions"], dtype=float),
    )
    is_leaf = left == LEAF
    tree = Tree(
        feature=np.array(nodes["split_indices"]),
        threshold=_last_below(numbers),
        left=left,
        right=np.array(nodes["right_children"]),
        value=np.where(is_leaf, numbers / rate, 0)[None],
        cover=np.array(nodes["sum_hessian"]),
        gain=np.where(is_leaf, 0, nodes["loss_changes"]),
        gap_left=np.array(nodes["default_left"], dtype=bool),
        is_strict=True,
    )
    is_right = {}
    places = (nodes[f"categories_{name}"] for name in ("nodes", "segments", "sizes"))
    for node, start, size in zip(*places, strict=True):
        listed = nodes["categories"][start : start + size]
        is_right[node] = np.isin(np.arange(len(seen[tree.feature[node]])), listed)
    return grouped(tree, is_right, seen) if is_right else tree


def _last_below(thresholds: Floats) -> Floats:
    """It asks ``float32(x) < t``. This is the greatest x for which that holds."""
    t = thresholds.astype(np.float32)
    middle = (np.nextafter(t, np.float32(-np.inf)).astype(np.float64) + t) / 2
    return np.where(middle.astype(np.float32) < t, middle, np.nextafter(middle, -np.inf))
