"""One cell, as a word or as a clue."""

import html
import re

from bot.core.spelling import MAX_LETTERS, is_word, letters, spell, unwrap

MAX_CLUE = 200

_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|a|img)\b[^>]*>|\[sound:[^\]]*\]", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^>]*>|&nbsp;", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_ASIDE = re.compile(r"(?<=\S) *(?:\(([^()]*)\)|\[[^\[\]]*\])$")
# As textbooks write them: "(se) laver", "heureux, -euse", "acteur/actrice".
_VARIANT = re.compile(r"^\(\w{1,3}'?\) *|, *[-¨]\S*$|(?<=\w{3})/\S+$")
_WRAPPING = "\"'|`*«»“”\ufeff\u200b\x1a\xa0 \t\n"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")  # what keeps a spreadsheet from running a formula


def as_word(cell: str) -> str:
    """Spelled, without its markup or a note such as "(f.)". It may still be no word."""
    if cell.isalpha():
        return spell(cell)
    text = _ASIDE.sub("", _without_markup(cell[:300]).strip(_WRAPPING))
    return spell(_VARIANT.sub("", unwrap(text).strip(_WRAPPING)).lstrip("¿¡").rstrip(".!?,; "))


def meaning_in(cell: str) -> str:
    """The "cat" of "chat (cat)". A note such as "(f.)" is none."""
    aside = _ASIDE.search(_without_markup(cell[:300]).strip(_WRAPPING))
    return aside[1] if aside and re.search(r"\w{3}(?![\w.])", aside[1] or "") else ""


def as_clue(cell: str) -> str:
    clue = " ".join(_DEFUSED.sub("", _without_markup(cell).strip()).split())
    return clue.encode(errors="replace").decode()  # JSON can spell half of a character


def is_plainly_a_word(cell: str) -> bool:
    word = as_word(cell)
    return is_word(word) and word.count(" ") <= 2 and 1 < len(letters(word)) <= MAX_LETTERS


def _without_markup(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return _LINK.sub(r"\1", text if text == cell else html.unescape(text))
