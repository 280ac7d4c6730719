"""Writing a file harms no other version of it, and a kill leaves nothing behind for long."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from ensemble_gui.io import partial_files as partials
from ensemble_gui.io.disk import FileChanged, digest_of, write_file
from ensemble_gui.model.limits import InputError

WRITER = """
import sys
from pathlib import Path
from ensemble_gui.io.disk import write_file

def slowly():
    yield b"first "
    print(flush=True)
    sys.stdin.read()
    yield b"second"

write_file(Path(sys.argv[1]), slowly())
"""


@contextmanager
def halfway_through_writing(path):
    command = [sys.executable, "-c", WRITER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        assert list(path.parent.glob(".*.part"))
        yield writer


def names(folder):
    return {path.name for path in folder.iterdir()}


@pytest.mark.parametrize("name", ["a.ensemble", "other.csv"])
def test_the_next_write_to_a_folder_clears_what_a_kill_left(tmp_path, name):
    with halfway_through_writing(tmp_path / "a.ensemble") as writer:
        writer.kill()
    write_file(tmp_path / name, b"new")
    assert names(tmp_path) == {name}


@pytest.mark.parametrize("name", ["a.ensemble", "other.csv"])
def test_a_live_write_is_left_alone_however_long_it_takes(tmp_path, name):
    with halfway_through_writing(path := tmp_path / "a.ensemble") as writer:
        for each in tmp_path.iterdir():
            os.utime(each, (0, 0))
        write_file(tmp_path / name, b"new")
    assert (writer.returncode, path.read_bytes()) == (0, b"first second")
    assert names(tmp_path) == {"a.ensemble", name}


def test_a_part_without_a_lock_goes_only_if_it_is_old_and_of_this_file(tmp_path):
    old, foreign = [".a.csv.0123abcd.part"], ["a.csv.part", ".b.0123abcd.part", ".a.csv.mine.part"]
    for name in old + foreign:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (young := tmp_path / ".a.csv.4567abcd.part").touch()
    write_file(tmp_path / "a.csv", b"new")
    assert names(tmp_path) == {"a.csv", young.name, *foreign}


def test_a_drive_without_locks_is_written_to(tmp_path, monkeypatch):
    monkeypatch.setattr(partials, "claim", lambda path, seconds=0: path.touch())
    write_file(tmp_path / "a.csv", b"new")
    assert names(tmp_path) == {"a.csv"}


def test_only_the_known_version_of_a_file_is_replaced(tmp_path):
    known = write_file(path := tmp_path / "a", b"one")
    assert known == digest_of(path)
    os.utime(path, (0, 0))  # As a synchronising program may.
    known = write_file(path, b"two", replacing=known)

    def overtaken():
        yield b"mine"
        write_file(path, b"six")

    with pytest.raises(FileChanged):
        write_file(path, overtaken(), replacing=known)
    assert (path.read_bytes(), names(tmp_path)) == (b"six", {"a"})
    path.unlink()
    write_file(path, b"mine", replacing=known)
    assert path.read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("step", "cause"), [("replace", "open in another program.*Close it"), ("open", "Permission")]
)
def test_a_file_that_is_open_in_excel_is_told_from_a_closed_folder(
    tmp_path, monkeypatch, step, cause
):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")  # As Windows does for both.

    (path := tmp_path / "a.csv").write_bytes(b"old")
    with monkeypatch.context() as windows:
        windows.setattr(Path, step, refuse)
        with pytest.raises(InputError, match=cause):
            write_file(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
