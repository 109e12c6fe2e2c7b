"""Keeps each channel's boards up with its rounds. Moves made while a board waits share it."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from bot.core.background import Background
from bot.core.reply import Reply
from bot.core.round import AnyRound, Request, Seat
from bot.core.rules import Ending
from bot.core.turns import Turns
from bot.core.wording import Wording
from bot.delivery.board import Board, Due, Reach, Setback
from bot.delivery.calls import Call
from bot.delivery.errors import THREAD_IS_ARCHIVED, UNKNOWN_MESSAGE, Undelivered
from bot.delivery.interaction import InteractionCall
from bot.delivery.lanes import Lanes
from bot.delivery.ledger import DELAY_SECONDS, Ledger
from bot.delivery.messages import room_for
from bot.delivery.painter import Painter
from bot.delivery.sender import Sender, backoff
from bot.delivery.surface import ChannelSurface
from bot.store.boards import Shown
from bot.store.database import Database
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 6
_MAX_STALLED = 1000


class Boards:
    def __init__(
        self,
        sender: Sender,
        db: Database,
        painter: Painter,
        wording: Callable[[int], Wording],
        background: Background,
        pace: float,
    ) -> None:
        # These hear of a live round that nobody will see, and of the calls that asked for it.
        self.on_unseen: list[Callable[[AnyRound, list[Call]], Coroutine[Any, Any, None]]] = []
        self.lanes = Lanes(sender.outbox, background, self._show_in_channel, pace)
        self.ledger = Ledger(db, sender, background, min(pace, DELAY_SECONDS))
        self._sender = sender
        self._painter = painter
        self._wording = wording
        self._background = background
        self._boards: dict[int, Board] = {}  # by round, until its last board has been shown
        self._in_flight = Turns[Board]()
        # Boards that ran out of attempts. They get one more once any board goes through.
        self._stalled: deque[Board] = deque()

    def restore(self, saved: SavedRound, history: list[AnyRound]) -> None:
        board = self._boards[saved.id] = Board(history[0], saved.board_id, saved.moves_shown)
        for round in history[1:]:
            board.update(round)
        if board.unshown or board.round.ending or not board.message_id:
            board.due = Due.POST

    async def catch_up(self) -> None:
        """Show what was committed, but not shown, before the bot was last stopped."""
        for board in list(self._boards.values()):
            if board.due != Due.NOTHING:
                self._ask(board)
        await self.ledger.resume()

    def on_commit(self, round: AnyRound, request: Request | None) -> None:
        """The engine's listener."""
        if round.seat.is_private:
            return
        if round.id not in self._boards:
            askers = [request] if isinstance(request, Call) else []
            self._boards[round.id] = Board(round, askers=askers)
        board = self._boards[round.id]
        board.update(round)
        if isinstance(request, InteractionCall) and request.clicked_id:
            board.due = max(board.due, Due.EDIT)
            request.answer = self._background.spawn(self._answer_click(board, request))
        elif round.ending == Ending.SOLVED:  # the solver's lesson is to come below it
            self._ask(board, Due.EDIT)
        else:
            self._ask(board, Due.FOLLOW if round.ending in (None, Ending.EXPIRED) else Due.POST)

    def show_again(self, round: AnyRound, call: Call, *notes: str) -> None:
        board = self._boards[round.id]
        board.passing_notes = notes or board.passing_notes
        if not board.message_id:
            board.askers.append(call)
        self._ask(board, Due.POST)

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

    def _ask(self, board: Board, due: Due = Due.NOTHING) -> None:
        """The board is drawn when its time comes, from the round as it is by then."""
        board.due, setback = max(board.due, due), board.setback
        if setback and (rest := setback.not_before - asyncio.get_running_loop().time()) > 0:
            setback.retry_in(rest, lambda: self._ask(board))
        else:
            self.lanes.add(board)

    async def _answer_click(self, board: Board, click: InteractionCall) -> None:
        """The edit is itself the answer, which takes one request and none of the budget."""

        async def edit(reply: Reply) -> bool:
            await click.replace_clicked(reply)
            return False

        async with self._in_flight.of(board):
            # After a setback, a newer board may stand unknown to us. Only a post finds it.
            is_current = click.clicked_id == board.message_id and not board.setback
            if is_current and board.due != Due.NOTHING:
                with suppress(Undelivered):
                    await self._show(board, click.room, edit)
        if board.due != Due.NOTHING:
            self._ask(board)

    async def _show_in_channel(self, board: Board) -> None:
        async with self._in_flight.of(board):
            if board.setback:
                board.setback.cancel_retry()
            if board.due == Due.NOTHING and not board.held_above:
                return
            surface = ChannelSurface(
                self._sender, board.round.seat, plain=board.reach == Reach.TEXT
            )
            allowed, old_id = surface.allowed, board.message_id
            can_wait = (
                board.due == Due.FOLLOW and not board.setback and self._sender.outbox.is_short
            )
            # A bot that has been silenced may still edit the board that it has.
            edits = old_id and (board.due == Due.EDIT or can_wait or not allowed.send_messages)
            may = (
                allowed.view_channel and board.due != Due.NOTHING
                if edits
                else allowed.send_messages
            )
            if board.reach == Reach.NOTHING or not may:
                self._give_up(board)
                return

            async def send(reply: Reply) -> bool:
                if old_id and edits:
                    await surface.edit(old_id, reply)
                    return False
                await self.ledger.catch_up_with(board.round.id)
                board.message_id = await surface.post(reply, nonce=old_id or board.round.id)
                if old_id:
                    self.ledger.delete(board.round.seat, old_id)
                return True

            try:
                await self._show(board, room_for(allowed), send)
            except Undelivered as error:
                self._recover(board, error, may_post=allowed.send_messages)

    async def _show(
        self, board: Board, room: int, send: Callable[[Reply], Awaitable[bool]]
    ) -> None:
        """`send` tells whether it brought the board to the bottom."""
        scene = board.next_scene(self._wording(board.round.seat.server_id), room)
        due, board.due = board.due, Due.NOTHING
        is_partial = scene.round.move_count < board.round.move_count
        try:
            is_at_bottom = await send(await self._painter.paint(scene))
        except Undelivered:
            board.due = max(board.due, due)
            raise
        should_follow = due >= Due.FOLLOW or board.held_above
        is_held = should_follow and not is_at_bottom and not scene.round.ending
        board.held_above, board.setback = scene if is_held else None, None
        board.askers.clear()
        board.mark_shown(scene)
        if is_partial or is_held:
            self._ask(board, due if is_partial else Due.NOTHING)
        while self._stalled:
            if (stalled := self._stalled.popleft()).setback:
                self._ask(stalled)
        self._record(board, is_last=scene.round.ending is not None)

    def _recover(self, board: Board, error: Undelivered, *, may_post: bool) -> None:
        """Try again where that can help. Otherwise the moves wait for the next board."""
        log.warning("A board of round %s did not go through: %s", board.round.id, error)
        setback = board.setback = board.setback or Setback()
        setback.failures += 1
        if error.is_temporary:
            if setback.failures < MAX_ATTEMPTS:
                setback.retry_in(backoff(setback.failures), lambda: self._ask(board))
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
        setback.not_before = asyncio.get_running_loop().time() + backoff(setback.failures)
        self._give_up(board)

    def _give_up(self, board: Board) -> None:
        board.held_above = None
        if board.round.ending:
            self._record(board, is_last=True)
        elif not board.message_id and board.reach != Reach.NOTHING:
            board.reach, board.setback = Reach.NOTHING, None
            for tell in self.on_unseen:
                self._background.spawn(tell(board.round, board.askers))

    def _record(self, board: Board, *, is_last: bool) -> None:
        if is_last:
            self._boards.pop(board.round.id, None)
        self.ledger.note(board.round.id, Shown(board.message_id, board.moves_shown, is_last))
