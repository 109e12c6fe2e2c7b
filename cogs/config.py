"""`!config`."""

from collections.abc import Mapping
from typing import Any

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.spelling import LANGUAGES, MAX_LETTERS, MIN_LETTERS, fold
from bot.delivery.calls import Call
from bot.features.settings.options import MAX_IDLE_MINUTES, parse_change, parse_value, timezones
from bot.features.words.messages import settings_card
from cogs.base import BaseCog, Context, Interaction, deferred
from cogs.guards import require_manager
from cogs.slash import choices, slash

_MAX_SUGGESTIONS = 25


class Configuration(BaseCog):
    @commands.command(name="config", aliases=["settings"])
    async def typed_config(self, ctx: Context, *, text: str = "") -> None:
        require_manager(ctx.call)
        await self._change(ctx.call, parse_change(text) if text else {})

    @slash("config")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(language=choices("language", LANGUAGES))
    async def slash_config(
        self,
        interaction: Interaction,
        language: str | None = None,
        prefix: str | None = None,
        timezone: str | None = None,
        channels: str | None = None,
        idle_minutes: Range[int, 1, MAX_IDLE_MINUTES] | None = None,
        longest_word: Range[int, MIN_LETTERS, MAX_LETTERS] | None = None,
    ) -> None:
        call = deferred(interaction, private=True)
        require_manager(call)
        given = {
            "language": language,
            "prefix": prefix,
            "timezone": timezone,
            "channels": channels,
            "idle_minutes": idle_minutes,
            "longest_word": longest_word,
        }
        changes = {name: parse_value(name, str(value)) for name, value in given.items() if value}
        await self._change(call, changes)

    @slash_config.autocomplete("timezone")
    async def _timezones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = [name for key, name in timezones().items() if fold(typed) in key]
        return [app_commands.Choice(name=name, value=name) for name in names[:_MAX_SUGGESTIONS]]

    async def _change(self, call: Call, changes: Mapping[str, Any]) -> None:
        server = self.bot.get_guild(call.server_id)
        if server and not all(map(server.get_channel_or_thread, changes.get("channels", ()))):
            raise Refusal("config-bad-channels")
        if changes:
            await self.bot.servers.change(call.server_id, changes)
        if "idle_minutes" in changes:
            for live in self.bot.referee.live_rounds():
                if live.round.server_id == call.server_id:
                    self.bot.referee.restart_idle_timer(live)
        await call.say(settings_card(self.settings(call), call.t, changed=bool(changes)))


async def setup(bot: Recre) -> None:
    await bot.add_cog(Configuration(bot))
