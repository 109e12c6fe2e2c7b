"""`!oublie-moi`, and the listeners that note when the bot joins or leaves a server."""

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Button, Reply, Style
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.privacy.privacy import Privacy
from bot.text.spelling import fold
from cogs.base import BaseCog, Context, Interaction, call_of, control
from cogs.slash import slash

_FORGET = "forget"
_CONFIRMATIONS = ("confirmer", "confirm")


class PrivacyCog(BaseCog):
    help_page = "scores"
    help_topics = _CONFIRMATIONS
    is_game = False
    works_anywhere = True

    def __init__(self, privacy: Privacy) -> None:
        self._privacy = privacy

    @commands.command(name="oublie-moi", aliases=["forgetme"])
    async def typed_forget(self, ctx: Context, *, text: str = "") -> None:
        is_confirmed, author = fold(text) in _CONFIRMATIONS, ctx.author
        oneself = ("", str(author.id), fold(author.display_name))
        if not is_confirmed and fold(text).strip("<@!>") not in oneself:
            raise Refusal("forget-only-oneself")
        await ctx.call.say(await self._forget(ctx.call) if is_confirmed else _prompt(ctx.call))

    @slash("forget")
    async def slash_forget(self, interaction: Interaction) -> None:
        call = call_of(interaction)
        await call.say(_prompt(call), private=True)

    @control(_FORGET)
    async def _confirm(self, call: InteractionCall, asker_id: str, _: str) -> None:
        if int(asker_id) != call.member.id:
            raise Refusal("forget-not-yours")
        call.require_recent_prompt()
        await call.replace_clicked(await self._forget(call))

    async def _forget(self, call: Call) -> Reply:
        await self._privacy.forget(call.member.id)
        return Reply(call.t("forget-done"))

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    async def on_arrival(self, _: discord.Guild | None = None) -> None:
        await self._privacy.take_stock()

    # An outage does not fire `on_guild_remove`: the server stays in `bot.guilds`, as unavailable.
    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._privacy.take_stock(just_left=server.id)


def _prompt(call: Call) -> Reply:
    t, member = call.t, call.member
    confirm = Button(t("forget-button"), "🗑️", _FORGET, member.id, Style.BAD)
    return Reply(t("forget-prompt", name=t.name(member)), controls=[confirm])


async def setup(bot: Recre) -> None:
    await bot.add_cog(PrivacyCog(bot.part(Privacy)))
