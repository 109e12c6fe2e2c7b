"""The bot as a bomb hunter. A method looks at the answers given, never at the bomb."""

from collections.abc import Callable

from bot.games.hunt.rules import Answer, Hunt, Setup
from bot.games.hunt.warm import WarmSolver
from bot.games.hunt.zones import Window

Method = Callable[[Hunt], Window]


def dichotomy(hunt: Hunt) -> Window:
    """Jump to the middle of the rectangle that remains. Never exceeds par."""
    zone = hunt.zone.bounds
    return Window(zone.left + zone.width // 2, zone.top + zone.height // 2)


def simple_dichotomy(hunt: Hunt) -> Window:
    """Move one bound onto Batman for each letter of an answer. Shorter, but can exceed par."""
    setup = hunt.setup
    answers = [setup.first_direction, *(jump.sign for jump in hunt.steps)]
    told = list(zip(hunt.path, answers, strict=True))
    min_x = max((at.x for at, answer in told if "R" in answer), default=0)
    max_x = min((at.x for at, answer in told if "L" in answer), default=setup.width)
    min_y = max((at.y for at, answer in told if "D" in answer), default=0)
    max_y = min((at.y for at, answer in told if "U" in answer), default=setup.height)
    return Window((min_x + max_x) // 2, (min_y + max_y) // 2)


def best_method(setup: Setup) -> Method:
    if not setup.warm:
        return dichotomy
    solver = WarmSolver(setup.width, setup.height)
    return lambda hunt: solver.next_jump(hunt.zone.bounds, hunt.position)


def play_out(hunt: Hunt, method: Method) -> list[Hunt]:
    """Every state from this one to the landing, even past the last jump allowed."""
    states = [hunt]
    while hunt.position != hunt.setup.bomb:
        window = method(hunt)
        hunt = hunt.apply(window, Answer(hunt.sign_at(window)))
        states.append(hunt)
    return states
