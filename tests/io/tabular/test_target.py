"""The column that is predicted: how it is found, and how its name is kept."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given

from ensemble_gui.io.export.python_script import python_script
from ensemble_gui.io.sources import open_source
from ensemble_gui.io.table_preview import Previewer, Wishes
from ensemble_gui.io.tabular.importing import UnclearLabel
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.paths import RESOURCES
from tests.io.support import datasets, imported, points
from tests.strategies import repeatable


def table(head, line, rows=120):
    return "\n".join([head, *(",".join(map(str, line(i))) for i in range(rows)), ""])


def noise(i):
    return i * 37 % 101 / 8


SHIP = table("id,fare,deck,Survived", lambda i: (f"p{i}", noise(i), "ABC"[i % 3], i % 2))


def titles(data):
    return [label.title for label in data.classes]


def test_every_class_bears_the_name_through_edits():
    data = edits.add_class(edits.rename_class(imported(SHIP).data, 0, "no"))
    assert titles(edits.remove_class(data, 1)) == ["Survived: no", "Survived: Class 3"]
    assert edits.rename_class(data, 0, "no") is data


def test_a_title_neither_stutters_nor_crowds_out_the_class():
    assert Label("Class 1", 0, "Class").title == "Class 1"
    assert Label("1", 0, "x" * 99).title == "x" * 23 + "…: 1"


@pytest.mark.parametrize(("name", "first"), [("Sold", "Sold: 0"), (None, "0"), (4, "0")])
def test_a_series_names_the_target(name, first):
    assert titles(Dataset.of([[1], [2]], pd.Series([0, 1], name=name)))[0] == first


def test_a_script_keeps_the_name():
    names = {}
    exec(python_script(Experiment(imported(SHIP).data), Lens()), names)
    assert titles(names["data"]) == ["Survived: 0", "Survived: 1"]


def test_flags_that_compete_are_asked_about():
    def line(i):
        return noise(i), i % 2, i // 2 % 2, i // 4 % 2

    with pytest.raises(UnclearLabel, match="likely: Loan and Card"):
        imported(table("income,Loan,sex,Card", line))
    assert imported(table("income,Loan,Card,Exited", line)).data.target_name == "Exited"


@pytest.mark.parametrize("other", [(0, 1), ("left", "right")])
def test_too_many_classes_are_counted_and_no_other_column_takes_their_place(other):
    text = table("size,side,ailment", lambda i: (noise(i), other[i % 2], f"kind {i % 25}"))
    with pytest.raises(UnclearLabel, match="“ailment”, has 25 classes, and the limit is 20"):
        imported(text)
    assert imported(text, "side").data.features == ("size", "ailment")


def test_shared_surnames_name_the_rows_and_shared_towns_do_not():
    text = table(
        "Surname,town name,x,label", lambda i: (f"S{i % 31}", f"T{i % 29}", noise(i), i % 2)
    )
    data = imported(text).data
    assert (data.features, data.row_names.headings) == (("town name", "x"), ("Surname",))


def test_a_column_that_alone_decides_the_label_is_told_first():
    text = table("id,wind,mm,wet", lambda i: (i, i % 7, noise(i), ("No", "Yes")[noise(i) > 4]))
    assert imported(text).notes[0].startswith("Column “mm” alone decides the label.")
    assert "alone" not in imported(text + "120,3,9.5,No\n").notes[0]
    assert not imported(RESOURCES / "examples" / "iris.csv").notes


@repeatable(60)
@given(datasets(fewest=2))
def test_the_points_as_a_table_give_the_same_points(data):
    data = replace(data, target_name="Sold")
    uses = {j: "categories" if words else "numbers" for j, words in enumerate(data.categories)}
    found = Previewer(data).preview(replace(Wishes.behind(data), uses=uses))
    if np.isnan(data.X).all(axis=0).any():
        assert "is empty" in found.failure
    else:
        again = found.imported.data
        assert (points(again), again.target_name) == (points(data), "Sold")
        assert again.held_out.tolist() == data.held_out.tolist()


def test_another_label_keeps_the_choices_of_columns(tmp_path):
    (path := tmp_path / "ship.csv").write_text(SHIP)
    previewer = Previewer(path)
    first = previewer.preview(Wishes(uses={1: "unused"}, gaps="fill")).imported
    second = previewer.preview(replace(Wishes.behind(first.source), label=2)).imported
    assert (second.data.features, second.source.choice.gaps) == (("Survived",), "fill")
    assert open_source(str(path)).experiment.data.target_name == "Survived"
