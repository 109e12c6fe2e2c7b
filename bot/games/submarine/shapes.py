"""What each puzzle's input looks like. That a solver accepts a file proves nothing."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from bot.games.submarine.naming import Puzzle


@dataclass(frozen=True, slots=True)
class Sample:
    """An input, without the spaces at the ends of its lines."""

    text: str

    @property
    def rows(self) -> list[str]:
        return self.text.split("\n")

    @property
    def numbers(self) -> list[int]:
        return [int(number) for number in re.findall("-?[0-9]{1,18}", self.text)]

    def is_grid(self, side: int) -> bool:
        return len(self.rows) == side and set(map(len, self.rows)) == {side}

    def has(self, *parts: str) -> bool:
        return all(part in self.text for part in parts)

    def counts(self, how_many: range, low: int, high: int) -> bool:
        numbers = self.numbers
        return len(numbers) in how_many and low <= min(numbers) and max(numbers) <= high

    def climbs(self) -> bool:
        return all(before < after for before, after in pairwise(self.numbers))


def _rows(row: str) -> str:
    return rf"(?:{row})(?:\n(?:{row}))*+"


def _exactly(count: int) -> range:
    return range(count, count + 1)


_NUMBERS, _DIGITS, _COMMAS = _rows(r"-?\d++"), _rows(r"\d{5,}+"), r"\d++(?:,\d++)++"
_BINGO_ROW, _CUBOID = r"(?: *+\d++){5}", r"-?\d++\.\.-?\d++"

# fmt: off
# Each has the form that any input of it has, and what makes sure of it where the form does not.
_SHAPES: dict[tuple[int, int], tuple[str, Callable[[Sample], bool] | None]] = {
    (2021, 1): (_NUMBERS, lambda s: len(s.rows) == 2000 and _is_gentle(s.numbers)),
    (2021, 2): (_rows(r"(?:forward|down|up) \d++"), None),
    (2021, 3): (_rows("[01]{5,}+"), lambda s: len(s.rows) > 4 and s.has("\n0")),
    (2021, 4): (rf"{_COMMAS}(?:\n\n{_rows(_BINGO_ROW)})++", None),
    (2021, 5): (_rows(r"\d++,\d++ -> \d++,\d++"), None),
    (2021, 6): ("[0-8](?:,[0-8])++", lambda s: s.counts(_exactly(300), 1, 5)),
    (2021, 7): (_COMMAS, lambda s: s.counts(_exactly(1000), 0, 1999) and max(s.numbers) > 8),
    (2021, 8): (_rows(r"(?:[a-g]{2,7} ){10}\|(?: [a-g]{2,7}){4}"), None),
    (2021, 9): (_DIGITS, lambda s: s.is_grid(100) and s.has("0", "9")),
    (2021, 10): (_rows(r"[][(){}<>]++"), lambda s: s.has("\n", "(", "[", "{", "<")),
    (2021, 11): (_DIGITS, lambda s: s.is_grid(10) and not s.has("0") and not s.has("9")),
    (2021, 12): (_rows("[a-zA-Z]++-[a-zA-Z]++"), lambda s: s.has("start", "end")),
    (2021, 13): (_rows(r"\d++,\d++") + r"\n\n" + _rows(r"fold along [xy]=\d++"), None),
    (2021, 14): (r"[A-Z]++\n\n" + _rows("[A-Z]{2} -> [A-Z]"), None),
    (2021, 15): (_rows("[1-9]{5,}+"), lambda s: s.is_grid(100)),
    (2021, 16): ("(?=.*?[A-F])[0-9A-F]{6,}+", None),
    (2021, 17): (f"target area: x={_CUBOID}, y={_CUBOID}", None),
    (2021, 18): (_rows(r"\[(?:[][,]|\d(?!\d))++"), lambda s: _is_pairs(s.text)),
    (2021, 19): (_rows(r"--- scanner \d++ ---|-?\d++,-?\d++,-?\d++|"), lambda s: s.has("scanner")),
    (2021, 20): (r"[#.]{512}\n\n" + _rows("[#.]++"), None),
    (2021, 21): (_rows(r"Player [12] starting position: \d++"), None),
    (2021, 22): (_rows(f"(?:on|off) x={_CUBOID},y={_CUBOID},z={_CUBOID}"), None),
    (2021, 23): (r"#{13}\n#\.{11}#\n" + _rows(" *+[#A-D]++"), None),
    (2021, 24): (r"inp [w-z]\n" + _rows(r"inp [w-z]|(?:add|mul|div|mod|eql) [w-z] -?\w++"), None),
    (2021, 25): (_rows("[.>v]++"), lambda s: s.has("\n", ">", "v")),

    # The look-alikes of other years. They are suggested and tell a mix-up, but are never assumed.
    (2015, 1): ("[()]{1000,}+", None),
    (2015, 17): (_NUMBERS, lambda s: s.counts(_exactly(20), 1, 50) and not s.climbs()),
    (2015, 24): (_NUMBERS, lambda s: s.counts(range(27, 31), 1, 113) and s.climbs()),
    (2017, 5): (_NUMBERS, lambda s: s.counts(range(950, 1150), -1150, 2)),
    (2018, 1): (_rows(r"[+-]\d++"), lambda s: s.has("+", "-")),
    (2019, 1): (_NUMBERS, lambda s: s.counts(_exactly(100), 50_000, 150_000)),
    (2019, 2): (_COMMAS, lambda s: s.text.startswith("1,0,0,3,1,1,2,3,")),
    (2020, 1): (_NUMBERS, lambda s: s.counts(_exactly(200), 1, 2020) and not _is_gentle(s.numbers)),
    (2020, 9): (_NUMBERS, lambda s: len(s.rows) == 1000 and s.numbers[0] <= 50 < s.numbers[-1] / 1e9),
    (2020, 10): (_NUMBERS, lambda s: s.counts(range(85, 120), 1, 200) and not _is_gentle(s.numbers)),
    (2020, 25): (_NUMBERS, lambda s: s.counts(_exactly(2), 100_000, 20_201_227)),
    (2022, 1): (_rows(r"\d*+"), lambda s: s.text.count("\n\n") > 3 and bool(re.search(r"\d\n\d", s.text))),
    (2022, 8): (_DIGITS, lambda s: s.is_grid(99)),
    (2022, 20): (_NUMBERS, lambda s: s.counts(_exactly(5000), -10_000, 10_000) and s.has("-")),
    (2023, 17): (_DIGITS, lambda s: s.is_grid(141)),
    (2024, 10): (_DIGITS, lambda s: any(map(s.is_grid, range(40, 61))) and s.has("0", "9")),
    (2024, 22): (_NUMBERS, lambda s: s.counts(range(1500, 2600), 100_000, 1 << 24)),
}
# fmt: on


def fitting(sample: Sample) -> dict[Puzzle, bool]:
    """The puzzles whose form a sample has, each with whether it is surely that one."""
    return {
        Puzzle(*puzzle): is_sure is None or is_sure(sample)
        for puzzle, (form, is_sure) in _SHAPES.items()
        if re.fullmatch(form, sample.text, re.ASCII)
    }


def _is_gentle(depths: list[int]) -> bool:
    return all(abs(after - before) <= 60 for before, after in pairwise(depths))


def _is_pairs(text: str) -> bool:
    """A flat array is a list of depths, saved as JSON."""
    return text.count("[") == text.count(",") > 1
