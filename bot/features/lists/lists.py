"""Each server's named lists: which there are, and how many words each can play."""

import asyncio
from collections import Counter, defaultdict
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.round import AnyRound
from bot.features.lists.sql import lists
from bot.features.lists.sql.lists import WordList
from bot.games.hangman.options import DEFAULT_LIST, is_list_name
from bot.games.hangman.rules import Hangman
from bot.plumbing.turns import Turns
from bot.services.feature import Services
from bot.services.setting import number_setting
from bot.text.banned import BannedWords
from bot.text.spelling import MAX_LETTERS, MIN_LETTERS, fold

MAX_LISTS = 50
_PHRASES_AT_A_TIME = 100  # to check for bans, in about a millisecond
# The most letters of a chosen word, or of a list's.
LONGEST_WORD = number_setting(
    "longest_word",
    names=("longueur", "length"),
    default=MAX_LETTERS,
    numbers=range(MIN_LETTERS, MAX_LETTERS + 1),
    units=("lettres", "letters"),
)


class Census(NamedTuple):
    playable: int
    too_long: int
    banned: int


class WordLists:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._settings = services.settings
        self._bans = services.bans
        self._features = services.features
        self._lists: defaultdict[int, dict[str, WordList]] = defaultdict(dict)  # by folded name
        self.turns = Turns[int]()  # by server, and held by whoever changes one of its lists
        self._edits = Counter[int]()  # by list, since the bot started
        self._counted: dict[int, tuple[object, Census]] = {}  # by list, with what it depends on
        self._counting = Turns[int]()  # by list

    async def load(self) -> None:
        for each in await lists.every_list(self._db):
            self._lists[each.server_id][fold(each.name)] = each

    def on(self, server_id: int) -> list[WordList]:
        return [each for _, each in sorted(self._lists.get(server_id, {}).items())]

    def find(self, server_id: int, name: str) -> WordList | None:
        return self._lists.get(server_id, {}).get(fold(name))

    def by_id(self, server_id: int, list_id: int) -> WordList | None:
        return next((each for each in self.on(server_id) if each.id == list_id), None)

    def of_round(self, round: AnyRound) -> WordList | None:
        list_id = round.state.setup.list_id if isinstance(round.state, Hangman) else None
        return self.by_id(round.seat.server_id, list_id) if list_id else None

    def name_meant(self, server_id: int, name: str | None) -> str:
        """The name of the list that a command is about. A server with one list need not name it."""
        every_list = self.on(server_id)
        return name or (every_list[0].name if len(every_list) == 1 else DEFAULT_LIST)

    def require(self, server_id: int, name: str | None) -> WordList:
        name = name or DEFAULT_LIST
        if found := self.find(server_id, name):
            return found
        raise Refusal("list-unknown", quote=name)

    def longest(self, server_id: int) -> int:
        return self._settings.of(server_id)[LONGEST_WORD]

    async def census(self, word_list: WordList) -> Census:
        """Count a list's words. That is done again only once its words or the rules change."""
        banned, longest = self._bans.of(word_list.server_id), self.longest(word_list.server_id)
        async with self._counting.of(word_list.id):
            basis = self._edits[word_list.id], longest, banned
            known_basis, census = self._counted.get(word_list.id, (None, None))
            if not census or known_basis != basis:
                census = await self._count(word_list, longest, banned)
                self._counted[word_list.id] = basis, census
            return census

    async def _count(self, word_list: WordList, longest: int, banned: BannedWords) -> Census:
        size, too_long, suspects = await lists.census(self._db, word_list.id, longest, banned.keys)
        out, phrases = 0, suspects.splitlines()
        for start in range(0, len(phrases), _PHRASES_AT_A_TIME):
            out += sum(map(banned.found_in, phrases[start : start + _PHRASES_AT_A_TIME]))
            await asyncio.sleep(0)  # moves get through between two batches
        return Census(size - too_long - out, too_long, out)

    def require_room_for(self, server_id: int, name: str) -> None:
        if len(self.on(server_id)) >= MAX_LISTS:
            raise Refusal("lists-too-many", most=MAX_LISTS)
        if self._bans.of(server_id).found_in(name):
            raise Refusal("list-name-banned")
        if not is_list_name(name):
            raise Refusal("list-name-taken", quote=name)

    def note_edited(self, word_list: WordList) -> None:
        """Call this as soon as a change of a list has been committed."""
        self._lists[word_list.server_id][fold(word_list.name)] = word_list
        self._edits[word_list.id] += 1

    async def clear(self, server_id: int, list_id: int) -> None:
        """Delete a list, with its words and its results."""
        async with self.turns.of(server_id):
            if word_list := self.by_id(server_id, list_id):
                await self.erase(word_list)

    async def erase_server(self, server_id: int) -> None:
        for word_list in self.on(server_id):
            await self.erase(word_list)

    async def erase(self, word_list: WordList) -> None:
        tables = (table for feature in self._features for table in feature.list_tables)
        async with self._db.transaction() as transaction:
            await lists.erase(transaction, word_list.id, tables)
        self._lists[word_list.server_id].pop(fold(word_list.name), None)
        self._counted.pop(word_list.id, None)
