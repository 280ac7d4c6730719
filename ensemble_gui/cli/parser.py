"""The parser and the options that the commands share, with complaints as whole sentences."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from ensemble_gui.io.sources import BUILT_IN
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import LANGUAGES
from ensemble_gui.text.translation import phrase, tr

SOURCE_HELP = phrase("a table, a saved experiment, or a built-in example (listed below)")
# argparse words its own complaints, in English.
COMPLAINTS = {
    r"argument (?P<option>\S+): invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": (
        phrase("Argument {option}: invalid choice: {value} (choose from {choices}).")
    ),
    r"argument (?P<option>\S+): invalid int value: (?P<value>.*)": phrase(
        "Argument {option}: {value} is not a whole number."
    ),
    r"argument (?P<option>\S+): invalid float value: (?P<value>.*)": phrase(
        "Argument {option}: {value} is not a number."
    ),
    r"argument (?P<option>\S+): expected one argument": phrase("Argument {option} needs a value."),
    r"argument (?P<option>\S+): ignored explicit argument .*": phrase(
        "Argument {option} takes no value."
    ),
    r"argument (?P<option>\S+): (?P<why>.*)": phrase("Argument {option}: {why}."),
    r"the following arguments are required: (?P<names>.*)": phrase(
        "The following arguments are required: {names}."
    ),
    r"unrecognized arguments: (?P<names>.*)": phrase("Unrecognized arguments: {names}."),
    r"ambiguous option: (?P<option>.*) could match (?P<names>.*)": phrase(
        "Ambiguous option: {option} could match {names}."
    ),
}


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, lists_examples: bool = True) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        examples = "\n  ".join((tr("built-in examples:"), *BUILT_IN)) if lists_examples else None
        super().__init__(
            prog, None, description, examples, formatter_class=formatter, add_help=False
        )
        self._positionals.title, self._optionals.title = tr("positional arguments"), tr("options")
        self.add_argument("-h", "--help", action="help", help=tr("show this help and exit"))
        self._negative_number_matcher = re.compile(r"-\.?\d")  # So that --predict -1,2 is a value.

    def error(self, message: str) -> NoReturn:
        for pattern, sentence in COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                raise InputError(tr(sentence, **found.groupdict()))
        raise InputError(f"{message[0].upper()}{message[1:]}.")


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def add_model_options(parser: Parser) -> None:
    about = tr("an XGBoost or LightGBM model file, shown on SOURCE in place of a fit")
    parser.add_argument("--model", metavar="FILE", type=Path, help=about)
    about = tr("the classes in the model's order (default: sorted)")
    parser.add_argument("--model-classes", metavar="A,B", type=comma_list, default=(), help=about)


def language_asked(arguments: Sequence[str]) -> str:
    """Found ahead of the other options, whose help and errors are in that language."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--language", nargs="?")
    asked = parser.parse_known_args(arguments)[0].language
    return asked if asked in LANGUAGES else "en"
