"""What `!solve` is asked, and the jumps that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.core.refusal import Refusal
from bot.games.hunt import solver
from bot.games.hunt.rules import Answer, Hunt, Setup
from bot.games.hunt.zones import Window

_WALK_SHOWN = 5  # how many jumps are shown of a linear search that would run past the limit


class Method(StrEnum):
    DICHOTOMY = "dichotomy"
    SIMPLE = "simple"
    LINEAR = "linear"
    WARM = "warm"


@dataclass(frozen=True, slots=True)
class Problem:
    setup: Setup
    method: Method
    round_id: int = 0  # the id of the hunt that the solver takes over, if any
    moves: Sequence[tuple[Window, Answer]] = ()  # the moves already made in that hunt

    @property
    def line(self) -> str:
        """The problem without its moves, as a text short enough for a button to hold."""
        setup = self.setup
        numbers = (setup.width, setup.height, setup.jumps, *setup.start, *setup.bomb, setup.par)
        return " ".join(map(str, (self.method, self.round_id, *numbers)))

    @classmethod
    def from_line(cls, line: str) -> Self:
        method, *numbers = line.split()
        if not numbers:
            raise Refusal("control-unknown")
        round_id, width, height, jumps, x, y, bomb_x, bomb_y, par = map(int, numbers)
        start, bomb, is_warm = Window(x, y), Window(bomb_x, bomb_y), method == Method.WARM
        return cls(Setup(width, height, jumps, start, bomb, par, is_warm), Method(method), round_id)


@dataclass(frozen=True, slots=True)
class Lesson:
    method: Method
    strategy: solver.Strategy
    states: Sequence[Hunt]  # where the solver begins, then after each jump that is shown
    needed: int  # the solver's jumps, shown or not

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """A warm hunt takes a search, so call this off the event loop."""
        first, method = Hunt.begin(problem.setup), problem.method
        for move in problem.moves:
            first = first.apply(*move)
        if method == Method.LINEAR:
            needed, left = solver.linear_jumps(first), first.setup.jumps - first.jumps_used
            shown = needed if needed <= left else min(left, _WALK_SHOWN)
            return cls(method, solver.linear, solver.play_out(first, solver.linear, shown), needed)
        is_simple = method == Method.SIMPLE
        strategy = solver.simple_dichotomy if is_simple else solver.best_method(first.setup)
        states = solver.play_out(first, strategy)
        return cls(method, strategy, states, len(states) - 1)

    @property
    def is_whole(self) -> bool:
        return self.needed == len(self.states) - 1

    @property
    def total(self) -> int:
        """The solver's jumps, plus those that the players had already used."""
        return self.states[0].jumps_used + self.needed


def jumps_by_method(setup: Setup) -> dict[str, int]:
    """How many jumps each method takes from the start of a hunt by directions."""
    return {
        method.value: Lesson.of(Problem(setup, method)).needed
        for method in (Method.DICHOTOMY, Method.SIMPLE, Method.LINEAR)
    }


def worst_by_method(setup: Setup) -> dict[str, int]:
    """The most jumps that each method takes from that start.

    Along each axis, a method's worst bomb is by a wall, in line with Batman, or just past him.
    """
    x, y = setup.start
    columns, rows = {0, x, x + 1, setup.width - 1}, {0, y, y + 1, setup.height - 1}
    windows = {Window(column, row) for column in columns for row in rows} - {setup.start}
    bombs = [window for window in windows if window in setup.area]
    counts = [jumps_by_method(replace(setup, bomb=bomb)) for bomb in bombs]
    return {method: max(count[method] for count in counts) for method in counts[0]}
