"""Colours, type and icons."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache, lru_cache
from string import Template

from PySide6.QtGui import QColor, QFont, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from ensemble_gui.paths import RESOURCES
from ensemble_gui.presenters.colours import CLASS_COLOURS

TEXT_PIXELS = 13
ICON_PIXELS = 76  # Enough for presenting on a screen at 200%.
_GLYPH = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 24 24">'
    '<path d="{path}" fill="{fill}" stroke="{line}" stroke-width="1.9" stroke-linecap="round" '
    'stroke-linejoin="round"/></svg>'
)

# Viridis, without its darkest end. It is as ordered in grey as in colour.
SCALE_COLOURS = ("#46327e", "#365c8d", "#277f8e", "#1fa187", "#4ac16d", "#a0da39", "#fde725")
# Keys past the classes' are those of numbers: one for a plain point, and then the scale's.
PLAIN_KEY, SCALE_KEY, SCALE_LEVELS = 63, 64, 48


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    line: str
    faint: str
    quiet: str
    ink: str
    accent: str
    on_accent: str
    wash: str
    hover: str
    note: str
    alarm: str
    glow: str
    second: str  # For a line set against one in the accent colour.


LIGHT = Theme(
    window="#f1f3f6",
    card="#ffffff",
    line="#dde1e8",
    faint="#aab1bd",
    quiet="#5b6472",
    ink="#1b2230",
    accent="#4f46c8",
    on_accent="#ffffff",
    wash="#e0defa",
    hover="#e8eaf0",
    note="#fdf3d7",
    alarm="#c2262e",
    glow="#ffe45c",
    second="#0d8f7b",
)
DARK = Theme(
    window="#15181e",
    card="#1f232b",
    line="#363c48",
    faint="#667082",
    quiet="#a8b1c0",
    ink="#eceff4",
    accent="#9a93ff",
    on_accent="#15181e",
    wash="#3a3870",
    hover="#2b303b",
    note="#453b1c",
    alarm="#ff6b70",
    glow="#8f7a12",
    second="#35c9b0",
)
now = LIGHT
is_on_paper = False  # It may be printed in grey, so what differs in hue also differs in shape.


@contextmanager
def on_paper() -> Iterator[None]:
    """For whatever paints itself: the window is not styled again."""
    global now, is_on_paper
    before = now, is_on_paper
    now, is_on_paper = LIGHT, True
    try:
        yield
    finally:
        now, is_on_paper = before


def style_sheet(theme: Theme) -> str:
    template = Template((RESOURCES / "style.qss").read_text("utf-8"))
    return template.safe_substitute(asdict(theme), icons=(RESOURCES / "icons").as_posix())


def apply(theme: Theme) -> None:
    """Style the application. Widgets made before this keep some of their old colours."""
    global now
    now = theme
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = style_sheet(theme)
    if sheet == application.styleSheet():
        return
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), theme.ink),
        ((role.Base,), theme.card),
        ((role.Highlight,), theme.wash),
        ((role.Link, role.Accent), theme.accent),
        ((role.PlaceholderText,), theme.faint),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setFont(font())
    application.setStyleSheet(sheet)


@lru_cache(maxsize=64)
def font(pixels: float = TEXT_PIXELS, bold: bool = False) -> QFont:
    """Shared, so not to be changed."""
    chosen = QApplication.font()
    chosen.setPixelSize(max(round(pixels), 1))  # Text that shrinks to fit may have no room.
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def blend(start: str | QColor, end: str | QColor, share: float) -> QColor:
    a, b = QColor(start), QColor(end)
    channels = zip((a.red(), a.green(), a.blue()), (b.red(), b.green(), b.blue()), strict=True)
    red, green, blue = (round(x + (y - x) * share) for x, y in channels)
    return QColor(red, green, blue)


def veiled(colour: str | QColor, opacity: float) -> QColor:
    see_through = QColor(colour)
    see_through.setAlphaF(opacity)
    return see_through


def class_colour(key: int) -> QColor:
    """A negative key stands for all the other classes together."""
    if key >= SCALE_KEY:
        return scale_colour((key - SCALE_KEY) / (SCALE_LEVELS - 1))
    if key == PLAIN_KEY:
        return blend(now.quiet, now.faint, 0.35)
    return QColor(now.quiet) if key < 0 else _class_colour(key, now is DARK)


def scale_colour(share: float) -> QColor:
    place = share * (len(SCALE_COLOURS) - 1)
    below = min(int(place), len(SCALE_COLOURS) - 2)
    return blend(SCALE_COLOURS[below], SCALE_COLOURS[below + 1], place - below)


@cache
def _class_colour(key: int, is_on_dark: bool) -> QColor:
    return blend(CLASS_COLOURS[key % len(CLASS_COLOURS)], "#ffffff", 0.22 * is_on_dark)


def series_colour(index: int) -> QColor:
    """For lines that stand for something other than a class, so unlike the first classes."""
    magenta, olive, brown = (
        blend(each, "#ffffff", 0.35 * (now is DARK)) for each in ("#b5179e", "#a68a00", "#8c6d31")
    )
    colours = (now.accent, now.second, magenta, now.ink, olive, now.alarm, brown, now.faint)
    return QColor(colours[index % len(colours)])


def icon(name: str) -> QIcon:
    return _icon(name, now)


@cache
def _glyphs() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "icons" / "glyphs.toml").read_text("utf-8"))


@cache
def _icon(name: str, colours: Theme) -> QIcon:
    drawn = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, colours.ink), (QIcon.Mode.Disabled, colours.faint)):
        pixmap, fill = QPixmap(), colour if name.endswith("-solid") else "none"
        svg = _GLYPH.format(path=_glyphs()[name], line=colour, fill=fill, side=ICON_PIXELS)
        pixmap.loadFromData(svg.encode())
        drawn.addPixmap(pixmap, mode)
    return drawn
