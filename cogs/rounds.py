"""`!stop` and `!revoir`, which serve every game."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import QuietRefusal, Refusal
from bot.core.reply import room_for
from bot.core.round import Round
from bot.core.rules import Ending, Game
from bot.core.spec import GAMES, parse_game
from bot.delivery.calls import Call
from bot.features.review import replay
from bot.features.review.pages import replay_pages
from bot.games.hunt.review import review
from bot.store import rounds
from cogs.base import BaseCog, Context, Interaction, deferred
from cogs.guards import download, may_end
from cogs.slash import choices, slash


class Rounds(BaseCog):
    @commands.command(name="stop", aliases=["arreter"])
    async def typed_stop(self, ctx: Context, *, text: str = "") -> None:
        await self._stop(ctx.call, text)

    @slash("stop")
    @app_commands.choices(game=choices("game", GAMES))
    async def slash_stop(self, interaction: Interaction, game: str = "") -> None:
        await self._stop(deferred(interaction, private=True), game)

    @commands.command(name="revoir", aliases=["replay"])
    async def typed_replay(self, ctx: Context, *, text: str = "") -> None:
        await self._replay(ctx.call, text, ctx.message.attachments)

    @slash("replay")
    @app_commands.choices(game=choices("game", GAMES))
    async def slash_replay(
        self, interaction: Interaction, game: str = "", file: discord.Attachment | None = None
    ) -> None:
        await self._replay(deferred(interaction), game, [file] if file else [])

    async def _stop(self, call: Call, name: str) -> None:
        async with self.bot.referee.turn(call.channel_id) as live_rounds:
            if not live_rounds:
                raise QuietRefusal("stop-nothing")  # it may be meant for another bot
            game = parse_game(name, "stop")
            if not game and len(live_rounds) > 1:
                raise Refusal("stop-which")
            game = game or next(iter(live_rounds))
            if game not in live_rounds:
                raise Refusal(f"no-round.{game}")
            if not may_end(call, live_rounds[game]):
                raise Refusal("stop-not-yours")
            await self.bot.referee.end(live_rounds[game], Ending.STOPPED)

    async def _replay(self, call: Call, name: str, files: Sequence[discord.Attachment]) -> None:
        self.require_game_channel(call)
        if files:
            data = await download(files[0], replay.MAX_BYTES)
            round = await self.bot.workshop.run(call.member.id, lambda: replay.read_replay(data))
        else:
            round = await self._last_round(call, name)
        # One job a move, so that a long warm hunt lets other members' jobs through.
        coach = review(round, self.bot.dictionary.lexicons)
        remarks = [await self.bot.workshop.run(call.member.id, coach.__next__) for _ in round.moves]
        for page in replay_pages(round, remarks, call.t, room_for(call.bot_permissions)):
            await call.say(page)

    async def _last_round(self, call: Call, name: str) -> Round[Game]:
        game = parse_game(name, "replay")
        async with self.bot.referee.turn(call.channel_id):
            round = await rounds.last_finished(self.bot.db, call.channel_id, game)
        if not round:
            raise Refusal("replay-nothing")
        return round


async def setup(bot: Recre) -> None:
    await bot.add_cog(Rounds(bot))
