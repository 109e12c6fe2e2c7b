"""`!exclure` and `!reintegrer`."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.delivery.answering.calls import Call
from bot.features.moderation.exclusions import Exclusions
from bot.features.moderation.options import parse_duration, readings
from bot.features.ranking.ranking import Ranking, UnknownMember
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import slash


class ModerationCog(BaseCog):
    help_page = "moderation"
    is_game = False

    def __init__(self, exclusions: Exclusions, ranking: Ranking) -> None:
        self._exclusions = exclusions
        self._ranking = ranking

    @commands.command(name="exclure", aliases=["exclude"])
    async def typed_exclude(self, ctx: Context, *, text: str = "") -> None:
        call = ctx.call
        call.require_moderator()
        if not text:
            await call.say(self._exclusions.listed(call))
            return
        member_id, duration = await self._find(call, readings(text))
        await call.say(await self._exclusions.exclude(call, member_id, parse_duration(duration)))

    async def _find(self, call: Call, ways: list[tuple[str, str]]) -> tuple[int, str]:
        """The member and the duration, in the first reading that names somebody."""
        *longer, (shortest_name, its_duration) = ways
        for name, duration in longer:
            with suppress(UnknownMember):
                return await self._ranking.find_member(call, name), duration
        return await self._ranking.find_member(call, shortest_name), its_duration

    @slash("exclude")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_messages=True)
    async def slash_exclude(
        self, interaction: Interaction, member: discord.User | None = None, duration: str = ""
    ) -> None:
        call = call_of(interaction)
        call.require_moderator()
        if member:
            reply = await self._exclusions.exclude(call, member.id, parse_duration(duration))
        elif duration:
            raise Refusal("exclude-usage")
        else:
            reply = self._exclusions.listed(call)
        await call.say(reply, private=True)

    @commands.command(name="reintegrer", aliases=["include"])
    async def typed_include(self, ctx: Context, *, text: str = "") -> None:
        ctx.call.require_moderator()
        if not text:
            raise Refusal("include-usage")
        member_id = await self._ranking.find_member(ctx.call, text)
        await ctx.call.say(await self._exclusions.include(ctx.call, member_id))

    @slash("include")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_messages=True)
    async def slash_include(self, interaction: Interaction, member: discord.User) -> None:
        call = call_of(interaction)
        call.require_moderator()
        await call.say(await self._exclusions.include(call, member.id), private=True)


async def setup(bot: Recre) -> None:
    await bot.add_cog(ModerationCog(bot.part(Exclusions), bot.part(Ranking)))
