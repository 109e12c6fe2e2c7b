"""Gets boards to channels: one in flight a channel, paced, with the moves meanwhile merged."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial

import discord

from bot.core.background import Background
from bot.core.round import AnyRound, Request, Seat
from bot.core.rules import Ending
from bot.core.spec import Games
from bot.core.wording import Wording
from bot.delivery.board import Board, Due, Reach, Setback
from bot.delivery.calls import Call
from bot.delivery.errors import THREAD_IS_ARCHIVED, UNKNOWN_MESSAGE, Undelivered
from bot.delivery.messages import room_for
from bot.delivery.surface import ChannelSurface
from bot.store import rounds
from bot.store.database import Database
from bot.store.errors import StoreBusy
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)

# Discord allows a channel about five sends or edits in five seconds.
PACE_SECONDS = 1.1
MAX_ATTEMPTS = 6
_MAX_BACKOFF_SECONDS = 60
_MAX_STALLED = 1000


class Boards:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        games: Games,
        wording: Callable[[int], Wording],
        background: Background,
        pace: float,
    ) -> None:
        self.pace = pace
        self._client = client
        self._db = db
        self._games = games
        self._wording = wording
        self._background = background
        self._boards: dict[int, Board] = {}  # by round, until its last board has been shown
        # A seat has a queue, in order and without repeats, while its task runs.
        self._queues: dict[Seat, dict[Board, None]] = {}
        # Boards that ran out of attempts. They get one more once any board goes through.
        self._stalled: deque[Board] = deque()

    def restore(self, saved: SavedRound, history: list[AnyRound]) -> None:
        board = self._boards[saved.id] = Board(history[0], saved.board_id, saved.moves_shown)
        for round in history[1:]:
            board.update(round)
        if board.unshown or board.round.ending or not board.message_id:
            board.due = Due.POST

    def catch_up(self) -> None:
        """Show what was committed, but not shown, before the bot was last stopped."""
        for board in list(self._boards.values()):
            if board.due != Due.NOTHING:
                self._ask(board)

    def hear(self, round: AnyRound, request: Request | None) -> None:
        """The engine's listener."""
        board = self._boards.setdefault(round.id, Board(round))
        board.update(round)
        # A solver's lesson follows the round that it ends, so that board stays above it.
        stays = (isinstance(request, Call) and request.is_click) or round.ending == Ending.SOLVED
        self._ask(board, Due.EDIT if stays else Due.POST)

    def show_again(self, round: AnyRound) -> None:
        self._ask(self._boards[round.id], Due.POST)

    def add_note(self, round: AnyRound, key: str) -> None:
        if board := self._boards.get(round.id):
            board.notes += (key,)
            self._ask(board, Due.EDIT)

    def is_outdated(self, round_id: int, message_id: int) -> bool:
        board = self._boards.get(round_id)
        return board is not None and message_id < (board.message_id or 0)

    def abandon(self, is_gone: Callable[[Seat], bool]) -> None:
        for board in self._boards.values():
            if is_gone(board.round.seat):
                board.reach = Reach.NOTHING

    async def erase_member(self, member_id: int) -> None:
        for board in self._boards.values():
            board.erase_member(member_id)

    def _ask(self, board: Board, due: Due = Due.EDIT) -> None:
        """The board is drawn when its turn comes, from the round as it is by then."""
        board.due, seat, setback = max(board.due, due), board.round.seat, board.setback
        if setback and (rest := setback.not_before - asyncio.get_running_loop().time()) > 0:
            self._retry(board, setback, rest)
            return
        if seat not in self._queues:
            self._queues[seat] = {}
            self._background.spawn(self._serve(seat))
        self._queues[seat][board] = None

    def _retry(self, board: Board, setback: Setback, seconds: float) -> None:
        if setback.retry:
            setback.retry.cancel()
        setback.retry = asyncio.get_running_loop().call_later(seconds, partial(self._ask, board))

    async def _serve(self, seat: Seat) -> None:
        loop, queue = asyncio.get_running_loop(), self._queues[seat]
        try:
            while queue:
                board = next(iter(queue))
                del queue[board]
                if board.setback and board.setback.retry:
                    board.setback.retry.cancel()
                started = loop.time()
                try:
                    await self._show(board)
                except Exception:
                    log.exception("A board of round %s could not be drawn", board.round.id)
                await asyncio.sleep(started + self.pace - loop.time())
        finally:
            del self._queues[seat]

    async def _show(self, board: Board) -> None:
        seat, old_id = board.round.seat, board.message_id
        surface = ChannelSurface(self._client, seat, plain=board.reach == Reach.TEXT)
        allowed = surface.allowed
        # A bot that has been silenced may still edit the board that it has.
        posts = allowed.send_messages and (board.due == Due.POST or not old_id)
        if board.reach == Reach.NOTHING or not (posts or (old_id and allowed.view_channel)):
            await self._record(board, closed=board.round.ending is not None)
            return

        scene = board.next_scene(self._wording(seat.server_id), room_for(allowed))
        reply = self._games[scene.round.game].board(scene)
        is_partial, due, board.due = scene.round is not board.round, board.due, Due.NOTHING
        try:
            if old_id and not posts:
                await surface.edit(old_id, reply)
            else:
                board.message_id = await surface.post(reply, nonce=old_id or board.round.id)
                if old_id:
                    self._background.spawn(surface.delete(old_id))
        except Undelivered as error:
            board.due = max(board.due, due)
            await self._recover(board, error, may_post=allowed.send_messages)
            return
        board.setback = None
        board.mark_shown(scene.round)
        if is_partial:
            self._ask(board, due)
        while self._stalled:
            if (stalled := self._stalled.popleft()).setback:
                self._ask(stalled)
        await self._record(board, closed=scene.round.ending is not None)

    async def _recover(self, board: Board, error: Undelivered, *, may_post: bool) -> None:
        """Try again where that can help. Otherwise the moves wait for the next board."""
        log.warning("A board of round %s did not go through: %s", board.round.id, error)
        setback = board.setback = board.setback or Setback()
        setback.failures += 1
        backoff = min(2 ** (setback.failures - 1), _MAX_BACKOFF_SECONDS)
        if error.is_temporary:
            if setback.failures < MAX_ATTEMPTS:
                self._retry(board, setback, backoff)
            elif setback.failures == MAX_ATTEMPTS and len(self._stalled) < _MAX_STALLED:
                self._stalled.append(board)
            return

        if error.code in (UNKNOWN_MESSAGE, THREAD_IS_ARCHIVED):
            board.due, can_retry = Due.POST, may_post
        else:
            # The picture may be all that was refused. If plain text is too, it was not that.
            can_retry = error.status == 403 and board.reach == Reach.PICTURES
            if board.reach != Reach.NOTHING:
                board.reach = Reach.TEXT if can_retry else Reach.PICTURES
        if can_retry and setback.failures < MAX_ATTEMPTS:
            self._ask(board)
            return
        setback.not_before = asyncio.get_running_loop().time() + backoff
        if board.round.ending:
            await self._record(board, closed=True)

    async def _record(self, board: Board, *, closed: bool) -> None:
        if closed:
            self._boards.pop(board.round.id, None)
        try:
            await rounds.record_board(
                self._db, board.round.id, board.message_id, board.moves_shown, closed=closed
            )
        except StoreBusy as error:
            # At worst, a restart shows this board again.
            log.warning("A board of round %s could not be recorded: %s", board.round.id, error)
