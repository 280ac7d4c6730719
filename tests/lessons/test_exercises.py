"""An exercise is one file that opens as it was recorded, and prints without its answers."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.io.experiment_file import encode
from ensemble_gui.io.sources import open_source
from ensemble_gui.lessons.exercise import Draft, Exercise, exercise_of
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import built_in, read_lesson
from ensemble_gui.lessons.worksheet import Fits, entries
from ensemble_gui.presenters.view_state import ViewState
from tests.io.support import documents
from tests.lessons.support import scenes_from
from tests.strategies import repeatable


def reopened(exercise, folder):
    (path := folder / "exercise.toml").write_bytes(exercise.as_file())
    lesson = read_lesson(path)
    return lesson, scenes_of(lesson)


def content(screen):
    return json.loads(encode(replace(screen.experiment, title=""), screen.view_state))


@repeatable(25)
@given(documents(), st.text(min_size=1, max_size=30))
def test_any_screen_and_text_come_back_from_the_file(tmp_path_factory, document, text):
    screen, text = (
        Screen(*document, {}),
        re.sub("[{}$]", "", text) + "\x1b\x7f'''\"\r",
    )
    exercise = Exercise(text, (Draft(screen, text),), text)
    lesson, (scene,) = reopened(exercise, tmp_path_factory.mktemp("exercise"))
    assert (lesson.title, lesson.summary, scene.setup.text) == (text,) * 3
    assert content(scene) == content(screen)


def test_steps_share_one_copy_of_a_mixed_table(tmp_path):
    first = open_source("late-for-class-forest").experiment
    drafts = [Draft(Screen(replace(first, seed=seed), ViewState(), {})) for seed in range(3)]
    lesson, scenes = reopened(Exercise(steps=tuple(drafts)), tmp_path)
    assert any(first.data.categories)
    assert len(lesson.saved) == len({id(scene.experiment.data) for scene in scenes}) == 1
    assert [*map(content, scenes)] == [content(draft.screen) for draft in drafts]


@pytest.mark.parametrize("path", built_in(), ids=lambda path: path.stem)
def test_a_written_lesson_can_be_edited_and_saved_unchanged(path, tmp_path):
    def seen(scene):
        setup, asked = scene.setup, (scene.question, scene.given if scene.question else None)
        view = setup.view, setup.chart, setup.size, setup.watch, scene.view_state.options
        return content(scene), setup.text, asked, view, scene.selected.tolist()

    before = scenes_of(lesson := read_lesson(path))
    again, after = reopened(exercise_of(lesson, before), tmp_path)
    assert [*map(seen, after)] == [*map(seen, before)]
    assert (again.title, again.summary) == (lesson.title, lesson.summary)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"text": "$\\nothing$"}, "unknown command"),
        ({"text": "x" * 701}, "room for 700"),
        ({"asking": "figure"}, "Choose the figure"),
        ({"asking": "choice", "choices": ("", "a", "b")}, "mark the right one"),
        ({"asking": "selection"}, "No points"),
        ({"asking": "number", "number": "1", "tolerance": "-1"}, "A tolerance"),
    ],
)
def test_an_unfinished_step_is_found(changes, said):
    draft = Draft(Screen(open_source("moons").experiment, ViewState(), {}))
    index, sentence = Exercise(steps=(draft, replace(draft, **changes))).fault()
    assert (index, said in sentence) == (1, True)


def test_on_paper_no_step_answers_another(tmp_path):
    scenes = scenes_from(
        tmp_path,
        "page = 'working'",
        "at = 1\nanswer = '{member_wrong}'",
        "text = '{member_wrong at=1}, {member_wrong at=2}'\nanswer = 1\ngiven = ['marks']",
        "choices = ['a', 'b']\nright = 1\nreveal = { text = 'x', method.rounds = 2 }",
        "page = 'scores'",
        "data.example = 'iris-forest'",
    )
    sheet = list(entries(scenes, Fits(), False))
    regions = {"regions"}
    assert [entry.given for entry in sheet] == [set(), regions, {"sizes"}, set(), set(), None]
    assert sheet[2].html == "<p>[your answer in step 2], 5 and 6</p>"
    assert not any(entry.answer or entry.explanation or entry.pictured.is_answer for entry in sheet)
    solved = entries(scenes, Fits(), True)
    assert [entry.answer.text for entry in solved if entry.answer] == ["9", "1", "a"]


def test_the_last_lesson_keeps_its_leak_and_its_scores_off_the_paper():
    sheet = list(entries(scenes_of(read_lesson(built_in()[-1])), Fits(), False))
    assert {entry.pictured.view_state.axes for entry in sheet} == {(0, 1)}
    assert {share for entry in sheet for share in re.findall(r"[\d.]+%", entry.html)} == {"100%"}
