"""Puts each channel's moves in order, judges them, and commits them before anyone is told.

discord.py runs each event as its own task, in the order of arrival. That order survives only
if a task asks for its channel's turn before it first waits for anything, so callers must not
await on their way here. No turn is ever held across a request to Discord.
"""

import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from random import Random

from bot.core.background import Background
from bot.core.refusal import QuietRefusal, Refusal
from bot.core.round import Move, Round
from bot.core.rules import Ending, Game, Situation
from bot.core.turns import Turns
from bot.delivery.board import LiveRound
from bot.delivery.boards import Announcer
from bot.delivery.calls import Call
from bot.engine import fairness
from bot.features.settings.settings import Servers
from bot.features.words.dictionary import Dictionary
from bot.store import erasure, rounds
from bot.store.database import Database
from bot.store.errors import StoreBusy

log = logging.getLogger(__name__)

_EXPIRY_RETRY_SECONDS = 30


class Referee:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        dictionary: Dictionary,
        announcer: Announcer,
        background: Background,
        dice: Random,
    ) -> None:
        self._db = db
        self._servers = servers
        self._dictionary = dictionary
        self._announcer = announcer
        self._background = background
        self._dice = dice
        self._turns = Turns()
        self._live: dict[int, dict[str, LiveRound]] = {}  # by channel, then by game
        self._behind: list[LiveRound] = []

    async def restore(self) -> None:
        for saved in await rounds.open_rounds(self._db):
            live = LiveRound(saved.round, saved.board_id, saved.moves_shown, may_have_arrived=True)
            for round in saved.unshown:
                live.report(round)
            if live.is_behind:
                self._behind.append(live)
            if not live.round.ending:
                self._seat(live)

    def catch_up(self) -> None:
        """Show what the last run committed but did not get to show."""
        for live in self._behind:
            self._announcer.announce(live, repost=True)
        self._behind.clear()

    def live_rounds(self) -> Iterator[LiveRound]:
        return (live for games in self._live.values() for live in games.values())

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[Mapping[str, LiveRound]]:
        """The channel's live rounds by game, once all that came before has been dealt with."""
        async with self._turns.of(channel_id):
            yield dict(self._live.get(channel_id, {}))

    async def start(
        self, call: Call, game: str, prepare: Callable[[], Awaitable[tuple[Game, str]]]
    ) -> LiveRound | None:
        """The new round; or None, if the game was already live and its board is shown again.

        `prepare` gives the first state, and the options that would start another like it.
        """
        if not call.bot_permissions.send_messages:
            raise Refusal("cannot-speak")
        async with self.turn(call.channel_id) as live_rounds:
            if game in live_rounds:
                self._announcer.announce(live_rounds[game], repost=True)
                return None
            state, options = await prepare()
            live = LiveRound(
                Round(call.id, call.server_id, call.channel_id, call.member.id, options, state)
            )
            if not await rounds.add(self._db, live.round):
                return None
            self._seat(live)
            self.restart_idle_timer(live)
            self._announcer.announce(live, repost=True)
            return live

    async def show_again(self, call: Call, game: str) -> bool:
        """Move a live round's board to the bottom. False if the game is not live."""
        async with self.turn(call.channel_id) as live_rounds:
            if game in live_rounds:
                self._announcer.announce(live_rounds[game], repost=True)
            return game in live_rounds

    def is_live(self, channel_id: int, game: str, round_id: int) -> bool:
        live = self._live.get(channel_id, {}).get(game)
        return live is not None and live.round.id == round_id

    def is_listening(self, channel_id: int) -> bool:
        """Whether a round is live, or may be by the time that a message gets its turn."""
        return channel_id in self._live or self._turns.is_wanted(channel_id)

    async def hear(self, call: Call, text: str) -> None:
        """Play a message that is a move. Chat costs no query and no request."""
        async with self.turn(call.channel_id) as live_rounds:
            for live in live_rounds.values():
                if move := live.round.game.read(text):
                    await self._play(call, live, move)

    async def play(
        self, call: Call, game: str, move: str, round_id: int | None = None
    ) -> LiveRound:
        """Play an explicit move. A control names its round, which may be over by now."""
        async with self.turn(call.channel_id) as live_rounds:
            live = live_rounds.get(game)
            if not live or round_id not in (None, live.round.id):
                raise Refusal("round-over" if round_id else f"no-round.{game}")
            await self._play(call, live, move)
            return live

    async def end(self, live: LiveRound, ending: Ending, *, repost: bool = True) -> None:
        """End a round from outside its rules. The caller holds the channel's turn."""
        round = replace(live.round, ending=ending)
        await rounds.end(self._db, round, self._servers.local_time(round.server_id))
        self._advance(live, round, repost=repost)

    async def abandon(self, is_gone: Callable[[Round[Game]], bool]) -> None:
        """End the rounds of a channel or server that no longer exists, without a word."""
        for live in [live for live in self.live_rounds() if is_gone(live.round)]:
            async with self.turn(live.round.channel_id):
                if not live.round.ending:
                    live.is_abandoned = True
                    await self.end(live, Ending.STOPPED)

    async def forget(self, member_id: int) -> None:
        """Erase a member, holding each channel that has, or may be about to have, their move."""

        def signed() -> list[LiveRound]:
            return [live for live in self.live_rounds() if live.round.is_signed_by(member_id)]

        channel_ids = {live.round.channel_id for live in signed()} | self._turns.wanted()
        async with AsyncExitStack() as turns:
            for channel_id in sorted(channel_ids):
                await turns.enter_async_context(self.turn(channel_id))
            await erasure.erase_member(self._db, member_id)
            for live in signed():
                live.round = live.round.without(member_id)
                live.unshown = [round.without(member_id) for round in live.unshown]

    def restart_idle_timer(self, live: LiveRound, seconds: float | None = None) -> None:
        """Give a round so many seconds, or else its server's whole delay."""
        seconds = seconds or 60 * self._servers.settings(live.round.server_id).idle_minutes
        move_count = live.round.move_count
        live.idle_timer.start(
            seconds, lambda: self._background.spawn(self._expire(live, move_count))
        )

    async def _play(self, call: Call, live: LiveRound, text: str) -> None:
        local_time = self._servers.local_time(call.server_id)
        now, member = local_time.timestamp(), call.member
        _check_may_play(call, live, now)
        situation = Situation(
            self._dice,
            self._dictionary.lexicons,
            self._dictionary.banned(call.server_id),
            fairness.unseen_steps(live.round, member, now),
        )
        round = live.round.after(Move(member, text, live.round.game.judge(text, situation), now))
        if await rounds.add_latest_move(self._db, round, call.id, local_time):
            live.report(round)
            self._advance(live, round, repost=not call.is_click)

    async def _expire(self, live: LiveRound, move_count: int) -> None:
        async with self.turn(live.round.channel_id):
            # A move may have got its turn between the timer and this.
            if live.round.ending or live.round.move_count != move_count:
                return
            try:
                await self.end(live, Ending.EXPIRED)
            except StoreBusy as error:
                log.warning("Round %s could not expire yet: %s", live.round.id, error)
                self.restart_idle_timer(live, _EXPIRY_RETRY_SECONDS)

    def _seat(self, live: LiveRound) -> None:
        self._live.setdefault(live.round.channel_id, {})[live.round.game.name] = live

    def _advance(self, live: LiveRound, round: Round[Game], *, repost: bool) -> None:
        """Bring memory, and then the channel, up to what has just been committed."""
        live.round = round
        if round.ending:
            live.idle_timer.pause()
            del self._live[round.channel_id][round.game.name]
            if not self._live[round.channel_id]:
                del self._live[round.channel_id]
        else:
            self.restart_idle_timer(live)
        self._announcer.announce(live, repost=repost)


def _check_may_play(call: Call, live: LiveRound, now: float) -> None:
    round, name = live.round, call.t.name(call.member)
    if round.game.starter_knows and call.member.id == round.starter_id:
        kind = QuietRefusal if live.starter_was_told else Refusal
        live.starter_was_told = True
        raise kind("starter-cannot-guess", name=name)
    if seconds := fairness.seconds_to_wait(round, call.member, now):
        kind = QuietRefusal if live.wait_was_told_at == len(round.moves) else Refusal
        live.wait_was_told_at = len(round.moves)
        raise kind("wait-your-turn", name=name, seconds=math.ceil(seconds))
