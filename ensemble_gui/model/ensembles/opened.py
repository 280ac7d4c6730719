"""A model that was fitted elsewhere. It never changes, whatever is done to the points."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, ClassVar, Literal, Self

import msgspec
import numpy as np

from ensemble_gui.model.arrays import Floats, Link
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import as_row
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import TIE, shares, softmax
from ensemble_gui.model.ensembles.adaboost import AdaBoost
from ensemble_gui.model.ensembles.bagging import Bagging
from ensemble_gui.model.ensembles.combiners import RAW_SUM, RULES, SAMME, VALUE_SUM, Combiner
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.forest import Forest
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting, GradientRound
from ensemble_gui.model.ensembles.losses import LOSSES, MOST_EXPONENT, Loss, sigmoid
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.number_losses import (
    NUMBER_LOSSES,
    NumberLoss,
    QuantileLoss,
    SquaredLoss,
)
from ensemble_gui.model.ensembles.step import Event, Start, Step, judged
from ensemble_gui.model.ensembles.voting import Voting
from ensemble_gui.model.external.booster import Booster, LinkName, LossName, Objective
from ensemble_gui.model.external.libraries import apart, file_scores
from ensemble_gui.model.external.model_files import (
    has_plain_trees,
    library_rounds,
    members_of,
    read_booster,
)
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.model.member_kind import INCREMENTS, MemberKind
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.targets.classes import ClassCoding
from ensemble_gui.model.targets.numbers import weighted_mean
from ensemble_gui.text.reasons import reason

# A loss, or a rule.
Family = Literal[
    "log", "exponential", LossName, "samme", "soft", "weighted", "mean", "weighted-median"
]
LIBRARIES = {"lightgbm": "LightGBM", "xgboost": "XGBoost"}


@dataclass(frozen=True, eq=False)
class Parts:
    """Its members, which take our points."""

    members: list[Member]
    weights: Floats
    base: Floats
    inverse: Link | None = None  # Of a transform of the target, which follows its link.
    calibration: Callable[[Link, Floats], Floats] | None = None  # Given its link and F.


def predicted(link: LinkName, inverse: Link | None, F: Floats) -> Floats:
    """A regressor's raw scores, in the target's units."""
    if link == "log":
        F = np.exp(np.minimum(F, MOST_EXPONENT))
    elif link == "sqrt":
        F = F * np.abs(F)
    elif link == "logit":
        F = sigmoid(F)
    return inverse(F) if inverse else F


@dataclass(frozen=True, kw_only=True)
class LinkedLoss(NumberLoss):
    """Of the predictions of a model whose F is not in the target's units."""

    link: Link

    def response(self, F: Floats) -> Floats:
        return self.link(F)

    def value(self, Y: Floats, F: Floats) -> float:
        return super().value(Y, self.link(F))

    def quantities(self, Y: Floats, F: Floats, output: int) -> dict[str, Floats]:
        return super().quantities(Y, self.link(F), output) | {"raw": F[0]}


class _LinkedSquared(LinkedLoss, SquaredLoss):
    pass


class _LinkedQuantile(LinkedLoss, QuantileLoss):
    """A quantile of ln y or √y is that quantile of y, which a mean is not."""


def described(objective: Objective | None, is_transformed: bool = False) -> dict[str, Any]:
    """The fields of a boosted `OpenedModel`. A loss that we lack is shown as squared error."""
    if objective is None:
        return {"family": "log"}
    is_kept = objective.loss == "quantile" or (objective.is_ours and not is_transformed)
    family = objective.loss if is_kept else "squared"
    return {"family": family, "link": objective.link, "quantile": objective.quantile}


def boosted_link(loss: str, classes: tuple[int, ...], class_count: int) -> Link:
    coding = ClassCoding(classes, class_count)
    return partial(coding.link, LOSSES[loss](len(coding.outputs)).response)


def samme_probabilities(F: Floats) -> Floats:
    """scikit-learn's, from the classes' shares of the vote."""
    K = len(F)
    return softmax((K * shares(F) - 1) / (K - 1) ** 2)


class OpenedModel(Method, frozen=True, kw_only=True):
    """A fitted ensemble. It has no settings, and `grow` only hands over its members."""

    is_fixed: ClassVar[bool] = True

    name: str
    title: str = ""  # What the user calls it.
    rounds: int
    classes: tuple[int, ...]  # Ours, for each of its own. A regressor has none.
    # The nearest that we can train.
    similar: Voting | Bagging | Forest | AdaBoost | GradientBoosting = msgspec.field(name="like")
    family: Family = "log"
    link: LinkName = "identity"
    quantile: float = 0.5
    unit: float = 0.0  # The size of the outputs of a regressor's members, where they are no trees.
    best_round: int = 0  # If its library stopped early.
    default_round: int = 0  # Where it stops when it predicts, if not at the end.
    has_trees: bool = True
    is_dart: bool = False
    is_calibrated: bool = False
    uncarried: tuple[str, ...] = ()  # Its settings that `similar` cannot take,
    is_assumed: bool = False  # and whether the rest are only its library's defaults.
    moved: str = ""  # A column that the user gave out of place, to a model that goes by place.
    threshold: float | None = None  # On the second of two classes, if it has its own.

    def parts(self) -> Parts:
        raise NotImplementedError

    def threshold_for(self, positive: int) -> float | None:
        """Its own, as it applies to either class."""
        if self.threshold is None or positive == self.classes[1]:
            return self.threshold
        return 1 - self.threshold + 2 * TIE  # A score on the threshold goes to the other class.

    def measured(self, X: Floats) -> Self:
        """With the `unit` that it has at these points, so that no sum loses digits."""
        if self.classes or self.has_trees:
            return self
        return self.but(unit=float(np.abs(self.parts().members[0].outputs(X)).max()))

    def _sized_parts(self) -> Parts:
        parts = self.parts()
        members: list[Any] = parts.members
        if self.unit:
            return replace(parts, members=[replace(each, peak=self.unit) for each in members])
        return parts

    def _loss(self, weights: Floats | None = None) -> Loss:
        parts = self.parts()
        if self.classes:
            return LOSSES[self.family](len(parts.base))
        if self.link == "identity" and not parts.inverse:
            return NUMBER_LOSSES[self.family](1, self.quantile, weights)
        kind = _LinkedQuantile if self.family == "quantile" else _LinkedSquared
        return kind(1, self.quantile, link=partial(predicted, self.link, parts.inverse))

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        parts, learner = self._sized_parts(), self.lone_learner
        pairs = zip(parts.members, parts.weights.tolist(), strict=True)
        yield Start(parts.base, self._link(training.target.width), self.classes or (0,))
        if self.is_boosted:
            loss = self._loss(training.weights)
            for member, weight in pairs:
                yield GradientRound(member=member, learner=learner, weight=weight, loss=loss)
            return
        for member, weight in pairs:
            (votes,), (error,) = judged([member], training)
            yield Step(member=member, learner=learner, weight=weight, votes=votes, error=error)

    @property
    def size(self) -> int:
        return self.rounds

    @property
    def default_size(self) -> int | None:
        return self.default_round if 0 < self.default_round < self.rounds else None

    @property
    def best_size(self) -> int | None:
        return self.best_round or None

    @property
    def is_boosted(self) -> bool:
        """Whether its members are raw scores that add up."""
        return self.family in LOSSES or self.family in NUMBER_LOSSES

    @property
    def loss(self) -> str | None:
        """The nearest of ours to the one that it was boosted under."""
        return getattr(self.similar, "loss", None) if self.is_boosted else None

    @property
    def is_sequential(self) -> bool:  # type: ignore[override]
        return self.is_boosted or self.family in ("samme", "weighted-median")

    def member_kind(self, target: Target) -> MemberKind:
        return INCREMENTS if self.is_boosted else target.member_kind

    @property
    def combiner(self) -> Combiner:
        if self.is_boosted:
            return RAW_SUM if self.classes else VALUE_SUM
        return (RULES | {"samme": SAMME})[self.family]

    @property
    def learners(self) -> tuple[Learner, ...]:
        return self.similar.learners

    def prepare(self) -> None:
        pass

    def scores(self, X: Floats, class_count: int) -> Floats:
        """(K, n), or a regressor's (1, n), as it predicts."""
        parts, size = self._sized_parts(), self.default_size
        members, link = tuple(parts.members[:size]), self._link(class_count)
        return Ensemble(members, parts.weights[:size], self.combiner, parts.base, link).scores(X)

    def _link(self, class_count: int) -> Link:
        if not self.classes:
            return self._loss().response if self.is_boosted else weighted_mean
        link: Link = samme_probabilities if self.family == "samme" else shares
        if self.is_boosted:
            link = boosted_link(self.family, self.classes, class_count)
        return partial(own, link) if (own := self.parts().calibration) else link

    def with_class(self, own: int, ours: int) -> Self:
        """With one of its classes named as another of ours, which swaps places with it."""
        classes = [self.classes[own] if each == ours else each for each in self.classes]
        classes[own] = ours
        return self.but(classes=tuple(classes))


class ModelFile(OpenedModel, frozen=True, kw_only=True, tag="model"):
    """An XGBoost or LightGBM model, as the text of its file."""

    sources: tuple[int, ...]  # The feature behind each of its columns,
    codes: tuple[tuple[float | None, ...], ...]  # and that column's value for each category.
    # A number that it reads as a missing value.
    missing_value: float | None = msgspec.field(default=None, name="gap_value")
    dummies: tuple[int, ...] = ()  # Its columns that are 1 for one category, and 0 even at a NaN.
    asks_library: bool = False  # For each round's scores, as our reading does not give them.
    text: str

    def __repr__(self) -> str:
        return f"<{self.name} model of {self.rounds} rounds>"

    def parts(self) -> Parts:
        return _parts(self)

    @property
    def recoding(self) -> Recoding:
        tables = {column: as_row(own)[0] for column, own in enumerate(self.codes) if own}
        fills = np.where(np.isin(np.arange(len(self.sources)), self.dummies), 0, np.nan)
        return Recoding(np.array(self.sources), tables, fills if self.dummies else None)

    def ask_library(self, X: Floats) -> Floats | None:
        """The raw scores after every round. None if its library is neither there nor needed."""
        library = read_booster(self.text).library
        said = apart(library, partial(file_scores, library, self.text, self.recoding(X)))
        if said is None and self.asks_library:
            raise InputError(reason("needs-library", method=library))
        return said

    def fits(self, data: Dataset) -> bool:
        """Whether what was saved about it is true of it and of this data."""
        booster = read_booster(self.text).missing_at(self.missing_value)
        return (
            self.rounds == len(booster.rounds)
            and self == self.but(**described(booster.objective))
            and bool(self.classes) == bool(data.classes)
            and (self.threshold is None or (len(self.classes) == 2 and -1 < self.threshold < 2))
            and 0 <= self.unit < np.inf
            and not (self.unit and self.has_trees)
            and self.has_trees == (has_plain_trees(booster) and not self.asks_library)
            and (booster.has_trees or self.asks_library)
            and len(self.sources) == len(self.codes) == booster.width
            and all(0 <= j < len(data.features) for j in self.sources)
            and [*map(len, self.codes)] == [len(data.categories[j]) for j in self.sources]
            and all(self.codes[column] for column in booster.categorical if column < booster.width)
            and len({*self.classes} & {*range(len(data.classes))})
            == len(self.classes)
            == booster.class_count
            and not (self.asks_library and self.ask_library(data.X[:1]) is None)
        )


class LiveModel(OpenedModel, frozen=True, kw_only=True, tag="live"):
    """Python objects, on their way between this program's processes. No file ever holds one."""

    pickled: bytes
    missing_value: float | None = None  # The number that became NaN in its points.

    def __repr__(self) -> str:
        return f"<{self.name} of {self.rounds} members>"

    def parts(self) -> Parts:
        return _unpickled(self.pickled)


@lru_cache(maxsize=1)
def _parts(model: ModelFile) -> Parts:
    booster = read_booster(model.text).missing_at(model.missing_value)
    if not model.asks_library:
        return booster_parts(booster, members_of(booster, model.recoding))
    members = library_rounds(booster, model.text, model.recoding)
    return booster_parts(replace(booster, base=booster.staged_base), members)


def booster_parts(booster: Booster, members: list[Member]) -> Parts:
    return Parts(members, np.full(len(members), booster.scale), booster.base * booster.scale)


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Parts:
    return pickle.loads(pickled)
