"""The data that a lesson's step asks for, and its edits to it."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

import msgspec
import numpy as np

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.io.experiment_file import decode, misread_key
from ensemble_gui.io.sources import Opened, ReadOptions, open_source
from ensemble_gui.lessons.placeholders import require_task
from ensemble_gui.lessons.schema import Data, Edit, Fault, Lesson, require_among, spoken, under
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_split, hold_out
from ensemble_gui.model.data.synthetic import SHAPES, Recipe
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.names import class_name
from ensemble_gui.text.translation import tr

SOURCES = ("example", "generate", "points", "table", "saved")


def indices(numbers: Any, count: int) -> Ints:
    """From numbers as a person counts them, of which there are `count`."""
    for number in numbers:
        if number not in range(1, count + 1):
            raise InputError(
                tr("{number:g} is not a number from 1 to {count:,}.", number=number, count=count)
            )
    return np.array(numbers, dtype=np.intp) - 1


def require_width(values: Any, width: int) -> None:
    if len(values) != width:
        raise InputError(tr("It needs {n} value.|It needs {n} values.", n=width))


def settings_from(given: dict[str, Any], kind: Any) -> Any:
    settings = msgspec.convert(given, kind)
    if key := misread_key(given, settings):
        raise Fault(tr("There is no such setting."), key)
    return settings


def opened(given: Data, lesson: Lesson) -> Opened:
    sources = [name for name in SOURCES if getattr(given, name) is not None]
    if len(sources) != 1:
        raise InputError(tr("Give exactly one of: {names}.", names=", ".join(SOURCES)))
    with under(sources[0]):
        found = _source(given, lesson)
    data = found.experiment.data
    if given.task:
        with under("task"):
            require_among([given.task], [data.target.task])
    if given.target:
        data = replace(data, target_name=spoken(given.target))
    if given.test_share is not None:
        with under("test_share"):
            data = hold_out(data, given.test_share)
    for key, rename in (("features", edits.rename_feature), ("classes", edits.rename_class)):
        with under(key):
            if names := getattr(given, key):
                require_width(names, len(getattr(data, key)))
            for index, name in enumerate(names):
                data = rename(data, index, spoken(name))
    return replace(found, experiment=replace(found.experiment, data=data))


def _source(given: Data, lesson: Lesson) -> Opened:
    if given.saved is not None:
        require_among([given.saved], lesson.saved)
        return Opened(*decode(lesson.saved[given.saved].encode()))
    if given.example is not None:
        require_among([given.example], EXAMPLES)
        return open_source(given.example)
    if given.generate is not None:
        shape = settings_from(given.generate, Recipe).shape
        require_among([shape], SHAPES)
        recipe = settings_from(msgspec.to_builtins(Recipe.usual(shape)) | given.generate, Recipe)
        return Opened(Experiment(recipe.generate(), recipe=recipe))
    if given.table is not None:
        name = PureWindowsPath(given.table)  # It knows both kinds of slash, and drives.
        path = lesson.path.parent.absolute().joinpath(*name.parts)
        if name.anchor or ".." in name.parts or "\0" in given.table:
            raise InputError(tr("A table must be in the lesson's folder."))
        return open_source(str(path), ReadOptions(given.label, task=given.task))
    return Opened(Experiment(_typed(given.points or [], given.task)))


def _typed(points: list[list[float]], task: TaskName | None) -> Dataset:
    width = max(len(points[0]) if points else 0, 2)
    for point in points or [[]]:
        require_width(point, width)
    X = np.array(points)[:, :-1]
    if task == "regression":
        return default_split(Dataset.of(X, np.array(points)[:, -1], task=task))
    y = indices([point[-1] for point in points], MAX_CLASSES)
    names = [class_name(c + 1) for c in range(max(y.max() + 1, edits.FEWEST_CLASSES))]
    return default_split(Dataset.of(X, np.array(names)[y], None, names))


def edited(data: Dataset, edit: Edit) -> Dataset:
    """Points keep their numbers until the last moment, when some are erased."""
    classes, width = len(data.classes), len(data.features)
    with under("relabel"):
        for point, label in edit.relabel:
            value = indices([label], classes)[0] if classes else label
            data = edits.relabel(data, indices([point], len(data)), value)
    with under("move"):
        for point, values in edit.move:
            require_width(values, width)
            data = edits.move(data, indices([point], len(data)), tuple(range(width)), [values])
    with under("erase"):
        gone = [indices(edit.erase, len(data))]
    with under("keep"):
        for label, count in edit.keep:
            require_task("classification", data, "keep")
            gone.append(np.flatnonzero(data.y == indices([label], classes)[0])[count:])
    return edits.erase(data, np.concatenate(gone))
