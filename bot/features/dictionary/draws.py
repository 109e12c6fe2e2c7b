"""Draws a word of the dictionary that a server allows, and has not had lately."""

from collections.abc import Callable

from bot.core.seat import NO_SERVER
from bot.features.dictionary import sql
from bot.features.dictionary.shipped import Dictionary, Entry
from bot.services.feature import Services
from bot.services.server_settings import LANGUAGE
from bot.text.spelling import fold

OLDEST_SHARE = 5  # once a pool is used up, only its oldest fifth may come again

_HANDFUL = 40
_NOUN_SHARE = 0.75  # nouns are preferred, since verbs and adjectives often make dull rounds
_EVERYDAY_WEIGHT = 6  # against 1 for any other word


class DictionaryDraws:
    def __init__(self, services: Services, shipped: Dictionary) -> None:
        self._db = services.db
        self._bans = services.bans
        self._settings = services.settings
        self._random = services.random
        self._dictionary = shipped
        self._withheld: dict[int, str] = {}  # by server, folded

    def withhold(self, server_id: int, word: str) -> None:
        """Keep a word out of a server's draws, until it is released or another is withheld."""
        self._withheld[server_id] = fold(word)

    def release(self, server_id: int) -> None:
        self._withheld.pop(server_id, None)

    def entries(self, server_id: int) -> list[Entry]:
        return self._dictionary.languages[self._settings.of(server_id)[LANGUAGE]].entries

    def may_draw(self, server_id: int, language: str | None = None) -> Callable[[str], bool]:
        banned, withheld = self._bans.of(server_id, language), self._withheld.get(server_id)
        return lambda word: not banned.found_in(word) and fold(word) != withheld

    async def draw(
        self, server_id: int, pool: list[Entry], *, is_remembered: bool = True
    ) -> Entry | None:
        """Draw an allowed word that is new to the server, or else one that it had long ago."""
        may_draw = self.may_draw(server_id)
        # A random handful nearly always holds a new word, which spares reading the whole history.
        handful = self._random.sample(pool, min(len(pool), _HANDFUL))
        seen = await sql.seen_among(self._db, server_id, [each.word for each in handful])
        fresh = [each for each in handful if each.word not in seen and may_draw(each.word)]
        entry = self._favourite(fresh) if fresh else await self._least_seen(server_id, pool)
        if entry and is_remembered:
            await self.mark_seen(server_id, entry.word)
        return entry

    def draw_without_history(self, pool: list[Entry], language: str) -> Entry | None:
        may_draw = self.may_draw(NO_SERVER, language)
        handful = self._random.sample(pool, min(len(pool), _HANDFUL))
        allowed = [entry for entry in handful if may_draw(entry.word)]
        return self._favourite(allowed) if allowed else None

    async def mark_seen(self, server_id: int, word: str) -> None:
        await sql.mark_seen(self._db, server_id, self._settings.of(server_id)[LANGUAGE], word)

    def _favourite(self, entries: list[Entry]) -> Entry:
        """Pick one of the entries, most often a well-known noun."""
        wants_noun = self._random.random() < _NOUN_SHARE
        kind = [e for e in entries if (e.traits.classes[0] == "noun") == wants_noun] or entries
        weights = [_EVERYDAY_WEIGHT if entry.traits.is_everyday else 1 for entry in kind]
        return self._random.choices(kind, weights)[0]

    async def _least_seen(self, server_id: int, pool: list[Entry]) -> Entry | None:
        may_draw = self.may_draw(server_id)
        ages = {word: age for age, word in enumerate(await sql.seen(self._db, server_id))}
        fresh = [entry for entry in pool if entry.word not in ages and may_draw(entry.word)]
        if fresh:
            return self._favourite(fresh)
        by_age = sorted((e for e in pool if e.word in ages), key=lambda entry: ages[entry.word])
        oldest = by_age[: len(by_age) // OLDEST_SHARE]
        self._random.shuffle(oldest)
        return next((entry for entry in oldest + by_age if may_draw(entry.word)), None)
