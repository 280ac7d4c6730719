"""Labels stay as written, and only plain slips are merged."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.tabular.importing import import_table
from ensemble_gui.io.tabular.points import ColumnChoice
from tests.io.support import imported, points
from tests.strategies import repeatable


def text(counts):
    return "x,class\n" + "".join(f"0.5,{label}\n" for label in Counter(counts).elements())


def classes(result):
    sizes = zip(result.data.classes, result.data.class_sizes.tolist(), strict=True)
    return [(label.name, size) for label, size in sizes]


@pytest.mark.parametrize(
    "counts",
    [
        {"3.0": 5, "3.1": 30, "3.10": 1, "3.9": 5},
        {"AA": 4, "Aa": 4, "aa": 4},
        {"AA": 80, "Aa": 19, "aa": 1, "other": 5},
        {"A": 50, "a": 1},
        {"EU": 4, "NA": 4, "SA": 4},
        {"APAC": 4, "EMEA": 4, "NA": 4},
        {"K": 4, "Na": 4},
        {"001": 2, "01": 2, "1": 2},
        {"1-": 2, "1": 2, "1+": 2},
        {"+": 1, "-": 1, "None": 1},
        {"12": 1, "1_2": 1},
        {"9007199254740992": 2, "9007199254740993": 2},
    ],
)
def test_distinct_classes_stay_distinct(counts):
    result = imported(text(counts))
    assert (classes(result), result.notes) == (list(counts.items()), ())


@pytest.mark.parametrize(
    ("counts", "expected", "merged"),
    [
        ({"CAT ": 1, "Cat": 1, " Cat": 1, "Dog": 1}, [("Cat", 3), ("Dog", 1)], 1),
        ({"cat": 30, "Cat": 3, "cat.": 1, "dog": 5}, [("cat", 34), ("dog", 5)], 2),
        ({"hi": 4, "lo": 4, "hi.": 4, "lo.": 4}, [("hi", 8), ("lo", 8)], 2),
        ({"-1.000000": 1, "1.000000": 1, "+1": 1, "-1": 1}, [("-1", 2), ("1", 2)], 2),
        ({"0.0": 2, "1.0e+00": 2}, [("0", 2), ("1", 2)], 0),
        ({"10": 1, "9.0": 1, "9": 1, "3+": 1}, [("9", 2), ("10", 1), ("3+", 1)], 1),
        ({"caf\u00e9": 1, "cafe\u0301": 1}, [("caf\u00e9", 2)], 0),
    ],
)
def test_a_slip_joins_its_class_with_a_sentence(counts, expected, merged):
    result = imported(text(counts))
    assert (classes(result), result.spellings_merged, len(result.notes)) == (
        expected,
        merged,
        merged,
    )


@pytest.mark.parametrize("others", [("yes", "no"), ("YES", "NO"), ("M", "F"), ("0", "1")])
def test_na_among_other_labels_is_a_gap(others):
    result = imported(text(dict.fromkeys([*others, "NA"], 3)))
    assert (len(result.data.classes), result.rows_left_out) == (2, 3)


def test_a_test_file_may_close_its_labels_with_a_full_stop():
    result = imported(text({"Aa": 2, "aa": 2}), test=parse_table(text({"aa.": 5})))
    assert classes(result) == [("Aa", 2), ("aa", 7)]
    assert result.notes == ("The label “aa.” is read as “aa”.",)


SPELLINGS = ["a", "A", "a.", "a..", "b", "b.", "1", "1.", "1.0", "1.0.", "+1", "01", "1.1", "1.10"]


@repeatable(150)
@given(st.dictionaries(st.sampled_from(SPELLINGS), st.sampled_from([2, 3, 25]), min_size=2))
def test_every_merge_is_told_and_can_be_refused(counts):
    table, written = parse_table(text(counts)), list(Counter(counts).elements())
    exact = import_table(table, ColumnChoice(1, (0,), exact_labels=True))
    assert ([point[-1] for point in points(exact.data)], exact.notes) == (written, ())
    usual = import_table(table, ColumnChoice(1, (0,)))
    assert len(usual.data.classes) + len(usual.notes) == len(counts)
