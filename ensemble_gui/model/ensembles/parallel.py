"""Fits independent members: several at a time when they are small, on every core when large."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice

from numpy.random import Generator

from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.ensembles.step import Step, judged
from ensemble_gui.model.learners import Learner

POINTS_IN_A_BATCH = 16_000
FEWEST_POINTS_FOR_THREADS = 2_000  # With fewer, threads only take turns at the interpreter.
MOST_THREADS = 8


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

    threads = min(os.cpu_count() or 1, MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    ahead: deque[Future[list[Step]]] = deque()
    try:
        for batch in batches:
            ahead.append(pool.submit(timed, batch))
            if len(ahead) > 2 * threads:  # No further, so that giving up wastes little.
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
