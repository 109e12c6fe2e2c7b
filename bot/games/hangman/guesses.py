"""Guesses as people type them."""

import re

from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS, is_word, letters, spell, unwrap

_FINAL_PUNCTUATION = ".!?… "
_EMOJI_LETTERS = {0x1F1E6 + index: ord("a") + index for index in range(26)} | {0xFE0F: None}
_DECORATION = re.compile(r"""^[*_|`"«“ ]+|[\W_]+$""")
_ARTICLE = re.compile(r"(?:(?:le|la|les|un|une|the|an?) |l')?(?:(?:lettre|letter|mot|word) )?(.+)")
# What a vocabulary list puts before its words, in the languages that are most taught.
_LEAD = re.compile(r"^(?:(?:l[aeo]s?|une?|the|an?|to|se|el|il|der|die|das) |[ls]')(?=.{3})")
_LONGEST = 80


def plain(text: str) -> str:
    """Spelled, and without what is put around a guess."""
    inside = unwrap(unwrap(text).rstrip(_FINAL_PUNCTUATION)).rstrip(_FINAL_PUNCTUATION)
    return spell(inside.translate(_EMOJI_LETTERS) if len(inside) <= 2 else inside)


def undecorated(guess: str) -> str:
    """Even without an emoji or a lone mark, which only the word itself may have."""
    return _DECORATION.sub("", guess) if len(guess) < _LONGEST else ""


def without_article(guess: str) -> str:
    return match[1] if (match := _ARTICLE.fullmatch(guess)) else guess


def headword(entry: str) -> str:
    """The "chat" of a list's "le chat"."""
    return _LEAD.sub("", entry)


def parse_guess(text: str, refusal: str = "guess-unreadable") -> str:
    """The move for text that was explicitly proposed."""
    guess = plain(re.sub('[|"«»“”`*]', "", text))
    is_several_letters = " " in guess and max(map(len, guess.split())) == 1
    is_too_long = len(letters(without_article(guess))) > MAX_LETTERS
    if not is_word(guess) or is_several_letters or is_too_long:
        raise Refusal(refusal)
    return guess
