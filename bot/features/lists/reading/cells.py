"""One cell, as a word or as a clue."""

import html
import re

from bot.core.wording import visible
from bot.features.lists.formulas import restored
from bot.features.lists.reading.ways import Odd, Table
from bot.games.hangman.guesses import is_article
from bot.text.spelling import MAX_LETTERS, is_word, letters, spell, tidy, unwrap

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
_BETWEEN_SYNONYMS = re.compile(r"(?:[,;] *| [-–—] | /(?![^ /][^/]*/\s*$) ?)(?![^()]*\))(?=.*\w)")
_TWO_ARTICLES = re.compile(r"\s*(\w+) ?[/,] ?(\w+[' ’]) ?(?=\w)")
_HIDDEN_HTML = re.compile(r"<(style|script)\b.*?</\1>", re.IGNORECASE | re.DOTALL)
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_WRAPPING = "\"'|`*«»“”\ufeff\u200b\x1a\xa0 \t\n"


def as_word(cell: str) -> str:
    """A cell as a word, without markup or notes such as "(f.)". It may still be no valid word."""
    if cell.isalpha():
        return tidy(cell)
    text = _NOTES.sub("", _without_markup(cell[:300]).strip(_WRAPPING))
    return tidy(_VARIANT.sub("", unwrap(text).strip(_WRAPPING)).lstrip("¿¡").rstrip(".!?,; "))


def first_synonym(cell: str) -> str:
    """The first of a cell's forms: "go" for "go, went, gone", and "el rey" for "el / la rey"."""
    if cell.isalpha():
        return cell
    return _BETWEEN_SYNONYMS.split(with_one_article(_without_markup(cell[:300])), 1)[0]


def with_one_article(cell: str) -> str:
    both = _TWO_ARTICLES.match(cell)
    if not (both and is_article(both[1]) and is_article(tidy(both[2]))):
        return cell
    article = f"{both[1]} " if both[2].endswith(" ") else both[2]  # "le / l'enfant" is "l'enfant"
    return article + cell[both.end() :]


def what_was_dropped(cell: str, word: str) -> Odd | None:
    """Whether a word has lost some of its cell's letters, and whether they were only a note."""
    text = _without_markup(cell[:300]).strip(_WRAPPING)
    if _count_letters(text) <= _count_letters(word):
        return None
    return Odd.NOTE if _count_letters(_NOTES.sub("", text)) <= _count_letters(word) else Odd.CUT


def _count_letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def meaning_in(cell: str) -> str:
    """The meaning in brackets after a word, as "cat" in "chat (cat)". "(f.)" is no meaning."""
    note = _LAST_NOTE.search(_without_markup(cell[:300]).strip(_WRAPPING))
    return note[1] if note and re.search(r"\w{3}(?![\w.])", note[1] or "") else ""


def as_clue(cell: str, table: Table) -> str:
    clue = " ".join((cell if table.is_declared else _without_markup(cell)).split())
    clue = clue if table.sheet else restored(clue)
    return clue if clue.isprintable() else visible(clue).strip()


def is_plainly_a_word(cell: str) -> bool:
    word = spell(as_word(cell))
    return is_word(word) and word.count(" ") <= 2 and 1 < len(letters(word)) <= MAX_LETTERS


def without_html(field: str) -> str:
    text = _ANY_TAG.sub("", _TAG.sub("", _BREAK.sub(" ", _HIDDEN_HTML.sub("", field))))
    return " ".join(html.unescape(text).split())


def _without_markup(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return _LINK.sub(r"\1", text if text == cell else html.unescape(text))
