"""A chart small enough to stand beside a sentence, in the window and on the HTML page."""

import html
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.text.formatting import percent, short


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    role: str = "plain"  # "train", "test", "trouble", "plain" or "ideal", which picks its look.


@dataclass(frozen=True)
class SmallChart:
    """Bars, if `x` holds names, and lines if it holds numbers."""

    x: Sequence[str] | Sequence[float]
    series: tuple[Series, ...]
    x_title: str = ""
    y_title: str = ""
    is_share: bool = False  # Whether the values are written as percentages.
    mark: float | None = None  # A place along a line's x to point out, such as a round.


@dataclass(frozen=True)
class Look:
    """The defaults are for paper. Lengths are in pixels."""

    width: float = 320
    height: float = 140  # Of lines. Bars take the height that they need.
    type_size: float = 11
    font: str = "sans-serif"
    ink: str = "#1b2230"
    quiet: str = "#5b6472"
    faint: str = "#aab1bd"
    grid: str = "#dde1e8"
    accent: str = "#4f46c8"
    second: str = "#0d8f7b"
    alarm: str = "#c2262e"


def round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** np.floor(np.log10(least))
    return next(float(power * m) for m in (1, 2, 5, 10) if power * m >= least * (1 - 1e-9))


def svg(chart: SmallChart, look: Look | None = None) -> str:
    """In SVG Tiny, which a browser and Qt draw alike."""
    look = look or Look()
    drawing = _Drawing(chart, look)
    has_names = any(isinstance(x, str) for x in chart.x)
    height = math.ceil(drawing.bars() if has_names else drawing.lines())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{look.width:g}" '
        f'height="{height}" viewBox="0 0 {look.width:g} {height}" fill="{look.quiet}" '
        f'font-family="{html.escape(look.font)}" font-size="{look.type_size:g}">'
        f"{''.join(drawing.parts)}</svg>"
    )


def _extent(values: Floats) -> tuple[float, float]:
    known = values[np.isfinite(values)]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
    if high - low <= 1e-12 * abs(high):
        return min(low, 0.0), max(high, 0.0) if high else 1.0
    return low, high


def _ticks(low: float, high: float, step: float, is_share: bool) -> dict[float, str]:
    """Each with the digits that tell it from the next."""
    digits = max(math.ceil(math.log10(max(-low, high) / step)) + 1, 4)
    ticks = np.arange(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1) * step
    return {t: f"{short(100 * t, digits)}%" if is_share else short(t, digits) for t in ticks}


class _Drawing:
    def __init__(self, chart: SmallChart, look: Look) -> None:
        self.chart, self.look, self.em = chart, look, look.type_size
        self.parts: list[str] = []
        self.values = np.array([each.values for each in chart.series], float)
        roles = {"train": look.accent, "test": look.second}
        roles |= {"trouble": look.alarm, "ideal": look.faint}
        taken = {roles.get(each.role) for each in chart.series}
        hues = (look.accent, look.second, look.quiet, "#d55e00", "#56b4e9", "#cc79a7", "#999933")
        spare = cycle(hue for hue in hues if hue not in taken)
        self.colours = [roles.get(each.role) or next(spare) for each in chart.series]

    def _wide(self, text: str) -> float:
        """A generous guess, as the reader's font is not known."""
        return self.em * sum(
            1 if unicodedata.east_asian_width(c) in "WF" or c in "MWmw%@…"
            else 0.36 if c in " .,:;'()fijlrtI" else 0.72 if c.isupper() else 0.63
            for c in text
        )  # fmt: skip

    def _fitted(self, text: str, room: float) -> str:
        """Shortened in the middle, since names often differ only at the end."""
        fitted = text = "".join(c if c.isprintable() else " " for c in text)
        kept = min(len(text), 200)
        while kept and self._wide(fitted) > room:
            kept -= 1
            fitted = f"{text[: kept - kept // 3]}…{text[len(text) - kept // 3 :]}"
        return fitted

    def _text(self, x: float, y: float, text: str, anchor: str = "start", fill: str = "") -> None:
        """Centred on y."""
        self.parts.append(
            f'<text x="{x:.1f}" y="{y + 0.35 * self.em:.1f}" text-anchor="{anchor}" '
            f'fill="{fill or self.look.quiet}">{html.escape(text)}</text>'
        )

    def _stroke(self, path: str, colour: str, width: float = 1, is_dashed: bool = False) -> None:
        dashes = f' stroke-dasharray="{self.em / 3:.1f},{self.em / 4:.1f}"' * is_dashed
        self.parts.append(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
            f'stroke-linejoin="bevel"{dashes}/>'
        )

    def _head(self, title: str, are_lines: bool) -> float:
        """The values' title and the key, in as many rows as they need. Gives where they end."""
        em, width, series = self.em, self.look.width, self.chart.series
        title = self._fitted(title or (series[0].name if len(series) == 1 else ""), width)
        self._text(0, y := 0.7 * em, title, fill=self.look.ink)
        x = self._wide(title) + em if title else 0
        for each, colour in zip(series, self.colours, strict=True) if len(series) > 1 else ():
            name = self._fitted(each.name, width - 2 * em)
            if x + 1.5 * em + self._wide(name) > width:
                x, y = 0, y + 1.35 * em
            thickness, is_dashed = (0.17 if are_lines else 0.7) * em, are_lines and _is_dashed(each)
            self._stroke(f"M{x:.1f} {y:.1f}h{1.1 * em:.1f}", colour, thickness, is_dashed)
            self._text(x + 1.5 * em, y, name)
            x += 2.2 * em + self._wide(name)
        return y + em if x else 0

    def bars(self) -> float:
        """They lie flat, so that names can be read, and each ends in its value."""
        chart, em, width = self.chart, self.em, self.look.width
        y = top = self._head(chart.y_title, are_lines=False)
        names = [self._fitted(str(name), 0.42 * width) for name in chart.x]
        texts = [[self._value(value) for value in group] for group in self.values.T]
        low, high = _extent(np.append(self.values, 0))
        left = max(map(self._wide, names)) + 0.6 * em
        room = width - left - 0.5 * em - max((self._wide(t) for g in texts for t in g), default=0)
        scale, pitch = room / (high - low), 1.15 * em
        zero = left - low * scale
        for name, group, written in zip(names, self.values.T, texts, strict=False):
            self._text(left - 0.6 * em, y + (len(group) * pitch + 0.3 * em) / 2, name, "end")
            for value, text, colour in zip(group, written, self.colours, strict=True):
                length, middle = value * scale if np.isfinite(value) else 0, y + 0.72 * em
                self._stroke(f"M{zero:.1f} {middle:.1f}h{length:.1f}", colour, 0.9 * em)
                self._text(zero + max(length, 0) + 0.4 * em, middle, text, fill=self.look.ink)
                y += pitch
            y += 0.35 * em
        self._stroke(f"M{zero:.1f} {top:.1f}V{y:.1f}", self.look.faint)
        return y + 1

    def _value(self, value: float) -> str:
        if self.chart.is_share and 0 <= value <= 1:
            return percent(value, 1).replace(".0%", "%")
        is_share = self.chart.is_share and np.isfinite(value)
        return f"{short(100 * value, 3)}%" if is_share else short(value, 3)

    def lines(self) -> float:
        chart, look, em = self.chart, self.look, self.em
        top = self._head(chart.y_title, are_lines=True) + 0.7 * em
        bottom = max(look.height - (3 if chart.x_title else 1.7) * em, top + 4 * em)
        low, high = _extent(self.values)
        step = round_step((high - low) / max((bottom - top) / (2.2 * em), 3))
        low, high = math.floor(low / step + 1e-6) * step, math.ceil(high / step - 1e-6) * step
        ticks = _ticks(low, high, step, chart.is_share)
        left, right = max(map(self._wide, ticks.values())) + 0.5 * em, look.width - em
        for tick, text in ticks.items():
            y = np.interp(tick, (low, high), (bottom, top))
            self._stroke(f"M{left:.1f} {y:.1f}H{right:.1f}", look.grid)
            self._text(left - 0.5 * em, y, text, "end")
        across = _extent(xs := np.array(chart.x, float))
        room = max(self._wide(short(end)) for end in across) + 2.5 * em
        step = round_step((across[1] - across[0]) / max((right - left) / room, 2))
        step = max(step, 1) if np.all(xs == np.round(xs)) else step  # Rounds are whole.
        for tick, text in _ticks(*across, step, is_share=False).items():
            x = np.interp(tick, across, (left, right))
            self._stroke(f"M{x:.1f} {bottom:.1f}v{0.3 * em:.1f}", look.faint)
            self._text(min(x, look.width - self._wide(text) / 2), bottom + em, text, "middle")
        title = self._fitted(chart.x_title, right - left)
        self._text((left + right) / 2, bottom + 2.3 * em, title, "middle")
        if chart.mark is not None:
            x = np.interp(chart.mark, across, (left, right))
            self._stroke(f"M{x:.1f} {top:.1f}V{bottom:.1f}", look.ink, is_dashed=True)
        for each, values, colour in zip(chart.series, self.values, self.colours, strict=True):
            for run in _runs(np.column_stack([xs, values])):
                at = np.interp(run[:, 0], across, (left, right))
                up = np.interp(run[:, 1], (low, high), (bottom, top))
                places = [f"{x:.1f} {y:.1f}" for x, y in zip(at, up, strict=True)]
                self._stroke("M" + "L".join(places), colour, 0.17 * em, _is_dashed(each))
                if len(run) == 1:
                    dot = f'cx="{at[0]:.1f}" cy="{up[0]:.1f}" r="{em / 4:.1f}" fill="{colour}"'
                    self.parts.append(f"<circle {dot}/>")
        return bottom + (3 if chart.x_title else 1.7) * em


def _is_dashed(series: Series) -> bool:
    return series.role == "ideal"


def _runs(points: Floats) -> Iterator[Floats]:
    """The stretches between unknown values."""
    known = np.flatnonzero(np.isfinite(points).all(axis=1))
    runs = np.split(known, np.flatnonzero(np.diff(known) > 1) + 1)
    return (points[run] for run in runs if len(run))
