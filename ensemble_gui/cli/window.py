"""ensemble-gui with no command: the window."""

import os
from collections.abc import Sequence
from pathlib import Path

from ensemble_gui.cli.parser import SOURCE_HELP, Parser, add_model_options
from ensemble_gui.io.examples import OPENING
from ensemble_gui.io.sources import ReadOptions, open_source
from ensemble_gui.io.tabular.importing import UnclearLabel
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.launch import open_window, preferred_language


def launch(arguments: Sequence[str]) -> int:
    use_language(preferred_language())
    parser = Parser(
        "ensemble-gui",
        tr(
            "Edit points and watch ensembles predict.\n"
            "For figures without a window, see: ensemble-gui report --help\n"
            "To print a lesson, see: ensemble-gui worksheet --help\n"
            "To mark a class's answers, see: ensemble-gui mark --help"
        ),
    )
    parser.add_argument(
        "source", metavar="SOURCE", nargs="?", default=OPENING, help=tr(SOURCE_HELP)
    )
    about = tr("open SOURCE from within the window, which previews a table and shows any trouble")
    parser.add_argument("--preview", action="store_true", help=about)
    add_model_options(parser)
    options = parser.parse(arguments)
    source = options.source
    if options.preview and options.model:
        parser.error(tr("Give either --preview or --model"))
    if (options.preview or source.lower().endswith(LESSON_SUFFIX)) and os.path.isfile(source):
        return open_window(open_source(OPENING), Path(source))
    try:
        opened = open_source(
            source, ReadOptions(model=options.model, model_classes=options.model_classes)
        )
    except InputError as error:
        if options.model or not (options.preview or isinstance(error, UnclearLabel)):
            raise
        return open_window(open_source(OPENING), Path(source))
    return open_window(opened)
