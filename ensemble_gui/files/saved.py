"""The .ensemble file: an experiment and an outlook as versioned JSON."""

import codecs
import dataclasses
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
import numpy as np

from ensemble_gui.files.disk import read_file, require_size, write_file
from ensemble_gui.model.data import Dataset, Label
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.generators import SHAPES
from ensemble_gui.model.lens import Outlook
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_MAGNITUDE,
    MAX_MEMBERS,
    MAX_POINTS,
    InputError,
)
from ensemble_gui.model.methods import METHODS, AnyMethod, Method
from ensemble_gui.model.split import MAX_TEST_SHARE
from ensemble_gui.model.words import tr

SUFFIX = ".ensemble"
FORMAT = "ensemble-gui"
VERSION = 1
_LARGEST_INTEGER = 2**53  # Beyond it, JSON readers disagree and NumPy soon overflows.
_VALUES_AT_ONCE = 5_000
_NEXT_POINT = b",\n      "  # One line for each point.

_Count = Annotated[int, msgspec.Meta(ge=0, le=_LARGEST_INTEGER)]


class _Point(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    id: _Count
    x: list[float]
    label: str = msgspec.field(name="class")
    set: Literal["train", "test"]


class _Data(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=MAX_COLUMNS)]
    classes: Annotated[tuple[Label, ...], msgspec.Meta(min_length=1, max_length=MAX_CLASSES)]
    test_share: Annotated[float, msgspec.Meta(ge=0, le=MAX_TEST_SHARE)]
    next_id: _Count
    imputed: list[tuple[_Count, _Count]] = []
    points: Annotated[list[_Point], msgspec.Meta(max_length=MAX_POINTS)]


class _Envelope(msgspec.Struct):
    """What every version has in common. The parts are decoded once the version is known."""

    format: str = ""
    version: int = 0
    experiment: msgspec.Raw = msgspec.Raw(b"null")
    outlook: msgspec.Raw = msgspec.Raw(b"{}")
    data: msgspec.Raw = msgspec.Raw(b"null")


def _concrete(hint: Any) -> Any:
    """A base class says nothing of what to decode, so the union of its kinds stands in."""
    if get_origin(hint) is tuple:
        return tuple[tuple(map(_concrete, get_args(hint)))]  # type: ignore[misc]
    return AnyMethod if hint is Method else hint


@cache
def _settings_type() -> type[msgspec.Struct]:
    """Every field of an experiment but its data. One that a file lacks is left to its default."""
    hints = get_type_hints(Experiment)
    names = [field.name for field in dataclasses.fields(Experiment) if field.name != "data"]
    return msgspec.defstruct("Settings", [(n, _concrete(hints[n]), msgspec.UNSET) for n in names])


def _plain(value: Any) -> Any:
    return msgspec.to_builtins(value, enc_hook=np.generic.item, order="deterministic")


def encode(experiment: Experiment, outlook: Outlook) -> bytes:
    data = experiment.data
    # Untouched panels are written too, so that a later change of defaults cannot alter the file.
    others = tuple(experiment.settings(k) for k in METHODS if k != experiment.method.kind())
    settings = {name: getattr(experiment, name) for name in _settings_type().__struct_fields__}
    outline = _Data(
        features=data.features,
        classes=data.classes,
        test_share=data.test_share,
        next_id=data.next_id,
        imputed=[] if data.imputed is None else data.imputed.tolist(),
        points=[],
    )
    document = {
        "format": FORMAT,
        "version": VERSION,
        "experiment": _plain(_settings_type()(**settings | {"shelved": others})),
        "outlook": _plain(outlook),
        "data": _plain(outline),
    }
    before, _, after = msgspec.json.format(msgspec.json.encode(document)).rpartition(b"[]")
    lines = _NEXT_POINT.join(_point_lines(data))
    content = b"".join((before, b"[\n      ", lines, b"\n    ]", after, b"\n"))
    require_size(len(content))  # Or it could not be opened again.
    return content


def _point_lines(data: Dataset) -> Iterator[bytes]:
    """A few points at a time, so that a thread which saves never holds up the window's."""
    names, encoder = [label.name for label in data.classes], msgspec.json.Encoder()
    stride = max(1, _VALUES_AT_ONCE // (len(data.features) + 10))
    for start in range(0, len(data), stride):
        parts = (a[start : start + stride] for a in (data.ids, data.X, data.y, data.held_out))
        rows = zip(*(part.tolist() for part in parts), strict=True)
        points = [_Point(i, x, names[y], "test" if held else "train") for i, x, y, held in rows]
        yield encoder.encode_lines(points).rstrip().replace(b"\n", _NEXT_POINT)
        time.sleep(0)  # Hands over the interpreter, if another thread is waiting for it.


def decode(content: bytes) -> tuple[Experiment, Outlook]:
    try:
        envelope = msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=_Envelope)
        _require_known(envelope)
        settings = msgspec.structs.asdict(_checked(envelope.experiment, _settings_type()))
        given = {name: value for name, value in settings.items() if value is not msgspec.UNSET}
        experiment = Experiment(_dataset(msgspec.json.decode(envelope.data, type=_Data)), **given)
        outlook = _checked(envelope.outlook, Outlook)
    except msgspec.ValidationError as error:
        detail = str(error).replace(". - at", " - at").rstrip(".")
        raise InputError(tr("The experiment file is damaged: {detail}.", detail=detail)) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(tr("The experiment file is cut short, or is not JSON.")) from error
    _require_fitting(experiment, outlook)
    return experiment.using(experiment.method), outlook


def save_experiment(path: Path, experiment: Experiment, outlook: Outlook) -> None:
    write_file(path, encode(experiment, outlook))


def load_experiment(path: Path) -> tuple[Experiment, Outlook]:
    return decode(read_file(path))


def _require_known(envelope: _Envelope) -> None:
    if envelope.format != FORMAT or envelope.version < 1:
        raise InputError(tr("The file is not an Ensemble GUI experiment."))
    if envelope.version > VERSION:
        raise InputError(
            tr(
                "The file has format version {found}, and this Ensemble GUI reads up to version "
                "{known}: install a newer one.",
                found=envelope.version,
                known=VERSION,
            )
        )


def _checked(raw: msgspec.Raw, kind: Any) -> Any:
    value = msgspec.json.decode(raw, type=kind)
    _require(misread_key(msgspec.json.decode(raw), value))
    return value


def misread_key(given: Any, decoded: Any) -> str | None:
    return next(_faults(given, _plain(decoded), ""), None)


def _faults(given: Any, understood: Any, key: str) -> Iterator[str]:
    """Keys that decoding passed over, which would leave a misspelt setting at its default."""
    if isinstance(given, dict):
        for name, value in given.items():
            yield from _faults(value, understood[name], name) if name in understood else [name]
    elif isinstance(given, list):
        for pair in zip(given, understood, strict=False):
            yield from _faults(*pair, key)
    elif isinstance(understood, int) and abs(understood) > _LARGEST_INTEGER:
        yield key


def _require(fault: str | None) -> None:
    if fault is not None:
        raise InputError(tr("The experiment file is damaged: “{key}” is not valid.", key=fault))


def _require_all(**checks: bool) -> None:
    _require(next((key for key, holds in checks.items() if not holds), None))


def _dataset(saved: _Data) -> Dataset:
    points, width = saved.points, len(saved.features)
    index = {label.name: c for c, label in enumerate(saved.classes)}
    keys = {label.key for label in saved.classes if 0 <= label.key < MAX_CLASSES}
    ids = np.array([point.id for point in points], dtype=np.intp)
    _require_all(
        classes=len(index) == len(keys) == len(saved.classes),
        points=all(len(point.x) == width and point.label in index for point in points),
        id=bool((np.diff(ids) > 0).all()),
        next_id=bool(ids.max(initial=-1) < saved.next_id),
        imputed=all(column < width for _, column in saved.imputed),
    )
    return Dataset(
        X=np.array([point.x for point in points], dtype=np.float64).reshape(-1, width),
        y=np.array([index[point.label] for point in points], dtype=np.uint8),
        held_out=np.array([point.set == "test" for point in points], dtype=bool),
        ids=ids,
        features=saved.features,
        classes=saved.classes,
        test_share=saved.test_share,
        next_id=saved.next_id,
        imputed=np.array(saved.imputed) if saved.imputed else None,
    )


def _require_fitting(experiment: Experiment, outlook: Outlook) -> None:
    """What the types alone cannot say."""
    lens, probe, width = outlook.lens, outlook.probe, len(experiment.data.features)
    members = {*lens.muted, *lens.soloed, lens.focus or 0}
    _require_all(
        shape=experiment.recipe is None or experiment.recipe.shape in SHAPES,
        lens=all(0 <= m < MAX_MEMBERS for m in members) and (lens.size or 0) >= 0,
        axes=all(0 <= axis < max(width, 2) for axis in outlook.axes),
        probe=probe is None or (len(probe) == width and max(map(abs, probe)) <= MAX_MAGNITUDE),
        ranges=all(low < high for low, high in outlook.ranges or ()),
    )
