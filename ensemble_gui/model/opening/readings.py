"""The ways to read a fitted model: by its file, trees, members, rounds or bare predictions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import cloudpickle
import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.opened import (
    LiveModel,
    OpenedModel,
    Parts,
    booster_parts,
    described,
)
from ensemble_gui.model.external.booster import Booster, LinkName, Objective
from ensemble_gui.model.external.libraries import booster_in, by_output, staged_scores
from ensemble_gui.model.external.model_files import has_plain_trees
from ensemble_gui.model.external.staged_rounds import staged_rounds
from ensemble_gui.model.limits import MAX_MEMBERS, require_at_most
from ensemble_gui.model.member import Member
from ensemble_gui.model.opening.matching import model_file
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Form, Inputs, Translator, with_codes
from ensemble_gui.model.opening.scikit import Predictor, read_scikit
from ensemble_gui.model.opening.wrappers import calibration_of
from ensemble_gui.model.trees.tree import TreeGroup

Reading = tuple[Dataset, OpenedModel]


def readers(
    oracle: Oracle, data: Dataset, form: Form, offsets: Floats | None, about: dict[str, Any]
) -> list[Callable[[], Reading]]:
    """From the reading that shows most to the one that assumes least."""
    rounds: dict[str, Any] = {"default_round": oracle.default_round}
    calibration = calibration_of(oracle.model)
    transform = oracle.transform if oracle.steps else None
    if oracle.text:
        rounds |= described(oracle.booster.objective, bool(oracle.inverse))
        rounds["best_round"] = oracle.default_round or oracle.booster.best_round
        rounds["is_dart"] = oracle.booster.is_dart

    def live(data: Dataset, parts: Parts, is_whole: bool = False, **more: Any) -> Reading:
        if not is_whole:
            parts = replace(parts, inverse=oracle.inverse, calibration=calibration)
        return data, LiveModel(
            name=oracle.name,
            rounds=len(parts.members),
            has_trees=all(member.trees for member in parts.members),
            pickled=cloudpickle.dumps(parts),
            missing_value=form.missing,
            is_calibrated=bool(parts.calibration),
            **about | more,
        )

    def as_file() -> Reading:
        own, method = model_file(data, oracle.text, _as_given(oracle, data, form))
        return own, method.but(**about | rounds)

    def by_members(reads_trees: bool) -> Reading:
        inputs = Inputs(data, form, transform)
        parts, fields = read_scikit(oracle, inputs, reads_trees)
        return live(inputs.data, parts, **fields)

    def by_trees() -> Reading:
        booster, inputs = oracle.booster, Inputs(data, form, transform)
        if booster.library == "xgboost":  # It takes what a sparse matrix leaves out for a NaN.
            inputs.see = replace(inputs.see, absent=np.nan)
        if not (trees := has_plain_trees(booster) and inputs.trees(booster.trees)):
            raise LookupError
        groups = zip(*[iter(trees)] * len(booster.base), strict=True)
        members: list[Member] = [*map(TreeGroup, groups)]
        return live(inputs.data, booster_parts(booster, members), **rounds)

    def by_rounds() -> Reading:
        booster = oracle.booster
        outline = replace(booster, rounds=[[]] * len(booster.rounds))
        staged = partial(_staged, oracle, outline, Translator.of(data, form))
        members = staged_rounds(staged, len(booster.rounds), booster.staged_base)
        parts = booster_parts(replace(booster, base=booster.staged_base), members)
        return live(_with_offsets(data, offsets), parts, **rounds)

    def by_stages(link: LinkName) -> Reading:
        own, last = with_codes(data, form, oracle), oracle.last
        staged = partial(_catboost_stages, last, Translator.of(own, form, oracle.transform))
        base = next(staged(own.X[~own.held_out])).mean(axis=1)
        require_at_most(size := last.tree_count_, MAX_MEMBERS, "members")
        parts = Parts(staged_rounds(staged, size, base), np.ones(size), base)
        objective = Objective(is_ours=False, link=link) if oracle.is_numeric else None
        return live(own, parts, **described(objective))

    def as_a_whole() -> Reading:
        own, classes = with_codes(data, form, oracle), about["classes"]
        target = data.target
        whole = Predictor(oracle, Translator.of(own, form), np.array(classes or [0]), target.width)
        family = "weighted" if oracle.only_decides else "soft" if classes else "mean"
        return live(own, Parts([whole], np.ones(1), target.averaging[0]), True, family=family)

    if offsets is not None:
        return [by_rounds]
    if hasattr(oracle.last, "tree_count_"):
        return [partial(by_stages, "identity"), partial(by_stages, "log"), as_a_whole]
    if not oracle.text:
        return [partial(by_members, True), partial(by_members, False), as_a_whole]
    is_plain = not (oracle.steps or oracle.inverse or calibration)
    return [*[as_file] * is_plain, by_trees, by_rounds, as_a_whole]


def _catboost_stages(model: Any, see: Translator, X: Floats) -> Iterator[Floats]:
    return map(by_output, model.staged_predict(see(X), prediction_type="RawFormulaVal"))


def _as_given(oracle: Oracle, data: Dataset, form: Form) -> Booster:
    """From Python, a booster takes columns by place, and names only a frame's categories."""
    booster, dtypes = oracle.booster, getattr(form.rows, "dtypes", ())
    coded = [j for j, dtype in enumerate(dtypes) if dtype == "category"]
    named = {j: data.categories[j] for j in coded} | (booster.categories if coded else {})
    named |= dict(zip(coded, booster.unplaced_categories, strict=False))
    return replace(booster, features=None, categories=named, unplaced_categories=())


def _with_offsets(data: Dataset, offsets: Floats | None) -> Dataset:
    """They are inputs of the model, so they become features, which follow a point through edits."""
    if offsets is None:
        return data
    count, name = offsets.shape[1], "offset"
    while any(feature.startswith(name) for feature in data.features):
        name = f"_{name}"
    names = [name] if count == 1 else [f"{name} {k}" for k in range(count)]
    return replace(
        data,
        X=np.hstack([data.X, offsets]),
        features=(*data.features, *names),
        categories=(*data.categories, *[()] * count),
    )


def _staged(oracle: Oracle, booster: Booster, see: Translator, X: Floats) -> Iterator[Floats]:
    offset = np.nan_to_num(X[:, len(see.features) :])
    rows = oracle.transform(see(X))
    return staged_scores(booster_in(oracle.last), booster, rows, offset if offset.size else None)
