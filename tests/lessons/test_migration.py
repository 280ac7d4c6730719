"""The twelve lessons of version 0.2.0, and every page, tab and chart that its manual named."""

import tomllib
from pathlib import Path

import pytest

from ensemble_gui.io.sources import open_source
from ensemble_gui.lessons.exercise import Draft, Exercise, exercise_of
from ensemble_gui.lessons.migration import TABS
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import lesson_from, read_lesson
from ensemble_gui.lessons.unfinished import decode_unfinished
from ensemble_gui.presenters.registry import VIEWS, offered
from ensemble_gui.presenters.view_options import SweepChoices, ViewOptions
from ensemble_gui.presenters.view_state import ViewState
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


def test_an_answer_keeps_the_options_of_its_question_that_it_does_not_set():
    asked = {"voters": 3, "chance": 0.4, "sweep": {"seeds": 2}}
    reveal = {"options": {"voters": 5, "sweep": {"measure": "loss"}}}
    options = scene_of(options=asked, answer=1, reveal=reveal).view_state.options
    assert options == ViewOptions(voters=5, chance=0.4, sweep=SweepChoices(seeds=2, measure="loss"))


def test_released_keys_add_to_the_options_that_were_recorded_or_written():
    screen = Screen(open_source("moons").experiment, ViewState(options=ViewOptions(since=2)), {})
    document = Exercise(steps=(Draft(screen),)).document()
    document["step"][0] |= {"page": "table", "voters": 3, "options": {"chance": 0.4}}
    (scene,) = scenes_of(lesson_from(document, Path()))
    assert scene.view_state.options == ViewOptions(since=2, points="data", voters=3, chance=0.4)


# As version 0.2.0 showed two texts, an explanation and the summary.
WORDS = {
    "plain": [
        "<p>2*3*4 is $x^2$ &amp; &lt;b&gt;, with ? wrong</p>",
        "<p>- Look</p>",
        "<p>1. A *star*</p>",
        "<p>The *end*</p>",
    ],
    "markdown": [
        "<p>2<em>3</em>4 is <i>x</i><sup>2</sup> &amp; &lt;b&gt;, with ? wrong</p>",
        "<ul>\n<li>Look</li>\n</ul>",
        "<ol>\n<li>A <em>star</em></li>\n</ol>",
        "<p>The <em>end</em></p>",
    ],
}


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize("name", WORDS)
def test_a_released_exercise_opens_as_it_was_recorded(name, is_finished):
    path = FILES / "released" / "exercises" / name
    if is_finished:
        lesson = read_lesson(path.with_suffix(".toml"))
        exercise = exercise_of(lesson, scenes_of(lesson))
    else:
        exercise = decode_unfinished(path.with_suffix(".json").read_bytes())
    first, second, third, *rest = exercise.steps
    assert [(step.text, step.asking) for step in rest] == [("", "choice")] * (not is_finished)
    texts = first.text, third.text, first.explanation, exercise.summary
    assert [Prose(text).html({}, "?") for text in texts] == WORDS[name]
    assert (first.number, first.given, second.asking) == ("24", {"view"}, "selection")
    screens = first.screen, first.reveal, second.screen, third.screen
    assert [screen.layout for screen in screens] == [
        {"view": "majority", "size": "alone"},
        {"view": "margins", "chart": "margins", "size": "beside"},
        {"view": "points", "size": "side", "select": (5, 9)},
        {"view": "sweep", "size": "beside"},
    ]
    assert [screen.view_state.options for screen in screens] == [
        ViewOptions(voters=21, chance=0.4),
        ViewOptions(rounds=(1, 3)),
        ViewOptions(points="hardest"),
        ViewOptions(sweep=SweepChoices(entries=("forest",), seeds=2)),
    ]
    for screen in screens:
        state = screen.view_state
        assert (screen.experiment.seed, len(screen.experiment.data)) == (7, 12)
        assert (state.lens.size, state.probe, state.showing) == (2, (115, 98), "member")
