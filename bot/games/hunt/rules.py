"""The rules of the bomb hunt. A move is a window."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from bot.core.refusal import Refusal
from bot.core.rules import Ending
from bot.games.hunt import evil
from bot.games.hunt.jumps import read_jump
from bot.games.hunt.options import MAX_JUMPS, Building
from bot.games.hunt.patches import Patch
from bot.games.hunt.points import points_of_a_win
from bot.games.hunt.zones import Rectangle, Window

# Late jumps cost nothing, so this limit is all that bounds a round's length and its replay file.
MAX_LATE_JUMPS = 100


class Sign(StrEnum):
    """The answer to a jump."""

    U, UR, R, DR, D, DL, L, UL = "U", "UR", "R", "DR", "D", "DL", "L", "UL"
    WARMER, COLDER, SAME = "warmer", "colder", "same"
    FOUND = "found"
    # With these, Batman stays where he is. A dark window is one that another member ruled out.
    OUTSIDE, AGAIN, DARK = "outside", "again", "dark"


_STAYING = (Sign.OUTSIDE, Sign.AGAIN, Sign.DARK)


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
    bomb: Window  # an evil bomb ends here only if the solver plays from the start
    par: int
    warm: bool = False
    expert: bool = False
    evil: bool = False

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
        if saved.warm and saved.evil:
            raise ValueError("impossible kind of hunt")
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
        return {name: each for name, each in asdict(self.setup).items() if each or name != "evil"}

    @property
    def bomb(self) -> Window:
        """An evil bomb is wherever it would end if the solver played on from here."""
        box = self.zone.bounds
        return evil.last_window(box, box.middle) if self.setup.evil else self.setup.bomb

    @property
    def is_found(self) -> bool:
        return bool(self.steps) and self.last_sign == Sign.FOUND

    @property
    def dark_windows(self) -> list[Window]:
        """Those that a warm zone still holds, though Batman has stood there and found nothing."""
        tried = () if self.is_found else sorted(set(self.path))
        return [window for window in tried if window in self.zone]

    @property
    def bounds(self) -> Rectangle:
        """The smallest rectangle around the windows that are still possible."""
        dark = self.dark_windows
        return self.zone.bounds_without(dark) if isinstance(self.zone, Patch) else self.zone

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
        if self.is_found:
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
        is_late = bool(unseen_steps) and self._step_that_ruled_out(window) in unseen_steps
        if is_late and not self.setup.warm:
            return Answer(Sign.DARK)
        # A dark window may be the best jump of a warm hunt, so there a late one is still played.
        return Answer(self.sign_at(window), is_late and self._has_late_jumps_left)

    def sign_at(self, window: Window) -> Sign:
        if self.setup.evil:
            return Sign(evil.worst_direction(self.zone.bounds, window) or Sign.FOUND)
        return self._sign(self.position, window, self.setup.bomb)

    def allows(self, move: Window, answer: Answer) -> bool:
        """A stored hunt with directions may hold late jumps too."""
        may_be_late = self._has_late_jumps_left and self._step_that_ruled_out(move) is not None
        is_true = answer.sign not in _STAYING and answer.sign == self.judge(move).sign
        return is_true and (may_be_late or not answer.late)

    def apply(self, move: Window, answer: Answer) -> Self:
        if answer.sign in _STAYING:
            return self
        zone = self._narrowed(move, answer.sign)
        # Only a warm zone can hold windows that were tried.
        tried = () if answer.sign == Sign.FOUND else {*self.path, move}
        ruled_out = sum(window in zone for window in tried)
        jump = Jump(move, answer.sign, answer.late, self.windows_left, zone.size - ruled_out)
        return replace(self, zone=zone, steps=(*self.steps, jump))

    def points(self, players: Sequence[int]) -> dict[int, int]:
        if not self.is_found:
            return {}
        # A warm hunt's best jump is harder to see, so a jump over par costs less there.
        loss = self.jumps_over_par * (1 if self.setup.warm else 2)
        narrowings = [jump.windows_before / jump.windows_left for jump in self.steps]
        return points_of_a_win(self.setup.area.size, loss, players, narrowings)

    @property
    def _has_late_jumps_left(self) -> bool:
        return len(self.steps) - self.jumps_used < MAX_LATE_JUMPS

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
