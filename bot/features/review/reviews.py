"""`!revoir`: from a channel's last round, or from a file."""

import discord

from bot.core.refusal import Refusal
from bot.core.round import AnyRound
from bot.delivery.answering.calls import Call
from bot.delivery.answering.inputs import download
from bot.features.review.pages import review_pages
from bot.features.review.replay import MAX_BYTES, read_replay
from bot.features.rounds.rounds import Rounds
from bot.plumbing.worker_pool import Size
from bot.services.feature import Services

_LONG_BYTES = 2000  # a longer file may hold enough moves to take a second


class Reviews:
    def __init__(self, services: Services, rounds: Rounds) -> None:
        self._games = services.games
        self._workers = services.workers
        self._rounds = rounds

    async def show(self, call: Call, game: str | None, file: discord.Attachment | None) -> None:
        self._rounds.require_game_channel(call)
        round = await (self._read(call, file) if file else self._last_round(call, game))
        review = await self._games[round.game].review(round, call.t, call.member)
        for page in review_pages(round, review, call.t, call.room):
            await call.say(page)

    async def _read(self, call: Call, file: discord.Attachment) -> AnyRound:
        rules = {spec.name: spec.rules for spec in self._games}
        size = Size.LARGE if file.size > _LONG_BYTES else Size.SMALL
        async with self._workers.reserve(call.member.id, size) as worker:
            return await worker.run(read_replay, await download(file, MAX_BYTES), rules)

    async def _last_round(self, call: Call, game: str | None) -> AnyRound:
        saved = await self._rounds.last_finished(call, game)
        if not saved:
            raise Refusal("replay-nothing")
        return await self._rounds.restore(call, saved)
