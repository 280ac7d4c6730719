"""The ensemble-gui command: open the window, or print a report."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn

from ensemble_gui import report
from ensemble_gui.files.examples import OPENING
from ensemble_gui.files.sources import BUILT_IN, open_source
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.model.methods import METHODS
from ensemble_gui.model.split import hold_out
from ensemble_gui.model.words import listing
from ensemble_gui.ui.launch import open_window

SOURCE_HELP = "a CSV file, or a built-in example (listed below)"
EXAMPLES_HELP = "built-in examples:\n  " + "\n  ".join(BUILT_IN)


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, EXAMPLES_HELP, formatter_class=formatter)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # So that --predict -1,2 is a value.

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}.")


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _point(text: str) -> list[float]:
    try:
        values = [float(item) for item in _items(text)]
    except ValueError:
        values = []
    if not values or not all(abs(value) <= MAX_MAGNITUDE for value in values):
        raise argparse.ArgumentTypeError(f"“{text}” is not finite numbers separated by commas")
    return values


def _learners(text: str) -> list[str]:
    kinds = _items(text.lower())
    if unknown := [kind for kind in kinds if kind not in LEARNERS]:
        known = listing(list(LEARNERS))
        raise argparse.ArgumentTypeError(f"there is no learner “{unknown[0]}”; there are {known}")
    return kinds


def _report_parser() -> _Parser:
    parser = _Parser(
        "ensemble-gui report",
        "Fit an ensemble and print its figures. Options override the source's settings.",
    )
    add = parser.add_argument
    add("source", metavar="SOURCE", help=SOURCE_HELP)
    add("--method", choices=METHODS, type=str.lower, help="the ensemble")
    base_help = f"the learner: {', '.join(LEARNERS)}; for voting, several with commas"
    add("--base", metavar="NAME", type=_learners, help=base_help)
    add("--members", metavar="N", type=int, help="members, trees or rounds")
    add("--seed", metavar="N", type=int, help="seeds the members and the split")
    add("--test-share", metavar="F", type=float, help="share held out; 0 trains on all")
    add("--label", metavar="COLUMN", help="the label column, by name or by number from 1")
    add("--features", metavar="A,B", type=_items, default=(), help="the feature columns, likewise")
    add("--positive", metavar="CLASS", help="the positive class (default: the last)")
    add("--predict", metavar="X,Y", type=_point, help="classify one point")
    add("--json", action="store_true", help="print strict JSON instead of text")
    return parser


def _configured(options: argparse.Namespace) -> Experiment:
    experiment = open_source(options.source, options.label, options.features)
    method = experiment.settings(options.method or experiment.method.kind())
    if options.base:
        method = method.with_learners(options.base)
    if options.members is not None:
        method = method.resized(options.members)
    experiment = experiment.using(method)
    if options.seed is not None:
        experiment = replace(experiment, seed=options.seed)
    if options.seed is not None or options.test_share is not None:
        data = experiment.data
        share = data.test_share if options.test_share is None else options.test_share
        experiment = experiment.edited(hold_out(data, share, experiment.seed))
    if options.positive is not None:
        keys = {label.name: label.key for label in experiment.data.classes}
        known = {name.casefold(): key for name, key in keys.items()} | keys
        key = known.get(options.positive, known.get(options.positive.casefold()))
        if key is None:
            classes = listing(list(keys), 20)
            raise InputError(f"There is no class “{options.positive}”; the classes are {classes}.")
        experiment = replace(experiment, positive_key=key)
    return experiment


def _print_report(arguments: Sequence[str]) -> int:
    options = _report_parser().parse_args(arguments)
    figures = report.figures(_configured(options), options.predict)
    print(json.dumps(figures, allow_nan=False) if options.json else report.as_text(figures))
    sys.stdout.flush()
    return 0


def _open(arguments: Sequence[str]) -> int:
    parser = _Parser(
        "ensemble-gui",
        "Edit points and watch ensemble classifiers decide.\n"
        "For figures without a window, see: ensemble-gui report --help",
    )
    parser.add_argument("source", metavar="SOURCE", nargs="?", default=OPENING, help=SOURCE_HELP)
    return open_window(open_source(parser.parse_args(arguments).source))


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows' pipes cannot otherwise carry ε and α.
    try:
        if arguments and arguments[0] == "report":
            return _print_report(arguments[1:])
        return _open(arguments)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:  # As after `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
