"""The windows that a private board offers as buttons, so that a jump takes one tap."""

import math
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from string import ascii_uppercase

from bot.games.hunt.rules import Hunt
from bot.games.hunt.zones import Window

ROWS, COLUMNS = 4, 5
_SAMPLE_SIDE = 20  # a large zone is judged from about this many windows a side

Offer = Sequence[dict[str, Window]]  # rows from the top, each with its windows by letter


def offer(hunt: Hunt) -> Offer:
    """The windows to offer. They depend only on what the player knows, so they betray nothing."""
    tried = set(hunt.path)
    windows = [window for window in _sample(hunt) if window not in tried]
    rows = _spread(windows) if len(windows) > ROWS * COLUMNS else _each(windows)
    letters = iter(ascii_uppercase)
    return [{next(letters): window for window in row} for row in rows]


def _sample(hunt: Hunt) -> list[Window]:
    """Some of the zone's windows in reading order, or all of them if the zone is small."""
    zone, most = hunt.zone, _SAMPLE_SIDE**2
    width, height = zone.bounds.width, zone.bounds.height
    across = down = 1
    if zone.size > most:
        across = math.ceil(width / max(_SAMPLE_SIDE, most // height))
        down = math.ceil(height / max(_SAMPLE_SIDE, most // width))
    return [
        Window(x, y)
        for y, left, right in zone.rows(down)
        for x in range(left + (right - left) % across // 2, right + 1, across)
    ]


def _spread(windows: list[Window]) -> list[list[Window]]:
    """Split the windows into equal bands, each band into blocks, and take the blocks' middles."""
    rows = []
    for band in _shared_out(windows, ROWS):
        y = fmean(window.y for window in band)
        rows.append([_middle(block, y) for block in _shared_out(sorted(band), COLUMNS)])
    return rows


def _each(windows: list[Window]) -> list[list[Window]]:
    """Offer every window: floor by floor if that fits the buttons, or else in reading order."""
    floors = [list(floor) for _, floor in groupby(windows, key=lambda window: window.y)]
    if len(floors) <= ROWS and all(len(floor) <= COLUMNS for floor in floors):
        return floors
    return [windows[start : start + COLUMNS] for start in range(0, len(windows), COLUMNS)]


def _shared_out(windows: list[Window], parts: int) -> list[list[Window]]:
    count = len(windows)
    return [windows[count * part // parts : count * (part + 1) // parts] for part in range(parts)]


def _middle(block: list[Window], y: float) -> Window:
    x = fmean(window.x for window in block)
    return min(block, key=lambda window: math.dist(window, (x, y)))
