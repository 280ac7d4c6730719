"""Workbooks, MATLAB, Weka, Orange and libsvm files, whole and damaged."""

import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io.readers.any_format import open_table, parse_table
from ensemble_gui.model.limits import InputError
from tests.io.formats import (
    ARFF,
    FILES,
    FRAME,
    POINTS,
    Y,
    assert_result_or_sentence,
    mat,
    workbook,
)
from tests.io.support import damaged, imported, points
from tests.strategies import repeatable


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_points(saved, kind):
    assert points(imported(saved(FILES[kind])).data) == POINTS


def test_the_sheet_with_the_data_is_found_and_another_can_be_chosen(saved):
    path = saved(workbook(notes=pd.DataFrame({"version": [2]}), data=FRAME))
    table = open_table(path)
    assert (table.sheet, table.sheets) == ("data", ("notes", "data"))
    assert table.row_numbers.tolist() == [4, 5, 6, 7]
    assert "notes" in table.notes[0]
    assert open_table(path, "notes").names == ["version"]
    with pytest.raises(InputError, match="notes and data"):
        open_table(path, "other")


def test_dates_and_truth_values_are_not_numbers(saved):
    frame = FRAME.assign(day=pd.date_range("2024-01-01", periods=4), kind=Y == 1)
    data = imported(saved(workbook(data=frame))).data
    assert (data.features, points(data)[0]) == (("a", "b"), (1.5, 20, "True"))


def test_unused_variables_are_named(saved):
    assert "Xtest and other" in imported(saved(FILES["mat, other sets"])).notes[0]


def test_arff_with_text_dates_and_gaps():
    result = imported(
        "@relation r\n@attribute day date 'yyyy'\n@attribute note string\n@attribute x numeric\n"
        "@attribute 瓜 {好,'坏 瓜'}\n@data\n'on 1',hi,1,好\n'on 2',ho,?,好\n'on 3',hu,3,'坏 瓜'\n"
    )
    assert points(result.data) == [("hi", 1, "好"), ("ho", None, "好"), ("hu", 3, "坏 瓜")]


def test_arff_weights_are_said_to_be_ignored():
    assert "weights of 3 rows are ignored" in imported(FILES["arff, weights"].decode()).notes[0]


def test_arff_classes_are_as_declared():
    rows = "1,1,a\n" * 20 + "2,2,A\n3,3,null\n4,4,'?'\n5,5,'it\\'s 5%'\n6,6,?\n"
    result = imported(ARFF.replace("{1,2}", "{null,a,A,unused,'?',\"it's 5%\"}") + rows)
    assert [label.name for label in result.data.classes] == ["null", "a", "A", "?", "it's 5%"]
    assert result.notes == ("1 row without a label is left out: row 31.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ARFF.replace("real", "unknown"), "Line 4 gives “b” the type “unknown”"),
        (ARFF.replace(" real", ""), "Line 4 should declare"),
        (ARFF.replace("2}", "2"), "Line 5 should declare"),
        (ARFF.replace("@data\n", ""), "no @data follows line 5"),
        (ARFF, "no rows"),
        (ARFF + "1,2,1\n\n1,2\n", "Line 9 .* values is 2"),
        (ARFF + "1,2,1\n1,2,3\n", "Line 8 has “3”.*“k”"),
        (ARFF + "1,2,1\n1,1_0,1\n", "Line 8 has “1_0”.*“b”"),
        (ARFF + "1,2,'1\n", "Line 7 has an unmatched"),
        (ARFF + "{3 1}\n", "Line 7 .* not declared"),
        ("a\tk\nc\td\n\tclass\n1\tp\n2\tq\t3\n", "Row 5 has 3 values"),
    ],
)
def test_a_refusal_names_the_line(text, cause):
    with pytest.raises(InputError, match=cause):
        imported(text)


def test_orange_has_its_own_gaps_and_declared_classes():
    result = imported("x\tk\nc\tq\\ r p\n\tclass\n1\tp\n~\tp\n.\tp\n2\t~\n3\t.\n4\tq r\n")
    assert points(result.data) == [(1, "p"), (None, "p"), (None, "p"), (4, "q r")]
    assert result.data.y.tolist() == [1, 1, 1, 0]


ORANGE = "a\tb\tk\nc\tc\td\n\t\tclass\n1.5\t20\t1\n2.5\t-7\t2\n0\t31\t1\n4\t0\t2\n"


@pytest.mark.parametrize(
    "text",
    [
        "Pets of 2024\n\n" + ORANGE,
        "Pets\t\t\nMade by\tme\n" + ORANGE,
        "size\tsize\tpet\n" + ORANGE,
        ORANGE.replace("\n", "\n\n"),
        ORANGE.replace("d\n", "d\n# Checked\n"),
        ORANGE.replace("\t\tclass\n", ""),
        ORANGE.replace("\t\tclass", "odd\t\tclass"),
    ],
)
def test_an_orange_header_among_other_rows(text):
    data = imported(text).data
    assert (data.features, points(data)) == (("a", "b"), POINTS)


def test_letters_in_the_first_row_of_data_are_no_orange_types():
    text = "town,paid,class\nNew York,t,d\nParis,f,c\nNew York,f,d\nParis,t,c\n"
    assert len(imported(text).data) == 4


def test_a_merged_cell_fills_the_rows_that_it_spans(saved):
    book, file = openpyxl.Workbook(), io.BytesIO()
    rows = [[], ["Pets"], ["x", "kind"], [1.5, "p"], [2.5], [3.5, "q"], [4.5], [5.5]]
    for row in rows:
        book.active.append([None, *row])
    for cells in ("B2:C2", "C4:C5", "C6:C7"):
        book.active.merge_cells(cells)
    book.save(file)
    data = imported(saved(file.getvalue())).data
    assert points(data) == [(1.5, "p"), (2.5, "p"), (3.5, "q"), (4.5, "q")]


def test_a_libsvm_test_file_may_lack_the_last_features():
    result = imported(FILES["libsvm"].decode(), test=parse_table("2 1:9\n"))
    assert points(result.data)[-1] == (9, 0, "2")


@pytest.mark.parametrize("kind", ["xlsx", "ods", "mat", "mat, uncompressed", "arff", "utf-16"])
def test_a_truncated_file(saved, kind):
    with pytest.raises(InputError, match="cut short"):
        imported(saved(FILES[kind][:-3]))


def test_matlab_7_3_is_refused_with_advice(saved):
    with pytest.raises(InputError, match="-v7"):
        open_table(saved(b"MATLAB 7.3 MAT-file".ljust(600)))


def test_a_matlab_file_that_crashes_scipy(saved):
    content = bytearray(FILES["mat, uncompressed"])
    content[176] = 0xDD  # The type of the first matrix's numbers.
    with pytest.raises(InputError, match="damaged"):
        open_table(saved(content))


def test_the_size_that_counts_is_the_unpacked_one(saved):
    padded = io.BytesIO(FILES["xlsx"])
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(200_000_000))
    nested = mat(inner={"X": np.zeros((25_100, 1_000))})
    for content in (padded.getvalue(), nested, b"1 999:1\n" * 26_000):
        assert len(content) < 1_000_000
        with pytest.raises(InputError, match="200 MB once unpacked"):
            open_table(saved(content))


@repeatable(400)
@given(
    content=st.sampled_from([k for k in FILES if "mat" not in k]).map(FILES.get).flatmap(damaged),
    gaps=st.sampled_from(["keep", "fill", "drop"]),
)
def test_damage_ends_in_a_result_or_a_sentence(saved, content, gaps):
    assert_result_or_sentence(saved(content), gaps)


@repeatable(6)  # Each starts a process.
@given(body=damaged(FILES["mat, uncompressed"][128:]))
def test_damage_to_a_matlab_file_does_too(saved, body):
    assert_result_or_sentence(saved(FILES["mat, uncompressed"][:128] + body))
