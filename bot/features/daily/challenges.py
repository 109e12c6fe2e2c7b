"""Which day it is on a server, and that day's challenge. A day that is over never comes back.

The exception is a day that only a wrong clock had ended.
"""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from discord.utils import snowflake_time

from bot.core.refusal import Refusal
from bot.core.round import AnyRound, Request
from bot.core.rules import Rules
from bot.core.spelling import letters
from bot.core.turns import Turns
from bot.delivery.calls import Call
from bot.delivery.clock import DAYS_BETWEEN_ZONES
from bot.features.daily import rules
from bot.features.daily.sql import days, streaks, tries
from bot.features.daily.sql.days import Challenge
from bot.features.words.choice import WordChoice
from bot.features.words.dictionary import Entry
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.services.feature import Services
from bot.services.settings import LANGUAGE, TIMEZONE, Change, ServerSettings
from bot.store import rounds
from bot.store.database import Transaction

MIDNIGHT = "daily-midnight"


class Challenges:
    def __init__(self, services: Services, words: WordChoice) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._settings = services.settings
        self._random = services.random
        self._words = words
        self._first_open_day: dict[int, int] = {}
        self._last_drawn_day: dict[int, int] = {}
        self._pools: dict[str, list[Entry]] = {}  # by language
        self._drawing = Turns[int]()
        self._latest_event_id = 0

    async def load(self) -> None:
        self._latest_event_id = await rounds.latest_event_id(self._db)
        self._first_open_day = await days.first_open_days(self._db)
        for server_id, (day, word) in (await days.open_words(self._db)).items():
            self._keep_secret(server_id, day, word)

    def note_event(self, _: AnyRound, request: Request | None) -> None:
        if isinstance(request, Call):
            self._latest_event_id = request.id

    def today(self, server_id: int) -> int:
        local = self._settings.local_time(server_id).toordinal()
        return max(local, self._first_open_day_of(server_id))

    def is_ahead(self, server_id: int) -> bool:
        """After a move to the west, the day's challenge may outlast a midnight."""
        return self.today(server_id) > self._settings.local_time(server_id).toordinal()

    def end_of(self, server_id: int, day: int) -> float:
        is_over = not self._first_open_day_of(server_id) <= day <= self._last_real_day(server_id)
        return 0 if is_over else _midnight_after(day, self._settings.of(server_id))

    async def current(self, server_id: int) -> Challenge:
        async with self._drawing.of(server_id):
            await self._drop_false_days(server_id)
            day, real_day = self.today(server_id), self._real_day(server_id)
            # Days that a clock skipped break no streak. A move to the west also gets here,
            # but `move_midnight` has by then ended the streaks that were really broken.
            if real_day < day:
                async with self._db.transaction() as transaction:
                    await streaks.extend_streaks(transaction, server_id, real_day, day)
            drawn = await days.challenge(self._db, server_id, day)
            return drawn or await self._draw(server_id, day)

    async def erase_server(self, server_id: int) -> None:
        self._first_open_day.pop(server_id, None)
        self._last_drawn_day.pop(server_id, None)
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
        new = Challenge(day, word, setups, rules.AROUND_PAR)
        async with self._db.transaction() as transaction:
            await days.add_challenge(transaction, server_id, new)
            await self._open(transaction, server_id, day, self._settings.of(server_id))
        self._keep_secret(server_id, day, word)
        return new

    def _keep_secret(self, server_id: int, day: int, word: str) -> None:
        self._last_drawn_day[server_id] = day
        self._words.withhold(server_id, word)

    async def _open(
        self, transaction: Transaction, server_id: int, day: int, settings: ServerSettings
    ) -> None:
        await days.close_days_before(transaction, server_id, day)
        self._first_open_day[server_id] = day
        await self._agenda.put(
            transaction, MIDNIGHT, server_id, server_id, _midnight_after(day, settings)
        )

    async def at_midnight(self, server_id: int) -> None:
        """Yesterday's tries go, and with them the marks of members who have been forgotten."""
        async with self._drawing.of(server_id):
            await self._drop_false_days(server_id)
            day, was = self.today(server_id), self._first_open_day.get(server_id, 0)
            if day > was + DAYS_BETWEEN_ZONES:
                # The clock may be wrong. Until the next midnight, that day can still come back.
                async with self._db.transaction() as transaction:
                    await self._open(transaction, server_id, day, self._settings.of(server_id))
                return
            async with self._db.transaction() as transaction:
                await days.close_days_before(transaction, server_id, day)
            self._first_open_day[server_id] = day
            await tries.drop_tries_before(self._db, server_id, day)
            async with self._db.transaction() as transaction:
                if self._is_drawn(server_id):
                    await self._open(transaction, server_id, day, self._settings.of(server_id))
                else:
                    self._words.release(server_id)
                    await self._agenda.remove(transaction, MIDNIGHT, server_id)

    async def move_midnight(self, transaction: Transaction, change: Change) -> None:
        """A new time zone may cut a day short, or skip one. No streak pays for that."""
        server_id = change.server_id
        if not change.alters(TIMEZONE) or server_id not in self._first_open_day:
            return
        was, local = self.today(server_id), change.new.local_time().toordinal()
        if local > was and self._is_drawn(server_id):
            change.warnings.append("daily-ended-by-timezone")
        elif local < was:
            change.warnings.append("daily-prolonged-by-timezone")
            await streaks.end_broken(transaction, server_id, was)
        await self._open(transaction, server_id, was, change.new)
        if _midnight_after(was, change.new) < _midnight_after(was, change.old):
            await streaks.extend_streaks(transaction, server_id, was, max(was, local) + 1)

    def _real_day(self, server_id: int) -> int:
        """Discord's ids tell its own time, so a clock that is behind makes no day look false."""
        local = self._settings.local_time(server_id)
        latest_event = snowflake_time(self._latest_event_id).astimezone(local.tzinfo)
        return max(local, latest_event).toordinal()

    def _last_real_day(self, server_id: int) -> int:
        return self._real_day(server_id) + DAYS_BETWEEN_ZONES

    def _first_open_day_of(self, server_id: int) -> int:
        day = self._first_open_day.get(server_id, 0)
        return day if day <= self._last_real_day(server_id) else 0

    async def _drop_false_days(self, server_id: int) -> None:
        """Go back to the last day that was drawn before the clock went wrong."""
        last_real = self._last_real_day(server_id)
        if self._first_open_day.get(server_id, 0) <= last_real:
            return
        async with self._db.transaction() as transaction:
            await streaks.recount_to(transaction, server_id, last_real)
            latest = await days.drop_after(transaction, server_id, last_real)
            day = max(latest, self._settings.local_time(server_id).toordinal())
            await self._open(transaction, server_id, day, self._settings.of(server_id))
        if challenge := await days.challenge(self._db, server_id, day):
            self._keep_secret(server_id, day, challenge.word)

    def _is_drawn(self, server_id: int) -> bool:
        return self._last_drawn_day.get(server_id) == self.today(server_id)


def _suits(entry: Entry) -> bool:
    word, traits = entry
    return traits.tier in rules.WORD_TIERS and len(letters(word)) in rules.WORD_LETTERS


def _midnight_after(day: int, settings: ServerSettings) -> float:
    zone = ZoneInfo(settings[TIMEZONE])
    return datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()
