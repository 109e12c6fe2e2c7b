"""A member's try at the day's challenge: a private round that can be played only once."""

import math
from dataclasses import replace
from typing import Any

from bot.core.refusal import Refusal
from bot.core.reply import Button
from bot.core.round import AnyRound
from bot.core.rules import Ending, Rules
from bot.core.scene import Scene
from bot.core.seat import Seat, SeatKind
from bot.core.wording import Wording
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.clock import now
from bot.features.daily import rules
from bot.features.daily.card_posting import Cards
from bot.features.daily.challenges import Challenges
from bot.features.daily.reminders import REMIND
from bot.features.daily.sql import days, reminders, streaks, tries
from bot.features.ranking.scoring import Scoring
from bot.services.feature import Services
from bot.services.server_settings import TIMEZONE, Change
from bot.store.database import Transaction


class Tries:
    def __init__(
        self, services: Services, challenges: Challenges, cards: Cards, scoring: Scoring
    ) -> None:
        self._db = services.db
        self._games = services.games
        self._engine = services.engine
        self._boards = services.boards
        self._challenges = challenges
        self._cards = cards
        self._scoring = scoring

    async def open(self, call: InteractionCall, game: str) -> None:
        """Start the member's try, or show it again as it stands."""
        challenge = await self._challenges.current(call.server_id)
        day, state = challenge.day, self._games[game].rules
        seat = Seat(SeatKind.DAILY, call.server_id, member_id=call.member.id, day=day)
        finished_id = None

        async def deal() -> tuple[Rules, str] | None:
            nonlocal finished_id
            has_tried, finished_id = await tries.tried(self._db, seat, game)
            return None if has_tried else (state.restore(challenge.setups[game]), "")

        async def mark(transaction: Transaction, round: AnyRound) -> None:
            await tries.add_try(transaction, seat, game, round.id)
            await reminders.move_link(transaction, call.seat, call.member.id)

        round = await self._engine.start(call, seat, game, deal, mark)
        if finished_id and (saved := await self._engine.saved(finished_id)):
            round = saved.restore(state)
        if not round:
            raise Refusal("daily-already-tried", next=self._next_line(call.server_id, call.t))
        if round.id != call.id:
            self._boards.show_again(round, call)

    async def score(self, transaction: Transaction, round: AnyRound) -> None:
        """Record a try that was won or lost. One that runs into midnight earns nothing."""
        seat, day = round.seat, round.seat.day
        if seat.kind != SeatKind.DAILY or round.ending not in (Ending.WON, Ending.LOST):
            return
        if await tries.finished(transaction, seat) == 1:
            await days.count_player(transaction, seat.server_id, day)
        await reminders.note_play(transaction, seat.server_id, seat.member_id)
        if round.ending == Ending.WON:
            await streaks.add_win(transaction, seat)
        if not rules.is_cleared(round):
            player, points = round.moves[-1].player, rules.points(round)
            finisher = tries.Finisher(round.game, player, points, rules.squares(round))
            await tries.finish_try(transaction, seat.server_id, day, finisher, now())
            await self._scoring.add_daily_points(transaction, round, points)
        await self._cards.outdate(transaction, seat.server_id)

    def seconds_left(self, seat: Seat) -> float | None:
        if seat.kind != SeatKind.DAILY:
            return None
        return self._challenges.end_of(seat.server_id, seat.day) - now()

    async def restart_timers(self, change: Change) -> None:
        if change.alters(TIMEZONE):
            self._engine.restart_idle(
                lambda seat: seat.server_id == change.server_id and seat.kind == SeatKind.DAILY
            )

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        round, t = scene.round, scene.t
        if round.seat.kind != SeatKind.DAILY:
            return scene
        scene = replace(scene, occasion=t("daily-title"), may_play_again=False)
        if not round.ending:
            return scene
        key = "daily-cleared" if rules.is_cleared(round) else "daily-result"
        result = t(key, squares=rules.squares(round), points=rules.points(round))
        streak = await self.streak_line(round.seat.server_id, round.seat.member_id, t)
        if round.seat.day < self._challenges.today(round.seat.server_id):
            last_line = t("daily-day-over")
        else:
            last_line = t("daily-tomorrow", next=self._next_line(round.seat.server_id, t))
        lines = [result if round.moves else None, streak, last_line]
        remind = Button(t("reminder-button"), "🔔", REMIND, "")
        return replace(scene, outcome=list(filter(None, lines)), controls=[remind])

    async def streak_line(self, server_id: int, member_id: int, t: Wording) -> str | None:
        today = self._challenges.today(server_id)
        length, best = await streaks.streak(self._db, server_id, member_id, today)
        return t("daily-streak", days=length, best=best) if best else None

    async def clear_points(
        self, transaction: Transaction, server_id: int, member_id: int | None
    ) -> None:
        await tries.unlist(transaction, server_id, member_id)
        await self._cards.outdate(transaction, server_id)

    async def erase_member(self, member_id: int) -> None:
        servers = await tries.servers_tried_on(self._db, member_id)
        async with self._db.transaction() as transaction:
            await tries.blank_tries(transaction, member_id)
            for server_id in servers:
                await self._cards.outdate(transaction, server_id)

    def _next_line(self, server_id: int, t: Wording) -> str:
        if not self._challenges.is_ahead(server_id):
            return t("daily-next")
        seconds = self._challenges.end_of(server_id, self._challenges.today(server_id)) - now()
        return t("daily-next-later", hours=math.ceil(seconds / 3600))
