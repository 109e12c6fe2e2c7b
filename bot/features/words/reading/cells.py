"""One cell, as a word or as a clue."""

import html
import re

from bot.core.spelling import MAX_LETTERS, is_word, letters, spell, unwrap

MAX_CLUE = 200

_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|a|img)\b[^>]*>|\[sound:[^\]]*\]", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^>]*>|&nbsp;", re.IGNORECASE)
_ASIDE = re.compile(r"(?<=\S) *(?:\([^()]*\)|\[[^\[\]]*\])$")
_WRAPPING = "\"'|`*«»“”\ufeff\u200b\x1a\xa0 \t\n"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")  # what keeps a spreadsheet from running a formula


def as_word(cell: str) -> str:
    """Spelled, without its markup or a note such as "(f.)". It may still be no word."""
    if cell.isalpha():
        return spell(cell)
    text = _ASIDE.sub("", _without_html(cell[:300]).strip(_WRAPPING))
    return spell(unwrap(text).strip(_WRAPPING).rstrip(".!?,; "))


def as_clue(cell: str) -> str:
    return " ".join(_DEFUSED.sub("", _without_html(cell).strip()).split())


def is_plainly_a_word(cell: str) -> bool:
    word = as_word(cell)
    return is_word(word) and word.count(" ") <= 2 and 1 < len(letters(word)) <= MAX_LETTERS


def _without_html(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return text if text == cell else html.unescape(text)
