"""Brings the catalogs up to date with the source: python -m tests.translations

New strings are added as unfinished, to be filled in with Qt Linguist or any text editor.
"""

import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from ensemble_gui.text.languages import LANGUAGES

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "ensemble_gui"
CATALOGS = [ROOT / "resources" / "translations" / f"{c}.ts" for c in LANGUAGES if c != "en"]
OPTIONS = "-extensions py -tr-function-alias tr+=phrase -locations none -no-obsolete -silent"
# What Chinese textbooks and keyboards leave in Latin letters, besides abbreviations in capitals.
KEPT = {
    *("AdaBoost", "Bagging", "Stacking", "Python", "Markdown", "LaTeX", "Ensemble GUI", "mmHg"),
    *("LightGBM", "XGBoost", "LogitBoost", "Friedman", "Gentle", "Real", "scikit-learn"),
    *("Ctrl", "Shift", "Esc", "Del", "Tab", "Home", "End", "PgUp", "PgDown", ".ensemble"),
    *("sign", "argmaxc", "exp", "log"),  # In formulas, read without their subscripts.
    *("Language", "English"),  # The way back, for whoever cannot read Chinese.
}


def update(catalog, source=SOURCE):
    lupdate = shutil.which("pyside6-lupdate", path=sysconfig.get_path("scripts"))
    # Its guesses would pass a similar string's translation off as this one's.
    options = [*OPTIONS.split(), "-disable-heuristic", "similartext", "-sort-messages"]
    subprocess.run([lupdate or "pyside6-lupdate", *options, source, "-ts", catalog], check=True)


def messages(catalog):
    """From each source string to its translation, which is empty if unfinished."""
    return {
        message.findtext("source"): ""
        if message.find("translation").get("type")
        else message.findtext("translation")
        for message in ElementTree.parse(catalog).iter("message")
    }


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def english_in(text):
    for kept in sorted(KEPT, key=len, reverse=True):
        text = re.sub(rf"{re.escape(kept)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z][a-z]{2,}", text)


def faults(catalog, wanted):
    """What is wrong with a catalog that should translate exactly the `wanted` strings."""
    found = messages(catalog)
    return [
        *(f"missing: {source}" for source in sorted(wanted - found.keys())),
        *(f"obsolete: {source}" for source in sorted(found.keys() - wanted)),
        *(f"unfinished: {source}" for source, text in found.items() if not text),
        *(
            f"placeholders differ: {source}"
            for source, text in found.items()
            if text and placeholders(text) != placeholders(source.split("|")[-1])
        ),
    ]


if __name__ == "__main__":
    for path in CATALOGS:
        update(path)
        print(*faults(path, messages(path).keys()) or [f"{path.name} is complete."], sep="\n")
