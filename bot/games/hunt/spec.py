"""The bomb hunt as the engine and the features know it."""

import math
from random import Random

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import Player, Round
from bot.core.scene import Scene
from bot.core.seat import Seat
from bot.core.spec import GameSpec, Review
from bot.core.wording import Wording
from bot.games.hunt.board import board
from bot.games.hunt.lesson.pages import lesson_page, whole_lesson
from bot.games.hunt.lesson.problem import Method, Problem
from bot.games.hunt.options import Building, Flag, HuntOptions, parse_hunt_options
from bot.games.hunt.review import review
from bot.games.hunt.rules import Answer, Hunt, Setup
from bot.games.hunt.setup import new_hunt
from bot.games.hunt.zones import Window
from bot.plumbing.worker_pool import Size, Workers

# The warm solver's search grows with a building's side: from a few milliseconds, to half a second.
_QUICK_SIDE, _SMALL_SIDE = 60, 500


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
        if not self.is_slow_to_deal(options):
            hunt = new_hunt(options, self._random)
        else:
            random = Random(self._random.random())
            async with self._workers.reserve(starter.id, Size.MEDIUM) as worker:
                hunt = await worker.run(new_hunt, options, random)
        return hunt, options.line(hunt.setup.jumps)

    def is_slow_to_deal(self, options: HuntOptions) -> bool:
        building = options.building or Building()
        return Flag.WARM in options.flags and max(building.width, building.height) > _QUICK_SIDE

    def is_repeatable(self, options: HuntOptions) -> bool:
        return Flag.SOLO not in options.flags

    def interpret(self, state: Hunt, move: Window | int) -> Window:
        if window := state.window_of(move):
            return window
        raise Refusal("jump-form-unreadable")

    def unseen_seconds(self, state: Hunt) -> float:
        """With directions, nobody means to jump where another member has put the lights out."""
        return super().unseen_seconds(state) if state.setup.warm else math.inf

    def judge(self, round: Round[Hunt], move: Window, unseen_steps: frozenset[int]) -> Answer:
        return round.state.judge(move, unseen_steps)

    def board(self, scene: Scene[Hunt]) -> Reply:
        return board(scene)

    async def review(self, round: Round[Hunt], t: Wording, reader: Player) -> Review:
        size = Size.LARGE if _is_long_search(round.state.setup) else Size.SMALL
        async with self._workers.reserve(reader.id, size) as worker:
            return await worker.run(review, round, t)

    async def solve(self, problem: Problem, reader: Player, t: Wording, room: int) -> Reply:
        async with self._workers.reserve(reader.id, _size_of(problem)) as worker:
            return await worker.run(whole_lesson, problem, t, room)

    async def lesson_page(self, problem: Problem, page: int, reader: Player, t: Wording) -> Reply:
        async with self._workers.reserve(reader.id, _size_of(problem)) as worker:
            return await worker.run(lesson_page, problem, page, t)


def _size_of(problem: Problem) -> Size:
    is_long = _is_long_search(problem.setup) or problem.method == Method.LINEAR
    return Size.MEDIUM if is_long else Size.SMALL


def _is_long_search(setup: Setup) -> bool:
    return setup.warm and max(setup.width, setup.height) > _SMALL_SIDE
