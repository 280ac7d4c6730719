"""What importing a table would give, as the user changes their mind about it."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ensemble_gui.io.readers.any_format import open_table, open_test_table, parse_table
from ensemble_gui.io.tabular.importing import Choice, Imported, choose, import_table
from ensemble_gui.io.tabular.roles import suggest, unusable
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.limits import InputError


@dataclass(frozen=True)
class Wishes:
    """Whatever is None is found from the content. Columns are indices from 0."""

    sheet: str | None = None
    encoding: str | None = None
    label: int | None = None
    features: tuple[int, ...] | None = None
    impute: bool = False
    exact_labels: bool = False
    test_file: Path | None = None


@dataclass
class Preview:
    """Filled in as far as reading got."""

    table: Table | None = None
    label: int | None = None
    features: tuple[int, ...] = ()
    reasons: dict[int, str] = field(default_factory=dict)  # Why a column is no feature unasked.
    barred: frozenset[int] = frozenset()  # The columns that cannot be features even if asked.
    imported: Imported | None = None
    failure: str = ""


class Previewer:
    """Of a file, or of pasted text. It reads again only for another sheet or encoding."""

    def __init__(self, source: Path | str, seed: int = 0) -> None:
        def read(sheet: str | None, encoding: str | None) -> Table:
            if isinstance(source, str):
                return parse_table(source)
            return open_table(source, sheet, encoding)

        self._table, self._test = lru_cache(1)(read), lru_cache(1)(open_test_table)
        self._seed = seed

    def preview(self, wishes: Wishes) -> Preview:
        found = Preview()
        try:
            table = found.table = self._table(wishes.sheet, wishes.encoding)
            suggestion = suggest(table.columns, wishes.label)
            found.label, found.reasons = suggestion.label, suggestion.left_out
            found.barred = frozenset(j for j in found.reasons if unusable(table.columns[j]))
            wanted = suggestion.features if wishes.features is None else wishes.features
            found.features = tuple(j for j in wanted if j != found.label)
            label = choose(table).label if found.label is None else found.label  # Says why not.
            test = self._test(wishes.test_file, wishes.encoding) if wishes.test_file else None
            choice = Choice(label, found.features, wishes.impute, wishes.exact_labels)
            found.imported = import_table(table, choice, test, seed=self._seed)
        except InputError as error:
            found.failure = str(error)
        return found
