"""Keeps each channel's boards up with its rounds. Moves made while a board waits share it."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.core.background import Background
from bot.core.reply import Reply
from bot.core.round import AnyRound, Request
from bot.core.rules import Ending
from bot.core.turns import Turns
from bot.core.wording import Wording
from bot.delivery.board import Board
from bot.delivery.calls import Call
from bot.delivery.errors import Undelivered
from bot.delivery.interaction import InteractionCall
from bot.delivery.lanes import Lanes
from bot.delivery.ledger import DELAY_SECONDS, Ledger
from bot.delivery.messages import room_for
from bot.delivery.painter import Painter
from bot.delivery.progress import Retry, State
from bot.delivery.sender import Sender, backoff
from bot.delivery.surface import ChannelSurface
from bot.engine.engine import Engine, Where
from bot.store.boards import Shown
from bot.store.database import Database
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)

_MAX_STALLED = 1000


class Boards:
    def __init__(
        self,
        engine: Engine,
        sender: Sender,
        db: Database,
        painter: Painter,
        wording: Callable[[int], Wording],
        background: Background,
        pace: float,
    ) -> None:
        self.lanes = Lanes(sender.outbox, background, self._show_in_channel, pace)
        self.ledger = Ledger(db, sender, background, min(pace, DELAY_SECONDS))
        self._engine = engine
        self._sender = sender
        self._painter = painter
        self._wording = wording
        self._background = background
        self._boards: dict[int, Board] = {}  # by round, until its last board has been shown
        self._in_flight = Turns[Board]()
        self._stalled: deque[Board] = deque()  # until any other board goes through

    def restore(self, saved: SavedRound, history: list[AnyRound]) -> None:
        board = self._boards[saved.id] = Board(history[0], saved.board_id, saved.moves_shown)
        for round in history[1:]:
            board.update(round)
        if board.unshown or board.round.ending or not board.message_id:
            board.progress.need(State.TO_POST)

    async def catch_up(self) -> None:
        """Show what was committed, but not shown, before the bot was last stopped."""
        for board in list(self._boards.values()):
            if board.progress.is_outdated:
                self.lanes.add(board)
        await self.ledger.resume()

    def on_commit(self, round: AnyRound, request: Request | None) -> None:
        if round.seat.is_private:
            return
        if round.id not in self._boards:
            askers = [request] if isinstance(request, Call) else []
            self._boards[round.id] = Board(round, askers=askers)
        board = self._boards[round.id]
        board.update(round)
        if isinstance(request, InteractionCall) and request.clicked_id:
            board.progress.need(State.TO_EDIT)
            request.answer = self._background.spawn(self._answer_click(board, request))
        elif round.ending == Ending.SOLVED:  # the solver's lesson is to come below it
            board.progress.stay_above()
            self._ask(board, State.TO_EDIT)
        elif round.ending in (None, Ending.EXPIRED):
            self._ask(board, State.TO_FOLLOW)
        else:
            self._ask(board, State.TO_POST)

    def show_again(self, round: AnyRound, call: Call, *notes: str) -> None:
        board = self._boards[round.id]
        board.passing_notes = notes or board.passing_notes
        if not board.message_id:
            board.askers.append(call)
        self._ask(board, State.TO_POST)

    def add_note(self, round: AnyRound, key: str) -> None:
        if board := self._boards.get(round.id):
            board.notes += (key,)
            self._ask(board, State.TO_EDIT)

    def has_newer_board(self, round_id: int, message_id: int) -> bool:
        board = self._boards.get(round_id)
        return board is not None and message_id < (board.message_id or 0)

    async def abandon(self, is_gone: Where) -> None:
        """End the rounds of a channel or server that no longer exists, without a word."""
        for board in self._boards.values():
            if is_gone(board.round.seat):
                board.progress.need(State.ABANDONED)
        await self._engine.stop_all(is_gone)

    def erase_member(self, member_id: int) -> None:
        for board in self._boards.values():
            board.erase_member(member_id)

    def _ask(self, board: Board, state: State) -> None:
        """The board is drawn when its time comes, from the round as it is by then."""
        board.progress.need(state)
        self.lanes.add(board)

    async def _answer_click(self, board: Board, click: InteractionCall) -> None:
        """The edit is itself the answer, which takes one request and none of the budget."""
        progress = board.progress
        async with self._in_flight.of(board):
            # After a failure, a newer board may stand unknown to us. Only a post finds it.
            if (
                click.clicked_id == board.message_id
                and progress.is_outdated
                and not progress.failures
            ):
                with suppress(Undelivered):
                    await self._show(board, click.room, click.answer_by_editing, is_edit=True)
        if progress.is_outdated:
            self.lanes.add(board)

    async def _show_in_channel(self, board: Board) -> None:
        progress = board.progress
        async with self._in_flight.of(board):
            if progress.state == State.SHOWN:
                return
            surface = ChannelSurface(self._sender, board.round.seat, plain=progress.is_plain)
            allowed, old_id = surface.allowed, board.message_id
            is_edit = bool(old_id) and self._should_edit(board, may_post=allowed.send_messages)
            may = (
                allowed.view_channel and progress.is_outdated if is_edit else allowed.send_messages
            )
            if progress.state == State.ABANDONED or not may:
                self._give_up(board)
                return

            async def send(reply: Reply) -> None:
                if old_id and is_edit:
                    await surface.edit(old_id, reply)
                    return
                await self.ledger.catch_up_with(board.round.id)
                board.message_id = await surface.post(reply, nonce=old_id or board.round.id)
                if old_id:
                    self.ledger.delete(board.round.seat, old_id)

            try:
                await self._show(board, room_for(allowed), send, is_edit=is_edit)
            except Undelivered as error:
                log.warning("A board of round %s did not go through: %s", board.round.id, error)
                self._retry(board, progress.failed(error, may_post=allowed.send_messages))

    def _should_edit(self, board: Board, *, may_post: bool) -> bool:
        """An edit takes one request where a post takes two. A silenced bot may still edit."""
        progress = board.progress
        if progress.state == State.TO_EDIT or not may_post:
            return True
        can_wait = progress.state == State.TO_FOLLOW and not progress.failures
        return can_wait and self._sender.outbox.is_short

    async def _show(
        self, board: Board, room: int, send: Callable[[Reply], Awaitable[None]], *, is_edit: bool
    ) -> None:
        scene = board.next_scene(self._wording(board.round.seat.server_id), room)
        is_partial = scene.round.move_count < board.round.move_count
        progress, attempted = board.progress, board.progress.begin()
        try:
            await send(await self._painter.paint(scene))
        except Undelivered:
            progress.need(attempted)
            raise
        progress.succeeded(attempted, is_left_above=is_edit and not scene.round.ending)
        board.mark_shown(scene)
        if is_partial:
            progress.need(attempted)
        if is_partial or progress.state in (State.STRANDED, State.TO_FOLLOW):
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
        """Free the channel of a round whose first board Discord has refused."""
        await self._engine.stop_round(None, board.round.seat, board.round.id)
        for call in {call.member.id: call for call in board.askers}.values():
            await call.say_channel_is_closed()

    def _record(self, board: Board, *, is_last: bool) -> None:
        if is_last:
            self._boards.pop(board.round.id, None)
        self.ledger.note(board.round.id, Shown(board.message_id, board.moves_shown, is_last))
