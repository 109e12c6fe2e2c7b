"""Gets boards into their channels, and tries again when Discord fails.

A board is drawn only when its time comes, so the moves made while it waits share it.
"""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.core.seat import SeatKind
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.boards.board import Board
from bot.delivery.boards.lanes import Lanes
from bot.delivery.boards.ledger import DELAY_SECONDS, Ledger
from bot.delivery.boards.painter import Painter
from bot.delivery.boards.progress import Retry, State
from bot.delivery.boards.surface import ChannelSurface, InteractionSurface, Surface
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.sender import Sender, backoff
from bot.engine.engine import Engine
from bot.plumbing.background import Background
from bot.store.boards import Shown
from bot.store.database import Database

log = logging.getLogger(__name__)

_MAX_STALLED = 1000


class Courier:
    def __init__(
        self,
        engine: Engine,
        sender: Sender,
        db: Database,
        painter: Painter,
        background: Background,
        pace: float,
    ) -> None:
        self.lanes = Lanes(sender.outbox, background, self._show_in_channel, pace)
        self.ledger = Ledger(db, sender, background, min(pace, DELAY_SECONDS))
        # Called once a finished round's last board has been shown, or given up on.
        self.on_last_board: list[Callable[[Board], None]] = []
        self._engine = engine
        self._sender = sender
        self._painter = painter
        self._background = background
        # Boards that ran out of attempts. They get another once any other board goes through.
        self._stalled: deque[Board] = deque()

    def deliver(self, board: Board, state: State) -> None:
        board.progress.need(state)
        self.lanes.add(board)

    def answer_with(self, board: Board, call: InteractionCall) -> None:
        """Make the board an interaction's answer, which Discord does not count against the bot.

        In a server's channel, only a tap on the current board is answered so. In direct messages
        every interaction is, since they may be closed to the bot's posts.
        """
        progress, seat = board.progress, board.round.seat

        async def answer() -> None:
            async with board.in_flight:
                old_id = board.message_id
                edits = bool(old_id) and call.clicked_id == old_id
                # A post that failed may have arrived all the same. Only its nonce can find it.
                may_answer = seat.kind == SeatKind.DIRECT or (edits and not progress.failures)
                if may_answer and progress.is_outdated:
                    with suppress(Undelivered):
                        await self._show(board, InteractionSurface(call, edits=edits))
                if old_id and board.message_id != old_id:
                    self.ledger.delete(seat, old_id)
            if progress.is_outdated:
                self.lanes.add(board)

        progress.need(State.TO_EDIT)
        call.board_task = self._background.spawn(answer())

    async def _show_in_channel(self, board: Board) -> None:
        progress = board.progress
        async with board.in_flight:
            if progress.state == State.SHOWN:
                return
            allowed = self._sender.permissions(board.round.seat)
            if progress.is_plain:
                allowed &= ~discord.Permissions(embed_links=True, attach_files=True)
            may_post = allowed.send_messages
            edits = bool(board.message_id) and self._should_edit(board, may_post=may_post)
            can_show = allowed.view_channel and progress.is_outdated if edits else may_post
            if progress.state == State.ABANDONED or not can_show:
                self._give_up(board)
                return
            try:
                surface = ChannelSurface(self._sender, self.ledger, allowed, edits=edits)
                await self._show(board, surface)
            except Undelivered as error:
                log.warning("A board of round %s did not go through: %s", board.round.id, error)
                self._retry(board, progress.failed(error, may_post=may_post))

    def _should_edit(self, board: Board, *, may_post: bool) -> bool:
        """An edit takes one request where a post takes two, and needs no permission to send."""
        progress = board.progress
        if progress.state == State.TO_EDIT or not may_post:
            return True
        can_wait = progress.state == State.TO_FOLLOW and not progress.failures
        return can_wait and self._sender.outbox.is_short

    async def _show(self, board: Board, surface: Surface) -> None:
        move_count = board.round.move_count
        scene = await self._painter.show(board, surface)
        left_moves_out = scene.round.move_count < move_count
        if left_moves_out or board.progress.state in (State.STRANDED, State.TO_FOLLOW):
            self.lanes.add(board)
        while self._stalled:
            if (stalled := self._stalled.popleft()).progress.failures:
                self.lanes.add(stalled)
        self._record(board, is_last=scene.round.ending is not None)

    def _retry(self, board: Board, retry: Retry) -> None:
        pause = backoff(board.progress.failures)
        match retry:
            case Retry.NOW:
                self.lanes.add(board)
            case Retry.AFTER_A_PAUSE:
                self.lanes.add_in(board, pause)
            case Retry.AFTER_ANY_SUCCESS if len(self._stalled) < _MAX_STALLED:
                self._stalled.append(board)
            case Retry.NOT_UNASKED:
                self.lanes.rest(board, pause)
                self._give_up(board)

    def _give_up(self, board: Board) -> None:
        board.progress.stay_above()
        if board.round.ending:
            self._record(board, is_last=True)
        elif not board.message_id and board.progress.state != State.ABANDONED:
            board.progress.need(State.ABANDONED)
            self._background.spawn(self._withdraw(board))

    async def _withdraw(self, board: Board) -> None:
        """End a round whose first board Discord has refused, and tell those who asked for it."""
        await self._engine.stop_round(None, board.round.seat, board.round.id)
        for call in {call.member.id: call for call in board.askers}.values():
            await call.say_channel_is_closed()

    def _record(self, board: Board, *, is_last: bool) -> None:
        for tell in self.on_last_board if is_last else ():
            tell(board)
        self.ledger.note(board.round.id, Shown(board.message_id, board.moves_shown, is_last))
