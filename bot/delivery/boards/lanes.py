"""Decides when each board is sent: one at a time in a channel, paced, and within the budget."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from bot.core.seat import Seat
from bot.delivery.boards.board import Board
from bot.delivery.boards.progress import State
from bot.delivery.sending.outbox import Outbox, Ticket
from bot.plumbing.background import Background

# Discord allows a channel about five sends or edits in five seconds.
PACE_SECONDS = 1.1


@dataclass(slots=True)
class _Lane:
    # The boards that wait, in order and without repeats.
    boards: dict[Board, None] = field(default_factory=dict)
    ticket: Ticket | None = None


class Lanes:
    def __init__(
        self,
        outbox: Outbox,
        background: Background,
        show: Callable[[Board], Awaitable[None]],
        pace: float,
    ) -> None:
        self.pace = pace
        self._outbox = outbox
        self._background = background
        self._show = show
        self._lanes: dict[Seat, _Lane] = {}  # a lane exists only while it is being served
        self._timers: dict[Board, asyncio.TimerHandle] = {}
        self._rests_until: WeakKeyDictionary[Board, float] = WeakKeyDictionary()

    def rest(self, board: Board, seconds: float) -> None:
        """Send nothing for this board for a while, since Discord bans a bot for many refusals."""
        self._rests_until[board] = asyncio.get_running_loop().time() + seconds

    def add_in(self, board: Board, seconds: float) -> None:
        self._cancel_timer(board)
        self._timers[board] = asyncio.get_running_loop().call_later(seconds, self.add, board)

    def add(self, board: Board) -> None:
        self._cancel_timer(board)
        rest = self._rests_until.get(board, 0) - asyncio.get_running_loop().time()
        if rest > 0 and board.progress.state != State.ABANDONED:
            self.add_in(board, rest)
            return
        seat = board.round.seat
        if seat not in self._lanes:
            self._lanes[seat] = _Lane()
            self._background.spawn(self._serve(seat))
        lane = self._lanes[seat]
        lane.boards[board] = None
        if lane.ticket:
            self._outbox.hurry(lane.ticket, board.priority)

    def _cancel_timer(self, board: Board) -> None:
        if timer := self._timers.pop(board, None):
            timer.cancel()

    async def _serve(self, seat: Seat) -> None:
        loop, lane = asyncio.get_running_loop(), self._lanes[seat]
        try:
            while lane.boards:
                lane.ticket = Ticket(seat.server_id, min(each.priority for each in lane.boards))
                async with self._outbox.slot(lane.ticket):
                    started, board = loop.time(), min(lane.boards, key=lambda each: each.priority)
                    del lane.boards[board]
                    await self._show(board)
                await asyncio.sleep(started + self.pace - loop.time())
        finally:
            del self._lanes[seat]
