"""A slash command, a click or a form. Its answers do not count against the bot's rate limit."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

import discord
from discord.utils import snowflake_time

from bot.core.refusal import Refusal
from bot.core.reply import Form, Reply
from bot.core.seat import NO_SERVER, Seat, SeatKind
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.clock import now
from bot.delivery.sending.errors import MALFORMED, Undelivered, delivering
from bot.delivery.sending.messages import (
    NOTE_FIELD,
    Json,
    entered,
    keeping_picture,
    to_edit,
    to_modal,
    to_send,
)
from bot.delivery.sending.plain import or_plain
from bot.delivery.sending.sender import Sender

log = logging.getLogger(__name__)

_ANY_ANSWER = discord.Permissions(embed_links=True, attach_files=True)
_PROMPT_SECONDS = 600
_DEFER_SECONDS = 1  # of the three that Discord allows; the rest is for the network
_LARGE_BYTES = 64 * 1024  # these take half a second at 1 Mbit/s


class InteractionCall(Call):
    """A call that is deferred only if it is slow.

    A prompt answer takes one request, and can still choose to be private.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        wording: Callable[[Seat], Wording],
        sender: Sender,
        *,
        is_on_board: bool = False,
    ) -> None:
        # `interaction.guild` would be a made-up server where the bot is on none.
        server = interaction.client.get_guild(interaction.guild_id or NO_SERVER)
        seat = _seat_of(interaction, server)
        channel = server and server.get_channel_or_thread(seat.channel_id)
        super().__init__(interaction.id, interaction.user, seat, server, channel, wording, sender)
        self.interaction = interaction
        self.clicked_id = interaction.message.id if interaction.message else None
        self.is_on_board = is_on_board  # whether the control used belongs to a round's board
        self.was_made_private = False  # whether Discord hid an answer that was meant for everyone
        self.board_task: asyncio.Task[None] | None = None  # shows a board as this call's answer
        self._answering = asyncio.Lock()
        self._deadline: asyncio.Task[None] | None = None
        self._thinks_privately: bool | None = None  # None unless "thinking…" is being shown

    @property
    def member_permissions(self) -> discord.Permissions:
        return self.interaction.permissions

    @property
    def bot_permissions(self) -> discord.Permissions:
        """The bot's permissions, which come from the interaction if the channel is not cached."""
        if self.channel or not self.server_id:
            return super().bot_permissions
        allowed = self.interaction.app_permissions
        allowed.send_messages |= allowed.send_messages_in_threads
        return allowed

    @property
    def answer_permissions(self) -> discord.Permissions:
        """An answer needs no permission, except on a server that the bot is not on.

        There, Discord makes it private if it holds what the member may not post.
        """
        is_a_guest = self.interaction.guild_id and not self.server
        return _ANY_ANSWER & self.member_permissions if is_a_guest else _ANY_ANSWER

    def _permissions(self, private: bool) -> discord.Permissions:
        return _ANY_ANSWER if private else self.answer_permissions

    @property
    def is_acknowledged(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def pressed_id(self) -> int | None:
        """The id of the message whose button or menu was just used.

        It is None for a form, which may have been open while newer boards were posted.
        """
        is_form = self.interaction.type == discord.InteractionType.modal_submit
        return None if is_form else self.clicked_id

    @property
    def form_note(self) -> str:
        """What was typed in a form's optional field."""
        return entered(dict(self.interaction.data or {})).get(NOTE_FIELD, "")

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def require_recent_prompt(self) -> None:
        """Refuse a confirmation that is tapped long after its question, probably by mistake."""
        if (
            self.clicked_id
            and now() - snowflake_time(self.clicked_id).timestamp() > _PROMPT_SECONDS
        ):
            raise Refusal("prompt-expired", minutes=_PROMPT_SECONDS // 60)

    def defer_when_slow(self, *, private: bool = True) -> None:
        """Defer the call unless it is answered within a second. `finish` must be called later.

        `private` says whether the answer is expected to be private.
        """

        async def wait() -> None:
            await asyncio.sleep(_DEFER_SECONDS)
            async with self._answering:
                await self._defer(private)

        self._deadline = asyncio.create_task(wait())

    async def say(self, reply: Reply, *, private: bool = False) -> int | None:
        async with self._answering:
            if _is_large(reply):
                await self._defer(private)
            try:
                return await or_plain(reply, partial(self._say, private))
            finally:
                # An answer that seems to have failed may have arrived: `finish` must not delete it.
                self._thinks_privately = None

    async def _say(self, private: bool, reply: Reply) -> int | None:
        return await self._sender.uploads.deliver(self.seat, reply, partial(self._send, private))

    async def _send(self, private: bool, reply: Reply) -> int | None:
        interaction, allowed = self.interaction, self._permissions(private)
        if not self.is_acknowledged:
            message = to_send(reply, allowed)
            answer = await interaction.response.send_message(**message, ephemeral=private)
            self.was_made_private = answer.is_ephemeral() and not private
            return answer.message_id
        sent: discord.Message
        if self._thinks_privately == private:
            sent = await interaction.edit_original_response(**to_edit(reply, allowed))
        else:
            # The first answer after "thinking…" inherits its privacy. To answer with the other
            # privacy, a placeholder is sent first, and is then deleted.
            if self._thinks_privately is not None:
                await interaction.edit_original_response(content="…")
            message = to_send(reply, allowed)
            sent = await interaction.followup.send(**message, ephemeral=private, wait=True)
            if self._thinks_privately is not None:
                await interaction.delete_original_response()
        self.was_made_private = sent.flags.ephemeral and not private
        return sent.id

    async def replace_clicked(self, reply: Reply) -> int | None:
        """Replace the clicked message, and return the id of the message that holds the reply.

        A reply that must go as plain text gets a new message, since Discord cannot turn a panel
        (a Components V2 message) into plain text.
        """
        async with self._answering:
            if _is_large(reply):
                await self._defer(private=True)
            say_anew = partial(self._say, self.is_on_private_message)
            return await or_plain(reply, self._edit_clicked, say_anew)

    async def edit_clicked_at_once(self, reply: Reply) -> None:
        """Raises Undelivered if the click has already been deferred."""
        async with self._answering:
            if self.is_acknowledged:
                raise Undelivered(TimeoutError("the click has been deferred"))
            with delivering():
                await self._edit_clicked(reply)

    async def _edit_clicked(self, reply: Reply) -> int | None:
        async def send(message: Json) -> None:
            if self.is_acknowledged:
                await self.interaction.edit_original_response(**message)
            else:
                await self.interaction.response.edit_message(**message)

        async def edit(sent: Reply) -> None:
            clicked = self.interaction.message
            is_panel = bool(clicked and clicked.flags.components_v2)  # and it must then stay one
            whole = to_edit(sent, self._permissions(self.is_on_private_message), as_panel=is_panel)
            light = clicked and keeping_picture(whole, clicked)
            try:
                await send(light or whole)
            except discord.HTTPException as error:
                # Another edit may have taken the picture away since the click.
                if not light or error.code != MALFORMED:
                    raise
                _log_once_that_a_picture_was_not_kept()
                await send(whole)

        await self._sender.uploads.deliver(self.seat, reply, edit)
        return self.clicked_id

    async def open(self, form: Form) -> None:
        """A form must be the first answer, so nothing slow may come before this."""
        async with self._answering:
            with delivering():
                await self.interaction.response.send_modal(to_modal(form))

    async def finish(self) -> None:
        """Acknowledge a call whose whole answer was a board, and leave no "thinking…" behind."""
        if self.board_task:
            await asyncio.wait([self.board_task])
        async with self._answering:
            if self._deadline:
                self._deadline.cancel()
            await self._defer(private=True)
            if self._thinks_privately is not None:
                self._thinks_privately = None
                with suppress(Undelivered), delivering():
                    await self.interaction.delete_original_response()

    async def _defer(self, private: bool) -> None:
        if self.is_acknowledged:
            return
        try:
            with delivering():
                await self.interaction.response.defer(
                    ephemeral=private, thinking=not self.clicked_id
                )
            self._thinks_privately = None if self.clicked_id else private
        except Undelivered as error:
            log.warning("An interaction could not be acknowledged: %s", error)


@cache
def _log_once_that_a_picture_was_not_kept() -> None:
    log.warning("Discord refused to keep a picture on an edit, so it was uploaded again")


def _is_large(reply: Reply) -> bool:
    """Whether the upload could miss the deadline. A board's picture, drawn later, is small."""
    uploads = (file.data for file in (*reply.files, reply.picture) if file)
    return sum(len(data) for data in uploads if isinstance(data, bytes)) > _LARGE_BYTES


def _seat_of(interaction: discord.Interaction, server: discord.Guild | None) -> Seat:
    channel_id = interaction.channel_id or 0
    if server:
        return Seat.of_channel(server.id, channel_id)
    language = "fr" if interaction.locale == discord.Locale.french else "en"
    if interaction.guild_id or interaction.context.private_channel:
        return Seat(SeatKind.CONVERSATION, NO_SERVER, channel_id, language=language)
    return Seat.of_channel(NO_SERVER, channel_id, language)
