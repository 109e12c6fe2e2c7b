"""One cell, as a word or as a clue."""

import html
import re

from bot.core.wording import visible
from bot.games.hangman.guesses import is_article
from bot.text.spelling import tidy, unwrap

MAX_CLUE = 200
SLASH_IN_A_WORD = re.compile(r"(?<=[^\W\d])[/|·] ?(?=[^\W\d])")

_LONGEST_CELL = 300
_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|a|img)\b[^>]*>|\[sound:[^\]]*\]", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^>]*>|&nbsp;", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_HIDDEN_HTML = re.compile(r"<(style|script)\b.*?</\1>", re.IGNORECASE | re.DOTALL)
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_NUMBERING = r"^(?:[0-9]+ ?[-.)/:°]+ *|[0-9]+ +|[-–•*+] +(?:\[[ x]\] )?)"
# A note is what stands in brackets, a pronunciation between slashes, or an abbreviation like "adj."
_NOTE = re.compile(
    rf"{_NUMBERING}|\([^()]*\)|\[[^\[\]]*\]| /[^/ ][^/]*/$| (?:n|v|adj|adv|n?[mf])\.(?= |$)"
)
_BETWEEN_FORMS = re.compile(r"[,;/]| [-–—] ")
_TWO_ARTICLES = re.compile(r"(\w+) ?[/,] ?(\w+[' ’]) ?(?=\w)")
_WRAPPING = "\"'|`*«»“”\ufeff\u200b\x1a\xa0 \t\n"


def bare(cell: str) -> str:
    """A cell without its markup, and without the quotes or the punctuation around it."""
    text = unwrap(without_markup(cell[:_LONGEST_CELL]).strip(_WRAPPING)).strip(_WRAPPING)
    return tidy(text.lstrip("¿¡"))


def without_notes(text: str) -> str:
    return tidy(_NOTE.sub("", text))


def first_form(text: str) -> str:
    """The "go" of "go, went, gone", and the "el rey" of "el / la rey"."""
    both = _TWO_ARTICLES.match(text)
    if both and is_article(both[1]) and is_article(tidy(both[2])):
        article = f"{both[1]} " if both[2].endswith(" ") else both[2]  # "le / l'enfant"
        text = article + text[both.end() :]
    return _BETWEEN_FORMS.split(text, 1)[0].strip(_WRAPPING).rstrip(".!?… ")


def is_shorter(part: str, whole: str) -> bool:
    """Whether letters or digits have been lost, and not only punctuation."""
    return part != whole and sum(map(str.isalnum, part)) < sum(map(str.isalnum, whole))


def as_clue(cell: str) -> str:
    clue = " ".join(cell.split())
    return clue if clue.isprintable() else visible(clue).strip()


def without_markup(cell: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", cell))
    return _LINK.sub(r"\1", text if text == cell else html.unescape(text))


def without_html(field: str) -> str:
    text = _ANY_TAG.sub("", _TAG.sub("", _BREAK.sub(" ", _HIDDEN_HTML.sub("", field))))
    return " ".join(html.unescape(text).split())
