"""What may follow `!batman` and `!solve`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.core.refusal import Refusal, UnknownOptions
from bot.games.hunt.zones import Rectangle, Window
from bot.text.spelling import fold, vocabulary

MAX_SIDE = 10_000
MAX_JUMPS = 100


class Flag(StrEnum):
    EXPERT = "expert"
    WARM = "warm"
    EVIL = "evil"
    DICHOTOMY = "dichotomy"  # the solver's own way, unless another is named too
    SIMPLE = "simple"
    LINEAR = "linear"
    SOLO = "solo"


METHODS = (Flag.SIMPLE, Flag.LINEAR, Flag.WARM)
FLAGS = {flag.value: flag for flag in Flag} | vocabulary(
    {
        Flag.WARM: "chaud froid chaud-froid chaud/froid warmer colder warmer/colder",
        Flag.EVIL: "diabolique",
        Flag.DICHOTOMY: "dichotomie binary",
        Flag.LINEAR: "lineaire",
    }
)
_PUNCTUATION = re.compile(r"[(),;·]|\b(?:recherche|search)\b|(?<=\d) ?[x×*] ?(?=\d)")
_INTEGER = re.compile(r"[+-]?[0-9]{1,30}")


@dataclass(frozen=True, slots=True)
class Building:
    """A hunt's numbers, as far as the member gave them."""

    width: int = 40
    height: int = 60
    jumps: int | None = None
    start: Window | None = None
    bomb: Window | None = None

    def __post_init__(self) -> None:
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise Refusal("hunt-size", most=MAX_SIDE)
        if self.area.size < 2:
            raise Refusal("hunt-one-window")
        if self.jumps is not None and not 1 <= self.jumps <= MAX_JUMPS:
            raise Refusal("hunt-jumps", most=MAX_JUMPS)
        for window in (self.start, self.bomb):
            if window and window not in self.area:
                last_x, last_y = str(self.width - 1), str(self.height - 1)
                raise Refusal("hunt-outside", window=str(window), last_x=last_x, last_y=last_y)
        if self.bomb and self.bomb == self.start:
            raise Refusal("hunt-bomb-at-start")

    @property
    def area(self) -> Rectangle:
        return Rectangle.of_size(self.width, self.height)


@dataclass(frozen=True, slots=True)
class HuntOptions:
    building: Building | None = None
    flags: frozenset[Flag] = frozenset()

    def __post_init__(self) -> None:
        if len(self.flags.intersection(METHODS)) > 1:
            raise Refusal("solve-one-method")
        if {Flag.EVIL, Flag.WARM} <= self.flags:
            raise Refusal("hunt-evil-not-warm")

    def line(self, dealt_jumps: int = 0) -> str:
        """The options as they would be typed.

        A start must follow a number of jumps, so `dealt_jumps` is used if the member gave none.
        """
        numbers = []
        if building := self.building:
            numbers = [building.width, building.height]
            if building.jumps or building.start:
                numbers += [building.jumps or dealt_jumps, *(building.start or ())]
        return " ".join([*map(str, numbers), *sorted(self.flags)])


def parse_hunt_options(text: str) -> HuntOptions:
    allowed = {Flag.EXPERT, Flag.WARM, Flag.EVIL, Flag.SOLO}
    return _parse(text, allowed, counts=(0, 2, 3, 5), command="hunt")


def parse_solve_options(text: str) -> HuntOptions:
    return _parse(text, {Flag.DICHOTOMY, *METHODS}, counts=(0, 2, 3, 5, 7), command="solve")


def _parse(text: str, allowed: set[Flag], counts: tuple[int, ...], command: str) -> HuntOptions:
    numbers, flags = [], set()
    for token in _PUNCTUATION.sub(" ", fold(text)).split():
        if _INTEGER.fullmatch(token):
            numbers.append(int(token))
        elif FLAGS.get(token) in allowed:
            flags.add(FLAGS[token])
        else:
            raise UnknownOptions(f"{command}-unknown-option", quote=token)
    if len(numbers) not in counts:
        raise UnknownOptions(f"{command}-number-count")
    if not numbers:
        return HuntOptions(None, frozenset(flags))
    width, height, *rest = numbers
    windows = [Window(x, y) for x, y in zip(rest[1::2], rest[2::2], strict=True)]
    jumps = rest[0] if rest else None
    return HuntOptions(Building(width, height, jumps, *windows), frozenset(flags))
