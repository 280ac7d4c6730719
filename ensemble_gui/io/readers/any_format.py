"""The one reader of tables, for files of any format and for pasted text."""

from dataclasses import replace
from pathlib import Path

from ensemble_gui.io.disk import read_file, require_size, shown_name
from ensemble_gui.io.readers import arff, matlab, parquet, workbook_libsvm
from ensemble_gui.io.readers.compressed import unpacked
from ensemble_gui.io.readers.delimited import read_delimited
from ensemble_gui.io.tabular.importing import choose, import_table
from ensemble_gui.io.tabular.points import in_test_file
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import MAX_POINTS, InputError
from ensemble_gui.text.translation import tr

MOST_LINES = 10 * MAX_POINTS  # With room for blank lines, and for cells of several lines.


def open_table(path: Path, sheet: str | None = None, encoding: str | None = None) -> Table:
    """Read a file by what it holds, whatever its extension."""
    content = unpacked(read_file(path))
    if content.startswith(workbook_libsvm.WORKBOOK):
        table = workbook_libsvm.read_workbook(content, sheet)
    elif sheet is not None:
        raise InputError(tr("The file is not a workbook, so it has no sheet to choose."))
    elif parquet.SIGNATURE.match(content):
        table = parquet.read_parquet(content)
    elif matlab.SIGNATURE.match(content):
        table = matlab.read_mat(content)
    else:
        _require_few_lines(content.count(b"\n"), content.count(b"\r"))
        text, encoding = _decoded(content, encoding)
        table = replace(parse_table(text), encoding=encoding)
    return replace(table, title=shown_name(path))


def open_test_table(path: Path, encoding: str | None = None) -> Table:
    try:
        return open_table(path, None, encoding)
    except InputError as error:
        raise InputError(in_test_file(str(error))) from error


def _require_few_lines(*line_ends: int) -> None:
    """Blank lines are no rows, and a small compressed file can hold many millions."""
    if max(line_ends) > MOST_LINES:
        raise InputError(
            tr("The table has more than {limit:,} lines, which is the limit.", limit=MOST_LINES)
        )


def _decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    import chardet

    encoding = encoding or chardet.detect(
        content, max_bytes=len(content) + 1, prefer_superset=False
    ).get("encoding")
    if encoding is None:
        raise InputError(tr("The file is binary, and not a table in any format that can be read."))
    try:
        return content.decode(encoding), encoding
    except LookupError as error:
        raise InputError(tr("There is no encoding called “{name}”.", name=encoding)) from error
    except UnicodeError as error:
        raise InputError(
            tr("The file is cut short, damaged or not text in {name}.", name=encoding)
        ) from error


def parse_table(text: str) -> Table:
    """Read text, such as cells pasted from a spreadsheet."""
    require_size(len(text))
    _require_few_lines(text.count("\n"), text.count("\r"))
    text = text.removeprefix("\N{BYTE ORDER MARK}").replace("\0", "")  # Fixed-width padding.
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise InputError(tr("There is no table to read: it is empty."))
    if arff.SIGNATURE.match(text):
        return arff.read_arff(text)
    if workbook_libsvm.LIBSVM.match(text):
        return workbook_libsvm.read_libsvm(text)
    return read_delimited(text)


def read_table(path: Path) -> Dataset:
    """A clean UTF-8 table of the app's own, with no slow library imported and no point held out."""
    table = parse_table(path.read_text("utf-8"))
    return import_table(table, choose(table), test_share=0).data
