"""Formulas as nested pieces, for the window to typeset."""

import html
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.text.formatting import figure

LARGEST_DENOMINATOR = 1_000
# Markup is HTML with three more tags, whose two parts are stacked. None holds another.
STACK = re.compile(r"<(frac|choose|sum)>(.*?)<over>(.*?)</\1>", re.DOTALL)
# A line may break before one of these signs, but not within a condition such as [h = c].
_GLUED = re.compile(r" (?![=≈+] (?!\w\]))")


@dataclass(frozen=True)
class Over:
    top: "Formula"
    bottom: "Formula"


@dataclass(frozen=True)
class Script:
    """A letter with a subscript or a superscript."""

    base: str
    below: str = ""
    above: str = ""


@dataclass(frozen=True)
class Choose:
    """A binomial coefficient."""

    top: str
    bottom: str


@dataclass(frozen=True)
class Sum:
    """A large Σ with its limits."""

    below: str
    above: str = ""


Piece = str | Over | Script | Choose | Sum
Formula = tuple[Piece, ...]
Notation = Callable[[float], Piece]


def _fraction(value: float) -> Fraction | None:
    fraction = Fraction(value).limit_denominator(LARGEST_DENOMINATOR)
    return fraction if math.isclose(fraction, value, rel_tol=1e-11) else None


def _as_decimal(value: float) -> str:
    return f"{value:.4g}" if math.isfinite(value) else figure(value)


def _as_fraction(value: float) -> Piece:
    fraction = _fraction(value) if math.isfinite(value) else None
    if fraction is None or fraction.denominator == 1:
        return _as_decimal(value)
    return Over((str(fraction.numerator),), (str(fraction.denominator),))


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
    if not isinstance(piece := write(value), Over):
        return " = ", piece
    decimal = _as_decimal(value)
    return " = ", piece, f" {'=' if math.isclose(float(decimal), value) else '≈'} {decimal}"


def added(terms: list[Formula], most: int = 4) -> Formula:
    """A sum, with its middle left out when it is long."""
    if len(terms) > most:
        terms = [*terms[: most - 2], ("⋯",), terms[-1]]
    return tuple(piece for term in terms for piece in (" + ", *term))[1:]


def plain(formula: Formula) -> str:
    def part(pieces: Formula) -> str:
        text = plain(pieces)
        return f"({text})" if " " in text or "/" in text else text

    def written(piece: Piece) -> str:
        if isinstance(piece, Over):
            return f"{part(piece.top)}/{part(piece.bottom)}"
        if isinstance(piece, Script):
            return piece.base + piece.below + (f"^({piece.above})" if piece.above else "")
        if isinstance(piece, Choose):
            return f"C({piece.top}, {piece.bottom})"
        if isinstance(piece, Sum):
            return f"Σ({piece.below}" + (f" … {piece.above})" if piece.above else ")")
        return piece

    return "".join(map(written, formula))


def markup(formula: Formula) -> str:
    """For the typesetter, which takes a lesson's formulas in the same form."""
    return "".join(map(_marked_up, formula))


@lru_cache(maxsize=512)
def _marked_up(piece: Piece) -> str:
    if isinstance(piece, Over):
        return f"<frac>{markup(piece.top)}<over>{markup(piece.bottom)}</frac>"
    if isinstance(piece, Script):
        base, below, above = map(_marked_up, (piece.base, piece.below, piece.above))
        return base + f"<sub>{below}</sub>" * bool(below) + f"<sup>{above}</sup>" * bool(above)
    if isinstance(piece, Choose):
        return f"<choose>{_marked_up(piece.top)}<over>{_marked_up(piece.bottom)}</choose>"
    if isinstance(piece, Sum):
        return f"<sum>{_marked_up(piece.above)}<over>{_marked_up(piece.below)}</sum>"
    return _GLUED.sub("\N{NO-BREAK SPACE}", html.escape(piece))


HALF = Over(("1",), ("2",))


@dataclass(frozen=True)
class Section:
    """One phase of a round."""

    sentence: str
    formulas: tuple[Formula, ...] = ()
