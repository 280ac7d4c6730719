"""The list of suspect labels, which keeps its order while the user mends them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.analysis.suspects import Suspects
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

DELETED = -1


@dataclass(frozen=True, eq=False)
class SuspectList:
    judged: Experiment  # As it was then.
    doubted: Suspects

    @classmethod
    def of(cls, judged: Experiment, ranked: Suspects) -> Self:
        return cls(judged, ranked.taking(ranked.is_doubted))

    def is_about(self, data: Dataset) -> bool:
        """Whether its points and classes are those of this data, however edited."""
        old = self.judged.data
        keys = [[label.key for label in each.classes] for each in (old, data)]
        return data.origin is old.origin and keys[0] == keys[1]

    def serves(self, experiment: Experiment) -> bool:
        """Whether all that has happened since is that listed points were relabelled or deleted."""
        old, data = self.judged.data, experiment.data
        if not self.is_about(data) or experiment.trained_on != self.judged.trained_on:
            return False
        if len(rows := old.rows_of(data.ids)) < len(data):
            return False
        touched = np.setdiff1d(old.ids, data.ids[data.y == old.y[rows]], assume_unique=True)
        if not np.isin(touched, self.doubted.ids).all():
            return False
        return data.X is old.X or np.array_equal(old.X[rows], data.X, equal_nan=True)

    def rows_in(self, data: Dataset) -> Ints:
        """Where each listed point now is, or `DELETED`."""
        ids = self.doubted.ids
        return np.where(np.isin(ids, data.ids), np.searchsorted(data.ids, ids), DELETED)

    def labels_in(self, data: Dataset) -> Ints:
        """Each listed point's class now, or `DELETED`."""
        return np.append(data.y, DELETED)[self.rows_in(data)]

    def mended(self, data: Dataset) -> int:
        return int(np.count_nonzero(self.labels_in(data) != self.doubted.labels))

    def accepted(self, data: Dataset, rows: Ints) -> Dataset:
        """With the suggested class for those of these points that are listed."""
        places = self.rows_in(data)
        is_chosen, suggested = np.isin(places, rows), self.doubted.suggested
        for index in np.unique(suggested[is_chosen]).tolist():
            data = edits.relabel(data, places[is_chosen & (suggested == index)], index)
        return data

    def table(self, data: Dataset) -> LazyTable:
        old, found = self.judged.data, self.doubted
        then, rows, labels = self.rows_in(old), self.rows_in(data), self.labels_in(data)
        names = old.row_names
        sources = [*names.headings, tr("Row in file")] if names else []
        # The tag already says the identifier, or else the row.
        untold = slice(1, None) if names and names.tags_by_identifier else slice(-1)

        def cell(rank: int, column: int) -> Cell:
            is_gone = rows[rank] == DELETED
            if column == 0:
                return Cell(tr("deleted")) if is_gone else class_cell(data, labels[rank])
            if column == 1:
                return class_cell(data, found.suggested[rank])
            if column == 2:
                is_mended = labels[rank] != found.labels[rank]
                return Cell("✓" if is_mended else percent(found.scores[rank], 0))
            if column < len(columns) - 1:
                row, cells = old.source(then[rank])
                return Cell([*cells.values(), str(row)][untold][column - 3] if row else "")
            if is_gone:
                return Cell("")
            return Cell(tr(SET_NAMES["test" if data.held_out[rows[rank]] else "train"]))

        columns = [tr("Class"), tr("Suggested"), tr("Score"), *sources[untold], tr("Set")]
        return LazyTable(tr("Point"), columns, old.tags(then), cell, row_ids=found.ids)

    def summary(self, data: Dataset) -> str:
        if not len(self.doubted.ids):
            return tr("No label looks wrong.")
        sentence = tr(
            "{n:,} of {total:,} points looks like another class.|"
            "{n:,} of {total:,} points look like another class.",
            n=len(self.doubted.ids),
            total=len(self.judged.data),
        )
        if mended := self.mended(data):
            return tr("{sentence} You have changed {count:,}.", sentence=sentence, count=mended)
        return sentence
