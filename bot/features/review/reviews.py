"""`!revoir`: from a channel's last round, or from a file."""

import discord

from bot.core.refusal import Refusal
from bot.core.round import AnyRound
from bot.core.spec import Games
from bot.core.workers import Workers
from bot.delivery.calls import Call, download
from bot.features.review.pages import review_pages
from bot.features.review.replay import MAX_BYTES, read_replay
from bot.features.rounds.rounds import Rounds


class Reviews:
    def __init__(self, games: Games, rounds: Rounds, workers: Workers) -> None:
        self._games = games
        self._rounds = rounds
        self._workers = workers

    async def show(self, call: Call, text: str, file: discord.Attachment | None) -> None:
        self._rounds.require_game_channel(call)
        round = await (self._read(call, file) if file else self._last_round(call, text))
        review = await self._games[round.game].review(round, call.t, call.member)
        for page in review_pages(round, review, call.t, call.room):
            await call.say(page)

    async def _read(self, call: Call, file: discord.Attachment) -> AnyRound:
        data, rules = await download(file, MAX_BYTES), {g.name: g.rules for g in self._games}
        return await self._workers.run(call.member.id, read_replay, data, rules)

    async def _last_round(self, call: Call, text: str) -> AnyRound:
        saved = await self._rounds.last_finished(
            call, self._games.named_after("slash-replay", text)
        )
        if not saved:
            raise Refusal("replay-nothing")
        try:
            rules = self._games[saved.game].rules
            return await self._workers.run(call.member.id, saved.restore, rules)
        except (KeyError, ValueError, TypeError) as error:
            raise Refusal("replay-unreadable") from error
