"""Methods whose members are made independently, so that any rule can combine them.

Members are fitted several at a time when they are small, and on every core when large.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from typing import Literal, Self

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.cores import MOST_THREADS
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import RULES, Combiner, RuleName
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.step import Step, judged
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.limits import MAX_WEIGHT, InputError
from ensemble_gui.text.reasons import reason

POINTS_IN_A_BATCH = 16_000
FEWEST_POINTS_FOR_THREADS = 2_000  # With fewer, threads only take turns at the interpreter.


@dataclass(frozen=True, eq=False)
class Assignment:
    """All that decides one member."""

    learner: Learner
    sample: Sample
    rng: Generator
    is_bag: bool = True


def fitted(assignments: Iterable[Assignment]) -> Iterator[Step]:
    def alike(each: Assignment) -> object:
        return each.learner, each.sample.training.columns

    for _, run in groupby(assignments, alike):
        yield from _fit_run(run)


def _fit_run(run: Iterator[Assignment]) -> Iterator[Step]:
    first = next(run)
    size, in_batches = len(first.sample.training), first.learner.fits_in_batches
    count, run = max(1, POINTS_IN_A_BATCH // size) if in_batches else 1, chain([first], run)
    batches = iter(lambda: list(islice(run, count)), [])
    if in_batches and size >= FEWEST_POINTS_FOR_THREADS:
        return _on_threads(batches)
    return chain.from_iterable(map(_fit_batch, batches))


def _on_threads(batches: Iterator[list[Assignment]]) -> Iterator[Step]:
    def timed(batch: list[Assignment]) -> list[Step]:
        began = cpu_seconds()
        steps = _fit_batch(batch)
        each = (cpu_seconds() - began) / len(steps)
        return [replace(step, seconds_elsewhere=each) for step in steps]

    pool = ThreadPoolExecutor(MOST_THREADS)
    ahead: deque[Future[list[Step]]] = deque()
    try:
        for batch in batches:
            ahead.append(pool.submit(timed, batch))
            if len(ahead) > 2 * MOST_THREADS:  # No further, so that giving up wastes little.
                yield from ahead.popleft().result()
        for future in ahead:
            yield from future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _fit_batch(batch: list[Assignment]) -> list[Step]:
    learner, training = batch[0].learner, batch[0].sample.training
    members = learner.fit_many([each.sample for each in batch], [each.rng for each in batch])
    return [
        Step(
            member=member,
            learner=learner,
            votes=own_votes,
            error=error,
            times_drawn=each.sample.times_drawn if each.is_bag else None,
            keeps_weights=training.weights is not None,
            columns=training.columns,
        )
        for each, member, own_votes, error in zip(
            batch, members, *judged(members, training), strict=True
        )
    ]


class Committee(Method, frozen=True, kw_only=True):
    rule: RuleName = "plurality"
    weighting: Literal["equal", "typed", "validation"] = "typed"
    calibrate: bool = False

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        """What member m is to be fitted on, and how."""
        raise NotImplementedError

    def grow(
        self, training: TrainingSet, seed: int, members: Iterable[int] | None = None
    ) -> Iterator[Step]:
        wanted = range(self.size) if members is None else members
        return fitted(self.assignment(training, seed, m) for m in wanted)

    @property
    def combiner(self) -> Combiner:
        return RULES[self.rule]

    @property
    def member_settings(self) -> Self:
        return self.but(rule="plurality", weighting="typed", calibrate=False)

    @property
    def weights_from(self) -> str:
        """The weighting in force, as the rule may take no weights."""
        return self.weighting if self.combiner.is_weighted else "equal"

    @property
    def is_calibrated(self) -> bool:
        return self.calibrate and not self.combiner.counts_votes

    @property
    def needs_validation(self) -> bool:
        return self.combiner.learns or self.is_calibrated or self.weights_from == "validation"

    @property
    def typed_weights(self) -> Floats:
        """One for each member."""
        raise NotImplementedError

    def with_weight(self, member: int, weight: float) -> Self:
        """With one member's typed weight changed."""
        raise NotImplementedError

    def unused(self) -> frozenset[str]:
        idle = {
            "weighting": not self.combiner.is_weighted,
            "weight": self.weights_from != "typed",
            "weights": self.weights_from != "typed",
            "calibrate": self.combiner.counts_votes or self.combiner.has_units,
        }
        return frozenset(name for name in idle if idle[name])


class SampledCommittee(Committee, frozen=True, kw_only=True):
    """A committee whose members are not listed, so their weights are a setting of their own."""

    weights: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all(0 <= weight <= MAX_WEIGHT for weight in self.weights):
            raise InputError(reason("weight-range", most=MAX_WEIGHT))

    @property
    def member_settings(self) -> Self:
        return super().member_settings.but(weights=())

    @property
    def draws_samples(self) -> bool:
        return True

    @property
    def typed_weights(self) -> Floats:
        return np.append(self.weights, np.ones(self.size))[: self.size]

    def with_weight(self, member: int, weight: float) -> Self:
        weights = [*self.weights, *[1.0] * (member + 1 - len(self.weights))]
        weights[member] = weight
        return self.but(weights=tuple(weights))
