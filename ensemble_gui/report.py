"""The report: an experiment's figures as JSON-ready values, and as text."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.decision import TIE, decide, lead
from ensemble_gui.model.evaluation import SET_NAMES, Evaluation
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.methods.base import Step
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.model.words import count, figure, listing, number, percent

Figures = dict[str, Any]


def figures(experiment: Experiment, query: Sequence[float] | None = None) -> Figures:
    """Fit the experiment and gather its unrounded figures. Undefined or infinite ones are None."""
    data = experiment.data
    if query is not None and len(query) != len(data.features):
        raise InputError(
            f"The point to predict needs {count(len(data.features), 'value')} "
            f"({listing(data.features)}), not {len(query)}."
        )
    trace = fit(experiment)
    names = [label.name for label in data.classes]
    return {
        "method": experiment.method.kind(),
        "description": experiment.method.describe(),
        "remark": experiment.method.remark or None,
        "seed": experiment.seed,
        "points": len(data),
        "features": list(data.features),
        "classes": dict(zip(names, data.class_sizes.tolist(), strict=True)),
        "positive": names[experiment.positive],
        "held_out": _numbers(np.flatnonzero(data.held_out)),
        "members": [_member(trace, step) for step in trace.steps],
        "stopped": trace.stopped,
        "train": _scores(trace, "train", experiment.positive),
        "test": _scores(trace, "test", experiment.positive) if data.held_out.any() else None,
        **_prediction(trace, query),
    }


def _numbers(rows: Ints) -> list[int]:
    return (rows + 1).tolist()


def _member(trace: Trace, step: Step) -> Figures:
    training = trace.training
    member = {
        "learner": step.learner.kind(),
        "wrong": _numbers(training.rows[step.votes != training.y]),
        "error": step.error,
        "weight": step.weight if math.isfinite(step.weight) else None,
    }
    if step.boost:
        member |= {"z": step.boost.z, "point_weights": step.boost.before.tolist()}
    return member


def _scores(trace: Trace, point_set: PointSet, positive: int) -> Figures:
    if not trace.steps:
        return dict.fromkeys(("accuracy", "auc", "average_precision", "wrong"))
    evaluation = Evaluation(trace.stage(), point_set)
    confusion, ranking = evaluation.confusion, evaluation.ranking(positive)
    return {
        "points": confusion.total,
        "accuracy": confusion.accuracy,
        "error": confusion.error,
        "precision": confusion.precision(positive),
        "recall": confusion.recall(positive),
        "f1": confusion.f1(positive),
        "auc": ranking.auc,
        "average_precision": ranking.average_precision,
        "macro": evaluation.macro(),
        "confusion": confusion.counts.tolist(),
        "ties": evaluation.ties,
        "wrong": _numbers(evaluation.wrong_rows),
    }


def _prediction(trace: Trace, query: Sequence[float] | None) -> Figures:
    if query is None or not trace.steps:
        return {"predicted": None, "prediction": None}
    names = [label.name for label in trace.data.classes]
    scores = trace.stage().ensemble.scores(np.array([query]))
    return {
        "predicted": names[decide(scores)[0]],
        "prediction": {
            "point": list(query),
            "scores": dict(zip(names, scores[:, 0].tolist(), strict=True)),
            "tie": bool(lead(scores)[0] <= TIE),
        },
    }


def as_text(report: Figures) -> str:
    classes = listing([f"{name} ({size:,})" for name, size in report["classes"].items()], 20)
    blocks = [
        f"{report['description']}, seed {report['seed']}\n"
        f"{count(report['points'], 'point')} of {classes}\n"
        f"Features: {listing(report['features'])}",
        report["remark"],
        report["members"] and _members_text(report["members"]),
        report["stopped"],
        *(
            _scores_text(report, report[point_set], name)
            for point_set, name in SET_NAMES.items()
            if report[point_set] and report["members"]
        ),
    ]
    if prediction := report["prediction"]:
        point = ", ".join(map(number, prediction["point"]))
        scores = ", ".join(f"{name} {figure(s)}" for name, s in prediction["scores"].items())
        tie = ", by a tie that goes to the first class" if prediction["tie"] else ""
        blocks.append(f"({point}) is {report['predicted']}{tie}. Scores: {scores}")
    return "\n\n".join(filter(None, blocks))


def _members_text(members: list[Figures]) -> str:
    boosted = "z" in members[0]
    rows = [["Round", "Learner", "ε", "α"] if boosted else ["Member", "Learner", "Error", "Weight"]]
    rows[0].append("Wrong training points")
    for m, member in enumerate(members, 1):
        weight = math.inf if member["weight"] is None else member["weight"]
        wrong = listing(member["wrong"], 8) or "none"
        rows.append(
            [str(m), member["learner"], figure(member["error"], 4), figure(weight, 4), wrong]
        )
    return _aligned(rows)


def _scores_text(report: Figures, scores: Figures, set_name: str) -> str:
    def line(title: str, of: Figures) -> str:
        keys = {"precision": "precision", "recall": "recall", "F1": "f1", "AUC": "auc"}
        keys["AP"] = "average_precision"
        return f"{title}: " + ", ".join(f"{name} {figure(of[key])}" for name, key in keys.items())

    names, right = list(report["classes"]), scores["points"] - len(scores["wrong"])
    matrix = [[name, *map(str, row)] for name, row in zip(names, scores["confusion"], strict=True)]
    lines = [
        f"On {count(scores['points'], set_name + ' point')}: {right:,} right, "
        f"accuracy {percent(scores['accuracy'])}, error {percent(scores['error'])}",
        scores["wrong"] and f"Wrong: {listing(scores['wrong'])}",
        scores["ties"] and f"Ties, which go to the first class: {scores['ties']:,}",
        line(f"{report['positive']} as positive", scores),
        None in scores.values() and "A dash is 0/0: there are no points to take that share of.",
        len(names) > 2 and line("Macro mean", scores["macro"]),
        _aligned([["True \\ decided", *names], *matrix]),
    ]
    return "\n".join(str(line) for line in lines if line)


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
