"""Columns of words: which are categories, and which only name or describe rows."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui import EXAMPLES, Evaluation, fit
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.sources import ReadOptions, open_source
from ensemble_gui.io.tabular.importing import UnclearLabel, import_table
from ensemble_gui.io.tabular.points import ColumnChoice
from ensemble_gui.model.limits import InputError
from tests.io.support import imported, points
from tests.strategies import repeatable

BEDS = [
    *(("clay", "full sun", "grew"), ("clay", "shade", "died"), ("sand", "full sun", "grew")),
    *(("sand", "shade", "died"), ("loam", "full sun", "grew"), ("loam", "shade", "grew")),
]
ROWS = "".join(",".join(row) + "\n" for row in BEDS)
CLEAN = "soil,light,fate\n" + ROWS
SAME = {
    "commas": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace("full sun", '"full sun"').replace(",", " "),
    "stray spaces": CLEAN.replace(",", " , ", 5),
    "a title": "Beds of 2024\n\n" + CLEAN,
    "a padded title": "Beds,,\n,,\n" + CLEAN,
    "export details": "Rows,6\nMade by,me\n\n" + CLEAN,
    "groups": "bed,bed,result\n" + CLEAN,
    "a footnote": CLEAN + "Source: a garden\n",
    "a padded footnote": CLEAN + "Source: a garden,,\n",
    "joined files": CLEAN.replace("sand,shade", "soil,light,fate\nsand,shade"),
}


def beside(cells, heading="it"):
    rows = (f'{i * 7 % 11}.5,"{cell}",{"pq"[i % 2]}\n' for i, cell in enumerate(cells))
    return f"x,{heading},class\n" + "".join(rows)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("mess", SAME)
def test_a_table_may_hold_nothing_but_words(mess):
    data = imported(SAME[mess]).data
    assert (data.features, points(data)) == (("soil", "light"), BEDS)
    assert data.categories == (("clay", "loam", "sand"), ("full sun", "shade"))


@pytest.mark.parametrize("header", [",nickname,fate", "1,2,fate"])
def test_a_header_over_varied_words_may_have_a_blank_or_numbers(header):
    rows = "".join(f"a{i},b{i},{'pq'[i % 2]}\n" for i in range(8))
    table = parse_table(f"{header}\n{rows}")
    assert (table.names[2], len(table)) == ("fate", 8)


def test_words_without_a_header():
    data = imported(ROWS).data
    assert (data.features, points(data)) == (("Column 1", "Column 2"), BEDS)


@pytest.mark.parametrize("odd", ["7", "Type 7", "a|b"])
@pytest.mark.parametrize("times", [1, 6])
def test_a_number_or_a_bar_among_words_moves_no_header_and_parts_no_cell(odd, times):
    rows = [(odd if i >= 6 - times else row[0], "shade", row[2]) for i, row in enumerate(BEDS)]
    data = imported("soil,light,fate\n" + "".join(",".join(row) + "\n" for row in rows)).data
    assert (data.features, len(data)) == (("soil", "light"), 6)


@pytest.mark.parametrize("cells", [["seen"] * 6, [*"uvwxyz"], ["odd", *[""] * 5]])
def test_a_column_of_remarks_may_follow_the_label(cells):
    lines = zip(CLEAN.splitlines(), ["remarks", *cells], strict=True)
    data = imported("".join(f"{line},{cell}\n" for line, cell in lines)).data
    assert [label.name for label in data.classes] == ["died", "grew"]


def test_a_short_row_of_words_is_refused():
    with pytest.raises(InputError, match="Row 8 has 2 values"):
        imported(CLEAN + "clay,died\n" + ROWS)


def test_a_remark_is_no_class_where_the_label_is_first():
    result = imported("class,x,y\np,1,2\nq,3,4\np,5,6\nq,7,8\nMade by me,,\n")
    assert [label.name for label in result.data.classes] == ["p", "q"]
    assert "Row 6 is left out" in result.notes[0]


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        ([f"Person {i}" for i in range(30)], "30 different values in 30 cells"),
        ([f"C{i % 25}" if i < 30 else "" for i in range(120)], "25 different values in 30"),
        ([f"It was not at all like number {i % 25}" for i in range(200)], "free text"),
        ([f"2024-01-0{i % 3 + 1}" for i in range(30)], "dates"),
        ([f"{i % 3 + 1}/2/2024 9:30 PM" for i in range(30)], "dates"),
        ([f"March {i % 3 + 1}, 2024" for i in range(30)], "dates"),
        (["checked", *[""] * 29], "mostly empty"),
        (["odd" if i % 2 else "even" for i in range(30)], "repeats the label"),
    ],
)
def test_words_that_are_no_features_unless_asked(cells, told):
    result = imported(beside(cells))
    assert (result.data.features, len(result.data)) == (("x",), len(cells))
    assert told in result.notes[0]
    for options in ({"features": ["x", "it"]}, {"categorical": ["it"]}):
        asked = imported(beside(cells), **options)
        assert [point[1] or "" for point in points(asked.data)] == cells
        assert asked.notes == ()


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    "words",
    [
        ("False", "True", "unknown"),
        ("Feb", "Jan", "Mar"),
        ("5-9", "10-14", "15-19"),
        ("0", "1", "2", "3", "4", "5", "6+"),
        ("1 room", "2 rooms", "3 rooms"),
        ("I do not agree with it", "I fully agree with it", "None"),
        tuple(f"town {i}" for i in range(301)),
    ],
)
def test_words_that_are_categories(words):
    result = imported(beside(words * 4))
    assert (result.data.categories, result.notes) == (((), words), ())


@pytest.mark.parametrize("form", ["{}%", "${}", "{} kg", "{} €"])
def test_numbers_with_a_unit_are_numbers(form):
    cells = [form.format(i % 25 + 0.5) for i in range(100)]
    result = imported(beside(cells), test=parse_table(beside([form.format(3), "?"])))
    assert [point[1] for point in points(result.data)[-3:]] == [24.5, 3, None]
    assert f"without “{form.format('').strip()}”" in result.notes[0]


def test_measurements_stay_numbers_however_many_were_not_taken():
    data = imported(beside([f"{i}.25" if i % 3 else "not taken" for i in range(60)])).data
    assert (data.categories, np.isnan(data.X).sum()) == (((), ()), 20)


def test_a_slip_joins_its_category_unless_refused():
    table = parse_table(beside(["male"] * 10 + ["female"] * 9 + ["Male"]))
    result = import_table(table, ColumnChoice(2, (1,)))
    assert result.data.categories == (("female", "male"),)
    assert result.notes == ("In column “it”, “Male” is read as “male”.",)
    exact = import_table(table, ColumnChoice(2, (1,), exact_labels=True))
    assert exact.data.categories == (("Male", "female", "male"),)


@pytest.mark.usefixtures("either_parser")
def test_numbers_as_categories_keep_their_spelling():
    codes = tuple(f"{i * 37:05}" for i in range(60))
    assert imported(beside(codes * 3), categorical=["it"]).data.categories == ((), codes)


def test_a_test_file_shares_the_categories():
    result = imported(CLEAN, test=parse_table("light,soil,fate\nSHADE,chalk,died\n?,7,grew\n"))
    assert points(result.data) == [*BEDS, ("chalk", "shade", "died"), ("7", None, "grew")]
    assert result.data.categories[0] == ("7", "chalk", "clay", "loam", "sand")


@pytest.mark.parametrize(
    "text",
    [
        "@relation r\n@attribute a {3,1,2}\n@attribute class {p,q}\n@data\n1,p\n3,q\n?,q\n",
        "a\tclass\n3 1 2\td\n\tclass\n1\tp\n3\tq\n?\tq\n",
    ],
)
def test_declared_values_are_categories_in_their_order(text):
    data = imported(text).data
    assert data.categories == (("3", "1", "2"),)
    assert points(data) == [("1", "p"), ("3", "q"), (None, "q")]


@pytest.mark.parametrize("header", ["a\tk\nd\td\n\tclass\n", "D#a\tcD#k\n"])
def test_orange_calls_numbers_discrete(header):
    assert imported(header + "10\tp\n9\tq\n").data.categories == (("9", "10"),)


def letters(is_first_foretold):
    rng = np.random.default_rng(0)
    cue, other, last = rng.integers(0, [6, 3, 5], (200, 3)).T
    first = cue % 2 if is_first_foretold else rng.integers(0, 2, 200)
    rows = zip(first, cue, other, last, strict=True)
    return "".join(",".join("uvwxyz"[value] for value in row) + "\n" for row in rows)


def test_a_first_column_that_the_others_foretell_is_the_label():
    assert imported(letters(True)).data.features == ("Column 2", "Column 3", "Column 4")
    with pytest.raises(UnclearLabel, match="Column 1 and Column 4"):
        imported(letters(False))


def test_a_request_types_columns_and_treats_gaps(tmp_path):
    (path := tmp_path / "t.csv").write_text("a,b,class\nu,1,p\n,2,q\nv,1,q\nv,,p\n")

    def opened(**request):
        return points(open_source(str(path), ReadOptions(**request)).experiment.data)

    assert opened(complete_rows=True) == [("u", 1, "p"), ("v", 1, "q")]
    assert opened(impute=True, categorical=["2"])[1::2] == [("v", "2", "q"), ("v", "1", "p")]
    with pytest.raises(InputError, match="not both"):
        opened(impute=True, complete_rows=True)


@repeatable(100)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["clay", "wet sand", "Type 7", "a,b", "好", None]),
            st.sampled_from([1.5, -2.0, 30.0, None]),
            st.sampled_from(["p", "q"]),
        ),
        max_size=8,
    ),
    st.sampled_from(",;\t"),
)
def test_every_row_of_a_mixed_table_comes_back(rows, separator):
    rows = [("clay", 1.5, "p"), *rows, ("clay", 0.5, "q")]
    lines = (separator.join(f'"{cell or ""}"' for cell in row) + "\n" for row in rows)
    text = separator.join(["soil", "rain", "class\n"]) + "".join(lines)
    assert points(imported(text, features=["soil", "rain"]).data) == rows


def test_the_mixed_example_tells_its_story():
    experiment = EXAMPLES["late-for-class-forest"].experiment()
    data, stage = experiment.data, fit(experiment).stage()
    assert [len(words) for words in data.categories] == [3, 0, 2, 0]
    assert (len(data), np.isnan(data.X).sum()) == (60, 6)
    assert Evaluation(stage, "test").confusion.accuracy > 0.75
    journeys = [["Bus", 7, "True", 7], ["Bus", 7, "False", 7], ["On foot", 3.5, "False", 7]]
    assert stage.ensemble.predict(journeys).tolist() == [1, 0, 1]
