"""An experiment: everything that decides the results, as one immutable value."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Flags
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import as_given, given_test, tuning_half
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.data.training_set import Columns
from ensemble_gui.model.ensembles.methods import METHODS, Bagging, Method
from ensemble_gui.model.ensembles.opened import LiveModel, OpenedModel
from ensemble_gui.model.ensembles.sampling import Listed, PerClass
from ensemble_gui.model.limits import MAX_FOLDS, InputError
from ensemble_gui.model.member_kind import MemberKind
from ensemble_gui.model.seeds import MAX_SEED
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.targets.classes import Costs, with_cost, without_strays
from ensemble_gui.text.names import untitled
from ensemble_gui.text.reasons import reason

PointSet = Literal["train", "test", "folds", "oob"]
MAX_PINNED = 4
TARGET_CHOICES = ("positive_key", "threshold", "costs", "beta")  # Its target gives them meaning.
_TARGETS_OWN = Method()  # Stands for the target's default method.


@dataclass(frozen=True)
class Experiment:
    """Data, a method with its settings, and a seed."""

    data: Dataset
    method: Method = _TARGETS_OWN
    seed: int = 0
    shelved: tuple[Method, ...] = ()  # The other methods' settings, where not their defaults.
    positive_key: int | None = None
    score_on: PointSet = "test"
    title: str = field(default_factory=untitled)
    recipe: Recipe | None = None  # What generated the data, if anything did.
    threshold: float | None = None
    trained_on: Columns | None = None  # The features that members may use, if not all.
    costs: Costs = ()
    beta: float = 1.0
    folds: int = 5  # For scoring on "folds".
    pinned: tuple[Method, ...] = ()  # Settings kept for comparison.
    is_tuned: bool = False  # Half of a fixed model's test set has chosen its threshold or round.
    picked_threshold: float | None = None  # The threshold, for as long as it is the folds' pick.

    def __post_init__(self) -> None:
        target = self.data.target
        if self.method is _TARGETS_OWN:
            object.__setattr__(self, "method", self._fresh(target.default_method))
        elif self.method.is_fixed:
            object.__setattr__(self, "data", self._unseen_only())
            if self.threshold is None:
                object.__setattr__(self, "threshold", self.own_threshold)
        else:
            object.__setattr__(self, "method", self.method.suiting(target))
        if self.picked_threshold != self.threshold:
            object.__setattr__(self, "picked_threshold", None)
        for name in ("shelved", "pinned"):
            kept = (m if m.is_fixed else m.suiting(target, True) for m in getattr(self, name))
            object.__setattr__(self, name, tuple(kept))
        _ = self.target  # It refuses choices that it cannot use.
        if len(self.pinned) > MAX_PINNED:
            raise InputError(reason("too-many-pins", most=MAX_PINNED))
        if not 2 <= self.folds <= MAX_FOLDS:
            raise InputError(reason("folds-range", most=MAX_FOLDS, folds=self.folds))
        if self.trained_on is not None:
            chosen, known = set(self.trained_on), set(range(len(self.data.features)))
            if not chosen or not chosen <= known:
                raise InputError(reason("no-features"))
            # One spelling for each choice, so that equal choices share their members.
            object.__setattr__(
                self, "trained_on", None if chosen == known else tuple(sorted(chosen))
            )
        if not 0 <= self.seed <= MAX_SEED:
            raise InputError(reason("seed-range", most=MAX_SEED, seed=self.seed))

    def __repr__(self) -> str:
        name = getattr(self.method, "name", type(self.method).__name__)
        size = f"{self.method.size:,} members on {len(self.data):,} points"
        return f"<Experiment with {name}: {size}, seed {self.seed}>"

    def _unseen_only(self) -> Dataset:
        """A model from elsewhere may have seen any point but those that the user held out."""
        data = self.data
        if not self.is_tuned:
            return as_given(data)
        unseen = data.held_out & np.isin(data.ids, given_test(data))
        return data if np.array_equal(unseen, data.held_out) else replace(data, held_out=unseen)

    @property
    def own_threshold(self) -> float | None:
        """That of the model in use, if it came with one. It is in force until another is set."""
        if not isinstance(self.method, OpenedModel) or self.method.threshold is None:
            return None
        return self.method.threshold_for(
            self.data.target.chosen(positive_key=self.positive_key).positive
        )

    @cached_property
    def tuning_points(self) -> Flags:
        """What a fixed model's threshold and round are chosen on, as it has no folds."""
        data = self.data
        if self.is_tuned:
            return np.isin(data.ids, given_test(data)) & ~data.held_out
        return tuning_half(data)

    def tuned(self) -> Self:
        """With those points held out no longer, since a choice has been made on them."""
        if self.is_tuned or not (self.method.is_fixed and self.tuning_points.any()):
            return self
        data, rest = self.data, self.data.held_out & ~self.tuning_points
        share = float(min(rest.mean(), data.test_share))
        data = replace(data, held_out=rest, test_share=share, given_test=given_test(data))
        return replace(self, data=data, is_tuned=True)

    def untuned(self) -> Self:
        """With the whole test set back, and so without the threshold."""
        if not self.is_tuned:
            return self
        return replace(self, data=as_given(self.data), is_tuned=False, threshold=None)

    @property
    def used_features(self) -> Columns:
        chosen = None if self.method.is_fixed else self.trained_on
        return chosen or tuple(range(len(self.data.features)))

    @cached_property
    def fit_key(self) -> Hashable:
        """Equal for experiments that have the same trace."""
        return (self.data, self.method, self.seed, self.trained_on, self.target.cut, self.folds)

    @cached_property
    def target(self) -> Target:
        return self.data.target.chosen(**{name: getattr(self, name) for name in TARGET_CHOICES})

    @property
    def positive(self) -> int:
        """The index of the positive class."""
        return self.target.positive

    @property
    def member_kind(self) -> MemberKind:
        return self.method.member_kind(self.target)

    @cached_property
    def point_sets(self) -> tuple[PointSet, ...]:
        """The sets that this experiment can be scored on."""
        method = self.method
        exists: dict[PointSet, bool] = {
            "train": True,
            "test": bool(self.data.held_out.any()),
            "folds": not method.is_fixed,
            # A balanced bag leaves out hardly any point of a rare class.
            "oob": method.has_bags and not (method.needs_validation or method.is_balanced),
        }
        return tuple(name for name in exists if exists[name])

    @cached_property
    def scored_set(self) -> PointSet:
        """The chosen set if there is one, or else the held-out points, or else the training."""
        known = self.point_sets
        return self.score_on if self.score_on in known else "test" if "test" in known else "train"

    def with_positive(self, key: int) -> Self:
        """A model's own threshold goes on deciding as it did."""
        is_own = self.threshold == self.own_threshold
        return replace(self, positive_key=key, threshold=None if is_own else self.threshold)

    def with_cost(self, true_class: int, decided: int, cost: float) -> Self:
        """With one cell of the cost matrix changed. Column K is a rejection."""
        costs = with_cost(self.costs, self.data.classes, true_class, decided, cost)
        return replace(self, costs=costs)

    def with_pin(self) -> Self:
        """With the current settings kept for comparison. Typed samples would not follow edits."""
        return replace(self, pinned=(*self.pinned, self.without_lists().without_model().method))

    def settings(self, kind: str) -> Method:
        """The settings of any method, whether in use or not."""
        known = (method for method in (self.method, *self.shelved) if method.kind() == kind)
        return next(known, None) or self._fresh(kind)

    def _fresh(self, kind: str) -> Method:
        return METHODS[kind]().suited(self.data)

    def using(self, method: Method) -> Self:
        """Switch to this method and these settings, keeping the others' for later."""
        others = (self.settings(kind) for kind in METHODS if kind != method.kind())
        shelved = tuple(other for other in others if other != self._fresh(other.kind()))
        is_own = self.threshold == self.own_threshold  # It would not suit another's scores.
        threshold = None if is_own else self.threshold
        if method.is_fixed:
            return replace(self, method=method, shelved=shelved, threshold=threshold)
        opened = self.opened_model
        kept = (opened,) if opened else ()
        threshold = None if self.is_tuned else threshold
        return replace(
            self.untuned(), method=method, shelved=(*shelved, *kept), threshold=threshold
        )

    @property
    def opened_model(self) -> OpenedModel | None:
        """The model from elsewhere, whether in use or not."""
        return next((m for m in (self.method, *self.shelved) if isinstance(m, OpenedModel)), None)

    @property
    def opened_models(self) -> list[OpenedModel]:
        """That one, and then any that are pinned."""
        return [m for m in (self.opened_model, *self.pinned) if isinstance(m, OpenedModel)]

    @property
    def live_model(self) -> LiveModel | None:
        """The first of those that no file can hold."""
        return next((m for m in self.opened_models if isinstance(m, LiveModel)), None)

    def using_similar(self) -> Self:
        """Switch from a model from elsewhere to the nearest method of our own."""
        return self.using(self.method.similar) if isinstance(self.method, OpenedModel) else self

    def without_model(self, kind: type[OpenedModel] = OpenedModel) -> Self:
        """Without any model of this kind, pinned or not."""
        own = self.using_similar() if isinstance(self.method, kind) else self
        shelved, pinned = (
            tuple(m for m in each if not isinstance(m, kind)) for each in (own.shelved, own.pinned)
        )
        return replace(own, shelved=shelved, pinned=pinned)

    def keeping(self, method: Method) -> Self:
        """Store these settings without switching method."""
        changed = self.using(method)
        return changed.using(self.method if self.method.kind() != method.kind() else method)

    def edited(self, data: Dataset) -> Self:
        """With edited data. Listed samples follow their points to their new numbers."""
        for opened in self.opened_models:
            keys = [
                [label.key for label in each.classes[: max(opened.classes, default=-1) + 1]]
                for each in (self.data, data)
            ]
            if keys[0] != keys[1]:
                raise InputError(reason("model-needs-class"))
        changed = replace(self, data=data, costs=without_strays(self.costs, data.classes))
        if data.ids is self.data.ids or not (listed := _listed(self.settings("bagging"))):
            return changed
        old_numbers = self.data.rows_of(data.ids) + 1
        numbers = dict(zip(old_numbers.tolist(), range(1, len(old_numbers) + 1), strict=True))
        return changed.keeping(self.settings("bagging").but(sampling=listed.renumbered(numbers)))

    def without_lists(self) -> Self:
        """With random samples in place of typed ones."""
        bagging = self.settings("bagging")
        return self.keeping(bagging.but(sampling=PerClass())) if _listed(bagging) else self

    def redrawn(self) -> Self:
        """With fresh randomness for every member."""
        changed = self.without_lists() if _listed(self.method) else self
        return replace(changed, seed=(self.seed + 1) % (MAX_SEED + 1))


def _listed(method: Method) -> Listed | None:
    if isinstance(method, Bagging) and isinstance(method.sampling, Listed):
        return method.sampling
    return None
