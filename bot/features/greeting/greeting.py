"""Greets a server once, and lets its managers set it up from that greeting."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

import discord

from bot.core.reply import Button, Reply
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.sending.errors import Undelivered
from bot.delivery.sending.permissions import bot_permissions
from bot.features.announcements.announcements import ANNOUNCEMENTS, HOUR
from bot.features.greeting import sql
from bot.services.feature import Services
from bot.services.server_settings import LANGUAGE
from bot.store.errors import StoreBusy
from bot.text.spelling import LANGUAGES

log = logging.getLogger(__name__)

SET_LANGUAGE, ANNOUNCE_HERE = "greeting-language", "greeting-announce"

StartButtons = Callable[[Wording], Sequence[Button]]


class Greeting:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._settings = services.settings
        self._wordings = services.wordings
        self._sender = services.sender

    async def greet(self, server: discord.Guild, start_buttons: StartButtons) -> None:
        """The server is marked before the post, so that no kill can bring a second greeting."""
        channel = server.system_channel
        if not await self.mark_known(server.id) or not channel:
            return
        allowed, reply = bot_permissions(channel), self._reply(server.id, start_buttons)
        try:
            if allowed.send_messages:
                await self._sender.send(Seat.of_channel(server.id, channel.id), reply, allowed)
        except Undelivered as error:
            log.warning("The greeting of server %s did not go through: %s", server.id, error)

    async def mark_known(self, server_id: int) -> bool:
        """Returns whether the server was new."""
        try:
            return await sql.mark_known(self._db, server_id)
        except StoreBusy as error:
            log.warning("Server %s could not be noted as greeted: %s", server_id, error)
            return False

    async def set_language(
        self, call: InteractionCall, language: str, start_buttons: StartButtons
    ) -> None:
        await self._settings.change(call.server_id, {LANGUAGE: language})
        await call.replace_clicked(self._reply(call.server_id, start_buttons))
        await call.say(Reply(call.t("greeting-language.done")), private=True)

    async def announce_here(self, call: InteractionCall) -> None:
        await self._settings.change(call.server_id, {ANNOUNCEMENTS: call.seat.channel_id})
        zone = str(self._settings.local_time(call.server_id).tzinfo)
        await call.say(Reply(call.t("greeting-announce.done", hour=HOUR, zone=zone)), private=True)

    def _reply(self, server_id: int, start_buttons: StartButtons) -> Reply:
        t = self._wordings.of(server_id)
        (other,) = (replace(t, language=each) for each in LANGUAGES if each != t.language)
        return Reply(
            f"{t('greeting')}\n\n{other('greeting')}",
            controls=[
                *start_buttons(t),
                Button(
                    other("greeting-language"), "🌐", SET_LANGUAGE, other.language, starts_row=True
                ),
                Button(t("greeting-announce"), "⏰", ANNOUNCE_HERE, ""),
            ],
        )
