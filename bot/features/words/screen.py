"""Finding banned words in a text: whole words only, whatever their case, accents or separators."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.spelling import MAX_LETTERS, fold

MASK = "▒▒▒"
_WORD = re.compile(r"[^\W\d_]+")
_GAPS = ("-", " ", "'", "’")


@dataclass(frozen=True, slots=True)
class Screen:
    banned: frozenset[str]  # folded, and without separators

    def stops(self, text: str) -> bool:
        return fold(text) in self.banned if text.isalpha() else any(self._spans(text))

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
                if word is not first and text[end : word.start()] not in _GAPS:
                    break
                joined, end = joined + fold(word[0]), word.end()
                if joined in self.banned:
                    yield first.start(), end
