"""The parser and the options that the commands share."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from ensemble_gui.io.sources import BUILT_IN
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import LANGUAGES
from ensemble_gui.text.translation import phrase, tr

SOURCE_HELP = phrase("a table, a saved experiment, or a built-in example (listed below)")


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, lists_examples: bool = True) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        examples = "\n  ".join((tr("built-in examples:"), *BUILT_IN)) if lists_examples else None
        super().__init__(
            prog, None, description, examples, formatter_class=formatter, add_help=False
        )
        self.add_argument("-h", "--help", action="help", help=tr("show this help and exit"))

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        """argparse takes -1,2 for an option, unless it is joined on as in --predict=-1,2."""
        joined: list[str] = []
        for each in arguments:
            if joined and re.fullmatch(r"--[\w-]+", joined[-1]) and re.match(r"-\.?\d", each):
                joined[-1] += f"={each}"
            else:
                joined.append(each)
        return self.parse_args(joined)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}.")


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def ending_in(*suffixes: str) -> Callable[[str], Path]:
    """The type of a file to write, so that a slip cannot overwrite a table or a lesson."""

    def checked(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            why = tr("the name must end in {suffixes}", suffixes=", ".join(suffixes))
            raise argparse.ArgumentTypeError(why)
        return Path(text)

    return checked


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
