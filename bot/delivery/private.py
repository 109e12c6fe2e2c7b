"""A member's own boards. Their surface is the member's latest interaction, which nothing paces."""

import logging

from bot.core.background import Background
from bot.core.round import AnyRound, Request, Seat
from bot.core.turns import Turns
from bot.delivery.board import Board
from bot.delivery.calls import Call
from bot.delivery.errors import Undelivered
from bot.delivery.interaction import InteractionCall
from bot.delivery.painter import Painter
from bot.delivery.progress import State
from bot.store.saved import SavedRound

log = logging.getLogger(__name__)


class PrivateBoards:
    def __init__(self, painter: Painter, background: Background) -> None:
        self._painter = painter
        self._background = background
        self._boards: dict[int, Board] = {}  # by live round
        self._in_flight = Turns[int]()

    def restore(self, saved: SavedRound, history: list[AnyRound]) -> None:
        self._boards[saved.id] = Board(history[-1], moves_shown=history[-1].move_count)

    def seat_of(self, round_id: int) -> Seat | None:
        return self._boards[round_id].round.seat if round_id in self._boards else None

    def rounds_of(self, call: Call, game: str | None = None) -> list[AnyRound]:
        """The member's live ones on that server."""
        own = call.server_id, call.member.id
        rounds = (board.round for board in self._boards.values())
        return [
            each
            for each in rounds
            if (each.seat.server_id, each.seat.member_id) == own and game in (None, each.game)
        ]

    def on_commit(self, round: AnyRound, request: Request | None) -> None:
        """The engine's listener. What no member asked for, such as an expiry, is not shown."""
        if not round.seat.is_private:
            return
        board = self._boards.setdefault(round.id, Board(round))
        board.update(round)
        board.progress.need(State.TO_EDIT)
        if round.ending:
            del self._boards[round.id]
        if isinstance(request, InteractionCall):
            request.answer = self._background.spawn(self._show(board, request))

    async def show_again(self, round: AnyRound, call: InteractionCall, *notes: str) -> None:
        board = self._boards.get(round.id) or Board(round, moves_shown=round.move_count)
        board.passing_notes = notes
        board.progress.need(State.TO_EDIT)
        await self._show(board, call)

    async def _show(self, board: Board, call: InteractionCall) -> None:
        # One at a time, or an older board could overtake a newer one.
        async with self._in_flight.of(board.round.id):
            clicked_id = call.clicked_id if call.is_on_private_message else None
            if not board.progress.is_outdated and clicked_id and clicked_id == board.message_id:
                return  # the answer to an earlier tap has shown this one too
            scene, attempted = board.next_scene(call.t, call.room), board.progress.begin()
            reply = await self._painter.paint(scene)
            try:
                if clicked_id:
                    await call.replace_clicked(reply)
                else:
                    await call.say(reply, private=True)
                board.mark_shown(scene)
                board.message_id = None if board.unshown else clicked_id
            except Undelivered as error:
                board.progress.need(attempted)
                log.warning("A board of round %s did not go through: %s", board.round.id, error)
