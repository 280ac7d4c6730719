"""What a model is shown of our points, and its trees' questions in the points' own terms.

Most pipelines treat each column on its own: they scale it, fill its NaNs or encode it. Trying
values shows whether one does. If so its steps fold into the trees, which then ask about “Age” and
“Sex” and need the pipeline no more.
"""

from collections.abc import Callable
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
from ensemble_gui.model.limits import MAX_MAGNITUDE
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree

TRIED = 200
MOST_LEVELS = 50  # A feature of so few numbers may be encoded like a category.
REACH = 10  # Thresholds are looked for so many spans beyond the data.
HALVINGS = 64


@dataclass(frozen=True, eq=False)
class Form:
    """The user's rows, and one way in which a model might read them."""

    rows: Any  # A frame or an array.
    absent: float | None  # What stands here for a cell that is left out, if they were sparse.
    missing: float | None  # The number that stands there for a missing value.
    moved: str  # A held-out column that is out of place, if they are read by place.


def dense(matrix: Any, absent: float) -> Floats:
    stored = sparse.coo_array(matrix.tocsr())
    cells = np.full(matrix.shape, absent, np.result_type(matrix.dtype, np.float32))
    cells[stored.row, stored.col] = stored.data
    return cells


@dataclass(frozen=True, eq=False)
class Translator:
    """From our array to rows such as the user's, and on through any `transform`."""

    features: tuple[str, ...]
    cells: dict[int, Any]  # For each categorical feature: the user's own value of each category.
    form: Form  # With one row.
    transform: Callable[[Any], Any] | None = None
    absent: float = 0.0  # What the last estimator makes of a cell that a sparse matrix leaves out.

    @classmethod
    def of(cls, data: Dataset, form: Form, transform: Any = None) -> "Translator":
        names = [*map(str, getattr(form.rows, "columns", data.features))]
        given, cells = pd.DataFrame(form.rows).set_axis(names, axis=1), {}
        for j, categories in enumerate(data.categories):
            column = given[data.features[j]] if categories else None
            if column is None:
                continue
            if column.dtype == "category":
                cells[j] = pd.Categorical.from_codes(range(len(categories)), dtype=column.dtype)
                continue
            codes, firsts = np.unique(data.X[:, j], return_index=True)
            own = dict(zip(codes.tolist(), column.iloc[firsts], strict=True))
            # Only a number can be a category that no point has.
            values = [own[c] if c in own else float(name) for c, name in enumerate(categories)]
            cells[j] = pd.Series(values, dtype=column.dtype).array
        return cls(data.features, cells, replace(form, rows=form.rows[:1]), transform)

    def __call__(self, X: Floats) -> Any:
        form, columns = self.form, {}
        dtypes = {str(name): dtype for name, dtype in getattr(form.rows, "dtypes", {}).items()}
        for j, name in enumerate(self.features):
            x = X[:, j]
            if j in self.cells:
                columns[name] = self.cells[j].take(
                    np.nan_to_num(x, nan=-1).astype(int), allow_fill=True
                )
                continue
            x = np.where(np.abs(x) < MAX_MAGNITUDE, x, np.copysign(np.inf, x) + 0 * x)
            x = x if form.missing is None else np.where(np.isnan(x), form.missing, x)
            dtype = dtypes.get(name, np.dtype(float) if dtypes else form.rows.dtype)
            if dtypes and dtype.kind in "iu" and (np.abs(x) < 2**53).all() and not (x % 1).any():
                x = x.astype(np.int64)  # CatBoost takes no float for a category.
            columns[name] = x.astype(np.float32) if dtype == np.float32 else x
        if dtypes:
            own = form.rows.iloc[np.zeros(len(X), dtype=int)].reset_index(drop=True)
            table = pd.DataFrame({name: columns.get(str(name), own[name]) for name in own})
        else:
            table = pd.DataFrame(columns).to_numpy()
        if form.absent is not None:
            at = np.nonzero(~np.isnan(table) if np.isnan(form.absent) else table)
            table = sparse.csr_matrix((table[at], at), table.shape)
        return table if self.transform is None else self.transform(table)

    def matrix(self, X: Floats) -> Any:
        """As plain numbers, which are sparse if the model's are."""
        seen = self(X)
        if isinstance(seen, pd.DataFrame) and self.transform is not None:
            coded = seen.select_dtypes("category")
            seen = seen.assign(**{n: c.cat.codes.where(c.notna()) for n, c in coded.items()})
        return seen.tocsr() if sparse.issparse(seen) else np.asarray(seen, dtype=np.float64)

    def numbers(self, X: Floats) -> Floats:
        seen = self.matrix(X)
        return dense(seen, self.absent).astype(np.float64) if sparse.issparse(seen) else seen


def with_codes(data: Dataset, form: Form, ask: Callable[[Any], Any]) -> Dataset:
    """With categories in place of whole numbers, wherever the model refuses one between them."""
    see = Translator.of(data, form)
    for j, x in enumerate(data.X.T):
        if not (data.categories[j] or np.nansum(x % 1)):
            try:
                ask(see(data.X[:1] + (np.arange(len(data.features)) == j) / 2))
            except Exception:  # It may be anyone's code.
                data = edits.as_categorical(data, j, keeps_codes=False)
                see = Translator.of(data, form)
    return data


class Inputs:
    """`data` gains a categorical feature wherever the pipeline encodes numbers as categories."""

    def __init__(self, data: Dataset, form: Form, transform: Any) -> None:
        self.data, self._steps = data, transform
        self._rows = some_of(np.arange(len(data)), TRIED)
        self.see = Translator.of(data, form, transform)
        for j in range(len(data.features) if transform is not None else 0):
            is_few = len(np.unique(data.X[:, j])) <= MOST_LEVELS
            if is_few and not data.categories[j] and not self._rises(j, 0):
                self.data = edits.as_categorical(self.data, j, keeps_codes=False)
                self.see = Translator.of(self.data, form, transform)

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
        data, tried, varies = self.data, [], []
        for j in range(len(data.features)):
            seen = self._trying(j, self._values(j))
            if seen is None or not (data.categories[j] or self._rises(j, 0)):
                return None
            at_missing = self._trying(j, np.array([np.nan]))
            tried.append((seen, seen[0] * np.nan if at_missing is None else at_missing[0]))
            taken = seen if at_missing is None else np.vstack([seen, at_missing])
            varies.append(np.ptp(np.nan_to_num(taken, nan=-1e300), axis=0) > 0)
        if np.sum(varies, axis=0).max() > 1:
            return None
        sources = np.argmax(varies, axis=0)
        codes = {c: tried[j][0][:, c] for c, j in enumerate(sources) if data.categories[j]}
        return Recoding(sources, codes, np.array([tried[j][1][c] for c, j in enumerate(sources)]))

    def trees(self, natives: list[NativeTree]) -> list[Tree] | None:
        """The same trees on our features, unless the pipeline mixes them."""
        if self._steps is None and self.see.form.missing is None and not any(self.data.categories):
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
        # LightGBM cuts just above 0, nearer than halving comes.
        low = np.where(goes_left(0 * low), low.clip(min=0), low) if (low * high < 0).any() else low
        return np.select([never, always], [-np.inf, np.inf], low)[back.ravel()]
