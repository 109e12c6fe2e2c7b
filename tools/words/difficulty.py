"""Measures how hard each word is to guess, and cuts the list into three tiers."""

from collections.abc import Sequence
from random import Random

from .guessers import ListGuesser, PairGuesser
from .word import Word, letters

TIERS = ("easy", "medium", "hard")

_GAMES = 20
_EASY_PER_MILLION = 1


class Difficulty:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        # "cote" and "côté" are one word to a guesser, which could never tell them apart.
        boards = sorted({letters(word.spelling) for word in words})
        self.guessers: dict[str, PairGuesser | ListGuesser] = {
            "pairs": PairGuesser(boards),
            "list": ListGuesser(boards),
        }

    def tiers(self) -> dict[Word, str]:
        """Thirds by score, except that a rare word is never easy, however kind its letters."""
        ranked = sorted(self._words, key=lambda word: (self._score(word), word.spelling))
        third = len(ranked) // 3
        easy = [word for word in ranked if word.per_million >= _EASY_PER_MILLION][:third]
        tiers = dict.fromkeys(easy, "easy")
        rest = [word for word in ranked if word not in tiers]
        return tiers | dict.fromkeys(rest[:third], "medium") | dict.fromkeys(rest[third:], "hard")

    def _score(self, word: Word) -> int:
        board = letters(word.spelling)
        rng = Random(f"score {board}")  # seeded by word, so that the order of play is irrelevant
        guessers = self.guessers.values()
        return sum(guesser.misses(board, rng) for guesser in guessers for _ in range(_GAMES))
