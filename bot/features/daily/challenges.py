"""Which day it is on a server, and that day's challenge.

A day is the ordinal of a date. A server's day is its local date, except after a move to a time
zone further west: a day that is over never comes back, so the server keeps the day that it had
reached until its new zone catches up.
"""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.rules import Rules
from bot.features.daily import rules
from bot.features.daily.sql import days, streaks, tries
from bot.features.daily.sql.days import Challenge
from bot.features.dictionary.draws import DictionaryDraws
from bot.features.dictionary.shipped import Entry
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.plumbing.turns import Turns
from bot.services.feature import Services
from bot.services.server_settings import LANGUAGE, TIMEZONE, Change, ServerSettings
from bot.store.database import Transaction
from bot.text.spelling import letters

MIDNIGHT = "daily-midnight"


class Challenges:
    def __init__(self, services: Services, words: DictionaryDraws) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._settings = services.settings
        self._random = services.random
        self._words = words
        self._day_reached: dict[int, int] = {}  # by server
        self._pools: dict[str, list[Entry]] = {}  # by language
        self._drawing = Turns[int]()

    async def load(self) -> None:
        self._day_reached = await days.reached(self._db)
        for server_id, word in (await days.open_words(self._db)).items():
            self._words.withhold(server_id, word)

    def today(self, server_id: int) -> int:
        return max(self._settings.local_day(server_id), self._day_reached.get(server_id, 0))

    def is_ahead(self, server_id: int) -> bool:
        """Whether today's challenge outlasts the next midnight, after a move to the west."""
        return self.today(server_id) > self._settings.local_day(server_id)

    def end_of(self, server_id: int, day: int) -> float:
        """When that day ends, or 0 if it is over."""
        is_over = day < self.today(server_id)
        return 0 if is_over else _midnight_after(day, self._settings.of(server_id))

    async def current(self, server_id: int) -> Challenge:
        async with self._drawing.of(server_id):
            day = self.today(server_id)
            drawn = await days.challenge(self._db, server_id, day)
            return drawn or await self._draw(server_id, day)

    async def erase_server(self, server_id: int) -> None:
        self._day_reached.pop(server_id, None)
        self._words.release(server_id)

    async def _draw(self, server_id: int, day: int) -> Challenge:
        language = self._settings.of(server_id)[LANGUAGE]
        if language not in self._pools:
            self._pools[language] = list(filter(_suits, self._words.entries(server_id)))
        pool = self._pools[language]
        past = set(await days.past_words(self._db, server_id))
        fresh = [entry for entry in pool if entry.word not in past]
        entry = await self._words.draw(server_id, fresh) or await self._words.draw(server_id, pool)
        if not entry:
            raise Refusal("daily-no-word")
        word = entry.word
        setup = Setup(word, language, Mode.DICTIONARY, entry.traits.tier)
        states: dict[str, Rules] = {
            HangmanSpec.name: Hangman.begin(setup),
            HuntSpec.name: rules.draw_hunt(self._random),
        }
        setups = {game: state.saved_setup for game, state in states.items()}
        new = Challenge(day, word, setups)
        async with self._db.transaction() as transaction:
            await days.add_challenge(transaction, server_id, new)
            await self._open(transaction, server_id, day, self._settings.of(server_id))
        self._words.withhold(server_id, word)
        return new

    async def _open(
        self, transaction: Transaction, server_id: int, day: int, settings: ServerSettings
    ) -> None:
        """Close the days before this one, and book its midnight."""
        await days.reach(transaction, server_id, day)
        self._day_reached[server_id] = day
        await self._agenda.put(
            transaction, MIDNIGHT, server_id, server_id, _midnight_after(day, settings)
        )

    async def at_midnight(self, server_id: int) -> None:
        """Begin the new day, and delete the old tries, which still hold forgotten members' ids."""
        async with self._drawing.of(server_id):
            day = self.today(server_id)
            # The new day is stored first, so that no time zone reopens a day whose tries are gone.
            await days.reach(self._db, server_id, day)
            self._day_reached[server_id] = day
            await tries.drop_old_tries(self._db, server_id, day)
            is_drawn = await days.challenge(self._db, server_id, day)
            if not is_drawn:
                self._words.release(server_id)
            keeps_results = await tries.finishers(self._db, server_id, day - 1)
            async with self._db.transaction() as transaction:
                if is_drawn or keeps_results:
                    await self._open(transaction, server_id, day, self._settings.of(server_id))
                else:
                    await self._agenda.remove(transaction, MIDNIGHT, server_id)

    async def move_midnight(self, transaction: Transaction, change: Change) -> None:
        """A new time zone may cut a day short, or skip one. Neither breaks a streak."""
        server_id = change.server_id
        if not change.alters(TIMEZONE) or server_id not in self._day_reached:
            return
        day, new_local_day = self.today(server_id), change.new.local_time().toordinal()
        if new_local_day > day and await days.challenge(transaction, server_id, day):
            change.warnings.append("daily-ended-by-timezone")
        elif new_local_day < day:
            change.warnings.append("daily-prolonged-by-timezone")
        await self._open(transaction, server_id, day, change.new)
        if _midnight_after(day, change.new) < _midnight_after(day, change.old):
            await streaks.extend_streaks(transaction, server_id, day, max(day, new_local_day) + 1)

    async def excuse_outage(
        self, transaction: Transaction, began_at: float, only_on: int | None
    ) -> None:
        """A day whose end the bot has missed breaks no streak."""
        for server_id in [only_on] if only_on else list(self._day_reached):
            zone = ZoneInfo(self._settings.of(server_id)[TIMEZONE])
            first_missed = datetime.fromtimestamp(began_at, zone).toordinal()
            if first_missed < (today := self.today(server_id)):
                await streaks.extend_streaks(transaction, server_id, first_missed, today)


def _suits(entry: Entry) -> bool:
    word, traits = entry
    return traits.tier in rules.WORD_TIERS and len(letters(word)) in rules.WORD_LETTERS


def _midnight_after(day: int, settings: ServerSettings) -> float:
    zone = ZoneInfo(settings[TIMEZONE])
    return datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()
