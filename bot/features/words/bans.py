"""The words that each server keeps out of its rounds: its own, and a language's shipped slurs."""

from functools import cache

from bot.core.refusal import Refusal
from bot.core.resources import DATA
from bot.core.spelling import LANGUAGES, in_dictionary_order, letters
from bot.core.turns import Turns
from bot.features.settings.settings import Settings
from bot.features.words.changes import Change
from bot.features.words.reading.reader import Reading
from bot.features.words.screen import Screen
from bot.store import bans
from bot.store.bans import ServerBans
from bot.store.database import Database

MAX_BANS = 5_000


class Bans:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._settings = settings
        self._of: dict[int, ServerBans] = {}
        self._screens: dict[tuple[int, str], Screen] = {}  # of the servers in `_of`
        self._turns = Turns[int]()

    async def load(self) -> None:
        self._of = await bans.by_server(self._db)

    def own(self, server_id: int) -> list[str]:
        """Those that may be shown to a manager."""
        shipped = _shipped(self._settings.of(server_id).language).banned
        words = self._of.get(server_id, ServerBans()).own
        return sorted((w for w in words if letters(w) not in shipped), key=in_dictionary_order)

    def screen(self, server_id: int, language: str | None = None) -> Screen:
        key = _, language = server_id, language or self._settings.of(server_id).language
        if server_id not in self._of:
            return _shipped(language)
        if key not in self._screens:
            own, lifted = self._of[server_id]
            self._screens[key] = Screen(_shipped(language).banned - lifted | {*map(letters, own)})
        return self._screens[key]

    async def ban(self, server_id: int, reading: Reading) -> Change:
        async with self._turns.of(server_id):
            own, lifted = self._of.get(server_id, ServerBans())
            if len(reading.clues) > MAX_BANS:
                raise Refusal("bans-too-many", most=MAX_BANS)
            given = {letters(word): word for word in reading.clues}
            new = [given[key] for key in given.keys() - self.screen(server_id).banned]
            if len(own) + len(new) > MAX_BANS:
                raise Refusal("bans-too-many", most=MAX_BANS)
            await self._set(server_id, ServerBans(own.union(new), lifted.difference(given)))
        return Change(reading, new, len(given) - len(new))

    async def unban(self, server_id: int, reading: Reading) -> Change:
        async with self._turns.of(server_id):
            own, lifted = self._of.get(server_id, ServerBans())
            given = set(map(letters, reading.clues))
            done = given & self.screen(server_id).banned
            kept = frozenset(word for word in own if letters(word) not in given)
            shipped = {key for language in LANGUAGES for key in _shipped(language).banned}
            await self._set(server_id, ServerBans(kept, lifted | (done & shipped)))
        return Change(reading, list(done), len(given - done))

    async def erase_server(self, server_id: int) -> None:
        await self._set(server_id, ServerBans())
        del self._of[server_id]

    async def _set(self, server_id: int, new: ServerBans) -> None:
        await bans.change(self._db, server_id, self._of.get(server_id, ServerBans()), new)
        self._of[server_id] = new
        for language in LANGUAGES:
            self._screens.pop((server_id, language), None)


@cache
def _shipped(language: str) -> Screen:
    _, *lines = (DATA / "words" / f"banned-{language}.txt").read_text(encoding="utf-8").splitlines()
    return Screen(frozenset(letters(word) for line in lines for word in line.split()))
