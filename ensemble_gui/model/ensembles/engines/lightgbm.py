"""LightGBM (Ke and others, 2017). The defaults are the library's own, except for categories."""

import ctypes
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from ensemble_gui.model.cores import Pacer
from ensemble_gui.model.ensembles.engines.engine import Engine, Task
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.lightgbm_file import read_lightgbm
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.settings import Range
from ensemble_gui.model.trees.category_order import FEWEST_POINTS

SECONDS_IN_A_BATCH = 0.1


class LightGbm(Engine, frozen=True, tag="lightgbm"):
    package = "lightgbm"

    l2: Annotated[float, Range(0, 10_000)] = 0.0
    least_gain: Annotated[float, Range(0, 10_000)] = 0.0
    leaves: Annotated[int, Range(2, 4_096)] = 31
    leaf_size: Annotated[int, Range(1, 10_000)] = 20
    # With the library's own 100 and 10, a small table's categories would never be split.
    group_size: Annotated[int, Range(1, 10_000)] = FEWEST_POINTS
    smoothing: Annotated[float, Range(0, 10_000)] = float(FEWEST_POINTS)

    def can_load(self) -> bool:
        """Its compiled part is tried alone, as the module imports pandas and scikit-learn too."""
        try:
            folders = getattr(find_spec(self.kind()), "submodule_search_locations", None) or ()
            files = (file for folder in folders for file in Path(folder).glob("*/lib_lightgbm.*"))
            compiled = [file for file in files if file.suffix in (".so", ".dylib", ".dll")]
            return bool(ctypes.CDLL(str(compiled[0])) if compiled else self.library())
        except (ImportError, OSError, InputError):
            return False

    def train(self, task: Task) -> Iterator[Booster]:
        lightgbm, width = self.library(), task.loss.outputs
        parameters: dict[str, Any] = {
            "objective": "multiclass" if width > 1 else "binary",
            "num_class": width,
            "learning_rate": task.rate,
            "max_depth": task.depth or -1,
            "num_leaves": self.leaves,
            "min_data_in_leaf": self.leaf_size,
            "min_data_per_group": self.group_size,
            "cat_smooth": self.smoothing,
            "lambda_l2": self.l2,
            "min_gain_to_split": self.least_gain / task.gain_unit,
            "bagging_fraction": task.subsample,
            "bagging_freq": int(task.subsample < 1),
            "seed": task.seed,
            "force_col_wise": True,  # Or it chooses by a timing, which changes the last digits.
            # Its sums then run in one order, however many threads it is given later.
            "deterministic": True,
            "num_threads": 1,
            "verbosity": -1,
        }
        training = task.training
        X, y, weights = training.X, task.y, training.weights
        if training.copies is not None:  # Its bins and leaf sizes count rows, whatever they weigh.
            X, y, weights = X.repeat(training.copies, axis=0), y.repeat(training.copies), None
        if loss := task.numeric:
            parameters |= {"objective": loss.objectives.get("lightgbm", "none"), "alpha": loss.q}
            parameters |= {"boost_from_average": False}
            base = np.zeros(1)
        else:
            Y = training.coding.encode(training.classes_present[y])
            base = np.log(np.average(Y, 1, weights)) if width > 1 else task.loss.start(Y, weights)
        kinds = list(training.categorical)
        points = lightgbm.Dataset(
            X, y, weight=weights, categorical_feature=kinds, params=parameters
        )
        if not any(map(points.construct().feature_num_bin, range(X.shape[1]))):
            return  # It has no feature that it can split.
        booster, pacer, done = lightgbm.Booster(parameters, points), Pacer(), 0
        own = task.objective(y, weights) if loss and not loss.objectives else None

        def add_round(threads: int) -> None:
            if threads != booster.params["num_threads"]:
                booster.reset_parameter({"num_threads": threads})
            booster.update(fobj=own)

        due = time.monotonic() + SECONDS_IN_A_BATCH
        for left in reversed(range(task.rounds)):
            pacer.run(add_round)
            # It drops a round that finds no split, unless that is the first and holds the start.
            size = booster.current_iteration()
            if size > done and (not left or (size > 1 and time.monotonic() > due)):
                batch = read_lightgbm(booster.model_to_string(size - done, done), base * (not done))
                if any(len(native.tree.left) > 1 for native in batch.trees):
                    yield batch
                done, due = size, time.monotonic() + SECONDS_IN_A_BATCH
