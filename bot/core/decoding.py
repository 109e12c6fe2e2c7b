"""From an attached file to text, however it was saved."""

import codecs
import io
import re
from typing import TextIO

from bot.core.refusal import Refusal

_HEAD = 2048
_BLOCK = 1 << 16

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SIGNATURES = {
    "file-image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00{4}"
    rb"|....ftyp(?:heic|avif|mif1)",
    "file-office": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(?:Content_Types|opendocument|docProps/|xl/)",
    "file-archive": rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd"
    rb"|.{257}ustar",
    "file-pdf": rb"%PDF-",
    "file-rtf": rb"\{\\rtf",
}
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|pre)\b", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def open_text(data: bytes) -> TextIO:
    """A stream with plain newlines. It decodes as it is read, so it costs no second copy."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data[:_HEAD], re.DOTALL):
            raise Refusal(kind)
    text = io.TextIOWrapper(io.BytesIO(data), _encoding(data), errors="replace")
    head = text.read(_HEAD)
    if _CONTROL.search(head):
        raise Refusal("file-binary")
    if _WEB_PAGE.search(head):
        raise Refusal("file-web-page")
    text.seek(0)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin text in UTF-16 shows by a zero in every other byte.
    head = data[:_HEAD]
    if head[1::2].count(0) > len(head) // 4:
        return "utf-16-le"
    if head[::2].count(0) > len(head) // 4:
        return "utf-16-be"
    return "utf-8" if _is_utf8(data) else "cp1252"


def _is_utf8(data: bytes) -> bool:
    blocks = (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))
    try:
        for _ in codecs.iterdecode(blocks, "utf-8"):
            pass
    except UnicodeDecodeError:
        return False
    return True
