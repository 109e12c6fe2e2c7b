"""Guesses and chosen words, as people type them."""

import re
from functools import cache

from bot.core.refusal import Refusal
from bot.resources import DATA
from bot.text.spelling import (
    LANGUAGES,
    MAX_LETTERS,
    MIN_LETTERS,
    is_word,
    letters,
    spell,
    unwrap,
    why_no_word,
)

_FINAL_PUNCTUATION = ".!?… "
_EMOJI_LETTERS = {0x1F1E6 + index: ord("a") + index for index in range(26)} | {0xFE0F: None}
_DECORATION = re.compile(r"""^[*_|`"«“ ]+|[\W_]+$""")
_LONGEST = 80


def plain(text: str) -> str:
    """A typed guess in lower case, without the quotes or punctuation around it."""
    inside = unwrap(unwrap(text).rstrip(_FINAL_PUNCTUATION)).rstrip(_FINAL_PUNCTUATION)
    return spell(inside.translate(_EMOJI_LETTERS) if len(inside) <= 2 else inside)


def undecorated(guess: str) -> str:
    """A guess without a trailing emoji or a stray mark. Only the right word is read this way."""
    return _DECORATION.sub("", guess) if len(guess) < _LONGEST else ""


def without_article(guess: str) -> str:
    """The "chat" of a typed "un chat" or "le mot chat", in one of the bot's languages."""
    return re.sub(f"^(?:{_articles(LANGUAGES)})?(?:(?:lettre|letter|mot|word) )?(?=.)", "", guess)


def headword(entry: str) -> str:
    """The "chat" of a list's "le chat", in any language that lists are written in."""
    return re.sub(f"^(?:{_articles()})(?=.{{2}})", "", entry, flags=re.IGNORECASE)


def is_article(word: str) -> bool:
    return bool(re.fullmatch(f"(?:{_articles()}) ?", f"{word} ", re.IGNORECASE))


@cache
def _articles(languages: tuple[str, ...] | None = None) -> str:
    """A pattern for an article and the space after it."""
    _, *lines = (DATA / "words" / "articles.txt").read_text(encoding="utf-8").splitlines()
    listed = dict(line.split(": ") for line in lines)
    articles = {each for language in languages or listed for each in listed[language].split(", ")}
    leads = (each if each.endswith("'") else f"{each} " for each in articles)
    return "|".join(sorted(leads, key=len, reverse=True))  # "de la" must be tried before "de"


def parse_guess(text: str, refusal: str = "guess-unreadable") -> str:
    """The move for text that was explicitly proposed."""
    guess = plain(re.sub('[|"«»“”`*]', "", text))
    guess = re.sub(" ?([-']) ?", r"\1", guess)
    is_several_letters = " " in guess and max(map(len, guess.split())) == 1
    is_too_long = len(letters(without_article(guess))) > MAX_LETTERS
    if not is_word(guess) or is_several_letters or is_too_long:
        raise Refusal(refusal)
    return guess


def playable_word(text: str, longest: int) -> str:
    """Spell a member's word. A refusal never repeats it, since it may be a secret."""
    word = spell(text)
    if not is_word(word):
        raise Refusal(why_no_word(word))
    if not MIN_LETTERS <= len(letters(word)) <= longest:
        raise Refusal("word-length", shortest=MIN_LETTERS, longest=longest)
    return word
