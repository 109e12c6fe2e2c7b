"""The words that each server keeps out of its rounds: its own, and a language's shipped slurs."""

from dataclasses import replace
from functools import cache
from typing import Any

from bot.core.refusal import Refusal
from bot.core.resources import DATA
from bot.core.scene import Scene
from bot.core.spelling import LANGUAGES, in_dictionary_order
from bot.core.turns import Turns
from bot.features.settings.settings import Settings
from bot.features.words.banned import BannedWords, ban_key
from bot.features.words.changes import Change
from bot.features.words.reading.reader import Reading
from bot.store import bans
from bot.store.bans import ServerBans
from bot.store.database import Database

MAX_BANS = 5_000


class Bans:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._settings = settings
        self._stored: dict[int, ServerBans] = {}
        self._in_force: dict[tuple[int, str], BannedWords] = {}  # of the servers in `_stored`
        self._turns = Turns[int]()

    async def load(self) -> None:
        self._stored = await bans.by_server(self._db)

    def own(self, server_id: int) -> list[str]:
        """Those that may be shown to a manager."""
        shipped = _ever_shipped()
        words = self._stored.get(server_id, ServerBans()).own
        return sorted((w for w in words if ban_key(w) not in shipped), key=in_dictionary_order)

    def of(self, server_id: int, language: str | None = None) -> BannedWords:
        key = _, language = server_id, language or self._settings.of(server_id).language
        if server_id not in self._stored:
            return _shipped(language)
        if key not in self._in_force:
            own, lifted = self._stored[server_id]
            self._in_force[key] = BannedWords(
                _shipped(language).keys - lifted | {*map(ban_key, own)}
            )
        return self._in_force[key]

    async def ban(self, server_id: int, reading: Reading) -> Change:
        async with self._turns.of(server_id):
            own, lifted = self._stored.get(server_id, ServerBans())
            if len(own) + len(reading.clues) > MAX_BANS:
                raise Refusal("bans-too-many", most=MAX_BANS)
            given = {ban_key(word): word for word in reading.clues}
            new = [given[key] for key in given.keys() - self.of(server_id).keys]
            # A shipped one is stored too, so that it holds in the other language.
            added = (given[key] for key in given.keys() - set(map(ban_key, own)))
            await self._set(server_id, ServerBans(own.union(added), lifted.difference(given)))
        return Change(reading, new, len(given) - len(new))

    async def unban(self, server_id: int, reading: Reading) -> Change:
        async with self._turns.of(server_id):
            own, lifted = self._stored.get(server_id, ServerBans())
            given = set(map(ban_key, reading.clues))
            done = given & self.of(server_id).keys
            kept = frozenset(word for word in own if ban_key(word) not in given)
            await self._set(server_id, ServerBans(kept, lifted | (done & _ever_shipped())))
        return Change(reading, list(done), len(given - done))

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        """A guess may have been banned since it was made."""
        server_id = scene.round.seat.server_id
        is_strict = server_id in self._stored
        return replace(scene, masked=self.of(server_id).masked) if is_strict else scene

    async def erase_server(self, server_id: int) -> None:
        await self._set(server_id, ServerBans())
        del self._stored[server_id]

    async def _set(self, server_id: int, new: ServerBans) -> None:
        await bans.change(self._db, server_id, self._stored.get(server_id, ServerBans()), new)
        self._stored[server_id] = new
        for language in LANGUAGES:
            self._in_force.pop((server_id, language), None)


@cache
def _shipped(language: str) -> BannedWords:
    _, *lines = (DATA / "words" / f"banned-{language}.txt").read_text(encoding="utf-8").splitlines()
    return BannedWords(frozenset(ban_key(word) for line in lines for word in line.split()))


def _ever_shipped() -> set[str]:
    return {key for language in LANGUAGES for key in _shipped(language).keys}
