import ast
from pathlib import Path
from typing import get_args

import pytest

import ensemble_gui.model
from ensemble_gui.model.limits import Things
from ensemble_gui.text.formatting import figure, listing, percent, short
from ensemble_gui.text.reasons import SENTENCES
from ensemble_gui.text.translation import tr

MODEL = Path(ensemble_gui.model.__file__).parent
SPEAKERS = {"InputError", "Progress", "Control"}


def test_all_words_for_the_user_can_be_extracted_for_translation():
    faults = []
    for path in [*MODEL.rglob("*.py"), *(MODEL.parent / "presenters").rglob("*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args:
                name, words = call.func.id, call.args[0]
                is_glued = isinstance(words, ast.JoinedStr | ast.BinOp)
                is_bare = name in SPEAKERS and isinstance(words, ast.Constant)
                if is_bare or (is_glued and name in {*SPEAKERS, "tr", "phrase"}):
                    faults.append(f"{path.name}:{call.lineno}")
    assert faults == []


def test_every_reason_code_has_a_sentence_and_every_sentence_a_use():
    used = set()
    for path in MODEL.parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            place = {"reason": 0, "report": 1, "part": 2}.get(
                getattr(getattr(call, "func", 0), "id", "")
            )
            if (
                place is not None
                and len(call.args) > place
                and isinstance(call.args[place], ast.Constant)
            ):
                used.add(call.args[place].value)
    assert used <= SENTENCES.keys()
    source = "".join(path.read_text("utf-8") for path in MODEL.rglob("*.py"))
    computed = {f"too-many-{things}" for things in get_args(Things)}
    assert [code for code in SENTENCES.keys() - used - computed if f'"{code}"' not in source] == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (tr("{n} {name}|{n} of {name}", n=2, name="{a|b}"), "2 of {a|b}"),
        (listing([1]), "1"),
        (listing([1, 2, 3]), "1, 2 and 3"),
        (listing([1, 2, 3, 4], 2), "1, 2 and 2 more"),
        (figure(1e-9), "1.0e-09"),
        (percent(0.999999), "99.99%"),
    ],
)
def test_wording(words, expected):
    assert words == expected


def test_thousands_are_grouped_however_many_digits_are_kept():
    assert [short(4779.2), short(4779.2, 3), short(-5e7, 8)] == ["4,779", "4,779", "−50,000,000"]
