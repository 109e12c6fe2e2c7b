"""Finds the round that a move is for, and plays it there.

Chat and commands are for the channel's round. A button or a form names its own.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from bot.core.refusal import NoRound, Overtaken, Refusal, RoundOver
from bot.core.reply import Form, Reply
from bot.core.round import AnyRound
from bot.core.seat import Seat, SeatKind
from bot.core.spec import AnySpec
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.rounds import Rounds
from bot.services.feature import Services

SHOW_BOARD = "show-board"


class Moves:
    def __init__(self, services: Services, rounds: Rounds) -> None:
        self._engine = services.engine
        self._boards = services.boards
        self._rounds = rounds

    def is_move(self, seat: Seat, text: str) -> bool:
        return any(each.state.read(text) is not None for each in self._engine.live(seat).values())

    async def play_chat(self, call: Call, text: str, *, is_aside: bool) -> None:
        """Play a message if it is a move. An aside is a reply to another member."""
        if self._engine.is_listening(call.seat):
            await self._engine.play_if_move(call, call.seat, text, is_aside=is_aside)

    async def play_command(self, call: Call, spec: AnySpec, move: Any) -> None:
        """Play a command's move in the channel's round.

        A slash move from a member who also has a private round could be meant for either, so it
        plays nothing, and shows the private board instead.
        """
        game = spec.name
        if isinstance(call, InteractionCall) and (own := self._rounds.private_rounds(call, game)):
            self._boards.show_again(own[0], call, "move-held-back")
            return
        if game in self._rounds.series_at(call.seat) and game not in self._engine.live(call.seat):
            raise Refusal("match-reserved")
        try:
            await self._engine.play(call, call.seat, game, move)
        except NoRound as refusal:
            if self._rounds.private_rounds(call, game):
                raise Refusal("private-by-buttons") from refusal
            raise

    async def play_control(
        self, call: InteractionCall, spec: AnySpec, round_id: int, move: Any
    ) -> None:
        """A move from an outdated board still counts, if its round is live."""
        async with self._seat_of(call, round_id) as seat:
            try:
                await self._engine.play(call, seat, spec.name, move, round_id)
            except Overtaken as refusal:
                if seat.has_channel:
                    raise
                self._boards.show_again(self._engine.live(seat)[spec.name], call, refusal.key)
        if call.pressed_id and self._boards.has_newer_board(round_id, call.pressed_id):
            await call.say(Reply(call.t("old-board")), private=True)

    async def open_form(
        self,
        call: InteractionCall,
        spec: AnySpec,
        round_id: int,
        form_of: Callable[[AnyRound, Wording], Form],
    ) -> None:
        async with self._seat_of(call, round_id) as seat:
            await call.open(form_of(self._engine.require_live(seat, spec.name, round_id), call.t))

    async def give_up(self, call: InteractionCall, round_id: int) -> None:
        async with self._seat_of(call, round_id) as seat:
            is_solo = seat.kind == SeatKind.SOLO
            if not is_solo or not await self._engine.stop_round(call, seat, round_id):
                raise RoundOver("solo-over")

    async def show_board(self, call: InteractionCall, round_id: int) -> None:
        """Answer with the board of a round that has no channel, as it stands or as it ended."""
        live = self._engine.live_where(lambda seat: _is_open_to(call, seat))
        round = next((each for each in live if each.id == round_id), None)
        if not round:
            saved = await self._engine.saved(round_id)
            if not saved or not _is_open_to(call, saved.seat):
                raise Refusal("round-gone")
            round = await self._rounds.restore(call, saved)
        self._boards.show_again(round, call)

    @asynccontextmanager
    async def _seat_of(self, call: InteractionCall, round_id: int) -> AsyncIterator[Seat]:
        """Gives the seat of the round that a control names.

        If the block finds that round over, and it has no channel where the bot could have said so,
        the member is shown its last board.
        """
        seat = self._boards.seat_of(round_id)
        # When the bot joins a server, it is not told of the archived and private threads.
        if seat and seat.kind == SeatKind.CONVERSATION and call.server and _is_open_to(call, seat):
            await self._engine.stop_round(None, seat, round_id)
        try:
            yield seat if seat and _is_open_to(call, seat) else call.seat
        except RoundOver:
            saved = await self._engine.saved(round_id)
            if saved.seat.has_channel if saved else not call.is_on_private_message:
                raise
            await self.show_board(call, round_id)


def _is_open_to(call: Call, seat: Seat) -> bool:
    """Whether the member may play at that seat from where they are."""
    if seat.is_private:
        return seat.member_id == call.member.id
    return seat.channel_id == call.seat.channel_id
