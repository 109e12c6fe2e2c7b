"""Where the bomb can still be."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self


class Window(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def squared_distance(self, other: "Window") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2


@dataclass(frozen=True, slots=True)
class Rectangle:
    """What directions leave. Bounds are inclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of_size(cls, width: int, height: int) -> Self:
        return cls(0, 0, width - 1, height - 1)

    @property
    def bounds(self) -> Self:
        return self

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def corners(self) -> list[Window]:
        return [Window(self.left, self.top), Window(self.right, self.bottom)]

    def __contains__(self, window: Window) -> bool:
        return self.left <= window.x <= self.right and self.top <= window.y <= self.bottom

    def toward(self, direction: str, origin: Window) -> "Rectangle":
        """The part that lies in a direction, such as "DR", from a window."""
        left, right = _narrow(self.left, self.right, origin.x, "L" in direction, "R" in direction)
        top, bottom = _narrow(self.top, self.bottom, origin.y, "U" in direction, "D" in direction)
        return Rectangle(left, top, right, bottom)


def _narrow(low: int, high: int, tried: int, below: bool, above: bool) -> tuple[int, int]:
    if below:
        return low, min(high, tried - 1)
    if above:
        return max(low, tried + 1), high
    return tried, tried


class Patch:
    """What warmer and colder leave: a convex set of windows, kept as one span a row."""

    def __init__(self, rows: Iterable[tuple[int, int, int]]) -> None:
        kept = (row for row in rows if row[1] <= row[2])
        # Arrays, since a building may have 10,000 rows.
        columns: list[array[int]] = [array("h", part) for part in zip(*kept, strict=True)]
        self._ys, self._lefts, self._rights = columns
        self.bounds = Rectangle(min(self._lefts), self._ys[0], max(self._rights), self._ys[-1])
        self.size = sum(self._rights) - sum(self._lefts) + len(self._ys)

    @classmethod
    def covering(cls, area: Rectangle) -> Self:
        return cls((y, area.left, area.right) for y in range(area.top, area.bottom + 1))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Patch) and list(self.rows()) == list(other.rows())

    def __contains__(self, window: Window) -> bool:
        index = bisect_left(self._ys, window.y)
        if index == len(self._ys) or self._ys[index] != window.y:
            return False
        return self._lefts[index] <= window.x <= self._rights[index]

    def rows(self) -> Iterator[tuple[int, int, int]]:
        """Each row's y, first x and last x."""
        return zip(self._ys, self._lefts, self._rights, strict=True)

    def nearer(self, near: Window, far: Window, *, or_equal: bool = False) -> "Patch":
        """The part that is nearer to one window than to another."""
        # Squaring both distances leaves a half-plane: a·x + b·y ≥ c.
        a, b = 2 * (near.x - far.x), 2 * (near.y - far.y)
        c = near.x**2 + near.y**2 - far.x**2 - far.y**2 + (not or_equal)
        rows = self.rows()
        if a > 0:
            return Patch((y, max(left, -((b * y - c) // a)), right) for y, left, right in rows)
        if a < 0:
            return Patch((y, left, min(right, (b * y - c) // -a)) for y, left, right in rows)
        return Patch(row for row in rows if b * row[0] >= c)
