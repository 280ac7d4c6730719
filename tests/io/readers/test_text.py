"""Text tables as people save them."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io.readers import delimited
from ensemble_gui.io.readers.any_format import open_table, parse_table
from ensemble_gui.model.limits import InputError
from tests.io.support import contents, damaged, imported, points
from tests.strategies import repeatable

ROWS = "1.5,20,cat\n2.5,-7,dog\n0.25,31,cat\n4,12,dog\n"
CLEAN = "width,height,kind\n" + ROWS
POINTS = [(1.5, 20, "cat"), (2.5, -7, "dog"), (0.25, 31, "cat"), (4, 12, "dog")]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
SAME = {
    "tabs": CLEAN.replace(",", "\t"),
    "runs of tabs": CLEAN.replace(",", "\t").replace("20\t", "20\t\t"),
    "runs of spaces": "  " + CLEAN.replace(",", "   ").replace("\n", " \n  "),
    "decimal commas": EUROPEAN,
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "decimal commas in quotes": CLEAN.replace("1.5", '"1,5"').replace("2.5", '"2,5"'),
    "spaces around cells": CLEAN.replace(",", " , ").replace("dog", '"dog" '),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "blank rows": "\n" + CLEAN.replace("dog\n", "dog\n\n,,\n  \n"),
    "closing separators": CLEAN.replace("\n", ",\n"),
    "padding": CLEAN.replace("cat", "cat\0", 1),
    "a title": "Pets of 2024\n\n" + CLEAN,
    "a padded title": "Pets;;\n;;\n" + EUROPEAN,
    "export details": "Rows,4\nMade by,me\n\n" + CLEAN,
    "a separator line": "sep=;\n" + EUROPEAN,
    "units": "width,height,kind\ncm,cm,\n" + ROWS,
    "groups": "size,size,animal\n" + CLEAN,
    "a footnote": CLEAN + "Source: a shop\n",
    "a total": CLEAN + "Total,56,\n",
    "a comment": CLEAN.replace("0.25", "# checked, 2\n0.25"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "a NumPy header": "# " + CLEAN.replace(",", " "),
    "R row names": '"width" "height" "kind"\n'
    + "".join(f'"{i + 1}" {x} {y} "{name}"\n' for i, (x, y, name) in enumerate(POINTS)),
    "a pandas index": ",width,height,kind\n"
    + "".join(f"{i},{row}\n" for i, row in enumerate(ROWS.split())),
    "the label first": "kind,width,height\n" + "".join(f"{c},{x},{y}\n" for x, y, c in POINTS),
    "single quotes": "'width','height','kind'\n"
    + "".join(f"'{x}', {y}, '{name}' \n" for x, y, name in POINTS),
    "a negative in brackets": CLEAN.replace("-7", "(7)"),
    "a closing minus": CLEAN.replace("-7", "7.0-"),
    "numbered columns": "width,height,kind\n(1),(2),(3)\n" + ROWS,
    "other digits": CLEAN.replace("-7", "\N{MINUS SIGN}7").replace("20", "2\uff10"),
}


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("mess", SAME)
def test_a_mess_changes_nothing(mess):
    data = imported(SAME[mess]).data
    assert (data.features, points(data)) == (("width", "height"), POINTS)


@pytest.mark.parametrize("above", ["", "Pets\n", "Pets of 2024\n\n"])
def test_no_header(above):
    data = imported(above + ROWS).data
    assert (data.features, points(data)) == (("Column 1", "Column 2"), POINTS)


@pytest.mark.parametrize("header", ["2019,2020,class", "400,410,pet", "0,1,2"])
def test_numbers_as_column_names(header):
    data = imported(header + "\n" + ROWS.replace("4,", "4.0,")).data
    assert (list(data.features), len(data)) == (header.split(",")[:2], 4)


@pytest.mark.parametrize("first", ["?,20,cat", "about 2,20,cat", ",20,cat"])
def test_a_faulty_first_row_is_not_a_header(first):
    result = imported(f"{first}\n{ROWS}", gaps="drop")
    assert (result.data.features[0], result.rows_left_out) == ("Column 1", 1)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("fault", ["#DIV/0!", "about 2", "-"])
@pytest.mark.parametrize("row", ["{x},{y},{label}\n", "{y},{x},{label}\n", "{label},{y},{x}\n"])
def test_nor_is_it_one_where_the_classes_are_numbers(fault, row):
    xs = [fault, 1.5, 2.5, 0.25, 4.5, 3.75, 6.5]
    text = "".join(row.format(x=x, y=i + 0.5, label=i % 2) for i, x in enumerate(xs))
    data = imported(text).data
    assert (data.y.tolist(), np.isnan(data.X).sum(axis=1).tolist()) == (
        [0, 1, 0, 1, 0, 1, 0],
        [1, 0, 0, 0, 0, 0, 0],
    )


@pytest.mark.parametrize("header", ["id,0,1", "class,0.5,1", "x,y,1"])
def test_a_header_may_end_in_a_number_that_is_also_a_class(header):
    rows = "".join(f"{i}.5,{i * i}.5,{i % 2}\n" for i in range(8))
    assert parse_table(f"{header}\n{rows}").names == header.split(",")


def test_a_word_for_the_first_number_is_no_unit():
    assert points(imported("x,class\nn.d.,p\n1,p\n2,q\n3,q\n").data)[0] == (None, "p")


@pytest.mark.parametrize("first", ["", "3+"])
def test_without_a_header_the_first_row_may_lack_its_only_number(first):
    table = parse_table(f"{first},p\n1,p\n2,q\n{first},q\n1,p\n2,q\n")
    assert (len(table), table.has_header) == (6, False)


def test_skipped_rows_are_named():
    assert "Rows 1 and 8" in imported("Pets\n\n" + CLEAN + "The end\n").notes[0]


def test_an_apostrophe_is_no_quotation_mark():
    data = imported("x,class\n1.5,'90s\n2.5,'new'\n3.5,kids'\n").data
    assert [point[-1] for point in points(data)] == ["'90s", "'new'", "kids'"]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("classes", [("3", "3.1", "3.10"), ("NA", "EU", "SA"), ("01", "1", "001")])
def test_sorted_labels_keep_their_spelling_past_the_first_rows(classes):
    labels = [label for label in classes for _ in range(120)]
    data = imported("x,class\n" + "".join(f"{i}.5,{c}\n" for i, c in enumerate(labels))).data
    assert [point[-1] for point in points(data)] == labels


def test_labels_with_spaces_between_tabs():
    data = imported("1.5\t2\tClass 1\n2.5\t3\tClass 2\n").data
    assert points(data) == [(1.5, 2, "Class 1"), (2.5, 3, "Class 2")]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", ("密度", "含糖率", "好瓜", "坏瓜")),
        ("big5", ("身高", "體重", "正常", "過重")),
        ("cp1252", ("Größe", "Länge", "groß", "schön")),
        ("utf-16", ("密度", "Länge", "好瓜", "schön")),
        ("utf-8-sig", ("密度", "Länge", "好瓜", "schön")),
    ],
)
def test_encodings(tmp_path, encoding, names):
    text = CLEAN
    for old, new in zip(("width", "height", "cat", "dog"), names, strict=True):
        text = text.replace(old, new)
    (path := tmp_path / "any.thing").write_bytes(text.encode(encoding))
    data = imported(path).data
    assert (*data.features, *(point[-1] for point in points(data)[:2])) == names


def test_an_encoding_can_be_named(tmp_path):
    (path := tmp_path / "t.csv").write_bytes(CLEAN.replace("width", "αβ").encode("cp737"))
    assert open_table(path, encoding="cp737").names[0] == "αβ"
    with pytest.raises(InputError, match="no encoding"):
        open_table(path, encoding="morse")


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "2,000.5"], [1234, 2000.5]),
        (["1.234", "2.000,5"], [1234, 2000.5]),
        (["1.234", "2.000"], [1.234, 2]),
        (["1 234,5", "1'000"], [1234.5, 1000]),
        (["0.1234567890123456789", "1E-320"], [0.12345678901234568, 1e-320]),
    ],
)
def test_decimal_marks(cells, numbers):
    data = imported("x;class\n{};a\n{};b\n".format(*cells)).data
    assert data.X[:, 0].tolist() == numbers


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("separator", "other", "first"),
    [(";", "7", 1493), ("\t", "7", 1493), (";", "0.5", 1.493), (",", "7", 1.493)],
)
def test_a_full_stop_may_group_thousands(separator, other, first):
    found = imported(f"kg;n;class\n1.493;{other};a\n780;8;b\n".replace(";", separator))
    assert found.data.X[:, 0].tolist() == [first, 780]
    assert any("“1.493” is read as 1493" in note for note in found.notes) == (first == 1493)


@pytest.mark.usefixtures("either_parser")
def test_another_column_settles_the_decimal_mark():
    assert imported("a;b;c;class\n1,234;0,5;1.000;p\n").data.X.tolist() == [[1.234, 0.5, 1000]]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("width,height,kind\n", "no rows"),
        ("1\n2\n3\n", "one column"),
        ("x;class\n1,234;a\n5,678;b\n", "“1,234” may mark decimals or thousands"),
        (CLEAN + "1,2", "cut short"),
        (CLEAN + "1,2,do", "cut short at “do”"),
        (CLEAN + "1,cat\n" + ROWS, "Row 6 has 2 values"),
        (CLEAN + "1,5,2,cat\n" + ROWS, "Row 6 has 4 values"),
        (CLEAN + '1,2,"cat\n' + ROWS, "Row 6 has an unmatched quotation mark"),
        (CLEAN + "1,-inf,cat\n", "Row 6 has -inf in column “height”"),
        (CLEAN + "1e200,2,cat\n", "finite"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        imported(text)


def test_a_binary_file(tmp_path):
    (path := tmp_path / "t.csv").write_bytes(np.random.default_rng(0).bytes(2_000))
    with pytest.raises(InputError, match="binary"):
        open_table(path)


def test_the_limits_on_rows_and_columns():
    assert len(parse_table("1.5000,2.5,a\n" * 200_000)) == 200_000
    with pytest.raises(InputError, match="200,000 rows"):
        parse_table("1.5000,2.5,a\n" * 200_001)
    with pytest.raises(InputError, match="1,001 columns"):
        parse_table(("1," * 1_000 + "a\n") * 2)


def test_the_limit_on_size(tmp_path):
    with (path := tmp_path / "t.csv").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(InputError, match="200 MB"):
        open_table(path)


def test_a_table_crosses_to_another_process():
    table = pickle.loads(pickle.dumps(parse_table(CLEAN + "NA,3,cat\n")))
    assert [column.kind for column in table.columns] == ["numbers", "numbers", "text"]
    assert table.preview()[::4] == [["1.5", "20", "cat"], ["", "3", "cat"]]


@repeatable(200)
@given(st.sampled_from(list(SAME.values())).flatmap(lambda text: damaged(text.encode())))
def test_long_and_short_text_are_read_alike(content):
    outcomes = []
    for threshold in (0, len(content) + 1):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(delimited, "WORTH_PANDAS", threshold)
            try:
                result = imported(content.decode("latin-1"))
                outcomes.append((contents(result.data), result.notes))
            except InputError as error:
                outcomes.append(str(error))
    assert outcomes[0] == outcomes[1]
