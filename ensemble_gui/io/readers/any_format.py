"""The one reader of tables, for pasted text and for files of any format, compressed or not."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ensemble_gui.io import disk
from ensemble_gui.io.disk import or_else, read_file, require_size, shown_name
from ensemble_gui.io.readers import arff, matlab, parquet, workbook_libsvm
from ensemble_gui.io.readers.delimited import read_delimited
from ensemble_gui.io.tabular.points import in_test_file
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.limits import MAX_POINTS, InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

MOST_LINES = 10 * MAX_POINTS  # With room for blank lines, and for cells of several lines.
_STREAMS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(?:1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_IN_WORKBOOKS = ("[Content_Types].xml", "mimetype")
_NO_TABLE = re.compile(r"(?i)(?:.*/)?(?:|\..*|(?:readme|licen[cs]e).*|.*\.(?:names|md|pdf))")


def open_table(path: Path, sheet: str | None = None, encoding: str | None = None) -> Table:
    """Read a file by what it holds, whatever its extension."""
    content = _unpacked(read_file(path))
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


def _unpacked(content: bytes) -> bytes:
    """Anything that is not compressed, and any workbook, comes back as it is."""
    with or_else(tr("The compressed file is cut short, damaged or locked.")):
        if content.startswith(b"PK\x03\x04"):
            return _from_zip(content)
        for signature, opened in _STREAMS.items():
            if re.match(signature, content):
                content = opened(io.BytesIO(content)).read(disk.MAX_BYTES + 1)
                require_size(len(content))
                break
    if content[257:263] in (b"ustar\0", b"ustar "):
        raise InputError(tr("The file is a tar archive: unpack it, and open the table."))
    return content


def _from_zip(content: bytes) -> bytes:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if any(name in _IN_WORKBOOKS for name in archive.namelist()):
        return content
    tables = [name for name in archive.namelist() if not _NO_TABLE.fullmatch(name)]
    if not tables:
        raise InputError(tr("The zip file holds no table."))
    if len(tables) > 1:
        raise InputError(
            tr(
                "The zip file holds {names}: unpack it, and open one of them.",
                names=listing(tables, 6),
            )
        )
    size = archive.getinfo(tables[0]).file_size
    require_size(size)
    return archive.open(tables[0]).read(size)
