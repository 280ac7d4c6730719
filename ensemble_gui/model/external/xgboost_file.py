"""Reads XGBoost's JSON format, without the library."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Categories, Ints
from ensemble_gui.model.external.booster import (
    LOG_LINK,
    NEAR_HUBER,
    NEAR_SQUARED,
    Booster,
    Objective,
    as_log_odds,
)
from ensemble_gui.model.external.native import NativeTree, last_below
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.reasons import reason

OBJECTIVES: dict[str, Objective | None] = {
    **dict.fromkeys(("binary:logistic", "binary:logitraw", "multi:softprob", "multi:softmax")),
    **dict.fromkeys(("reg:squarederror", "reg:linear"), Objective()),
    "reg:absoluteerror": Objective("absolute"),
    "reg:quantileerror": Objective("quantile"),
    "reg:pseudohubererror": NEAR_HUBER,
    **dict.fromkeys(("reg:squaredlogerror", "reg:expectileerror"), NEAR_SQUARED),
    "reg:logistic": Objective(is_ours=False, link="logit"),
    **dict.fromkeys(("count:poisson", "reg:gamma", "reg:tweedie"), LOG_LINK),
}
WHOLE_NAMES = [3, 4]  # The first version that cuts no category's name short.


def read_xgboost(text: str) -> Booster:
    document = json.loads(text)
    learner, has_whole_names = document["learner"], document.get("version", []) >= WHOLE_NAMES
    objective, ensemble = learner["objective"]["name"], learner["gradient_booster"]
    if objective not in OBJECTIVES:
        raise InputError(reason("objective", name=objective[:40]))
    # Newer versions call DART "gbtree", and only its trees' weights tell.
    weights = [*ensemble.get("weight_drop", ()), *ensemble.get("model", {}).get("weight_drop", ())]
    model, sizes = ensemble.get("gbtree", ensemble)["model"], learner["learner_model_param"]
    if int(sizes.get("num_target", 1)) > 1:
        raise InputError(reason("several-labels"))
    is_dart, outputs = any(weight != 1 for weight in weights), max(int(sizes["num_class"]), 1)
    nodes = model["trees"] if ensemble["name"] != "gblinear" else []
    has_vectors = any(int(tree["tree_param"]["size_leaf_vector"]) > 1 for tree in nodes)
    base = np.zeros(outputs) + json.loads(sizes["base_score"])
    if objective.endswith(":logistic"):
        base = np.log(base / (1 - base))
    elif (OBJECTIVES[objective] or NEAR_SQUARED).link == "log":
        base = np.log(base)
    if (numeric := OBJECTIVES[objective]) and numeric.loss == "quantile":
        alpha = learner["objective"]["quantile_loss_param"]["quantile_alpha"]
        numeric = replace(numeric, quantile=round(float(alpha.strip("[]()")), 7))
    if has_trees := ensemble["name"] != "gblinear" and not (is_dart or has_vectors):
        if not outputs <= len(nodes) == int(model["gbtree_model_param"]["num_trees"]):
            raise ValueError
        each = outputs * int(model["gbtree_model_param"].get("num_parallel_tree", 1))
        trees = [*zip(map(_tree, nodes), model["tree_info"], strict=True)]
        rounds = [*zip(*[iter(trees)] * min(each, len(trees)), strict=True)]
    else:  # A linear model keeps only its last round.
        trees, rounds = [], [()] * (len(model["iteration_indptr"]) - 1 if nodes else 1)
    named = (_categories(each, has_whole_names) for each in model.get("cats", {}).get("enc", ()))
    attributes = learner.get("attributes", {})
    # Only a classifier of version 1 records the number that it reads as missing.
    missing = json.loads(attributes.get("scikit_learn", "{}")).get("missing")
    booster = Booster(
        "xgboost",
        int(sizes["num_feature"]),
        tuple(map(str, learner.get("feature_names", ()))) or None,
        frozenset(j for j, kind in enumerate(learner.get("feature_types", ())) if kind == "c"),
        base,
        [[[tree for tree, of in own if of == k] for k in range(outputs)] for own in rounds],
        {j: names for j, names in enumerate(named) if names},
        missing_value=None if missing is None or np.isnan(missing) else float(missing),
        best_round=int(attributes.get("best_iteration", -1)) + 1,
        has_trees=has_trees,
        is_dart=is_dart,
        depth=max((_depth(tree.tree) for tree, _ in trees[:50]), default=6),
        objective=numeric,
    )
    return as_log_odds(booster)


def _categories(encoded: dict[str, Any], has_whole_names: bool) -> Categories | bytes:
    """Older versions cut names short if any is not ASCII. Then this is the bytes that are left."""
    if "offsets" not in encoded:
        return tuple(map(str, encoded["values"]))
    joined = bytes(value % 256 for value in encoded.get("utf8_bytes", encoded.get("values", ())))
    if has_whole_names or joined.isascii():
        with suppress(UnicodeError):  # Saving an older model again does not mend its names.
            return tuple(joined[a:b].decode() for a, b in pairwise(encoded["offsets"]))
    return joined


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
    if (size := len(left)) != int(nodes["tree_param"]["num_nodes"]):
        raise ValueError
    kept = np.arange(size)
    if int(nodes["tree_param"].get("num_deleted", 0)):  # Pruning leaves them in the arrays.
        kept = np.sort(np.concatenate(_levels(left, right)))
        left, right = (np.where(c == LEAF, LEAF, kept.searchsorted(c))[kept] for c in (left, right))

    def own(name: str, kind: type = float) -> Any:
        return np.array(nodes[name], dtype=kind).reshape(size)[kept]

    is_leaf, numbers = left == LEAF, own("split_conditions")
    tree = Tree(
        feature=own("split_indices", int),
        threshold=last_below(numbers),
        left=left,
        right=right,
        value=np.where(is_leaf, numbers, 0)[None],
        cover=own("sum_hessian"),
        gain=np.where(is_leaf, 0, np.nan_to_num(own("loss_changes"), posinf=0, neginf=0)),
        missing_left=own("default_left", bool),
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
