"""Two randomised hangman players. Their weights are integers, so games replay exactly."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_EDGE = "|"
_BLANK = "_"


class PairGuesser:
    """Knows only which letters follow which, like a player who has not thought of a word yet."""

    def __init__(self, words: Sequence[str]) -> None:
        pairs: Counter[tuple[str, str]] = Counter()
        for word in words:
            for left, right in pairwise(_EDGE + word + _EDGE):
                pairs.update([(left, right), (_BLANK, right), (left, _BLANK)])

        # For each pair of neighbours, the odds in 10,000 of each letter between them.
        self._odds: dict[tuple[str, str], list[int]] = {}
        for left, right in product(_ALPHABET + _EDGE + _BLANK, repeat=2):
            fits = [pairs[left, x] * pairs[x, right] // (pairs[_BLANK, x] or 1) for x in _ALPHABET]
            total = sum(fits) or 1
            self._odds[left, right] = [1 + 10_000 * fit // total for fit in fits]

    def misses(self, word: str, rng: Random) -> int:
        tried: set[str] = set()
        hidden = set(word)
        while hidden:
            board = _EDGE + "".join(_BLANK if x in hidden else x for x in word) + _EDGE
            blanks = [
                self._odds[board[place - 1], board[place + 1]]
                for place, shown in enumerate(board)
                if shown == _BLANK
            ]
            odds = zip(_ALPHABET, map(sum, zip(*blanks, strict=True)), strict=True)
            weights = {letter: weight for letter, weight in odds if letter not in tried}
            while (guess := _draw(weights, rng)) not in hidden:
                tried.add(guess)
                del weights[guess]
            tried.add(guess)
            hidden.remove(guess)
        return len(tried - set(word))


class ListGuesser:
    """Knows the whole list, and favours the letters found in most of the words that still fit."""

    def __init__(self, words: Sequence[str]) -> None:
        # Sets of words of one length, as bit sets: by letter, and by the places of a letter.
        self._sizes: Counter[int] = Counter()
        self._having: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._showing: Counter[tuple[str, tuple[bool, ...]]] = Counter()
        for word in words:
            bit = 1 << self._sizes[len(word)]
            self._sizes[len(word)] += 1
            for letter in _ALPHABET:
                self._showing[letter, _places(letter, word)] |= bit
                if letter in word:
                    self._having[len(word)][letter] |= bit

    def misses(self, word: str, rng: Random) -> int:
        untried = dict(self._having[len(word)])
        fitting = (1 << self._sizes[len(word)]) - 1
        misses = 0
        while fitting.bit_count() > 1:
            guess = _draw({x: (having & fitting).bit_count() for x, having in untried.items()}, rng)
            del untried[guess]
            fitting &= self._showing[guess, _places(guess, word)]
            misses += guess not in word
        return misses


def _places(letter: str, word: str) -> tuple[bool, ...]:
    return tuple(x == letter for x in word)


def _draw(weights: dict[str, int], rng: Random) -> str:
    """The fourth power makes a likely letter the usual choice, but not the only one."""
    return rng.choices(list(weights), [weight**4 for weight in weights.values()])[0]
