"""`!stop` and the buttons that all games share. It also forgets game channels that are deleted."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import QuietRefusal
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.channels import GameChannels
from bot.features.rounds.moves import SHOW_BOARD, Moves
from bot.features.rounds.solo import GIVE_UP
from bot.features.rounds.stopping import Stopping
from bot.text.spelling import fold
from cogs.base import BaseCog, Context, Interaction, call_of, control
from cogs.slash import game_choices, slash


class RoundsCog(BaseCog):
    help_page = "scores"
    help_topics = ("points",)
    works_anywhere = True

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._moves = bot.part(Moves)
        self._stopping = bot.part(Stopping)
        self._channels = bot.part(GameChannels)
        app_commands.choices(game=game_choices(bot))(self.slash_stop)

    @commands.command(name="stop", aliases=["arreter"])
    async def typed_stop(self, ctx: Context, *, text: str = "") -> None:
        if not self._stopping.is_busy(ctx.call.seat):
            # The command may be meant for another bot, whatever follows it.
            raise QuietRefusal("stop-nothing")
        if fold(text) == "match":
            await self._stopping.stop(ctx.call, None, only_series=True)
        else:
            await self._stopping.stop(ctx.call, self._games.named_after("slash-stop", text))

    @slash("stop")
    async def slash_stop(self, interaction: Interaction, game: str | None = None) -> None:
        if not self._stopping.shows_solo_instead(call := call_of(interaction), game):
            await self._stopping.stop(call, game)

    @control(GIVE_UP, on_board=True)
    async def _give_up(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self._moves.give_up(call, int(round_id))

    @control(SHOW_BOARD)
    async def _show_board(self, call: InteractionCall, round_id: str, _: str) -> None:
        await self._moves.show_board(call, int(round_id))

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        await self._channels.drop_deleted(server)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # The channel's threads were deleted with it.
        await self._channels.drop_deleted(channel.guild)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._channels.drop(thread.guild_id, [thread.thread_id])


async def setup(bot: Recre) -> None:
    await bot.add_cog(RoundsCog(bot))
