"""The evil bomb has no window until only one is left, so only a dichotomy finds it in par."""

from bot.games.hunt.zones import Rectangle, Window

_DIRECTIONS = ("U", "UR", "R", "DR", "D", "DL", "L", "UL")


def jumps_needed(zone: Rectangle) -> int:
    """How many jumps are always enough. Each halves both sides, so the longer one decides."""
    return max(zone.width, zone.height).bit_length()


def worst_direction(zone: Rectangle, window: Window) -> str | None:
    """The answer that leaves the most jumps, and then the most windows. None on the last window."""
    parts = {direction: zone.toward(direction, window) for direction in _DIRECTIONS}
    possible = [each for each in parts if all(corner in zone for corner in parts[each].corners)]
    return max(possible, key=lambda each: _hardness(parts[each]), default=None)


def last_window(zone: Rectangle, window: Window) -> Window:
    """Where evil answers would drive the solver, if it jumped to that window first."""
    while direction := worst_direction(zone, window):
        zone = zone.toward(direction, window)
        window = zone.middle
    return window


def _hardness(zone: Rectangle) -> tuple[int, int]:
    return jumps_needed(zone), zone.size
