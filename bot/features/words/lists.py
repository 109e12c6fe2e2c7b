"""Each server's named lists: which there are, and how many words each can play."""

from collections import defaultdict
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.round import AnyRound
from bot.core.spelling import MAX_LETTERS, MIN_LETTERS, fold
from bot.core.turns import Turns
from bot.core.workers import Size
from bot.features.words.sql import lists
from bot.features.words.sql.lists import WordList
from bot.games.hangman.options import DEFAULT_LIST, Mode
from bot.games.hangman.rules import Hangman
from bot.services.feature import Services
from bot.services.setting import number_setting

MAX_LISTS = 50
_QUICK_CHARACTERS = 5_000  # more text than this is checked for bans in a worker
# The most letters of a chosen word. It applies to the lists only once a manager has set it.
LONGEST_WORD = number_setting(
    "longest_word",
    names=("longueur", "length"),
    default=10,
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
        self._workers = services.workers
        self._lists: defaultdict[int, dict[str, WordList]] = defaultdict(dict)  # by folded name
        self.turns = Turns[int]()  # by server, and held by whoever changes one of its lists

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
        game = round.state
        if not isinstance(game, Hangman) or game.setup.mode != Mode.SERVER:
            return None
        return self.find(round.seat.server_id, game.setup.list_name or DEFAULT_LIST)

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
        return self._settings.of(server_id).chosen(LONGEST_WORD) or MAX_LETTERS

    async def census(self, word_list: WordList, asker_id: int) -> Census:
        banned, longest = self._bans.of(word_list.server_id), self.longest(word_list.server_id)
        size, too_long, suspects = await lists.census(self._db, word_list.id, longest, banned.keys)
        if len(suspects) < _QUICK_CHARACTERS:
            out = banned.count_lines(suspects)
        else:
            async with self._workers.reserve(asker_id, Size.MEDIUM) as worker:
                out = await worker.run(banned.count_lines, suspects)
        return Census(size - too_long - out, too_long, out)

    async def create(self, server_id: int, name: str) -> WordList:
        if len(self.on(server_id)) >= MAX_LISTS:
            raise Refusal("lists-too-many", most=MAX_LISTS)
        if self._bans.of(server_id).found_in(name):
            raise Refusal("list-name-banned")
        undone = await lists.undone_on(self._db, server_id)
        old_id = next((each.id for each in undone if fold(each.name) == fold(name)), None)
        new = self._lists[server_id][fold(name)] = await lists.create(
            self._db, server_id, name, old_id
        )
        return new

    async def withdraw(self, word_list: WordList) -> None:
        await lists.withdraw(self._db, word_list.id)
        self._lists[word_list.server_id].pop(fold(word_list.name), None)

    async def clear(self, word_list: WordList) -> None:
        """Delete a list, with its words and its results."""
        async with self.turns.of(word_list.server_id):
            await lists.erase(self._db, word_list.id)
            self._lists[word_list.server_id].pop(fold(word_list.name), None)

    async def erase_server(self, server_id: int) -> None:
        for word_list in [*await lists.undone_on(self._db, server_id), *self.on(server_id)]:
            await self.clear(word_list)
