"""What a model is shown of our points, and its trees' questions in the points' own terms.

Most pipelines treat each column on its own: they scale it, fill its gaps or encode it. Trying
values shows whether one does. If so its steps fold into the trees, which then ask about “Age” and
“Sex” and need the pipeline no more.
"""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.external.native import NativeTree, Recoding
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree

TRIED = 200
MOST_LEVELS = 50  # A feature of so few numbers may be encoded like a category.
REACH = 10  # Thresholds are looked for so many spans beyond the data.
HALVINGS = 64


@dataclass(frozen=True, eq=False)
class Translator:
    """From our array to what the last estimator takes."""

    features: tuple[str, ...]
    cells: dict[int, Any]  # For each categorical feature: the user's own value of each category.
    template: pd.DataFrame | None  # One row, if the model was given a frame.
    steps: Any = None  # The pipeline before it.
    absent: float = 0.0  # What the model makes of a cell that a sparse matrix leaves out.

    def __call__(self, X: Floats) -> Any:
        columns = {
            name: self.cells[j].take(np.nan_to_num(X[:, j], nan=-1).astype(int), allow_fill=True)
            if j in self.cells
            else X[:, j]
            for j, name in enumerate(self.features)
        }
        if self.template is None:
            table = pd.DataFrame(columns).to_numpy()
        else:
            own = self.template.iloc[np.zeros(len(X), dtype=int)].reset_index(drop=True)
            table = pd.DataFrame({name: columns.get(str(name), own[name]) for name in own})
        with warnings.catch_warnings(action="ignore"):
            return table if self.steps is None else self.steps.transform(table)

    def numbers(self, X: Floats) -> Floats:
        seen = self(X)
        if isinstance(seen, pd.DataFrame):
            coded = seen.select_dtypes("category")
            if self.steps is not None:
                seen = seen.assign(**{n: c.cat.codes.where(c.notna()) for n, c in coded.items()})
        if sparse.issparse(seen):
            stored, seen = seen.tocoo(), np.full(seen.shape, self.absent)
            seen[stored.row, stored.col] = stored.data
        return np.asarray(seen, dtype=np.float64)


class Inputs:
    """`data` gains a categorical feature wherever the pipeline encodes numbers as categories."""

    def __init__(self, data: Dataset, given: Any, steps: Any) -> None:
        self.data, self._steps = data, steps
        self._frame = given if isinstance(given, pd.DataFrame) else None
        self._given = pd.DataFrame(given).set_axis(
            [*map(str, getattr(given, "columns", data.features))], axis=1
        )
        self._rows = some_of(np.arange(len(data)), TRIED)
        self.see = self._translator()
        for j in range(len(data.features) if steps is not None else 0):
            is_few = len(np.unique(data.X[:, j])) <= MOST_LEVELS
            if is_few and not data.categories[j] and not self._rises(j, 0):
                self.data = edits.as_categorical(self.data, j)
                self.see = self._translator()

    def _translator(self) -> Translator:
        data, cells = self.data, {}
        for j, names in enumerate(data.categories):
            if names:  # A category that no point has stands for the first that one does.
                codes, firsts = np.unique(data.X[:, j], return_index=True)
                rows = np.full(len(names), firsts[0])
                rows[codes[codes >= 0].astype(int)] = firsts[codes >= 0]
                cells[j] = self._given[data.features[j]].array.take(rows)
        template = None if self._frame is None else self._frame.iloc[:1]
        return Translator(data.features, cells, template, self._steps)

    def _trying(self, j: int, values: Floats) -> Floats | None:
        """What the model sees of one row as feature j takes these values. None if it is refused."""
        X = self.data.X[self._rows[:1]].repeat(len(values), axis=0)
        X[:, j] = values
        try:
            return self.see.numbers(X)
        except (ValueError, TypeError):
            return None

    def _span(self, j: int, reach: float) -> tuple[float, float]:
        low, high = (np.nan_to_num(end.reduce(self.data.X[:, j])) for end in (np.fmin, np.fmax))
        return low - reach * (high - low or 1), high + reach * (high - low or 1)

    def _values(self, j: int, reach: float = 0) -> Floats:
        if names := self.data.categories[j]:
            return np.arange(len(names), dtype=float)
        own = self.data.X[self._rows, j]
        return np.union1d(own[~np.isnan(own)], np.linspace(*self._span(j, reach), TRIED))

    def _rises(self, j: int, reach: float) -> bool:
        """Whether no column ever falls as feature j grows."""
        if (seen := self._trying(j, self._values(j, reach))) is None:
            return False
        return bool((np.isnan(seen).all(axis=0) | (np.diff(seen, axis=0) >= 0).all(axis=0)).all())

    def _recoding(self) -> Recoding | None:
        data, tried = self.data, []
        for j in range(len(data.features)):
            seen = self._trying(j, self._values(j))
            if seen is None or not (data.categories[j] or self._rises(j, 0)):
                return None
            gap = self._trying(j, np.array([np.nan]))
            tried.append((seen, seen[0] * np.nan if gap is None else gap[0], gap is None))
        varies = np.array(
            [
                np.ptp(
                    np.nan_to_num(np.vstack([seen, seen[0] if refuses else gap]), nan=-1e300),
                    axis=0,
                )
                > 0
                for seen, gap, refuses in tried
            ]
        )
        if varies.sum(axis=0).max() > 1:
            return None
        sources = varies.argmax(axis=0)
        codes = {c: tried[j][0][:, c] for c, j in enumerate(sources) if data.categories[j]}
        return Recoding(sources, codes, np.array([tried[j][1][c] for c, j in enumerate(sources)]))

    def trees(self, natives: list[NativeTree]) -> list[Tree] | None:
        """The same trees on our features, unless the pipeline mixes them."""
        if self._steps is None and not any(self.data.categories):
            same = Recoding(np.arange(len(self.data.features)), {})
            return [native.recoded(same) for native in natives]
        if (recoding := self._recoding()) is None:
            return None
        if any(own.tree.feature[n] not in recoding.codes for own in natives for n in own.listed):
            return None
        trees = [native.recoded(recoding) for native in natives]
        if self._steps is None:
            return trees
        columns = np.concatenate(
            [np.where(own.tree.left == LEAF, -1, own.tree.feature) for own in natives]
        )
        thresholds = np.concatenate([tree.threshold for tree in trees])
        for j, names in enumerate(self.data.categories):
            nodes = np.flatnonzero((columns >= 0) & (recoding.sources[columns] == j))
            if len(nodes) and not names:
                thresholds[nodes] = self._pulled_back(j, columns[nodes], thresholds[nodes])
        parts = np.split(thresholds, np.cumsum([len(tree.left) for tree in trees]))
        return [
            replace(tree, threshold=own, rounding="single")
            for tree, own in zip(trees, parts, strict=False)
        ]

    def _pulled_back(self, j: int, columns: Ints, thresholds: Floats) -> Floats:
        """The greatest value of feature j at which each column is still at most its threshold."""
        (own, limits), back = np.unique([columns, thresholds], axis=1, return_inverse=True)

        def goes_left(values: Floats) -> Any:
            seen = self._trying(j, values)
            assert seen is not None
            return seen[np.arange(len(own)), own.astype(int)] <= limits

        low, high = (np.full(len(own), end) for end in self._span(j, REACH * self._rises(j, REACH)))
        never, always = ~goes_left(low), goes_left(high)
        for _ in range(HALVINGS):
            is_left = goes_left(middle := (low + high) / 2)
            low, high = np.where(is_left, middle, low), np.where(is_left, high, middle)
        return np.select([never, always], [-np.inf, np.inf], low)[back.ravel()]
