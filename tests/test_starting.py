"""Starting on machines that are set up otherwise than a developer's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def python(code, cwd=ROOT, **environment):
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=cwd, env=os.environ | environment, capture_output=True
    )
    return run.stdout.decode() + run.stderr.decode()


def test_a_project_folder_finds_its_own_resources(tmp_path):
    for name in ("ensemble_gui", "resources"):
        shutil.copytree(ROOT / name, tmp_path / name)
    with (tmp_path / "resources" / "examples" / "ten-points.csv").open("r+") as table:
        lines = table.readlines()
        table.write(lines[-1].replace("9", "10"))
    code = "import ensemble_gui as e; print(len(e.EXAMPLES['ten-points-adaboost'].data()))"
    assert python(code, tmp_path).strip() == "11"


def test_a_wish_for_another_qt_binding_is_overruled():
    code = "import ensemble_gui.ui.main_window, pyqtgraph; print(pyqtgraph.Qt.QT_LIB)"
    assert python(code, PYQTGRAPH_QT_LIB="PyQt6").strip() == "PySide6"


def test_on_windows_the_systems_icu_loads_first_and_the_clock_is_fine():
    code = """
import ctypes, sys, time
import ensemble_gui.model
sys.platform, ctypes.CDLL = "win32", print
import ensemble_gui.ui
from ensemble_gui.model.clock import cpu_seconds
print("PySide6" in sys.modules, cpu_seconds is time.perf_counter)
"""
    library, facts = python(code, SYSTEMROOT="Windows").splitlines()
    assert (Path(library), facts) == (Path("Windows/System32/icuuc.dll"), "False True")


def test_redirected_errors_keep_their_chinese():
    code = "from ensemble_gui.cli import main; main(['report', 'nothing', '--language', 'zh'])"
    assert "没有名为" in python(code, PYTHONIOENCODING="cp1252")
