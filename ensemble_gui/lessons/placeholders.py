"""A figure as a lesson's text names it, `{name option=value}`, and its value in the live trace."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ensemble_gui.lessons.figure_source import Source, Viewpoint, known
from ensemble_gui.lessons.figures import FIGURES, PLOTTED, SLOW, TASKS, Figure
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.text.formatting import DASH, figure, listing, percent, short
from ensemble_gui.text.translation import phrase, tr

_COUNT = re.compile(r"[1-9][0-9]{0,6}")
_NEEDS = {
    "classification": phrase("“{name}” needs classes, and this target is a number."),
    "regression": phrase("“{name}” needs a numeric target, and this data has classes."),
}


@dataclass(frozen=True)
class Reading:
    """A value and how it is printed. Points go by their ids."""

    text: str
    value: float | frozenset[int] | None = None

    @classmethod
    def of_points(cls, data: Dataset, rows: Ints, most: int = 12) -> "Reading":
        text = listing(data.tags(rows).tolist(), most) or tr("none")
        return cls(text, frozenset(data.ids[rows].tolist()))


MISSING = Reading(DASH)


def parsed(placeholder: str) -> tuple[Figure, dict[str, str]]:
    """From what stands between the braces."""
    name, *words = placeholder.split() or [""]
    options = {key: value for key, _, value in (word.partition("=") for word in words)}
    is_usable = all(
        value in (*SET_NAMES, "fresh") if key == "on" else _COUNT.fullmatch(value)
        for key, value in options.items()
    )
    found = FIGURES.get(name)
    if options.get("on") == "fresh" and (name in SLOW or name == "wrong_points"):
        found = None  # These are of the data's own points.
    if not (found and is_usable and options.keys() - {"at", "on"} == {found.subject} - {None}):
        raise InputError(tr("There is no figure “{name}”.", name=f"{{{placeholder}}}"))
    return found, options


def require_task(task: TaskName | None, data: Dataset, name: str) -> None:
    if task and task != data.target.task:
        raise InputError(tr(_NEEDS[task], name=name))


def require_suited(wanted: Iterable[str], data: Dataset) -> None:
    for placeholder in wanted:
        require_task(TASKS.get(placeholder.split()[0]), data, f"{{{placeholder}}}")


def is_plotted(placeholder: str | None, data: Dataset) -> bool:
    """Whether it can be read off the canvas's curve, or off its scale of colours."""
    has_scale = not data.classes or len(data.features) == 1
    return bool(placeholder and has_scale and placeholder.split()[0] in PLOTTED)


def _read(wanted: Figure, source: Source) -> Reading:
    value = known(wanted.read(source))
    if wanted.kind == "name":
        return Reading(value)
    if wanted.kind == "points":
        return Reading.of_points(source.trace.data, np.asarray(value, dtype=np.intp))
    if math.isnan(value := float(value)):
        return MISSING
    if wanted.kind == "count":
        return Reading(f"{value:,.0f}", value)
    if wanted.kind == "share":
        return Reading(percent(value, 1 if wanted.decimals is None else wanted.decimals), value)
    trace = source.trace
    spread = trace.target.spread(trace.training.y)  # A point's figures are in the target's units.
    if abs(value) < 1e-12 * (spread if wanted.subject else min(spread, 1) ** 2):
        value = 0.0  # It is what is left of a sum that cancels.
    if not trace.data.classes:
        return Reading(short(value, wanted.decimals or 4), value)
    return Reading(re.sub("^-", "−", figure(value, wanted.decimals or 3)), value)


def readings(
    trace: Trace | None, wanted: Iterable[str], viewpoint: Viewpoint
) -> dict[str, Reading]:
    """Each placeholder's, or a dash where this experiment has no such figure."""
    found = {}
    for placeholder in wanted:
        named, options = parsed(placeholder)
        try:
            source = Source(known(trace), viewpoint, options)
            require_suited([placeholder], source.trace.data)
            found[placeholder] = _read(named, source)
        except (LookupError, ValueError):
            found[placeholder] = MISSING
    return found
