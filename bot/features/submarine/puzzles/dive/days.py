"""Days 1 and 2 of 2021. Each takes its input a slice at a time, and keeps none of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import lt, sub
from typing import ClassVar

Order = tuple[int, int]  # how far forward, how far down
_HAND_MADE = 20


@dataclass(slots=True)
class Sonar:
    """Day 1: how often the sea floor gets deeper."""

    day: ClassVar[int] = 1
    real_count: ClassVar[int] = 2000

    count: int = 0
    deeper: int = 0
    deeper_by_three: int = 0
    travelled: int = 0  # up and down
    last_depths: list[int] = field(default_factory=list)
    profile: list[tuple[int, int]] = field(default_factory=list)

    def take(self, depths: Sequence[int]) -> None:
        pairs, triples = [*self.last_depths[-1:], *depths], [*self.last_depths, *depths]
        self.deeper += sum(map(lt, pairs, pairs[1:]))
        self.travelled += sum(map(abs, map(sub, pairs, pairs[1:])))
        # Two sums of three in a row share two terms, so only the outer ones matter.
        self.deeper_by_three += sum(map(lt, triples, triples[3:]))
        self.last_depths = triples[-3:]
        self.count += len(depths)
        self.profile.append((self.count, depths[-1]))

    @property
    def is_plausible(self) -> bool:
        """A real sweep sinks by small steps. A few numbers are taken for a hand-made example."""
        sinks_gently = self.deeper >= 0.55 * self.count and self.travelled <= 30 * self.count
        return self.count < _HAND_MADE or sinks_gently

    @property
    def answers(self) -> tuple[int, int]:
        return self.deeper, self.deeper_by_three


@dataclass(slots=True)
class Dive:
    """Day 2: where the orders take the submarine. Part 1's depth is part 2's aim."""

    day: ClassVar[int] = 2
    real_count: ClassVar[int] = 1000

    count: int = 0
    position: int = 0
    aim: int = 0
    depth: int = 0
    course: list[tuple[int, int, int]] = field(default_factory=lambda: [(0, 0, 0)])

    def take(self, orders: Sequence[Order]) -> None:
        # Counting from zero keeps the numbers small, and so the loop fast.
        ahead = turned = sunk = 0
        for forward, down in orders:
            if forward:
                ahead += forward
                sunk += turned * forward
            else:
                turned += down
        self.depth += self.aim * ahead + sunk
        self.position += ahead
        self.aim += turned
        self.count += len(orders)
        self.course.append((self.position, self.aim, self.depth))

    @property
    def answers(self) -> tuple[int, int]:
        return self.position * self.aim, self.position * self.depth
