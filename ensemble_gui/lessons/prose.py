"""A lesson's text as HTML. The user's own characters are always escaped, so it loads nothing."""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from ensemble_gui.lessons.placeholders import Reading, parsed
from ensemble_gui.lessons.tex import formula_html, slashed

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
# As in Pandoc, so that "$5 and $10" is no formula.
_FORMULA = re.compile(r"(\$\$?)(?![\s$])((?:\\.|[^\\$])+?)(?<!\s)\1(?!\d)")
# A placeholder, or else what Markdown would take for emphasis, a formula or the start of a list.
_MARKUP = re.compile(rf"{_PLACEHOLDER.pattern}|(?P<sign>[\\*_$]|^[-+](?!\S))")
_NUMBERED = re.compile(r"^\d+(?=[.)](?!\S))")


def as_markdown(plain: str) -> str:
    """Text that reads as it is typed, on one line. Its placeholders stay live."""
    text = _MARKUP.sub(lambda m: "\\" * bool(m["sign"]) + m[0], " ".join(plain.split()))
    return _NUMBERED.sub(r"\g<0>\\", text) or plain[:1]


def _rule(name: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    def read(state: StateInline, is_silent: bool) -> bool:
        if not (match := pattern.match(state.src, state.pos, state.posMax)):
            return False
        if not is_silent:
            state.push(name, "", 0).meta = {"match": match}
        state.pos = match.end()
        return True

    return read


def _render(_: Any, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    match, quote = tokens[index].meta["match"], env["quote"]
    if tokens[index].type == "formula":
        return formula_html(" ".join(match[2].split()), quote)
    return match[0][0] if match[1] is None else str(quote(match[1]))


@cache
def _markdown() -> MarkdownIt:
    """With no links, images or HTML. A line break is kept, as a teacher who types one expects."""
    made = MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "list", "escape", "newline"])
    for name, pattern in (("placeholder", _PLACEHOLDER), ("formula", _FORMULA)):
        made.inline.ruler.before("escape", name, _rule(name, pattern))
        made.add_render_rule(name, _render)
    return made


@dataclass(frozen=True)
class Prose:
    source: str

    def _html(self, quote: Callable[[str], str]) -> str:
        return str(_markdown().render(self.source, {"quote": quote})).strip()

    @cached_property
    def placeholders(self) -> tuple[str, ...]:
        """Those in the text. Reading them checks the whole text."""
        found: dict[str, str] = {}
        self._html(lambda placeholder: found.setdefault(placeholder, "0"))
        for placeholder in found:
            parsed(placeholder)
        return tuple(found)

    def html(self, values: Mapping[str, Reading], missing: str) -> str:
        return self._html(
            lambda name: html.escape(values[name].text if name in values else missing)
        )

    def plain(self, values: Mapping[str, Reading], missing: str) -> str:
        """On one line, for a list or a spreadsheet."""
        text = re.sub(r"<sup>(.*?)</sup>", r"^(\1)", slashed(self.html(values, missing)))
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", text)).split())
