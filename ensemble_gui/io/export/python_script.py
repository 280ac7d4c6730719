"""“Copy as Python”: a script that makes the same experiment and prints its scores."""

import dataclasses
import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np

from ensemble_gui.io.cell_values import cell_writer
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import RowNames
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.text.translation import tr

WIDTH = 100
INDENT = "    "
WITHOUT_EFFECT = ("shelved", "title", "recipe", "pinned")  # On the numbers.

_PRINTING = """\
confusion, ranking = scores.confusion, scores.ranking(experiment.positive)
print("Measured on:", experiment.scored_set)
print("Confusion:", confusion.counts.tolist())
print("Accuracy:", confusion.accuracy)
print("Precision:", confusion.precision(experiment.positive))
print("Recall:", confusion.recall(experiment.positive))
print("F1:", confusion.f1(experiment.positive))
print("AUC:", ranking.auc)
print("AP:", ranking.average_precision)
"""


class _Source(str):
    """Code, as opposed to a string that is to become a literal."""


class _Writer:
    """Writes values as Python, and remembers what they need imported."""

    def __init__(self) -> None:
        self._imports: defaultdict[str, set[str]] = defaultdict(set)

    def name(self, thing: Any) -> str:
        self._imports[thing.__module__.partition(".")[0]].add(thing.__name__)  # Its public name.
        return str(thing.__name__)

    def imports(self) -> str:
        modules = sorted(self._imports.items())
        return "\n".join(f"from {module} import {', '.join(sorted(n))}" for module, n in modules)

    def call(self, thing: Any, /, *values: object, **named: object) -> _Source:
        items = [*map(self.code, values), *(f"{k}={self.code(v)}" for k, v in named.items())]
        return _bracketed(self.name(thing) + "(", items, ")")

    def code(self, value: Any) -> str:
        """User text reaches the script only through the `repr` on the last line."""
        if isinstance(value, np.ndarray | np.generic):
            value = value.tolist()
        if isinstance(value, _Source):
            return value
        if isinstance(value, msgspec.Struct):
            return self.call(type(value), **msgspec.structs.asdict(value))
        if dataclasses.is_dataclass(value):
            return self.call(type(value), **_changed_fields(value))
        if isinstance(value, list):
            return _bracketed("[", map(self.code, value), "]")
        if isinstance(value, dict):
            return _bracketed("{", (f"{k!r}: {self.code(v)}" for k, v in value.items()), "}")
        if isinstance(value, tuple):
            return _bracketed("(", map(self.code, value), ")", lone_comma=True)
        if isinstance(value, frozenset):
            return _bracketed("frozenset([", map(self.code, sorted(value)), "])")
        if isinstance(value, float) and not math.isfinite(value):
            return f"float('{value}')"
        return repr(value)


def _changed_fields(value: Any) -> dict[str, Any]:
    values = {field: getattr(value, field.name) for field in dataclasses.fields(value)}
    return {field.name: given for field, given in values.items() if given != field.default}


def _bracketed(start: str, code: Iterable[str], end: str, lone_comma: bool = False) -> _Source:
    """On one line if it fits, and otherwise indented, with short items sharing lines."""
    items = list(code)
    line = start + ", ".join(items) + "," * (lone_comma and len(items) == 1) + end
    if len(line) <= WIDTH - 5 * len(INDENT) and "\n" not in line:
        return _Source(line)
    lines: list[str] = []
    for item in items:
        if start == "[" and lines and len(lines[-1] + item) < WIDTH - 3 * len(INDENT):
            lines[-1] += f" {item},"
        else:
            lines.append(f"{item},")
    return _Source("\n".join((start, textwrap.indent("\n".join(lines), INDENT), end)))


def _array(writer: _Writer, values: Ints) -> _Source:
    return _Source(f"np.array({writer.code(values)}, dtype=np.intp)")


def _row_names(writer: _Writer, names: RowNames) -> _Source:
    columns = dict(zip(names.headings, map(list, names.cells), strict=True))
    fresh = RowNames.of(names.rows, columns)
    made = _bracketed(writer.name(RowNames) + ".of(", map(writer.code, (names.rows, columns)), ")")
    keys = ("tags_by_identifier", "first_in_test_file", "first_added")
    changes = {k: getattr(names, k) for k in keys if getattr(names, k) != getattr(fresh, k)}
    if not np.array_equal(names.ids, fresh.ids):
        changes["ids"] = _array(writer, names.ids)
    return writer.call(dataclasses.replace, made, **changes) if changes else made


def _data(writer: _Writer, data: Dataset) -> str:
    """The points, and whatever else sets them apart from new data."""
    changes: dict[str, object] = {"classes": data.classes}
    if data.test_share:
        changes["test_share"] = data.test_share
    if data.held_out.any():
        rows = writer.code(np.flatnonzero(data.held_out))
        changes["held_out"] = _Source(f"np.isin(np.arange(len(y)), {rows})")
    if data.next_id != len(data):
        changes |= {"ids": _array(writer, data.ids), "next_id": data.next_id}
    if data.imputed is not None and len(data.imputed):
        changes["imputed"] = _array(writer, data.imputed)
    if data.flip_share:
        changes["flip_share"] = data.flip_share
    if data.flips is not None:
        changes["flips"] = _array(writer, data.flips)
    features, classes = writer.code(data.features), f"range({len(data.classes)})"
    points = f"X = {writer.code(cell_writer(data, data.categories)(slice(None)))}\n"
    if any(data.categories) or data.has_gaps.any():
        changes["categories"] = _Source("categories")
        points += f"categories = {writer.code(data.categories)}\n"
        points += f"X = {writer.name(Schema)}(features, categories).array(X)\n"
    if data.row_names:
        changes["row_names"] = _row_names(writer, data.row_names.keeping(data.ids))
    return (
        f"features = {features}\n"
        f"{points}"
        f"y = {writer.code(data.y)}\n"
        f"data = {writer.name(Dataset)}.of(X, y, features, {classes})\n"
        f"data = {writer.call(dataclasses.replace, _Source('data'), **changes)}"
    )


def python_script(experiment: Experiment, lens: Lens) -> str:
    if not len(experiment.data):
        raise InputError(tr("There are no points yet, so there is nothing to copy."))
    writer = _Writer()
    settings = {k: v for k, v in _changed_fields(experiment).items() if k not in WITHOUT_EFFECT}
    data = _data(writer, experiment.data)
    made = writer.call(Experiment, **settings | {"data": _Source("data")})
    run = (
        f"trace = {writer.name(fit)}(experiment)\n"
        f"stage = trace.stage({writer.code(lens)})\n"
        f"scores = {writer.name(Evaluation)}(stage, experiment.scored_set)\n"
    )
    numpy = "import numpy as np\n" * bool(experiment.data.held_out.any() or "np.array(" in data)
    return "\n\n".join((numpy + writer.imports(), data, f"experiment = {made}", run + _PRINTING))
