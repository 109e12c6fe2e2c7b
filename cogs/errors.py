"""The one place where an error becomes a message."""

import logging

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import QuietRefusal, Refusal
from bot.core.reply import Reply
from bot.delivery.calls import Call
from bot.delivery.cooldown import Cooldown
from bot.delivery.errors import Undelivered
from bot.delivery.interaction import InteractionCall
from bot.store.errors import StoreBusy
from cogs.base import MOVE, BaseCog, Context, Interaction, call_of

log = logging.getLogger(__name__)


async def report(call: Call, error: BaseException) -> None:
    if isinstance(error, Undelivered):
        log.warning("An answer did not go through: %s", error)
        return
    if isinstance(error, QuietRefusal) and not isinstance(call, InteractionCall):
        return
    if isinstance(error, Refusal):
        text = call.t.refusal(error)
    elif isinstance(error, StoreBusy):
        log.warning("The database refused a request: %s", error)
        text = call.t("store-busy", name=call.t.name(call.member))
    else:
        log.error("A request failed", exc_info=error)
        text = call.t("unexpected-error")
    try:
        await call.say(Reply(text), private=True)
    except Undelivered as failure:
        await report(call, failure)


async def report_move(cooldown: Cooldown, call: Call, error: BaseException) -> None:
    """Moves never meet the cooldown, but a flood of refused ones, each with its message, must."""
    if type(error) is Refusal:
        try:
            cooldown.count(call.member)
        except Refusal as slow_down:
            error = slow_down
    await report(call, error)


class Errors(BaseCog):
    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        if ctx.command and ctx.command.extras == MOVE:
            await report_move(ctx.bot.cooldown, ctx.call, error.__cause__ or error)
        else:
            await report(ctx.call, error.__cause__ or error)


async def on_slash_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    await report(call_of(interaction), error.__cause__ or error)
    await call_of(interaction).finish()


async def setup(bot: Recre) -> None:
    bot.tree.error(on_slash_error)
    await bot.add_cog(Errors())
