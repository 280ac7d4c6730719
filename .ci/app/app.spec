"""Tells PyInstaller what the bundle holds. PyInstaller supplies the names that are not imported."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from ensemble_gui.paths import RESOURCES
from ensemble_gui.ui.appearance import QT_CATALOGS
from ensemble_gui.ui.help import LIBRARIES

sys.path.append(SPECPATH)
from notices import notices

HERE, WORK, NAME = Path(SPECPATH), Path(workpath), "Ensemble GUI"
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "sqlite3", "tkinter"),
    *("_pytest", "pytest", "openpyxl", "pkg_resources", "pygments", "setuptools"),
    *(f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "_webp")),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtTest"),
    *("pyqtgraph.examples", "pyqtgraph.opengl"),
]
# Of the files that a first pattern finds, only those that the second finds too are kept.
KEPT = {
    r"^(PySide6/.*)?(lib)?Qt6?[A-Z]\w*(\.(so|dll|framework)|$)": (
        r"Qt6?(Core|DBus|Gui|OpenGL|OpenGLWidgets|Svg|WaylandClient|Widgets|XcbQpa)\b"
    ),
    r"^PySide6/.*plugins/": (
        r"(/|/lib)(q(cocoa|gif|ico|jpeg|offscreen|svg|svgicon|wayland|windows|xcb|xdgdesktopportal)"
        r"|(compose|ibus)platforminputcontextplugin|adwaita|bradient|xdg-shell)\."
    ),
    r"^PySide6/.*translations/": "|".join(QT_CATALOGS.values()),
}
UNUSED_FILES = r"opengl32sw\.dll|^sklearn/datasets/(data|descr|images)/|/tests/|\.(pyx|px[di]|tp|[ch]|cpp|lib)$|meson\.build"
# Every Linux desktop has the other system libraries, and its own suit its drivers and fonts.
LINUX_LIBRARIES = r"lib(bz2|ffi|gomp|lzma|mpdec|python|xcb-|xkbcommon)"


def is_needed(name, source, kind):
    name = Path(name).as_posix()
    if sys.platform == "linux" and kind == "BINARY" and not source.startswith(sys.prefix):
        return bool(re.match(LINUX_LIBRARIES, name))
    rules = (re.search(kept, name) for among, kept in KEPT.items() if re.search(among, name))
    return all(rules) and not re.search(UNUSED_FILES, name)


def stripped(name, source, kind):
    """Without its symbols. A library that a wheel's repair has patched would not survive that."""
    if sys.platform != "linux" or kind not in ("BINARY", "EXTENSION"):
        return name, source, kind
    if ".libs/" in name or b".libs" in Path(source).read_bytes():
        return name, source, kind
    (copy := WORK / "stripped" / name).parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def icon():
    """PyInstaller turns it into each system's own format."""
    reader = QImageReader(str(RESOURCES / "icons" / "app.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    assert reader.read().save(path := str(WORK / "icon.png"))
    return path


def program(name, has_console):
    picture = None if sys.platform == "linux" else icon()
    options = {"name": name, "console": has_console, "icon": picture, "upx": False}
    return EXE(archive, found.scripts, exclude_binaries=True, **options)


compiled = Path(sysconfig.get_path("platlib")).glob("*__mypyc.*")
found = Analysis(
    [str(HERE / "launcher.py")],
    # Views, engines and the API's names are loaded by name, so no import leads to them.
    hiddenimports=[
        *collect_submodules("ensemble_gui", on_error="raise"),
        *collect_submodules("psygnal", lambda name: "pyinstaller" not in name, "ignore"),
        *(file.name.partition(".")[0] for file in compiled),
        *("ensemble_gui.__main__", "lightgbm", "PySide6.QtOpenGL"),
    ],
    datas=[
        *collect_data_files("ensemble_gui"),
        *collect_data_files("lightgbm", includes=["VERSION.txt"]),
        *(entry for name in ("ensemble-gui", *LIBRARIES) for entry in copy_metadata(name)),
    ],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if is_needed(*entry)]
# About reads only the versions, and the rest names the folder that this was built in.
files = [entry for entry in files if ".dist-info" not in entry[0] or entry[0].endswith("METADATA")]
(licences := WORK / "licences.txt").write_text(notices([*files, *found.pure]), "utf-8")
files = [stripped(*entry) for entry in files]
files.append(("ensemble_gui/resources/licences.txt", str(licences), "DATA"))

archive = PYZ(found.pure)
programs = [program("ensemble-gui", has_console=sys.platform != "darwin")]
if sys.platform == "win32":  # A program there either opens a console or cannot print in one.
    programs.append(program(NAME, has_console=False))
folder = COLLECT(*programs, files, name="ensemble-gui", upx=False)

if sys.platform == "darwin":
    own = "app.ensemble-gui.experiment"
    tables = ["public.text", "public.data"]  # So that any table or model can be dropped on it.
    kinds = [
        {"LSItemContentTypes": types, "CFBundleTypeRole": role, "LSHandlerRank": rank}
        for types, role, rank in (([own], "Editor", "Owner"), (tables, "Viewer", "None"))
    ]
    declaration = {
        "UTTypeIdentifier": own,
        "UTTypeDescription": f"{NAME} experiment",
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {"public.filename-extension": ["ensemble"]},
    }
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon(),
        bundle_identifier="app.ensemble-gui",
        version=metadata.version("ensemble-gui"),
        info_plist={"CFBundleDocumentTypes": kinds, "UTExportedTypeDeclarations": [declaration]},
    )
else:
    shutil.copy(licences, folder.name)
    if sys.platform == "linux":
        shutil.copy(HERE / "add-to-menu", folder.name)
