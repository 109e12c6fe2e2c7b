"""The words that each server keeps out of its rounds."""

from collections.abc import Collection

from bot.core.refusal import Refusal
from bot.core.spelling import fold, in_dictionary_order
from bot.core.turns import Turns
from bot.features.words.changes import Change
from bot.features.words.dictionary import Dictionary
from bot.features.words.reading.reader import Reading
from bot.store import words
from bot.store.database import Database

MAX_BANS = 5_000


class Bans:
    def __init__(self, db: Database, dictionary: Dictionary) -> None:
        self._db = db
        self._dictionary = dictionary
        self._own: dict[int, frozenset[str]] = {}
        self._turns = Turns[int]()

    async def load(self) -> None:
        self._own = await words.every_ban(self._db)

    def own(self, server_id: int) -> list[str]:
        return sorted(self._own.get(server_id, ()), key=in_dictionary_order)

    def folded(self, server_id: int, language: str) -> Collection[str]:
        return set(map(fold, self._own.get(server_id, ())))

    async def ban(self, server_id: int, reading: Reading) -> Change:
        """Ban every dictionary word with these letters, whatever its accents."""
        keys = set(map(fold, reading.clues))
        entries = (entry for entries in self._dictionary.entries.values() for entry in entries)
        known = {entry.word for entry in entries if fold(entry.word) in keys}
        for word in reading.clues:
            if fold(word) not in map(fold, known):
                reading.refused[word], reading.refusals = "word-unknown", reading.refusals + 1
        async with self._turns.of(server_id):
            own = self._own.get(server_id, frozenset())
            if len(own | known) > MAX_BANS:
                raise Refusal("bans-too-many", most=MAX_BANS)
            await words.change_bans(self._db, server_id, known - own, ())
            self._own[server_id] = own | known
        return Change(reading, sorted(known - own), len(known & own))

    async def unban(self, server_id: int, reading: Reading) -> Change:
        keys = set(map(fold, reading.clues))
        async with self._turns.of(server_id):
            own = self._own.get(server_id, frozenset())
            lifted = {word for word in own if fold(word) in keys}
            await words.change_bans(self._db, server_id, (), lifted)
            self._own[server_id] = own - lifted
        return Change(reading, sorted(lifted), len(keys - set(map(fold, lifted))))

    async def erase_server(self, server_id: int) -> None:
        self._own.pop(server_id, None)
