"""From a member's options to a hunt that is ready to play."""

from random import Random

from bot.games.hunt import evil
from bot.games.hunt.options import Building, Flag, HuntOptions
from bot.games.hunt.rules import Hunt, Setup
from bot.games.hunt.warm_solver import WarmSolver
from bot.games.hunt.zones import Window

DEFAULT_JUMPS = 14
SPARE_JUMPS, EVIL_SPARE_JUMPS = 3, 1


def place(building: Building, random: Random) -> tuple[Window, Window]:
    """Batman's window and the bomb's, drawn wherever the member left the choice."""

    def other_than(taken: Window | None) -> Window:
        while True:
            window = Window(random.randrange(building.width), random.randrange(building.height))
            if window != taken:
                return window

    start = building.start or other_than(building.bomb)
    return start, building.bomb or other_than(start)


def par(building: Building, start: Window, *, warm: bool) -> int:
    if warm:
        return WarmSolver(building.width, building.height).par(building.area, start)
    room = (start.x, building.width - 1 - start.x, start.y, building.height - 1 - start.y)
    return max(room).bit_length()


def new_hunt(options: HuntOptions, random: Random) -> Hunt:
    """A warm hunt's par takes a search, so call this off the event loop."""
    building = options.building or Building()
    start, bomb = place(building, random)
    warm, expert = Flag.WARM in options.flags, Flag.EXPERT in options.flags
    fewest = par(building, start, warm=warm)
    if is_evil := Flag.EVIL in options.flags:
        # No luck can beat an evil bomb, so fewer jumps than par would be a sure loss.
        jumps = max(fewest, building.jumps or fewest + EVIL_SPARE_JUMPS)
        bomb = evil.last_window(building.area, start)
    else:
        jumps = building.jumps or max(DEFAULT_JUMPS, fewest + SPARE_JUMPS)
    return Hunt.begin(
        Setup(building.width, building.height, jumps, start, bomb, fewest, warm, expert, is_evil)
    )
