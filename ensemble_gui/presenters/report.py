"""The report: an experiment's figures as JSON."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VALUES, VOTES
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.model_doubts import model_doubts
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.scores import timing
from ensemble_gui.text.titles import rule_title

Figures = dict[str, Any]
STABLE_SCORES = ("accuracy", "auc", "average_precision", "log_loss", "wrong", "rmse", "mae", "r2")


def figures(
    experiment: Experiment,
    query: Point | None = None,
    timed: bool = False,
    lens: Lens | None = None,
    fitted: Trace | None = None,
    suspect_count: int | None = None,
) -> Figures:
    """Fit the experiment and gather its unrounded figures. Undefined or infinite ones are None.

    CPU time is given only if `timed`, as all else is the same on every run. Scores are of the
    members that count under `lens`. A trace already `fitted` saves fitting again.
    """
    data, method = experiment.data, experiment.method
    trace, lens = fit(experiment, fitted), lens or Lens()
    lens = replace(lens, size=lens.size or method.default_size)
    names = [label.name for label in data.classes]
    # Folds take a fit each, so they are scored only when they are the chosen set.
    scored = {name for name in experiment.point_sets if name != "folds"} | {experiment.scored_set}
    return {
        "task": experiment.target.task,
        "method": method.kind(),
        "description": explain(method).describe(),
        "rule": rule_title(method.combiner.name),
        "remark": explain(method).remark() or None,
        "doubts": [doubt.advice for doubt in model_doubts(trace)],
        "seed": experiment.seed,
        "points": len(data),
        "features": list(data.features),
        "categories": {
            name: list(own) for name, own in zip(data.features, data.categories, strict=True) if own
        },
        **_row_names(data),
        "trained_on": [
            data.features[j] for j in experiment.trained_on or range(len(data.features))
        ],
        "target_name": data.target_name or None,
        "classes": dict(zip(names, data.class_sizes.tolist(), strict=True)),
        "positive": names[experiment.positive] if names else None,
        "threshold": experiment.threshold,
        "beta": experiment.beta,
        "held_out": _numbers(np.flatnonzero(data.held_out)),
        "flipped": _numbers(np.flatnonzero(data.flipped)),
        "members": [_member(trace, m) for m in range(len(trace.steps))],
        "counted": _numbers(trace.stage(lens).counted) if trace.steps else [],
        "best_round": method.best_size,
        "stopped": trace.stopped,
        **{name: _scores(trace, lens, name) if name in scored else None for name in SET_SIZES},
        "cpu_seconds": _seconds(trace, lens) if timed and trace.steps else None,
        **_prediction(trace, lens, query),
        "suspects": None if suspect_count is None else _suspects(trace, suspect_count),
    }


def _source(data: Dataset, row: int) -> tuple[int | None, str | None]:
    """A point's row in its file, and its identifier."""
    in_file, cells = data.source(row)
    return in_file, next(iter(cells.values()), "") or None


def _row_names(data: Dataset) -> Figures:
    if data.row_names is None:
        return dict.fromkeys(("rows", "ids", "tags"))
    rows, ids = zip(*(_source(data, row) for row in range(len(data))), strict=True)
    return {
        "rows": list(rows),
        "ids": list(ids) if data.row_names.headings else None,
        "tags": data.tags(np.arange(len(data))).tolist(),
    }


def _suspects(trace: Trace, count: int) -> list[Figures]:
    data, found, listed = trace.data, final(suspects(trace)), []
    assert found
    for rank, row in enumerate(np.searchsorted(data.ids, found.ids[:count]).tolist()):
        in_file, identifier = _source(data, row)
        listed.append(
            {
                "point": row + 1,
                "row": in_file if data.row_names else row + 1,
                "id": identifier,
                "label": data.classes[found.labels[rank]].name,
                "suggested": data.classes[found.suggested[rank]].name,
                "score": float(found.scores[rank]),
                "doubted": bool(found.is_doubted[rank]),
            }
        )
    return listed


def _numbers(rows: Ints) -> list[int]:
    return (rows + 1).tolist()


def _finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None


def member_rmse(trace: Trace, m: int) -> float:
    """Of that member alone, on the training points."""
    training = trace.training
    residuals = training.y - trace.steps[m].member.outputs(training.X)[0]
    return math.hypot(*residuals) / math.sqrt(len(training))


def _member(trace: Trace, m: int) -> Figures:
    """Its long lists are functions, so that only those printed are made, one at a time."""
    training, step = trace.training, trace.steps[m]

    def wrong() -> list[int]:
        return _numbers(training.rows[step.votes != training.y])

    member = {
        "learner": step.learner.kind(),
        "wrong": wrong if trace.member_kind is VOTES else None,
        "error": step.error,
        "weight": _finite(trace.weights[m]),
        **explain(trace.method).figures(trace, m),
    }
    if trace.member_kind is VALUES:
        member["rmse"] = member_rmse(trace, m)
    if step.boost:
        member["point_weights"] = step.boost.before.tolist
    return member


def _scores(trace: Trace, lens: Lens, point_set: PointSet) -> Figures:
    found: Figures = dict.fromkeys(STABLE_SCORES)
    if not trace.steps:
        return found
    experiment, evaluation = trace.experiment, Evaluation(trace.stage(lens), point_set)
    found |= {
        "points": len(evaluation.rows),
        "uncovered": evaluation.eligible - len(evaluation.rows),
        "point_numbers": _numbers(evaluation.rows),
    }
    if not trace.data.classes:
        return found | {k: _finite(v) for k, v in evaluation.headline(experiment.target).items()}
    confusion, costs = evaluation.confusion, cost_matrix(experiment.costs, trace.data.classes)
    return found | {
        "accuracy": confusion.accuracy,
        "log_loss": evaluation.log_loss,
        "error": confusion.error,
        **evaluation.of_class(experiment.positive, experiment.beta),
        "mean_cost": confusion.mean_cost(costs),
        "macro": evaluation.macro(experiment.beta),
        "confusion": confusion.counts.tolist(),
        "rejected_by_class": confusion.rejected.tolist(),
        "ties": evaluation.ties,
        "wrong": _numbers(evaluation.wrong_rows),
        "rejected": _numbers(evaluation.rejected_rows),
    }


def _seconds(trace: Trace, lens: Lens) -> Figures:
    taken = timing(trace, lens, trace.experiment.scored_set)
    return {"fit": taken.fit_seconds, "predict": taken.predict_seconds, "points": taken.points}


def _prediction(trace: Trace, lens: Lens, query: Point | None) -> Figures:
    if query is None or not trace.steps:
        return {"predicted": None, "prediction": None}
    names = [label.name for label in trace.data.classes]

    def by_class(scores: Floats) -> Figures:
        return dict(zip(names, map(_finite, scores[:, 0]), strict=True))

    ensemble, X = trace.stage(lens).ensemble, as_row(query)
    scores = ensemble.scores(X)
    decision = ensemble.decider(scores)[0]
    point = [
        own[int(v)] if own and v is not None else v
        for v, own in zip(query, trace.data.categories, strict=True)
    ]
    if not names:
        return {"predicted": _finite(decision), "prediction": {"point": point}}
    return {
        "predicted": [*names, None][decision],
        "prediction": {
            "point": point,
            "scores": by_class(scores),
            "textbook_scores": by_class(ensemble.textbook_scores(X)),
            "tie": bool(ensemble.decider.margins(scores)[0] <= TIE),
            "rejected": bool(decision == len(names)),
        },
    }


def as_json(report: Figures) -> Iterator[str]:
    """In pieces, since every round's weights together can take gigabytes."""
    encode = json.JSONEncoder(allow_nan=False, default=lambda make: make()).encode
    for place, (key, value) in enumerate(report.items()):
        yield f"{', ' if place else '{'}{encode(key)}: "
        if key == "members":
            yield "["
            yield from (", " * bool(m) + encode(member) for m, member in enumerate(value))
            yield "]"
        else:
            yield encode(value)
    yield "}\n"
