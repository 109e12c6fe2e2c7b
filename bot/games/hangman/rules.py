"""The rules of hangman. A move is a letter, a word, or HINT."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Any, Self

from bot.core.refusal import Refusal
from bot.core.rules import Ending
from bot.games.hangman.guesses import headword, plain, undecorated, without_article
from bot.games.hangman.lexicon import HIDDEN, Clues
from bot.games.hangman.options import THEME_KEYS, TIER_KEYS, Mode
from bot.text.spelling import (
    LANGUAGES,
    MAX_LETTERS,
    MIN_LETTERS,
    MIN_LIST_LETTERS,
    SEPARATORS,
    fold,
    is_word,
    letters,
    places,
    spell,
)

TRIES = 7
HINT = "?"
WIN_BONUS = {"easy": 2, "medium": 4, "hard": 6}
BOLD_BONUS, BOLD_PLACES = 2, 3  # for naming the word while that many are still hidden
# The lengths of an evil round's word. Shorter ones leave even good play no room for error, and
# longer ones leave the bot too few words to dodge to.
EVIL_LENGTHS = range(5, 9)

_EVIL_PARTS = 24
_REVEALED_BEFORE_BARE_WORDS = 2
# These fields of a setup are stored only when they are set.
_OPTIONAL = ("list_id", "list_name", "clue", "written")
_ONE_SEPARATOR = str.maketrans(SEPARATORS, " " * len(SEPARATORS))


class Verdict(StrEnum):
    HIT = "hit"
    MISS = "miss"
    HINT = "hint"
    REPEAT = "repeat"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    detail: str = ""  # a hint's letter, or the word that an evil bot has retreated to


@dataclass(frozen=True, slots=True)
class NextHint:
    """A tap on the hint button of a board that showed `after` hints. A double tap buys only one."""

    after: int


@dataclass(frozen=True, slots=True)
class Setup:
    word: str
    language: str
    mode: Mode
    tier: str = "medium"
    theme: str | None = None
    ranked: bool = False
    list_name: str | None = None
    clue: str | None = None  # with the word already blanked
    written: str | None = None  # a list's word with its capitals
    list_id: int | None = None


@dataclass(frozen=True, slots=True)
class Guess:
    text: str  # a folded letter, or a word as spelled
    verdict: Verdict
    revealed: int

    @property
    def bad(self) -> bool:
        return self.verdict != Verdict.HIT

    @property
    def is_letter(self) -> bool:
        return len(self.text) == 1


@dataclass(frozen=True, slots=True)
class Hangman:
    setup: Setup
    word: str  # the setup's, until an evil bot retreats to another
    steps: tuple[Guess, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        return cls(setup, setup.word)

    @classmethod
    def restore(cls, setup: Mapping[str, Any]) -> Self:
        saved = Setup(**{**setup, "mode": Mode(setup["mode"])})
        if not (
            _is_spelled_word(saved.word)
            and MIN_LIST_LETTERS <= len(letters(saved.word)) <= MAX_LETTERS
            and (saved.mode == Mode.SERVER or len(letters(saved.word)) >= MIN_LETTERS)
            and spell(saved.written or saved.word) == saved.word
            and saved.language in LANGUAGES
            and saved.tier in TIER_KEYS
            and saved.theme in (None, *THEME_KEYS)
            and all(isinstance(text, str | None) for text in (saved.list_name, saved.clue))
        ):
            raise ValueError("impossible hangman setup")
        return cls.begin(saved)

    @staticmethod
    def encode(move: str, answer: Answer) -> tuple[str, str]:
        return move, f"{answer.verdict} {answer.detail}".strip()

    @staticmethod
    def decode(move: str, answer: str) -> tuple[str, Answer]:
        verdict, _, detail = answer.partition(" ")
        return move, Answer(Verdict(verdict), detail)

    @property
    def saved_setup(self) -> dict[str, Any]:
        fields = asdict(self.setup).items()
        return {name: value for name, value in fields if value or name not in _OPTIONAL}

    @property
    def ranked(self) -> bool:
        return self.setup.ranked

    @property
    def starter_knows(self) -> bool:
        return self.setup.mode == Mode.SECRET

    @property
    def written(self) -> str:
        return self.setup.written or self.word

    @property
    def tried(self) -> str:
        return "".join(guess.text for guess in self.steps if guess.is_letter)

    @property
    def missed(self) -> list[Guess]:
        return [guess for guess in self.steps if guess.verdict == Verdict.MISS]

    @property
    def misses(self) -> int:
        return sum(guess.bad for guess in self.steps)

    @property
    def is_last_try(self) -> bool:
        return self.misses >= TRIES - 1

    @property
    def hints(self) -> int:
        return sum(guess.verdict == Verdict.HINT for guess in self.steps)

    @property
    def pattern(self) -> str:
        if any(guess.verdict == Verdict.HIT and not guess.is_letter for guess in self.steps):
            return places(self.word)
        return _pattern(self.word, self.tried)

    @property
    def clues(self) -> Clues:
        wrong_words = tuple(guess.text for guess in self.missed if not guess.is_letter)
        return Clues(self.pattern, self.tried, wrong_words)

    @property
    def outcome(self) -> Ending | None:
        if HIDDEN not in self.pattern:
            return Ending.WON
        return Ending.LOST if self.misses >= TRIES else None

    @property
    def hintable_letters(self) -> list[str]:
        """The letters that a hint may give: none at the last letter or the last try."""
        hidden = sorted(set(letters(self.word)) - set(self.tried))
        return hidden if len(hidden) > 1 and not self.is_last_try else []

    def read(self, text: str) -> str | None:
        guess = plain(text)
        bare = undecorated(guess)
        for named in (bare, without_article(bare)):
            if self.is_named_by(named):
                return named
            if self._is_headword(named):
                return self.word
        if not is_word(guess):
            return None
        if len(guess) == 1 or self._was_tried(guess):
            return guess
        revealed = sum(step.revealed for step in self.steps)
        return guess if revealed >= _REVEALED_BEFORE_BARE_WORDS and self._fits(guess) else None

    def is_named_by(self, guess: str) -> bool:
        """Whether a guess is the word. An evil round has no word yet, so no guess is."""
        return self.setup.mode != Mode.EVIL and is_word(guess) and _names(guess, self.word)

    def interpret(self, guess: str) -> str:
        """Drop an article, unless it may well be part of the word."""
        is_whole = _names(guess, self.word) or self._fits(guess)
        meant = guess if is_whole else without_article(guess)
        is_headword = self._is_headword(guess) or self._is_headword(meant)
        return self.word if is_headword and not _names(meant, self.word) else meant

    def judge(self, move: str, random: Random, fitting: Callable[[Clues], Iterable[str]]) -> Answer:
        """Answer a move. `fitting` gives the words that an evil bot may retreat to."""
        if move == HINT:
            if not self.hintable_letters:
                raise Refusal("hint-last-try" if self.is_last_try else "hint-last-letter")
            return Answer(Verdict.HINT, random.choice(self.hintable_letters))
        if len(move) == 1 and len(fold(move)) > 1:
            raise Refusal("guess-ligature", quote=move)
        if self._was_tried(move):
            return Answer(Verdict.REPEAT)
        if self.setup.mode == Mode.EVIL:
            # The current word always fits, even if the dictionary has since dropped it.
            words = {self.word, *filter(self._is_in_its_part, fitting(self.clues))}
            word = self._dodge(move, sorted(words), random)
            return Answer(_verdict(move, word), word)
        return Answer(_verdict(move, self.word))

    def allows(self, move: str, answer: Answer) -> bool:
        verdict, detail = answer.verdict, answer.detail
        if move == HINT:
            return verdict == Verdict.HINT and detail in self.hintable_letters
        is_guess = _is_spelled_word(move) and len(letters(move)) <= MAX_LETTERS
        is_repeat = any(_spells(move, step.text) for step in self.steps)
        if not is_guess or (len(move) == 1) != (len(fold(move)) == 1) or is_repeat:
            return False
        if self.setup.mode != Mode.EVIL:
            return not detail and _may_have_been(verdict, move, self.word)
        return (
            _is_spelled_word(detail)
            and _pattern(detail, self.tried) == self.pattern
            and not any(_spells(wrong, detail) for wrong in self.clues.wrong_words)
            and _may_have_been(verdict, move, detail)
        )

    def apply(self, move: str, answer: Answer) -> Self:
        verdict, detail = answer.verdict, answer.detail
        if verdict == Verdict.REPEAT:
            return self
        if verdict == Verdict.HINT:
            move, word = detail, self.word
        else:
            word = detail or self.word
        if len(move) == 1:
            guess = Guess(fold(move), verdict, fold(word).count(fold(move)))
        else:
            guess = Guess(
                move, verdict, self.pattern.count(HIDDEN) if verdict == Verdict.HIT else 0
            )
        return replace(self, word=word, steps=(*self.steps, guess))

    def points(self, players: Sequence[int]) -> dict[int, int]:
        revealed: Counter[int] = Counter()
        misses: Counter[int] = Counter()
        for player, guess in zip(players, self.steps, strict=True):
            if guess.bad:
                misses[player] += 1
            else:
                revealed[player] += guess.revealed
        bonus = WIN_BONUS[self.setup.tier] if self.outcome == Ending.WON else 0
        points = {
            player: max(0, count - misses[player]) + bonus for player, count in revealed.items()
        }
        if bonus and not self.steps[-1].is_letter and self.steps[-1].revealed >= BOLD_PLACES:
            points[players[-1]] += BOLD_BONUS
        return points

    def _is_headword(self, guess: str) -> bool:
        return self.setup.mode == Mode.SERVER and _names(guess, headword(self.word))

    def _was_tried(self, guess: str) -> bool:
        if len(guess) == 1:
            return fold(guess) in set(self.tried)
        tried = (step.text for step in self.steps if not step.is_letter)
        return any(_names(guess, each) for each in tried) and not self.is_named_by(guess)

    def _fits(self, guess: str) -> bool:
        return _shape(_pattern(guess, self.tried)) == _shape(self.pattern)

    def _is_in_its_part(self, word: str) -> bool:
        """Whether an evil bot may retreat to that word in this round.

        The round's first word picks a small part of the dictionary. With the whole of it, the same
        opening letters would always lead to the same few words.
        """
        digest = blake2b(f"{self.setup.word} {word}".encode(), digest_size=1).digest()
        return digest[0] % _EVIL_PARTS == 0

    def _dodge(self, move: str, words: list[str], random: Random) -> str:
        """A word that fits the board and makes the move a miss, or else gives the least away."""
        if refuges := [word for word in words if _verdict(move, word) == Verdict.MISS]:
            return random.choice(refuges)
        families = defaultdict(list)
        for word in words:
            families[_pattern(word, self.tried + fold(move))].append(word)
        return random.choice(max(families.values(), key=len))


def _is_spelled_word(text: str) -> bool:
    return text == spell(text) and is_word(text)


@lru_cache(maxsize=64)  # one move asks for the same board many times
def _pattern(word: str, tried: str) -> str:
    shown = tried + SEPARATORS
    pairs = zip(places(word), fold(word), strict=True)
    return "".join(place if folded in shown else HIDDEN for place, folded in pairs)


def _shape(text: str) -> str:
    return fold(text).translate(_ONE_SEPARATOR)


def _names(guess: str, word: str) -> bool:
    """Whether a guess is the word. Its accents and separators do not matter."""
    return letters(guess) == letters(word)


def _spells(guess: str, word: str) -> bool:
    """Whether a guess is the word, with the same separators or none. This is never a miss."""
    return _shape(guess) in (_shape(word), letters(word))


def _verdict(move: str, word: str) -> Verdict:
    is_hit = fold(move) in fold(word) if len(move) == 1 else _names(move, word)
    return Verdict.HIT if is_hit else Verdict.MISS


def _may_have_been(verdict: Verdict, move: str, word: str) -> bool:
    """Whether a replay file may hold that verdict.

    Files from before 1.4 hold a miss for the right letters with the wrong separators.
    """
    was_miss = len(move) > 1 and not _spells(move, word)
    return verdict == _verdict(move, word) or (verdict == Verdict.MISS and was_miss)
