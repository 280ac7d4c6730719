"""No screen gives away the answer to a later question."""

import re
from itertools import pairwise

import pytest

from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import built_in, read_lesson
from ensemble_gui.lessons.withholding import (
    Withholding,
    outcome_before,
    position_before,
    round_table_before,
    working_before,
)
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.formulas import plain
from tests.lessons.support import answer_of, figures_of, scenes_from


def on_show(scene, horizon, trace):
    """The sections, each column of the table, and the lines above and below them."""
    asked = trace, horizon, scene.view_state.lens
    table, sections = round_table_before(*asked), working_before(*asked).sections
    rows, columns = range(len(table.rows)), range(len(table.columns))
    return [
        *(" ".join([each.sentence, *map(plain, each.formulas)]) for each in sections),
        *(" ".join(table.cell(row, column).text for row in rows) for column in columns),
        outcome_before(*asked),
        *position_before(*asked).details.values(),
    ]


def holds(texts, value):
    numbers = re.findall(r"\d+\.\d+", " ".join(texts))
    return any(abs(float(number) - abs(value)) < 6e-4 for number in numbers)


@pytest.mark.parametrize("path", built_in(), ids=lambda path: path.stem)
def test_no_built_in_screen_holds_a_later_answer(path):
    scenes = scenes_of(read_lesson(path))
    for question, reveal in pairwise(scenes):
        if not (reveal.is_answer and (named := reveal.question.placeholder)):
            continue
        for scene in scenes[: scenes.index(question)]:
            if scene.experiment.fit_key != reveal.experiment.fit_key:
                continue
            kept, answer = Withholding.of(scenes, scene, ()), answer_of(reveal)
            assert kept.setup.view == scene.setup.view or scene.is_question, "Its view is hidden."
            assert named not in scene.text.placeholders
            if "working" in kept.views and isinstance(answer.value, float):
                shown = on_show(scene, kept.horizon(scene.view_state), fit(scene.experiment))
                # A round number may be there by chance.
                if round(answer.value, 2) != answer.value:
                    assert not holds(shown, answer.value)


GRADIENT = 'method = { kind = "gradient", rounds = 2, depth = 1, rate = 0.3 }'


@pytest.mark.parametrize(
    ("method", "first", "second"),
    [
        ("", "epsilon", "alpha"),
        ("", "alpha", "normaliser"),
        (GRADIENT, "residual point=9", "leaf point=9"),
        (GRADIENT, "leaf point=9", "probability point=9"),
    ],
)
def test_the_working_of_one_answer_stops_short_of_the_next(tmp_path, method, first, second):
    steps = (f"{method}\nat = 2\nview = 'working'\nanswer = '{{{n}}}'" for n in (first, second))
    scenes = scenes_from(tmp_path, *steps)
    scene, trace = scenes[1], fit(scenes[1].experiment)
    kept = Withholding.of(scenes, scene, ())
    horizon = kept.horizon(scene.view_state)
    values = [each.value for each in figures_of(scene, [first, second]).values()]
    for until, expected in ((horizon, [True, False]), (99, [True, True])):
        assert [holds(on_show(scene, until, trace), value) for value in values] == expected
    assert kept.setup.view == "working"
    assert not Withholding.of(scenes, scene, {2})


def test_a_view_or_a_mark_that_would_tell_has_to_wait(tmp_path):
    steps = (f"at = 1\nview = 'scores'\nanswer = '{{{n}}}'" for n in ("recall", "wrong_points"))
    scenes = scenes_from(tmp_path, *steps)
    kept = Withholding.of(scenes, scenes[1], ())
    assert (kept.setup.view, kept.given(scenes[1].view_state) & {"marks"}) == (None, set())
    assert Withholding.of(scenes, scenes[3], ()).setup.view == "scores"
