"""Where warmer and colder say that the bomb can still be: a convex set of windows.

It is kept as bands of rows between two straight edges. A jump's cost then depends on the number of
edges, and not on the building's 10,000 rows.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Self

from bot.games.hunt.zones import Rectangle, Window


class Edge(NamedTuple):
    """The line x = (slope·y + offset) / scale. Whole numbers keep it exact."""

    slope: int
    offset: int
    scale: int = 1

    def floor(self, y: int) -> int:
        return (self.slope * y + self.offset) // self.scale

    def ceiling(self, y: int) -> int:
        return -((-self.slope * y - self.offset) // self.scale)

    def rows_not_past(self, other: "Edge", rows: range) -> range:
        """The rows on which this edge lies on the other edge, or to its left."""
        slope = other.slope * self.scale - self.slope * other.scale
        offset = other.offset * self.scale - self.offset * other.scale
        if slope > 0:
            return range(max(rows.start, -(offset // slope)), rows.stop)
        if slope < 0:
            return range(rows.start, min(rows.stop, offset // -slope + 1))
        return rows if offset >= 0 else rows[:0]


class Band(NamedTuple):
    rows: range  # the first and the last each hold a window
    left: Edge
    right: Edge
    size: int
    bounds: Rectangle

    def cut(self, edge: Edge, *, is_left: bool) -> list["Band"]:
        """The bands left once a new edge replaces the old on the rows where it is tighter."""
        low, high = (edge, self.left) if is_left else (self.right, edge)
        kept = low.rows_not_past(high, self.rows)
        if kept == self.rows:
            return [self]
        edges = (edge, self.right) if is_left else (self.left, edge)
        if not kept:
            return _band(self.rows, *edges)
        above, below = range(self.rows.start, kept.start), range(kept.stop, self.rows.stop)
        return _band(above, *edges) + _band(kept, self.left, self.right) + _band(below, *edges)


class Patch:
    def __init__(self, bands: Iterable[Band]) -> None:
        self._bands = list(bands)  # from the top
        self.size = sum(band.size for band in self._bands)

    @classmethod
    def covering(cls, area: Rectangle) -> Self:
        return cls(_band(range(area.top, area.bottom + 1), Edge(0, area.left), Edge(0, area.right)))

    @property
    def bounds(self) -> Rectangle:
        boxes = [band.bounds for band in self._bands]
        left, right = min(box.left for box in boxes), max(box.right for box in boxes)
        return Rectangle(left, boxes[0].top, right, boxes[-1].bottom)

    def bounds_without(self, holes: Collection[Window]) -> Rectangle:
        """The bounds, once each edge that holds only holes has been cut off."""
        box = self.bounds
        first, last = box.corners
        for corner, across, down in ((first, 1, 0), (first, 0, 1), (last, -1, 0), (last, 0, -1)):
            rest = self.nearer(Window(corner.x + across, corner.y + down), corner)
            kept = [hole for hole in holes if hole in rest]
            if self.size - rest.size == len(holes) - len(kept):
                return rest.bounds_without(kept)
        return box

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Patch) and list(self.rows()) == list(other.rows())

    def __contains__(self, window: Window) -> bool:
        x, y = window
        for band in self._bands:
            if y in band.rows:
                return band.left.ceiling(y) <= x <= band.right.floor(y)
        return False

    def rows(self, stride: int = 1) -> Iterator[tuple[int, int, int]]:
        """Each row's y, first x and last x."""
        for band in self._bands:
            for y in band.rows[::stride]:
                if (left := band.left.ceiling(y)) <= (right := band.right.floor(y)):
                    yield y, left, right

    def nearer(self, near: Window, far: Window, *, or_equal: bool = False) -> "Patch":
        """The part that is nearer to one window than to another."""
        # Squaring both distances leaves a half-plane: a·x + b·y ≥ c.
        a, b = 2 * (near.x - far.x), 2 * (near.y - far.y)
        c = near.x**2 + near.y**2 - far.x**2 - far.y**2 + (not or_equal)
        if a:
            edge = Edge(-b, c, a) if a > 0 else Edge(b, -c, -a)
            return Patch(part for band in self._bands for part in band.cut(edge, is_left=a > 0))
        bands = []
        for band in self._bands:
            rows = Edge(0, c).rows_not_past(Edge(b, 0), band.rows)
            bands += [band] if rows == band.rows else _band(rows, band.left, band.right)
        return Patch(bands)


def _band(rows: range, left: Edge, right: Edge) -> list[Band]:
    """A list of the one band between those edges, or an empty list if no window lies there."""
    rows = left.rows_not_past(right, rows)
    top = next((y for y in rows if left.ceiling(y) <= right.floor(y)), None)
    if top is None:
        return []
    bottom = next(y for y in reversed(rows) if left.ceiling(y) <= right.floor(y))
    rows = range(top, bottom + 1)
    # Mirrored, the left edge can be summed with floors too.
    mirrored = Edge(-left.slope, -left.offset, left.scale)
    size = _sum_of_floors(right, rows) + _sum_of_floors(mirrored, rows) + len(rows)
    first = min(left.ceiling(top), left.ceiling(bottom))
    last = max(right.floor(top), right.floor(bottom))
    return [Band(rows, left, right, size, Rectangle(first, top, last, bottom))]


def _sum_of_floors(edge: Edge, rows: range) -> int:
    """The windows under a line, counted by swapping its axes as in Euclid's algorithm."""
    slope, offset, scale = edge
    count, offset, total = len(rows), offset + slope * rows.start, 0
    while count:
        (whole_slope, slope), (whole_offset, offset) = divmod(slope, scale), divmod(offset, scale)
        total += whole_slope * count * (count - 1) // 2 + whole_offset * count
        count, offset = divmod(slope * count + offset, scale)
        slope, scale = scale, slope
    return total
