"""The twelve lessons of version 0.2.0, and every page, tab and chart that its manual named."""

import tomllib
from pathlib import Path

import pytest

from ensemble_gui.lessons.migration import TABS
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import lesson_from, read_lesson
from ensemble_gui.presenters.registry import VIEWS, offered
from tests import FILES

RELEASED = sorted((FILES / "released" / "lessons").glob("*.toml"))


def scene_of(**keys):
    return scenes_of(lesson_from({"title": "T", "step": [{"text": "x", **keys}]}, Path()))[-1]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_lesson_keeps_its_steps_and_its_views_are_offered(path):
    steps = tomllib.loads(path.read_text("utf-8"))["step"]
    scenes = scenes_of(read_lesson(path))
    assert [scene.setup.text for scene in scenes if not scene.is_answer] == [
        step["text"] for step in steps
    ]
    for scene in scenes:
        step, options = steps[scene.number - 1], scene.view_state.options
        then = step.get("reveal", {}) if scene.is_answer else step
        assert scene.setup.view or "page" not in then
        assert scene.setup.view in (None, *offered(scene.experiment))
        for key in then.keys() & {"voters", "chance"}:
            assert getattr(options, key) == then[key]
        assert options.rounds == tuple(then.get("rounds", options.rounds))
        assert options.sweep.entries == tuple(
            then.get("sweep", {}).get("entries", options.sweep.entries)
        )


@pytest.mark.parametrize("page", TABS)
def test_every_released_tab_is_a_view_today(page):
    for tab in TABS[page]:
        assert scene_of(page=page, **{"tab": tab} if tab else {}).setup.view in VIEWS


def test_an_answer_keeps_the_released_page_of_its_question():
    keys = {"page": "progress", "stage": "canvas", "watch": "page", "rounds": [1, 2]}
    answer = scene_of(**keys, answer=1, given=["page"], reveal={"tab": "margins"})
    setup = answer.setup
    assert (setup.view, setup.size, setup.watch, answer.given) == (
        "margins",
        "side",
        "view",
        {"view"},
    )
    assert answer.view_state.options.rounds == (1, 2)
