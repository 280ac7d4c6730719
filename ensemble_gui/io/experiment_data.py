"""The data of an .ensemble file. It is written and read a little at a time, as it may be huge."""

import re
import time
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Annotated, Any, Final, Literal

import msgspec
import numpy as np

from ensemble_gui.io.cell_values import LARGEST_INTEGER, cell_writer
from ensemble_gui.model.arrays import Categories, Floats, Ints
from ensemble_gui.model.data.corruption import relabelled
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import MOST_NAME_COLUMNS, RowNames
from ensemble_gui.model.data.split import MAX_TEST_SHARE
from ensemble_gui.model.limits import MAX_CLASSES, MAX_COLUMNS, MAX_POINTS, InputError
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.text.translation import tr

_VALUES_AT_ONCE = 5_000
_BYTES_AT_ONCE = 50_000
_NEW_LINE = b"\n      "
_BETWEEN_PAIRS = re.compile(rb"\]\s*(,)")
_SETS: Final = "train", "test"

_Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_INTEGER)]


class _Point(
    msgspec.Struct, forbid_unknown_fields=True, gc=False, omit_defaults=True, kw_only=True
):
    id: _Count
    x: msgspec.Raw  # As Python's floats, all points' values would take four times their array.
    label: str | None = msgspec.field(default=None, name="class")
    y: float | None = None  # In place of a class, where the data has none.
    set: Literal["train", "test"]
    flipped_to: str | float | None = None
    row: _Count | None = None
    names: tuple[str, ...] = ()


class _Class(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    key: int


class _RowNames(msgspec.Struct, forbid_unknown_fields=True):
    """Each point has its own row and names."""

    headings: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_NAME_COLUMNS)]
    tags_by_identifier: bool
    first_in_test_file: _Count
    first_added: _Count


class _Data(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """The defaults are what earlier versions mean by leaving these out."""

    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=MAX_COLUMNS)]
    target_name: str = ""
    classes: Annotated[tuple[_Class, ...], msgspec.Meta(max_length=MAX_CLASSES)]
    test_share: Annotated[float, msgspec.Meta(ge=0, le=MAX_TEST_SHARE)]
    flip_share: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.0
    next_id: _Count
    categories: tuple[Categories, ...] = ()
    row_names: _RowNames | None = None
    given_test: list[_Count] | None = None
    accepted: list[tuple[_Count, _Count, _Count]] = []  # (id, place of class as given, accepted)
    older_copies: bool = False
    weights: list[Annotated[float, msgspec.Meta(gt=0)]] | None = None  # By id.
    imputed: msgspec.Raw = msgspec.Raw(b"[]")
    points: Annotated[list[_Point], msgspec.Meta(max_length=MAX_POINTS)]


def outline(data: Dataset) -> dict[str, Any]:
    """The data, less the two long lists that `imputed_list` and `point_list` give."""
    names = data.row_names and msgspec.convert(data.row_names, _RowNames, from_attributes=True)
    classes = [_Class(label.name, label.key) for label in data.classes]
    small = ("features", "categories", "target_name", "test_share", "flip_share", "next_id")
    given = None if data.given_test is None else data.given_test.tolist()
    weights = None if data.weights is None else data.weights.tolist()
    parts = {"classes": classes, "row_names": names, "given_test": given, "weights": weights}
    parts["accepted"] = [] if data.accepted is None else data.accepted.tolist()
    return {name: getattr(data, name) for name in (*small, "older_copies")} | parts


def imputed_list(data: Dataset) -> Iterator[bytes]:
    pairs = np.empty(0) if data.imputed is None else data.imputed
    stretches = (pairs[at : at + _VALUES_AT_ONCE] for at in range(0, len(pairs), _VALUES_AT_ONCE))
    return _listed(msgspec.json.encode(each.tolist())[1:-1] for each in stretches)


def point_list(data: Dataset) -> Iterator[bytes]:
    """One line for each point."""
    names, encoder = [label.name for label in data.classes], msgspec.json.Encoder()
    stride = max(1, _VALUES_AT_ONCE // (len(data.features) + 10))
    cells, sources = cell_writer(data, data.categories), _sources(data)

    written: Any
    key, written = ("label", names.__getitem__) if names else ("y", float)

    def lines(start: int) -> bytes:
        some = slice(start, start + stride)
        parts = data.ids[some], cells(some), data.own_y[some], data.y[some], data.held_out[some]
        rows = zip(*(part.tolist() for part in parts), sources, strict=False)
        points = [
            _Point(
                id=i,
                x=x,
                set=_SETS[held],
                flipped_to=None if c == own else written(c),
                row=row,
                names=tags,
                **{key: written(own)},
            )
            for i, x, own, c, held, (row, tags) in rows
        ]
        return encoder.encode_lines(points).rstrip().replace(b"\n", b"," + _NEW_LINE)

    return _listed(map(lines, range(0, len(data), stride)))


def _sources(data: Dataset) -> Iterator[tuple[Any, ...]]:
    """Each point's row and names, and then nothing for the points that were added."""
    if data.row_names is None:
        return repeat((None, ()))
    own = data.row_names.keeping(data.ids)
    cells = zip(*own.cells, strict=True) if own.cells else repeat(())
    return chain(zip(own.rows.tolist(), cells, strict=False), repeat((None, ())))


def _listed(stretches: Iterator[bytes]) -> Iterator[bytes]:
    yield b"["
    comma = b""
    for stretch in stretches:
        yield comma + _NEW_LINE + stretch
        comma = b","
        time.sleep(0)  # So that a thread which saves never holds up the window's.
    yield b"\n    ]" if comma else b"]"


def invalid(key: str) -> InputError:
    return InputError(tr("The experiment file is damaged: “{key}” is not valid.", key=key))


def require_all(**checks: bool) -> None:
    for key, holds in checks.items():
        if not holds:
            raise invalid(key)


def read_data(raw: msgspec.Raw) -> Dataset:
    saved = msgspec.json.decode(raw, type=_Data)
    points, width = saved.points, len(saved.features)
    index = {label.name: c for c, label in enumerate(saved.classes)}
    keys = {label.key for label in saved.classes if 0 <= label.key < MAX_CLASSES}
    ids = np.array([point.id for point in points], dtype=np.intp)
    imputed, categories = _pairs(saved.imputed), saved.categories or ((),) * width
    flipped = {row: point for row, point in enumerate(points) if point.flipped_to is not None}
    own, given = (
        [_y(p.label if index else p.y, index) for p in points],
        [_y(p.flipped_to, index) for p in flipped.values()],
    )
    require_all(
        classes=len(index) == len(keys) == len(saved.classes),
        points=None not in own and all(None in (p.label, p.y) for p in points),
        flipped_to=None not in given and all(p.set == "train" for p in flipped.values()),
        accepted=all(max(classes) < len(index) for _, *classes in saved.accepted),
        id=bool((np.diff(ids) > 0).all()),
        next_id=bool(ids.max(initial=-1) < saved.next_id),
        imputed=bool(imputed[:, 1].max(initial=0) < width),
        categories=len(categories) == width and all(len({*c}) == len(c) for c in categories),
    )
    data = Dataset(
        X=_values(points, categories),
        y=np.array(own, dtype=np.uint8 if index else np.float64),
        held_out=np.array([point.set == "test" for point in points], dtype=bool),
        ids=ids,
        features=saved.features,
        classes=tuple(Label(each.name, each.key) for each in saved.classes),
        target_name=saved.target_name,
        test_share=saved.test_share,
        flip_share=saved.flip_share,
        weights=None if saved.weights is None else np.array(saved.weights),
        next_id=saved.next_id,
        imputed=imputed if len(imputed) else None,
        categories=categories,
        row_names=_row_names(saved.row_names, points, ids),
        given_test=None if saved.given_test is None else np.array(saved.given_test, dtype=np.intp),
        accepted=np.array(saved.accepted, dtype=np.intp) if saved.accepted else None,
        older_copies=saved.older_copies,
    )
    y = data.y.copy()
    y[list(flipped)] = given
    return relabelled(data, y, data.y)


def _y(saved: Any, index: dict[str, int]) -> float | None:
    """A class's place, or a number if there are no classes. None if it is not of that kind."""
    return index.get(saved) if index else saved if isinstance(saved, float) else None


def _row_names(saved: _RowNames | None, points: list[_Point], ids: Ints) -> RowNames | None:
    size = int(np.searchsorted(ids, saved.first_added)) if saved else 0
    named, width = points[:size], len(saved.headings) if saved else 0
    require_all(
        row=all((point.row is not None) == (i < size) for i, point in enumerate(points)),
        names=all(len(point.names) == width * (i < size) for i, point in enumerate(points)),
        row_names=saved is None or len({*saved.headings}) == width >= saved.tags_by_identifier,
    )
    if saved is None:
        return None
    return RowNames(
        ids=ids[:size],
        rows=np.array([point.row for point in named], dtype=np.intp),
        cells=tuple(tuple(point.names[k] for point in named) for k in range(width)),
        **msgspec.structs.asdict(saved),
    )


def _values(points: list[_Point], categories: tuple[Categories, ...]) -> Floats:
    X = np.empty((len(points), len(categories)))
    places = {
        j: {None: None, **{name: place for place, name in enumerate(names)}}
        for j, names in enumerate(categories)
        if names
    }
    kinds: Any = tuple(str | None if names else float | None for names in categories)
    decoder = msgspec.json.Decoder(tuple[kinds])
    for row, point in enumerate(points):
        try:
            values = list(decoder.decode(point.x))
            for j, place_of in places.items():
                values[j] = place_of[values[j]]
        except (msgspec.ValidationError, KeyError) as error:
            raise invalid(f"points[{row}].x") from error
        X[row] = values
    return X


def _pairs(raw: msgspec.Raw) -> Ints:
    decoder = msgspec.json.Decoder(list[tuple[_Count, _Count]])
    pairs = chain.from_iterable(map(decoder.decode, _stretches(memoryview(raw))))
    try:
        return np.fromiter(chain.from_iterable(pairs), np.intp).reshape(-1, 2)
    except msgspec.DecodeError as error:
        raise invalid("imputed") from error


def _stretches(pairs: memoryview) -> Iterator[bytes]:
    """A long JSON list of pairs as several short ones."""
    start, opening = 0, b""
    while gap := _BETWEEN_PAIRS.search(pairs, start + _BYTES_AT_ONCE):
        yield b"".join((opening, pairs[start : gap.start(1)], b"]"))
        start, opening = gap.end(), b"["
    yield b"".join((opening, pairs[start:]))
