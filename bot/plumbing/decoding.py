"""From a file to its text. It runs in a worker, since chardet takes 35 MiB once it is used."""

import io
from pathlib import PurePath

from bot.core.refusal import Refusal

# With the rare encodings among these, some very short Windows-1252 files would be misread.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# These are what Excel saves on a Mac, for MS-DOS, in Central Europe and in Cyrillic.
RARE_ENCODINGS = ("mac_roman", "cp850", "cp1250", "cp1251")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
_WORKBOOKS = (".numbers", ".ods", ".xls", ".xlsx")
_ANKI_PACKAGES = (".apkg", ".colpkg")
_WEB_PAGES = (".htm", ".html", ".mht", ".mhtml")


def encoding_of(data: bytes, *also: str) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS + also, max_bytes=len(data) + 1)
    if not found["encoding"]:
        raise Refusal("file-not-text")
    return found["encoding"]


def read_text(data: bytes, encoding: str | None = None) -> str:
    """The file's text, with plain newlines whatever system saved it."""
    stream = io.TextIOWrapper(io.BytesIO(data), encoding or encoding_of(data), errors="replace")
    return stream.read()


def require_plain_file(name: str) -> None:
    """Refuse a document or a web page, whose markup would be read as part of its text."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _DOCUMENTS:
        raise Refusal("file-document")
    if suffix in _WORKBOOKS:
        raise Refusal("file-workbook")
    if suffix in _ANKI_PACKAGES:
        raise Refusal("file-anki")
    if suffix in _WEB_PAGES:
        raise Refusal("file-web-page")
