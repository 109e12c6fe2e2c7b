"""The windows that a board offers as lettered buttons, so that a jump takes one tap."""

import math
from statistics import fmean
from string import ascii_uppercase

from bot.games.hunt.pictures.views import Frame, fitted, tight_view
from bot.games.hunt.rules import Hunt
from bot.games.hunt.zones import Window

LETTER_RADIUS = 14  # pixels
_ROWS, _COLUMNS = 4, 5
_SAMPLE_SIDE = 20  # a large zone is judged from about this many windows a side

Offer = dict[str, Window]  # by letter


def offer(hunt: Hunt) -> Offer:
    """The windows to offer. They depend only on what the player knows, so they betray nothing."""
    tried = set(hunt.path)
    windows = [window for window in _sample(hunt) if window not in tried]
    spread = _spread(windows) if len(windows) > _ROWS * _COLUMNS else windows
    return dict(zip(ascii_uppercase, _with_room_for_a_letter(spread, hunt), strict=False))


def offer_frame(hunt: Hunt) -> Frame:
    return fitted(tight_view(hunt), is_square=hunt.setup.warm)


def _with_room_for_a_letter(windows: list[Window], hunt: Hunt) -> list[Window]:
    """Leave out each window whose letter would touch an earlier one, or Batman."""
    frame, kept = offer_frame(hunt), list[Window]()
    for window in windows:
        distances = (
            math.dist(frame.centre(window), frame.centre(w)) for w in (hunt.position, *kept)
        )
        if min(distances) >= 2 * LETTER_RADIUS:
            kept.append(window)
    return kept or windows[:1]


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


def _spread(windows: list[Window]) -> list[Window]:
    """Split the windows into equal bands, each band into blocks, and take the blocks' middles."""
    middles = []
    for band in _shared_out(windows, _ROWS):
        y = fmean(window.y for window in band)
        middles += [_middle(block, y) for block in _shared_out(sorted(band), _COLUMNS)]
    return middles


def _shared_out(windows: list[Window], parts: int) -> list[list[Window]]:
    count = len(windows)
    return [windows[count * part // parts : count * (part + 1) // parts] for part in range(parts)]


def _middle(block: list[Window], y: float) -> Window:
    x = fmean(window.x for window in block)
    return min(block, key=lambda window: math.dist(window, (x, y)))
