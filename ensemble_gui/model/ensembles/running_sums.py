"""Raw scores after any number of rounds, from sums that are kept every few rounds."""

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.predictions import Predictions, PredictionTable
from ensemble_gui.model.progress import report

TERMS_BETWEEN = 800_000  # Few enough to add up within a frame.
MOST_KEPT = 12_000_000


class RunningSums:
    def __init__(self, ensemble: Ensemble, table: PredictionTable) -> None:
        self._ensemble, self._table, rounds = ensemble, table, len(ensemble.members)
        self._said = table.of(np.arange(rounds), np.arange(len(table.X)))
        self._kept = {0: ensemble.total(self._said, range(0))}
        self._last = 0, self._kept[0]
        each = self._kept[0].size or 1
        self._stride = max(TERMS_BETWEEN // each, rounds * each // MOST_KEPT, 1)

    def raw(self, size: int) -> Floats:
        """(outputs, n): F after so many rounds."""
        ensemble = self._ensemble
        while (done := max(self._kept)) + self._stride <= size:
            report(done / size, "following")
            more = range(done, done + self._stride)
            self._kept[more.stop] = self._kept[done] + ensemble.total(self._said, more)
        near, total = min([self._last, *self._kept.items()], key=lambda each: abs(each[0] - size))
        if near != size:
            total = total + np.sign(size - near) * ensemble.total(
                self._said, range(*sorted((near, size)))
            )
        self._last = size, total
        return ensemble.raw(total)

    def borrow(self, other: "RunningSums", rows: Ints, is_new: Flags) -> None:
        """As `PredictionTable.borrow`."""
        said: Predictions = self._table.of(
            np.arange(len(self._ensemble.members)), np.flatnonzero(is_new)
        )
        self._stride, fresh, done = other._stride, self._ensemble.total(said, range(0)), 0
        for size, total in other._kept.items():
            fresh, done = fresh + self._ensemble.total(said, range(done, size)), size
            self._kept[size] = total.take(rows, axis=1)
            self._kept[size][:, is_new] = fresh
