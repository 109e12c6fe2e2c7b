"""Editing a server's own list and its bans."""

from collections.abc import Sequence

from bot.core.refusal import Refusal
from bot.core.spelling import fold
from bot.core.turns import Turns
from bot.features.words.dictionary import Dictionary
from bot.features.words.reader import MAX_WORDS, Change
from bot.store import words
from bot.store.database import Database
from bot.store.words import ListName


class WordLists:
    def __init__(self, db: Database, dictionary: Dictionary) -> None:
        self._db = db
        self._dictionary = dictionary
        self._turns = Turns[int]()

    async def listed(self, server_id: int) -> list[str]:
        return await words.listed(self._db, "server_words", server_id)

    def banned(self, server_id: int) -> list[str]:
        return sorted(self._dictionary.banned(server_id))

    async def add(self, server_id: int, new_words: Sequence[str]) -> Change:
        return await self._add("server_words", server_id, new_words)

    async def remove(self, server_id: int, old_words: Sequence[str]) -> Change:
        return await self._remove("server_words", server_id, old_words)

    async def ban(self, server_id: int, unwanted: Sequence[str]) -> Change:
        """Ban every dictionary word with these letters, whatever its accents."""
        keys = set(map(fold, unwanted))
        entries = (entry for entries in self._dictionary.entries.values() for entry in entries)
        known = sorted({entry.word for entry in entries if fold(entry.word) in keys})
        change = await self._add("banned_words", server_id, known)
        await self._dictionary.reload_bans(server_id)
        unknown = keys - set(map(fold, known))
        change.refused.update({w: Refusal("word-unknown") for w in unwanted if fold(w) in unknown})
        return change

    async def unban(self, server_id: int, wanted: Sequence[str]) -> Change:
        change = await self._remove("banned_words", server_id, wanted)
        await self._dictionary.reload_bans(server_id)
        return change

    async def _add(self, name: ListName, server_id: int, new_words: Sequence[str]) -> Change:
        async with self._turns.of(server_id):
            listed = set(await words.listed(self._db, name, server_id))
            added = [word for word in new_words if word not in listed]
            if len(listed) + len(added) > MAX_WORDS:
                raise Refusal("words-too-many", total=len(listed) + len(added), most=MAX_WORDS)
            await words.add(self._db, name, server_id, added)
        return Change(added, len(new_words) - len(added))

    async def _remove(self, name: ListName, server_id: int, old_words: Sequence[str]) -> Change:
        """Accents may be left out, unless the list also holds the word that this spells."""
        async with self._turns.of(server_id):
            listed = set(await words.listed(self._db, name, server_id))
            loose = {fold(word) for word in old_words if word not in listed}
            exact = listed.intersection(old_words)
            removed = [word for word in listed if word in exact or fold(word) in loose]
            await words.remove(self._db, name, server_id, removed)
        return Change(removed, len(loose - set(map(fold, removed))))
