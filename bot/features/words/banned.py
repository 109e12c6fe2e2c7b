"""Finding banned words in a text: whole words only, whatever their case, accents or separators."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.spelling import MAX_LETTERS, fold

MASK = "▒▒▒"
_WORD = re.compile(r"[^\W\d_]+")
_JOINTS = {"": "", "-": "", " ": "", "'": "'", "’": "'"}  # "l'est" is not "lest"


def ban_key(word: str) -> str:
    return re.sub("[- ]", "", fold(word))


@dataclass(frozen=True, slots=True)
class BannedWords:
    keys: frozenset[str]

    def found_in(self, text: str) -> bool:
        return fold(text) in self.keys if text.isalpha() else any(self._spans(text))

    def masked(self, text: str) -> str:
        text, parts, done = unicodedata.normalize("NFC", text), [], 0
        for start, end in self._spans(text):
            parts += [text[done:start], MASK] if start >= done else []
            done = max(done, end)
        return "".join([*parts, text[done:]])

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        """A ban may be a phrase, and a word may be spelled out with hyphens to slip past."""
        words = list(_WORD.finditer(text))
        for index, first in enumerate(words):
            joined, end = "", first.start()
            for word in words[index : index + MAX_LETTERS]:
                if (joint := _JOINTS.get(text[end : word.start()])) is None:
                    break
                joined, end = joined + joint + fold(word[0]), word.end()
                if joined in self.keys:
                    yield first.start(), end
