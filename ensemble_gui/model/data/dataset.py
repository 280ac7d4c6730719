"""The points: an immutable table with a target and a train/test split."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensemble_gui.model.arrays import Categories, Flags, Floats, Ints
from ensemble_gui.model.data.row_names import RowNames
from ensemble_gui.model.data.schema import Schema, plain_numbers, typical
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_MAGNITUDE,
    MAX_POINTS,
    InputError,
    require_at_most,
)
from ensemble_gui.model.targets.base import Target, TaskName, Values
from ensemble_gui.model.targets.classes import ClassTarget, Label, encoded
from ensemble_gui.model.targets.numbers import NumberTarget, numbers
from ensemble_gui.text.reasons import reason


@dataclass(frozen=True, eq=False)
class Dataset:
    """Points with their classes or numbers. Build one with `Dataset.of`."""

    X: Floats  # NaN at a missing value. A category is its place in `categories`.
    y: Values  # Indices into `classes`, or floats if there are no classes.
    held_out: Flags
    ids: Ints  # Ascending. They follow a point through edits, as its row number does not.
    features: tuple[str, ...]
    classes: tuple[Label, ...]
    test_share: float = 0.0
    next_id: int = 0
    imputed: Ints | None = None  # (id, column) of each value that stands in for a missing one.
    categories: tuple[Categories, ...] = ()  # For each feature. By default all hold numbers.
    row_names: RowNames | None = None
    weights: Floats | None = None  # By id: how many rows each point stands for in a fit, above 0.
    flip_share: float = 0.0  # The label noise that was asked for.
    flips: Values | None = None  # (id, own value) of each point that `y` gives another.
    accepted: Ints | None = None  # (id, class as given, class suggested for it and accepted).
    given_test: Ints | None = None  # The ids that the user held out, while `held_out` is ours.
    older_copies: bool = False  # Copies are found as they were when its file was saved.
    target_name: str = ""  # Of the column that is predicted, if it has one.
    origin: object = field(default_factory=object)  # Shared by all edits of the same data.

    def __post_init__(self) -> None:
        require_at_most(len(self.X), MAX_POINTS, "points")
        require_at_most(len(self.classes), MAX_CLASSES, "classes")
        if not self.categories:
            object.__setattr__(self, "categories", ((),) * len(self.features))
        if any(label.target_name != self.target_name for label in self.classes):
            classes = tuple(replace(each, target_name=self.target_name) for each in self.classes)
            object.__setattr__(self, "classes", classes)
        low, high = (end.reduce(self.X, None, initial=0) for end in (np.fmin, np.fmax))
        if max(-low, high) > MAX_MAGNITUDE:
            raise InputError(reason("not-finite", limit=MAX_MAGNITUDE))
        if self.imputed is not None:
            object.__setattr__(self, "X", self._refilled())
        object.__setattr__(self, "y", self._labels(as_given=self.held_out))
        self.target.require_valid(self.y)
        for array in (self.X, self.y, self.held_out, self.ids):
            array.setflags(write=False)

    def _labels(self, as_given: Flags) -> Ints:
        """An accepted class is a guess, to be trained on. To score against it would flatter."""
        if self.accepted is None:
            return self.y
        unflipped = self.ids if self.flips is None else np.setdiff1d(self.ids, self.flips[:, 0])
        ids, given, accepted = self.accepted[np.isin(self.accepted[:, 0], unflipped)].T
        rows, y = np.searchsorted(self.ids, ids), self.y.copy()
        y[rows] = np.where(as_given[rows], given, accepted)
        return y

    @cached_property
    def given_y(self) -> Values:
        """Each point's class before any suggestion was accepted."""
        return self._labels(as_given=np.ones(len(self), dtype=bool))

    @property
    def imputed_cells(self) -> tuple[Ints, Ints]:
        """The row and the column of each value that stands in for a missing one."""
        pairs = np.empty((0, 2), np.intp) if self.imputed is None else self.imputed
        ids, columns = pairs[np.isin(pairs[:, 0], self.ids)].T
        return np.searchsorted(self.ids, ids), columns

    def _refilled(self) -> Floats:
        """With typical values of the training points as they now are, so that no split leaks."""
        (rows, columns), X = self.imputed_cells, self.X.copy()
        for column in np.unique(columns):
            gaps, is_known = rows[columns == column], ~self.held_out
            is_known[gaps] = False
            X[gaps, column] = typical(X[is_known, column, None], [self.categories[column]])
        return X

    @classmethod
    def of(
        cls,
        X: ArrayLike,
        labels: ArrayLike,
        features: Sequence[str] | None = None,
        classes: Sequence[Any] | None = None,
        task: TaskName = "classification",
    ) -> Self:
        """Make a data set in which every point is a training point.

        Parameters
        ----------
        X : array of shape (n, d), or DataFrame
            Columns of words or truth values are categorical, and None or NaN is a missing value. A
            frame's index names the rows. So does a column of near-unique words.
        labels : n numbers or strings
            The name of a Series becomes `target_name`.
        features : d names, default ``x1``, ``x2``, ...
            If a frame has columns of all these names, they are the ones taken.
        classes : the labels in the order wanted, default sorted
        task : {"classification", "regression"}
            In regression the labels are numbers to predict, and there are no classes.
        """
        categories: tuple[Categories, ...] = ()
        row_names = None
        if hasattr(X, "columns") or (values := plain_numbers(X)) is None:
            from ensemble_gui.model.data.frames import read_frame

            values, known, row_names = read_frame(X, features)
            features, categories = tuple(known), tuple(known.values())
        if task not in (tasks := get_args(TaskName)):
            choices = ", ".join(tasks)
            raise InputError(
                reason("not-a-choice", setting=("", "task"), value=task, choices=choices)
            )
        y, named = (numbers(labels), ()) if task == "regression" else encoded(labels, classes)
        if values.ndim != 2 or not values.shape[1] or y.shape != values.shape[:1]:
            raise InputError(reason("ragged"))
        if features is not None and len(features) != values.shape[1]:
            raise InputError(reason("feature-names"))
        return cls(
            X=values.copy(),
            y=y,
            held_out=np.zeros(len(y), dtype=bool),
            ids=np.arange(len(y)),
            features=tuple(features or (f"x{j + 1}" for j in range(values.shape[1]))),
            classes=named,
            next_id=len(y),
            categories=categories,
            row_names=row_names,
            target_name=target_name_of(labels),
        )

    def __repr__(self) -> str:
        target = f"{len(self.classes)} classes" if self.classes else "a numeric target"
        points = f"{len(self):,} points ({self.held_out.sum():,} held out)"
        return f"<Dataset of {points}, {len(self.features):,} features and {target}>"

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def target(self) -> Target:
        """As the data alone has it. `Experiment.target` adds the user's choices."""
        if self.y.dtype.kind == "f":
            return NumberTarget(self.target_name)
        return ClassTarget.of(self.target_name, self.classes, self.class_sizes)

    @cached_property
    def class_sizes(self) -> Ints:
        return np.bincount(self.y if self.classes else np.empty(0, int), None, len(self.classes))

    @cached_property
    def own_y(self) -> Values:
        """Each point's class without the label noise."""
        if self.flips is None:
            return self.y
        ids, classes = self.flips[np.isin(self.flips[:, 0], self.ids)].T
        y = self.y.copy()
        y[np.searchsorted(self.ids, ids)] = classes
        return y

    @cached_property
    def flipped(self) -> Flags:
        """The training points that label noise has given another class."""
        return np.asarray(self.y != self.own_y)

    @property
    def schema(self) -> Schema:
        return Schema(self.features, self.categories)

    @cached_property
    def has_missing(self) -> Flags:
        """For each feature."""
        return np.asarray(np.isnan(self.X).any(axis=0))

    def frame(self) -> Any:
        """The features as a pandas DataFrame, whose words are of the category type."""
        from ensemble_gui.model.data.frames import frame_of

        return frame_of(self.X, self.features, self.categories)

    def weights_of(self, rows: Ints) -> Floats | None:
        """None if all count alike. A point that was added later has weight 1."""
        if self.weights is None:
            return None
        return np.append(self.weights, 1.0).take(self.ids[rows], mode="clip")

    def tags(self, rows: Ints) -> NDArray[Any]:
        """What the window calls these points: a table's own id or row, or else their place."""
        return self.row_names.tags(self.ids[rows]) if self.row_names else rows + 1

    def tag(self, row: int) -> str:
        return str(self.tags(np.array([row]))[0])

    def source(self, row: int) -> tuple[int | None, dict[str, str]]:
        """A point's row in its file, and its cells in the columns that name rows."""
        names = self.row_names
        if names is None or (place := names.place(self.ids[row])) is None:
            return None, {}
        cells = (column[place] for column in names.cells)
        return int(names.rows[place]), dict(zip(names.headings, cells, strict=True))

    def taking(self, rows: Ints) -> Self:
        """Only these points, which must ascend."""
        parts = {name: getattr(self, name)[rows] for name in ("X", "y", "held_out", "ids")}
        return replace(self, **parts)

    def rows_of(self, ids: Ints | Sequence[int]) -> Ints:
        """The rows of those of these points that still exist."""
        ids = np.asarray(ids, dtype=np.intp)
        ids = np.unique(ids[ids <= self.ids[-1]]) if len(self) else ids[:0]
        rows = np.searchsorted(self.ids, ids)
        return rows[self.ids[rows] == ids]

    def class_index(self, key: int | None) -> int | None:
        return next((c for c, label in enumerate(self.classes) if label.key == key), None)


def target_name_of(labels: Any) -> str:
    """The name of a Series, or of a frame's only column. A column's mere place is none."""
    names = [*getattr(labels, "columns", [getattr(labels, "name", None)])]
    return names[0] if len(names) == 1 and isinstance(names[0], str) else ""
