"""Formulas as nested pieces, for the window to typeset."""

import html
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.text.formatting import figure

LARGEST_DENOMINATOR = 1_000
# Markup is HTML with three more tags, whose two parts are stacked. None holds another.
STACK = re.compile(r"<(frac|choose|sum)>(.*?)<over>(.*?)</\1>", re.DOTALL)
# A line may break before one of these signs, but not within a condition such as [h = c].
_GLUED = re.compile(r" (?![=≈+] (?!\w\]))")


class Compound(NamedTuple):
    """A piece that is more than a run of text, in both the ways that it is written."""

    plain: str
    markup: str


Piece = str | Compound
Formula = tuple[Piece, ...]
Notation = Callable[[float], Piece]


def plain(formula: Formula) -> str:
    return "".join(piece if isinstance(piece, str) else piece.plain for piece in formula)


def markup(formula: Formula) -> str:
    """For the typesetter, which takes a lesson's formulas in the same form."""
    return "".join(_escaped(piece) if isinstance(piece, str) else piece.markup for piece in formula)


@lru_cache(maxsize=512)
def _escaped(text: str) -> str:
    return _GLUED.sub("\N{NO-BREAK SPACE}", html.escape(text))


def over(top: Formula, bottom: Formula) -> Compound:
    parts = (
        f"({text})" if " " in text or "/" in text else text for text in map(plain, (top, bottom))
    )
    return Compound("/".join(parts), f"<frac>{markup(top)}<over>{markup(bottom)}</frac>")


def script(base: str, below: str = "", above: str = "") -> Compound:
    """A letter with a subscript or a superscript."""
    sub, sup = f"<sub>{_escaped(below)}</sub>", f"<sup>{_escaped(above)}</sup>"
    return Compound(
        base + below + f"^({above})" * bool(above),
        _escaped(base) + sub * bool(below) + sup * bool(above),
    )


def binomial(top: str, bottom: str) -> Compound:
    stacked = f"<choose>{_escaped(top)}<over>{_escaped(bottom)}</choose>"
    return Compound(f"C({top}, {bottom})", stacked)


def sigma(below: str, above: str = "") -> Compound:
    """A large Σ with its limits."""
    limits = f"{below} … {above}" if above else below
    return Compound(f"Σ({limits})", f"<sum>{_escaped(above)}<over>{_escaped(below)}</sum>")


def _fraction(value: float) -> Fraction | None:
    fraction = Fraction(value).limit_denominator(LARGEST_DENOMINATOR)
    return fraction if math.isclose(fraction, value, rel_tol=1e-11) else None


def _as_decimal(value: float) -> str:
    return f"{value:.4g}" if math.isfinite(value) else figure(value)


def _as_fraction(value: float) -> Piece:
    fraction = _fraction(value) if math.isfinite(value) else None
    if fraction is None or fraction.denominator == 1:
        return _as_decimal(value)
    return over((str(fraction.numerator),), (str(fraction.denominator),))


def exact(value: float) -> Piece:
    """As a class would write it: a short decimal, or else a simple fraction, or else rounded."""
    fraction = _fraction(value) if math.isfinite(value) else None
    if fraction is not None and 1_000 % fraction.denominator == 0:
        return f"{float(fraction):g}"
    return _as_fraction(value)


def notation(values: Floats) -> Notation:
    """One way to write all these: as fractions if all are simple and some need it, or decimals."""
    needs_fractions = False
    for value in np.unique(values):
        if (fraction := _fraction(float(value))) is None:
            return _as_decimal
        needs_fractions |= 1_000 % fraction.denominator > 0
    return _as_fraction if needs_fractions else _as_decimal


def equals(value: float, write: Notation = exact) -> Formula:
    """The end of a calculation: its value, and a fraction's decimal too."""
    if isinstance(piece := write(value), str):
        return " = ", piece
    decimal = _as_decimal(value)
    return " = ", piece, f" {'=' if math.isclose(float(decimal), value) else '≈'} {decimal}"


def added(terms: list[Formula], most: int = 4) -> Formula:
    """A sum, with its middle left out when it is long."""
    if len(terms) > most:
        terms = [*terms[: most - 2], ("⋯",), terms[-1]]
    return tuple(piece for term in terms for piece in (" + ", *term))[1:]


HALF = over(("1",), ("2",))


@dataclass(frozen=True)
class Section:
    """One phase of a round."""

    sentence: str
    formulas: tuple[Formula, ...] = ()
