"""The list of suspect labels, which keeps its order while the user mends them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.analysis.suspects import Suspects
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell, class_heading
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr

DELETED = -1


@dataclass(frozen=True, eq=False)
class SuspectList:
    judged: Experiment  # As it was then.
    doubted: Suspects  # Training points only: to mend or delete the others would flatter a score.
    exported: Suspects  # With the held-out points, for checking against their source.

    @classmethod
    def of(cls, judged: Experiment, ranked: Suspects) -> Self:
        data, found = judged.data, ranked.taking(ranked.is_doubted)
        return cls(judged, found.taking(np.isin(found.ids, data.ids[~data.held_out])), found)

    def is_about(self, data: Dataset) -> bool:
        """Whether its points, classes and split are those of this data, however edited."""
        old = self.judged.data
        keys = [[label.key for label in each.classes] for each in (old, data)]
        if data.origin is not old.origin or keys[0] != keys[1]:
            return False
        return data.held_out is old.held_out or not (
            np.isin(data.ids[data.held_out], old.ids[~old.held_out]).any()
            or np.isin(data.ids[~data.held_out], old.ids[old.held_out]).any()
        )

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

    def tags_in(self, data: Dataset) -> list[str]:
        """What each listed point is now called. A deleted one's number has passed to another."""
        old, rows = self.judged.data, self.rows_in(data)
        if old.row_names:
            return [str(tag) for tag in old.tags(self.rows_in(old))]
        return ["" if row == DELETED else data.tag(row) for row in rows.tolist()]

    def mended(self, data: Dataset) -> int:
        return int(np.count_nonzero(self.labels_in(data) != self.doubted.labels))

    def accepted(self, data: Dataset, rows: Ints) -> Dataset:
        """With the suggested class for those of these points that are listed."""
        places = self.rows_in(data)
        is_chosen, suggested = np.isin(places, rows[~data.held_out[rows]]), self.doubted.suggested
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
                return Cell("✓" if is_mended else figure(found.scores[rank], 2))
            row, cells = old.source(then[rank])
            return Cell([*cells.values(), str(row)][untold][column - 3] if row else "")

        columns = [class_heading(data), tr("Suggested"), tr("Score"), *sources[untold]]
        return LazyTable(tr("Point"), columns, self.tags_in(data), cell, row_ids=found.ids)

    def summary(self, data: Dataset) -> str:
        if not len(self.doubted.ids):
            return tr(
                "There is no sign of wrong labels among the training points. Where classes "
                "overlap, a wrong label cannot be told from a right one."
            )
        sentence = tr(
            "{n:,} of {total:,} training points looks like another class.|"
            "{n:,} of {total:,} training points look like another class.",
            n=len(self.doubted.ids),
            total=int(np.count_nonzero(~self.judged.data.held_out)),
        )
        if mended := self.mended(data):
            return tr("{sentence} You have changed {count:,}.", sentence=sentence, count=mended)
        return sentence
