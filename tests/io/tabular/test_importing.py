"""Which columns and rows become points, and what the user is told of the rest."""

import numpy as np
import pytest

from ensemble_gui.io.files import load_table
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.tabular.roles import suggest
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import RESOURCES
from tests.io.support import imported, points

SIZE = 12
COLUMNS = {
    "real": [i * 7 % 13 + 0.5 for i in range(SIZE)],
    "count": list(range(1, SIZE + 1)),
    "shuffled": [i * 5 % SIZE for i in range(SIZE)],
    "serial": [1000 + i * i for i in range(SIZE)],
    "code": [i % 2 for i in range(SIZE)],
    "year": [2007 + i % 3 for i in range(SIZE)],
    "word": ["pq"[i % 2] for i in range(SIZE)],
    "trio": ["uvw"[i % 3] for i in range(SIZE)],
    "name": [f"n{i}" for i in range(SIZE)],
    "sparse": [0.5, *[""] * (SIZE - 1)],
    "age": list(range(20, 20 + SIZE)),
    "restart": [*range(1, 9), *range(1, 5)],
    "grid": [i % 3 for i in range(SIZE)],
    "pairs": [i // 2 for i in range(SIZE)],
    "case": [530_101 + i * 7 % SIZE * 313 for i in range(SIZE)],
    "rising": [100_003 + 90_001 * i**2 for i in range(SIZE)],
    "amount": [100_003 + 90_001 * (i * 7 % SIZE) for i in range(SIZE)],
    "price": [100_000 + 5_000 * i for i in range(SIZE)],
    "set": ["train", "Test"] * (SIZE // 2),
}


def table(kinds, header=""):
    rows = zip(*(COLUMNS[kind] for kind in kinds.split()), strict=True)
    return "\n".join([header, *(",".join(map(str, row)) for row in rows), ""])


@pytest.mark.parametrize(
    ("kinds", "header", "label", "features"),
    [
        ("real real code", "", 2, (0, 1)),
        ("code real real", "", 0, (1, 2)),
        ("word real real", "", 0, (1, 2)),
        ("word word real word", "", 3, (0, 1, 2)),
        ("code year code code", "", 3, (0, 1, 2)),
        ("real word name", "", 1, (0,)),
        ("word word real year", "species,island,mass,year", 0, (1, 2, 3)),
        ("code real year", "y,a,b", 0, (1, 2)),
        ("count real code", "", 2, (1,)),
        ("count code real", "", 1, (2,)),
        ("real shuffled word", "a,patient,b", 2, (0,)),
        ("serial real word", "PatientID,a,b", 2, (1,)),
        ("serial real word", "grid,a,b", 2, (0, 1)),
        ("count real word", "x,y,c", 2, (0, 1)),
        ("count word", "", 1, (0,)),
        ("real sparse word", "a,b,c", 2, (0, 1)),
        ("real code set", "a,b,c", 1, (0,)),
        ("age real word", "a,b,c", 2, (0, 1)),
        ("count real word", "Age (years),b,c", 2, (0, 1)),
        ("restart real word", "", 2, (1,)),
        ("grid real word", "", 2, (0, 1)),
        ("pairs real word", "sampleNo.,b,c", 2, (1,)),
        ("pairs real word", "row.names,b,c", 2, (1,)),
        ("real case word", "", 2, (0,)),
        ("real case word", "a,pressure,c", 2, (0, 1)),
        ("case case real word", "", 3, (0, 1, 2)),
        ("rising real word", "", 2, (1,)),
        ("amount real word", "", 2, (0, 1)),
        ("price real word", "", 2, (0, 1)),
        ("real code word", "a,class_code,class", 2, (0,)),
        ("real code word", "a,b,class", 2, (0, 1)),
        ("real year word", "a,fold,class", 2, (0,)),
        ("pairs real code", "", 2, (0, 1)),
        ("real word real code", "", 3, (0, 1, 2)),
        ("real code real trio", "a,is_fraud,c,job", 1, (0, 2, 3)),
        ("real code real word", "a,default,c,y", 3, (0, 1, 2)),
    ],
)
def test_suggestions(kinds, header, label, features):
    columns = parse_table(table(kinds, header)).columns
    suggestion = suggest(columns)
    assert (suggestion.label, suggestion.features) == (label, features)
    assert set(suggestion.left_out) == set(range(len(columns))) - {label, *features}
    assert all(columns[j].name in why for j, why in suggestion.left_out.items())


@pytest.mark.parametrize(
    ("kinds", "likely"),
    [
        ("word real year", "a and c"),
        ("code real real year", "a and d"),
        ("real code real", "b"),
        ("word real trio", "a, b and c"),
    ],
)
def test_an_unclear_label_is_asked_for(kinds, likely):
    text = table(kinds, ",".join("abcd"[: len(kinds.split())]))
    assert suggest(parse_table(text).columns).label is None
    with pytest.raises(InputError, match=f"likely: {likely}"):
        imported(text)
    assert len(imported(text, label=likely[0]).data.classes) == 2


@pytest.mark.parametrize("header", ["a,default,c", "a,b,occupation"])
def test_a_last_column_with_a_likelier_rival_is_not_taken_unasked(header):
    suggestion = suggest(parse_table(table("real code trio", header)).columns)
    assert (suggestion.label, suggestion.candidates) == (None, (1, 2))


def test_copies_of_the_label_are_no_features():
    rows = (
        f"{i}.5,{i % 3 * 5},{int(i % 3 == 0)},{int(i % 3 == 1)},{'uvw'[i % 3]}\n" for i in range(30)
    )
    result = imported("x,code,kind_u,wings,kind\n" + "".join(rows), label="kind")
    assert result.data.features == ("x", "wings")
    assert result.notes[0] == "Column “code” repeats the label, so it is not a feature."


def test_a_row_number_can_still_be_chosen():
    result = imported(table("count real word"), features=["1", "2"])
    assert (result.data.X[:, 0].tolist(), result.notes) == (COLUMNS["count"], ())


def test_a_clean_table_of_the_app_keeps_its_counting_axis():
    data = load_table(RESOURCES / "examples" / "ten-points.csv")
    assert data.X[:, 0].tolist() == list(range(10))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (table("real real"), {"task": "classification"}, "continuous"),
        (table("real real word"), {"label": "1", "task": "classification"}, "continuous"),
        (table("real serial"), {"task": "classification"}, "No column looks like the label"),
        (table("name word"), {}, "needs a column of numbers or categories"),
        ("x,class\n1,\n2,\n", {"label": "class"}, "No row has a label"),
        ("x,class\n" + "".join(f"0.5,c{i}\n" for i in range(21)), {}, "limit is 20 classes"),
        ("x,class\n1,0\n2,inf\n", {}, "infinite"),
        ("x,class\n1,\n,a\n", {"gaps": "drop"}, "No row has both"),
    ],
)
def test_refusals(text, options, cause):
    with pytest.raises(InputError, match=cause):
        imported(text, **options)


def test_like_names_are_told_apart():
    assert imported("a,a,a (2),class\n1,2,3,p\n").data.features == ("a", "a (3)", "a (2)")


GAPS = "a,b,class\n1,10,p\n?,20,q\n3,oops,p\n4,40,\n5,50,q\n,,q\n8,60,p\n"


def test_only_a_row_without_a_label_is_left_out():
    result = imported(GAPS)
    assert points(result.data) == [
        *((1, 10, "p"), (None, 20, "q"), (3, None, "p")),
        *((5, 50, "q"), (None, None, "q"), (8, 60, "p")),
    ]
    assert (result.rows_left_out, result.gaps, result.data.imputed) == (1, 4, None)


@pytest.mark.parametrize("gaps", ["fill", "drop"])
def test_a_mostly_empty_column_is_neither_invented_nor_let_empty_the_table(gaps):
    result = imported(table("real sparse word", "a,b,c"), gaps=gaps)
    assert (result.data.features, len(result.data)) == (("a",), SIZE)
    assert "mostly empty" in result.notes[0]


def test_rows_with_gaps_are_left_out_and_counted_if_asked():
    result = imported(GAPS, gaps="drop")
    assert points(result.data) == [(1, 10, "p"), (5, 50, "q"), (8, 60, "p")]
    assert result.rows_left_out == 4
    for told in ("“oops” in row 4", "without a label is left out: row 5", "rows 3, 4 and 7"):
        assert told in " ".join(result.notes)


def test_a_gap_in_an_unused_column_costs_no_row():
    assert imported(GAPS, features=["a"], gaps="drop").data.X[:, 0].tolist() == [1, 3, 5, 8]


def test_imputing_learns_from_the_training_file_alone():
    result = imported(GAPS, gaps="fill", test=parse_table("b,class,a\n900,P,900\n?,r,901\n"))
    expected = [[1, 10], [4, 20], [3, 35], [5, 50], [8, 60], [900, 900], [901, 35]]
    assert result.data.X.tolist() == expected
    assert result.data.held_out.tolist() == [False] * 5 + [True] * 2
    assert (result.gaps, result.rows_left_out) == (3, 2)
    assert [label.name for label in result.data.classes] == ["p", "q", "r"]
    assert "Only the test file has points of r." in result.notes


@pytest.mark.parametrize("seed", range(3))
def test_imputing_learns_from_the_training_points_alone(seed):
    text = table("real serial word") + "1,,p\n"
    data = imported(text, gaps="fill", test_share=0.5, seed=seed).data
    assert data.X[-1, 1] == np.median(data.X[:-1, 1][~data.held_out[:-1]])


def test_a_test_file_without_names_matches_by_place():
    assert points(imported(GAPS, test=parse_table("7,70,q\n")).data)[-1] == (7, 70, "q")


@pytest.mark.parametrize(
    ("test", "cause"),
    [("a,class\n1,p\n", "“b” is missing"), ("1,p\n", "is 2"), ("a,b,class\n1,x,p\n", "text")],
)
def test_a_test_file_that_does_not_match(test, cause):
    with pytest.raises(InputError, match=f"In the test file: .*{cause}"):
        imported(GAPS, test=parse_table(test))


def test_numbered_class_names_are_in_the_order_of_their_numbers(tmp_path):
    path = tmp_path / "types.csv"
    path.write_text("x,y,class\n" + "".join(f"{n}.5,{n % 3},Type {n}\n" for n in (10, 2, 1) * 3))
    names = [label.name for label in load_table(path).classes]
    assert names == ["Type 1", "Type 2", "Type 10"]
