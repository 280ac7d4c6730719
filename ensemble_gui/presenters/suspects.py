"""The list of suspect labels, which keeps its order while the user mends them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.analysis.suspects import Suspects
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.text.translation import tr

DELETED = -1
MOST_SURPRISING = 50


def rows_now(data: Dataset, ids: Ints) -> Ints:
    """Where each of these points now is, or `DELETED`."""
    return np.where(np.isin(ids, data.ids), np.searchsorted(data.ids, ids), DELETED)


@dataclass(frozen=True, eq=False)
class SuspectList:
    judged: Experiment  # As it was then.
    shown: Suspects  # Training points only: to mend or delete the others would flatter a score.
    exported: Suspects  # The doubted, with the held-out ones, for checking against their source.

    @classmethod
    def of(cls, judged: Experiment, ranked: Suspects) -> Self:
        """Where no training label is doubted, it shows the most surprising ones."""
        data = judged.data
        training = ranked.taking(np.isin(ranked.ids, data.ids[~data.held_out]))
        is_first = np.arange(len(training.ids)) < MOST_SURPRISING
        shown = training.taking(training.is_doubted if training.is_doubted.any() else is_first)
        return cls(judged, shown, ranked.taking(ranked.is_doubted))

    @property
    def doubted(self) -> Suspects:
        return self.shown.taking(self.shown.is_doubted)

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
        if not np.isin(touched, self.shown.ids).all():
            return False
        return data.X is old.X or np.array_equal(old.X[rows], data.X, equal_nan=True)

    def rows_in(self, data: Dataset) -> Ints:
        return rows_now(data, self.shown.ids)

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
        return int(np.count_nonzero(self.labels_in(data) != self.shown.labels))

    def accepted(self, data: Dataset, rows: Ints) -> Dataset:
        """With the suggested class for those of these points that are doubted."""
        places, suggested = self.rows_in(data), self.shown.suggested
        is_chosen = np.isin(places, rows[~data.held_out[rows]]) & self.shown.is_doubted
        for index in np.unique(suggested[is_chosen]).tolist():
            data = edits.accept(data, places[is_chosen & (suggested == index)], index)
        return data

    def summary(self, data: Dataset) -> str:
        if not len(self.doubted.ids):
            return tr(
                "These training labels are the most surprising. Overlap between the classes could "
                "explain them, so that alone is no sign of wrong labels."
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
