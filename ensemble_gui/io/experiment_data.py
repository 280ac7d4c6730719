"""The data of an .ensemble file. It is written and read a little at a time, as it may be huge."""

import re
import time
from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset, Label
from ensemble_gui.model.data.split import MAX_TEST_SHARE
from ensemble_gui.model.limits import MAX_CLASSES, MAX_COLUMNS, MAX_POINTS, InputError
from ensemble_gui.text.translation import tr

LARGEST_INTEGER = 2**53  # Beyond it, JSON readers disagree and NumPy soon overflows.
_VALUES_AT_ONCE = 5_000
_BYTES_AT_ONCE = 50_000
_NEW_LINE = b"\n      "
_BETWEEN_PAIRS = re.compile(rb"\]\s*(,)")

_Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_INTEGER)]


class _Point(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    id: _Count
    x: msgspec.Raw  # As Python's floats, all points' values would take four times their array.
    label: str = msgspec.field(name="class")
    set: Literal["train", "test"]


class _Data(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=MAX_COLUMNS)]
    classes: Annotated[tuple[Label, ...], msgspec.Meta(min_length=1, max_length=MAX_CLASSES)]
    test_share: Annotated[float, msgspec.Meta(ge=0, le=MAX_TEST_SHARE)]
    next_id: _Count
    imputed: msgspec.Raw = msgspec.Raw(b"[]")
    points: Annotated[list[_Point], msgspec.Meta(max_length=MAX_POINTS)]


def outline(data: Dataset) -> dict[str, Any]:
    """The data, with its last two lists left empty for `imputed_list` and `point_list`."""
    small = {name: getattr(data, name) for name in ("features", "classes", "test_share", "next_id")}
    return small | {"imputed": [], "points": []}


def imputed_list(data: Dataset) -> Iterator[bytes]:
    pairs = np.empty(0) if data.imputed is None else data.imputed
    stretches = (pairs[at : at + _VALUES_AT_ONCE] for at in range(0, len(pairs), _VALUES_AT_ONCE))
    return _listed(msgspec.json.encode(each.tolist())[1:-1] for each in stretches)


def point_list(data: Dataset) -> Iterator[bytes]:
    """One line for each point."""
    names, encoder = [label.name for label in data.classes], msgspec.json.Encoder()
    stride = max(1, _VALUES_AT_ONCE // (len(data.features) + 10))

    def lines(start: int) -> bytes:
        some = slice(start, start + stride)
        parts = data.ids[some], _shortest(data.X[some]), data.y[some], data.held_out[some]
        rows = zip(*(part.tolist() for part in parts), strict=True)
        points = [_Point(i, x, names[c], "test" if held else "train") for i, x, c, held in rows]
        return encoder.encode_lines(points).rstrip().replace(b"\n", b"," + _NEW_LINE)

    return _listed(map(lines, range(0, len(data), stride)))


def _shortest(X: Floats) -> Floats | Ints:
    """As integers if no bit is lost, which halves the file of a table of counts or pixels."""
    whole = X.clip(-LARGEST_INTEGER, LARGEST_INTEGER).astype(np.int64)
    return whole if whole.astype(np.float64).tobytes() == X.tobytes() else X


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
    imputed = _pairs(saved.imputed)
    require_all(
        classes=len(index) == len(keys) == len(saved.classes),
        points=all(point.label in index for point in points),
        id=bool((np.diff(ids) > 0).all()),
        next_id=bool(ids.max(initial=-1) < saved.next_id),
        imputed=bool(imputed[:, 1].max(initial=0) < width),
    )
    return Dataset(
        X=_values(points, width),
        y=np.array([index[point.label] for point in points], dtype=np.uint8),
        held_out=np.array([point.set == "test" for point in points], dtype=bool),
        ids=ids,
        features=saved.features,
        classes=saved.classes,
        test_share=saved.test_share,
        next_id=saved.next_id,
        imputed=imputed if len(imputed) else None,
    )


def _values(points: list[_Point], width: int) -> Floats:
    X = np.empty((len(points), width))
    decoder = msgspec.json.Decoder(
        Annotated[list[float], msgspec.Meta(min_length=width, max_length=width)]
    )
    for row, point in enumerate(points):
        try:
            X[row] = decoder.decode(point.x)
        except msgspec.ValidationError as error:
            raise invalid(f"points[{row}].x") from error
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
