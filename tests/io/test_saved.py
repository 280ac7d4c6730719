"""The .ensemble file.

`python -m tests.files.test_saved` writes the files of the current version. A released version's
file never changes: it stands for what users have on their disks.
"""

import errno
import json
import os
import tracemalloc
from dataclasses import fields, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io import disk
from ensemble_gui.io import experiment_file as saved
from ensemble_gui.io.experiment_file import (
    VERSION,
    decode,
    encode,
    load_experiment,
    save_experiment,
)
from ensemble_gui.io.export.python_script import python_script
from ensemble_gui.io.readers.any_format import parse_table
from ensemble_gui.io.sources import open_source
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.edits import add, assign_set, erase
from ensemble_gui.model.ensembles.methods import METHODS, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_state import ViewState
from tests import FILES
from tests.io.support import assert_is_sentence, contents, damaged, documents, imported
from tests.strategies import repeatable

VERSION_1 = FILES / "version-1.ensemble"
MIXED = VERSION_1.with_stem(f"version-{VERSION}-mixed")
VIEW_STATE = ViewState(
    Lens(2, frozenset({0})), (1, 0), (130.0, 90.0), ((60.0, 110.0), (90.0, 160.0))
)
on_posix = pytest.mark.skipif(os.name != "posix", reason="Needs links and permission bits.")


def sample():
    experiment = open_source("blood-pressure-adaboost").experiment
    data = assign_set(experiment.data, np.array([0]), held_out=True)
    return replace(experiment, data=data, seed=7).keeping(Forest().resized(9))


def mixed_sample():
    """With words, gaps, names, a test file, an erased point and an added one."""
    head = "id,name,soil,rain,class\n"
    train = head + "a1,Ann,clay,3,p\na2,Bo,sand,,q\na3,Cy,,1.5,q\na4,Di,clay,2,p\n"
    data = imported(train, test=parse_table(head + "b1,Ed,loam,4,p\n")).data
    return Experiment(add(erase(data, np.array([3])), np.array([[0, 5.0]]), 0))


def test_words_gaps_and_names_are_readable_in_the_file():
    data = load_experiment(MIXED)[0].data
    assert contents(data) == contents(mixed_sample().data)
    assert data.tags(np.arange(5)).tolist() == ["a1", "a2", "a3", "b1", "+1"]
    text = encode(mixed_sample(), ViewState()).decode()
    assert (
        '{"id":1,"x":["sand",null],"class":"q","set":"train","row":3,"names":["a2","Bo"]}' in text
    )


def test_words_gaps_and_names_of_version_2_open_whole():
    data = load_experiment(MIXED.with_stem("version-2-mixed"))[0].data
    assert contents(data) == contents(replace(mixed_sample().data, target_name=""))


def test_an_erased_row_leaves_no_name_behind():
    experiment = mixed_sample()
    assert "Di" in experiment.data.row_names.cells[1]
    assert b'"Di"' not in encode(experiment, ViewState())
    assert "'Di'" not in python_script(experiment, Lens())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('["sand",null]', '["silt",null]', r"points\[1\]\.x"),
        ('["sand",null]', "[2,null]", r"points\[1\]\.x"),
        ('"loam",\n', '"clay",\n', "categories"),
        (',"row":3', "", "“row”"),
        ('["a2","Bo"]', '["a2"]', "“names”"),
        ('"first_added": 5', '"first_added": 9', "“row”"),
        ('"id",\n', '"name",\n', "row_names"),
    ],
)
def test_a_fault_in_words_or_names_is_named(old, new, cause):
    text = MIXED.read_text("utf-8")
    assert old in text
    with pytest.raises(InputError, match=cause):
        decode(text.replace(old, new).encode())


@repeatable(60)
@given(documents())
def test_saving_and_reopening_changes_nothing(document):
    experiment, view_state = document
    content = encode(experiment, view_state)
    reopened, seen = decode(content)
    assert contents(reopened.data) == contents(experiment.data)
    assert (replace(reopened, data=experiment.data), seen) == document
    assert encode(reopened, seen) == content
    rows = np.arange(len(experiment.data))
    assert reopened.data.tags(rows).tolist() == experiment.data.tags(rows).tolist()


@pytest.mark.parametrize("value", [0.0, -0.0, 255.0, 0.1, 2.0**53, 2.0**53 + 2, -(2.0**63), 1e100])
def test_a_value_among_whole_numbers_keeps_every_bit(value):
    data = Dataset.of([[1, value], [-7, 3]], [0, 1])
    content = encode(Experiment(data), ViewState())
    assert decode(content)[0].data.X.tobytes() == data.X.tobytes()
    plain = np.array([point["x"] for point in json.loads(content)["data"]["points"]], dtype=float)
    assert plain.tobytes() == data.X.tobytes()


def wide():
    X = np.random.default_rng(0).integers(0, 256, (1_000, 784))
    return Experiment(Dataset.of(X, X[:, 0] % 2))


def test_an_experiment_may_be_larger_than_a_table_file(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MAX_BYTES", 100_000)
    save_experiment(path := tmp_path / "a.ensemble", experiment := wide(), ViewState())
    assert 100_000 < path.stat().st_size < 4 * experiment.data.X.size
    assert contents(load_experiment(path)[0].data) == contents(experiment.data)


def test_a_file_past_the_limit_is_neither_written_nor_read(tmp_path, monkeypatch):
    monkeypatch.setattr(saved, "MAX_SAVED_BYTES", 1_000)
    with pytest.raises(InputError, match="limit is 1,000"):
        save_experiment(tmp_path / "a.ensemble", sample(), VIEW_STATE)
    assert not list(tmp_path.iterdir())
    with pytest.raises(InputError, match="limit is 1,000"):
        load_experiment(VERSION_1)


def test_saving_and_opening_make_no_copy_of_the_values(tmp_path):
    experiment, path = wide(), tmp_path / "a.ensemble"
    save_experiment(path, sample(), VIEW_STATE)  # So that imports are not counted.
    tracemalloc.start()
    try:
        save_experiment(path, experiment, ViewState())
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
        load_experiment(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.2 * (path.stat().st_size + experiment.data.X.nbytes)


@pytest.mark.parametrize("indent", [None, 2])
def test_many_imputed_values_reopen_however_they_are_laid_out(indent):
    data = Dataset.of(np.ones((2_000, 20)), np.arange(2_000) % 2)
    gaps = np.argwhere(np.random.default_rng(0).random(data.X.shape) < 0.5)
    document = json.loads(encode(Experiment(replace(data, imputed=gaps)), ViewState()))
    assert decode(json.dumps(document, indent=indent).encode())[0].data.imputed.tolist() == (
        gaps.tolist()
    )
    for stray in ([0, 20], [0], [-1, 0], [[0, 1], [0, 2]], None):
        document["data"]["imputed"][-1] = stray
        with pytest.raises(InputError, match="imputed"):
            decode(json.dumps(document, indent=indent).encode())


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_file_of_every_version_opens(version):
    experiment, view_state = load_experiment(VERSION_1.with_stem(f"version-{version}"))
    assert (view_state, experiment.seed, experiment.settings("forest").size) == (VIEW_STATE, 7, 9)
    assert np.flatnonzero(experiment.data.held_out).tolist() == [0]
    assert [label.name for label in experiment.data.classes] == ["Normal", "Hypertensive"]
    assert experiment.data.X[8].tolist() == [115, 98]
    assert fit(experiment).weights.tolist() == fit(sample()).weights.tolist()


def test_every_setting_is_written_out():
    written = json.loads(encode(sample(), VIEW_STATE))["experiment"]
    assert {*written, "data"} == {field.name for field in fields(Experiment)}
    methods = {
        method.pop("kind"): set(method) for method in [written["method"], *written["shelved"]]
    }
    assert methods == {kind: set(method.__struct_fields__) for kind, method in METHODS.items()}


def test_a_setting_that_a_file_predates_takes_its_default():
    document = json.loads(VERSION_1.read_bytes())
    del document["experiment"]["seed"]
    assert decode(json.dumps(document).encode())[0].seed == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 4', "version 4"),
        ('"ensemble-gui"', '"other"', "not an Ensemble GUI experiment"),
        ('"rounds": 3', '"rounds": 0', "not 0"),
        ('"rounds": 3', '"roundz": 3', "roundz"),
        ('"min-distance"', '"os.system"', "os.system"),
        ('"seed": 7', '"seed": -7', "seed"),
        ("[100.0,70.0]", "[100.0]", "points"),
        ("[100.0,70.0]", "[100.0,1e200]", "finite"),
        ("[100.0,70.0]", '[100.0,"70"]', r"points\[0\]\.x"),
        ('"next_id": 12', '"next_id": 12, "stray": 1', "stray"),
        ('"class":"Normal"', '"class":"Odd"', "points"),
        ('"id":3', '"id":2', "id"),
        ('"key": 1', '"key": 0', "classes"),
        ('"next_id": 12', '"next_id": 11', "next_id"),
        ('"size": 2', '"size": -2', "lens"),
        ("130.0,", "", "probe"),
        ("110.0", "50.0", "ranges"),
        ("]\n  }\n}", "", "cut short"),
    ],
)
def test_a_fault_is_named(old, new, cause):
    text = VERSION_1.read_text("utf-8")
    assert old in text
    with pytest.raises(InputError, match=cause):
        decode(text.replace(old, new).encode())


@st.composite
def misedited(draw, value):
    """Still JSON, with one value somewhere inside swapped for another."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        changed = value.copy()
        changed[key] = draw(misedited(value[key]))
        return changed
    return draw(st.sampled_from([None, True, -1, 0, 1, 5, 0.5, 10**30, 1e300, "", [], [[]], {}]))


@repeatable(300)
@given(st.data())
def test_damage_ends_in_a_result_or_a_sentence(choices):
    whole = choices.draw(st.sampled_from([VERSION_1, MIXED])).read_bytes()
    edited = misedited(json.loads(whole)).map(lambda document: json.dumps(document).encode())
    try:
        experiment, view_state = decode(choices.draw(damaged(whole) | edited))
        stage = fit(experiment).stage(view_state.lens)
    except InputError as error:
        assert_is_sentence(error)
    else:
        assert len(stage.decisions) == len(experiment.data.tags(np.arange(len(experiment.data))))


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (path := tmp_path / "a.ensemble").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_experiment(path, sample(), VIEW_STATE)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@on_posix
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    (path := tmp_path / "a.ensemble").touch(0o600)
    (link := tmp_path / "link.ensemble").symlink_to(path)
    save_experiment(link, sample(), VIEW_STATE)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert load_experiment(path)[1] == VIEW_STATE


def test_an_experiment_is_known_under_any_name(tmp_path):
    save_experiment(path := tmp_path / "a.json", sample(), VIEW_STATE)
    opened = open_source(str(path))
    assert (opened.view_state, opened.path) == (VIEW_STATE, path)


if __name__ == "__main__":
    save_experiment(VERSION_1.with_stem(f"version-{VERSION}"), sample(), VIEW_STATE)
    save_experiment(VERSION_1.with_stem(f"version-{VERSION}-mixed"), mixed_sample(), ViewState())
