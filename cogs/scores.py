"""`!scores`, `!profil` and `!effacer-scores`."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Button, Reply, Style
from bot.core.round import Player
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.ranking.clearing import Clearing
from bot.features.ranking.messages import TURN_PAGE
from bot.features.ranking.options import LAST, PERIODS, RESET, SPANS, parse_options, reset_target
from bot.features.ranking.ranking import Ranking
from bot.features.ranking.sql.scores import ALL_GAMES, DAILY
from cogs.base import PUBLIC, BaseCog, Context, Interaction, call_of, control
from cogs.slash import choices, game_choices, slash

_CONFIRM_RESET = "reset-scores"


class ScoresCog(BaseCog):
    help_page = "scores"
    help_topics = (*PERIODS, *LAST, *RESET)
    is_game = False

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._ranking = bot.part(Ranking)
        self._clearing = bot.part(Clearing)
        rankings = [*game_choices(bot), *choices("{}-title", [DAILY])]
        app_commands.choices(game=rankings)(self.slash_scores)

    @commands.command(name="scores", aliases=["score", "classement", "top", "leaderboard"])
    async def typed_scores(self, ctx: Context, *, text: str = "") -> None:
        if (target := reset_target(text)) is not None:
            await self.typed_reset(ctx, text=target)
        else:
            await ctx.call.say(await self._ranking.page(ctx.call, parse_options(text, self._games)))

    @slash("scores", extras=PUBLIC)
    @app_commands.choices(period=choices("period.{}", SPANS))
    async def slash_scores(
        self, interaction: Interaction, game: str = ALL_GAMES, period: str = "total"
    ) -> None:
        call, options = call_of(interaction), replace(SPANS[period], game=game)
        await call.say(await self._ranking.page(call, options))

    @control(TURN_PAGE)
    async def _turn_page(self, call: InteractionCall, line: str, _: str) -> None:
        await call.replace_clicked(await self._ranking.page(call, parse_options(line, self._games)))

    @commands.command(name="profil", aliases=["profile"])
    async def typed_profile(self, ctx: Context, *, text: str = "") -> None:
        member_id = await self._ranking.find_member(ctx.call, text) if text else ctx.author.id
        await ctx.call.say(await self._ranking.profile(ctx.call, member_id))

    @slash("profile", extras=PUBLIC)
    async def slash_profile(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        call = call_of(interaction)
        await call.say(await self._ranking.profile(call, (member or interaction.user).id))

    @commands.command(name="effacer-scores", aliases=["reset-scores"])
    async def typed_reset(self, ctx: Context, *, text: str = "") -> None:
        ctx.call.require_manager()
        member_id = await self._ranking.find_member(ctx.call, text) if text else None
        await self._ask_reset(ctx.call, member_id)

    @slash("reset")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def slash_reset(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> None:
        call_of(interaction).require_manager()
        await self._ask_reset(call_of(interaction), member.id if member else None)

    async def _ask_reset(self, call: Call, member_id: int | None) -> None:
        t, text = call.t, call.t("reset-all-prompt")
        if member_id:
            if (name := await self._ranking.name_of(call.server_id, member_id)) is None:
                raise Refusal("reset-nothing")
            text = t("reset-member-prompt", name=t.name(Player(member_id, name)))
        confirm = Button(t("reset-button"), "🗑️", _CONFIRM_RESET, member_id or 0, Style.BAD)
        await call.say(Reply(text, controls=[confirm]), private=True)

    @control(_CONFIRM_RESET)
    async def _reset(self, call: InteractionCall, member_id: str, _: str) -> None:
        call.require_manager()
        call.require_recent_prompt()
        await self._clearing.clear(call.server_id, int(member_id) or None)
        whose = "member" if int(member_id) else "all"
        await call.replace_clicked(Reply(call.t(f"reset-done.{whose}", member=f"<@{member_id}>")))


async def setup(bot: Recre) -> None:
    await bot.add_cog(ScoresCog(bot))
