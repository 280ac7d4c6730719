"""Gathers the licences of whatever goes into the bundle, from where each thing was installed."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).parent / "licences"  # Neither Qt's wheels nor every system has these.
QT = """\
Ensemble GUI uses Qt and Qt for Python (PySide6 and Shiboken6) {version} under version 3 of the GNU
Lesser General Public License. That licence follows, with the GNU General Public License that it
builds on. They are copyright The Qt Company Ltd. and other contributors.

Their code is unchanged, and is in shared libraries in the folders PySide6 and shiboken6. You may
replace those with your own builds, and reverse engineer this app to debug such a change.

Qt's source: https://download.qt.io/official_releases/qt/
Qt for Python's source: https://download.qt.io/official_releases/QtForPython/
The notices of others' code within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def read(path):
    return Path(path).read_text("utf-8", "replace").strip()


def components(bill):
    """The libraries compiled into a package, as its bill of materials names them."""
    for part in json.loads(read(bill)).get("components", []):
        terms = (each.get("license", each) for each in part.get("licenses", []))
        names = [each.get("expression") or each.get("id") or each.get("name") for each in terms]
        if names:
            owner = part.get("copyright") or part.get("author") or ""
            yield f"{part['name']} {part.get('version', '')}: {', '.join(names)}. {owner}".strip()


def package(distribution):
    own = [file for file in distribution.files if file.parts[0].endswith(".dist-info")]
    named = (file for file in own if re.search("licen[cs]e|copying|notice", str(file), re.I))
    texts = [read(file.locate()) for file in named]
    if re.match("pyside6|shiboken6", distribution.name, re.I):
        texts.insert(0, "See the section on Qt.")
    if not texts:
        raise SystemExit(f"{distribution.name} comes with no licence.")
    if any(file.suffix in (".so", ".pyd") for file in distribution.files):
        bills = (file for file in own if file.name.endswith((".cdx.json", ".cyclonedx.json")))
        texts.append("\n".join(sorted({line for b in bills for line in components(b.locate())})))
    return f"{distribution.name} {distribution.version}", texts


def debian_packages(libraries):
    """The system's libraries, which are found by name since /lib may be a link."""
    for library in libraries:
        asked = ["dpkg-query", "--search", f"*/{Path(library).resolve().name}"]
        name = subprocess.check_output(asked, text=True).partition(":")[0]
        yield name, [read(f"/usr/share/doc/{name}/copyright")]


def notices(entries):
    """One text for PyInstaller's entries, each of which is a name, a source and a kind."""
    sources = {Path(source).resolve() for _, source, kind in entries if kind != "SYMLINK"}
    python = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python_licence = next(file for folder in python for file in folder.glob("LICENSE*.txt"))
    qt = QT.format(version=metadata.version("PySide6_Essentials"))
    sections = {
        "Qt": [qt, *(read(TEXTS / name) for name in ("LGPL-3", "GPL-3"))],
        f"Python {platform.python_version()}": [read(python_licence)],
    }
    for each in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        is_used = any(Path(file.locate()).resolve() in sources for file in each.files)
        if is_used and each.name != "ensemble-gui":
            sections.update([package(each)])
    if sys.platform == "linux":
        sections["ICU"] = [read("/usr/share/doc/libicu-dev/copyright")]  # Qt's wheel brings it.
        system = (source for name, source, kind in entries if kind == "BINARY")
        ours = re.compile(f"{re.escape(sys.prefix)}|.*libpython")
        sections.update(debian_packages(source for source in system if not ours.match(source)))
    opening = f"Ensemble GUI comes with these, under the licences below: {', '.join(sections)}."
    parts = (
        "\n\n".join([f"{'=' * 78}\n{title}\n{'=' * 78}", *filter(None, texts)])
        for title, texts in sections.items()
    )
    return "\n\n\n".join([opening, *parts]) + "\n"
