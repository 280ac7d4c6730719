"""Each import contract fails on a planted import."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LINT = "from importlinter.cli import lint_imports; raise SystemExit(lint_imports(no_cache=True))"


@pytest.mark.parametrize(
    ("module", "planted", "contract"),
    [
        (
            "model/data/dataset.py",
            "ensemble_gui.io.readers.any_format",
            "Imports point down the layers",
        ),
        ("workspace/history.py", "PySide6.QtCore", "Only the ui package imports Qt"),
        ("ui/views/scores.py", "ensemble_gui.model.ensembles.adaboost", "No view names a method"),
        ("ui/theme.py", "sklearn", "Only the model imports scikit-learn"),
        (
            "model/lens.py",
            "ensemble_gui.text.translation",
            "The model gives reason codes, not words",
        ),
    ],
)
def test_a_planted_import_breaks_its_contract(tmp_path, module, planted, contract):
    shutil.copytree(ROOT / "ensemble_gui", tmp_path / "ensemble_gui")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "ensemble_gui" / module).open("a") as source:
        source.write(f"import {planted}\n")
    run = subprocess.run([sys.executable, "-c", LINT], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 1
    assert f"{contract} BROKEN" in run.stdout


def test_nothing_private_is_imported_from_a_library():
    private = re.compile(
        r"^ *(from|import) (sklearn|pyqtgraph)\S*( import .*)?[. ](_\w|internals)", re.M
    )
    sources = (ROOT / "ensemble_gui").rglob("*.py")
    assert [path.name for path in sources if private.search(path.read_text("utf-8"))] == []
