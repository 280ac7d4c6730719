"""Code that makes a data set called `data`: from its file or its generator, or point by point."""

import dataclasses
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.cell_values import cell_writer
from ensemble_gui.io.export.python_code import Code, Writer, bracketed
from ensemble_gui.io.files import load_table
from ensemble_gui.io.readers.any_format import open_table, open_test_table
from ensemble_gui.io.tabular.importing import TableSource, import_table
from ensemble_gui.io.tabular.label_column import usual_task
from ensemble_gui.io.tabular.roles import suggest
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.io.tabular.words import is_categorical
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.corruption import flip_labels, without_flips
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import RowNames
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.classes import Label

DATA = Code("data")
MOST_LISTED = 400  # Values. Scripts list more only when there is no other way to them.


@dataclass(frozen=True, eq=False)
class Original:
    """The file behind a data set, read again so that a script relies on it only if it serves."""

    source: TableSource
    table: Table
    test: Table | None
    data: Dataset  # As imported, so a point's id is its row here.


def original_of(data: Dataset, source: TableSource | None) -> Original | None:
    """None unless the data is an edit of the file as it stands."""
    if source is None or not all(f.is_file() for f in (source.path, source.test_file) if f):
        return None  # A pipe can be read only once.
    try:
        table = open_table(source.path, source.sheet, source.encoding)
        test = open_test_table(source.test_file, source.encoding) if source.test_file else None
        choice = source.choice
        if max(choice.label, *choice.features) >= len(table.columns):
            return None
        imported = import_table(table, choice, test, seed=source.seed).data
    except InputError:
        return None
    return Original(source, table, test, imported) if _is_edit_of(imported, data) else None


def _is_edit_of(read: Dataset, data: Dataset) -> bool:
    """Whether most of the points are still where `read` has them."""
    is_alike = (data.categories, data.target.task) == (read.categories, read.target.task)
    if not is_alike or data.weights is not None:
        return False
    unmoved = np.count_nonzero(data.ids < len(read)) - len(_changed_rows(read, data, "X"))
    return bool(2 * unmoved > len(data))


def _changed_rows(read: Dataset, data: Dataset, array: str) -> Ints:
    """The rows of `data`, other than added ones, that differ from the file's in that array."""
    kept = data.ids[data.ids < len(read)]
    was, now = getattr(read, array)[kept], getattr(data, array)[: len(kept)]
    if array != "X":
        return np.flatnonzero(was != now)
    differs = (was != now) & ~(np.isnan(was) & np.isnan(now))
    # A filled gap follows the training points, and one that has been given a value needs saying.
    for each, is_change in ((read, True), (data, False)):
        if each.imputed is not None:
            ids, columns = each.imputed[np.isin(each.imputed[:, 0], kept)].T
            differs[kept.searchsorted(ids), columns] = is_change
    return np.flatnonzero(differs.any(axis=1))


def _array(writer: Writer, values: Ints) -> Code:
    kind = "np.float64" if values.dtype.kind == "f" else "np.intp"  # Outliers are numbers.
    return writer.numpy("array", values, dtype=Code(kind))


def _row_names(writer: Writer, names: RowNames) -> Code:
    columns = dict(zip(names.headings, map(list, names.cells), strict=True))
    fresh = RowNames.of(names.rows, columns)
    made = bracketed(writer.name(RowNames) + ".of(", map(writer.code, (names.rows, columns)), ")")
    keys = ("tags_by_identifier", "first_in_test_file", "first_added")
    changes = {k: getattr(names, k) for k in keys if getattr(names, k) != getattr(fresh, k)}
    if not np.array_equal(names.ids, fresh.ids):
        changes["ids"] = _array(writer, names.ids)
    return writer.call(dataclasses.replace, made, **changes) if changes else made


def _classes(data: Dataset) -> tuple[Label, ...]:
    """The data set gives them its target's name."""
    return tuple(Label(label.name, label.key) for label in data.classes)


def listed(writer: Writer, data: Dataset) -> str:
    """The points, and whatever else sets them apart from new data."""
    changes: dict[str, object] = {"classes": _classes(data)} if data.classes else {}
    for name in ("target_name", "test_share", "flip_share", "older_copies"):
        if value := getattr(data, name):
            changes[name] = value
    if data.held_out.any():
        rows = np.flatnonzero(data.held_out)
        changes["held_out"] = writer.numpy("isin", Code("np.arange(len(y))"), rows)
    if data.given_test is not None:
        changes["given_test"] = _array(writer, data.given_test)
    if data.next_id != len(data):
        changes |= {"ids": _array(writer, data.ids), "next_id": data.next_id}
    for name in ("imputed", "flips", "accepted"):
        if (records := getattr(data, name)) is not None and len(records):
            changes[name] = _array(writer, records)
    if data.weights is not None:
        changes["weights"] = writer.numpy("array", data.weights)
    features = writer.code(data.features)
    classes = f"range({len(data.classes)})" if data.classes else "task='regression'"
    points = f"X = {writer.code(cell_writer(data, data.categories)(slice(None)))}\n"
    if any(data.categories) or data.has_missing.any():
        changes["categories"] = Code("categories")
        points += f"categories = {writer.code(data.categories)}\n"
        points += f"X = {writer.name(Schema)}(features, categories).array(X)\n"
    if data.row_names:
        changes["row_names"] = _row_names(writer, data.row_names.keeping(data.ids))
    return (
        f"features = {features}\n"
        f"{points}"
        f"y = {writer.code(data.y)}\n"
        f"data = {writer.name(Dataset)}.of(X, y, features, {classes})"
    ) + f"\ndata = {writer.call(dataclasses.replace, DATA, **changes)}" * bool(changes)


def _reading(original: Original) -> dict[str, object]:
    """The label, and those of the other choices that `load_table` would not make by itself."""
    table, choice, source = original.table, original.source.choice, original.source

    def column(j: int) -> str | int:
        # The name that we make up for a column is in the user's language.
        is_own = table.columns[j].is_named and not table.names[j].endswith(")")
        return table.names[j] if is_own else j

    usual = suggest(table.columns, choice.label, choice.gaps == "keep", choice.task).features
    retyped = [
        j
        for j in choice.features
        if choice.is_categorical(table, j) != is_categorical(table.columns[j])
    ]
    others = {
        "task": choice.task != usual_task(table.columns[choice.label]) and choice.task,
        "features": choice.features != usual and [*map(column, choice.features)],
        "categorical": [column(j) for j in retyped if choice.categorical[j]],
        "numeric": [column(j) for j in retyped if not choice.categorical[j]],
        "gaps": choice.gaps != "keep" and choice.gaps,
        "exact_labels": choice.exact_labels,
        "sheet": source.sheet,
        "encoding": source.encoding,
        "test_file": source.test_file and str(source.test_file),
        "seed": source.seed,
    }
    return {"label": column(choice.label)} | {k: value for k, value in others.items() if value}


def remade(writer: Writer, experiment: Experiment, original: Original | None) -> str | None:
    """From its file or its generator, if it is still an edit of either."""
    data, seed, recipe = experiment.data, experiment.seed, experiment.recipe
    if original:
        reading = writer.call(load_table, str(original.source.path), **_reading(original))
        return _edited(writer, reading, original.data, data, seed)
    if recipe and _is_edit_of(fresh := recipe.generate(), data):
        return _edited(writer, f"{writer.code(recipe)}.generate()", fresh, data, seed)
    return None


def _edited(writer: Writer, reading: str, read: Dataset, data: Dataset, seed: int) -> str:
    """The code that gives `read`, and then what has been done to those points."""
    lines = [f"data = {reading}"]
    later, data = _noise(writer, data, seed), without_flips(data)
    if data.accepted is not None and len(data.accepted):
        accepted = _array(writer, data.accepted)
        later.insert(0, f"data = {writer.call(dataclasses.replace, DATA, accepted=accepted)}")

    def splitting() -> str:
        return f"data = {writer.call(hold_out, DATA, data.test_share, seed=seed)}"

    # The split may have been drawn again, before the edits or after them.
    arrays = ["X", "y", "held_out"]
    before, after = (hold_out(each, data.test_share, seed) for each in (read, data))
    if _sets_apart(read, data) and not _sets_apart(after, data):
        later.insert(0, splitting())
        arrays.remove("held_out")
    elif _sets_apart(before, data) < _sets_apart(read, data):
        lines.append(splitting())
        read = before
    return "\n".join([*lines, *_edits(writer, read, data, arrays), *later])


def _noise(writer: Writer, data: Dataset, seed: int) -> list[str]:
    if data.flips is None:
        return []
    if np.array_equal(flip_labels(data, data.flip_share, seed).y, data.y):
        return [f"data = {writer.call(flip_labels, DATA, data.flip_share, seed=seed)}"]
    rows = np.flatnonzero(data.flipped)  # The points were edited after the noise was drawn.
    flips = writer.numpy("column_stack", [Code("data.ids[flipped]"), Code("data.y[flipped]")])
    return [
        f"flipped = {writer.code(rows)}",
        "y = data.y.copy()",
        f"y[flipped] = {writer.code(data.y[rows])}",
        f"data = {writer.call(dataclasses.replace, DATA, y=Code('y'), flips=flips)}",
    ]


def _sets_apart(one: Dataset, other: Dataset) -> int:
    """How many of their common points only one of them holds out."""
    _, here, there = np.intersect1d(one.ids, other.ids, return_indices=True)
    return int(np.count_nonzero(one.held_out[here] != other.held_out[there]))


def _edits(writer: Writer, read: Dataset, data: Dataset, arrays: list[str]) -> list[str]:
    lines, kept = [], data.ids[data.ids < len(read)]
    if len(erased := np.setdiff1d(read.ids, kept)):
        others = writer.numpy("delete", Code("data.ids"), erased)
        lines.append(f"data = {writer.call('data.taking', others)}")
    names = ("features", "target_name")
    changes = {k: getattr(data, k) for k in names if getattr(data, k) != getattr(read, k)}
    if _classes(data) != _classes(read):
        changes["classes"] = _classes(data)
    for name in ("X", "y", "held_out"):
        now, added = np.split(getattr(data, name), [len(kept)])
        rows = _changed_rows(read, data, name) if name in arrays else kept[:0]
        if len(added):
            more = writer.numpy("array", added, dtype=Code(f"data.{name}.dtype"))
            lines.append(f"{name} = {writer.numpy('concatenate', [Code(f'data.{name}'), more])}")
        elif len(rows):
            lines.append(f"{name} = data.{name}.copy()")
        else:
            continue
        lines += [f"{name}[{writer.code(rows)}] = {writer.code(now[rows])}"] * bool(len(rows))
        changes[name] = Code(name)
    if len(kept) < len(data):
        changes["ids"] = writer.numpy("append", Code("data.ids"), data.ids[len(kept) :])
        changes["next_id"] = data.next_id
    if read.imputed is not None and data.imputed is not None:
        still = {*map(tuple, data.imputed.tolist())}
        if given := [i for i, cell in enumerate(read.imputed.tolist()) if (*cell,) not in still]:
            changes["imputed"] = writer.numpy("delete", Code("data.imputed"), given, axis=0)
    if changes:
        lines.append(f"data = {writer.call(dataclasses.replace, DATA, **changes)}")
    return lines
