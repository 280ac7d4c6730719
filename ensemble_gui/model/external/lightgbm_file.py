"""Reads LightGBM's text format, without the library: a damaged file would abort it."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.external.booster import (
    LOG_LINK,
    NEAR_HUBER,
    Booster,
    Objective,
    as_log_odds,
)
from ensemble_gui.model.external.native import NativeTree
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.reasons import reason

_Fields = dict[str, str]
OBJECTIVES: dict[str, Objective | None] = {
    **dict.fromkeys(("binary", "multiclass", "cross_entropy")),
    "regression": Objective(),
    "regression_l1": Objective("absolute"),
    "mape": Objective("absolute", is_ours=False),
    "quantile": Objective("quantile"),
    **dict.fromkeys(("huber", "fair"), NEAR_HUBER),
    **dict.fromkeys(("poisson", "gamma", "tweedie"), LOG_LINK),
}


def _fields(block: str) -> _Fields:
    return dict(line.partition("=")[::2] for line in block.split("\n"))


def _numbers(fields: _Fields, name: str) -> Floats:
    return np.array(fields.get(name, "").split(), dtype=np.float64)


def read_lightgbm(text: str, base: Floats | None = None) -> Booster:
    """The file adds the starting score to the first round's leaves. `base` is that, if known."""
    ending = r"\n(?:end of trees|feature importances:)"  # The oldest files have only the second.
    body, tail = re.split(ending, text.replace("\r\n", "\n"), maxsplit=1)
    head, *blocks = map(_fields, body.split("\nTree="))
    if ("\nparameters:" in tail) != ("\nend of parameters" in tail):
        raise ValueError
    parameters = dict(re.findall(r"^\[(\w+): (.*)\]$", tail, re.MULTILINE))
    objective, *options = head.get("objective", "custom").split()
    if base is None and objective not in OBJECTIVES:
        raise InputError(reason("objective", name=objective[:40]))
    if (numeric := OBJECTIVES.get(objective)) and objective == "quantile":
        numeric = replace(numeric, quantile=float(parameters.get("alpha", 0.9)))
    if numeric and "sqrt" in options:
        numeric = replace(numeric, is_ours=False, link="sqrt")
    outputs, is_mean = int(head["num_tree_per_iteration"]), "average_output" in head
    if base is None:
        roots = [(block.get("internal_value") or block["leaf_value"]) for block in blocks[:outputs]]
        base = np.array([float(values.split()[0]) * (not is_mean) for values in roots])
    starts = [*base, *[0.0] * (len(blocks) - outputs)]
    trees = iter([[_tree(block, start)] for block, start in zip(blocks, starts, strict=True)])
    names = tuple(head["feature_names"].split(" "))  # A name may hold any other white space.
    lists = json.loads(tail.partition("\npandas_categorical:")[2] or "null") or []
    infos = head["feature_infos"].split()
    is_whole = len(head.get("tree_sizes", "").split()) in (0, len(blocks))
    if not (is_whole and len(names) == len(infos) == int(head["max_feature_idx"]) + 1):
        raise ValueError
    declared = map(int, re.findall(r"\b\d+\b", parameters.get("categorical_feature", "")))
    categorical = {j for j, info in enumerate(infos) if info[0] != "[" and info != "none"}
    booster = Booster(
        "lightgbm",
        len(names),
        None if names == tuple(f"Column_{j}" for j in range(len(names))) else names,
        frozenset(categorical | {j for j in declared if j < len(names)}),
        base,
        [*map(list, zip(*[trees] * outputs, strict=True))],
        unplaced_categories=tuple(tuple(map(str, each)) for each in lists),
        scale=float(dict(o.partition(":")[::2] for o in options).get("sigmoid", 1)),
        is_mean=is_mean,
        missing_value=0.0 if parameters.get("zero_as_missing") == "1" else None,
        is_dart=parameters.get("boosting") == "dart",
        has_trees=not any(block.get("is_linear") == "1" for block in blocks),
        objective=numeric,
    )
    return as_log_odds(booster)


def _tree(fields: _Fields, start: float) -> NativeTree:
    """Our nodes are its splits and then its leaves."""
    value = _numbers(fields, "leaf_value") - start
    if len(value) != int(fields["num_leaves"]):
        raise ValueError
    splits, at_leaves = len(value) - 1, np.zeros(len(value))

    def padded(name: str) -> Floats:
        return np.concatenate([_numbers(fields, name), at_leaves])

    def children(name: str) -> Ints:
        child = _numbers(fields, name).astype(np.intp)
        return np.append(np.where(child < 0, splits + ~child, child), np.full(len(value), LEAF))

    kinds, thresholds = padded("decision_type").astype(np.intp), padded("threshold")
    is_grouping = (kinds & 1) > 0
    size = "weight" if "leaf_weight" in fields else "count"  # Version 2 has no weights.
    cover = np.append(_numbers(fields, f"internal_{size}"), _numbers(fields, f"leaf_{size}"))
    if splits and not cover[0]:  # Older versions leave the root's at 0.
        cover[0] = cover[splits:].sum()
    tree = Tree(
        feature=padded("split_feature").astype(np.intp),
        threshold=np.where(thresholds < 1e300, thresholds, np.inf),
        left=children("left_child"),
        right=children("right_child"),
        value=np.append(np.zeros(splits), value)[None],
        cover=cover if splits else at_leaves,
        gain=np.nan_to_num(padded("split_gain"), posinf=0, neginf=0),
        # A split that met no missing value reads one as 0.
        missing_left=np.where(kinds >> 2, kinds & 2, thresholds >= 0).astype(bool) & ~is_grouping,
    )
    if not is_grouping.any():
        return NativeTree(tree)
    words = _numbers(fields, "cat_threshold").astype("<u4").view(np.uint8)
    ends = (32 * _numbers(fields, "cat_boundaries").astype(np.intp)).tolist()
    bits = np.unpackbits(words, bitorder="little")
    sets = [bits[start:end].nonzero()[0].tolist() for start, end in pairwise(ends)]
    nodes = np.flatnonzero(is_grouping).tolist()
    return NativeTree(tree, {n: sets[int(thresholds[n])] for n in nodes})
