"""A file's own split is obeyed, so that its test rows are never trained on."""

import numpy as np
import pytest

from ensemble_gui.io.readers.matlab import table_of_variables
from ensemble_gui.io.tabular.importing import UnclearLabel, choose, import_table
from tests.io.formats import POINTS, X, Y, mat
from tests.io.support import imported, points


def table(name, marks, label="class"):
    rows = (f"{i}.5,{i % 2},{mark}\n" for i, mark in enumerate(marks.split(",")))
    return f"x,{label},{name}\n" + "".join(rows)


@pytest.mark.parametrize(
    ("name", "marks", "held_out", "told"),
    [
        ("part", "train,Test,TRAIN,testing", [1, 3], "says which"),
        ("part", "train,val,test,val", [2], "2 validation rows are trained on"),
        ("part", "train,dev,train,valid", [1, 3], "says which"),
        ("part", "train,test,train,", [1], "trained on: row 5"),
        ("part", "train,test,extra,train", [1], "trained on: row 4"),
        ("split", ",,test,", [2], "rows 2, 3 and 5"),
        ("is_train", "1,1,0,0", [2, 3], "says which"),
        ("train", "T,F,T,T", [1], "says which"),
        ("isTest", "False,True,,False", [1], "row 4"),
        ("test", "0.0,0.0,1.0,0.0", [2], "says which"),
    ],
)
@pytest.mark.parametrize("label", ["class", "kind"])
def test_marks_are_obeyed(name, marks, held_out, told, label):
    result = imported(table(name, marks, label))
    assert (result.data.features, len(result.data)) == (("x",), 4)
    assert np.flatnonzero(result.data.held_out).tolist() == held_out
    assert told in result.notes[0]


@pytest.mark.parametrize(
    ("name", "marks"), [("by", "train,bus,train,car"), ("test", "0,1,2,1"), ("valid", "0,1,1,1")]
)
def test_other_columns_are_no_split(name, marks):
    assert not imported(table(name, marks)).data.held_out.any()


def test_a_share_overrides_the_marks_which_stay_out_of_the_features():
    result = imported(table("is_train", "1,1,0,0"), test_share=0)
    assert (result.data.features, result.data.held_out.any()) == (("x",), False)
    assert "not used" in result.notes[0]


def test_a_column_called_test_may_be_the_label():
    rows = [f"{i}.5,{i % 2}\n" for i in range(8)]
    assert imported("x,test\n" + "".join(rows)).data.y.tolist() == [0, 1] * 4
    with pytest.raises(UnclearLabel, match="births, x and test"):
        imported("births,x,test\n" + "".join(f"{i % 3},{row}" for i, row in enumerate(rows)))


@pytest.mark.parametrize(
    "names",
    [
        "train.X train.y test.X test.y",
        "train_x train_y test_x test_y",
        "X_train y_train X_test Y_test",
        "trainData trainLabels testData testLabels",
        "Xtr ytr Xte yte",
        "X y Xtest ytest",
        "X y Xval yval",
    ],
)
@pytest.mark.parametrize("size", [3, 4])
def test_matlab_sets(names, size):
    matrices = X, Y[:, None], X[:size], Y[:size, None]
    found = table_of_variables(dict(zip(names.split(), matrices, strict=True)))
    data = import_table(found, choose(found)).data
    assert (points(data), found.notes) == (POINTS + POINTS[:size], ())
    assert data.held_out.tolist() == [False] * 4 + [True] * size


def test_matlab_structures_with_one_hot_labels(tmp_path):
    sets = {name: {"X": X, "Y": np.eye(2)[Y - 1]} for name in ("test", "train")}
    (path := tmp_path / "a.mat").write_bytes(mat(X=X, **sets))
    result = imported(path)
    assert (points(result.data), result.data.held_out.sum()) == (POINTS * 2, 4)
    assert "Variable X is left out" in result.notes[0]


def test_a_matlab_name_may_only_sound_like_a_set():
    found = table_of_variables({"interval": X[:, :1], "test_score": X[:, 1:], "y": Y[:, None]})
    assert (found.names, len(found)) == (["interval", "test_score", "y"], 4)
