"""The one place where an error becomes a message."""

import logging

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.games.refusal import QuietRefusal, Refusal
from bot.play.call import Call, InteractionCall
from bot.play.channels import REQUEST_ERRORS
from bot.store.errors import StoreBusy
from bot.views.reply import Reply
from cogs.base import MOVE, Context, Interaction, Topic, call_of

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


class Errors(Topic):
    async def cog_load(self) -> None:
        self.bot.tree.error(self.on_slash_error)

    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        cause = error.__cause__ or error
        if isinstance(cause, Refusal) and ctx.command and ctx.command.extras == MOVE:
            # Moves never meet the cooldown, but a flood of commands that make none must.
            try:
                self.bot.cooldown.count(ctx.call.member)
            except Refusal as slow_down:
                cause = slow_down
        await report(ctx.call, cause)

    async def on_slash_error(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        is_repeat = isinstance(error, app_commands.CheckFailure) and not error.__cause__
        if not is_repeat:
            await report(call_of(interaction), error.__cause__ or error)


async def setup(bot: Recre) -> None:
    await bot.add_cog(Errors(bot))
