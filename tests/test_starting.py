"""Starting on machines that are set up otherwise than a developer's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from scipy.io import savemat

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


def test_a_file_that_macos_hands_over_is_opened_unless_the_command_named_it():
    code = """
import sys
from PySide6.QtGui import QFileOpenEvent
from ensemble_gui.ui.application import Application
application = Application(["", "-platform", "offscreen"])
application.file_opened.connect(lambda path: print(path.name))
sys.argv.append("named.csv")
for name in ("named.csv", "clicked.ensemble"):
    application.sendEvent(application, QFileOpenEvent(name))
"""
    assert python(code).split() == ["clicked.ensemble"]


def test_redirected_errors_keep_their_chinese():
    code = "from ensemble_gui.cli import main; main(['report', 'nothing', '--language', 'zh'])"
    assert "没有名为" in python(code, PYTHONIOENCODING="cp1252")


# The real window, which ends once its worker has answered.
UNTIL_ANSWERED = """
import os, sys
from ensemble_gui.workspace.worker_process import WorkerProcess
def messages(self, patience, real=WorkerProcess.messages):
    for message in real(self, patience):
        if type(message).__name__ == "Reply":
            print("answered", flush=True)
            self.close()
            os._exit(0)
        yield message
WorkerProcess.messages = messages
"""
SHOW = f"""
import os, sys
import ensemble_gui as eg
from ensemble_gui import showing
from sklearn.ensemble import BaggingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
showing._WINDOW = {UNTIL_ANSWERED!r} + showing._WINDOW
sys.path.insert(0, "")  # As at Python's prompt.
from own import double
X, y = [[0], [1], [2], [3]], [0, 0, 1, 1]
eg.show(make_pipeline(FunctionTransformer(double), BaggingClassifier()).fit(X, y), X, y)
"""
COMMAND = f"""{UNTIL_ANSWERED}
from ensemble_gui.cli import main
if __name__ == "__main__":
    main(["a.mat"])
"""


@pytest.fixture
def among_namesakes(tmp_path):
    """Runs Python in a folder whose files are named as the modules that the app needs."""
    (folder := tmp_path / "work").mkdir()
    for name in ("random", "signal", "pickle", "socket", "csv", "numpy", "pyqtgraph"):
        (folder / f"{name}.py").write_text("raise SystemExit(__file__)")
    (folder / "own.py").write_text("def double(X): return [[2 * x] for (x,) in X]")
    savemat(folder / "a.mat", {"X": [[0.5, 1], [1.5, 3], [2.5, 2], [3.5, 7]], "y": [0, 0, 1, 1]})
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE")}
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    return lambda *words: subprocess.run(
        [sys.executable, *words], cwd=folder, env=environment, capture_output=True, timeout=90
    )


@pytest.mark.parametrize("script", [SHOW, COMMAND], ids=["show", "command"])
def test_the_window_and_its_worker_start_among_namesakes(among_namesakes, tmp_path, script):
    (path := tmp_path / "script.py").write_text(script)
    run = among_namesakes(path)
    assert run.stdout.split() == [b"answered"], run.stderr.decode()


def test_the_package_runs_as_a_module_among_namesakes(among_namesakes):
    run = among_namesakes("-m", "ensemble_gui", "report", "a.mat")
    assert (run.stderr, b"accuracy" in run.stdout) == (b"", True)
