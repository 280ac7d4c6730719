"""ensemble-gui mark: mark a class's answers."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ensemble_gui.cli.parser import Parser, ending_in, language_asked
from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.lessons.marking import Marker, read_answers
from ensemble_gui.lessons.schema import lesson_named
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import LANGUAGES, use_language
from ensemble_gui.text.translation import tr


def _files(given: Path) -> Iterator[Path]:
    """A folder's, at any depth, but for the hidden ones that systems leave there."""
    if not os.path.isdir(given):
        yield given
        return
    for path in sorted(given.rglob("*")):
        if os.path.isfile(path) and not path.name.startswith("."):
            yield path


def mark(arguments: Sequence[str]) -> int:
    use_language(language_asked(arguments))
    about = tr("Mark saved answers against their exercise, with one row for each student.")
    parser = Parser("ensemble-gui mark", about, lists_examples=False)
    add = parser.add_argument
    add("lesson", metavar="LESSON", help=tr("a lesson file, or the number of a built-in lesson"))
    add("answers", metavar="ANSWERS", type=Path, nargs="+", help=tr("files, or folders of them"))
    out_help = tr("the CSV file to write")
    add("--out", metavar="FILE", type=ending_in(".csv"), required=True, help=out_help)
    add("--language", choices=LANGUAGES, default="en", help=tr("of the headings"))
    options = parser.parse(arguments)
    marker, overwritten = Marker(lesson := lesson_named(options.lesson)), None
    with suppress(InputError):
        overwritten = os.path.isfile(options.out) and read_answers(options.out)
    if overwritten:
        raise InputError(tr("“{name}” holds a student’s answers.", name=shown_name(options.out)))
    seen, marked = {*map(os.path.realpath, (options.out, lesson.path))}, []
    for path in (path for given in options.answers for path in _files(given)):
        if (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            file = os.fsencode(path).decode(errors="replace")
            try:
                handed = read_answers(path)
                marked.append((handed.student, file, marker.marks(handed)))
            except InputError as error:
                print(tr("Not marked: {file}. {why}", file=file, why=error), file=sys.stderr)
    if not marked:
        raise InputError(tr("There were no answers to mark."))
    write_file(options.out, marker.table(sorted(marked, key=lambda row: row[0].casefold())))
    print(tr("Marked {n:,} file.|Marked {n:,} files.", n=len(marked)))
    return 0
