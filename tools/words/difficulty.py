"""Measures how hard each word is to guess, and cuts the list into three tiers."""

from collections.abc import Sequence
from random import Random

from .guessers import ListGuesser, PairGuesser
from .word import Word, letters

TIERS = ("easy", "medium", "hard")

_GAMES = 20
_KIND_SHARE = 0.4  # of the list, by score: the words whose letters are kind enough to be easy


class Difficulty:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        # "cote" and "côté" are one word to a guesser, which could never tell them apart.
        boards = sorted({letters(word.spelling) for word in words})
        self.guessers: dict[str, PairGuesser | ListGuesser] = {
            "pairs": PairGuesser(boards),
            "list": ListGuesser(boards),
        }

    def tiers(self, everyday: set[Word]) -> dict[Word, str]:
        """The last third by score is hard. To be easy, a word must also be an everyday one."""
        ranked = sorted(self._words, key=lambda word: (self._score(word), word.spelling))
        easy = everyday.intersection(ranked[: round(_KIND_SHARE * len(ranked))])
        hard = ranked[-(len(ranked) // 3) :]
        tiers = dict.fromkeys(ranked, "medium")
        return tiers | dict.fromkeys(easy, "easy") | dict.fromkeys(hard, "hard")

    def _score(self, word: Word) -> int:
        board = letters(word.spelling)
        rng = Random(f"score {board}")  # seeded by word, so that the order of play is irrelevant
        guessers = self.guessers.values()
        return sum(guesser.misses(board, rng) for guesser in guessers for _ in range(_GAMES))
