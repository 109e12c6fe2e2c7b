"""`!scores` and `!profil`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.spec import Games
from bot.delivery.interaction import InteractionCall
from bot.features.ranking.messages import TURN_PAGE
from bot.features.ranking.options import parse_options
from bot.features.ranking.ranking import Ranking
from bot.store.periods import Period
from bot.store.scores import DAILY
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of, control
from cogs.slash import choices, game_choices, slash


class ScoresCog(BaseCog):
    help_page = "scores"

    def __init__(self, games: Games, ranking: Ranking) -> None:
        self._games = games
        self._ranking = ranking
        app_commands.choices(game=game_choices(games) + choices("{}-title", [DAILY]))(
            self.slash_scores
        )

    @commands.command(name="scores", aliases=["score", "classement", "top"])
    async def typed_scores(self, ctx: Context, *, text: str = "") -> None:
        await ctx.call.say(await self._ranking.page(ctx.call, parse_options(text, self._games)))

    @slash("scores", extras=PUBLIC)
    @app_commands.choices(period=choices("period.{}", Period))
    async def slash_scores(
        self, interaction: Interaction, game: str = "", period: str = ""
    ) -> None:
        call, options = call_of(interaction), parse_options(f"{game} {period}", self._games)
        await call.say(await self._ranking.page(call, options))

    @control(TURN_PAGE)
    async def _turn_page(self, call: InteractionCall, line: str, _: str) -> None:
        await call.replace_clicked(await self._ranking.page(call, parse_options(line, self._games)))

    @commands.command(name="profil", aliases=["profile"])
    async def typed_profile(self, ctx: Context, *, text: str = "") -> None:
        member_id = await self._ranking.find_member(ctx.call, text) if text else ctx.author.id
        await ctx.call.say(await self._ranking.profile(ctx.call, member_id))

    @slash("profile", extras=PUBLIC)
    async def slash_profile(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        call = call_of(interaction)
        await call.say(await self._ranking.profile(call, (member or interaction.user).id))


async def setup(bot: Recre) -> None:
    await bot.add_cog(ScoresCog(bot.games, bot.ranking))
