"""XGBoost (Chen and Guestrin, 2016). The defaults are the library's own."""

import sys
from collections.abc import Iterator
from typing import Annotated, Any

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.engines.engine import Engine, Task
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.xgboost_file import read_xgboost
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import report
from ensemble_gui.model.settings import Range
from ensemble_gui.text.reasons import reason

LARGEST = 1e38  # It holds values as float32.


class XgBoost(Engine, frozen=True, tag="xgboost"):
    package = "xgboost" if sys.platform == "darwin" else "xgboost-cpu"

    l2: Annotated[float, Range(0, 10_000)] = 1.0
    least_gain: Annotated[float, Range(0, 10_000)] = 0.0
    leaves: Annotated[int, Range(0, 4_096)] = 0
    least_hessian: Annotated[float, Range(0, 10_000)] = 1.0

    def multiclass_hessians(self, g: Floats, h: Floats) -> Floats:
        version = [*map(int, self.library().__version__.split(".")[:2])]
        return np.abs(g) if version >= [3, 5] else h

    def train(self, task: Task) -> Iterator[Booster]:
        xgboost, width = self.library(), task.loss.outputs
        X, weights = task.training.X, task.training.weights
        if (np.abs(X) > LARGEST).any():
            raise InputError(reason("beyond-float32", limit=LARGEST))
        parameters = {
            "objective": "multi:softprob" if width > 1 else "binary:logistic",
            **({"num_class": width} if width > 1 else {}),
            "eta": task.rate,
            "max_depth": task.depth,
            "max_leaves": self.leaves,
            "min_child_weight": self.least_hessian,
            "lambda": self.l2,
            "gamma": min(self.least_gain / task.gain_unit, LARGEST),
            "subsample": task.subsample,
            "seed": task.seed,
            "nthread": 1,
        }
        own = None
        if loss := task.numeric:
            objective = loss.objectives.get("xgboost", "reg:squarederror")
            parameters |= {"objective": objective, "base_score": 0}
            parameters |= {"quantile_alpha": loss.q} if "quantile" in objective else {}
            own = None if loss.objectives else task.objective(task.y, weights)

        class Reporting(xgboost.callback.TrainingCallback):  # type: ignore[name-defined]
            def after_iteration(self, model: Any, epoch: int, evals_log: Any) -> bool:
                report(
                    (epoch + 1) / task.rounds, "fitting-member", number=epoch + 1, size=task.rounds
                )
                return False

        kinds = ["c" if j in task.training.categorical else "q" for j in range(X.shape[1])]
        points = xgboost.QuantileDMatrix(
            X, task.y, weight=weights, nthread=1, feature_types=kinds, enable_categorical=True
        )
        booster = xgboost.train(parameters, points, task.rounds, obj=own, callbacks=[Reporting()])
        yield read_xgboost(booster.save_raw("json").decode())
