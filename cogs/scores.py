"""`!scores`, `!profil` and `!oublie-moi`."""

import re
from collections.abc import Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.spec import GAMES
from bot.core.spelling import fold
from bot.delivery.calls import Call, InteractionCall
from bot.delivery.messages import Action
from bot.features.ranking import messages as view
from bot.features.ranking.options import ALL_GAMES, Period, RankingOptions, parse_options
from bot.store import scores
from cogs.base import BaseCog, Context, ControlHandler, Interaction, call_of, deferred
from cogs.guards import require_server
from cogs.slash import choices, slash

_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_CONFIRMATIONS = ("confirmer", "confirm")


class Scores(BaseCog):
    @commands.command(name="scores", aliases=["score", "classement", "top"])
    async def typed_scores(self, ctx: Context, *, text: str = "") -> None:
        await ctx.call.say(await self._ranking(ctx.call, parse_options(text)))

    @slash("scores")
    @app_commands.choices(game=choices("game", GAMES), period=choices("period", Period))
    async def slash_scores(
        self, interaction: Interaction, game: str = ALL_GAMES, period: str = Period.TOTAL.value
    ) -> None:
        call = deferred(interaction)
        await call.say(await self._ranking(call, RankingOptions(game, Period(period))))

    @commands.command(name="profil", aliases=["profile"])
    async def typed_profile(self, ctx: Context, *, text: str = "") -> None:
        mention = _MENTION.fullmatch(text)
        if text and not (mention and int(mention[1]) < 2**63):
            raise Refusal("profile-usage")
        await self._profile(ctx.call, int(mention[1]) if mention else ctx.author.id)

    @slash("profile")
    async def slash_profile(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        await self._profile(deferred(interaction), (member or interaction.user).id)

    @commands.command(name="oublie-moi", aliases=["forgetme"])
    async def typed_forget(self, ctx: Context, *, text: str = "") -> None:
        if fold(text) in _CONFIRMATIONS:
            await ctx.call.say(await self._forget(ctx.call))
        else:
            await ctx.call.say(view.forget_prompt(ctx.call.member, ctx.call.t))

    @slash("forget")
    async def slash_forget(self, interaction: Interaction) -> None:
        call = call_of(interaction)
        await call.say(view.forget_prompt(call.member, call.t), private=True)

    def controls(self) -> Mapping[Action, ControlHandler]:
        return {Action.SCORES: self._turn_page, Action.FORGET: self._confirm_forget}

    async def _ranking(self, call: Call, options: RankingOptions) -> Reply:
        require_server(call)
        now = self.bot.servers.local_time(call.server_id)
        ranking = await scores.ranking(self.bot.db, call.server_id, options, call.member.id, now)
        return view.ranking_page(ranking, call.member, call.t)

    async def _turn_page(self, call: InteractionCall, options: str, _: str) -> None:
        call.defer()
        await call.replace_clicked(await self._ranking(call, parse_options(options)))

    async def _profile(self, call: Call, member_id: int) -> None:
        require_server(call)
        profile = await scores.profile(self.bot.db, call.server_id, member_id)
        await call.say(
            view.profile_card(profile, call.t) if profile else Reply(call.t("profile-none"))
        )

    async def _confirm_forget(self, call: InteractionCall, asker_id: str, _: str) -> None:
        if int(asker_id) != call.member.id:
            raise Refusal("forget-not-yours")
        call.defer()
        await call.replace_clicked(await self._forget(call))

    async def _forget(self, call: Call) -> Reply:
        await self.bot.referee.forget(call.member.id)
        return Reply(call.t("forget-done"))


async def setup(bot: Recre) -> None:
    await bot.add_cog(Scores(bot))
