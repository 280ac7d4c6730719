"""Uses the unpacked bundle from outside, with no Python on the path. .ci/bundle runs this.

The window's tests move the real pointer and press real keys, so leave both alone meanwhile.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageColor, ImageGrab
from pynput import keyboard, mouse
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from scipy import ndimage
from scipy.io import savemat

from ensemble_gui.paths import MANUAL, RESOURCES
from ensemble_gui.presenters.colours import CLASS_COLOURS

UNPACKED = Path(os.environ["UNPACKED"])
FOLDER, COMMAND, WINDOW = {
    "linux": ("ensemble-gui", "ensemble-gui", ["ensemble-gui", "--preview"]),
    "win32": ("ensemble-gui", "ensemble-gui.exe", ["Ensemble GUI.exe"]),
    "darwin": ("Ensemble GUI.app/Contents/MacOS", "ensemble-gui", ["ensemble-gui", "--preview"]),
}[sys.platform]
PROGRAMS = UNPACKED / FOLDER
CONTROL = keyboard.Key.cmd if sys.platform == "darwin" else keyboard.Key.ctrl
PASSED_ON = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "USERPROFILE")
WINE = pd.read_csv(RESOURCES / "examples" / "wine.csv")
X, Y = WINE.iloc[:, :-1].to_numpy(), pd.factorize(WINE.iloc[:, -1], sort=True)[0]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bare():
    """The environment of someone whose only program is this one."""
    kept = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    here = {"XDG_CONFIG_HOME": ".config", "XDG_DATA_HOME": ".local/share", "HOME": "", "PATH": ""}
    return kept | {name: os.path.abspath(path) for name, path in here.items()} | {"LANG": "C.UTF-8"}


def run(*words, status=0):
    command = [PROGRAMS / COMMAND, *words]
    done = subprocess.run(command, env=bare(), capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def report(*words):
    return json.loads(run("report", *words, "--json"))


def wait_for(what, seconds=120):
    end = time.monotonic() + seconds
    while not what():
        assert time.monotonic() < end, f"In {seconds} s, {what.__name__} never came true."
        time.sleep(0.3)


def press(*keys):
    hands = keyboard.Controller()
    with hands.pressed(*keys[:-1]):
        hands.tap(keys[-1])
    time.sleep(0.2)


def third_class():
    """The screen's pixels in that class's colour, and in the paler shades of its regions."""
    pixels = np.asarray(ImageGrab.grab().convert("RGB"), float)
    colour = np.array(ImageColor.getrgb(CLASS_COLOURS[2]))
    share = (255 - pixels) @ (255 - colour) / np.sum((255 - colour) ** 2)
    is_shade = np.abs(255 - share[..., None] * (255 - colour) - pixels).max(axis=2) < 6
    return is_shade & (share > 0.95), is_shade & (share > 0.1) & (share < 0.6)


@contextmanager
def window():
    """On a file of three classes. The third's regions show that it is open, and is fitted."""
    Path("点.csv").write_text("x,y,kind\n0,0,a\n1,2,a\n0,9,b\n2,8,b\n9,4,c\n8,7,c\n")
    run("report", "点.csv", "--label=kind", "--test-share=0", "--save=点.ensemble")

    def regions_are_drawn():
        assert app.poll() is None
        return third_class()[1].sum() > 10_000

    assert third_class()[1].sum() < 10_000
    command = [PROGRAMS / WINDOW[0], *WINDOW[1:], "点.ensemble"]
    no_console = getattr(subprocess, "DETACHED_PROCESS", 0)  # As after a double click on Windows.
    with subprocess.Popen(command, env=bare(), creationflags=no_console) as app:
        try:
            wait_for(regions_are_drawn)
            time.sleep(2)
            yield
        finally:
            app.kill()
    assert not Path(".local/share/ensemble-gui/log.txt").read_text("utf-8")


def test_a_drag_refits_the_ensemble_and_is_saved():
    def points():
        saved = json.loads(Path("点.ensemble").read_text("utf-8"))
        return np.array([point["x"] for point in saved["data"]["points"]])

    def regions_follow():
        return (third_class()[1] ^ regions).sum() > 3_000

    def file_is_saved():
        return (points() != before).any()

    with window():
        before, (markers, regions) = points(), third_class()
        # The keys to the classes have markers too, but stand outside the regions.
        depth = ndimage.distance_transform_edt(
            markers & (ndimage.uniform_filter(1.0 * regions, 41) > 0.3)
        )
        y, x = map(int, np.unravel_index(depth.argmax(), depth.shape))
        pointer = mouse.Controller()
        pointer.position = x, y
        pointer.press(mouse.Button.left)
        for step in range(1, 11):
            time.sleep(0.1)
            pointer.position = x - 15 * step, y
        pointer.release(mouse.Button.left)
        wait_for(regions_follow)
        press(CONTROL, "s")
        wait_for(file_is_saved)
    (moved,) = np.flatnonzero((points() != before).any(axis=1))
    assert moved in (4, 5)
    assert points()[moved, 0] < before[moved, 0] - 1


def test_f1_opens_the_manual():
    clipboard = (application := QGuiApplication([])).clipboard()
    clipboard.clear()
    title = (MANUAL / "using.md").read_text("utf-8").partition("\n")[0].lstrip("# ")

    def first_page_is_copied():
        for keys in ((keyboard.Key.tab,), (CONTROL, "a"), (CONTROL, "c")):
            press(*keys)
        application.processEvents()
        return clipboard.text().startswith(title) and len(clipboard.text()) > 1000

    with window():
        press(keyboard.Key.f1)
        wait_for(first_page_is_copied)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have menus of their own.")
def test_add_to_menu_gives_it_the_experiments_files():
    environment = bare() | {"PATH": os.defpath}
    subprocess.run([PROGRAMS / "add-to-menu"], env=environment, check=True)
    data = Path(".local/share")
    entry = data / "applications/ensemble-gui.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert f'Exec="{PROGRAMS / WINDOW[0]}" {WINDOW[1]} %f' in entry.read_text("utf-8")
    kind = (data / "mime/globs").read_text().splitlines()[-1].removesuffix(":*.ensemble")
    assert f"{kind}={entry.name}" in (data / "applications/mimeinfo.cache").read_text()


@pytest.mark.parametrize("source", [MANUAL, RESOURCES], ids=lambda source: source.name)
def test_it_holds_every_page_picture_and_resource(source):
    copy = next(UNPACKED.rglob(f"ensemble_gui/{source.name}"))
    for file in filter(Path.is_file, source.rglob("*")):
        assert (copy / file.relative_to(source)).read_bytes() == file.read_bytes()


def test_it_holds_its_libraries_licences():
    text = next(UNPACKED.rglob("resources/licences.txt")).read_text("utf-8")
    for owner in ("GNU LESSER", "Python Software Foundation", "NumPy Developers", "OpenBLAS"):
        assert owner in text
    assert "\nlightgbm " in text


@pytest.mark.parametrize("name", ["a.xlsx", "a.mat", "a.csv"])
def test_it_reads_a_table(name):
    table = WINE.rename(columns={WINE.columns[0]: "酒精的含量以体积的百分比计"})
    table.to_excel("a.xlsx", index=False)
    table.to_csv("a.csv", index=False, encoding="gbk")
    savemat("a.mat", {"X": X, "y": Y[:, None]})
    found = report(name, "--method", "voting")
    assert (found["points"], len(found["features"])) == X.shape
    assert name == "a.mat" or found["features"][0] == table.columns[0]
    assert found["test"]["accuracy"] > 0.8


def test_lightgbm_fits():
    found = report("moons", "--method", "gradient", "--engine", "lightgbm")
    assert len(found["members"]) == 100
    assert found["test"]["accuracy"] > 0.8


def test_a_lightgbm_file_predicts_as_its_library_does():
    # Only the library can work out linear trees, so the app must ask it in another process.
    model = lightgbm.LGBMRegressor(n_estimators=9, linear_tree=True, verbose=-1)
    model.fit(X[:, 1:], X[:, 0]).booster_.save_model("model.txt")
    WINE.iloc[:, :-1].to_csv("a.csv", index=False)
    point = ",".join(map(str, X[0, 1:]))
    found = report("a.csv", "--label", "1", "--model", "model.txt", "--predict", point)
    assert found["predicted"] == pytest.approx(model.booster_.predict(X[:1, 1:])[0])


def test_what_it_comes_without_is_named():
    words = ("report", "moons", "--method", "gradient", "--engine", "xgboost")
    assert "without xgboost" in run(*words, status=2)


def test_it_prints_a_worksheet_as_the_window_asks_for_one():
    run("-m", "ensemble_gui", "worksheet", "7", "--solutions", "--out", "a.pdf")
    assert "AdaBoost" in "".join(page.extract_text() for page in PdfReader("a.pdf").pages)


def test_it_writes_the_html_report_and_a_film():
    found = report("moons", "--members", "3", "--html", "a.html", "--figure", "a.gif")
    page = Path("a.html").read_text("utf-8")
    assert "<svg" in page
    assert f"{found['test']['auc']:.3f}" in page
    assert Image.open("a.gif").n_frames == 3
