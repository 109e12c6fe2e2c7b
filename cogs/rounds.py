"""`!stop` and `!revoir`, which serve every game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.spec import Games
from bot.delivery.interaction import InteractionCall
from bot.features.review.reviews import Reviews
from bot.features.rounds.rounds import Rounds
from bot.features.rounds.solo import GIVE_UP, Solo
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of, control
from cogs.slash import game_choices, slash


class RoundsCog(BaseCog):
    help_page = "scores"

    def __init__(self, games: Games, rounds: Rounds, reviews: Reviews, solo: Solo) -> None:
        self._solo = solo
        self._rounds = rounds
        self._reviews = reviews
        for command in (self.slash_stop, self.slash_replay):
            app_commands.choices(game=game_choices(games))(command)

    @commands.command(name="stop", aliases=["arreter"])
    async def typed_stop(self, ctx: Context, *, text: str = "") -> None:
        await self._rounds.stop(ctx.call, text)

    @slash("stop")
    async def slash_stop(self, interaction: Interaction, game: str = "") -> None:
        await self._rounds.stop(call_of(interaction), game)

    @control(GIVE_UP, is_move=True)
    async def _give_up(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self._solo.give_up(call, int(round_id))

    @commands.command(name="revoir", aliases=["replay"])
    async def typed_replay(self, ctx: Context, *, text: str = "") -> None:
        files = ctx.files(look_further=not text)
        await self._reviews.show(ctx.call, text, files[0] if files else None)

    @slash("replay", extras=PUBLIC)
    async def slash_replay(
        self, interaction: Interaction, game: str = "", file: discord.Attachment | None = None
    ) -> None:
        await self._reviews.show(call_of(interaction), game, file)


async def setup(bot: Recre) -> None:
    await bot.add_cog(RoundsCog(bot.games, bot.rounds, bot.reviews, bot.solo))
