"""Plants one fault at a time in real tables, and counts how often the findings name it first.

    python -m tests.benchmarks.planted TABLE[:LABEL]... [--seeds FIRST LAST]

Models are fitted by their own libraries and opened. A run whose fault did not take, by a plain
measure that the findings have no part in, is left out and counted.
"""

import argparse
import warnings
from collections import Counter
from dataclasses import dataclass, field

import lightgbm
import numpy as np
import pandas as pd

import ensemble_gui as eg
from ensemble_gui.presenters.findings import findings

MOST_ROWS = 3_000
SOUND = {"n_estimators": 60, "learning_rate": 0.06, "num_leaves": 8, "min_child_samples": 15}


@dataclass
class Run:
    """A random split, as a user would make it, which each fault then spoils in place."""

    X: pd.DataFrame
    y: np.ndarray
    test: np.ndarray
    rng: np.random.Generator
    settings: dict = field(default_factory=SOUND.copy)

    @classmethod
    def of(cls, data, seed):
        rng = np.random.default_rng(seed)
        rows = rng.permutation(len(data))[:MOST_ROWS]
        X = data.frame().iloc[rows].reset_index(drop=True)
        X.columns = [f"x{j}" for j in range(X.shape[1])]
        y = data.y[rows].astype(int if data.classes else float)
        return cls(X, y, np.arange(len(rows)) < 0.3 * len(rows), rng)

    @property
    def has_classes(self):
        return self.y.dtype.kind == "i"

    def keep(self, rows):
        self.X = self.X.iloc[rows].reset_index(drop=True)
        self.y, self.test = self.y[rows], self.test[rows]

    def model(self):
        kind = lightgbm.LGBMClassifier if self.has_classes else lightgbm.LGBMRegressor
        model = kind(**self.settings, verbose=-1, n_jobs=1)
        return model.fit(self.X[~self.test], self.y[~self.test])

    def column(self, is_numeric):
        """One of the three that a sound model uses most, if it has any of this type."""
        uses = pd.Series(self.model().feature_importances_, self.X.columns)
        own = uses[(self.X.dtypes != "category") == is_numeric]
        own = own[own > 0].nlargest(3)
        return self.rng.choice(own.index) if len(own) else None

    def loss(self, model, rounds=None):
        X, y = self.X[self.test], self.y[self.test]
        if not self.has_classes:
            return np.sqrt(np.mean((model.predict(X, num_iteration=rounds) - y) ** 2))
        p = model.predict_proba(X, num_iteration=rounds)[np.arange(len(y)), y]
        return -np.log(p.clip(1e-15)).mean()

    def found(self, model):
        train, test = ((self.X[own], self.y[own]) for own in (~self.test, self.test))
        return findings(eg.from_model(model, *train, *test), eg.Lens())


def clean(run):
    return run.model()


def leak(run):
    """A noisy copy of the target."""
    noise = run.rng.uniform(0.05, 0.2) * (1 if run.has_classes else run.y.std())
    run.X["later"] = run.y + run.rng.normal(0, noise, len(run.y))
    return run.model()


def duplicates(run):
    """Training gains copies of 30 to 70% of the test rows."""
    size, rows = len(run.y), np.flatnonzero(run.test)
    run.keep(np.append(np.arange(size), rows[: int(run.rng.uniform(0.3, 0.7) * len(rows))]))
    run.test[size:] = False
    return run.model()


def shift(run):
    """A test column moves by about a standard deviation."""
    if name := run.column(is_numeric=True):
        run.X[name] += run.test * run.rng.uniform(0.8, 1.5) * run.X[name].std()
        return run.model()
    return None


def unseen(run):
    """A fifth of the test rows get a new category."""
    if name := run.column(is_numeric=False):
        is_new = run.test & (run.rng.random(len(run.y)) < 0.2)
        run.X[name] = run.X[name].cat.add_categories("~new").mask(is_new, "~new")
        return run.model()
    return None


def swapped(run):
    """The two commonest classes change places after the fit."""
    if run.has_classes:
        model, (a, b) = run.model(), np.argsort(-np.bincount(run.y))[:2]
        run.y = np.select([run.y == a, run.y == b], [b, a], run.y)
        return model
    return None


def rare_class(run):
    """A class is thinned to 4% of the rows. It takes if a tenth of it or less is found."""
    if not run.has_classes:
        return None
    rare = np.bincount(run.y).argmin()
    is_rare = run.y == rare
    run.keep(np.flatnonzero(~is_rare | (run.rng.random(len(run.y)) < 0.04 / is_rare.mean())))
    run.settings["n_estimators"] = 12
    model = run.model()
    return model if np.mean(model.predict(run.X[run.y == rare]) == rare) <= 0.1 else None


def labels(run):
    """6% of the training labels are changed. It takes where the classes hardly overlap."""
    if not run.has_classes or run.model().score(run.X[run.test], run.y[run.test]) < 0.9:
        return None
    is_changed = ~run.test & (run.rng.random(len(run.y)) < 0.06)
    run.y = (run.y + is_changed) % (run.y.max() + 1)
    return run.model()


def segment(run):
    """In the top fifth of a column, the test rows' target is higher, or the rarest class."""
    if not (name := run.column(is_numeric=True)):
        return None
    within = run.test & (run.X[name] >= run.X[name].quantile(0.8)).to_numpy()
    if within.sum() > run.test.sum() / 2:  # Its values are too few to have a top fifth.
        return None
    if run.has_classes:
        other = np.bincount(run.y[within], minlength=run.y.max() + 1).argmin()
    else:
        other = run.y + run.y.std()
    run.y = np.where(within, other, run.y)
    return run.model()


def overfit(run):
    """Large trees at a high rate. It takes if the test loss ends 15% above its least."""
    run.settings = {
        "n_estimators": 150,
        "learning_rate": 0.6 if run.has_classes else 0.9,
        "min_child_samples": 2,
    }
    model = run.model()
    least = min(run.loss(model, rounds) for rounds in (3, 5, 10, 20, 40))
    return model if run.loss(model) > 1.15 * least + 0.02 else None


def calibration(run):
    """A class is weighted 10 times. It takes if its mean probability is 0.12 too high."""
    if not run.has_classes:
        return None
    heavy = np.bincount(run.y).argmin()
    run.settings["class_weight"] = {heavy: 10}
    model = run.model()
    said = model.predict_proba(run.X[run.test])[:, heavy].mean()
    return model if said - np.mean(run.y[run.test] == heavy) > 0.12 else None


def constant(run):
    """The target has lost its rows."""
    run.y = run.rng.permutation(run.y)
    return run.model()


FAULTS = {
    leak: "leak",
    duplicates: "duplicates",
    shift: "shift",
    unseen: "shift",
    swapped: "swapped",
    rare_class: "rare-class",
    labels: "labels",
    segment: "segment",
    overfit: "overfit",
    calibration: "calibration",
    constant: "constant",
    clean: None,
}


def outcome(data, plant, seed):
    """The findings, or None if the fault did not take."""
    run = Run.of(data, seed)
    return None if (model := plant(run)) is None else run.found(model)


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.planted")
    parser.add_argument("tables", nargs="+", metavar="TABLE[:LABEL]")
    parser.add_argument("--seeds", nargs=2, type=int, default=(0, 4), metavar=("FIRST", "LAST"))
    parser.add_argument("--only", nargs="+", choices=[plant.__name__ for plant in FAULTS])
    options, counts = parser.parse_args(), {plant: Counter() for plant in FAULTS}
    warnings.simplefilter("ignore")
    for table in options.tables:
        data = eg.load_table(*table.split(":"))
        for plant, kind in FAULTS.items():
            is_wanted = plant.__name__ in (options.only or [plant.__name__])
            for seed in range(options.seeds[0], options.seeds[1] + 1) if is_wanted else ():
                if (found := outcome(data, plant, seed)) is None:
                    counts[plant]["left out"] += 1
                    continue
                is_right = (found[0].kind if found else None) == kind
                counts[plant].update(runs=1, right=is_right, findings=len(found))
                if not is_right:
                    kinds, first = [each.kind for each in found], found[0].text if found else ""
                    print(table, plant.__name__, seed, kinds, first, flush=True)
    for plant, count in counts.items():
        print(f"{plant.__name__:12}", dict(count))
    print(f"{'all faults':12}", dict(sum((counts[p] for p in FAULTS if FAULTS[p]), Counter())))


if __name__ == "__main__":
    main()
