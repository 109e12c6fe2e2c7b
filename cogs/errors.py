"""The one place where an error becomes a message."""

import logging

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import QuietRefusal, Refusal
from bot.core.reply import Reply
from bot.delivery.calls import Call, InteractionCall
from bot.delivery.permissions import REQUEST_ERRORS
from bot.store.errors import StoreBusy
from cogs.base import MOVE, BaseCog, Context, Interaction, call_of

log = logging.getLogger(__name__)


async def report(call: Call, error: BaseException) -> None:
    if isinstance(error, REQUEST_ERRORS):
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
    except REQUEST_ERRORS as failure:
        await report(call, failure)


async def report_move(bot: Recre, call: Call, error: BaseException) -> None:
    """Moves never meet the cooldown, but a flood of refused ones, each with its message, must."""
    if type(error) is Refusal:
        try:
            bot.cooldown.count(call.member)
        except Refusal as slow_down:
            error = slow_down
    await report(call, error)


class Errors(BaseCog):
    async def cog_load(self) -> None:
        self.bot.tree.error(self.on_slash_error)

    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        if ctx.command and ctx.command.extras == MOVE:
            await report_move(self.bot, ctx.call, error.__cause__ or error)
        else:
            await report(ctx.call, error.__cause__ or error)

    async def on_slash_error(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        is_repeat = isinstance(error, app_commands.CheckFailure) and not error.__cause__
        if not is_repeat:
            await report(call_of(interaction), error.__cause__ or error)


async def setup(bot: Recre) -> None:
    await bot.add_cog(Errors(bot))
