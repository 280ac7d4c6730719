"""The .ensemble file: an experiment and a view state as versioned JSON."""

import codecs
import dataclasses
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, get_args, get_origin, get_type_hints

import msgspec
import numpy as np

from ensemble_gui.io.cell_values import LARGEST_INTEGER
from ensemble_gui.io.disk import read_rest, reading, require_size, size_of, write_file
from ensemble_gui.io.experiment_data import (
    imputed_list,
    invalid,
    outline,
    point_list,
    read_data,
    require_all,
)
from ensemble_gui.io.older_splits import with_split_traced
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import SHAPES
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting
from ensemble_gui.model.ensembles.methods import METHODS, AnyMethod, Method
from ensemble_gui.model.ensembles.opened import LiveModel, ModelFile
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_MAGNITUDE,
    MAX_MEMBERS,
    MAX_POINTS,
    InputError,
    require_at_most,
)
from ensemble_gui.presenters.explanations import MOST_PHASES
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr

SUFFIX = ".ensemble"
FORMAT = "ensemble-gui"
# Version 2 lacks the target's name and numeric targets, and version 1 also gradient boosting,
# words, gaps, row names and flips.
VERSION = 3
# Room for the largest table: a value takes at most 25 bytes, and 13 more if it is imputed.
MAX_SAVED_BYTES = 50 * MAX_POINTS * MAX_COLUMNS


class _Envelope(msgspec.Struct):
    """What every version has in common. The parts are decoded once the version is known."""

    format: str = ""
    version: int = 0
    experiment: msgspec.Raw = msgspec.Raw(b"null")
    view_state: msgspec.Raw = msgspec.field(default=msgspec.Raw(b"{}"), name="outlook")
    data: msgspec.Raw = msgspec.Raw(b"null")


def _concrete(hint: Any) -> Any:
    """A base class says nothing of what to decode, so the union of its kinds stands in."""
    if get_origin(hint) is tuple:
        return tuple[tuple(map(_concrete, get_args(hint)))]  # type: ignore[misc]
    return AnyMethod | ModelFile if hint is Method else hint


@cache
def _settings_type() -> type[msgspec.Struct]:
    """Every field of an experiment but its data. One that a file lacks is left to its default."""
    hints = get_type_hints(Experiment)
    names = [field.name for field in dataclasses.fields(Experiment) if field.name != "data"]
    return msgspec.defstruct("Settings", [(n, _concrete(hints[n]), msgspec.UNSET) for n in names])


def _plain(value: Any) -> Any:
    return msgspec.to_builtins(value, enc_hook=np.generic.item, order="deterministic")


def stretches(experiment: Experiment, view_state: ViewState) -> Iterator[bytes]:
    """The file, a little at a time. A model that is a Python object is left out."""
    data = experiment.data
    if isinstance(experiment.opened_model, LiveModel):
        # What opens again is a method of ours, which must not pass for the user's model.
        title = tr("{title}: the points, without the model", title=experiment.title)
        experiment, view_state = replace(experiment, title=title), replace(view_state, lens=Lens())
    if experiment.live_model:
        experiment = experiment.without_model(LiveModel)
    # Untouched panels are written too, so that a later change of defaults cannot alter the file.
    others = tuple(experiment.settings(k) for k in METHODS if k != experiment.method.kind())
    others += tuple(each for each in experiment.shelved if each.is_fixed)
    settings = {name: getattr(experiment, name) for name in _settings_type().__struct_fields__}
    document = {
        "format": FORMAT,
        "version": VERSION,
        "experiment": _plain(_settings_type()(**settings | {"shelved": others})),
        "outlook": _plain(view_state),
        "data": _plain(outline(data)) | {"imputed": [], "points": []},
    }
    before, between, after = msgspec.json.format(msgspec.json.encode(document)).rsplit(b"[]", 2)
    size = 0
    for stretch in chain([before], imputed_list(data), [between], point_list(data), [after, b"\n"]):
        size += len(stretch)
        require_at_most(size, MAX_SAVED_BYTES, "bytes")  # Or it could not be opened again.
        yield stretch


def encode(experiment: Experiment, view_state: ViewState) -> bytes:
    return b"".join(stretches(experiment, view_state))


def decode(content: bytes, data: Dataset | None = None) -> tuple[Experiment, ViewState]:
    """With `data`, the content needs none of its own."""
    try:
        envelope = msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=_Envelope)
        _require_known(envelope)
        settings = msgspec.structs.asdict(_checked(envelope.experiment, _settings_type()))
        given = {name: value for name, value in settings.items() if value is not msgspec.UNSET}
        experiment = Experiment(read_data(envelope.data) if data is None else data, **given)
        if data is None and envelope.version < 3:
            experiment = with_split_traced(experiment)
        view_state = _checked(envelope.view_state, ViewState)
        if envelope.version < 3 and any(experiment.data.categories):
            experiment = _grouping_as_lightgbm_does(experiment)
    except msgspec.ValidationError as error:
        detail = str(error).replace(". - at", " - at").rstrip(".")
        raise InputError(tr("The experiment file is damaged: {detail}.", detail=detail)) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(tr("The experiment file is cut short, or is not JSON.")) from error
    _require_fitting(experiment, view_state)
    return experiment.using(experiment.method), view_state


def _grouping_as_lightgbm_does(experiment: Experiment) -> Experiment:
    """Version 2 had no settings for categories, and so fitted with the library's defaults."""

    def kept(method: Method) -> Method:
        if not (isinstance(method, GradientBoosting) and method.engine == "lightgbm"):
            return method
        return method.but(lightgbm=method.lightgbm.but(group_size=100, smoothing=10.0))

    shelved, pinned = (tuple(map(kept, each)) for each in (experiment.shelved, experiment.pinned))
    return replace(experiment, method=kept(experiment.method), shelved=shelved, pinned=pinned)


def save_experiment(
    path: Path, experiment: Experiment, view_state: ViewState, replacing: str | None = None
) -> str:
    return write_file(path, stretches(experiment, view_state), replacing)


def load_experiment(path: Path) -> tuple[Experiment, ViewState]:
    with reading(path) as file:
        return read_experiment(file)


def read_experiment(file: BinaryIO) -> tuple[Experiment, ViewState]:
    require_at_most(size_of(file), MAX_SAVED_BYTES, "bytes")
    return decode(read_rest(file))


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
    require_size(len(raw))  # Only the data has reason to be larger.
    value = msgspec.json.decode(raw, type=kind)
    if (key := misread_key(msgspec.json.decode(raw), value)) is not None:
        raise invalid(key)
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
    elif isinstance(understood, int) and abs(understood) > LARGEST_INTEGER:
        yield key


def _require_fitting(experiment: Experiment, view_state: ViewState) -> None:
    """What the types alone cannot say."""
    lens, probe, width = view_state.lens, view_state.probe, len(experiment.data.features)
    members = {*lens.muted, *lens.soloed, lens.focus or 0}
    models = [m for m in (experiment.method, *experiment.shelved) if isinstance(m, ModelFile)]
    require_all(
        pinned=all(m.fits(experiment.data) for m in experiment.pinned if isinstance(m, ModelFile)),
        model=len(models) <= 1 and all(model.fits(experiment.data) for model in models),
        shape=experiment.recipe is None or experiment.recipe.shape in SHAPES,
        lens=all(0 <= m < MAX_MEMBERS for m in members) and (lens.size or 0) >= 0,
        output=0 <= lens.output < MAX_CLASSES,
        phase=view_state.phase is None or 0 <= view_state.phase < MOST_PHASES,
        axes=all(0 <= axis < max(width, 2) for axis in view_state.axes),
        probe=probe is None
        or (len(probe) == width and all(abs(v or 0) <= MAX_MAGNITUDE for v in probe)),
        ranges=all(low < high for low, high in view_state.ranges or ()),
    )
