"""`!revoir`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.features.review.reviews import Reviews
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of
from cogs.slash import game_choices, slash


class ReviewCog(BaseCog):
    help_page = "scores"
    works_anywhere = True

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._reviews = bot.part(Reviews)
        app_commands.choices(game=game_choices(bot))(self.slash_replay)

    @commands.command(name="revoir", aliases=["replay"])
    async def typed_replay(self, ctx: Context, *, text: str = "") -> None:
        if files := ctx.files(look_further=not text):
            await self._reviews.show(ctx.call, None, files[0])
        else:
            await self._reviews.show(ctx.call, self._games.named_after("slash-replay", text), None)

    @slash("replay", extras=PUBLIC)
    async def slash_replay(
        self,
        interaction: Interaction,
        game: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        await self._reviews.show(call_of(interaction), game, file)


async def setup(bot: Recre) -> None:
    await bot.add_cog(ReviewCog(bot))
