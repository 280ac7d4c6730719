"""Prints the path of the newest Python that is on the PATH or that pyenv has."""

import os
import re
import subprocess
from pathlib import Path

# A Python that the libraries make no wheels for, or that cannot make an environment, fails this.
ASK = """
import ensurepip, platform, sys
assert platform.python_implementation() == "CPython" and "t" not in sys.abiflags
assert sys.version_info.releaselevel == "final"
print(platform.python_version())
"""


def version(python):
    said = subprocess.run([python, "-c", ASK], capture_output=True, text=True).stdout
    return [int(part) for part in re.findall(r"\d+", said)]


pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
folders = [*map(Path, os.get_exec_path()), *pyenv.glob("versions/*/bin")]
files = (file for folder in folders for file in folder.glob("python3*") if os.access(file, os.X_OK))
print(max((file for file in files if re.fullmatch(r"python3[.\d]*", file.name)), key=version))
