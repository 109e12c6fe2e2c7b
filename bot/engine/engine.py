"""Puts each seat's moves in order, judges them, and commits them before anyone is told.

discord.py runs each event as its own task, in the order of arrival. That order survives only
if a task asks for its seat's turn before it first waits for anything, so callers must not
await on their way here. No turn is ever held across a request to Discord.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from bot.core.refusal import NoRound, RoundOver
from bot.core.round import AnyRound, Move, Request, Round
from bot.core.rules import Ending, Rules
from bot.core.seat import Seat
from bot.core.spec import Games
from bot.engine.fairness import Fairness
from bot.engine.idle import IdleTimer
from bot.plumbing.background import Background
from bot.plumbing.turns import Turns
from bot.store import rounds
from bot.store.commits import SharedCommits
from bot.store.database import Database, Transaction
from bot.store.errors import StoreBusy
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)

Where = Callable[[Seat], bool]
Writer = Callable[[Transaction, AnyRound], Awaitable[None]]
Listener = Callable[[AnyRound, Request | None], None]
TimeLimit = Callable[[Seat], float | None]  # gives the seconds that a round at a seat may stay idle

_EXPIRY_RETRY_SECONDS = 30
_SECONDS_AFTER_A_RESTART = 600


@dataclass(slots=True, eq=False)
class _Live:
    round: AnyRound
    fairness: Fairness
    idle: IdleTimer = field(default_factory=IdleTimer)


class Engine:
    def __init__(
        self,
        db: Database,
        games: Games,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        # Each of these runs inside the transaction that ends a round.
        self.on_end: list[Writer] = []
        # Each of these is called after a start, a move or an end is on disk.
        self.on_commit: list[Listener] = []
        # The last time limit that does not answer None decides.
        self.time_limits: list[TimeLimit] = []
        self._db = db
        self._commits = SharedCommits(db, background)
        self._games = games
        self._background = background
        self._now = now
        self._turns = Turns[Seat]()
        self._expiring = asyncio.Lock()
        self._clearing = asyncio.Lock()  # keeps two clearings from deadlocking over turns
        self._live: dict[Seat, dict[str, _Live]] = {}
        self._pauses: dict[Hashable, Where] = {}  # by reason

    async def restore(self, found: Callable[[SavedRound, list[AnyRound]], None]) -> None:
        """Bring back the last run's rounds.

        `found` is called for each, with its history from its last recorded board on.
        """
        for saved in await rounds.open_rounds(self._db):
            try:
                history = saved.history(self._games[saved.game].rules)
                unshown = list(islice(history, saved.moves_shown, None))
                round = unshown[-1]
            # The error's text is not logged, since it may quote a secret.
            except Exception as error:
                log.error("Round %s is unreadable (%s): closed", saved.id, type(error).__name__)
                await rounds.give_up_on(self._db, saved.id)
                continue
            if not round.ending:
                self._seat_again(round)
            found(saved, unshown)

    def live(self, seat: Seat) -> dict[str, AnyRound]:
        """The seat's rounds by game, as committed so far."""
        return {game: live.round for game, live in self._live.get(seat, {}).items()}

    def live_where(self, where: Where) -> list[AnyRound]:
        return [live.round for live in self._rounds(where)]

    def is_listening(self, seat: Seat) -> bool:
        """Whether a round is live, or may be by the time that a message gets its turn."""
        return seat in self._live or self._turns.is_wanted(seat)

    async def start(
        self,
        request: Request,
        seat: Seat,
        game: str,
        deal: Callable[[], Awaitable[tuple[Rules, str] | None]],
        mark: Writer | None = None,
    ) -> AnyRound | None:
        """Return the game's live round, starting one if there is none and `deal` gives a state.

        `mark` runs inside the transaction that starts the round.
        """
        async with self._turns.of(seat):
            if game not in self._live.get(seat, ()) and (dealt := await deal()):
                round = Round(request.id, seat, game, request.member, dealt[1], dealt[0])
                if await self._commit_start(round, mark):
                    self._advance(self._seat(round), round, request)
            return self.live(seat).get(game)

    async def play_if_move(
        self, request: Request, seat: Seat, text: str, *, is_aside: bool
    ) -> None:
        """Play a message that is a move. Chat costs no query and no request."""
        async with self._turns.of(seat):
            for live in self._live.get(seat, {}).values():
                spec, state = self._games[live.round.game], live.round.state
                move = state.read(text)
                if move is not None and (not is_aside or spec.is_the_secret(state, move)):
                    await self._play(request, live, move)
                    return  # an event makes one move at most

    async def play(
        self, request: Request, seat: Seat, game: str, move: Any, round_id: int | None = None
    ) -> None:
        """Play an explicit move. A control names its round, which may be over by now."""
        async with self._turns.of(seat):
            # A seat's time may be up before its timer has run.
            if game in self._live.get(seat, ()) and self._idle_seconds(seat) <= 0:
                await self.end(self._live[seat][game].round, Ending.EXPIRED)
            state = self.require_live(seat, game, round_id).state
            move = self._games[game].interpret(state, move)
            await self._play(request, self._live[seat][game], move)

    def require_live(self, seat: Seat, game: str, round_id: int | None = None) -> AnyRound:
        round = self.live(seat).get(game)
        if round and round_id in (None, round.id):
            return round
        if seat.is_private:
            raise RoundOver("solo-over")
        if round_id:
            raise RoundOver("round-over", command=lambda t: t(f"{game}-command"))
        raise NoRound(f"{game}-no-round")

    @asynccontextmanager
    async def turn(self, seat: Seat) -> AsyncIterator[dict[str, AnyRound]]:
        """Hold the seat's turn. Gives its rounds by game, which no move can change meanwhile."""
        async with self._turns.of(seat):
            yield self.live(seat)

    async def end(self, round: AnyRound, ending: Ending, request: Request | None = None) -> None:
        """End a live round. The caller holds its seat's turn."""
        ended = replace(round, ending=ending)
        await self._commit(ended)
        self._advance(self._live[round.seat][round.game], ended, request)

    async def stop_round(self, request: Request | None, seat: Seat, id: int) -> bool:
        """End that round. Returns False if it has already ended."""
        async with self.turn(seat) as live:
            round = next((each for each in live.values() if each.id == id), None)
            if round:
                await self.end(round, Ending.STOPPED, request)
            return bool(round)

    async def stop_all(self, where: Where) -> None:
        for seat in filter(where, self._live.keys() | self._turns.wanted()):
            async with self.turn(seat) as live:
                for round in live.values():
                    await self.end(round, Ending.STOPPED)

    async def last_finished(self, seat: Seat, game: str | None) -> SavedRound | None:
        async with self._turns.of(seat):
            return await rounds.last_finished(self._db, seat, game)

    async def saved(self, round_id: int) -> SavedRound | None:
        return await rounds.by_id(self._db, round_id)

    def pause_idle(self, reason: Hashable, where: Where) -> None:
        """Stop the idle timers at those seats, while an outage keeps their members from playing."""
        self._pauses[reason] = where
        for live in self._rounds(where):
            live.idle.pause()

    def resume_idle(self, reason: Hashable) -> None:
        if where := self._pauses.pop(reason, None):
            self.restart_idle(where)

    def restart_idle(self, where: Where) -> None:
        """Restart the idle timers at those seats. A paused one resumes, and others start afresh."""
        for live in self._rounds(where):
            self._count_down(live, live.idle.seconds_left)

    async def clear_moves(
        self, where: Where, member_id: int | None, also: Callable[[Transaction], Awaitable[None]]
    ) -> None:
        """Make a member's moves so far in those seats' live rounds pay nothing, or everyone's.

        `also` runs inside the same commit.
        """
        async with self._clearing, AsyncExitStack() as turns:
            for seat in (seats := list(filter(where, self._live))):
                await turns.enter_async_context(self._turns.of(seat))
            cleared = [live for seat in seats for live in self._live.get(seat, {}).values()]
            async with self._db.transaction() as transaction:
                for live in cleared:
                    await rounds.clear_moves(transaction, live.round.id, member_id)
                await also(transaction)
            for live in cleared:
                live.round = live.round.cleared(member_id)

    async def erase_member(self, member_id: int) -> None:
        """Remove a member from the live rounds, and then from the stored ones.

        Moves that are waiting for their turn are played first, so that none brings the name back.
        """
        seats = {
            live.round.seat for live in self._rounds(lambda _: True) if live.round.names(member_id)
        }
        for seat in seats | self._turns.wanted():
            async with self._turns.of(seat):
                for live in list(self._live.get(seat, {}).values()):
                    if live.round.starter.id == member_id and live.round.is_starters_own:
                        await self._erase(live)
                    elif live.round.names(member_id):
                        live.round = live.round.without(member_id)
        await rounds.erase_member(self._db, member_id)

    async def erase_server(self, server_id: int) -> None:
        await self.stop_all(lambda seat: seat.server_id == server_id)
        await rounds.erase_server(self._db, server_id)

    async def _play(self, request: Request, live: _Live, move: Any) -> None:
        round, member, now = live.round, request.member, self._now()
        spec = self._games[round.game]
        wins = spec.is_the_secret(round.state, move) if spec.is_final_answer(move) else None
        live.fairness.check(round, member, now, wins=wins)
        since = now - spec.unseen_seconds(round.state)
        answer = spec.judge(round, move, live.fairness.unseen_steps(round, member, since))
        round = round.after(Move(member, move, answer, now))
        if await self._commit(round, request.id):
            if round.latest_is_step:
                live.fairness.note_step(member)
            self._advance(live, round, request)

    async def _erase(self, live: _Live) -> None:
        """Stop a round whose starter is being forgotten, and keep nothing of it."""
        round = live.round
        await rounds.erase(self._db, round.id)
        self._advance(live, replace(round.without(round.starter.id), ending=Ending.STOPPED), None)

    async def _commit_start(self, round: AnyRound, mark: Writer | None) -> bool:
        async def write(transaction: Transaction) -> bool:
            if (is_new := await rounds.add(transaction, round)) and mark:
                await mark(transaction, round)
            return is_new

        return await self._commits.commit(write)

    async def _commit(self, round: AnyRound, move_id: int | None = None) -> bool:
        """Store a move, an ending or both, in one commit.

        Returns False if the move's event had already been played.
        """

        async def write(transaction: Transaction) -> bool:
            if move_id and not await rounds.add_latest_move(transaction, round, move_id):
                return False
            if round.ending:
                await rounds.end(transaction, round)
                for listener in self.on_end:
                    await listener(transaction, round)
            return True

        return await self._commits.commit(write, is_one_statement=not round.ending)

    def _advance(self, live: _Live, round: AnyRound, request: Request | None) -> None:
        """Bring memory, and then the listeners, up to what has just been committed."""
        live.round = round
        if round.ending:
            live.idle.pause()
            del self._live[round.seat][round.game]
            if not self._live[round.seat]:
                del self._live[round.seat]
        else:
            self._count_down(live)
        for tell in self.on_commit:
            tell(round, request)

    def _idle_seconds(self, seat: Seat) -> float:
        limits = (limit(seat) for limit in reversed(self.time_limits))
        return next(seconds for seconds in limits if seconds is not None)

    def _count_down(self, live: _Live, seconds: float | None = None) -> None:
        whole = self._idle_seconds(live.round.seat)
        live.idle.start(min(seconds or whole, whole), self._expiry(live))
        if any(where(live.round.seat) for where in self._pauses.values()):
            live.idle.pause()

    def _expiry(self, live: _Live) -> Callable[[], object]:
        move_count = live.round.move_count
        return lambda: self._background.spawn(self._expire(live, move_count))

    async def _expire(self, live: _Live, move_count: int) -> None:
        # Rounds expire one at a time, so that thousands due together leave the writer to moves.
        async with self._expiring, self._turns.of(live.round.seat):
            # A move may have been played since the timer fired.
            if live.round.ending or live.round.move_count != move_count:
                return
            try:
                await self.end(live.round, Ending.EXPIRED)
            except StoreBusy as error:
                log.warning("Round %s could not expire yet: %s", live.round.id, error)
                live.idle.start(_EXPIRY_RETRY_SECONDS, self._expiry(live))

    def _seat(self, round: AnyRound) -> _Live:
        live = self._live.setdefault(round.seat, {})[round.game] = _Live(round, Fairness(round))
        return live

    def _seat_again(self, round: AnyRound) -> None:
        """Seat a restored round. It gets its whole idle time again, except at an away seat.

        A round there waits a day, so it would never expire on a bot that restarts every night.
        """
        live = self._seat(round)
        if round.seat.is_away:
            left = round.last_played_at + self._idle_seconds(round.seat) - self._now()
            live.idle.seconds_left = max(_SECONDS_AFTER_A_RESTART, left)

    def _rounds(self, where: Where) -> list[_Live]:
        return [
            live for seat, games in self._live.items() if where(seat) for live in games.values()
        ]
