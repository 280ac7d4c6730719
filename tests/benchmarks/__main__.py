import argparse
import gc
import json
import os
import re
import sys
import tempfile
import warnings


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("cases", nargs="*", help="patterns for the names of the cases to run")
    parser.add_argument("--quick", action="store_true", help="fewer repeats")
    parser.add_argument("--all", action="store_true", help="also the cases that have no target")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # It can double start-up times.
    sys.dont_write_bytecode = False
    warnings.simplefilter("ignore")
    from PySide6.QtWidgets import QApplication

    from tests.benchmarks import analyses, others, targets

    _application = QApplication([])
    cases = targets.CASES | (others.CASES | analyses.CASES if options.all or options.cases else {})
    results = {}
    gc.freeze()  # As the app does, once its libraries are loaded.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch)
        for name, case in cases.items():
            if not options.cases or any(re.search(pattern, name) for pattern in options.cases):
                results[name] = case(0.5 if options.quick else 3)
                if not options.json:
                    print(line(name, results[name], targets.TARGETS.get(name)), flush=True)
    if options.json:
        print(json.dumps(results))


def line(name, result, target):
    text = f"{name:28}" + "  ".join(f"{key} {value:<8.4g}" for key, value in result.items())
    if "baseline_ms" in result:
        ratio = result["baseline_ms"] / result["ours_ms"]
        text += f"  {ratio:.1f}× as fast" if ratio >= 1 else f"  {1 / ratio:.2f}× as long"
        if target:
            text += ", target met" if ratio >= target else ", TARGET MISSED"
    return text


if __name__ == "__main__":
    main()
