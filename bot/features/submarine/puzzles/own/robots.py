"""Day 14 of 2024, part 2. The library stops at the first second at which no two robots meet.

On some inputs, that is too early. The tree is drawn when they huddle on both axes at once.
"""

import re
from collections.abc import Sequence
from statistics import pvariance

_WIDTH, _HEIGHT = 101, 103


def seconds_until_the_tree(text: str) -> int:
    robots = [map(int, re.findall("-?[0-9]+", line)) for line in text.splitlines()]
    xs, ys, across, down = zip(*robots, strict=True)
    x_second, y_second = _huddle(xs, across, _WIDTH), _huddle(ys, down, _HEIGHT)
    seconds = range(x_second, _WIDTH * _HEIGHT, _WIDTH)
    return next(second for second in seconds if second % _HEIGHT == y_second)


def _huddle(places: Sequence[int], speeds: Sequence[int], side: int) -> int:
    """The second at which the robots are least spread along an axis. It repeats every `side`."""

    def spread(second: int) -> float:
        moves = zip(places, speeds, strict=True)
        return pvariance([(place + speed * second) % side for place, speed in moves])

    return min(range(side), key=spread)
