"""What a table calls its rows. It goes by point id, so no edit changes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.limits import FEW_CATEGORIES

MOST_NAME_COLUMNS = 2
LONGEST_TAG = 16
TEST_FILE = "T"  # Before a row's number, when the row is in the test file.


@dataclass(frozen=True, eq=False)
class RowNames:
    """Each point's row in its file, and its cells in the columns that name rows."""

    ids: Ints  # Of the points that came from the table, ascending.
    rows: Ints  # Their rows in the file, as a spreadsheet shows them.
    headings: tuple[str, ...]  # Of the columns that name rows, the identifier first.
    cells: tuple[tuple[str, ...], ...]  # For each of those columns.
    tags_by_identifier: bool  # Whether it is short and sure enough to stand for a point's number.
    first_in_test_file: int  # The ids from here on are of the test file,
    first_added: int  # and those from here on are of no file.
    index: Any = field(default=None, repr=False)  # A frame's own, by id. It is never saved.

    @classmethod
    def of(
        cls, rows: ArrayLike, columns: Mapping[str, Sequence[str]], in_test_file: int = 0
    ) -> Self:
        """For new data, whose ids count from 0.

        Parameters
        ----------
        rows : n row numbers
        columns : n cells under each of at most two headings, the identifier first
        in_test_file : how many of the last rows are in a second file
        """
        rows, cells = np.asarray(rows, dtype=np.intp), tuple(map(tuple, columns.values()))
        own, size = cells[0] if cells else ("",), len(rows)
        is_sure = all(0 < len(cell) <= LONGEST_TAG for cell in own) and len(set(own)) == len(own)
        return cls(np.arange(size), rows, tuple(columns), cells, is_sure, size - in_test_file, size)

    def place(self, point_id: int) -> int | None:
        """None for a point that was added later."""
        place = int(np.searchsorted(self.ids, point_id))
        return place if place < len(self.ids) and self.ids[place] == point_id else None

    def keeping(self, ids: Ints) -> Self:
        """Only the names of these points, so that a deleted row's name is passed on nowhere."""
        kept = np.isin(self.ids, ids)
        cells = tuple(tuple(compress(column, kept.tolist())) for column in self.cells)
        return replace(self, ids=self.ids[kept], rows=self.rows[kept], cells=cells)

    @cached_property
    def row_tags(self) -> NDArray[Any]:
        """The rows as text, with those of the test file as T2, T3 and so on."""
        marks = np.where(self.ids >= self.first_in_test_file, TEST_FILE, "")
        return np.strings.add(marks, self.rows.astype(str))

    @cached_property
    def _tags(self) -> NDArray[Any]:
        return np.array(self.cells[0]) if self.tags_by_identifier else self.row_tags

    def tags(self, ids: Ints) -> NDArray[Any]:
        """Added points are +1, +2 and so on."""
        tags, is_added = np.empty(len(ids), dtype=object), ids >= self.first_added
        tags[~is_added] = self._tags[np.searchsorted(self.ids, ids[~is_added])]
        tags[is_added] = [f"+{i - self.first_added + 1}" for i in ids[is_added].tolist()]
        return tags


def is_near_unique(distinct: int, cells: int) -> bool:
    """Whether words are so varied that they name or describe rows, and do not group them."""
    return 2 * distinct > cells if distinct > FEW_CATEGORIES else distinct >= max(5, 0.9 * cells)
