"""The bot as a bomb hunter. A method looks at the answers given, never at the bomb."""

import math
from collections.abc import Callable
from functools import partial

from bot.games.hunt.evil import jumps_needed
from bot.games.hunt.rules import Answer, Hunt, Setup
from bot.games.hunt.warm_solver import WarmSolver
from bot.games.hunt.zones import Rectangle, Window

Strategy = Callable[[Hunt], Window]


def dichotomy(hunt: Hunt) -> Window:
    """Jump to the middle of the rectangle that remains. Never exceeds par."""
    return hunt.zone.bounds.middle


def simple_dichotomy(hunt: Hunt) -> Window:
    """Jump between the simple bounds. Shorter to write, but can exceed par."""
    bounds = simple_bounds(hunt)
    return Window((bounds.left + bounds.right) // 2, (bounds.top + bounds.bottom) // 2)


def simple_bounds(hunt: Hunt) -> Rectangle:
    """The simple method's bounds. Each letter of an answer moves one of them onto Batman."""
    setup = hunt.setup
    answers = [setup.first_direction, *(jump.sign for jump in hunt.steps)]
    told = list(zip(hunt.path, answers, strict=True))
    return Rectangle(
        left=max((at.x for at, answer in told if "R" in answer), default=0),
        top=max((at.y for at, answer in told if "D" in answer), default=0),
        right=min((at.x for at, answer in told if "L" in answer), default=setup.width),
        bottom=min((at.y for at, answer in told if "U" in answer), default=setup.height),
    )


def linear(hunt: Hunt) -> Window:
    """Move one window in the direction of the last answer."""
    (x, y), told = hunt.position, hunt.last_sign
    return Window(x + ("R" in told) - ("L" in told), y + ("D" in told) - ("U" in told))


def linear_jumps(hunt: Hunt) -> int:
    """How many jumps `linear` needs. It walks both axes at once, so the longer one decides."""
    (x, y), bomb = hunt.position, hunt.bomb
    return max(abs(bomb.x - x), abs(bomb.y - y))


def best_method(setup: Setup) -> Strategy:
    return partial(_warm_jump, WarmSolver(setup.width, setup.height)) if setup.warm else dichotomy


def _warm_jump(solver: WarmSolver, hunt: Hunt) -> Window:
    lit = hunt.bounds
    if hunt.windows_left == 2:  # trying one and then the other is never slower than a cut
        top_row = (Window(lit.left, lit.top), Window(lit.right, lit.top))
        return next(each for each in top_row if each in hunt.zone and each not in hunt.path)
    return solver.next_jump(hunt.zone.bounds, lit, hunt.position)


def jump_that_lost_par(hunt: Hunt) -> tuple[int, Window] | None:
    """The number of the jump that put an evil hunt's par out of reach, and the middle it missed."""
    if not hunt.setup.evil:
        return None
    before = Hunt.begin(hunt.setup)
    for number, jump in enumerate(hunt.steps, 1):
        after = before.apply(jump.window, Answer(jump.sign))
        if not after.is_found and number + jumps_needed(after.bounds) > hunt.setup.par:
            return number, dichotomy(before)
        before = after
    return None


def play_out(hunt: Hunt, method: Strategy, most: float = math.inf) -> list[Hunt]:
    """Every state from this one to the landing, even past the last jump allowed."""
    states = [hunt]
    while not hunt.is_found and len(states) <= most:
        window = method(hunt)
        hunt = hunt.apply(window, Answer(hunt.sign_at(window)))
        states.append(hunt)
    return states
