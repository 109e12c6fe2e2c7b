from discord.ext import commands

from cogs.base import BaseCog, Interaction, call_of, control
from cogs.slash import slash
from tests.toy.game import AGAIN, LOCALES


class NumberCog(BaseCog):
    help_page = "number"

    def __init__(self, number, rounds):
        self._number = number
        self._rounds = rounds

    @commands.command(name="nombre", aliases=["number"])
    async def typed_start(self, ctx, *, text: str = ""):
        await self._start(ctx.call, text)

    @slash("number", locales=(LOCALES,))
    async def slash_start(self, interaction: Interaction):
        await self._start(call_of(interaction), "")

    @control(AGAIN)
    async def _again(self, call, line, _):
        await self._start(call, line)

    async def _start(self, call, text):
        await self._rounds.start(call, self._number, self._number.read_options(text))


async def setup(bot):
    await bot.add_cog(NumberCog(bot.games["number"], bot.rounds))
