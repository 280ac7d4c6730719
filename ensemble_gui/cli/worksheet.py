"""ensemble-gui worksheet: print a lesson as a PDF."""

from collections.abc import Sequence

from ensemble_gui.cli.parser import Parser, ending_in, language_asked
from ensemble_gui.lessons.schema import lesson_named
from ensemble_gui.text.languages import LANGUAGES, use_language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.launch import write_worksheet


def print_worksheet(arguments: Sequence[str]) -> int:
    use_language(language_asked(arguments))
    about = tr("Print a lesson as a worksheet, with its figures.")
    parser = Parser("ensemble-gui worksheet", about, lists_examples=False)
    add = parser.add_argument
    add("lesson", metavar="LESSON", help=tr("a lesson file, or the number of a built-in lesson"))
    add("--out", metavar="FILE", type=ending_in(".pdf"), required=True, help=tr("the PDF to write"))
    add("--solutions", action="store_true", help=tr("add the answers and their explanations"))
    add("--language", choices=LANGUAGES, default="en", help=tr("of the worksheet"))
    options = parser.parse(arguments)
    write_worksheet(options.out, lesson_named(options.lesson), options.solutions)
    return 0
