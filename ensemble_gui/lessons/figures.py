"""The figures that a lesson can quote or ask for, read from the live trace."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Literal

import numpy as np

from ensemble_gui.lessons.figure_source import Source, known
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.analysis.jury_theorem import independence
from ensemble_gui.model.analysis.margins import hardest_first, margins, training_margins
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.metrics.diversity import diversity
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.presenters.explanations.gradient_working import training_loss
from ensemble_gui.text.translation import phrase

Kind = Literal["count", "share", "number", "points", "name"]
Subject = Literal["point", "class", "feature"]


def _left_out(s: Source) -> float:
    drawn = [known(s.trace.steps[m].times_drawn) for m in s.stage.counted]
    return float(np.mean(np.array(drawn) == 0))


def _leaf(s: Source) -> float:
    outputs = s.trace.steps[s.rounds - 1].member.outputs(s.trace.data.X[[s.index("point")]])
    return outputs[s.stage.output, 0]


def _margin(s: Source) -> float:
    row = [s.index("point")]
    return margins(s.stage.scores[:, row], s.trace.data.y[row])[0]


@dataclass(frozen=True)
class Figure:
    title: str  # As a teacher picks it from a list.
    kind: Kind
    read: Callable[[Source], Any]  # A number, a name, or rows of the data.
    subject: Subject | None = None  # The option that it needs.
    decimals: int | None = None  # If not the usual for its kind.


def _score(title: str, name: str) -> Figure:
    return Figure(title, "number", lambda s: s.scored.score(name, s.trace.target))


def _quantity(title: str, name: str, is_after: bool) -> Figure:
    """Of a training point, before the current round or after it."""

    def read(s: Source) -> float:
        if name == "residual" and s.trace.member_kind is not INCREMENTS:
            raise LookupError  # It would be one member's, with no before and after.
        place = s.trace.training.rows.tolist().index(s.index("point"))
        return s.trace.quantities(s.stage.current, s.stage.output, is_after)[name][place]

    return Figure(title, "share" if name == "weight" else "number", read, "point")


def _of_positive(title: str, name: str) -> Figure:
    return Figure(title, "number", lambda s: s.scored.of_class(s.viewpoint.positive)[name])


def _error_part(title: str, side: str, part: str) -> Figure:
    return Figure(title, "number", attrgetter(f"decomposed.{side}.{part}"), decimals=3)


_ERROR_PARTS = {
    "squared_bias": _error_part(phrase("The ensemble's bias²"), "ensemble", "bias"),
    "numeric_variance": _error_part(phrase("The ensemble's variance"), "ensemble", "variance"),
    "lone_squared_bias": _error_part(phrase("The lone learner's bias²"), "lone", "bias"),
    "lone_numeric_variance": _error_part(phrase("The lone learner's variance"), "lone", "variance"),
}
GROUPS: dict[str, dict[str, Figure]] = {
    phrase("The scored points"): {
        "total": Figure(phrase("Number of points"), "count", lambda s: len(s.scored.rows)),
        "right": Figure(
            phrase("Number decided rightly"), "count", lambda s: s.scored.confusion.right
        ),
        "wrong": Figure(phrase("Number of mistakes"), "count", lambda s: len(s.scored.wrong_rows)),
        "rejected": Figure(
            phrase("Number rejected"), "count", lambda s: s.scored.confusion.rejections
        ),
        "accuracy": Figure(phrase("Accuracy"), "share", lambda s: s.scored.confusion.accuracy),
        "error": Figure(phrase("Error"), "share", lambda s: s.scored.error),
        "log_loss": Figure(phrase("Log loss"), "number", lambda s: s.scored.log_loss),
        "wrong_points": Figure(
            phrase("Points that the ensemble gets wrong"), "points", lambda s: s.scored.wrong_rows
        ),
        "rmse": _score("RMSE", "rmse"),
        "mae": _score("MAE", "mae"),
        "r2": _score("R²", "r2"),
    },
    phrase("The current member"): {
        "member_wrong": Figure(
            phrase("Points that the member gets wrong"),
            "points",
            lambda s: s.trace.training.rows[known(s.stage.step.votes) != s.trace.training.y],
        ),
        "epsilon": Figure(phrase("The member's error ε"), "number", lambda s: s.stage.step.error),
        "alpha": Figure(
            phrase("The member's weight α"), "number", lambda s: s.trace.weights[s.stage.current]
        ),
        "normaliser": Figure(
            phrase("The round's normaliser Z"), "number", lambda s: known(s.stage.step.boost).z
        ),
        "sample": Figure(
            phrase("Points in the member's sample"),
            "points",
            lambda s: s.trace.training.rows.repeat(known(s.stage.step.times_drawn)),
        ),
        "out_of_bag": Figure(
            phrase("Points left out of the member's sample"),
            "points",
            lambda s: s.trace.training.rows[known(s.stage.step.times_drawn) == 0],
        ),
        "loss": Figure(
            phrase("Training loss after the round"),
            "number",
            lambda s: training_loss(s.trace, s.rounds),
        ),
        "loss_before": Figure(
            phrase("Training loss before the round"),
            "number",
            lambda s: training_loss(s.trace, s.rounds - 1),
        ),
    },
    phrase("One point"): {
        "prediction": Figure(
            phrase("A point's prediction"),
            "number",
            lambda s: s.stage.decisions[s.index("point")],
            "point",
        ),
        "weight": _quantity(phrase("A point's weight after the round"), "weight", is_after=True),
        "weight_before": _quantity(
            phrase("A point's weight before the round"), "weight", is_after=False
        ),
        "residual": _quantity(
            phrase("A point's residual before the round"), "residual", is_after=False
        ),
        "residual_after": _quantity(
            phrase("A point's residual after the round"), "residual", is_after=True
        ),
        "leaf": Figure(phrase("The value of a point's leaf"), "number", _leaf, "point"),
        "raw": _quantity(phrase("A point's raw score F after the round"), "raw", is_after=True),
        "raw_before": _quantity(
            phrase("A point's raw score F before the round"), "raw", is_after=False
        ),
        "probability": _quantity(
            phrase("A point's probability after the round"), "probability", is_after=True
        ),
        "probability_before": _quantity(
            phrase("A point's probability before the round"), "probability", is_after=False
        ),
        "margin": Figure(phrase("A point's margin"), "number", _margin, "point"),
        "hardest": Figure(
            phrase("The hardest point"),
            "points",
            lambda s: s.trace.training.rows[hardest_first(s.trace, s.stage.lens)[:1]],
        ),
    },
    phrase("All the members"): {
        "members": Figure(phrase("Number of members"), "count", lambda s: len(s.stage.counted)),
        "member_accuracy": Figure(
            phrase("The members' mean accuracy"), "share", lambda s: s.scored.member_accuracy
        ),
        "independent": Figure(
            phrase("Accuracy of as many independent voters"),
            "share",
            lambda s: independence(s.judged.trace, s.stage.lens, s.point_set).predicted,
        ),
        "correlation": Figure(
            phrase("The members' correlation"),
            "number",
            lambda s: diversity(s.judged.trace, s.stage.lens, s.point_set).means["rho"],
            decimals=2,
        ),
        "left_out": Figure(phrase("Mean share left out of a sample"), "share", _left_out),
        "least_margin": Figure(
            phrase("Least training margin"),
            "number",
            lambda s: training_margins(s.trace, s.stage.lens).min(),
        ),
        "mean_margin": Figure(
            phrase("Mean training margin"),
            "number",
            lambda s: training_margins(s.trace, s.stage.lens).mean(),
        ),
        "importance": Figure(
            phrase("A feature's importance"),
            "share",
            lambda s: known(gain_shares(s.trace, s.stage.lens))[s.index("feature")],
            "feature",
            0,
        ),
    },
    phrase("The positive class"): {
        "positives": Figure(
            phrase("Number of positives"),
            "count",
            lambda s: s.scored.confusion.support(s.viewpoint.positive),
        ),
        "hits": Figure(phrase("True positives"), "count", lambda s: s.count(True, True)),
        "false_alarms": Figure(phrase("False positives"), "count", lambda s: s.count(False, True)),
        "precision": _of_positive(phrase("Precision"), "precision"),
        "recall": _of_positive(phrase("Recall"), "recall"),
        "false_positive_rate": _of_positive(phrase("False positive rate"), "false_positive_rate"),
        "auc": _of_positive(phrase("Area under the ROC curve"), "auc"),
        "ap": _of_positive(phrase("Average precision"), "average_precision"),
        "threshold": Figure(phrase("Threshold"), "number", lambda s: s.trace.experiment.threshold),
        "cost": Figure(phrase("Mean cost"), "number", lambda s: s.mean_cost),
        "cheapest_threshold": Figure(
            phrase("Cheapest threshold"), "number", lambda s: s.cheapest.threshold
        ),
        "cheapest_cost": Figure(
            phrase("Mean cost at the cheapest threshold"), "number", lambda s: s.cheapest.mean_cost
        ),
    },
    phrase("The probe"): {
        "probe_prediction": Figure(
            phrase("The prediction at the probe"),
            "number",
            lambda s: s.stage.ensemble.predict(s.probe)[0],
        ),
        "decision": Figure(
            phrase("The decision at the probe"),
            "name",
            lambda s: s.named(s.stage.ensemble.predict(s.probe)),
        ),
        "score": Figure(
            phrase("A class's score at the probe"),
            "number",
            lambda s: s.stage.ensemble.scores(s.probe)[s.index("class"), 0],
            "class",
            2,
        ),
        "vote": Figure(
            phrase("The member's vote at the probe"),
            "name",
            lambda s: s.named(s.classifier.votes(s.probe)),
        ),
        "posterior": Figure(
            phrase("The member's posterior at the probe"),
            "number",
            lambda s: s.classifier.outputs(s.probe)[s.index("class"), 0],
            "class",
            2,
        ),
    },
    phrase("Redrawn training sets"): {
        "variance": Figure(
            phrase("The ensemble's variance"), "share", lambda s: s.resampled.ensemble.variance
        ),
        "bias": Figure(phrase("The ensemble's bias"), "share", lambda s: s.resampled.ensemble.bias),
        "lone_variance": Figure(
            phrase("The lone learner's variance"), "share", lambda s: s.resampled.lone.variance
        ),
        "lone_bias": Figure(
            phrase("The lone learner's bias"), "share", lambda s: s.resampled.lone.bias
        ),
        **_ERROR_PARTS,
    },
}
FIGURES = {name: figure for group in GROUPS.values() for name, figure in group.items()}
_NUMERIC = {"rmse", "mae", "r2", "prediction", "probe_prediction", *_ERROR_PARTS}
_COMMON = {
    *("total", "members", "importance", "epsilon", "alpha", "weight", "weight_before"),
    *("sample", "out_of_bag", "left_out"),
    *("loss", "loss_before", "residual", "residual_after", "leaf", "raw", "raw_before"),
}
# The one task that has a figure, unless both do.
TASKS: dict[str, TaskName] = {
    name: "regression" if name in _NUMERIC else "classification"
    for name in FIGURES.keys() - _COMMON
}
# These are heights of the canvas's curve, where it has one.
PLOTTED = {
    *("prediction", "probe_prediction", "raw", "raw_before", "leaf"),
    *("probability", "probability_before", "score"),
}
# These fit the model again many times.
SLOW = {"cheapest_threshold", "cheapest_cost", "variance", "bias", "lone_variance", "lone_bias"}
SLOW.update(_ERROR_PARTS)
