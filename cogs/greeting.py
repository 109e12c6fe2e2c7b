"""The greeting on a new server, and its buttons for managers."""

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.reply import Button
from bot.core.wording import Wording
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.clock import now
from bot.features.greeting.greeting import ANNOUNCE_HERE, SET_LANGUAGE, Greeting
from cogs.base import BaseCog, control

_NEW_SECONDS = 24 * 3600


class GreetingCog(BaseCog):
    is_game = False

    def __init__(self, bot: Recre) -> None:
        self._bot = bot
        self._greeting = bot.part(Greeting)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        await self._greeting.greet(server, self._start_buttons)

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        """An operator often invites the bot before starting it, and then no join is reported."""
        joined = server.me and server.me.joined_at
        if joined and now() - joined.timestamp() < _NEW_SECONDS:
            await self.on_guild_join(server)

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._greeting.mark_known(server.id)

    @control(SET_LANGUAGE)
    async def _set_language(self, call: InteractionCall, language: str, _: str) -> None:
        call.require_manager()
        await self._greeting.set_language(call, language, self._start_buttons)

    @control(ANNOUNCE_HERE)
    async def _announce_here(self, call: InteractionCall, _: str, __: str) -> None:
        call.require_manager()
        await self._greeting.announce_here(call)

    def _start_buttons(self, t: Wording) -> list[Button]:
        cogs = (cog for cog in self._bot.cogs.values() if isinstance(cog, BaseCog))
        return [button for cog in cogs if (button := cog.start_button(t))]


async def setup(bot: Recre) -> None:
    await bot.add_cog(GreetingCog(bot))
