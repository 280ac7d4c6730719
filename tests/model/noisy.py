"""Data with known wrong labels."""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer, load_wine

from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe

TABLES = {"cancer": cache(load_breast_cancer), "wine": cache(load_wine)}


def orders(seed, size=300):
    """Words, numbers and gaps, with an id and a name for each row."""
    rng = np.random.default_rng(seed)
    is_late = rng.random(size) < 0.4
    frame = pd.DataFrame(
        {
            "days": rng.normal(3 + 4 * is_late),
            "route": np.where(is_late ^ (rng.random(size) < 0.03), "sea", "air"),
            "depot": rng.choice(list("NSEW"), size),
        },
        pd.Index([f"A-{number}" for number in range(200, 200 + size)], name="order"),
    ).mask(rng.random((size, 3)) < 0.05)
    frame["client"] = [f"=client {number}" for number in range(size)]
    return Dataset.of(frame, np.where(is_late, "late", "on time"))


def clean(name, seed):
    if name in TABLES:
        table = TABLES[name]()
        order = np.random.default_rng(seed).permutation(len(table.target))
        return Dataset.of(table.data[order], table.target[order])
    return orders(seed) if name == "orders" else hold_out(Recipe(name, seed=seed).generate(), 0)


def noisy(name, share, seed=0):
    """With 30% held out, and the ids of the flipped points, which are in both sets."""
    data = clean(name, seed)
    y = flip_labels(data, share, np.random.default_rng([seed, 1])).y
    return replace(hold_out(data, 0.3, seed), y=y), data.ids[y != data.y]


def flipped_blobs(seed):
    data = hold_out(Recipe("blobs", seed=seed).generate(), 0)
    centres = np.array([data.X[data.y == c].mean(axis=0) for c in (0, 1)])
    distances = np.hypot(*(data.X - centres[data.y]).T)
    rows = np.random.default_rng(seed).choice(np.argsort(distances)[:100], 3, replace=False)
    y = data.y.copy()
    y[rows] ^= 1
    return data, replace(data, y=y), sorted(rows.tolist())
