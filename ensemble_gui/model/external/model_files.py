"""From the text of a model file to members on a data set's own features."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.lightgbm_file import read_lightgbm
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.external.staged_rounds import staged_rounds
from ensemble_gui.model.external.xgboost_file import read_xgboost
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_MEMBERS,
    InputError,
    require_at_most,
)
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.tree import Tree, TreeGroup
from ensemble_gui.text.reasons import reason

MOST_CODES = 1_000_000
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


@lru_cache(maxsize=1)
def read_booster(text: str) -> Booster:
    try:
        with np.errstate(divide="raise", invalid="raise", over="ignore"):
            booster = read_xgboost(text) if text.lstrip()[:1] == "{" else read_lightgbm(text)
        for tree in booster.trees:
            tree.require_sound(booster.width)
            if not {tree.tree.feature[node] for node in tree.listed} <= booster.categorical:
                raise ValueError
        is_named = booster.features is None or len(booster.features) == booster.width
        is_whole = booster.rounds and all(map(all, booster.rounds)) and booster.width > 0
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


def has_plain_trees(booster: Booster) -> bool:
    is_single = len(booster.trees) == len(booster.rounds) * len(booster.base)
    return is_single and not booster.is_mean and booster.gap_value is None


def members_of(booster: Booster, recoding: Recoding) -> list[Member]:
    if not has_plain_trees(booster):
        return rounds_behind(booster, recoding)
    return [TreeGroup(tuple(tree.recoded(recoding) for (tree,) in own)) for own in booster.rounds]


def rounds_behind(booster: Booster, see: Callable[[Floats], Floats]) -> list[Member]:
    """For any way of turning our points into the model's columns."""
    listed = (max(codes, default=0) for tree in booster.trees for codes in tree.listed.values())
    other = min(max(listed, default=0), MOST_CODES) + 1  # A code that no split lists.
    codes = {j: np.arange(other + 1.0) for j in booster.categorical}
    same = Recoding(np.arange(booster.width), codes)
    rounds = [[[tree.recoded(same) for tree in trees] for trees in own] for own in booster.rounds]
    staged = partial(_staged, booster, rounds, see, other)
    return staged_rounds(staged, len(rounds), len(booster.base))


def _staged(
    booster: Booster,
    rounds: list[list[list[Tree]]],
    see: Callable[[Floats], Floats],
    other: int,
    X: Floats,
) -> Iterator[Floats]:
    X, coded = np.array(see(X)), list(booster.categorical)
    if booster.gap_value is not None:
        is_gap = np.equal(X, booster.gap_value)
        is_gap[:, coded] &= booster.library != "lightgbm"
        X[is_gap] = np.nan
    X[:, coded] = np.where(X[:, coded] < 0, other, X[:, coded].clip(max=other))
    F = np.zeros((len(booster.base), len(X)))
    for done, outputs in enumerate(rounds, 1):
        F = F + [sum(tree.outputs(X)[0] for tree in trees) for trees in outputs]
        yield F / done if booster.is_mean else F
