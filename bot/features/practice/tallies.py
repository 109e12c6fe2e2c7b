"""What a list's rounds add up to. It runs in a worker, since a term has many."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from bot.text.banned import BannedWords
from bot.text.spelling import fold, in_dictionary_order

MOST_MISSES = 2  # in a round that teaches its word


class WordResult(NamedTuple):
    word: str
    played: int
    found: int
    misses: int


class MemberResult(NamedTuple):
    id: int
    name: str
    played: int
    found: int
    misses: int


class Tries(NamedTuple):
    """One member's rounds on one word, either in practice or in class."""

    member_id: int
    word: str
    is_practice: bool
    tries: int
    found: int
    misses: int
    hints: int
    last_at: float
    is_learnt: bool


class Level(IntEnum):
    """How well a member knows a word that they have met."""

    MISSED = auto()
    STRUGGLED = auto()
    FOUND = auto()
    LEARNT = auto()


class Results:
    def __init__(self, tables: Sequence[str], longest: int, banned: BannedWords) -> None:
        listed, words, members, tries = map(json.loads, tables)
        self._written: dict[str, str] = {word: written for word, written, _ in listed if written}
        self.playable = {
            word for word, _, letters in listed if letters <= longest and not banned.found_in(word)
        }
        self.names = _told_apart({id: name for id, name, *_ in members})
        by_name, by_word = (
            {id: fold(name) for id, name in self.names.items()},
            cache(in_dictionary_order),
        )
        self.words = sorted(map(WordResult._make, words), key=lambda row: by_word(row.word))
        self.members = sorted(map(MemberResult._make, members), key=lambda row: by_name[row.id])
        # While a member is being erased, their tries outlast their name for a moment.
        self.tries = sorted(
            (Tries._make(row) for row in tries if row[0] in self.names),
            key=lambda row: (by_name[row.member_id], by_word(row.word), row.is_practice),
        )
        self.levels = defaultdict[int, dict[str, Level]](dict)  # by member, and then by word
        for row in self.tries:
            known = self.levels[row.member_id]
            known[row.word] = max(_level(row), known.get(row.word, Level.MISSED))

    def written(self, word: str) -> str:
        return self._written.get(word, word)

    def learnt_by(self, member_id: int) -> set[str]:
        """The words that the list still has, and that the member has learnt."""
        levels = self.levels[member_id].items()
        return {word for word, level in levels if level == Level.LEARNT} & self.playable

    def has_finished(self, member: MemberResult) -> bool:
        return bool(self.playable) and self.learnt_by(member.id) == self.playable

    def troublesome(self) -> list[WordResult]:
        """The list's words that were missed, or took a hint or too many misses, hardest first."""
        hard = {row.word for row in self.tries if row.hints or row.misses > MOST_MISSES * row.tries}
        listed = (row for row in self.words if row.word in self.playable)
        rows = (
            row
            for row in listed
            if row.word in hard or row.found < row.played or row.misses > MOST_MISSES * row.played
        )
        return sorted(rows, key=lambda row: (row.found / row.played, -row.misses / row.played))


def _level(row: Tries) -> Level:
    if row.is_learnt or not row.found:
        return Level.LEARNT if row.is_learnt else Level.MISSED
    is_easy = row.found == row.tries and not row.hints and row.misses <= MOST_MISSES * row.tries
    return Level.FOUND if is_easy else Level.STRUGGLED


def _told_apart(names: dict[int, str]) -> dict[int, str]:
    """Members who share a name get a number, in the order of their accounts' age."""
    holders, seen, told_apart = Counter(map(fold, names.values())), Counter[str](), {}
    for id, name in sorted(names.items()):
        seen[fold(name)] += 1
        told_apart[id] = f"{name} ({seen[fold(name)]})" if holders[fold(name)] > 1 else name
    return told_apart
