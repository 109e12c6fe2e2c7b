"""Guesses as people type them."""

import re
from functools import cache

from bot.core.refusal import Refusal
from bot.core.resources import DATA
from bot.core.spelling import MAX_LETTERS, is_word, letters, spell, unwrap

_FINAL_PUNCTUATION = ".!?… "
_EMOJI_LETTERS = {0x1F1E6 + index: ord("a") + index for index in range(26)} | {0xFE0F: None}
_DECORATION = re.compile(r"""^[*_|`"«“ ]+|[\W_]+$""")
_ARTICLE = re.compile(r"(?:(?:le|la|les|un|une|the|an?) |l')?(?:(?:lettre|letter|mot|word) )?(.+)")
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
    return _leading_article().sub("", entry)


@cache
def _leading_article() -> re.Pattern[str]:
    _, *lines = (DATA / "words" / "articles.txt").read_text(encoding="utf-8").splitlines()
    articles = {each for line in lines for each in line.partition(": ")[2].split(", ")}
    # The longest first, so that "de la" comes before "de".
    leads = sorted((each if each.endswith("'") else f"{each} " for each in articles), key=len)
    return re.compile(f"^(?:{'|'.join(reversed(leads))})(?=.{{2}})", re.IGNORECASE)


def parse_guess(text: str, refusal: str = "guess-unreadable") -> str:
    """The move for text that was explicitly proposed."""
    guess = plain(re.sub('[|"«»“”`*]', "", text))
    is_several_letters = " " in guess and max(map(len, guess.split())) == 1
    is_too_long = len(letters(without_article(guess))) > MAX_LETTERS
    if not is_word(guess) or is_several_letters or is_too_long:
        raise Refusal(refusal)
    return guess
