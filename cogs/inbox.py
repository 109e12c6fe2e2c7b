"""Where messages and clicks come in. Nothing here may wait before the referee has been asked."""

import re
from typing import Any

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.spelling import fold
from bot.delivery.calls import Call
from bot.delivery.messages import Action, parse_custom_id
from bot.delivery.permissions import REQUEST_ERRORS
from cogs.base import MOVE, BaseCog, Context, Interaction, call_of
from cogs.errors import report, report_move

# A name may end in punctuation, or run straight into a spoiler or a code fence.
_COMMAND_NAME = re.compile(r"([^|`!?.]+)(?:[!?.]*|([|`].*))")
_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_MOVE_ACTIONS = {
    Action.LETTER,
    Action.ASK_WORD,
    Action.WORD,
    Action.HINT,
    Action.ASK_JUMP,
    Action.JUMP,
}


class Inbox(BaseCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.webhook_id or message.is_system():
            return
        if not self.bot.accept(message.id):
            return
        ctx = await self.bot.get_context(message, cls=Context)
        if name := _COMMAND_NAME.fullmatch(ctx.invoked_with or ""):
            ctx.command = self.bot.all_commands.get(fold(name[1]))
            ctx.view.index -= len(name[2] or "")
        is_mention = bool(ctx.prefix and ctx.prefix.startswith("<@"))
        # After a mention, a bare move counts too: it is all that the bot may be allowed to read.
        text = message.content.removeprefix(ctx.prefix or "") if is_mention else message.content
        try:
            if ctx.command:
                if ctx.command.extras != MOVE:
                    self.bot.cooldown.count(ctx.call.member)
                await self.bot.invoke(ctx)
            elif is_mention and not text.strip():
                self.bot.cooldown.count(ctx.call.member)
                await ctx.call.say(Reply(ctx.call.t("hello")))
            elif self.bot.referee.is_listening(message.channel.id):
                await self._hear(ctx.call, text)
        except Exception as error:
            await report(ctx.call, error)

    async def _hear(self, call: Call, text: str) -> None:
        try:
            await self.bot.referee.hear(call, text)
        except Refusal as refusal:
            await report_move(self.bot, call, refusal)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROL_TYPES or not self.bot.accept(interaction.id):
            return
        call, data = call_of(interaction), dict(interaction.data or {})
        action, argument = parse_custom_id(str(data["custom_id"]))
        cogs = (cog for cog in self.bot.cogs.values() if isinstance(cog, BaseCog))
        handlers = {str(key): handler for cog in cogs for key, handler in cog.controls().items()}
        try:
            if action not in handlers:
                raise Refusal("round-over")
            if action not in _MOVE_ACTIONS:
                self.bot.cooldown.count(call.member)
            await handlers[action](call, argument, _entered(data))
            await call.finish()
        except Exception as error:
            await report(call, error)

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        try:
            await call_of(interaction).finish()
        except REQUEST_ERRORS as error:
            await report(call_of(interaction), error)


def _entered(data: dict[str, Any]) -> str:
    """The one value of a menu or a form, however deep Discord has nested it."""
    if inner := data.get("component") or next(iter(data.get("components", ())), None):
        return _entered(inner)
    return str(data.get("value") or next(iter(data.get("values", ())), ""))


async def setup(bot: Recre) -> None:
    await bot.add_cog(Inbox(bot))
