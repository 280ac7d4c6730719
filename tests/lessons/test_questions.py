"""Reading and marking a student's answers, and the figures that they are marked against."""

import csv
import io
import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.lessons.answers import Question, read_number, read_points
from ensemble_gui.lessons.attempts import Attempt, answers_csv
from ensemble_gui.lessons.exercise import exercise_of
from ensemble_gui.lessons.placeholders import MISSING, Reading
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import read_lesson
from ensemble_gui.lessons.unfinished import decode_unfinished, encode_unfinished
from ensemble_gui.model.limits import InputError
from tests.lessons.support import answer_of, figures_of, lesson_file, scenes_from
from tests.strategies import repeatable

WIDE = str.maketrans({chr(code): chr(code + 0xFEE0) for code in range(0x21, 0x7F)})


@repeatable(300)
@given(st.integers(-9999, 9999), st.integers(1, 9999), st.sampled_from(["", " "]), st.booleans())
def test_a_number_reads_the_same_however_it_is_written(top, bottom, gap, is_wide):
    value = top / bottom
    decimal = f"{value:.12f}"
    for typed in (
        f"{gap}{top}{gap}/{gap}{bottom}{gap}",
        decimal,
        decimal.replace(".", ",").replace("-", "−"),
        f"{100 * value:.10f}{gap}%",
        f"{value:.12E}",
    ):
        assert read_number(typed.translate(WIDE) if is_wide else typed) == pytest.approx(value)


@repeatable(500)
@given(st.text("0123456789.,/%-+eE ½²٣∞_()*", max_size=9) | st.text(max_size=6))
def test_anything_typed_is_a_number_or_is_refused(typed):
    with suppress(InputError):
        assert math.isfinite(read_number(typed)) or typed.strip().lower() in ("∞", "inf")


def test_unusual_numbers_are_read_as_meant_or_not_at_all():
    meant = {"1½": 1.5, "-1 1/2": -1.5, "1,200": 1200, "0,125": 0.125, ".5": 0.5, "1/1,000": 0.001}
    assert {typed: read_number(typed) for typed in meant} == meant
    for typed in ("", "1/0", "2²", "1 2", "1e999", "nan", "1/2/3", "2**3", "1_0"):
        with pytest.raises(InputError, match="Type a number"):
            read_number(typed)


@pytest.mark.parametrize(
    ("figure", "answer", "tolerance", "right", "wrong"),
    [
        ("epsilon", 1 / 12, None, ["1/12", "0.08", "8.3%"], ["0.09", "8.3"]),
        ("weight point=1", 1 / 300, None, ["0.0033", "0.33%"], ["0", "0.005"]),
        ("accuracy", 11 / 12, None, ["0.917", "91.7", "92%"], ["0.9", "9170%"]),
        ("right", 1000.0, None, ["1,000"], ["999"]),
        ("alpha", 1.2, 0.1, ["1.1", "1.3"], ["1.31"]),
        ("alpha", math.inf, None, ["∞"], ["1e300"]),
    ],
)
def test_a_number_is_right_within_its_tolerance(figure, answer, tolerance, right, wrong):
    question = Question("number", None, figure, tolerance)
    typed = (Reading(text, read_number(text)) for text in right + wrong)
    assert [each.text for each in typed if question.is_right(each, Reading("", answer))] == right


def test_points_are_read_by_their_numbers(tmp_path):
    data = scenes_from(tmp_path, "edit.erase = [1]")[0].experiment.data
    assert read_points("3, 1、2 3", data) == Reading("1, 2 and 3", frozenset({1, 2, 3}))
    assert read_points(" ", data).value == frozenset()
    with pytest.raises(InputError, match="no point “12”"):
        read_points("1 12", data)


def test_an_answer_is_read_on_the_screen_that_reveals_it(tmp_path):
    scenes = scenes_from(
        tmp_path,
        "at = 2\nselect = [5]\nanswer = '{member_wrong}'\nreveal.text = 'Why'",
        "answer = '{right}'\nreveal.method.rounds = 1",
        "answer = '1/4'",
        "answer = [2, 1]",
        "choices = ['a', 'b']\nright = 2",
    )
    answers = [answer_of(scene).text for scene in scenes if scene.is_answer]
    assert answers == ["5 and 6", "11", "1/4", "1 and 2", "b"]
    assert [scene.selected.tolist() for scene in scenes[:2]] == [[], [4]]


def test_gradient_boostings_figures_are_those_worked_by_hand(tmp_path):
    (scene,) = scenes_from(
        tmp_path,
        "data.points = [[1, 1], [2, 1], [3, 2], [4, 1], [5, 2], [6, 2], [7, 2], [8, 2]]\n"
        "method = { kind = 'gradient', rounds = 1, depth = 1, rate = 0.5 }",
    )
    p, start = 5 / 8, math.log(5 / 3)
    leaf, other = (1 - 4 * p) / (4 * p * (1 - p)), 1 / p
    after, far = (1 / (1 + math.exp(-start - value / 2)) for value in (leaf, other))
    expected = {
        "raw_before point=3": start,
        "probability_before point=3": p,
        "residual point=3": 1 - p,
        "leaf point=3": leaf,
        "raw point=3": start + leaf / 2,
        "probability point=3": after,
        "residual_after point=3": 1 - after,
        "margin point=3": 2 * after - 1,
        "least_margin": 2 * after - 1,
        "mean_margin": (2 * (1 - 2 * after) + 4 * (2 * far - 1)) / 8,
        "loss_before": -(p * math.log(p) + (1 - p) * math.log(1 - p)),
        "loss": -np.log([after, *[1 - after] * 3, *[far] * 4]).mean(),
    }
    found = {name: reading.value for name, reading in figures_of(scene, expected).items()}
    assert found == pytest.approx(expected)


def test_saved_answers_stay_text_and_add_up():
    number, half = Question("number"), Reading("0.5", 0.5)
    attempts = [
        Attempt(1, "=1+1", number, Reading("1/2", 0.5), half),
        Attempt(2, "Skipped", number, None, half),
        Attempt(3, "Gone", number, Reading("-1e1", -10.0), MISSING),
    ]
    rows = list(csv.reader(io.StringIO(answers_csv("@T", attempts).decode("utf-8-sig"))))
    assert rows[1:] == [
        ["1", "'=1+1", "'1/2", "0.5", "1", "1"],
        ["2", "Skipped", "", "0.5", "0", "1"],
        ["3", "Gone", "'-1e1", "–", "0", "0"],
        ["Total", "'@T", "", "", "1", "2"],
    ]


def test_the_editor_keeps_hints_and_controls(tmp_path):
    steps = "controls = []\nanswer = 1\nhint = 'Count.'", "at = 1", "controls = ['tools']"
    lesson = read_lesson(lesson_file(tmp_path, *steps))
    exercise = decode_unfinished(encode_unfinished(exercise_of(lesson, scenes_of(lesson))))
    kept = [(step.controls, step.hint) for step in exercise.as_lesson().steps]
    assert kept == [((), "Count."), (None, None), (("tools",), None)]


def test_bagging_lowers_the_variance_that_a_lesson_quotes_for_a_curve(tmp_path):
    wave = "data.generate = { shape = 'wave', size = 40 }"
    (scene,) = scenes_from(tmp_path, f"{wave}\nmethod = {{ kind = 'bagging', members = 8 }}")
    found = figures_of(scene, ["squared_bias", "numeric_variance", "lone_numeric_variance"])
    bias, variance, lone = (each.value for each in found.values())
    assert 0 < bias < variance < lone
