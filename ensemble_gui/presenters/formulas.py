"""Formulas as nested pieces, for the window to typeset."""

import math
from dataclasses import dataclass
from fractions import Fraction

from ensemble_gui.text.formatting import figure

LARGEST_DENOMINATOR = 1_000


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


Piece = str | Over | Script
Formula = tuple[Piece, ...]


def _fraction(value: float) -> Fraction | None:
    fraction = Fraction(value).limit_denominator(LARGEST_DENOMINATOR)
    return fraction if math.isclose(fraction, value, rel_tol=1e-11) else None


def exact(value: float) -> Piece:
    """As a class would write it: a short decimal, or else a simple fraction, or else rounded."""
    fraction = _fraction(value) if math.isfinite(value) else None
    if fraction is None:
        return f"{value:.4g}" if math.isfinite(value) else figure(value)
    if 1_000 % fraction.denominator == 0:
        return f"{float(fraction):g}"
    return Over((str(fraction.numerator),), (str(fraction.denominator),))


def equals(value: float) -> Formula:
    """The end of a calculation: its value, and a fraction's decimal too."""
    piece = exact(value)
    return (" = ", piece, f" ≈ {value:.4g}") if isinstance(piece, Over) else (" = ", piece)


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
        return piece

    return "".join(map(written, formula))


HALF = Over(("1",), ("2",))


@dataclass(frozen=True)
class Section:
    """One phase of a round."""

    sentence: str
    formulas: tuple[Formula, ...] = ()
