"""A long fit takes the cores that are free, and gives the same numbers on any number of them."""

from dataclasses import replace
from itertools import cycle

import lightgbm
import numpy as np
import pytest
from sklearn.datasets import make_classification

import ensemble_gui as eg
from ensemble_gui.model import cores
from ensemble_gui.model.ensembles.engines import lightgbm as engine
from tests.model.helpers import fitted


def paced(monkeypatch, free_cores, share_of_a_core=1):
    """Steps of 4 ms on 8 cores, of which so many are free in turn. Their threads and seconds."""
    threads, clock = [], [0]
    monkeypatch.setattr(cores, "MOST_THREADS", 8)
    monkeypatch.setattr(cores, "perf_counter", lambda: clock[-1])
    monkeypatch.setattr(cores, "cpu_seconds", lambda: clock[-1] * share_of_a_core)

    def step(count):
        clock.append(clock[-1] + (0.004 / count if count <= free_cores[len(threads)] else 0.02))
        threads.append(count)

    pacer = cores.Pacer()
    for _ in free_cores:
        pacer.run(step)
    return np.array(threads), clock[-1]


def test_a_fit_that_waits_for_its_own_core_tries_no_more(monkeypatch):
    assert set(paced(monkeypatch, [1] * 500, share_of_a_core=0.4)[0]) == {1}


@pytest.mark.parametrize("free", [1, 2, 4, 8])
def test_a_long_fit_takes_as_many_threads_as_there_are_free_cores(free, monkeypatch):
    threads, seconds = paced(monkeypatch, [free] * 5000)
    assert (threads[:10] == 1).all()
    assert np.mean(threads == free) > 0.9
    assert seconds < 1.2 * 5000 * 0.004 / free


def test_threads_are_given_up_and_taken_again_as_other_work_comes_and_goes(monkeypatch):
    threads, _ = paced(monkeypatch, [8] * 3000 + [1] * 3000 + [8] * 3000)
    assert np.median(threads.reshape(3, -1), axis=1).tolist() == [8, 1, 8]


@pytest.mark.parametrize(
    ("classes", "filled", "settings"),
    [(2, 1, {}), (2, 0.2, {}), (3, 0.2, {"subsample": 0.4}), (0, 1, {"loss": "huber"})],
)
def test_lightgbm_gives_the_same_numbers_on_any_threads_and_in_any_batches(
    classes, filled, settings, monkeypatch
):
    X, y = make_classification(6000, 12, n_informative=5, n_classes=classes or 2, random_state=0)
    X *= np.random.default_rng(0).random(X.shape) < filled  # It sums sparse columns by blocks.
    data = eg.Dataset.of(X, y) if classes else eg.Dataset.of(X, X[:, 0] * y, task="regression")
    # Far apart, so that the order of a sum shows in its last digits.
    data = replace(data, weights=10 ** np.random.default_rng(1).uniform(-6, 0, len(y)))
    method = eg.GradientBoosting(9, rate=0.8, engine="lightgbm", **settings)
    used, update = [], lightgbm.Booster.update

    def watched(booster, **options):
        used.append(booster.params["num_threads"])
        return update(booster, **options)

    def leaves(threads, seconds):
        counts = cycle(threads)
        monkeypatch.setattr(cores.Pacer, "run", lambda _, step: step(next(counts)))
        monkeypatch.setattr(engine, "SECONDS_IN_A_BATCH", seconds)
        return [tree.value.tolist() for tree in fitted(data, method).stage().ensemble.trees]

    monkeypatch.setattr(lightgbm.Booster, "update", watched)
    assert leaves([1], np.inf) == leaves([3, 1, 2], -1)
    assert used == [1] * 9 + [3, 1, 2] * 3
