"""Compressed tables and Parquet files."""

import bz2
import gzip
import io
import lzma
import sys
import tarfile
import tracemalloc
import zipfile
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io import disk
from ensemble_gui.io.readers.any_format import open_table
from ensemble_gui.model.limits import InputError
from tests.io.formats import FILES, FRAME, POINTS, assert_result_or_sentence
from tests.io.support import damaged, imported, points
from tests.strategies import repeatable


def zipped(content, others=("data/", "__MACOSX/data/._t.csv", "README.txt")):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in others:
            archive.writestr(name, b"")
        archive.writestr("data/t.csv", content)
    return file.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), file := io.BytesIO())
    return file.getvalue()


PACKERS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "zip": zipped}
PACKED = {name: pack(FILES["csv"]) for name, pack in PACKERS.items()}
PACKED["parquet"] = FRAME.to_parquet()


@pytest.mark.parametrize("kind", ["csv", "utf-16", "arff", "xlsx"])
@pytest.mark.parametrize("packer", PACKERS)
def test_packing_changes_nothing(saved, packer, kind):
    assert points(imported(saved(PACKERS[packer](FILES[kind]))).data) == POINTS


@pytest.mark.parametrize("packer", PACKERS)
def test_unpacking_stops_at_the_limit(saved, monkeypatch, packer):
    path = saved(PACKERS[packer](b"1,a\n" * 2**10 + bytes(25_000_000)))
    monkeypatch.setattr(disk, "MAX_BYTES", 1_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="1 MB once unpacked"):
            open_table(path)
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()


def test_an_archive_must_hold_one_table(saved):
    with pytest.raises(InputError, match=r"holds test\.csv and data/t\.csv"):
        open_table(saved(zipped(FILES["csv"], ["test.csv"])))
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        archive.add(saved(FILES["csv"]), "t.csv")
    with pytest.raises(InputError, match="tar archive"):
        open_table(saved(file.getvalue()))


@pytest.mark.parametrize("kind", PACKED)
def test_a_truncated_file(saved, kind):
    assert points(imported(saved(PACKED[kind])).data) == POINTS
    with pytest.raises(InputError, match="cut short"):
        open_table(saved(PACKED[kind][:-5]))


@repeatable(200)
@given(content=st.sampled_from(list(PACKED)).map(PACKED.get).flatmap(damaged))
def test_damage_ends_in_a_result_or_a_sentence(saved, content):
    assert_result_or_sentence(saved(content))


def test_parquet_types(saved):
    content = parquet(
        id=[2**62 + 1, 2**62 + 2, 2**62 + 3],
        size=pd.Categorical(["S", "L", None], ["S", "M", "L"]),
        paid=[True, None, False],
        soil=pa.array(["clay", " clay", None], pa.large_string()),
        age=[1, None, 3],
        price=[Decimal("1.10"), Decimal("0.07"), None],
        nothing=pa.nulls(3),
        day=pd.date_range("2024-01-01", periods=3, tz="UTC"),
        tags=[[1], [2, 3], []],
        label=["p", "q", "p"],
    )
    result = imported(saved(content))
    assert result.data.features == ("size", "paid", "soil", "age", "price")
    assert points(result.data) == [
        ("S", "True", "clay", 1, 1.1, "p"),
        ("L", None, "clay", None, 0.07, "q"),
        (None, "False", None, 3, None, "p"),
    ]
    assert result.data.categories[0] == ("S", "L")
    assert result.data.source(2) == (3, {"id": str(2**62 + 3)})
    for told in ("“nothing” is empty", "“day” holds dates", "Column tags is left out"):
        assert told in " ".join(result.notes)


@pytest.mark.parametrize(
    ("index", "names"),
    [
        (pd.RangeIndex(4), {}),
        (pd.Index([9, 4, 7, 1]), {"index": "4"}),
        (pd.Index(list("abcd"), name="pet"), {"pet": "b"}),
        (pd.RangeIndex(10, 18, 2, name="case"), {"case": "12"}),
    ],
)
def test_a_frames_index_names_the_rows(saved, index, names):
    data = imported(saved(FRAME.set_axis(index).to_parquet())).data
    assert (points(data), data.source(1)) == (POINTS, (2, names))


def test_a_frames_categories_may_be_numbers(saved):
    data = imported(saved(FRAME.astype({"b": int}).astype({"b": "category"}).to_parquet())).data
    assert data.categories == ((), ("-7", "0", "20", "31"))


def test_parquet_in_several_groups_of_rows(saved):
    soil = ["sand", "sand", "clay", None, "loam", "sand"]
    table = pa.table({"soil": soil, "label": [*"pqpqpq"]})
    pq.write_table(table, file := io.BytesIO(), row_group_size=2)
    assert [point[0] for point in points(imported(saved(file.getvalue())).data)] == soil


@pytest.mark.parametrize("column", [pa.array([], pa.string()), [[1], [2]]])
def test_parquet_without_data(saved, column):
    with pytest.raises(InputError, match="no rows"):
        open_table(saved(parquet(x=column)))


def test_parquet_past_the_limit_on_rows(saved):
    with pytest.raises(InputError, match="200,000 rows"):
        open_table(saved(parquet(x=np.zeros(200_001))))


def test_without_pyarrow_the_command_is_named(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match="pip install pyarrow"):
        open_table(saved(PACKED["parquet"]))


def test_text_may_begin_like_a_packed_file(saved):
    for heading in ("PAR1", "BZh9"):
        assert imported(saved(heading.encode() + FILES["csv"][1:])).data.features[0] == heading


@pytest.mark.parametrize("line", [b"\n", b"\r", b" \r\n", b",\n", b"# note\n"])
def test_millions_of_lines_without_data_are_refused(tmp_path, line):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(b"x,y\n1,a\n2,b\n" + line * 2_000_001))
    with pytest.raises(InputError, match="more than 2,000,000 lines"):
        open_table(path)


@pytest.mark.parametrize("above", [b"", b"x,y\n1,a\n2,b\n"])
def test_an_endless_line_is_refused(tmp_path, above):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(above + b"," * 2_000_000))
    with pytest.raises(InputError, match="2,000,001 columns"):
        open_table(path)
