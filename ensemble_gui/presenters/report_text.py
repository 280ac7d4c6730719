"""The report's figures as text."""

import math
import unicodedata
from functools import partial

import numpy as np

from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.presenters.findings import checked
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.report import Figures, Report
from ensemble_gui.presenters.scores import FIGURES, Timing
from ensemble_gui.presenters.values import value_text
from ensemble_gui.text.formatting import DASH, figure, listing, number, percent, short
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import phrase, tr

MOST_MEMBERS, MEMBERS_SAMPLED = 20, 10
SCORE_NAMES = FIGURES | {
    "accuracy": phrase("Accuracy"),
    "log_loss": phrase("Log loss"),
    "rmse": phrase("RMSE"),
    "mae": phrase("MAE"),
    "r2": "R²",
}


def as_text(whole: Report, report: Figures) -> str:
    """`report` is the figures of the `whole`, with whatever else was asked for."""
    is_fitted, sets = bool(report["members"]), sorted(whole.scores, key=lambda s: s == "train")
    scores = [_scores_text(report, name) for name in sets if is_fitted]
    blocks = [
        tr("{method}, seed {seed}", method=report["description"], seed=report["seed"]),
        _findings_text(whole),
        all(each.kind != "stopped" for each in whole.findings) and report["stopped"],
        counted_text(whole),
        *scores[:1],
        report["fresh"] and _fresh_text(report["fresh"]),
        whole.best_round and _lines(*whole.best_round),
        *scores[1:],
        _heading(report),
        report["remark"],
        is_fitted and _members_text(report),
        report["cpu_seconds"] and Timing(*report["cpu_seconds"].values()).sentence,
        report["prediction"] and _prediction_text(report),
        report["suspects"] and _suspects_text(report),
    ]
    return "\n\n".join(block for block in blocks if block)


def _findings_text(report: Report) -> str:
    lines = [
        _lines(f"{place}. {each.text}", each.advice and f"   {each.advice}")
        for place, each in enumerate(report.findings, 1)
    ]
    return _lines(tr("Findings"), *lines or [checked(report.trace)])


def counted_text(report: Report) -> str:
    length = len(report.trace.steps)
    if not length or len(counted := report.lens.counted(length) + 1) == length:
        return ""
    if counted[-1] == len(counted) > MEMBERS_SAMPLED:
        return tr("Only the first {n:,} of {all:,} members count.", n=len(counted), all=length)
    return tr("Only these members count: {m}.", m=listing(counted.tolist()))


def score_text(name: str, value: float | None) -> str:
    if name == "accuracy":
        return percent(value)
    return _amount(value) if name in ("rmse", "mae") else figure(value and round(value, 3) + 0)


def interval_text(name: str, held_out: Figures) -> str:
    if not (ends := held_out["intervals"].get(name)):
        return ""
    return tr("{low} to {high}", low=score_text(name, ends[0]), high=score_text(name, ends[1]))


def constant_title(has_classes: bool) -> str:
    return tr("Always the commonest class") if has_classes else tr("Always the mean")


def _fresh_text(scores: Figures) -> str:
    name = "rmse" if scores["accuracy"] is None else "accuracy"
    return tr(
        "{score} on {n:,} fresh points from the generator: {value}",
        score=tr(SCORE_NAMES[name]),
        n=scores["points"],
        value=score_text(name, scores[name]),
    )


def _against_text(scores: Figures, name: str) -> str:
    if "constant" not in scores:
        return ""
    return tr(
        "95% interval: {interval}. {constant}: {value}",
        interval=interval_text(name, scores) or DASH,
        constant=constant_title(name == "accuracy"),
        value=score_text(name, scores["constant"][name]),
    )


def _lines(*lines: object) -> str:
    return "\n".join(str(line) for line in lines if line)


def _title(report: Figures, name: str) -> str:
    return Label(name, 0, report["target_name"] or "").title


def _target(report: Figures) -> str:
    return str(report["target_name"] or "y")


def _amount(value: float | None) -> str:
    """In a numeric target's units, whatever their size."""
    return figure(value) if value is None else short(value, 5)


def _heading(report: Figures) -> str:
    flipped = _points(report, report["flipped"])
    classes = listing([f"{_title(report, c)} ({n:,})" for c, n in report["classes"].items()], 20)
    return _lines(
        tr(
            "{n:,} point of {classes}|{n:,} points of {classes}",
            n=report["points"],
            classes=classes,
        )
        if classes
        else tr(
            "{n:,} point, with the numeric target {name}"
            "|{n:,} points, with the numeric target {name}",
            n=report["points"],
            name=_target(report),
        ),
        tr("Features: {features}", features=listing(report["features"])),
        report["trained_on"] != report["features"]
        and tr("Trained on: {features}", features=listing(report["trained_on"])),
        flipped and classes and tr("Flipped labels: {points}", points=flipped),
        flipped and not classes and tr("Made outliers: {points}", points=flipped),
        tr("Rule: {rule}", rule=report["rule"]),
        report["threshold"] is not None
        and tr(
            "{name} is decided from a score of {threshold}",
            name=_title(report, report["positive"]),
            threshold=number(report["threshold"]),
        ),
    )


def _points(report: Figures, numbers: list[int], most: int = 12) -> str:
    """By what the window calls them."""
    tags = report["tags"]
    return listing([tags[number - 1] for number in numbers] if tags else numbers, most)


def _members_text(report: Figures) -> str:
    members = dict(enumerate(report["members"], 1))
    if len(members) <= MOST_MEMBERS:
        return _members_table(report, members)
    shown = np.geomspace(1, len(members), MEMBERS_SAMPLED).round().astype(int).tolist()
    table = _members_table(report, {m: members[m] for m in shown})
    return _lines(table, tr("These are some of the members. With --json, all are listed."))


def _members_table(report: Figures, members: dict[int, Figures]) -> str:
    write = partial(figure, decimals=4) if report["classes"] else _amount
    if "gain" in members[1]:
        rows = [[tr("Round"), tr("Leaves"), tr("Gain"), tr("Training loss")]]
        for m, of in members.items():
            rows.append([str(m), str(of["leaves"]), write(of["gain"]), write(of["loss"])])
        return _aligned(rows)
    if "point_weights" in members[1]:
        heads = [tr("Round"), tr("Learner"), "ε", "α"]
    else:
        heads = [tr("Member"), tr("Learner"), tr("Error"), tr("Weight")]
    rows = [[*heads, tr("Wrong training points") if report["classes"] else tr("Training RMSE")]]
    for m, member in members.items():
        weight = math.inf if member["weight"] is None else member["weight"]
        wrong = member["wrong"] and (_points(report, member["wrong"](), 8) or tr("none"))
        wrong = wrong or _amount(member.get("rmse"))
        learner = title_of(member["learner"])
        rows.append([str(m), learner, figure(member["error"], 4), figure(weight, 4), wrong])
    if all(member["error"] is None for member in members.values()):
        rows = [[*row[:2], *row[3:]] for row in rows]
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
    points = tr(SET_SIZES[point_set], n=scores["points"])
    uncovered = scores["uncovered"] and tr(
        "Not scored, for want of a member that never saw them: {points:,}",
        points=scores["uncovered"],
    )
    if not names:
        errors = {name: _amount(scores[name]) for name in ("rmse", "mae")}
        line = tr(
            "On {points}: RMSE {rmse}, MAE {mae}, R² {r2}",
            points=points,
            r2=figure(scores["r2"]),
            **errors,
        )
        return _lines(line, _against_text(scores, "rmse"), uncovered)
    right = scores["points"] - len(scores["wrong"]) - len(scores["rejected"])
    matrix = [[tr("True \\ decided"), *names]]
    matrix += [
        [_title(report, name), *map(str, row)]
        for name, row in zip(names, scores["confusion"], strict=True)
    ]
    if scores["rejected"]:
        for row, cell in zip(matrix, [tr("Rejected"), *scores["rejected_by_class"]], strict=True):
            row.append(str(cell))
    return _lines(
        tr(
            "On {points}: {right:,} right, accuracy {accuracy}, error {error}",
            points=points,
            right=right,
            accuracy=percent(scores["accuracy"]),
            error=percent(scores["error"]),
        ),
        _against_text(scores, "accuracy"),
        uncovered,
        scores["wrong"] and tr("Wrong: {points}", points=_points(report, scores["wrong"])),
        scores["rejected"] and tr("Rejected: {points}", points=_points(report, scores["rejected"])),
        scores["ties"] and tr("Ties, which go to the first class: {ties:,}", ties=scores["ties"]),
        _figures_text(tr("{name} as positive", name=_title(report, report["positive"])), scores),
        report["beta"] != 1
        and tr(
            "F-beta with β = {beta:g}: {value}", beta=report["beta"], value=figure(scores["f_beta"])
        ),
        scores["mean_cost"] != scores["error"]
        and tr("Mean cost: {cost}", cost=figure(scores["mean_cost"])),
        scores["log_loss"] is not None
        and tr("Log loss: {loss}", loss=figure(scores["log_loss"], 4)),
        None in (scores | dict.fromkeys(("log_loss", "rmse", "mae", "r2"), 0)).values()
        and tr("A dash is 0/0: there are no points to take that share of."),
        len(names) > 2 and _figures_text(tr("Macro mean"), scores["macro"]),
        _aligned(matrix),
    )


def _suspects_text(report: Figures) -> str:
    suspects = report["suspects"]
    columns = {tr("Point"): [_points(report, [each["point"]]) for each in suspects]}
    for key, heading, known in (("row", tr("Row in file"), "rows"), ("id", tr("Id"), "ids")):
        cells = [" ".join(str(each[key] or "").split()) for each in suspects]
        if report[known] and cells not in columns.values():
            columns[heading] = cells
    columns[report["target_name"] or tr("Class")] = [each["label"] for each in suspects]
    columns[tr("Suggested")] = [each["suggested"] for each in suspects]
    columns[tr("Score")] = [figure(each["score"]) for each in suspects]
    rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    if any(each["doubted"] for each in suspects):
        return _lines(tr("The likeliest wrong labels, held out or not:"), _aligned(rows))
    heading = tr("There is no sign that these labels are wrong, though they are the most unusual:")
    return _lines(heading, _aligned(rows))


def _prediction_text(report: Figures) -> str:
    prediction, predicted = report["prediction"], report["predicted"]
    point = ", ".join(v if isinstance(v, str) else value_text(v, ()) for v in prediction["point"])
    if not report["classes"]:
        return tr(
            "At ({point}), {name} is predicted to be {value}.",
            point=point,
            name=_target(report),
            value=_amount(predicted),
        )
    values = {
        "point": point,
        "name": predicted,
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
