"""`!match`."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Recre
from bot.delivery.answering.interaction import InteractionCall
from bot.features.match.matches import Matches
from bot.features.match.messages import AGAIN, OWN_PLACE
from bot.features.match.options import (
    DEFAULT_LENGTH,
    LONGEST,
    SHORTEST,
    make_options,
    parse_options,
)
from cogs.base import HIDES_SPOILERS, BaseCog, Context, Interaction, call_of, control
from cogs.slash import game_choices, slash


class MatchCog(BaseCog):
    help_page = "match"
    help_topics = ("podium", "ma place", "my place")

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._matches = bot.part(Matches)
        app_commands.choices(game=game_choices(bot))(self.slash_match)

    @commands.command(name="match", extras=HIDES_SPOILERS)
    async def typed_match(self, ctx: Context, *, text: str = "") -> None:
        await self._matches.start(ctx.call, parse_options(text, self._games))

    @slash("match")
    async def slash_match(
        self,
        interaction: Interaction,
        length: Range[int, SHORTEST, LONGEST] = DEFAULT_LENGTH,
        game: str | None = None,
        options: str = "",
    ) -> None:
        asked = make_options(length, game, options, self._games)
        await self._matches.start(call_of(interaction), asked)

    @control(OWN_PLACE)
    async def _own_place(self, call: InteractionCall, argument: str, _: str) -> None:
        await self._matches.show_place(call, *map(int, argument.split()))

    @control(AGAIN)
    async def _again(self, call: InteractionCall, line: str, _: str) -> None:
        await self._matches.start(call, parse_options(line, self._games))


async def setup(bot: Recre) -> None:
    await bot.add_cog(MatchCog(bot))
