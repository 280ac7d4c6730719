"""What a table calls its rows. It goes by point id, so no edit changes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Ints

MOST_NAME_COLUMNS = 2
LONGEST_TAG = 8


@dataclass(frozen=True, eq=False)
class RowNames:
    ids: Ints  # Of the points that came from the table, ascending.
    rows: Ints  # Their rows in the file, as a spreadsheet shows them.
    headings: tuple[str, ...] = ()  # Of the columns that name rows, the identifier first.
    cells: tuple[tuple[str, ...], ...] = ()  # For each of those columns.

    @classmethod
    def of(cls, rows: Ints, columns: Mapping[str, Sequence[str]]) -> Self:
        """For new data, whose ids count from 0."""
        cells = tuple(map(tuple, columns.values()))
        return cls(np.arange(len(rows)), rows, tuple(columns), cells)

    def place(self, point_id: int) -> int | None:
        """None for a point that was added later."""
        place = int(np.searchsorted(self.ids, point_id))
        return place if place < len(self.ids) and self.ids[place] == point_id else None

    @cached_property
    def tags_by_identifier(self) -> bool:
        """Whether the identifier is short and sure enough to stand for a point's number."""
        own = self.cells[0] if self.cells else ("",)
        return len(set(own)) == len(own) and all(0 < len(cell) <= LONGEST_TAG for cell in own)

    @cached_property
    def _tags(self) -> NDArray[Any]:
        return np.array(self.cells[0]) if self.tags_by_identifier else self.rows.astype(str)

    def tags(self, ids: Ints) -> NDArray[Any]:
        """Added points are +1, +2 and so on."""
        added = ids[ids > self.ids[-1]] - self.ids[-1]
        tags = self._tags[np.searchsorted(self.ids, ids).clip(max=len(self.ids) - 1)].astype(object)
        tags[ids > self.ids[-1]] = [f"+{number}" for number in added.tolist()]
        return tags
