"""ensemble-gui mark."""

import csv

import pytest

from ensemble_gui import cli
from ensemble_gui.text.languages import use_language

LESSON = """
title = { en = "Week 1", zh = "第一周" }
[[step]]
text = { en = "Of {total}, what is ε?", zh = "共 {total} 个 ε 是多少" }
at = 1
answer = "{epsilon}"
[[step]]
text = "Which?"
choices = [{ en = "=Up", zh = "升" }, { en = "Down", zh = "降" }]
right = 1
[[step]]
text = "Click them."
answer = [1, 2, 9]
"""


def handed_in(path, said, name="", title="Week 1", asked="Of 12, what is ε?"):
    """Each claims full marks. Without a name, it is as version 0.2.0 wrote it."""
    texts = asked, "Which?", "Click them."
    rows = [(n, texts[n - 1], each, each, 1, 1) for n, each in enumerate(said, 1)]
    heading = "Step", "Question", "Your answer", "Answer", "Marks", "Out of"
    named = [("Name", name, "", "", "", "")] * bool(name)
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([heading, *named, *rows, ("Total", title, "", "", 3, 3)])


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week.toml").write_text(LESSON, "utf-8")
    yield lambda *files, out="in/marks.csv": cli.main(["mark", "week.toml", *files, "--out", out])
    use_language("en")


def test_a_folder_is_marked_afresh_and_strays_are_named(mark, tmp_path, capsys):
    folder, right = tmp_path / "in", ("'1/12", "'=Up", "1, 2 and 9")
    handed_in(folder / "a.csv", right, "Ann")
    handed_in(folder / "b.csv", ("0.5", "Down", "9 2 1"), "Ann")
    handed_in(folder / "c.csv", ("", "升", "1、2、9"), "李雷", "第一周", "共 12 个 ε 是多少")
    handed_in(folder / "late" / "d.csv", ("half", "", "none"), "=1+1")
    handed_in(folder / "old.csv", right)
    handed_in(folder / "title.csv", right, title="Week 2")
    handed_in(folder / "asked.csv", right, asked="Of 12, what is α?")
    handed_in(folder / "short.csv", right[:2])
    (folder / "photo.png").write_bytes(b"\x89PNG\xff")
    (folder / "empty.csv").touch()
    for _ in range(2):  # The second time, the marks are in the folder too.
        assert mark("in", "in/a.csv", "gone.csv") == 0
        lines = capsys.readouterr().err.splitlines()
        strays = "asked.csv", "empty.csv", "photo.png", "short.csv", "title.csv", "gone.csv"
        assert all(name in line for name, line in zip(strays, lines, strict=True))
    rows = list(csv.reader((folder / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [[name, "".join(marks)] for name, _, *marks in rows[1:]] == [
        ["", "11133"],
        ["'=1+1", "00003"],
        ["Ann", "11133"],
        ["Ann", "00113"],
        ["李雷", "01123"],
    ]


def test_no_answers_are_written_over(mark, tmp_path):
    handed_in(path := tmp_path / "in" / "a.csv", ("1", "", ""))
    before = path.read_bytes()
    assert [mark("in", out="in/a.csv"), mark("in", out="week.toml"), mark("gone")] == [2, 2, 2]
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (before, [path])
