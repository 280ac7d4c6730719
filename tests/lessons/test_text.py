"""A lesson's text: its markup, and that it can load nothing."""

from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.lessons.prose import Prose, as_markdown
from ensemble_gui.lessons.scenes import scenes_of, summary_of
from ensemble_gui.lessons.schema import lesson_from, read_lesson
from ensemble_gui.model.limits import InputError
from tests import FILES
from tests.lessons.support import text_of
from tests.strategies import repeatable

RELEASED = FILES / "released" / "adaboost-by-hand.toml"
HARMLESS = {"p", "br", "em", "strong", "ul", "ol", "li", "i", "sub", "sup", "frac", "over"}
PIECES = [
    *("<img src='a.png'>", "![a](a.png)", "[a](b)", "<a href=b>", "<b>", "<!--", "&lt;", "<frac>"),
    *(
        "[a]: b",
        "<style>",
        "`",
        "```",
        "# ",
        "> ",
        "- ",
        "+ ",
        "1. ",
        "2)",
        "*",
        "**",
        "_",
        "\n",
        "\n\n",
        " ",
    ),
    *("$", "$$", "\\", "\\frac", "\\text", "\\hat", "\\sqrt", "^", "{", "}", "{{", "{decision}"),
]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join)


def tags_of(markup):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(markup)
    return found


def test_a_released_lesson_reads_as_it_did():
    texts = [text_of(scene) for scene in scenes_of(read_lesson(RELEASED))]
    assert texts == RELEASED.with_suffix(".txt").read_text("utf-8").splitlines()


@repeatable(600)
@given(hostile, hostile, st.sampled_from(["{}", "${}$", "*{}*"]))
def test_hostile_text_makes_only_harmless_markup(text, name, around):
    with suppress(InputError):
        markup = Prose(around.format(text)).html({"decision": Reading(name)}, "")
        for tag, attributes in tags_of(markup):
            assert tag in HARMLESS
            assert not attributes or (tag, [*attributes]) == ("ol", ["start"])


@repeatable(200)
@given(hostile.filter(lambda text: text.strip() and "\0" not in text))
def test_plain_text_reads_as_typed(text):
    prose = Prose(as_markdown(text.replace("{", "{{").replace("}", "}}")))
    assert tags_of(prose.html({}, "")) == [("p", {})]
    assert prose.plain({}, "") == " ".join(text.split())


@pytest.mark.parametrize(
    ("source", "markup"),
    [
        ("*a* **b** \\*c", "<p><em>a</em> <strong>b</strong> *c</p>"),
        ("- a\n- {total}", "<ul>\n<li>a</li>\n<li>*1*</li>\n</ul>"),
        ("$5 and $10, {{a}}", "<p>$5 and $10, {a}</p>"),
        ("$w_i^{-\\alpha}<1$", "<p><i>w</i><sub><i>i</i></sub><sup>−α</sup>&lt;1</p>"),
        ("$\\ln\\frac{{total}}2$", "<p>ln<frac>*1*<over>2</frac></p>"),
        ("$2^{\\frac{1+2}3}$", "<p>2<sup>(1+2)/3</sup></p>"),
        ("$1_\\text{right}\\Lambda$", "<p>1<sub>right</sub>Λ</p>"),
        ("[a](b) <b>", "<p>[a](b) &lt;b&gt;</p>"),
    ],
)
def test_markdown_has_emphasis_lists_and_formulas(source, markup):
    assert Prose(source).html({"total": Reading("*1*")}, "") == markup


def test_a_plain_lesson_reads_as_typed_in_every_text():
    typed = "1. a*b*c costs $x$ at _{total}_"
    step = {"text": typed, "data": {"example": "blood-pressure-adaboost"}, "answer": 1}
    step["reveal"] = {"text": {"en": typed}}
    lesson = lesson_from({"title": "T", "summary": typed, "step": [step]}, Path())
    texts = [*(scene.text for scene in scenes_of(lesson)), summary_of(lesson)]
    assert [text.html({}, "9") for text in texts] == ["<p>1. a*b*c costs $x$ at _9_</p>"] * 3


def test_a_fraction_on_one_line_keeps_its_meaning():
    assert Prose("$\\ln\\frac{1-x}{x}$").plain({}, "") == "ln((1−x)/x)"


@pytest.mark.parametrize(
    ("source", "said"),
    [("$\\input{a}$", "unknown command"), ("$\\frac1$", "too soon"), (f"${'{' * 600}$", "deeply")],
)
def test_a_faulty_formula_is_named(source, said):
    with pytest.raises(InputError, match=said):
        _ = Prose(source).placeholders
