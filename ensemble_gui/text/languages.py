"""The languages on offer. Catalogs are Qt Linguist files, read without Qt for the worker's sake."""

from xml.etree import ElementTree

from ensemble_gui.paths import RESOURCES
from ensemble_gui.text.translation import CATALOG

LANGUAGES = {"en": "English", "zh": "简体中文"}
_in_use = "en"


def language() -> str:
    return _in_use


def catalog(code: str) -> dict[str, str]:
    if code == "en":
        return {}
    file = RESOURCES / "translations" / f"{code}.ts"
    messages = ElementTree.fromstring(file.read_bytes()).iter("message")
    pairs = ((m.findtext("source", ""), m.findtext("translation", "")) for m in messages)
    return {source: translation for source, translation in pairs if translation}


def use_language(code: str) -> None:
    global _in_use
    _in_use = code
    CATALOG.clear()
    CATALOG.update(catalog(code))
