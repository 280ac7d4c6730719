"""Numbers and lists as the window and the report print them."""

import math
from collections.abc import Sequence

from ensemble_gui.text.translation import tr

DASH = "–"


def figure(value: float | None, decimals: int = 3) -> str:
    """A rounded figure that never passes for 0 when it is not."""
    if value is None or math.isnan(value):
        return DASH
    if math.isinf(value):
        return "∞"
    if value != 0 and round(value, decimals) == 0:
        return f"{value:.1e}"
    return f"{value:.{decimals}f}"


def short(value: float, digits: int = 4) -> str:
    """So many significant digits, or else a whole number, with a true minus sign."""
    if not math.isfinite(value):
        return figure(value)
    is_long = 10**digits - 0.5 <= abs(value) < 1e9
    return (f"{value:,.0f}" if is_long else f"{value + 0.0:,.{digits}g}").replace("-", "−")


def signed(value: float, decimals: int = 3) -> str:
    return ("−" if value < 0 else "+") + figure(abs(value), decimals)


def percent(share: float | None, decimals: int = 2) -> str:
    """A share as a percentage that reads 0% or 100% only when it is exactly that."""
    if share is None:
        return DASH
    if share in (0, 1):
        return f"{share:.0%}"
    step = 10.0**-decimals
    return f"{min(max(100 * share, step), 100 - step):.{decimals}f}%"


def number(value: float) -> str:
    """A value in the data's own units, without the noise of its last binary digits."""
    return f"{value:.14g}"


def listing(items: Sequence[object], most: int = 12) -> str:
    """'1, 2 and 3', cut short with a count when there are more than `most`."""
    shown, comma = [str(item) for item in items[:most]], tr(", ")
    if len(items) > most:
        return tr("{items} and {more:,} more", items=comma.join(shown), more=len(items) - most)
    if len(shown) < 2:
        return "".join(shown)
    return tr("{items} and {last}", items=comma.join(shown[:-1]), last=shown[-1])


def bullets(sentences: Sequence[str]) -> str:
    return "\n".join(f"• {sentence}" for sentence in sentences)
