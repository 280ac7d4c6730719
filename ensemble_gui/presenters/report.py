"""The report, which the text, the JSON, the HTML page and the DataFrames all read."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from ensemble_gui.model.analysis.feature_effects import Importances, importances
from ensemble_gui.model.analysis.stopping import Stopping, stopping
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VALUES, VOTES
from ensemble_gui.model.metrics.evaluation import ConstantGuess, Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.numbers import member_rmse
from ensemble_gui.presenters.findings import findings
from ensemble_gui.presenters.findings.base import Finding, has_trend
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.progress import RoundCurves, in_words, measures_for, staged_curves
from ensemble_gui.presenters.scores import timing
from ensemble_gui.presenters.segments import Segment, worst_segments
from ensemble_gui.presenters.view_options import CurveName
from ensemble_gui.text.titles import rule_title
from ensemble_gui.text.translation import tr

Figures = dict[str, Any]
STABLE_SCORES = ("accuracy", "auc", "average_precision", "log_loss", "wrong", "rmse", "mae", "r2")
DOUBTS = "swapped", "missing"  # The kinds that are about what a model's file does not record.
MOST_REFITTED, SLOWER_THAN_TREES = 3_000_000, 100  # The table's cells times the members.


@dataclass(frozen=True, eq=False)
class Report:
    """Of the members that count under `lens`. Each part is worked out once, when first read."""

    trace: Trace
    lens: Lens

    @classmethod
    def of(cls, trace: Trace, lens: Lens | None = None) -> Self:
        lens = lens or Lens()
        return cls(trace, replace(lens, size=lens.size or trace.method.default_size))

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return findings(self.trace, self.lens)

    @cached_property
    def may_refit(self) -> bool:
        """Whether folds are quick. It goes by size and not by time, so that reports repeat."""
        trace, stage = self.trace, self.trace.stage(self.lens)
        work = trace.data.X.size * max(len(stage.ensemble.trees), len(trace.steps))
        return work * (1 if stage.ensemble.trees else SLOWER_THAN_TREES) <= MOST_REFITTED

    @cached_property
    def stopping(self) -> Stopping | None:
        if not has_trend(self.trace, Lens()):
            return None
        return stopping(self.trace, self.lens.muted, self.may_refit)

    @property
    def best_round(self) -> tuple[str, str] | None:
        """A headline and its reasons."""
        if not (found := self.stopping):
            return None
        headline = tr("The best round is {round:,}.", round=found.best)
        return headline, in_words(found, self.trace.method, can_go=False)[1]

    @cached_property
    def curves(self) -> dict[CurveName, RoundCurves]:
        trace, positive = self.trace, self.trace.experiment.positive
        measures = (name for name in measures_for(trace.method) if name not in ("auc", "mistakes"))
        return {m: staged_curves(trace, self.lens.muted, m, "train", positive) for m in measures}

    @cached_property
    def importances(self) -> Importances:
        return final(importances(self.trace, self.lens))

    @cached_property
    def scores(self) -> dict[PointSet, Figures]:
        """Folds take a fit each, so they are scored only when they are the chosen set."""
        experiment = self.trace.experiment
        sets = (s for s in experiment.point_sets if s != "folds" or s == experiment.scored_set)
        return {name: _scores(self.trace, self.lens, name) for name in sets}

    @cached_property
    def fresh(self) -> Figures | None:
        """On new points from the data's generator, if it has one."""
        if not (trace := on_fresh(self.trace)):
            return None
        found = _measured(Evaluation(trace.stage(self.lens), "test"))
        return {"points": len(trace.data), "accuracy": None, "rmse": None} | found

    @cached_property
    def segments(self) -> tuple[Segment, ...]:
        return worst_segments(self.trace, self.lens)

    def figures(
        self, query: Point | None = None, timed: bool = False, suspect_count: int | None = None
    ) -> Figures:
        """Unrounded, and None if undefined or infinite. All but the CPU time repeat every run."""
        trace, lens, experiment = self.trace, self.lens, self.trace.experiment
        data, method, names = trace.data, trace.method, [each.name for each in trace.data.classes]
        return {
            "task": experiment.target.task,
            "method": method.kind(),
            "description": explain(method).describe(),
            "rule": rule_title(method.combiner.name),
            "remark": explain(method).remark() or None,
            "findings": [
                {key: getattr(each, key) for key in ("kind", "columns", "text", "advice")}
                for each in self.findings
            ],
            "doubts": [
                f"{f.text} {f.advice}" for f in self.findings if f.kind in DOUBTS and f.remedy
            ],
            "seed": experiment.seed,
            "points": len(data),
            "features": list(data.features),
            "categories": {
                name: list(own)
                for name, own in zip(data.features, data.categories, strict=True)
                if own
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
            **{name: self.scores.get(name) for name in SET_SIZES},
            "fresh": self.fresh,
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


def _measured(evaluation: Evaluation) -> Figures:
    experiment = evaluation.stage.trace.experiment
    if not experiment.data.classes:
        return {k: _finite(v) for k, v in evaluation.headline(experiment.target).items()}
    return {
        "accuracy": evaluation.confusion.accuracy,
        "log_loss": evaluation.log_loss,
        **evaluation.of_class(experiment.positive, experiment.beta),
    }


def _intervals(held_out: Evaluation) -> Figures:
    """Precision and recall are each the accuracy on some of the points."""
    stage, data = held_out.stage, held_out.stage.trace.data
    if not data.classes:
        return {"rmse": held_out.interval}
    among = {"precision": stage.decisions, "recall": data.y}
    return {"accuracy": held_out.interval} | {
        name: Evaluation(stage, "test", data.held_out & (own == held_out.target.positive)).interval
        for name, own in among.items()
    }


def _scores(trace: Trace, lens: Lens, point_set: PointSet) -> Figures:
    found: Figures = dict.fromkeys(STABLE_SCORES)
    if not trace.steps:
        return found
    experiment, evaluation = trace.experiment, Evaluation(trace.stage(lens), point_set)
    found |= {
        "points": len(evaluation.rows),
        "uncovered": evaluation.eligible - len(evaluation.rows),
        "point_numbers": _numbers(evaluation.rows),
        **_measured(evaluation),
    }
    if point_set == "test":
        found["intervals"] = _intervals(evaluation)
        found["constant"] = _measured(ConstantGuess(evaluation.stage, point_set))
    if not trace.data.classes:
        return found
    confusion, costs = evaluation.confusion, cost_matrix(experiment.costs, trace.data.classes)
    return found | {
        "error": confusion.error,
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
