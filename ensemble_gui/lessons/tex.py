"""A formula in a little of TeX's notation, as HTML of only italics, scripts and fractions."""

import html
import re
import unicodedata
from collections.abc import Callable
from string import ascii_letters

from ensemble_gui.lessons.figures import FIGURES
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import phrase, tr

DEEPEST = 20
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega"
)
_SIGNS = (
    "times × cdot · pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ in ∈ to → rightarrow → "
    "leftarrow ← gets ← propto ∝ mid | sum Σ prod ∏ infty ∞ partial ∂ nabla ∇ dots … ldots … "
    "cdots ⋯ varepsilon ε varphi φ ell ℓ"  # noqa: RUF001
)
_FUNCTIONS = "ln log exp min max arg sign sgn tanh Pr"
_ACCENTS = {"hat": "\N{COMBINING CIRCUMFLEX ACCENT}", "bar": "\N{COMBINING MACRON}"}


def _letter(name: str) -> str:
    case = "SMALL" if name.islower() else "CAPITAL"
    return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")


SYMBOLS = {
    **{name: _letter(name) for name in (*_GREEK.split(), *_GREEK.title().split())},
    **dict(re.findall(r"(\w+) (\S)", _SIGNS)),
    **{name: name for name in _FUNCTIONS.split()},
    **{sign: sign for sign in "{}$%_ "},
    **{",": " ", ";": " ", "quad": "\N{EM SPACE}", "left": "", "right": ""},
}
FRACTION = re.compile("<frac>(.*?)<over>(.*?)</frac>", re.DOTALL)  # Never one within another.
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_BRACED = re.compile(r"\{([^{}]*)\}")


class _Parser:
    def __init__(self, source: str, quote: Callable[[str], str]) -> None:
        self._source, self._quote, self._at, self._depth = source, quote, 0, 0

    def _fault(self, sentence: str, **more: str) -> InputError:
        return InputError(tr(sentence, formula=self._source, **more))

    def _take(self) -> str:
        if not (token := _TOKEN.match(self._source, self._at)):
            raise self._fault(phrase("The formula “{formula}” ends too soon."))
        self._at = token.end()
        return token[0]

    def run(self, is_group: bool = False) -> str:
        parts = []
        while is_group or self._at < len(self._source):
            braced = _BRACED.match(self._source, self._at)
            if braced and braced[1].partition(" ")[0] in FIGURES:
                parts.append(self._quote(braced[1]))
                self._at = braced.end()
            elif (token := self._take()) == "}" and is_group:
                break
            else:
                parts.append(self._piece(token))
        return "".join(parts)

    def _argument(self) -> str:
        while (token := self._take()) == " ":
            pass
        return self._piece(token)

    def _piece(self, token: str) -> str:
        if self._depth == DEEPEST:
            raise self._fault(phrase("The formula “{formula}” is nested too deeply."))
        self._depth += 1
        made = self._command(token[1:]) if token[0] == "\\" else self._character(token)
        self._depth -= 1
        return made

    def _character(self, token: str) -> str:
        if token == "{":
            return self.run(is_group=True)
        if token == "}":
            raise self._fault(phrase("The formula “{formula}” closes a brace that is not open."))
        if token in "_^":
            tag = "sub" if token == "_" else "sup"
            return f"<{tag}>{slashed(self._argument())}</{tag}>"
        if token in ascii_letters:
            return f"<i>{token}</i>"
        return {"-": "−", " ": "\N{NO-BREAK SPACE}"}.get(token, html.escape(token))

    def _command(self, name: str) -> str:
        if name in ("frac", "tfrac", "dfrac"):
            top, bottom = slashed(self._argument()), slashed(self._argument())
            return f"<frac>{top}<over>{bottom}</frac>"
        if name == "sqrt":
            return f"√{_whole(self._argument())}"
        if name in ("text", "mathrm", "operatorname"):
            return re.sub("</?i>", "", self._argument()).replace("−", "-")
        if name in _ACCENTS:
            return re.sub(r"(</i>)?$", rf"{_ACCENTS[name]}\1", self._argument(), count=1)
        if name not in SYMBOLS:
            raise self._fault(
                phrase("The formula “{formula}” has the unknown command {name}."), name=f"\\{name}"
            )
        return SYMBOLS[name]


def _whole(part: str) -> str:
    """In brackets, unless it is one number or one letter with its scripts."""
    bare = re.sub(r"<(su[bp])>.*?</\1>|</?i>", "", part).strip()
    return part if re.fullmatch(r"[\d.]+|.", bare) else f"({part})"


def slashed(markup: str) -> str:
    """With its fractions on one line, each in brackets unless it stands alone."""
    shape = "{}/{}" if FRACTION.fullmatch(markup) and markup.count("<frac>") == 1 else "({}/{})"
    return FRACTION.sub(lambda found: shape.format(*map(_whole, found.groups())), markup)


def formula_html(source: str, quote: Callable[[str], str]) -> str:
    """`quote` gives the HTML of a placeholder: a figure's name in braces of its own."""
    return _Parser(source, quote).run()
