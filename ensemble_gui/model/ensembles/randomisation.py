"""Ways to make members differ besides their samples: their attributes and their parameters."""

import math
from typing import Annotated

from numpy.random import Generator

from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.settings import Range, Settings, settings_of

DRAWN = ("depth", "k", "c")


def random_columns(training: TrainingSet, count: int, rng: Generator) -> Columns | None:
    """So many of the features in use. 0 is all of them."""
    usable = training.columns or range(training.X.shape[1])
    if not 0 < count < len(usable):
        return training.columns
    return tuple(sorted(rng.choice(usable, count, replace=False).tolist()))


def drawable(learner: Learner) -> list[str]:
    """The names of those of its parameters that can be drawn."""
    return [name for name in DRAWN if name in settings_of(type(learner))]


class Ranges(Settings, frozen=True):
    """The ranges that members' parameters are drawn from, both ends included."""

    depth_from: Annotated[int, Range(1, 100)] = 1
    depth_to: Annotated[int, Range(1, 100)] = 8
    k_from: Annotated[int, Range(1, 500)] = 1
    k_to: Annotated[int, Range(1, 500)] = 15
    c_from: Annotated[float, Range(0.001, 10_000)] = 0.01
    c_to: Annotated[float, Range(0.001, 10_000)] = 100.0

    def applied(self, learner: Learner, rng: Generator) -> Learner:
        return learner.but(**{name: self._draw(name, rng) for name in drawable(learner)})

    def _draw(self, name: str, rng: Generator) -> float:
        low, high = sorted(getattr(self, f"{name}_{end}") for end in ("from", "to"))
        if name != "c":
            return int(rng.integers(low, high + 1))
        # C acts by its order of magnitude.
        return min(max(math.exp(rng.uniform(math.log(low), math.log(high))), low), high)
