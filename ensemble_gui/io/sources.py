"""Opens whatever a command line names: an example, a generator, an experiment or a table."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ensemble_gui.io.disk import digest_of, start_of
from ensemble_gui.io.examples import EXAMPLES, blank_data, generated
from ensemble_gui.io.experiment_file import FORMAT, SUFFIX, load_experiment
from ensemble_gui.io.model_file import as_read_by, choice_for, is_model, read_model, with_model
from ensemble_gui.io.readers.any_format import open_table, open_test_table
from ensemble_gui.io.tabular.importing import TableSource, choose, import_table
from ensemble_gui.io.tabular.points import Gaps
from ensemble_gui.io.tabular.table import find_columns
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import SHAPES, Recipe
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr

BUILT_IN = (*EXAMPLES, *SHAPES)


@dataclass(frozen=True)
class ReadOptions:
    """How to read a source. Columns are given by name, or by number from 1."""

    label: str | None = None
    features: Sequence[str] = ()
    test_file: Path | None = None
    impute: bool = False
    sheet: str | None = None
    encoding: str | None = None
    test_share: float | None = None
    seed: int | None = None
    exact_labels: bool = False
    complete_rows: bool = False
    categorical: Sequence[str] = ()
    model: Path | None = None
    model_classes: Sequence[str] = ()  # Ours, in the model's order.
    missing: float | None = None  # The number that stands for a missing value to that model.
    task: TaskName | None = None


@dataclass(frozen=True)
class Opened:
    experiment: Experiment
    view_state: ViewState = field(default_factory=ViewState)
    notes: tuple[str, ...] = ()  # What was left out of a table.
    label: str | None = None  # A table's label column.
    path: Path | None = None  # Where to save it again, if it is a saved experiment.
    digest: str = ""  # Of that file, from before it was read.
    table: Path | None = None  # The file, if it is a table.
    source: TableSource | None = None  # How that table was read.


def is_table(source: str) -> bool:
    """Whether the source is a file, and not a saved experiment."""
    # Path.exists raises on a name too long to be a file's.
    return source not in BUILT_IN and os.path.exists(source) and not _is_experiment(Path(source))


def _is_experiment(path: Path) -> bool:
    signature = rb'\{\s*"format":\s*"%b"' % FORMAT.encode()
    return path.suffix.lower() == SUFFIX or bool(re.search(signature, start_of(path)))


def open_source(source: str, options: ReadOptions | None = None) -> Opened:
    options = options or ReadOptions()
    if is_model(Path(source)):
        read_model(Path(source))
        raise InputError(tr("A model needs a table: give the table, and the model with --model."))
    if options.model is None:
        if options.model_classes:
            raise InputError(tr("There is no model whose classes could be named."))
        if options.missing is not None:
            raise InputError(tr("--missing is for a model file, so give one with --model."))
        return _opened(source, options)
    if options.test_share is not None:
        raise InputError(
            tr("The model may have seen any row of the table. Give its test rows with --test-file.")
        )
    text = read_model(options.model)
    opened = _opened(source, options, text)
    experiment = with_model(opened.experiment, text, options.missing)
    if options.task not in (None, task := experiment.target.task):
        raise InputError(tr("The model's task is {task}, so leave out --task.", task=task))
    experiment = _with_classes(experiment, options.model_classes)
    return replace(opened, experiment=experiment, view_state=ViewState.opening(experiment.data))


def needs_classes(option: str) -> str:
    return tr("{option} needs classes, and the target is a number.", option=option)


def _with_classes(experiment: Experiment, wanted: Sequence[str]) -> Experiment:
    if not wanted:
        return experiment
    if not (names := [label.name for label in experiment.data.classes]):
        raise InputError(needs_classes("--model-classes"))
    if sorted(wanted) != sorted(names):
        raise InputError(tr("Name each of the classes once: {names}.", names=listing(names, 20)))
    return experiment.using(experiment.method.but(classes=tuple(map(names.index, wanted))))


def _opened(source: str, options: ReadOptions, model: str | None = None) -> Opened:
    if is_table(source):
        return _from_table(Path(source), options, model)
    if source in EXAMPLES:
        example = EXAMPLES[source]
        opened = Opened(example.experiment(), example.view_state)
    elif source in SHAPES:
        experiment = generated(Experiment(blank_data()), recipe := Recipe.usual(source))
        experiment = experiment.using(experiment.settings(experiment.target.default_method))
        opened = Opened(experiment, ViewState(plane=None if recipe.is_wide else "slice"))
    elif os.path.exists(source):
        path = Path(source)
        digest = digest_of(path)
        opened = Opened(*load_experiment(path), path=path, digest=digest)
    else:
        raise InputError(tr("There is no file or built-in example called “{name}”.", name=source))

    without_model = replace(options, model=None, model_classes=(), missing=None, task=None)
    if options.task not in (None, opened.experiment.target.task):
        raise InputError(
            tr("“{name}” is built in or saved, and only a table's task can be chosen.", name=source)
        )
    if replace(without_model, features=(), test_share=None, seed=None) != ReadOptions():
        raise InputError(
            tr(
                "“{name}” is built in or saved, and only a table has a label column, a sheet, an "
                "encoding, a test file, or types and gaps to choose.",
                name=source,
            )
        )
    return _with_features(_with_split(opened, options), options.features)


def _from_table(path: Path, options: ReadOptions, model: str | None) -> Opened:
    if options.impute and options.complete_rows:
        raise InputError(tr("Either fill in gaps or leave their rows out, not both."))
    gaps: Gaps = "fill" if options.impute else "drop" if options.complete_rows else "keep"
    seeded = Experiment(blank_data(), seed=options.seed or 0)  # Checks the seed before it is used.
    table = as_read_by(model, open_table(path, options.sheet, options.encoding))
    if model and not options.features:
        choice = choice_for(model, table, options.label, gaps)
    else:
        choice = choose(
            table, options.label, options.features, gaps, options.categorical, options.task
        )
    choice = replace(choice, exact_labels=choice.exact_labels or options.exact_labels)
    test = open_test_table(options.test_file, options.encoding) if options.test_file else None
    test = test and as_read_by(model, test)
    imported = import_table(table, choice, test, options.test_share, seeded.seed)
    experiment = Experiment(imported.data, seed=seeded.seed, title=table.title)
    view_state = ViewState.opening(imported.data)
    how = options.sheet, options.encoding, options.test_file and options.test_file.absolute()
    source = TableSource(path.absolute(), choice, *how, seeded.seed)
    label = table.names[choice.label]
    return Opened(experiment, view_state, imported.notes, label, table=path, source=source)


def _with_split(opened: Opened, options: ReadOptions) -> Opened:
    experiment, share = opened.experiment, options.test_share
    if experiment.method.is_fixed and share is not None:
        raise InputError(reason("fixed-model"))
    if options.seed is not None:
        experiment = replace(experiment, seed=options.seed)
        if share is None and opened.path is None:  # A saved split may have been made by hand.
            share = experiment.data.test_share
    if share is not None:
        experiment = experiment.edited(hold_out(experiment.data, share, experiment.seed))
    return replace(opened, experiment=experiment)


def narrowed(data: Dataset, columns: tuple[int, ...]) -> Dataset:
    """With only these features, in this order."""
    if (imputed := data.imputed) is not None:
        cells, renumbered = np.nonzero(imputed[:, 1:] == columns)
        imputed = np.column_stack([imputed[cells, 0], renumbered])
    features = tuple(data.features[j] for j in columns)
    categories = tuple(data.categories[j] for j in columns)
    X = data.X[:, columns]
    return replace(data, X=X, features=features, categories=categories, imputed=imputed)


def _with_features(opened: Opened, features: Sequence[str]) -> Opened:
    if not features:
        return opened
    if opened.experiment.opened_model:
        raise InputError(reason("fixed-model"))
    data = opened.experiment.data
    data = narrowed(data, find_columns(data.features, features))
    # The axes, the probe and the ranges were of other features.
    view_state = ViewState(opened.view_state.lens)
    # A choice of features to train on counts the old columns.
    experiment = replace(opened.experiment, data=data, trained_on=None)
    return replace(opened, experiment=experiment, view_state=view_state)
