"""The report: an experiment's figures as JSON and as text."""

import json
import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.costs import cost_matrix
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.scores import timing
from ensemble_gui.text.formatting import figure, listing, number, percent
from ensemble_gui.text.titles import rule_title, title_of
from ensemble_gui.text.translation import tr

Figures = dict[str, Any]


def figures(
    experiment: Experiment,
    query: Sequence[float] | None = None,
    timed: bool = False,
    lens: Lens | None = None,
    fitted: Trace | None = None,
) -> Figures:
    """Fit the experiment and gather its unrounded figures. Undefined or infinite ones are None.

    CPU time is given only if `timed`, as all else is the same on every run. Scores are of the
    members that count under `lens`. A trace already `fitted` saves fitting again.
    """
    data, method = experiment.data, experiment.method
    if query is not None and len(query) != len(data.features):
        raise InputError(
            tr(
                "The point to predict needs {n} value ({features}), not {given}.|"
                "The point to predict needs {n} values ({features}), not {given}.",
                n=len(data.features),
                features=listing(data.features),
                given=len(query),
            )
        )
    trace, lens = fit(experiment, fitted), lens or Lens()
    names = [label.name for label in data.classes]
    # Folds take a fit each, so they are scored only when they are the chosen set.
    scored = {name for name in experiment.point_sets if name != "folds"} | {experiment.scored_set}
    return {
        "method": method.kind(),
        "description": explain(method).describe(),
        "rule": rule_title(method.combiner.name),
        "remark": explain(method).remark() or None,
        "seed": experiment.seed,
        "points": len(data),
        "features": list(data.features),
        "trained_on": [
            data.features[j] for j in experiment.trained_on or range(len(data.features))
        ],
        "classes": dict(zip(names, data.class_sizes.tolist(), strict=True)),
        "positive": names[experiment.positive],
        "threshold": experiment.threshold,
        "beta": experiment.beta,
        "held_out": _numbers(np.flatnonzero(data.held_out)),
        "members": [_member(trace, m) for m in range(len(trace.steps))],
        "counted": _numbers(trace.stage(lens).counted) if trace.steps else [],
        "stopped": trace.stopped,
        **{name: _scores(trace, lens, name) if name in scored else None for name in SET_SIZES},
        "cpu_seconds": _seconds(trace, lens) if timed and trace.steps else None,
        **_prediction(trace, lens, query),
    }


def _numbers(rows: Ints) -> list[int]:
    return (rows + 1).tolist()


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _member(trace: Trace, m: int) -> Figures:
    """Its long lists are functions, so that only those printed are made, one at a time."""
    training, step = trace.training, trace.steps[m]

    def wrong() -> list[int]:
        return _numbers(training.rows[step.votes != training.y])

    member = {
        "learner": step.learner.kind(),
        "wrong": wrong if trace.has_votes else None,
        "error": step.error,
        "weight": _finite(trace.weights[m]),
        **explain(trace.method).figures(trace, m),
    }
    if step.boost:
        member["point_weights"] = step.boost.before.tolist
    return member


def _scores(trace: Trace, lens: Lens, point_set: PointSet) -> Figures:
    if not trace.steps:
        return dict.fromkeys(("accuracy", "auc", "average_precision", "log_loss", "wrong"))
    experiment, evaluation = trace.experiment, Evaluation(trace.stage(lens), point_set)
    confusion, costs = evaluation.confusion, cost_matrix(experiment.costs, trace.data.classes)
    return {
        "points": confusion.total,
        "uncovered": evaluation.eligible - confusion.total,
        "point_numbers": _numbers(evaluation.rows),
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


def _prediction(trace: Trace, lens: Lens, query: Sequence[float] | None) -> Figures:
    if query is None or not trace.steps:
        return {"predicted": None, "prediction": None}
    names = [label.name for label in trace.data.classes]

    def by_class(scores: Floats) -> Figures:
        return dict(zip(names, map(_finite, scores[:, 0]), strict=True))

    ensemble, X = trace.stage(lens).ensemble, np.array([query], dtype=np.float64)
    scores = ensemble.scores(X)
    decision = ensemble.decider(scores)[0]
    return {
        "predicted": [*names, None][decision],
        "prediction": {
            "point": list(query),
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


def as_text(report: Figures) -> str:
    blocks = [
        _heading(report),
        report["remark"],
        report["members"] and _members_text(report["members"]),
        report["stopped"],
        tr("Only these members count: {m}.", m=listing(report["counted"]))
        if len(report["counted"]) < len(report["members"])
        else None,
        *(_scores_text(report, name) for name in SET_SIZES if report[name] and report["members"]),
        report["cpu_seconds"] and _seconds_text(report["cpu_seconds"]),
        report["prediction"] and _prediction_text(report["prediction"], report["predicted"]),
    ]
    return "\n\n".join(filter(None, blocks))


def _lines(*lines: object) -> str:
    return "\n".join(str(line) for line in lines if line)


def _heading(report: Figures) -> str:
    classes = listing([f"{name} ({size:,})" for name, size in report["classes"].items()], 20)
    return _lines(
        tr("{method}, seed {seed}", method=report["description"], seed=report["seed"]),
        tr(
            "{n:,} point of {classes}|{n:,} points of {classes}",
            n=report["points"],
            classes=classes,
        ),
        tr("Features: {features}", features=listing(report["features"])),
        report["trained_on"] != report["features"]
        and tr("Trained on: {features}", features=listing(report["trained_on"])),
        tr("Rule: {rule}", rule=report["rule"]),
        report["threshold"] is not None
        and tr(
            "{name} is decided from a score of {threshold}",
            name=report["positive"],
            threshold=number(report["threshold"]),
        ),
    )


def _members_text(members: list[Figures]) -> str:
    if "gain" in members[0]:
        rows = [[tr("Round"), tr("Leaves"), tr("Gain"), tr("Training loss")]]
        for m, of in enumerate(members, 1):
            rows.append([str(m), str(of["leaves"]), figure(of["gain"], 4), figure(of["loss"], 4)])
        return _aligned(rows)
    if "z" in members[0]:
        heads = [tr("Round"), tr("Learner"), "ε", "α"]
    else:
        heads = [tr("Member"), tr("Learner"), tr("Error"), tr("Weight")]
    rows = [[*heads, tr("Wrong training points")]]
    for m, member in enumerate(members, 1):
        weight = math.inf if member["weight"] is None else member["weight"]
        wrong = listing(member["wrong"](), 8) or tr("none")
        learner = title_of(member["learner"])
        rows.append([str(m), learner, figure(member["error"], 4), figure(weight, 4), wrong])
    return _aligned(rows)


def _figures_text(title: str, of: Figures) -> str:
    return tr(
        "{title}: precision {precision}, recall {recall}, F1 {f1}, AUC {auc}, "
        "AP {average_precision}",
        title=title,
        **{
            key: figure(of[key])
            for key in ("precision", "recall", "f1", "auc", "average_precision")
        },
    )


def _scores_text(report: Figures, point_set: PointSet) -> str:
    scores, names = report[point_set], list(report["classes"])
    right = scores["points"] - len(scores["wrong"]) - len(scores["rejected"])
    matrix = [[tr("True \\ decided"), *names]]
    matrix += [[name, *map(str, row)] for name, row in zip(names, scores["confusion"], strict=True)]
    if scores["rejected"]:
        for row, cell in zip(matrix, [tr("Rejected"), *scores["rejected_by_class"]], strict=True):
            row.append(str(cell))
    return _lines(
        tr(
            "On {points}: {right:,} right, accuracy {accuracy}, error {error}",
            points=tr(SET_SIZES[point_set], n=scores["points"]),
            right=right,
            accuracy=percent(scores["accuracy"]),
            error=percent(scores["error"]),
        ),
        scores["uncovered"]
        and tr(
            "Not scored, for want of a member that never saw them: {points:,}",
            points=scores["uncovered"],
        ),
        scores["wrong"] and tr("Wrong: {points}", points=listing(scores["wrong"])),
        scores["rejected"] and tr("Rejected: {points}", points=listing(scores["rejected"])),
        scores["ties"] and tr("Ties, which go to the first class: {ties:,}", ties=scores["ties"]),
        _figures_text(tr("{name} as positive", name=report["positive"]), scores),
        report["beta"] != 1
        and tr(
            "F-beta with β = {beta:g}: {value}", beta=report["beta"], value=figure(scores["f_beta"])
        ),
        scores["mean_cost"] != scores["error"]
        and tr("Mean cost: {cost}", cost=figure(scores["mean_cost"])),
        scores["log_loss"] is not None
        and tr("Log loss: {loss}", loss=figure(scores["log_loss"], 4)),
        None in (scores | {"log_loss": 0}).values()
        and tr("A dash is 0/0: there are no points to take that share of."),
        len(names) > 2 and _figures_text(tr("Macro mean"), scores["macro"]),
        _aligned(matrix),
    )


def _seconds_text(seconds: Figures) -> str:
    return tr(
        "CPU time: {fit} ms to fit, {predict} ms to classify {n:,} point|"
        "CPU time: {fit} ms to fit, {predict} ms to classify {n:,} points",
        fit=figure(1000 * seconds["fit"], 1),
        predict=figure(1000 * seconds["predict"], 1),
        n=seconds["points"],
    )


def _prediction_text(prediction: Figures, name: str | None) -> str:
    values = {
        "point": ", ".join(map(number, prediction["point"])),
        "name": name,
        "scores": ", ".join(f"{c} {figure(score)}" for c, score in prediction["scores"].items()),
    }
    if prediction["rejected"]:
        return tr("({point}) is rejected, as no class has a majority. Scores: {scores}", **values)
    if prediction["tie"]:
        return tr(
            "({point}) is {name}, by a tie that goes to the first class. Scores: {scores}", **values
        )
    return tr("({point}) is {name}. Scores: {scores}", **values)


def _width(text: str) -> int:
    """In a terminal's cells, of which a Chinese character takes two."""
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else not unicodedata.combining(letter)
        for letter in text
    )


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)
