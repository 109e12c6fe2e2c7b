"""Day 21 of 2024, on which the library aborts if a code starts or ends with 7.

Robots type a code through a chain of keypads. Each starts on `A` and comes back to it after
every key, so what one key costs depends only on the key before it, and on the chain's length.
"""

import re
from functools import cache
from itertools import pairwise

_DIGITS = ("789", "456", "123", " 0A")
_ARROWS = (" ^A", "<v>")


def complexity(text: str, arrow_pads: int) -> int:
    """The puzzle's answer, with `arrow_pads` keypads between the member and the door's."""
    codes = text.split()
    if not all(re.fullmatch("[0-9]{3}A", code) for code in codes):
        raise ValueError("not a list of codes")
    return sum(int(code[:3]) * _presses(code, _DIGITS, arrow_pads) for code in codes)


@cache
def _presses(keys: str, pad: tuple[str, ...], arrow_pads: int) -> int:
    """The fewest presses that the member must make for a robot to type these keys on that pad."""

    def cost(route: str) -> int:
        return _presses(route, _ARROWS, arrow_pads - 1) if arrow_pads else len(route)

    return sum(min(map(cost, _routes(pad, *step))) for step in pairwise("A" + keys))


def _routes(pad: tuple[str, ...], start: str, end: str) -> list[str]:
    """The routes worth trying between two keys: two at most, since a zigzag is never shorter."""
    places = {key: (x, y) for y, row in enumerate(pad) for x, key in enumerate(row)}
    (x0, y0), (x1, y1) = places[start], places[end]
    across = (">" if x1 > x0 else "<") * abs(x1 - x0)
    down = ("v" if y1 > y0 else "^") * abs(y1 - y0)
    by_corner = [((x1, y0), across + down), ((x0, y1), down + across)]
    return [route + "A" for corner, route in by_corner if corner != places[" "]]
