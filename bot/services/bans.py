"""The words that each server keeps out: its own bans, and its language's shipped slurs."""

from collections.abc import Awaitable, Callable, Collection
from functools import cache

from bot.core.refusal import Refusal
from bot.core.seat import NO_SERVER
from bot.plumbing.turns import Turns
from bot.resources import DATA
from bot.services.server_settings import LANGUAGE, Settings
from bot.store import bans
from bot.store.bans import ServerBans
from bot.store.database import Database, Transaction
from bot.text.banned import BannedWords, ban_key
from bot.text.spelling import LANGUAGES, in_dictionary_order

MAX_BANS = 5_000
_FALSE_FRIENDS = {("fr", "retard")}  # harmless in that language, though a slur in another


class Bans:
    def __init__(self, db: Database, settings: Settings) -> None:
        # Each runs inside the commit that changes a server's bans, and takes that server's id.
        self.on_change: list[Callable[[Transaction, int], Awaitable[None]]] = []
        self.after_change: list[Callable[[int], None]] = []  # each is called once it is on disk
        self._db = db
        self._settings = settings
        self._stored: dict[int, ServerBans] = {}
        # By server and language, for the servers that have changed their bans.
        self._in_force: dict[tuple[int, str], BannedWords] = {}
        self._turns = Turns[int]()

    async def load(self) -> None:
        self._stored = await bans.by_server(self._db)

    def own(self, server_id: int) -> list[str]:
        """A server's own bans, without the shipped slurs, which are never shown."""
        shipped = _ever_shipped()
        words = self._stored.get(server_id, ServerBans()).own
        return sorted((w for w in words if ban_key(w) not in shipped), key=in_dictionary_order)

    def of(self, server_id: int, language: str | None = None) -> BannedWords:
        key = _, language = server_id, language or self._settings.of(server_id)[LANGUAGE]
        if server_id == NO_SERVER:
            return _shipped_outside_servers(language)
        if server_id not in self._stored:
            return _shipped(language)
        if key not in self._in_force:
            own, lifted = self._stored[server_id]
            kept = (word for word in _shipped_words(language) if ban_key(word) not in lifted)
            self._in_force[key] = BannedWords.of([*kept, *own])
        return self._in_force[key]

    async def ban(self, server_id: int, words: Collection[str]) -> tuple[int, int]:
        """Returns how many words are newly banned, and how many were banned already."""
        async with self._turns.of(server_id):
            own, lifted = self._stored.get(server_id, ServerBans())
            given = {ban_key(word): word for word in words}
            if len(given.keys() | map(ban_key, own)) > MAX_BANS:
                raise Refusal("bans-too-many", most=MAX_BANS)
            new = given.keys() - self.of(server_id).keys
            # A shipped ban is stored too, so that it still holds if the server changes language.
            added = (given[key] for key in given.keys() - set(map(ban_key, own)))
            await self._set(server_id, ServerBans(own.union(added), lifted.difference(given)))
        return len(new), len(given) - len(new)

    async def unban(self, server_id: int, words: Collection[str]) -> tuple[int, int]:
        """Returns how many words are let back in, and how many were not banned."""
        async with self._turns.of(server_id):
            own, lifted = self._stored.get(server_id, ServerBans())
            given = set(map(ban_key, words))
            done = given & self.of(server_id).keys
            kept = frozenset(word for word in own if ban_key(word) not in given)
            await self._set(server_id, ServerBans(kept, lifted | (done & _ever_shipped())))
        return len(done), len(given - done)

    async def erase_server(self, server_id: int) -> None:
        await bans.erase_server(self._db, server_id)
        self._stored.pop(server_id, None)
        self._forget_in_force(server_id)

    async def _set(self, server_id: int, new: ServerBans) -> None:
        old = self._stored.get(server_id, ServerBans())
        async with self._db.transaction() as transaction:
            await bans.change(transaction, server_id, old, new)
            for listener in self.on_change:
                await listener(transaction, server_id)
        self._stored[server_id] = new
        self._forget_in_force(server_id)
        for tell in self.after_change:
            tell(server_id)

    def _forget_in_force(self, server_id: int) -> None:
        for language in LANGUAGES:
            self._in_force.pop((server_id, language), None)


@cache
def _shipped_words(language: str) -> list[str]:
    _, *lines = (DATA / "words" / f"banned-{language}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.split()]


@cache
def _shipped(language: str) -> BannedWords:
    return BannedWords.of(_shipped_words(language))


@cache
def _shipped_outside_servers(language: str) -> BannedWords:
    """Friends may have Discord in different languages, so every language's bans hold for them."""
    words = (word for each in LANGUAGES for word in _shipped_words(each))
    return BannedWords.of(word for word in words if (language, word) not in _FALSE_FRIENDS)


def _ever_shipped() -> set[str]:
    return {key for language in LANGUAGES for key in _shipped(language).keys}
