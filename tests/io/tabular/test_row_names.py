"""An imported point keeps its row in the file, and its id and name."""

import numpy as np
import pytest

from ensemble_gui import EXAMPLES
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.model.data.edits import add, clear, erase
from tests.io.support import imported

SIZE = 60
COLUMNS = {
    "": list(range(SIZE)),
    "id": [f"{i * 7 % SIZE:03}" for i in range(SIZE)],
    "case id": [2**62 + i for i in range(SIZE)],
    "patient id": [f"P{i // 3}" for i in range(SIZE)],
    "ticket": [f"T/{i}" for i in range(SIZE)],
    "name": [f"Ann {i}" for i in range(SIZE)],
    "review": [f"It was not at all like {i}" for i in range(SIZE)],
    "x": [i % 7 + 0.5 for i in range(SIZE)],
    "class": ["pq"[i % 2] for i in range(SIZE)],
}


def table(*headings, size=SIZE):
    headings = (*headings, "class")
    rows = zip(*(COLUMNS[heading][:size] for heading in headings), strict=True)
    return "".join(",".join(map(str, row)) + "\n" for row in (headings, *rows))


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("headings", "naming", "tag"),
    [
        (("x",), (), "3"),
        (("x", "ticket", "name", "id"), ("id", "name"), "007"),
        (("", "id", "x"), ("id",), "007"),
        (("ticket", "name", "x"), ("ticket", "name"), "T/1"),
        (("x", "review", "ticket", "name"), ("name",), "Ann 1"),
        (("x", "review"), (), "3"),
        (("case id", "x"), ("case id",), "3"),
        (("patient id", "x"), ("patient id",), "3"),
    ],
)
def test_the_columns_that_name_rows(headings, naming, tag):
    data = imported(table(*headings)).data
    assert data.features == ("x",)
    assert data.source(1) == (3, {heading: str(COLUMNS[heading][1]) for heading in naming})
    assert (data.row_names.headings, data.tag(1)) == (naming, tag)


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    data = imported('Pets\n\nx,note,class\n1,"two\nlines",p\n2,a,\n\n3,a,q\n').data
    assert data.row_names.rows.tolist() == [4, 7]


def test_a_whole_id_has_no_decimals():
    assert imported("id,x,class\n7.0,1,p\n,2,q\n").data.source(0) == (2, {"id": "7"})


def test_a_column_in_use_names_no_row():
    assert imported(table("id", "x"), features=["id", "x"]).data.source(0) == (2, {})


@pytest.mark.parametrize("test", [("id", "x"), ("x",)])
def test_the_rows_of_a_test_file_are_told_apart(test):
    data = imported(table("id", "x", size=3), test=parse_table(table(*test, size=2))).data
    assert data.tags(np.arange(5)).tolist() == ["2", "3", "4", "T2", "T3"]
    assert data.source(4) == (3, {"id": "007" if "id" in test else ""})


def test_tags_outlive_other_rows():
    data = imported(table("x")).data
    assert erase(data, np.arange(5)).tag(0) == "7"
    assert add(clear(data), data.X[:2], 0).tag(1) == "+2"


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_of_no_file(name):
    assert EXAMPLES[name].data().row_names is None
