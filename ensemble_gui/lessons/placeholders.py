"""Figures that a lesson quotes in its text, as {name option=value}, read from the live trace."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.bias_variance import Resampling, resampling
from ensemble_gui.model.analysis.hard_examples import hardest_first
from ensemble_gui.model.analysis.jury_theorem import independence
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.model.metrics.costs import Costs, cost_matrix
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.thresholds import Cheapest, cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.importance import importance
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.text.formatting import DASH, figure, listing, percent
from ensemble_gui.text.translation import tr

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_COUNT = re.compile(r"[1-9][0-9]{0,6}")


@dataclass(frozen=True)
class Viewpoint:
    """What the figures depend on that a trace does not hold."""

    lens: Lens
    point_set: PointSet
    positive: int
    costs: Costs
    probe: Point | None


@dataclass(frozen=True)
class _Source:
    """What one placeholder reads from. A lookup fails if the user's edits took its subject away."""

    trace: Trace
    viewpoint: Viewpoint
    options: Mapping[str, Any]

    def index(self, option: str) -> int:
        return int(self.options[option]) - 1

    @cached_property
    def stage(self) -> Stage:
        if "at" not in self.options:
            return self.trace.stage(self.viewpoint.lens)
        if self.index("at") >= len(self.trace.steps):
            raise LookupError
        return self.trace.stage(Lens(self.index("at") + 1))

    @property
    def point_set(self) -> PointSet:
        return self.options.get("on", self.viewpoint.point_set)

    @cached_property
    def scored(self) -> Evaluation:
        return Evaluation(self.stage, self.point_set)

    def of_positive(self, name: str) -> float | None:
        return self.scored.of_class(self.viewpoint.positive)[name]

    def count(self, is_positive: bool, decided_positive: bool) -> str:
        positive, scored = self.viewpoint.positive, self.scored
        sides = (scored.truth == positive) == is_positive
        return f"{np.sum(sides & ((scored.decisions == positive) == decided_positive)):,}"

    @property
    def mean_cost(self) -> float | None:
        return self.scored.confusion.mean_cost(
            cost_matrix(self.viewpoint.costs, self.trace.data.classes)
        )

    @property
    def cheapest(self) -> Cheapest:
        seen = self.viewpoint
        return cheapest(self.trace, self.stage.lens, self.point_set, seen.positive, seen.costs)

    @property
    def classifier(self) -> Member:
        """The current member, which must be one that votes."""
        _known(self.stage.step.votes)
        return self.stage.step.member

    @property
    def probe(self) -> Floats:
        return as_row(_known(self.viewpoint.probe))

    def tags(self, rows: Ints) -> str:
        return listing(self.trace.data.tags(rows).tolist()) or tr("none")

    def named(self, decisions: Ints) -> str:
        return [*(label.name for label in self.trace.data.classes), tr("rejected")][decisions[0]]

    @property
    def resampled(self) -> Resampling:
        if "resampling" not in self.trace.cache:
            self.trace.cache["resampling"] = final(resampling(self.trace))
        return self.trace.cache["resampling"]


def _known(value: Any) -> Any:
    if value is None:
        raise LookupError
    return value


def _weight(s: _Source) -> str:
    place = s.trace.training.rows.tolist().index(s.index("point"))
    return percent(_known(s.stage.step.boost).after[place], 1)


def _left_out(s: _Source) -> str:
    drawn = [_known(s.trace.steps[m].times_drawn) for m in s.stage.counted]
    return percent(float(np.mean(np.array(drawn) == 0)), 1)


def _independent(s: _Source) -> str:
    return percent(independence(s.trace, s.stage.lens, s.point_set).predicted, 1)


FIGURES: dict[str, Callable[[_Source], str]] = {
    "members": lambda s: f"{len(s.stage.counted):,}",
    "total": lambda s: f"{s.scored.confusion.total:,}",
    "right": lambda s: f"{s.scored.confusion.right:,}",
    "rejected": lambda s: f"{s.scored.confusion.rejections:,}",
    "accuracy": lambda s: percent(s.scored.confusion.accuracy, 1),
    "log_loss": lambda s: figure(s.scored.log_loss),
    "wrong_points": lambda s: s.tags(s.scored.wrong_rows),
    "positives": lambda s: f"{s.scored.confusion.support(s.viewpoint.positive):,}",
    "hits": lambda s: s.count(True, True),
    "false_alarms": lambda s: s.count(False, True),
    "precision": lambda s: figure(s.of_positive("precision")),
    "recall": lambda s: figure(s.of_positive("recall")),
    "false_positive_rate": lambda s: figure(s.of_positive("false_positive_rate")),
    "auc": lambda s: figure(s.of_positive("auc")),
    "ap": lambda s: figure(s.of_positive("average_precision")),
    "threshold": lambda s: figure(s.trace.experiment.threshold),
    "cost": lambda s: figure(s.mean_cost),
    "cheapest_threshold": lambda s: figure(s.cheapest.threshold),
    "cheapest_cost": lambda s: figure(s.cheapest.mean_cost),
    "member_accuracy": lambda s: percent(s.scored.member_accuracy, 1),
    "independent": _independent,
    "member_wrong": lambda s: s.tags(
        s.trace.training.rows[_known(s.stage.step.votes) != s.trace.training.y]
    ),
    "sample": lambda s: s.tags(s.trace.training.rows.repeat(_known(s.stage.step.times_drawn))),
    "left_out": _left_out,
    "epsilon": lambda s: figure(s.stage.step.error),
    "alpha": lambda s: figure(s.trace.weights[s.stage.current]),
    "weight": _weight,
    "hardest": lambda s: s.tags(s.trace.training.rows[hardest_first(s.trace, s.stage.lens)[:1]]),
    "decision": lambda s: s.named(s.stage.ensemble.predict(s.probe)),
    "score": lambda s: figure(s.stage.ensemble.scores(s.probe)[s.index("class"), 0], 2),
    "vote": lambda s: s.named(s.classifier.votes(s.probe)),
    "posterior": lambda s: figure(s.classifier.outputs(s.probe)[s.index("class"), 0], 2),
    "importance": lambda s: percent(
        _known(importance(s.trace, s.stage.lens)).shares[s.index("feature")], 0
    ),
    "variance": lambda s: percent(s.resampled.ensemble.variance, 1),
    "bias": lambda s: percent(s.resampled.ensemble.bias, 1),
    "lone_variance": lambda s: percent(s.resampled.lone.variance, 1),
    "lone_bias": lambda s: percent(s.resampled.lone.bias, 1),
}
SUBJECTS = {"weight": "point", "score": "class", "posterior": "class", "importance": "feature"}


def _parsed(placeholder: str) -> tuple[str, dict[str, str]]:
    name, *words = placeholder.split() or [""]
    options = {key: value for key, _, value in (word.partition("=") for word in words)}
    needed = {SUBJECTS[name]} if name in SUBJECTS else set()
    is_usable = all(
        value in SET_NAMES if key == "on" else _COUNT.fullmatch(value)
        for key, value in options.items()
    )
    if name not in FIGURES or options.keys() - {"at", "on"} != needed or not is_usable:
        raise InputError(tr("There is no figure “{name}”.", name=f"{{{placeholder}}}"))
    return name, options


def placeholders(text: str) -> tuple[str, ...]:
    """Those in the text, each checked."""
    found = [match[1] for match in _PLACEHOLDER.finditer(text) if match[1] is not None]
    for placeholder in found:
        _parsed(placeholder)
    return tuple(dict.fromkeys(found))


def filled(text: str, values: Mapping[str, str], missing: str) -> str:
    return _PLACEHOLDER.sub(
        lambda match: match[0][0] if match[1] is None else values.get(match[1], missing), text
    )


def placeholder_values(
    trace: Trace, wanted: tuple[str, ...], viewpoint: Viewpoint
) -> dict[str, str]:
    """The text of each placeholder, or a dash where this experiment has no such figure."""
    values = {}
    for placeholder in wanted:
        name, options = _parsed(placeholder)
        source = _Source(trace, viewpoint, options)
        try:
            values[placeholder] = FIGURES[name](source)
        except (LookupError, ValueError):
            values[placeholder] = DASH
    return values
