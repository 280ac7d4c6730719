"""A worksheet for the command line. Importing this does not import Qt."""

import os
from pathlib import Path

from ensemble_gui.io.disk import write_file
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import built_in, read_lesson
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.launch import without_window


def write_worksheet(source: str, out: Path, has_solutions: bool) -> None:
    """`source` is a lesson file, or the number or name of a built-in lesson."""
    if out.suffix.lower() != ".pdf":  # So that a slip cannot overwrite the lesson.
        raise InputError(tr("The name to save under must end in {suffix}.", suffix=".pdf"))
    known = {
        name: path for path in built_in() for name in (path.stem, *path.stem.split("-", maxsplit=1))
    }
    lesson = read_lesson(
        Path(source) if os.path.isfile(source) else known.get(source, Path(source))
    )
    scenes = scenes_of(lesson)
    with without_window():
        from ensemble_gui.ui.lessons.worksheet import worksheet_pdf
    write_file(out, worksheet_pdf(lesson, scenes, has_solutions))
