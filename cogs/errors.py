"""The one place where an error becomes a message."""

import logging

from discord import app_commands
from discord.ext import commands

from bot.core.refusal import QuietRefusal, Refusal
from bot.core.reply import Reply
from bot.delivery.answering.calls import Call
from bot.delivery.answering.cooldown import Cooldown
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.sending.errors import Undelivered
from bot.store.errors import StoreBusy
from cogs.base import BaseCog, Context, Interaction, call_of

log = logging.getLogger(__name__)


class Errors(BaseCog):
    def __init__(self, cooldown: Cooldown) -> None:
        self._cooldown = cooldown

    async def report(
        self, call: Call, error: BaseException, *, is_spoiler_exposed: bool = False
    ) -> None:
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
        if is_spoiler_exposed:
            text += f"\n{call.t('spoiler-not-deleted')}"
        try:
            await call.say(Reply(text), private=True)
        except Undelivered as failure:
            await self.report(call, failure)

    async def report_move(self, call: Call, error: BaseException) -> None:
        """Report a refused move. It counts toward the cooldown, which accepted moves never do."""
        if isinstance(error, Refusal) and not isinstance(error, QuietRefusal):
            try:
                self._cooldown.count(call.member)
            except Refusal as slow_down:
                error = slow_down
        await self.report(call, error)

    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        cause = error.__cause__ or error
        if ctx.command and ctx.command.extras.get("is_move"):
            await self.report_move(ctx.call, cause)
        else:
            await self.report(ctx.call, cause, is_spoiler_exposed=await ctx.is_spoiler_exposed())

    async def on_slash_error(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        await self.report(call_of(interaction), error.__cause__ or error)
        await call_of(interaction).finish()
