"""A model that was fitted elsewhere. It never changes, whatever is done to the points."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_point, as_row
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import softmax
from ensemble_gui.model.ensembles.adaboost import AdaBoost
from ensemble_gui.model.ensembles.bagging import Bagging
from ensemble_gui.model.ensembles.combiners import RAW_SUM, RULES, SAMME, Combiner
from ensemble_gui.model.ensembles.ensemble import shares
from ensemble_gui.model.ensembles.forest import Forest
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting, GradientRound
from ensemble_gui.model.ensembles.losses import ExponentialLoss, LogLoss
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.step import Event, Start, Step
from ensemble_gui.model.ensembles.voting import Voting
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.matching import matched, with_classes
from ensemble_gui.model.external.model_files import has_plain_trees, members_of, read_booster
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.text.reasons import reason

Family = Literal["log", "exponential", "samme", "soft", "weighted"]  # A loss, or a rule.
LOSSES = {"log": LogLoss, "exponential": ExponentialLoss}
LIBRARIES = {"lightgbm": "LightGBM", "xgboost": "XGBoost"}


@dataclass(frozen=True, eq=False)
class Parts:
    """Its members, which take our points."""

    members: list[Member]
    weights: Floats
    base: Floats


def samme_probabilities(F: Floats) -> Floats:
    """scikit-learn's, from the classes' shares of the vote."""
    K = len(F)
    return softmax((K * shares(F) - 1) / (K - 1) ** 2)


class OpenedModel(Method, frozen=True, kw_only=True):
    size_setting = "rounds"
    is_fixed: ClassVar[bool] = True

    name: str
    rounds: int
    classes: tuple[int, ...]  # Ours, for each of its own.
    like: Voting | Bagging | Forest | AdaBoost | GradientBoosting  # The nearest that we can train.
    family: Family = "log"
    best_round: int = 0  # If its library stopped early.
    has_trees: bool = True

    def parts(self, training: TrainingSet) -> Parts:
        raise NotImplementedError

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        parts, learner = self.parts(training), self.lone_learner
        pairs = zip(parts.members, parts.weights.tolist(), strict=True)
        if self.is_boosted:
            loss = LOSSES[self.family](self.classes, training.class_count)
            yield Start(parts.base, loss.link, loss.present)
            for member, weight in pairs:
                yield GradientRound(member=member, learner=learner, weight=weight, loss=loss)
            return
        link = samme_probabilities if self.family == "samme" else shares
        yield Start(parts.base, link, self.classes)
        for member, weight in pairs:
            error = float(np.mean((votes := member.votes(training.X)) != training.y))
            yield Step(member=member, learner=learner, weight=weight, votes=votes, error=error)

    @property
    def best_size(self) -> int | None:
        return self.best_round or None

    @property
    def is_boosted(self) -> bool:
        """Whether its members are raw scores that add up."""
        return self.family in LOSSES

    @property
    def is_sequential(self) -> bool:  # type: ignore[override]
        return self.like.is_sequential

    @property
    def combiner(self) -> Combiner:
        return RAW_SUM if self.is_boosted else (RULES | {"samme": SAMME})[self.family]

    @property
    def learners(self) -> tuple[Learner, ...]:
        return self.like.learners

    def prepare(self) -> None:
        pass

    def resized(self, size: int) -> Self:
        raise InputError(reason("fixed-model"))

    def with_setting(self, name: str, value: object) -> None:
        raise InputError(reason("fixed-model"))

    def with_learners(self, kinds: object) -> Self:
        raise InputError(reason("fixed-model"))

    def with_class(self, own: int, ours: int) -> Self:
        """With one of its classes named as another of ours, which swaps places with it."""
        classes = [self.classes[own] if each == ours else each for each in self.classes]
        classes[own] = ours
        return self.but(classes=tuple(classes))


class ModelFile(OpenedModel, frozen=True, kw_only=True, tag="model"):
    """An XGBoost or LightGBM model, as the text of its file."""

    sources: tuple[int, ...]  # The feature behind each of its columns,
    codes: tuple[tuple[float | None, ...], ...]  # and that column's value for each category.
    gap_value: float | None = None  # A number that it reads as a gap.
    text: str

    def __repr__(self) -> str:
        return f"<{self.name} model of {self.rounds} rounds>"

    @classmethod
    def on(
        cls,
        data: Dataset,
        text: str,
        gap_value: float | None = None,
        keep_classes: bool = False,
        frame_codes: bool = False,
    ) -> tuple[Dataset, Self]:
        """The model, and the data as it needs it.

        `keep_classes` says that the classes are in the model's order, and `frame_codes` that the
        categories are, where the file does not name them.
        """
        booster = _booster(text, gap_value)
        data, recoding = matched(booster, data, frame_codes)
        classes = tuple(range(booster.class_count))
        if not keep_classes:
            data, classes = with_classes(data, booster.class_count)
        codes = (recoding.codes.get(column, np.empty(0)) for column in range(booster.width))
        return data, cls(
            name=LIBRARIES[booster.library],
            rounds=len(booster.rounds),
            classes=classes,
            like=like_booster(booster),
            best_round=booster.best_round,
            has_trees=has_plain_trees(booster),
            sources=tuple(recoding.sources.tolist()),
            codes=tuple(map(as_point, codes)),
            gap_value=gap_value,
            text=text,
        )

    def parts(self, training: TrainingSet) -> Parts:
        return _parts(self.text, self.gap_value, self.sources, self.codes)

    def fits(self, data: Dataset) -> bool:
        """Whether what was saved about it is true of it and of this data."""
        booster = _booster(self.text, self.gap_value)
        return (
            (self.rounds, self.family) == (len(booster.rounds), "log")
            and self.has_trees == has_plain_trees(booster)
            and len(self.sources) == len(self.codes) == booster.width
            and all(0 <= j < len(data.features) for j in self.sources)
            and [*map(len, self.codes)] == [len(data.categories[j]) for j in self.sources]
            and all(self.codes[column] for column in booster.categorical if column < booster.width)
            and len({*self.classes} & {*range(len(data.classes))})
            == len(self.classes)
            == booster.class_count
        )


class LiveModel(OpenedModel, frozen=True, kw_only=True, tag="live"):
    """Python objects, on their way between this program's processes. No file ever holds one."""

    pickled: bytes

    def __repr__(self) -> str:
        return f"<{self.name} of {self.rounds} members>"

    def parts(self, training: TrainingSet) -> Parts:
        return _unpickled(self.pickled)


def _booster(text: str, gap_value: float | None) -> Booster:
    booster = read_booster(text)
    return booster if gap_value is None else replace(booster, gap_value=gap_value)


@lru_cache(maxsize=1)
def _parts(
    text: str, gap_value: float | None, sources: tuple[int, ...], codes: tuple[Point, ...]
) -> Parts:
    booster = _booster(text, gap_value)
    tables = {column: as_row(own)[0] for column, own in enumerate(codes) if own}
    return booster_parts(booster, members_of(booster, Recoding(np.array(sources), tables)))


def booster_parts(booster: Booster, members: list[Member]) -> Parts:
    return Parts(members, np.full(len(members), booster.scale), booster.base * booster.scale)


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Parts:
    return pickle.loads(pickled)


def like_booster(booster: Booster) -> GradientBoosting:
    like = GradientBoosting(len(booster.rounds), engine=booster.library)  # type: ignore[arg-type]
    return like.nearest(booster.settings)
