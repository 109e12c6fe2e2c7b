"""Three forms of a word: as spelled (cœur), as places (coeur), and folded for comparing."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")

LANGUAGES = ("fr", "en")
SEPARATORS = "-' "
MIN_LETTERS = 3
MIN_LIST_LETTERS = 2
MAX_LETTERS = 25

_PLAIN_PUNCTUATION = str.maketrans("’‘ʼ‐‑–", "'''---")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NO_SEPARATORS = str.maketrans("", "", SEPARATORS)
_TWO_PLACES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss", "ĳ": "ij", "þ": "th"})
# Unicode does not split these into a letter and an accent, so they are folded by hand.
_STRUCK_LETTERS = str.maketrans("øłđðħŧıŋ", "olddhtin")
_WRAPPED = re.compile(r"""(\*+|_+|\|\||`+|"|')(.+)\1|[«“„‘](.+)[»”“’]""")
_FOLDED_WORD = re.compile(r"[a-z]+(?:[-' ][a-z]+)*")


def tidy(text: str) -> str:
    """The text with composed accents, plain hyphens and apostrophes, and single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN_PUNCTUATION).split())


def spell(text: str) -> str:
    """The text tidied, and in lower case."""
    return tidy(text.replace("İ", "I").lower())


def places(word: str) -> str:
    """The word with one character for each place on a board: œ takes two places."""
    return word if word.isascii() else word.translate(_TWO_PLACES)


def fold(text: str) -> str:
    """The text without case or accents. A folded word has one character for each place."""
    if text.isascii():
        return " ".join(text.lower().split())
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", places(spell(text))))
    return bare if bare.isascii() else bare.translate(_STRUCK_LETTERS)


def vocabulary(spellings: Mapping[T, str]) -> dict[str, T]:
    """Turn {meaning: "its folded spellings"} into {spelling: meaning}."""
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


def unwrap(text: str) -> str:
    """The text without the quotes, bold, code span or spoiler around the whole of it."""
    while len(text) < 200 and (wrapped := _WRAPPED.fullmatch(text.strip())):
        text = wrapped[2] or wrapped[3]
    return text.strip()


def in_dictionary_order(word: str) -> tuple[str, str]:
    return letters(word), word


def letters(word: str) -> str:
    """The folded letters alone, without separators."""
    return fold(word).translate(_NO_SEPARATORS)


def is_word(word: str) -> bool:
    """Whether a spelled text is made of Latin letters, with single separators between them."""
    folded = fold(word)
    return bool(_FOLDED_WORD.fullmatch(folded)) and len(folded) == len(places(word))


def why_no_word(text: str) -> str:
    """The key of the message that explains why `is_word` refuses a text."""
    is_foreign = any(char.isalpha() and "LATIN" not in unicodedata.name(char, "") for char in text)
    return "word-not-latin" if is_foreign else "word-not-letters"
