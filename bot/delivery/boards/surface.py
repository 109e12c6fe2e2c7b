"""The two places where a board can appear: a channel, and the answer to an interaction.

A surface has `room` for so many characters, and either `edits` the board or posts it anew. Its
`show` returns the id of the message that then holds the board, or raises Undelivered.
"""

from functools import partial

import discord

from bot.core.reply import Reply
from bot.core.seat import SeatKind
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.boards.board import Board
from bot.delivery.boards.ledger import Ledger
from bot.delivery.sending.errors import UNKNOWN_MESSAGE, Undelivered, delivering
from bot.delivery.sending.messages import room_for, shows
from bot.delivery.sending.plain import or_plain
from bot.delivery.sending.sender import Sender

_MAX_NONCES = 5


class ChannelSurface:
    def __init__(
        self, sender: Sender, ledger: Ledger, allowed: discord.Permissions, *, edits: bool
    ) -> None:
        self.room = room_for(allowed)
        self.edits = edits
        self._sender = sender
        self._ledger = ledger
        self._allowed = allowed

    async def show(self, board: Board, reply: Reply) -> int:
        post = partial(self._replace, board)
        if board.message_id and self.edits:
            return await or_plain(reply, partial(self._edit, board, board.message_id), post)
        return await or_plain(reply, post)

    async def _replace(self, board: Board, reply: Reply) -> int:
        old_id, self.edits = board.message_id, False
        await self._ledger.catch_up_with(board.round.id)
        message = await self._post(board, reply, nonce=old_id or board.round.id)
        # After a lost answer or a kill, the nonce brings back an earlier post of this board.
        if not shows(message, reply):
            await self._edit(board, message.id, reply)
        if old_id:
            self._ledger.delete(board.round.seat, old_id)
        return message.id

    async def _post(self, board: Board, reply: Reply, nonce: int) -> discord.Message:
        """Discord refuses a nonce whose message has been deleted, so the next one is tried."""
        attempt = 0
        while True:
            try:
                with delivering():
                    tag = f"{nonce}-{attempt}" if attempt else nonce
                    return await self._sender.post_as_is(
                        board.round.seat, reply, self._allowed, tag
                    )
            except Undelivered as error:
                if error.code != UNKNOWN_MESSAGE or attempt == _MAX_NONCES:
                    raise
                attempt += 1

    async def _edit(self, board: Board, message_id: int, reply: Reply) -> int:
        with delivering():
            await self._sender.edit(board.round.seat, message_id, reply, self._allowed)
        return message_id


class InteractionSurface:
    """Shows a board by editing the message whose control was used, or else as a new answer."""

    def __init__(self, call: InteractionCall, *, edits: bool) -> None:
        self.room = call.room
        self.edits = edits
        self._call = call

    async def show(self, board: Board, reply: Reply) -> int | None:
        seat = board.round.seat
        if not self.edits:
            return await self._call.say(reply, private=seat.is_private)
        # Discord tightly limits the edits of a deferred tap. For a board in a channel this
        # raises instead, and the courier then edits the board through the channel.
        if seat.kind == SeatKind.CHANNEL:
            await self._call.edit_clicked_at_once(reply)
            return self._call.clicked_id
        return await self._call.replace_clicked(reply)


Surface = ChannelSurface | InteractionSurface
