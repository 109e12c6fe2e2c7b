"""Which day it is on a server, and that day's challenge. A day that is over never comes back."""

from dataclasses import replace
from datetime import date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.rules import Rules
from bot.core.spelling import letters
from bot.core.turns import Turns
from bot.features.agenda.agenda import Agenda
from bot.features.daily import rules
from bot.features.settings.options import ServerSettings
from bot.features.settings.settings import Settings, local_time
from bot.features.words.banned import MASK
from bot.features.words.choice import WordChoice
from bot.games.hangman.options import Mode
from bot.games.hangman.rules import Hangman, Setup
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.store import agenda, daily
from bot.store.daily import Challenge
from bot.store.database import Database, Transaction

_MIDNIGHT = "daily-midnight"


class Challenges:
    def __init__(
        self, db: Database, agenda: Agenda, settings: Settings, words: WordChoice, random: Random
    ) -> None:
        self._db = db
        self._agenda = agenda
        self._settings = settings
        self._words = words
        self._random = random
        self._first_open_day: dict[int, int] = {}
        self._open_words: dict[int, tuple[int, str]] = {}  # by server, with its day
        self._drawing = Turns[int]()
        agenda.handlers[_MIDNIGHT] = self._at_midnight
        settings.on_change.append(self._on_change)

    async def load(self) -> None:
        self._first_open_day = await daily.first_open_days(self._db)
        self._open_words = await daily.open_words(self._db)

    def today(self, server_id: int) -> int:
        local = self._settings.local_time(server_id).toordinal()
        return max(local, self._first_open_day.get(server_id, 0))

    def is_ahead(self, server_id: int) -> bool:
        """After a move to the west, the day's challenge may outlast a midnight."""
        return self.today(server_id) > self._settings.local_time(server_id).toordinal()

    def end_of(self, server_id: int, day: int) -> float:
        is_over = day < self._first_open_day.get(server_id, 0)
        return 0 if is_over else _midnight_after(day, self._settings.of(server_id))

    def word_of(self, server_id: int) -> str | None:
        """Today's, if it has been drawn."""
        day, word = self._open_words.get(server_id, (0, ""))
        return word if day and day == self.today(server_id) else None

    async def current(self, server_id: int) -> Challenge:
        async with self._drawing.of(server_id):
            day = self.today(server_id)
            return await daily.challenge(self._db, server_id, day) or await self._draw(
                server_id, day
            )

    async def past(self, server_id: int, day: int) -> Challenge | None:
        """To be shown, so without a word that has been banned since."""
        old = await daily.challenge(self._db, server_id, day)
        language = self._settings.of(server_id).language
        is_banned = old and self._words.is_banned(old.word, server_id, language)
        return replace(old, word=MASK) if old and is_banned else old

    async def erase_server(self, server_id: int) -> None:
        await daily.erase_server(self._db, server_id)
        self._first_open_day.pop(server_id, None)
        self._open_words.pop(server_id, None)

    async def _draw(self, server_id: int, day: int) -> Challenge:
        pool = [
            entry
            for entry in self._words.entries(server_id)
            if entry.tier in rules.WORD_TIERS and len(letters(entry.word)) in rules.WORD_LETTERS
        ]
        past = set(await daily.past_words(self._db, server_id))
        fresh = [entry for entry in pool if entry.word not in past]
        entry = await self._words.draw(server_id, fresh) or await self._words.draw(server_id, pool)
        if not entry:
            raise Refusal("daily-no-word")
        word, tier, _ = entry
        setup = Setup(word, self._settings.of(server_id).language, Mode.DICTIONARY, tier)
        states: dict[str, Rules] = {
            HangmanSpec.name: Hangman.begin(setup),
            HuntSpec.name: rules.draw_hunt(self._random),
        }
        new = Challenge(day, word, {game: state.saved_setup for game, state in states.items()})
        async with self._db.transaction() as transaction:
            await daily.add_challenge(transaction, server_id, new)
            await self._open(transaction, server_id, day, self._settings.of(server_id))
        self._open_words[server_id] = day, word
        return new

    async def _open(
        self, transaction: Transaction, server_id: int, day: int, settings: ServerSettings
    ) -> None:
        await daily.close_days_before(transaction, server_id, day)
        self._first_open_day[server_id] = day
        await self._agenda.put(
            transaction, _MIDNIGHT, server_id, server_id, _midnight_after(day, settings)
        )

    async def _at_midnight(self, server_id: int) -> None:
        """Yesterday's tries go, and with them the marks of members who have been forgotten."""
        async with self._drawing.of(server_id):
            day = self.today(server_id)
            async with self._db.transaction() as transaction:
                await daily.close_days_before(transaction, server_id, day)
            self._first_open_day[server_id] = day
            await daily.drop_tries_before(self._db, server_id, day)
            async with self._db.transaction() as transaction:
                if self.word_of(server_id):
                    await self._open(transaction, server_id, day, self._settings.of(server_id))
                else:
                    await agenda.remove(transaction, _MIDNIGHT, server_id)

    async def _on_change(
        self, transaction: Transaction, server_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        """A new time zone may cut a day short, or skip one. No streak pays for that."""
        if new.timezone == old.timezone or server_id not in self._first_open_day:
            return
        was, local = self.today(server_id), local_time(new)
        await self._open(transaction, server_id, was, new)
        if _midnight_after(was, new) < _midnight_after(was, old):
            await daily.extend_streaks(transaction, server_id, was, max(was, local.toordinal()) + 1)


def _midnight_after(day: int, settings: ServerSettings) -> float:
    zone = ZoneInfo(settings.timezone)
    return datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()
