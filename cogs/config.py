"""`!config`."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.core.spelling import LANGUAGES, MAX_LETTERS, MIN_LETTERS
from bot.delivery.calls import Call
from bot.delivery.sender import Sender
from bot.engine.engine import Engine
from bot.features.announcements.announcements import Announcements
from bot.features.daily.challenges import Challenges
from bot.features.ranking.scoring import Scoring
from bot.features.settings.channels import drop_deleted
from bot.features.settings.messages import settings_card
from bot.features.settings.options import (
    MAX_CAP,
    MAX_IDLE_MINUTES,
    parse_change,
    parse_value,
    timezones,
)
from bot.features.settings.settings import Settings
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import choices, slash, suggestions


class ConfigCog(BaseCog):
    help_page = "admin"
    help_topics = ("annonces", "announcements", "plafond", "cap")
    is_game = False

    def __init__(
        self,
        settings: Settings,
        engine: Engine,
        scoring: Scoring,
        sender: Sender,
        announcements: Announcements,
        challenges: Challenges,
    ) -> None:
        self._challenges = challenges
        self._announcements = announcements
        self._scoring = scoring
        self._sender = sender
        self._settings = settings
        self._engine = engine

    @commands.command(name="config", aliases=["settings"])
    async def typed_config(self, ctx: Context, *, text: str = "") -> None:
        ctx.call.require_manager()
        await self._change(ctx.call, parse_change(text, _channels_of(ctx.call)) if text else {})

    @slash("config")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(language=choices("language.{}", LANGUAGES))
    async def slash_config(
        self,
        interaction: Interaction,
        language: str | None = None,
        prefix: str | None = None,
        timezone: str | None = None,
        channels: str | None = None,
        idle_minutes: Range[int, 1, MAX_IDLE_MINUTES] | None = None,
        longest_word: Range[int, MIN_LETTERS, MAX_LETTERS] | None = None,
        announcements: str | None = None,
        cap: Range[int, 0, MAX_CAP] | None = None,
    ) -> None:
        call = call_of(interaction)
        call.require_manager()
        given = {
            "language": language,
            "prefix": prefix,
            "timezone": timezone,
            "channels": channels,
            "idle_minutes": idle_minutes,
            "longest_word": longest_word,
            "announcements": announcements,
            "cap": cap,
        }
        known = _channels_of(call)
        changes = {
            key: parse_value(key, str(value), known)
            for key, value in given.items()
            if value is not None
        }
        await self._change(call, changes)

    @slash_config.autocomplete("timezone")
    async def _timezones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(timezones().values(), typed)

    @commands.Cog.listener("on_guild_available")
    async def _check_channels(self, server: discord.Guild) -> None:
        await drop_deleted(server, self._settings, self._sender)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._check_channels(channel.guild)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        chosen = self._settings.of(thread.guild_id).channels
        if thread.thread_id in chosen:
            kept = tuple(id for id in chosen if id != thread.thread_id)
            await self._settings.change(thread.guild_id, {"channels": kept})

    async def _change(self, call: Call, changes: Mapping[str, Any]) -> None:
        warnings, was_open = [], self._challenges.word_of(call.server_id)
        if changes:
            await self._settings.change(call.server_id, changes)
        if "timezone" in changes:
            # Midnight has moved, and with it the end of the daily tries.
            if was_open and was_open != self._challenges.word_of(call.server_id):
                warnings.append("config-challenge-over")
            elif self._challenges.is_ahead(call.server_id):
                warnings.append("config-challenge-longer")
            self._engine.resume_idle(
                lambda seat: seat.server_id == call.server_id and seat.is_private
            )
            await self._scoring.recount()
        if "idle_minutes" in changes:
            self._engine.resume_idle(lambda seat: seat.server_id == call.server_id)
        if await self._announcements.is_stuck(call.server_id):
            warnings.append("config-cannot-announce")
        settings = self._settings.of(call.server_id)
        card = settings_card(settings, warnings, call.t, changed=bool(changes))
        await call.say(card, private=True)


def _channels_of(call: Call) -> dict[int, str]:
    channels = [*call.server.channels, *call.server.threads] if call.server else []
    return {each.id: each.name for each in channels if each.type != discord.ChannelType.category}


async def setup(bot: Recre) -> None:
    await bot.add_cog(
        ConfigCog(
            bot.settings, bot.engine, bot.scoring, bot.sender, bot.announcements, bot.challenges
        )
    )
