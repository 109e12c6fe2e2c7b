"""The bomb hunt as the engine and the features know it."""

import asyncio
from random import Random

from bot.core.reply import Reply
from bot.core.round import Player, Round, Seat
from bot.core.scene import Scene
from bot.core.spec import GameSpec, Review
from bot.core.wording import Wording
from bot.core.workers import Workers
from bot.games.hunt.board import board
from bot.games.hunt.lesson import lesson
from bot.games.hunt.options import Flag, HuntOptions, parse_hunt_options
from bot.games.hunt.review import review
from bot.games.hunt.rules import Answer, Hunt
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.zones import Window


class HuntSpec(GameSpec[Hunt, HuntOptions]):
    name = "hunt"
    aliases = ("batman",)
    rules = Hunt

    def __init__(self, workers: Workers, random: Random) -> None:
        self._workers = workers
        self._random = random

    def read_options(self, text: str) -> HuntOptions:
        return parse_hunt_options(text)

    async def deal(self, options: HuntOptions, seat: Seat, starter: Player) -> tuple[Hunt, str]:
        if Flag.WARM in options.flags:
            hunt = await asyncio.to_thread(new_hunt, options, self._random)
        else:
            hunt = new_hunt(options, self._random)
        return hunt, options.line(hunt.setup.jumps)

    def judge(self, round: Round[Hunt], move: Window, unseen_steps: frozenset[int]) -> Answer:
        return round.state.judge(move, unseen_steps)

    def board(self, scene: Scene[Hunt]) -> Reply:
        return board(scene)

    async def review(self, round: Round[Hunt], t: Wording, reader: Player) -> Review:
        return await self._workers.run(reader.id, review, round, t)

    async def solve(
        self, hunt: Hunt, is_simple: bool, reader: Player, t: Wording, room: int
    ) -> Reply:
        return await self._workers.run(reader.id, lesson, hunt, is_simple, t, room)
