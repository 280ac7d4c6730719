"""Reads XGBoost's JSON format, without the library."""

import json
from itertools import pairwise
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.schema import Categories
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.native import NativeTree, last_below
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.reasons import reason

OBJECTIVES = ("binary:logistic", "binary:logitraw", "multi:softprob", "multi:softmax")


def read_xgboost(text: str) -> Booster:
    learner = json.loads(text)["learner"]
    objective, kind = learner["objective"]["name"], learner["gradient_booster"]["name"]
    if objective not in OBJECTIVES:
        raise InputError(reason("objective", name=objective[:40]))
    if kind == "dart" or any(w != 1 for w in learner["gradient_booster"].get("weight_drop", ())):
        raise InputError(reason("dart"))
    if kind != "gbtree":
        raise InputError(reason("linear-leaves"))
    model, sizes = learner["gradient_booster"]["model"], learner["learner_model_param"]
    has_vectors = any(int(tree["tree_param"]["size_leaf_vector"]) > 1 for tree in model["trees"])
    if has_vectors or int(sizes.get("num_target", 1)) > 1:
        raise InputError(reason("vector-leaves"))
    outputs = max(int(sizes["num_class"]), 1)
    if outputs > len(model["trees"]):
        raise ValueError
    base = np.zeros(outputs) + json.loads(sizes["base_score"])
    each = outputs * int(model["gbtree_model_param"].get("num_parallel_tree", 1))
    trees = [*zip(map(_tree, model["trees"]), model["tree_info"], strict=True)]
    rounds = zip(*[iter(trees)] * min(each, len(trees)), strict=True)
    encoded = dict(enumerate(model.get("cats", {}).get("enc", ())))
    return Booster(
        "xgboost",
        int(sizes["num_feature"]),
        tuple(map(str, learner.get("feature_names", ()))) or None,
        frozenset(j for j, kind in enumerate(learner.get("feature_types", ())) if kind == "c"),
        np.log(base / (1 - base)) if objective == "binary:logistic" else base,
        [[[tree for tree, of in own if of == k] for k in range(outputs)] for own in rounds],
        {j: _categories(each) for j, each in encoded.items() if each["values"]},
        best_round=int(learner.get("attributes", {}).get("best_iteration", -1)) + 1,
        settings={"depth": max(_depth(tree.tree) for tree, _ in trees[:50])},
    )


def _categories(encoded: dict[str, Any]) -> Categories | bytes:
    """XGBoost cuts names short if any is not ASCII. Then this is the bytes that are left."""
    if "offsets" not in encoded:
        return tuple(map(str, encoded["values"]))
    joined = bytes(value % 256 for value in encoded["values"])
    if not joined.isascii():
        return joined
    return tuple(joined[a:b].decode() for a, b in pairwise(encoded["offsets"]))


def _levels(left: Ints, right: Ints) -> list[Ints]:
    levels = [np.array([0])]
    while len(splits := levels[-1][left[levels[-1]] != LEAF]):
        levels.append(np.append(left[splits], right[splits]))
        if sum(map(len, levels)) > len(left):
            raise ValueError
    return levels


def _depth(tree: Tree) -> int:
    return len(_levels(tree.left, tree.right)) - 1


def _tree(nodes: dict[str, Any]) -> NativeTree:
    left, right = (np.array(nodes[f"{side}_children"], np.intp) for side in ("left", "right"))
    kept = np.arange(len(left))
    if int(nodes["tree_param"].get("num_deleted", 0)):  # Pruning leaves them in the arrays.
        kept = np.sort(np.concatenate(_levels(left, right)))
        left, right = (np.where(c == LEAF, LEAF, kept.searchsorted(c))[kept] for c in (left, right))

    def own(name: str, kind: type = float) -> Any:
        return np.array(nodes[name], dtype=kind)[kept]

    is_leaf, numbers = left == LEAF, own("split_conditions")
    tree = Tree(
        feature=own("split_indices", int),
        threshold=last_below(numbers),
        left=left,
        right=right,
        value=np.where(is_leaf, numbers, 0)[None],
        cover=own("sum_hessian"),
        gain=np.where(is_leaf, 0, own("loss_changes")),
        gap_left=own("default_left", bool),
        rounding="strict",
    )
    places = zip(
        *(nodes.get(f"categories_{n}", ()) for n in ("nodes", "segments", "sizes")), strict=True
    )
    listed = {
        int(kept.searchsorted(node)): [*map(int, nodes["categories"][start : start + size])]
        for node, start, size in places
        if node in kept and not is_leaf[kept.searchsorted(node)]
    }
    return NativeTree(tree, {**listed}, listed_go_right=True)
