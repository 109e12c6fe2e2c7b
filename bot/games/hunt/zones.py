"""Windows, and the rectangle where directions say that the bomb can still be."""

from collections.abc import Iterator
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
    """A zone that directions leave. Its bounds are inclusive."""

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
    def middle(self) -> Window:
        """Where two windows are in the middle, this is the second."""
        return Window(self.left + self.width // 2, self.top + self.height // 2)

    @property
    def corners(self) -> list[Window]:
        return [Window(self.left, self.top), Window(self.right, self.bottom)]

    def __contains__(self, window: Window) -> bool:
        return self.left <= window.x <= self.right and self.top <= window.y <= self.bottom

    def rows(self, stride: int = 1) -> Iterator[tuple[int, int, int]]:
        """Each row's y, first x and last x."""
        return ((y, self.left, self.right) for y in range(self.top, self.bottom + 1, stride))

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
