"""Unpacks a table from a gzip, bzip2, xz or zip file."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
from collections.abc import Callable
from typing import Any

from ensemble_gui.io import disk
from ensemble_gui.io.disk import or_else, require_size
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

_STREAMS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(?:1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_IN_WORKBOOKS = ("[Content_Types].xml", "mimetype")
_NO_TABLE = re.compile(r"(?i)(?:.*/)?(?:|\..*|(?:readme|licen[cs]e).*|.*\.(?:names|md|pdf))")


def unpacked(content: bytes) -> bytes:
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
