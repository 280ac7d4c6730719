"""XGBoost and LightGBM model files, and the tables that they are shown on."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ensemble_gui.io.disk import read_file, start_of
from ensemble_gui.io.tabular.importing import choose
from ensemble_gui.io.tabular.points import ColumnChoice, Gaps
from ensemble_gui.io.tabular.roles import suggest
from ensemble_gui.io.tabular.table import Table, find_column
from ensemble_gui.model.data.corruption import without_flips
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import as_given
from ensemble_gui.model.ensembles.opened import ModelFile, OpenedModel
from ensemble_gui.model.experiment import MAX_PINNED, Experiment
from ensemble_gui.model.external.libraries import apart, as_json
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.opening.matching import columns_for, model_file, opened_file
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr

TEXT = re.compile(rb'(\xef\xbb\xbf)?(tree\r?\n(version|num_class)=|\s*\{\s*"learner")')
UBJSON = re.compile(rb"\{[LlIiU]\x00*\x07learner")
# XGBoost's as JSON and as text, and LightGBM's.
DUMP = re.compile(
    rb'\s*(\[\s*"?\s*\{\s*\\?"nodeid|booster\[0\]:|0:(\[|leaf=)|\{\s*"name":\s*"tree")'
)
PICKLE = re.compile(rb"\x80[\x02-\x05]")
PICKLE_SUFFIXES = (".pkl", ".pickle", ".joblib", ".skops")


def is_model(path: Path) -> bool:
    """Also one that is refused."""
    start = start_of(path)
    is_known = any(signature.match(start) for signature in (TEXT, UBJSON, DUMP, PICKLE))
    return is_known or (path.suffix.lower() in PICKLE_SUFFIXES and os.path.isfile(path))


def read_model(path: Path) -> str:
    """Its text, which is known to be sound."""
    content = read_file(path)
    if PICKLE.match(content) or path.suffix.lower() in PICKLE_SUFFIXES:
        raise InputError(
            tr(
                "A pickle or joblib file can run code, so it is not opened. If you trust it, use "
                "Python: ensemble_gui.show(joblib.load({name}), X, y).",
                name=repr(path.name),
            )
        )
    if DUMP.match(content):
        raise InputError(reason("model-dump"))
    if UBJSON.match(content):
        if (content := apart("xgboost", partial(as_json, content))) is None:
            raise InputError(reason("needs-library", method="xgboost"))
    elif not TEXT.match(content):
        raise InputError(
            tr("The file is neither an XGBoost model (JSON or UBJ) nor a LightGBM model (text).")
        )
    read_booster(text := content.decode("utf-8-sig", errors="replace"))
    return text


def as_read_by(text: str | None, table: Table) -> Table:
    """To XGBoost, an entry that a sparse table leaves out is missing, and not 0."""
    if not (text and table.stored is not None and read_booster(text).library == "xgboost"):
        return table
    pairs = zip(table.columns, table.stored.T, strict=True)
    columns = (replace(c, values=np.where(stored, c.values, np.nan)) for c, stored in pairs)
    return replace(table, columns=tuple(columns), absent=np.nan)


def choice_for(text: str, table: Table, label: str | None, gaps: Gaps = "keep") -> ColumnChoice:
    """The model's own columns. Without names on both sides, the usual features in their order."""
    booster = read_booster(text)
    is_by_name = booster.features is not None and table.has_header
    is_worded = [column.kind == "text" for column in table.columns]
    columns = [*dict.fromkeys(columns_for(booster, table.names, is_worded))] if is_by_name else []
    takes_all = len(table.names) == (len(columns) or booster.width)
    if label is None and takes_all and table.stored is None:
        raise InputError(
            tr("The model takes every column, so the rows have no label and cannot be scored.")
        )
    rest = [name for j, name in enumerate(table.names) if j not in columns]
    label = rest[0] if label is None and len(rest) == 1 else label
    if not booster.objective:
        _require_classes(table, label, booster.class_count)
    task: TaskName = "regression" if booster.objective else "classification"
    choice = choose(table, label, [table.names[j] for j in columns], gaps, task=task)
    others = tuple(j for j in range(len(table.columns)) if j != choice.label)
    if not is_by_name and len(others) == booster.width:
        choice = replace(choice, features=others)
    # To the model, another spelling is another category.
    return replace(choice, exact_labels=bool(booster.categorical))


def _require_classes(table: Table, label: str | None, count: int) -> None:
    usual = suggest(table.columns, None if label is None else find_column(table.names, label))
    is_number = usual.task == "regression"
    if is_number and usual.label is not None and table.columns[usual.label].distinct > count:
        raise InputError(reason("model-classifies", name=table.names[usual.label]))


def with_model(experiment: Experiment, text: str, missing: float | None = None) -> Experiment:
    """Label noise is dropped, as the model knew nothing of it."""
    data = without_flips(experiment.data)
    data, method = opened_file(data, text, missing)
    if data.categories != experiment.data.categories:
        data = replace(data, origin=object())  # The probe and the axes' ranges no longer hold.
    experiment = experiment.without_model()
    if data.target.task != experiment.target.task:  # Nothing that was said of its classes holds.
        experiment = replace(
            experiment,
            data=data,
            method=method.similar,
            costs=(),
            positive_key=None,
            threshold=None,
        )
    experiment = experiment.edited(data)
    return replace(experiment, recipe=None, threshold=None).using(method)


def following(before: Experiment, experiment: Experiment, title: str) -> Experiment:
    """With its model so called, and the earlier ones pinned if it has the same points."""
    old, new, model = as_given(before.data), experiment.data, experiment.method
    if not isinstance(model, ModelFile):
        return experiment
    is_same = np.array_equal(old.y, new.y) and np.array_equal(old.held_out, new.held_out)
    earlier = before.opened_models if is_same and old.classes == new.classes else []
    others = (_moved(each, old, new) for each in earlier if getattr(each, "text", "") != model.text)
    pinned = (*experiment.pinned, *filter(None, others))[:MAX_PINNED]
    return replace(experiment, method=model.but(title=title), pinned=pinned)


def _moved(model: OpenedModel, old: Dataset, new: Dataset) -> OpenedModel | None:
    """Onto other columns of the same rows, if it sees in them just what it saw."""
    if old.categories == new.categories and np.array_equal(old.X, new.X, equal_nan=True):
        return model
    if not isinstance(model, ModelFile):
        return None
    try:
        data, found = model_file(new, model.text, read_booster(model.text))
    except InputError:
        return None
    is_same = np.array_equal(model.recoding(old.X), found.recoding(data.X), equal_nan=True)
    moved = model.but(sources=found.sources, codes=found.codes, dummies=found.dummies)
    return moved if is_same and data.categories == new.categories else None
