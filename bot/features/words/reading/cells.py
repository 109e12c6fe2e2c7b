"""One cell, as a word or as a clue."""

import html
import re

from bot.core.spelling import MAX_LETTERS, is_word, letters, spell, tidy, unwrap

MAX_CLUE = 200

_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|a|img)\b[^>]*>|\[sound:[^\]]*\]", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^>]*>|&nbsp;", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_NOTE = r" *(?:\(([^()]*)\)|\[[^\[\]]*\]| /[^/]+/| (?:n|v|adj|adv|n?[mf])\.)"
_NOTES, _LAST_NOTE = re.compile(rf"(?<=\S)(?:{_NOTE})+$"), re.compile(rf"(?<=[^\s)\]]){_NOTE}$")
# These are variants as textbooks write them: "(se) laver", "heureux, -euse", "acteur/actrice",
# "le/la", "un(e)".
_VARIANT = re.compile(
    r"^\(\w{1,4}['’]?\) *|, *[-¨]\S*$|(?<=\w{3})/\S+$|(?<=\w)/\w{2,3}(?= )|(?<=\w)\(\w{1,2}\)"
)
_BETWEEN_SYNONYMS = re.compile(r"(?:[,;] *| /(?![^ /][^/]*/\s*$) ?)(?![^()]*\))(?=.*\w)")
_HIDDEN_HTML = re.compile(r"<(style|script)\b.*?</\1>", re.IGNORECASE | re.DOTALL)
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_WRAPPING = "\"'|`*«»“”\ufeff\u200b\x1a\xa0 \t\n"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")  # the apostrophe that our exports put before a formula


def as_word(cell: str) -> str:
    """A cell as a word, without markup or notes such as "(f.)". It may still be no valid word."""
    if cell.isalpha():
        return tidy(cell)
    text = _NOTES.sub("", _without_markup(cell[:300]).strip(_WRAPPING))
    return tidy(_VARIANT.sub("", unwrap(text).strip(_WRAPPING)).lstrip("¿¡").rstrip(".!?,; "))


def first_synonym(cell: str) -> str:
    return cell if cell.isalpha() else _BETWEEN_SYNONYMS.split(_without_markup(cell[:300]), 1)[0]


def meaning_in(cell: str) -> str:
    """The meaning in brackets after a word, as "cat" in "chat (cat)". "(f.)" is no meaning."""
    note = _LAST_NOTE.search(_without_markup(cell[:300]).strip(_WRAPPING))
    return note[1] if note and re.search(r"\w{3}(?![\w.])", note[1] or "") else ""


def as_clue(cell: str, *, is_plain: bool) -> str:
    words = _DEFUSED.sub("", (cell if is_plain else _without_markup(cell)).strip()).split()
    clue = " ".join(words)
    return clue if clue.isprintable() else "".join(filter(str.isprintable, clue)).strip()


def is_plainly_a_word(cell: str) -> bool:
    word = spell(as_word(cell))
    return is_word(word) and word.count(" ") <= 2 and 1 < len(letters(word)) <= MAX_LETTERS


def without_html(field: str) -> str:
    text = _ANY_TAG.sub("", _TAG.sub("", _BREAK.sub(" ", _HIDDEN_HTML.sub("", field))))
    return " ".join(html.unescape(text).split())


def _without_markup(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return _LINK.sub(r"\1", text if text == cell else html.unescape(text))
