"""Random experiments, and ways to compare and to damage things."""

from dataclasses import fields, replace

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from ensemble_gui.io.readers.any_format import open_table, parse_table
from ensemble_gui.io.tabular.importing import choose, import_table
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import RowNames
from ensemble_gui.model.data.synthetic import SHAPES, Recipe
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.model.settings import Settings, settings_of
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.presenters.view_state import ViewState

AWKWARD = (
    *("Row in file", "Categories: {}", "2024-01-02", "5 kg", "12345678901234567890", "none"),
    *("=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "01", "1", "1.0", "1e5", "1,234", "1/2", "TRUE"),
    *("NA", "?", "inf", "a", "A", "a.", "'", "'a", '"', 'say "hi", twice', "<b>", "x<0.5", "{n}"),
    *("好瓜", "two\nlines", "back\\slash", "'''+exit()+'''", "Class", "Set", "id", "total", "# a"),
)
names = st.sampled_from(AWKWARD)
values = st.floats(-MAX_MAGNITUDE, MAX_MAGNITUDE) | st.integers(-3, 3).map(float)


def imported(source, label=None, features=(), gaps="keep", categorical=(), **options):
    table = parse_table(source) if isinstance(source, str) else open_table(source)
    choice = choose(table, label, features, gaps, categorical, options.pop("task", None))
    return import_table(table, choice, **options)


def points(data):
    """With categories as words, and None for a gap."""

    def cell(value, words):
        return None if np.isnan(value) else words[int(value)] if words else value

    rows = zip(data.X.tolist(), data.y, strict=True)
    return [(*map(cell, x, data.categories), data.classes[y].name) for x, y in rows]


def contents(data):
    """Everything that a data set says, in a form that == compares."""
    parts = {field.name: getattr(data, field.name) for field in fields(data)}
    parts.pop("origin", None)
    if parts.get("row_names"):
        parts["row_names"] = contents(data.row_names.keeping(data.ids))
    return {
        k: (v.shape, v.dtype, v.tobytes()) if hasattr(v, "shape") else v for k, v in parts.items()
    }


@st.composite
def datasets(draw, fewest=0):
    """With categories, gaps and row names, and with points that were erased or added.

    With `fewest` of 2 or more, the first two points train, and differ in class.
    """
    headings = draw(st.lists(names, min_size=3, max_size=5, unique=True))
    features, naming = headings[2:], headings[: draw(st.integers(0, 2))]
    classes = draw(st.lists(names, min_size=2, max_size=4, unique=True))
    keys = draw(st.permutations(range(6)))
    size = draw(st.integers(fewest, 8))

    def some(strategy, count=size):
        return draw(st.lists(strategy, min_size=count, max_size=count))

    words = st.just(()) | st.lists(names, max_size=4, unique=True).map(tuple)
    categories = tuple(some(words, len(features)))
    gaps = draw(st.sampled_from([st.nothing(), st.just(np.nan)]))
    columns = [some((st.integers(0, len(c) - 1) if c else values) | gaps) for c in categories]
    y = [0, 1, *some(st.integers(0, len(classes) - 1))][:size]
    ids = np.cumsum(some(st.integers(1, 3)), dtype=np.intp)
    next_id = int(ids.max(initial=0)) + draw(st.integers(1, 3))
    row_names = None
    if in_files := draw(st.integers(0, next_id)):
        cells = {heading: some(names | st.just(""), in_files) for heading in naming}
        row_names = RowNames.of(np.arange(in_files) + 2, cells, draw(st.integers(0, in_files)))
    return replace(
        Dataset.of(np.array(columns, dtype=float).T, y, features, range(len(classes))),
        classes=tuple(map(Label, classes, keys)),
        held_out=np.array([False, False, *some(st.booleans())][:size], dtype=bool),
        ids=ids,
        next_id=next_id,
        test_share=draw(st.floats(0, 0.9)),
        categories=categories,
        row_names=row_names,
        target_name=draw(names | st.just("")),
    )


@st.composite
def varied(draw, group):
    """Settings changed at random, as their own ranges allow."""
    for name, setting in settings_of(type(group)).items():
        value = getattr(group, name)
        if setting.kinds:
            value = draw(varied(draw(st.sampled_from(list(setting.kinds.values())))))
        elif setting.choices:
            value = draw(st.sampled_from(setting.choices))
        elif setting.type in (int, float):
            between = st.integers if setting.type is int else st.floats
            value = draw(between(setting.note.low, setting.note.high))
        elif setting.type is bool:
            value = draw(st.booleans())
        elif isinstance(value, Settings):
            value = draw(varied(value))
        elif isinstance(value, tuple):
            value = tuple(draw(varied(v)) if hasattr(v, "but") else v for v in value)
        try:
            group = group.but(**{name: value})
        except InputError:
            assume(False)
    return group


@st.composite
def documents(draw, fewest=0):
    data = draw(datasets(fewest))
    experiment = Experiment(
        data,
        seed=draw(st.integers(0, 99)),
        positive_key=draw(st.none() | st.integers(0, 5)),
        score_on=draw(st.sampled_from(["train", "test"])),
        title=draw(st.text()),
        recipe=draw(st.none() | varied(Recipe(draw(st.sampled_from(list(SHAPES)))))),
    )
    for kind in draw(st.lists(st.sampled_from(list(METHODS)), max_size=4)):
        experiment = experiment.using(draw(varied(METHODS[kind]())).suiting(data.target, True))
    members = st.frozensets(st.integers(0, 50), max_size=3)
    lenses = st.builds(Lens, st.none() | st.integers(1, 50), members, members, st.integers(0, 50))
    axis = st.integers(0, len(data.features) - 1)
    extent = st.tuples(st.floats(-1e9, -1e-9), st.floats(0, 1e9))
    view_state = ViewState(
        draw(lenses),
        (draw(axis), draw(axis)),
        draw(st.none() | st.tuples(*[values] * len(data.features))),
        draw(st.none() | st.tuples(extent, extent)),
    )
    return experiment, view_state


@st.composite
def damaged(draw, content):
    """With a few stretches cut out or overwritten, and perhaps cut short."""
    scraps = st.binary(max_size=3) | st.sampled_from(
        [b",", b";", b'"', b"\n", b"\t", b" ", b"-", b"9" * 30, b"1e999", b"null", b"[]", b"x"]
    )
    for _ in range(draw(st.integers(1, 3))):
        at, scrap = draw(st.integers(0, len(content))), draw(scraps)
        content = (
            content[:at] + scrap + content[at + draw(st.sampled_from([0, 1, len(scrap), 9])) :]
        )
    return content[: draw(st.none() | st.integers(0, len(content)))]


def assert_is_sentence(error):
    assert str(error)[0].isupper() or str(error)[0] == "“"
    assert str(error).endswith(".")
