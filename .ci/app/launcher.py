"""What the bundle runs. It stands in for Python wherever the app starts a process of its own."""

import multiprocessing
import runpy
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        case ["-m", module, *_] if module.partition(".")[0] == "ensemble_gui":
            del sys.argv[1:3]
        case [file, *_] if sys.stderr is None:  # A double-click on Windows has nowhere to print.
            module, sys.argv[1:] = "ensemble_gui", ["--preview", file]
        case _:
            module = "ensemble_gui"
    runpy.run_module(module, run_name="__main__")
