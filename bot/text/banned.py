"""Finding banned words in a text: whole words only, whatever their case or accents."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from bot.text.spelling import MAX_LETTERS, fold

MASK = "▒▒▒"
_WORD = re.compile(r"[^\W\d_]+")
# The characters that may stand between the parts of a banned word, and what each counts as.
_JOINTS = {"": "", "\u200d": "", "-": "-", " ": " ", "_": " ", ".": " ", "'": "'", "’": "'"}


def ban_key(word: str) -> str:
    """The form in which bans are compared. It keeps an apostrophe, since "l'est" is not "lest"."""
    return fold(word).replace("-", "").replace(" ", "")


@dataclass(frozen=True, slots=True)
class BannedWords:
    keys: frozenset[str] = frozenset()
    phrases: frozenset[str] = frozenset()  # the bans of several words, folded, with single spaces

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        spaced = [fold(word).replace("-", " ") for word in words]
        return cls(frozenset(map(ban_key, spaced)), frozenset(w for w in spaced if " " in w))

    def found_in(self, text: str) -> bool:
        return fold(text) in self.keys if text.isalpha() else any(self._spans(text))

    def masked(self, text: str) -> str:
        if text.isalpha():
            return MASK if self.found_in(text) else text
        text, parts, done = unicodedata.normalize("NFC", text), [], 0
        for start, end in self._spans(text):
            if start >= done:
                parts += [text[done:start], MASK]
            done = max(done, end)
        return "".join([*parts, text[done:]])

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        words = [(fold(word[0]), *word.span()) for word in _WORD.finditer(text)]
        for index, (_, start, _) in enumerate(words):
            run, end = "", start
            for word, word_start, word_end in words[index : index + MAX_LETTERS]:
                if (joint := _JOINTS.get(text[end:word_start])) is None:
                    break
                run, end = run + joint + word, word_end
                if self._is_banned(run):
                    yield start, end

    def _is_banned(self, run: str) -> bool:
        """Whether a run of words is a banned one.

        With "démon" banned, "dé-mon" and "d e m o n" are banned too, but "de mon" is not.
        """
        if ban_key(run) not in self.keys:
            return False
        is_spelled_out = all(len(part) == 1 for part in run.split())
        return " " not in run or is_spelled_out or run.replace("-", " ") in self.phrases
