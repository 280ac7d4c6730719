"""Experiments and tables, to and from files, for use from Python."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from ensemble_gui.io.experiment_file import load_experiment, save_experiment
from ensemble_gui.io.readers.any_format import open_table, open_test_table
from ensemble_gui.io.tabular.importing import choose, import_table
from ensemble_gui.io.tabular.points import Gaps
from ensemble_gui.io.tabular.table import Table, find_columns
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.reasons import reason

AnyPath = str | os.PathLike[str]


def load(path: AnyPath) -> Experiment:
    """The experiment in an ``.ensemble`` file. No code in the file is run."""
    return load_experiment(Path(path))[0]


def save(experiment: Experiment, path: AnyPath) -> None:
    """Write an ``.ensemble`` file, whole or not at all. It replaces any file of that name."""
    if not isinstance(experiment, Experiment):
        raise TypeError(f"save takes an Experiment first, not a {type(experiment).__name__}.")
    if model := experiment.live_model:
        raise InputError(reason("live-model", name=model.title or model.name))
    save_experiment(Path(path), experiment, ViewState.opening(experiment.data))


def load_table(
    path: AnyPath,
    label: str | int | None = None,
    features: Sequence[str | int] = (),
    *,
    task: TaskName | None = None,
    categorical: Sequence[str | int] = (),
    numeric: Sequence[str | int] = (),
    gaps: Gaps = "keep",
    exact_labels: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
    test_file: AnyPath | None = None,
    test_share: float | None = None,
    seed: int = 0,
) -> Dataset:
    """Read a table as the window does. Whatever is not given is found from its content.

    Parameters
    ----------
    label, features : columns, by name or by index from 0
    task : {"classification", "regression"}, whether the label is a class or a number
    categorical, numeric : the columns to read as that type
    gaps : {"keep", "fill", "drop"}, where "drop" leaves their rows out
    exact_labels : whether every spelling is a class or category, even one that looks like a slip
    test_file, test_share : the points to hold out
        By default they are those that the table marks, or else 30% of 40 points or more.
    seed : draws the held-out share
    """
    if gaps not in get_args(Gaps):
        raise ValueError(f"gaps must be one of {get_args(Gaps)}, not {gaps!r}.")
    if task not in (None, *get_args(TaskName)):
        raise ValueError(f"task must be one of {get_args(TaskName)}, not {task!r}.")
    table = open_table(Path(path), sheet, encoding)
    named = None if label is None else _names(table, [label])[0]
    choice = choose(table, named, _names(table, features), gaps, _names(table, categorical), task)
    numbers = dict.fromkeys(find_columns(table.names, _names(table, numeric)), False)
    choice = replace(
        choice, exact_labels=exact_labels, categorical={**choice.categorical, **numbers}
    )
    test = open_test_table(Path(test_file), encoding) if test_file else None
    return import_table(table, choice, test, test_share, seed).data


def _names(table: Table, columns: Sequence[str | int]) -> list[str]:
    names = []
    for column in [columns] if isinstance(columns, str) else columns:
        if not isinstance(column, str) and not 0 <= column < len(table.names):
            raise ValueError(f"The columns are 0 to {len(table.names) - 1}, so none is {column}.")
        names.append(column if isinstance(column, str) else table.names[column])
    return names
