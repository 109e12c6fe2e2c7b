"""The warmer/colder solver: find the column, then the row, then land.

Along one axis, a jump from p to q tells on which side of (p + q) / 2 the bomb lies, or that
it lies exactly there. Mirroring Batman across the middle of what remains halves it, but
near a wall the mirror is outside the building. There the solver searches for a jump after
which every answer can still be finished within a budget, and it takes the least such budget.
"""

from collections.abc import Iterable, Iterator
from itertools import count, product

from bot.games.hunt.zones import Rectangle, Window

_SAMPLES = 6


class Axis:
    """The search along one side of the building. It remembers what it has worked out."""

    def __init__(self, length: int) -> None:
        self._last = length - 1
        self._known: dict[tuple[int, int, int, int], int | None] = {}

    def plan(self, low: int, high: int, position: int) -> tuple[int, int]:
        """The next jump, and how many it takes at worst to narrow low..high to one."""
        if low == high:
            return position, 0
        attempts = ((self._jump(low, high, position, budget), budget) for budget in count(1))
        return next((jump, budget) for jump, budget in attempts if jump is not None)

    def best_jump(self, spans: Iterable[tuple[int, int]], position: int) -> int:
        plans = (self.plan(low, high, position) for low, high in spans)
        return min(plans, key=lambda plan: plan[1])[0]

    def _jump(self, low: int, high: int, position: int, budget: int) -> int | None:
        if high - low + 1 > _capacity(budget):
            return None
        # With this much room on both sides, mirroring never meets a wall again.
        mirror, span = low + high - position, high - low
        is_clear = span <= min(position, mirror) and max(position, mirror) <= self._last - span
        if is_clear and not low <= position <= high:
            return mirror

        key = (low, high, position, budget)
        if key not in self._known:
            self._known[key] = self._search(*key)
        return self._known[key]

    def _search(self, low: int, high: int, position: int, budget: int) -> int | None:
        for jump in self._candidates(low, high, position, budget):
            below = low, min(high, (position + jump - 1) // 2)
            above = max(low, (position + jump) // 2 + 1), high
            # The side that is nearer to a wall is the likelier to fail, so it goes first.
            sides = (below, above) if low < self._last - high else (above, below)
            if all(
                first >= last or self._jump(first, last, jump, budget - 1) is not None
                for first, last in sides
            ):
                return jump
        return None

    def _candidates(self, low: int, high: int, position: int, budget: int) -> Iterator[int]:
        mirror = low + high - position
        room = _capacity(budget - 1)
        if high - low + 1 <= room:
            # There is a jump to spare, so it may be spent on moving to a better place.
            quarters = (low + (high - low) * quarter // 4 for quarter in (1, 3))
            jumps = [*_spread(low, high), *(2 * cut - position for cut in quarters)]
        else:
            first = max(0, 2 * (high - room) - position)
            last = min(self._last, 2 * (low + room) - position)
            if first > last:
                return
            jumps = sorted(_spread(first, last), key=lambda jump: abs(jump - mirror))
        inside = (min(self._last, max(0, jump)) for jump in (mirror, *jumps))
        yield from (jump for jump in dict.fromkeys(inside) if jump != position)


class WarmSolver:
    def __init__(self, width: int, height: int) -> None:
        self._columns, self._rows = Axis(width), Axis(height)

    def par(self, zone: Rectangle, position: Window) -> int:
        """The number of jumps within which `next_jump` is sure to land on the bomb."""
        _, across = self._columns.plan(zone.left, zone.right, position.x)
        _, down = self._rows.plan(zone.top, zone.bottom, position.y)
        return across + down + 1

    def next_jump(self, zone: Rectangle, lit: Rectangle, position: Window) -> Window:
        """`lit` is the zone without the windows at its edges that Batman has tried."""
        if lit.width > 1:
            spans = _spans(zone.left, lit.left, lit.right, zone.right)
            return position._replace(x=self._columns.best_jump(spans, position.x))
        if lit.height > 1:
            spans = _spans(zone.top, lit.top, lit.bottom, zone.bottom)
            return position._replace(y=self._rows.best_jump(spans, position.y))
        return Window(lit.left, lit.top)


def _spans(first: int, low: int, high: int, last: int) -> Iterable[tuple[int, int]]:
    """The span low..high, and then those that take in a tried window or two beside it.

    The search samples its jumps, so it sometimes finds a shorter plan for a slightly wider span.
    """
    return product(range(low, first - 1, -1)[:3], range(high, last + 1)[:3])


def _capacity(budget: int) -> int:
    """The most places that so many jumps can tell apart: two halves and the middle, each time."""
    return (2 << budget) - 1


def _spread(first: int, last: int) -> list[int]:
    return [first + (last - first) * index // _SAMPLES for index in range(_SAMPLES + 1)]
