"""Finds the rows among the data that are no data."""

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.model.arrays import Flags

SUMMARIES = frozenset({"total", "totals", "sum", "mean", "average", "合计", "总计", "平均"})


def asides(columns: list[Column], is_filled: Flags, has_header: bool) -> Flags:
    """Remarks, a closing total, and the header again where files were joined."""
    found = is_filled & _remarks_and_headers(columns, has_header)
    if len(rest := np.flatnonzero(is_filled & ~found)):
        found[rest[-1]] = _is_summary(columns, rest[-1])
    return found


def _remarks_and_headers(columns: list[Column], has_header: bool) -> Flags:
    """A remark is alone in its row, and is like no other cell of the first column."""
    first, *rest = columns
    if not (first.texts and rest):
        return np.zeros(len(first.values), dtype=bool)
    is_rare = np.bincount(first.codes + 1)[first.codes + 1] == 1
    is_remark = first.has_word & is_rare & (not first.is_nominal)
    is_header = np.full(len(is_rare), has_header)
    for column in rest:
        is_remark &= ~column.present
    for column in filter(lambda column: column.name, columns):
        own = column.name in column.texts
        is_header &= own and column.codes == column.texts.index(column.name)
    return is_remark | is_header


def _is_summary(columns: list[Column], row: int) -> bool:
    word = next(column.cell(row) for column in columns if column.present[row])
    is_alone = sum(column.word_counts[word] for column in columns) == 1
    return row > 0 and is_alone and folded(word).rstrip(":") in SUMMARIES
