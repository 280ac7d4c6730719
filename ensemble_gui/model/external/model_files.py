"""From the text of a model file to members on a data set's own features."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.libraries import loaded, staged_scores
from ensemble_gui.model.external.lightgbm_file import read_lightgbm
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.external.staged_rounds import staged_rounds
from ensemble_gui.model.external.xgboost_file import read_xgboost
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_MAGNITUDE,
    MAX_MEMBERS,
    InputError,
    require_at_most,
)
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.tree import Tree, TreeGroup
from ensemble_gui.text.reasons import reason

MOST_CODES = 1_000_000
MOST_LOG_ODDS = 1e12
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


@lru_cache(maxsize=1)
def read_booster(text: str) -> Booster:
    try:
        with np.errstate(divide="raise", invalid="raise", over="ignore"):
            booster = read_xgboost(text) if text.lstrip()[:1] == "{" else read_lightgbm(text)
        for tree in booster.trees:
            tree.require_sound(booster.width, MAX_MAGNITUDE if booster.objective else MOST_LOG_ODDS)
            if not {tree.tree.feature[node] for node in tree.listed} <= booster.categorical:
                raise ValueError
        is_named = booster.features is None or len(booster.features) == booster.width
        is_full = all(map(all, booster.rounds)) or not booster.has_trees
        is_whole = booster.rounds and is_full and booster.width > 0
        if booster.objective and len(booster.base) > 1:
            raise InputError(reason("several-labels"))
        if not (is_named and is_whole and np.isfinite([*booster.base, booster.scale]).all()):
            raise ValueError
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(reason("damaged-model")) from error
    require_at_most(booster.width, MAX_COLUMNS, "columns")
    require_at_most(booster.class_count, MAX_CLASSES, "classes")
    require_at_most(len(booster.rounds), MAX_MEMBERS, "members")
    return booster


def is_custom(text: str) -> bool:
    """Whether it is LightGBM's, and was trained under an objective of the user's own."""
    return text.startswith("tree") and not re.search(r"\nobjective=(?!custom)", text)


def with_objective(text: str, is_classifier: bool) -> str:
    """The same raw scores, under the usual objective in place of a custom one."""
    if is_custom(text):
        count = int(re.findall(r"num_tree_per_iteration=(\d+)", text)[0])
        name = f"multiclass num_class:{count}" if count > 1 else "binary sigmoid:1"
        line = f"\nobjective={name if is_classifier else 'regression'}\nfeature_names="
        return text.replace("\nobjective=custom", "").replace("\nfeature_names=", line, 1)
    learner = (document := json.loads(text))["learner"]
    learner["objective"]["name"] = "binary:logistic"
    start = 1 / (1 + np.exp(-read_booster(text).base[0]))
    learner["learner_model_param"]["base_score"] = f"{start:.9E}"
    return json.dumps(document, separators=(",", ":"))


def has_plain_trees(booster: Booster) -> bool:
    is_single = len(booster.trees) == len(booster.rounds) * len(booster.base)
    return booster.has_trees and is_single and not booster.is_mean and booster.missing_value is None


def members_of(booster: Booster, recoding: Recoding) -> list[Member]:
    if not has_plain_trees(booster):
        return _summed_rounds(booster, recoding)
    return [TreeGroup(tuple(tree.recoded(recoding) for (tree,) in own)) for own in booster.rounds]


def is_number(X: Floats, number: float) -> Flags:
    """As XGBoost finds its missing values, in float32."""
    with np.errstate(over="ignore"):
        return np.asarray(X.astype(np.float32) == np.float32(number))


def library_rounds(booster: Booster, text: str, recoding: Recoding) -> list[Member]:
    """Which ask the library, and add to its `staged_base`."""

    def staged(X: Floats) -> Iterator[Floats]:
        return staged_scores(loaded(booster.library, text), booster, recoding(X))

    return staged_rounds(staged, len(booster.rounds), booster.staged_base)


def _summed_rounds(booster: Booster, recoding: Recoding) -> list[Member]:
    listed = (max(codes, default=0) for tree in booster.trees for codes in tree.listed.values())
    other = min(max(listed, default=0), MOST_CODES) + 1  # A code that no split lists.
    codes = {j: np.arange(other + 1.0) for j in booster.categorical}
    same = Recoding(np.arange(booster.width), codes)
    rounds = [[[tree.recoded(same) for tree in trees] for trees in own] for own in booster.rounds]
    staged = partial(_staged, booster, rounds, recoding, other)
    return staged_rounds(staged, len(rounds), 0 * booster.base)


def _staged(
    booster: Booster, rounds: list[list[list[Tree]]], recoding: Recoding, other: int, X: Floats
) -> Iterator[Floats]:
    X, coded = np.array(recoding(X)), list(booster.categorical)
    if booster.missing_value is not None:
        is_missing = is_number(X, booster.missing_value)
        is_missing[:, coded] &= booster.library != "lightgbm"
        X[is_missing] = np.nan
    X[:, coded] = np.where(X[:, coded] < 0, other, X[:, coded].clip(max=other))
    F = np.zeros((len(booster.base), len(X)))
    for done, outputs in enumerate(rounds, 1):
        F = F + [sum(tree.outputs(X)[0] for tree in trees) for trees in outputs]
        yield F / done if booster.is_mean else F
