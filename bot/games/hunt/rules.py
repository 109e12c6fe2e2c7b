"""The rules of the bomb hunt. A move is a window."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from bot.core.refusal import Refusal
from bot.core.rules import Ending
from bot.games.hunt.jumps import read_jump
from bot.games.hunt.options import MAX_JUMPS, Building
from bot.games.hunt.patches import Patch
from bot.games.hunt.zones import Rectangle, Window

MAX_POT = 10
BONUS = 2
BONUS_FROM_WINDOWS = 100
# Late jumps cost nothing, so this limit is all that bounds a round's length and its replay file.
MAX_LATE_JUMPS = 100


class Sign(StrEnum):
    """The answer to a jump."""

    U, UR, R, DR, D, DL, L, UL = "U", "UR", "R", "DR", "D", "DL", "L", "UL"
    WARMER, COLDER, SAME = "warmer", "colder", "same"
    FOUND = "found"
    OUTSIDE, AGAIN = "outside", "again"  # Batman stays where he is


_STAYING = (Sign.OUTSIDE, Sign.AGAIN)


@dataclass(frozen=True, slots=True)
class Answer:
    sign: Sign
    late: bool = False  # another member had just ruled the window out, so the jump is free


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
        return Rectangle.of_size(self.width, self.height)

    @property
    def is_thin(self) -> bool:
        return 1 in (self.width, self.height)

    @property
    def first_direction(self) -> Sign:
        """The answer at the start, which a warm hunt does not give."""
        return direction(self.start, self.bomb)

    @property
    def building(self) -> Building:
        return Building(self.width, self.height, self.jumps, self.start, self.bomb)


@dataclass(frozen=True, slots=True)
class Jump:
    window: Window
    sign: Sign
    late: bool
    windows_before: int
    windows_left: int

    @property
    def bad(self) -> bool:
        return not self.late and self.sign != Sign.FOUND and not self.narrows

    @property
    def narrows(self) -> bool:
        return self.windows_left < self.windows_before


def direction(origin: Window, bomb: Window) -> Sign:
    vertical = "U" if bomb.y < origin.y else "D" if bomb.y > origin.y else ""
    horizontal = "L" if bomb.x < origin.x else "R" if bomb.x > origin.x else ""
    return Sign(vertical + horizontal)


@dataclass(frozen=True, slots=True)
class Hunt:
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

    @staticmethod
    def encode(move: Window, answer: Answer) -> tuple[str, str]:
        return f"{move.x} {move.y}", f"{answer.sign} late" if answer.late else str(answer.sign)

    @staticmethod
    def decode(move: str, answer: str) -> tuple[Window, Answer]:
        (x, y), sign = move.split(), answer.removesuffix(" late")
        return Window(int(x), int(y)), Answer(Sign(sign), sign != answer)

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
    def last_sign(self) -> Sign:
        return self.steps[-1].sign if self.steps else self.setup.first_direction

    @property
    def jumps_used(self) -> int:
        return sum(not jump.late for jump in self.steps)

    @property
    def jumps_over_par(self) -> int:
        return max(0, self.jumps_used - self.setup.par)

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

    def read(self, text: str) -> Window | None:
        return self.window_of(read_jump(text))

    def window_of(self, jump: Window | int | None) -> Window | None:
        """In a building one window high or wide, one number is enough."""
        if not self.setup.is_thin:
            return None if isinstance(jump, int) else jump
        if isinstance(jump, Window) and 0 < jump.x < 10 and 100 <= jump.y < 1000:
            # "2 500" cannot be a window here, so it is the number 2500.
            jump = 1000 * jump.x + jump.y
        if not isinstance(jump, int):
            return jump
        return Window(jump, 0) if self.setup.height == 1 else Window(0, jump)

    def judge(self, window: Window, unseen_steps: frozenset[int] = frozenset()) -> Answer:
        if window not in self.setup.area:
            return Answer(Sign.OUTSIDE)
        if window in ([self.position] if self.setup.warm else self.path):
            return Answer(Sign.AGAIN)
        may_be_late = len(self.steps) - self.jumps_used < MAX_LATE_JUMPS
        is_late = may_be_late and self._step_that_ruled_out(window) in unseen_steps
        return Answer(self.sign_at(window), is_late)

    def sign_at(self, window: Window) -> Sign:
        return self._sign(self.position, window, self.setup.bomb)

    def allows(self, move: Window, answer: Answer) -> bool:
        unseen_steps = frozenset(range(len(self.steps)) if answer.late else ())
        return answer.sign not in _STAYING and answer == self.judge(move, unseen_steps)

    def apply(self, move: Window, answer: Answer) -> Self:
        if answer.sign in _STAYING:
            return self
        zone = self._narrowed(move, answer.sign)
        # Only a warm zone can hold windows that were tried.
        ruled_out = sum(tried in zone for tried in {*self.path, move} - {self.setup.bomb})
        jump = Jump(move, answer.sign, answer.late, self.windows_left, zone.size - ruled_out)
        return replace(self, zone=zone, steps=(*self.steps, jump))

    def points(self, players: Sequence[int]) -> dict[int, int]:
        if self.outcome != Ending.WON:
            return {}
        finder = players[-1]
        bits: defaultdict[int, float] = defaultdict(float)
        for player, jump in zip(players, self.steps, strict=True):
            if jump.narrows:
                bits[player] += math.log2(jump.windows_before / jump.windows_left)
        windows = self.setup.area.size
        # A warm hunt's best jump is harder to see, so a jump over par costs less there.
        loss = self.jumps_over_par * (1 if self.setup.warm else 2)
        pot = max(1, min(MAX_POT, round(math.log2(windows))) - loss)
        points = {finder: 0} | _share(pot, bits or {finder: 1})
        if windows >= BONUS_FROM_WINDOWS:
            if not self.jumps_over_par:
                points = {player: share + BONUS for player, share in points.items()}
            points[finder] += BONUS
        return points

    def _sign(self, origin: Window, window: Window, bomb: Window) -> Sign:
        if window == bomb:
            return Sign.FOUND
        if not self.setup.warm:
            return direction(window, bomb)
        gain = origin.squared_distance(bomb) - window.squared_distance(bomb)
        return Sign.WARMER if gain > 0 else Sign.COLDER if gain < 0 else Sign.SAME

    def _step_that_ruled_out(self, window: Window) -> int | None:
        """The first step that would have been answered otherwise, had the bomb been there."""
        start, bomb = self.setup.start, self.setup.bomb
        if self._sign(start, start, window) != self._sign(start, start, bomb):
            return None
        for index, (origin, jump) in enumerate(zip(self.path, self.steps, strict=False)):
            if self._sign(origin, jump.window, window) != jump.sign:
                return index
        return None

    def _narrowed(self, window: Window, sign: Sign) -> Rectangle | Patch:
        if sign == Sign.FOUND:
            return Rectangle(*window, *window)
        if isinstance(self.zone, Rectangle):
            return self.zone.toward(sign, window)
        if sign == Sign.WARMER:
            return self.zone.nearer(window, self.position)
        if sign == Sign.COLDER:
            return self.zone.nearer(self.position, window)
        half = self.zone.nearer(window, self.position, or_equal=True)
        return half.nearer(self.position, window, or_equal=True)


def _share(pot: int, weights: Mapping[int, float]) -> dict[int, int]:
    """Split a pot into whole shares. What rounding leaves goes to the largest remainders."""
    exact = {player: pot * weight / sum(weights.values()) for player, weight in weights.items()}
    shares = {player: int(share) for player, share in exact.items()}
    by_remainder = sorted(exact, key=lambda player: shares[player] - exact[player])
    for player in by_remainder[: pot - sum(shares.values())]:
        shares[player] += 1
    return shares
