"""What importing a table would give, as the user changes their mind about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal, Self

import numpy as np

from ensemble_gui.io.model_file import as_read_by, choice_for, with_model
from ensemble_gui.io.readers.any_format import open_table, open_test_table, parse_table
from ensemble_gui.io.tabular import exported
from ensemble_gui.io.tabular.columns import Column, Repeated, Role
from ensemble_gui.io.tabular.importing import Imported, TableSource, choose, import_table
from ensemble_gui.io.tabular.points import ColumnChoice, Gaps
from ensemble_gui.io.tabular.roles import suggest, unusable
from ensemble_gui.io.tabular.table import Table, named
from ensemble_gui.io.tabular.words import is_categorical
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import slots
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.model.targets.base import TaskName

Use = Literal["numbers", "categories", "unused"]
Source = Path | str | Dataset  # A file, pasted text, or the open points.


@dataclass(frozen=True)
class Wishes:
    """Whatever is None is found from the content. Columns are indices from 0."""

    sheet: str | None = None
    encoding: str | None = None
    label: int | None = None
    uses: Mapping[int, Use] = field(default_factory=dict)  # Where the user has said.
    gaps: Gaps = "keep"
    exact_labels: bool = False
    test_file: Path | None = None
    earlier: ColumnChoice | None = None  # Where it went against the suggestion, it still does.
    task: TaskName | None = None

    @classmethod
    def behind(cls, source: TableSource | Dataset | None) -> Self:
        """Those that give these points again."""
        if source is None:
            return cls()
        if isinstance(source, Dataset):
            gaps: Gaps = "keep" if source.imputed is None else "fill"
            return cls(
                label=len(source.features), gaps=gaps, exact_labels=True, task=source.target.task
            )
        choice = source.choice
        how = choice.gaps, choice.exact_labels, source.test_file
        return cls(source.sheet, source.encoding, choice.label, {}, *how, choice, choice.task)


@dataclass
class Preview:
    """Filled in as far as reading got."""

    table: Table | None = None
    label: int | None = None
    uses: dict[int, Use] = field(default_factory=dict)  # Of every column but the label.
    # The types that each could have as a feature, the likelier first.
    types: dict[int, list[Use]] = field(default_factory=dict)
    reasons: dict[int, str] = field(default_factory=dict)  # Why a column is no feature unasked.
    imported: Imported | None = None
    failure: str = ""
    task: TaskName = "classification"
    is_task_open: bool = False  # The label can be taken as classes or as a number.


class Previewer:
    """For a model, it starts from that model's columns.

    It reads again only for another sheet or encoding.
    """

    def __init__(self, source: Source, seed: int = 0, model: str | None = None) -> None:
        def read(sheet: str | None, encoding: str | None) -> Table:
            if isinstance(source, Dataset):
                return _table_of_points(source)
            if isinstance(source, str):
                return parse_table(source)
            return open_table(source, sheet, encoding)

        self._table, self._test = lru_cache(1)(read), lru_cache(1)(open_test_table)
        self._source, self._seed, self._model = source, seed, model

    def preview(self, wishes: Wishes) -> Preview:
        found = Preview()
        try:
            table = self._table(wishes.sheet, wishes.encoding)
            table = found.table = as_read_by(self._model, table)
            wishes = _as_earlier(table, wishes)
            wishes = self._for_model(table, wishes) if self._model else wishes
            suggestion = suggest(table.columns, wishes.label, wishes.gaps == "keep", wishes.task)
            found.task = suggestion.task
            if suggestion.label is not None and not self._model:
                found.is_task_open = _is_either(table.columns[suggestion.label], found.task)
            found.label, found.reasons = suggestion.label, suggestion.left_out
            found.types = {j: _types(c) for j, c in enumerate(table.columns) if j != found.label}
            for j, types in found.types.items():
                found.uses[j] = wishes.uses.get(j, "unused" if j in found.reasons else types[0])
            features = {j: use == "categories" for j, use in found.uses.items() if use != "unused"}
            label = choose(table).label if found.label is None else found.label  # Says why not.
            test = self._test(wishes.test_file, wishes.encoding) if wishes.test_file else None
            choice = ColumnChoice(
                label, tuple(features), wishes.gaps, wishes.exact_labels, features, found.task
            )
            imported = import_table(
                table, choice, test and as_read_by(self._model, test), seed=self._seed
            )
            if isinstance(self._source, Path):
                how = wishes.sheet, wishes.encoding, wishes.test_file, self._seed
                imported = replace(imported, source=TableSource(self._source, choice, *how))
            if self._model:
                experiment = with_model(Experiment(imported.data, seed=self._seed), self._model)
                imported = replace(imported, data=experiment.data, model=experiment.method)
            found.imported = imported
        except InputError as error:
            found.failure = str(error)
        return found

    def _for_model(self, table: Table, wishes: Wishes) -> Wishes:
        assert self._model
        label = None if wishes.label is None else table.names[wishes.label]
        choice = choice_for(self._model, table, label)
        uses: dict[int, Use] = dict.fromkeys(range(len(table.columns)), "unused")
        uses |= {j: [*_types(table.columns[j]), uses[j]][0] for j in choice.features}
        exact = wishes.exact_labels or choice.exact_labels
        uses |= wishes.uses
        return replace(wishes, label=choice.label, uses=uses, exact_labels=exact, task=choice.task)


def _as_earlier(table: Table, wishes: Wishes) -> Wishes:
    if (choice := wishes.earlier) is None:
        return wishes
    if max(choice.label, *choice.features) >= len(table.columns):  # The file has changed.
        return replace(wishes, label=None, task=None) if wishes.label == choice.label else wishes
    usual = suggest(table.columns, choice.label, choice.gaps == "keep", choice.task).features
    uses: dict[int, Use] = {j: "unused" for j in usual if j not in choice.features}
    for j in choice.features:
        has_words = choice.is_categorical(table, j)
        if j not in usual or has_words != is_categorical(table.columns[j]):
            uses[j] = "categories" if has_words else "numbers"
    return replace(wishes, uses={**uses, **wishes.uses})


def _is_either(label: Column, task: TaskName) -> bool:
    """Classes can always give way to numbers, even if they are too many to import."""
    if task == "regression":
        return label.distinct <= MAX_CLASSES
    return label.kind == "numbers" or bool(label.has_number.mean() > 0.25)


def _types(column: Column) -> list[Use]:
    types: list[Use] = ["categories", "numbers"]
    ordered = types if is_categorical(column) else types[::-1]
    return [use for use in ordered if not unusable(column, use == "categories")]


def _table_of_points(data: Dataset) -> Table:
    """Without label noise, and with a gap again wherever one was filled in."""
    X = data.X.copy()
    X[data.imputed_cells] = np.nan
    columns = [
        _categories(name, words, slots(values, len(words)))
        if words
        else Column.of_numbers(name, values)
        for name, words, values in zip(data.features, data.categories, X.T, strict=True)
    ]
    if data.classes:
        columns.append(_categories(data.target_name, [c.name for c in data.classes], data.own_y))
    else:
        columns.append(Column.of_numbers(data.target_name or "y", data.own_y))
    sets = np.where(data.held_out, exported.TEST, exported.TRAIN).tolist()
    columns.append(_beside(data, exported.HEADINGS[1], sets, "split"))
    if data.row_names:
        own = data.row_names.keeping(data.ids)
        names = zip(own.headings, own.cells, strict=True)
        columns += [_beside(data, heading, cells, "name") for heading, cells in names]
        columns.append(_beside(data, exported.ROW, own.row_tags.tolist(), "row"))
    return Table(named(columns), np.arange(len(data)) + 1, has_header=True)


def _categories(name: str, words: Sequence[str], codes: Ints) -> Column:
    column = Column.of(name, Repeated([*words, ""], codes), declared=tuple(words))
    return replace(column, is_nominal=True)


def _beside(data: Dataset, name: str, cells: Sequence[str], role: Role) -> Column:
    """Added points come last, and have no cell."""
    return replace(Column.of(name, [*cells, *[""] * (len(data) - len(cells))]), role=role)
