"""Three forms of a word: as spelled (cœur), as places (coeur), and folded for comparing."""

import re
import unicodedata

from bot.core.refusal import Refusal

LANGUAGES = ("fr", "en")
SEPARATORS = "-' "
MIN_LETTERS = 3
MAX_LETTERS = 25

_PLAIN_PUNCTUATION = str.maketrans("’‘ʼ‐‑–", "'''---")
_ACCENTS = re.compile("[\u0300-\u036f]")
_FOLDED_WORD = re.compile(r"[a-z]+(?:[-' ][a-z]+)*")


def spell(text: str) -> str:
    """Lower case, composed accents, plain hyphens and apostrophes, single spaces."""
    composed = unicodedata.normalize("NFC", text.lower())
    return " ".join(composed.translate(_PLAIN_PUNCTUATION).split())


def places(word: str) -> str:
    """One character for each place on a board."""
    return word.replace("œ", "oe").replace("æ", "ae")


def fold(text: str) -> str:
    """What is left without case and accents. A word keeps one character a place."""
    if text.isascii():
        return " ".join(text.lower().split())
    return _ACCENTS.sub("", unicodedata.normalize("NFD", places(spell(text))))


def letters(word: str) -> str:
    """The folded letters alone, without separators."""
    return "".join(place for place in fold(word) if place not in SEPARATORS)


def is_word(word: str) -> bool:
    """Whether a spelled text is made of Latin letters, with single separators between them."""
    folded = fold(word)
    return bool(_FOLDED_WORD.fullmatch(folded)) and len(folded) == len(places(word))


def playable_word(text: str, longest: int) -> str:
    """Spell a member's word. A refusal never repeats it, since it may be a secret."""
    word = spell(text)
    if not is_word(word):
        raise Refusal("word-not-letters")
    if not MIN_LETTERS <= len(letters(word)) <= longest:
        raise Refusal("word-length", shortest=MIN_LETTERS, longest=longest)
    return word
