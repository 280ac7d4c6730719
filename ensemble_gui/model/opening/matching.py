"""A booster's file on a data set: its columns and classes are matched, and its scores checked."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ensemble_gui.model.arrays import Categories, Floats, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import as_point
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.ensembles.opened import (
    LIBRARIES,
    ModelFile,
    OpenedModel,
    boosted_link,
    described,
    predicted,
)
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.model_files import has_plain_trees, is_number, read_booster
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.opening.similar import similar_to
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.text.names import is_placeholder_name
from ensemble_gui.text.reasons import reason

TOLERANCE = 1e-5
FEWEST_CHECKED, MOST_WALKS = 500, 1_000_000
TRUTH = {"false": 0.0, "true": 1.0}


def columns_for(booster: Booster, names: Sequence[str], is_worded: Sequence[bool]) -> list[int]:
    """By name or, if either side has no names of its own, by place. A dummy goes by its stem."""
    is_unnamed = all(name.isdecimal() or is_placeholder_name(name) for name in names)
    if booster.features is None or (is_unnamed and not {*names} >= {*booster.features}):
        trees = (own.tree for own in booster.trees)
        used = {j for tree in trees for j in tree.feature[tree.left != LEAF].tolist()}
        if [*names] == [f"x{j}" for j in range(1, booster.width)] and used and 0 not in used:
            return [0, *range(len(names))]  # A libsvm file that counts from 1 has no column 0.
        if len(names) != booster.width:
            raise InputError(reason("model-width", wanted=booster.width, found=len(names)))
        return list(range(booster.width))
    # LightGBM writes a space as an underscore.
    known = {name.replace(" ", "_"): j for j, name in enumerate(names)}
    known |= {name: j for j, name in enumerate(names)}

    def source(name: str) -> int:
        stems = [name[:end] for end in reversed(range(len(name))) if name[end] == "_"]
        stems = [stem for stem in stems if stem in known and is_worded[known[stem]]]
        if (found := next((n for n in (name, name.strip(), *stems) if n in known), None)) is None:
            raise InputError(reason("model-column", name=name))
        return known[found]

    return [*map(source, booster.features)]


def model_file(data: Dataset, text: str, booster: Booster) -> tuple[Dataset, ModelFile]:
    """The model, and the data with categories wherever the model has them."""
    sources = columns_for(booster, data.features, [*map(bool, data.categories)])
    named = {**booster.categories, **_placed(booster, data, sources)}
    codes, dummies = {}, _dummies(booster, data, sources)
    for column, j in enumerate(sources):
        if column in named or column in booster.categorical:
            data = edits.as_categorical(data, j)
        if data.categories[j] and column not in dummies:
            codes[column] = _codes(data.features[j], data.categories[j], named.get(column))
    return data, ModelFile(
        name=LIBRARIES[booster.library],
        rounds=len(booster.rounds),
        classes=tuple(range(booster.class_count)),
        best_round=booster.best_round,
        default_round=booster.best_round,
        has_trees=has_plain_trees(booster),
        is_dart=booster.is_dart,
        sources=tuple(sources),
        codes=tuple(
            as_point(codes.get(c, dummies.get(c, np.empty(0)))) for c in range(booster.width)
        ),
        missing_value=booster.missing_value,
        dummies=tuple(dummies),
        asks_library=not booster.has_trees,
        text=text,
        **described(booster.objective),
        **similar_to(None, text),
    )


def opened_file(
    data: Dataset, text: str, missing: float | None = None
) -> tuple[Dataset, ModelFile]:
    """A file on a table. Wherever its library is installed, that has the last word."""
    booster = read_booster(text).missing_at(missing)
    if booster.library == "xgboost" or missing is not None:
        data = without_number(data, booster.missing_value)
    data, classes = with_classes(data, booster.class_count)
    data, model = model_file(data, text, booster)
    X, K = data.X[rows_to_check(data, model.rounds)], booster.class_count
    if (F := model.ask_library(X)) is None:
        return data, model.measured(X).but(classes=classes)
    F = F * booster.scale / (model.rounds if booster.is_mean else 1)
    truth = boosted_link("log", model.classes, K)(F) if K else predicted(model.link, None, F)
    for reading in (model, model.but(asks_library=True, has_trees=False)):
        ours = (each := reading.measured(X)).but(default_round=0).scores(X, K)
        if (gap := gap_between(ours, truth, model, booster.library == "xgboost")) <= TOLERANCE:
            return data, each.but(classes=classes)
    raise InputError(reason("model-disagrees", name=model.name, gap=gap))


def gap_between(ours: Floats, truth: Floats, model: OpenedModel, is_single: bool) -> float:
    """In probability, or as a share of the range of a regressor's predictions.

    What its library may lose by rounding each round's sum, in float32 if `is_single`, is no gap.
    """
    gaps = np.abs(ours - truth)
    if model.classes:
        return float(gaps.max())
    size = float(np.abs(truth).max())
    rounding = size * (model.rounds + 1) * (2.0**-23 if is_single else 2.0**-46)
    if model.link == "log" and size:
        rounding *= 1 + abs(np.log(size))
    return float(np.maximum(gaps.max() - rounding, 0)) / (float(np.ptp(truth)) or size or 1)


def rows_to_check(data: Dataset, members: int) -> Ints:
    """All, or else a sample of each set with every feature's extremes and its first NaN."""
    most = max(FEWEST_CHECKED, MOST_WALKS // members)
    samples = [some_of(np.flatnonzero(data.held_out == held), most) for held in (False, True)]
    if not len(X := data.X):
        raise InputError(reason("no-points"))
    plain = np.nan_to_num(X)
    return np.unique(np.r_[*samples, X.argmax(0), plain.argmax(0), plain.argmin(0)])


def without_number(data: Dataset, missing: float | None) -> Dataset:
    """With missing values in place of the number that stands for them."""
    if missing is None:
        return data
    is_missing = is_number(data.X, missing) & ~np.array([*map(bool, data.categories)])
    return replace(data, X=np.where(is_missing, np.nan, data.X))


def _dummies(booster: Booster, data: Dataset, sources: list[int]) -> dict[int, Floats]:
    """The codes of each column that stands for one category, as “soil_loam” does."""
    found = {}
    for column, name in enumerate(booster.features or ()):
        j, name = sources[column], name.replace(" ", "_")
        stem = data.features[j].replace(" ", "_") + "_"
        if name.startswith(stem) and name.strip("_") != stem.strip("_"):
            dummies = [stem + each.replace(" ", "_") for each in data.categories[j]]
            found[column] = np.array([each == name for each in dummies], dtype=float)
    for column in found:  # Or “soil_ph” would pass for a soil that the table happens to lack.
        if not any(codes.any() for c, codes in found.items() if sources[c] == sources[column]):
            raise InputError(reason("model-column", name=(booster.features or ())[column]))
    return found


def _placed(booster: Booster, data: Dataset, sources: list[int]) -> dict[int, Categories]:
    """LightGBM lists ordered categories too, though it treats their codes as numbers."""
    if not (lists := booster.unplaced_categories):
        return {}
    worded = {c for c, j in enumerate(sources) if {*map(str.lower, data.categories[j])} - {*TRUTH}}
    for columns in (booster.categorical, booster.categorical | worded, worded):
        if len(columns) == len(lists):
            return dict(zip(sorted(columns), lists, strict=True))
    raise InputError(reason("model-categories", wanted=len(lists), found=len(worded)))


def _plain(word: str) -> float | str:
    """The same for 1 and 1.0, and for TRUE and True."""
    try:
        return TRUTH[word.lower()] if word.lower() in TRUTH else float(word)
    except ValueError:
        return word.strip()


def _codes(feature: str, ours: Categories, theirs: Categories | bytes | None) -> Floats:
    if theirs is None:
        if word := next((word for word in ours if isinstance(_plain(word), str)), None):
            raise InputError(reason("model-words", name=feature, word=word))
        return np.array([*map(_plain, ours)])
    if isinstance(theirs, bytes):
        whole = (each for each in (ours, tuple(sorted(ours))) if _cut(each) == theirs)
        if (theirs := next(whole, None)) is None:
            raise InputError(reason("model-names-cut", name=feature))
    places = {form(word): code for form in (_plain, str) for code, word in enumerate(theirs)}
    codes = np.array([places.get(word, places.get(_plain(word), np.nan)) for word in ours])
    if np.isnan(codes).all():
        raise InputError(reason("model-other-words", name=feature, word=theirs[0], ours=ours[0]))
    return codes


def _cut(names: Categories) -> bytes:
    """As XGBoost writes them: a byte for each character."""
    joined = "".join(names)
    return joined.encode()[: len(joined)]


def _with_numbers(data: Dataset) -> Dataset:
    """Classes such as the grades of a wine are numbers to a regressor."""
    if not data.classes:
        return data
    plain = [_plain(label.name) for label in data.classes]
    if words := [each for each in plain if isinstance(each, str)]:
        raise InputError(reason("model-regresses", word=words[0]))
    y = np.array(plain)[data.given_y]
    return replace(data, y=y, classes=(), accepted=None, origin=object())


def with_classes(data: Dataset, count: int) -> tuple[Dataset, tuple[int, ...]]:
    """Our class for each of a model's, which its file only numbers. Libraries sort the labels."""
    if not count:
        return _with_numbers(data), ()
    if not data.classes:
        raise InputError(reason("model-classifies", name=data.target_name or "y"))
    names, numbers = [label.name for label in data.classes], [*map(str, range(count))]
    if {*names} < {*numbers}:
        names += [name for name in numbers if name not in names]
        keys = [label.key for label in data.classes]
        keys += [key for key in range(count) if key not in keys]
        data = replace(data, classes=tuple(map(Label, names, keys)))
    if len(names) != count:
        raise InputError(reason("model-classes", wanted=count, found=len(names)))
    plain = [*map(_plain, names)]
    order = names if any(isinstance(each, str) for each in plain) else plain
    return data, tuple(np.argsort(order, kind="stable").tolist())
