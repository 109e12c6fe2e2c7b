"""The rules of the bomb hunt.

A move is "x y". An answer is a direction, a temperature or FOUND, followed by LATE if the
jump costs nothing; or it is OUTSIDE or AGAIN, and then Batman stays where he is.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Self

from bot.core.refusal import Refusal
from bot.core.rules import Ending, Situation
from bot.games.hunt.options import MAX_JUMPS, Building
from bot.games.hunt.zones import Patch, Rectangle, Window

FOUND = "found"
WARMER, COLDER, SAME = "warmer", "colder", "same"
OUTSIDE, AGAIN = "outside", "again"
LATE = "late"

MAX_POT = 10
BONUS = 2
BONUS_FROM_WINDOWS = 100
# Late jumps are free, so only this keeps a round's length, and its replay file, bounded.
MAX_LATE_JUMPS = 100

_JUMP = re.compile(r"\(? *(-?[0-9]{1,9})(?: *[,;] *| +)(-?[0-9]{1,9}) *\)?[ .!?]*")


@dataclass(frozen=True, slots=True)
class Setup:
    width: int
    height: int
    jumps: int
    start: Window
    bomb: Window
    par: int
    warm: bool = False
    expert: bool = False

    @property
    def area(self) -> Rectangle:
        return Rectangle(0, 0, self.width - 1, self.height - 1)

    @property
    def first_direction(self) -> str:
        """The answer at the start, which a warm hunt does not give."""
        return direction(self.start, self.bomb)

    @property
    def building(self) -> Building:
        return Building(self.width, self.height, self.jumps, self.start, self.bomb)


@dataclass(frozen=True, slots=True)
class Jump:
    window: Window
    answer: str
    late: bool
    windows_before: int
    windows_left: int

    @property
    def bad(self) -> bool:
        return not self.late and self.answer != FOUND and self.windows_left == self.windows_before


def move_to(window: Window) -> str:
    return f"{window.x} {window.y}"


def window_of(move: str) -> Window:
    x, y = move.split()
    return Window(int(x), int(y))


def read_jump(text: str) -> str | None:
    match = _JUMP.fullmatch(" ".join(text.split()))
    return match and move_to(Window(int(match[1]), int(match[2])))


def parse_jump(text: str) -> str:
    """The move for text that was explicitly given as a jump."""
    if move := read_jump(text):
        return move
    raise Refusal("jump-unreadable")


def direction(origin: Window, bomb: Window) -> str:
    vertical = "U" if bomb.y < origin.y else "D" if bomb.y > origin.y else ""
    horizontal = "L" if bomb.x < origin.x else "R" if bomb.x > origin.x else ""
    return vertical + horizontal


@dataclass(frozen=True, slots=True)
class Hunt:
    name: ClassVar[str] = "hunt"
    ranked: ClassVar[bool] = True
    starter_knows: ClassVar[bool] = False

    setup: Setup
    zone: Rectangle | Patch
    steps: tuple[Jump, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        if setup.warm:
            return cls(setup, Patch.covering(setup.area))
        return cls(setup, setup.area.toward(setup.first_direction, setup.start))

    @classmethod
    def restore(cls, setup: Mapping[str, Any]) -> Self:
        saved = Setup(**{**setup, "start": Window(*setup["start"]), "bomb": Window(*setup["bomb"])})
        numbers = (saved.width, saved.height, saved.jumps, saved.par, *saved.start, *saved.bomb)
        if any(type(number) is not int for number in numbers) or not 0 < saved.par <= MAX_JUMPS:
            raise ValueError("impossible hunt setup")
        try:
            _ = saved.building
        except Refusal as refusal:
            raise ValueError("impossible building") from refusal
        return cls.begin(saved)

    @property
    def saved_setup(self) -> dict[str, Any]:
        return asdict(self.setup)

    @property
    def path(self) -> list[Window]:
        return [self.setup.start, *(jump.window for jump in self.steps)]

    @property
    def position(self) -> Window:
        return self.steps[-1].window if self.steps else self.setup.start

    @property
    def jumps_used(self) -> int:
        return sum(not jump.late for jump in self.steps)

    @property
    def windows_left(self) -> int:
        if self.steps:
            return self.steps[-1].windows_left
        return self.zone.size - (self.setup.start in self.zone)

    @property
    def outcome(self) -> Ending | None:
        if self.position == self.setup.bomb:
            return Ending.WON
        return Ending.LOST if self.jumps_used >= self.setup.jumps else None

    def answer_at(self, window: Window) -> str:
        return self._answer(self.position, window, self.setup.bomb)

    def read(self, text: str) -> str | None:
        return read_jump(text)

    def judge(self, move: str, situation: Situation) -> str:
        return self._judge(window_of(move), situation.unseen_steps)

    def allows(self, move: str, answer: str) -> bool:
        if read_jump(move) != move or answer in (OUTSIDE, AGAIN):
            return False
        window, every_step = window_of(move), frozenset(range(len(self.steps)))
        return answer in (self._judge(window, frozenset()), self._judge(window, every_step))

    def apply(self, move: str, answer: str) -> Self:
        if answer in (OUTSIDE, AGAIN):
            return self
        window = window_of(move)
        answer, _, late = answer.partition(" ")
        zone = self._narrowed(window, answer)
        # Only a warm zone can hold windows that were tried.
        ruled_out = sum(tried in zone for tried in {*self.path, window} - {self.setup.bomb})
        jump = Jump(window, answer, bool(late), self.windows_left, zone.size - ruled_out)
        return replace(self, zone=zone, steps=(*self.steps, jump))

    def points(self, players: Sequence[int]) -> dict[int, int]:
        if self.outcome != Ending.WON:
            return {}
        finder = players[-1]
        bits: defaultdict[int, float] = defaultdict(float)
        for player, jump in zip(players, self.steps, strict=True):
            if jump.windows_left < jump.windows_before:
                bits[player] += math.log2(jump.windows_before / jump.windows_left)
        windows = self.setup.area.size
        points = {finder: 0} | _share(min(MAX_POT, round(math.log2(windows))), bits or {finder: 1})
        if windows >= BONUS_FROM_WINDOWS:
            if self.jumps_used <= self.setup.par:
                points = {player: share + BONUS for player, share in points.items()}
            points[finder] += BONUS
        return points

    def _judge(self, window: Window, unseen_steps: frozenset[int]) -> str:
        if window not in self.setup.area:
            return OUTSIDE
        if window in ([self.position] if self.setup.warm else self.path):
            return AGAIN
        answer = self.answer_at(window)
        has_room = len(self.steps) - self.jumps_used < MAX_LATE_JUMPS
        is_late = has_room and self._step_that_ruled_out(window) in unseen_steps
        return f"{answer} {LATE}" if is_late else answer

    def _answer(self, origin: Window, window: Window, bomb: Window) -> str:
        if window == bomb:
            return FOUND
        if not self.setup.warm:
            return direction(window, bomb)
        gain = origin.squared_distance(bomb) - window.squared_distance(bomb)
        return WARMER if gain > 0 else COLDER if gain < 0 else SAME

    def _step_that_ruled_out(self, window: Window) -> int | None:
        """The first step that would have been answered otherwise, had the bomb been there."""
        start, bomb = self.setup.start, self.setup.bomb
        if self._answer(start, start, window) != self._answer(start, start, bomb):
            return None
        for index, (origin, jump) in enumerate(zip(self.path, self.steps, strict=False)):
            if self._answer(origin, jump.window, window) != jump.answer:
                return index
        return None

    def _narrowed(self, window: Window, answer: str) -> Rectangle | Patch:
        if answer == FOUND:
            return Rectangle(*window, *window)
        if isinstance(self.zone, Rectangle):
            return self.zone.toward(answer, window)
        if answer == WARMER:
            return self.zone.nearer(window, self.position)
        if answer == COLDER:
            return self.zone.nearer(self.position, window)
        half = self.zone.nearer(window, self.position, or_equal=True)
        return half.nearer(self.position, window, or_equal=True)


def _share(pot: int, weights: Mapping[int, float]) -> dict[int, int]:
    """Whole shares that add up to the pot: the largest remainders get what rounding leaves."""
    exact = {player: pot * weight / sum(weights.values()) for player, weight in weights.items()}
    shares = {player: int(share) for player, share in exact.items()}
    by_remainder = sorted(exact, key=lambda player: shares[player] - exact[player])
    for player in by_remainder[: pot - sum(shares.values())]:
        shares[player] += 1
    return shares
