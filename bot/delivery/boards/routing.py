"""Keeps a board for each live round, and picks the surface on which it is shown."""

import logging
from contextlib import suppress

from bot.core.reply import Reply
from bot.core.round import AnyRound, Request
from bot.core.rules import Ending
from bot.core.seat import Seat, SeatKind
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.boards.board import Board
from bot.delivery.boards.courier import Courier
from bot.delivery.boards.painter import Painter
from bot.delivery.boards.progress import State
from bot.delivery.boards.surface import InteractionSurface
from bot.delivery.sending.errors import Undelivered
from bot.engine.engine import Engine, Where
from bot.plumbing.background import Background
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)


class Boards:
    def __init__(
        self, engine: Engine, painter: Painter, courier: Courier, background: Background
    ) -> None:
        self.courier = courier
        self.painter = painter
        self._engine = engine
        self._background = background
        self._boards: dict[int, Board] = {}  # by round
        courier.on_last_board.append(self._drop)

    def restore(self, saved: SavedRound, history: list[AnyRound]) -> None:
        """`history` starts at the round that the last recorded board showed."""
        if not saved.seat.has_channel:  # such a board waits for the next interaction
            self._boards[saved.id] = _up_to_date(history[-1])
            return
        board = self._boards[saved.id] = Board(history[0], saved.board_id, saved.moves_shown)
        for round in history[1:]:
            board.update(round)
        if board.unshown or board.round.ending or not board.message_id:
            board.progress.need(State.TO_POST)

    async def catch_up(self) -> None:
        """Show what was committed, but not shown, before the bot was last stopped."""
        for board in list(self._boards.values()):
            if board.round.seat.has_channel and board.progress.is_outdated:
                self.courier.lanes.add(board)
        await self.courier.ledger.resume()

    def on_commit(self, round: AnyRound, request: Request | None) -> None:
        if round.id not in self._boards:
            askers = [request] if isinstance(request, Call) else []
            self._boards[round.id] = Board(round, askers=askers)
        board = self._boards[round.id]
        board.update(round)
        is_direct = round.seat.kind == SeatKind.DIRECT
        if not round.seat.has_channel:
            board.progress.need(State.TO_EDIT)
            if isinstance(request, InteractionCall):
                self._answer(board, request)
            elif round.ending:  # an expiry has no interaction to answer
                self._drop(board)
        elif isinstance(request, InteractionCall) and (request.clicked_id or is_direct):
            self.courier.answer_with(board, request)
        elif round.ending == Ending.SOLVED:  # the solver's lesson will be posted below the board
            board.progress.stay_above()
            self.courier.deliver(board, State.TO_EDIT)
        elif round.ending in (None, Ending.EXPIRED):
            self.courier.deliver(board, State.TO_FOLLOW)
        else:
            self.courier.deliver(board, State.TO_POST)

    def show_again(self, round: AnyRound, call: Call, *notes: str) -> None:
        """`notes` are the keys of messages that only the next board shows."""
        board = self._boards.get(round.id) or _with_last_move(round)
        board.passing_notes = notes or board.passing_notes
        if isinstance(call, InteractionCall) and round.seat.kind == SeatKind.DIRECT:
            self.courier.answer_with(board, call)
        elif round.seat.has_channel:
            if not board.message_id:
                board.askers.append(call)
            self.courier.deliver(board, State.TO_POST)
        elif isinstance(call, InteractionCall):
            if notes:
                board.progress.need(State.TO_EDIT)
            self._answer(board, call)

    def add_note(self, round: AnyRound, key: str) -> None:
        """Every later board of a round in a channel shows that message."""
        if board := self._boards.get(round.id):
            board.notes += (key,)
            self.courier.deliver(board, State.TO_EDIT)

    def seat_of(self, round_id: int) -> Seat | None:
        return self._boards[round_id].round.seat if round_id in self._boards else None

    def has_newer_board(self, round_id: int, message_id: int) -> bool:
        """Whether the channel has replaced that message. A tap there cannot update it."""
        board = self._boards.get(round_id)
        return bool(board and board.round.seat.has_channel and message_id < (board.message_id or 0))

    async def abandon(self, is_gone: Where) -> None:
        """End the rounds of a channel or server that no longer exists, without a word."""
        for board in self._boards.values():
            if is_gone(board.round.seat):
                board.progress.need(State.ABANDONED)
        await self._engine.stop_all(is_gone)

    def erase_member(self, member_id: int) -> None:
        for board in list(self._boards.values()):
            if board.names(member_id):
                board.erase_member(member_id)
                self._redraw(board)

    def redraw_server(self, server_id: int) -> None:
        for board in list(self._boards.values()):
            if board.round.seat.server_id == server_id:
                self._redraw(board)

    def _redraw(self, board: Board) -> None:
        """A board that is the answer to an interaction can only be redrawn at its next tap."""
        if board.round.seat.has_channel:
            self.courier.deliver(board, State.TO_EDIT)
        else:
            board.progress.need(State.TO_EDIT)

    def _answer(self, board: Board, call: InteractionCall) -> None:
        """A private board takes the place of any private message, so that they do not pile up."""
        edits = call.is_on_private_message if board.round.seat.is_private else call.is_on_board

        async def show() -> None:
            async with board.in_flight:
                is_current = call.clicked_id == board.message_id and not board.progress.is_outdated
                if call.is_on_board and is_current:
                    return  # the answer to an earlier tap has already shown this move
                note = await self._show_as_answer(board, call, edits=edits)
            if board.round.ending:
                self._drop(board)
            if note:
                with suppress(Undelivered):
                    await call.say(Reply(call.t(note)), private=True)

        call.board_task = self._background.spawn(show())

    async def _show_as_answer(
        self, board: Board, call: InteractionCall, *, edits: bool
    ) -> str | None:
        """Returns the key of a message for the member, if the others will not see the board."""
        try:
            await self.painter.show(board, InteractionSurface(call, edits=edits))
        except Undelivered as error:
            log.warning("A board of round %s did not go through: %s", board.round.id, error)
            return "board-refused" if error.status == 400 else None
        if not call.was_made_private:
            return None
        is_starter = call.member.id == board.round.starter.id
        return "board-made-private" if is_starter else "board-made-private.for-a-guest"

    def _drop(self, board: Board) -> None:
        self._boards.pop(board.round.id, None)


def _up_to_date(round: AnyRound) -> Board:
    return Board(round, moves_shown=round.move_count)


def _with_last_move(round: AnyRound) -> Board:
    """The board of a finished round, which tells how it ended."""
    if not round.latest:
        return _up_to_date(round)
    return Board(round, moves_shown=round.move_count - 1, unshown=[round])
