"""A dictionary that tells in microseconds which words fit a hangman board."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from bot.text.spelling import SEPARATORS, fold, letters, places

HIDDEN = "_"


@dataclass(frozen=True, slots=True)
class Clues:
    """All that players can see: the places, the letters tried and the words missed."""

    pattern: str
    tried: str = ""
    wrong_words: tuple[str, ...] = ()


class _Shelf:
    """The words with one number of places. Bit i of each set stands for word i."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.spelled_at: defaultdict[tuple[int, str], int] = defaultdict(int)
        self.folded_at: defaultdict[tuple[int, str], int] = defaultdict(int)
        self.containing: defaultdict[str, int] = defaultdict(int)
        for index, word in enumerate(words):
            for position, place in enumerate(places(word)):
                self.spelled_at[position, place] |= 1 << index
        for (position, place), bits in self.spelled_at.items():
            self.folded_at[position, fold(place)] |= bits
            self.containing[fold(place)] |= bits

    def fitting(self, clues: Clues) -> int:
        bits = (1 << len(self.words)) - 1
        for position, place in enumerate(clues.pattern):
            if place == HIDDEN:
                for would_show in clues.tried + SEPARATORS:
                    bits &= ~self.folded_at.get((position, would_show), 0)
            else:
                bits &= self.spelled_at.get((position, place), 0)
        for folded in {form(word) for word in clues.wrong_words for form in (fold, letters)}:
            if len(folded) == len(clues.pattern):
                same = bits
                for position, place in enumerate(folded):
                    same &= self.folded_at.get((position, place), 0)
                bits &= ~same
        return bits


class Lexicon:
    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        self._shelves: dict[int, _Shelf] = {}  # each built when first needed

    @cached_property
    def _frequency(self) -> Counter[str]:
        return Counter(fold("".join(self._words)))

    def _fitting(self, clues: Clues) -> tuple[_Shelf, int]:
        length = len(clues.pattern)
        if length not in self._shelves:
            self._shelves[length] = _Shelf([w for w in self._words if len(places(w)) == length])
        return self._shelves[length], self._shelves[length].fitting(clues)

    def count(self, clues: Clues) -> int:
        return self._fitting(clues)[1].bit_count()

    def words(self, clues: Clues) -> Iterable[str]:
        shelf, bits = self._fitting(clues)
        flags = reversed(f"{bits:b}")
        return (word for word, flag in zip(shelf.words, flags, strict=False) if flag == "1")

    def best_letter(self, clues: Clues) -> str:
        """The untried letter in most of the words that fit, or else the language's commonest."""
        shelf, bits = self._fitting(clues)

        def promise(letter: str) -> tuple[int, int]:
            return (bits & shelf.containing.get(letter, 0)).bit_count(), self._frequency[letter]

        return max((letter for letter in ascii_lowercase if letter not in clues.tried), key=promise)
