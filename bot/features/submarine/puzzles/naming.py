"""Puzzles, and the ways to name one."""

import re
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.wording import Wording

FIRST_YEAR, HOME_YEAR, LAST_DAY = 2015, 2021, 25

_YEAR = "(?P<year>20[0-9]{2})"
_DAY = r"(?:jour|day|j)[ :=#/_]{0,3}(?P<day>[0-9]{1,3})"
_CALLED_YEAR = rf"(?:(?:ann[ée]e|year|aoc) ?[:=]? ?)?{_YEAR}"
_ANYWHERE = (
    rf"(?:https?://\S+/)?{_CALLED_YEAR}[ ,/_-]{{0,3}}{_DAY}(?:/input)?",
    rf"{_DAY},? (?:de |of |\()?{_CALLED_YEAR}\)?(?! +[0-9])",
    rf"{_YEAR}/(?P<day>[0-9]{{1,2}})",
    rf"^ *{_YEAR} +(?P<day>[0-9]{{1,2}}) *$",
    _DAY,
)
_BESIDE_A_FILE = rf"{_YEAR}[ ,-]+(?P<day>[0-9]{{1,2}})"
LIKELY_YEAR = re.compile(r"(?<![0-9])20(?:1[5-9]|[23][0-9])(?![0-9])")
_DATE = re.compile(r"[0-9]{4}(?:[-_. ][0-9]{1,2}){2}|(?<![a-z0-9])(?:[0-9]{1,2}[-_. ]){2}[0-9]{4}")
_DAY_IN_A_NAME = re.compile(r"(?:(?<![a-z])|input)(?:day|jour)[-_ .]?([0-9]{1,2})(?![0-9])")


class Puzzle(NamedTuple):
    year: int
    day: int

    @property
    def parts(self) -> tuple[int, ...]:
        """The last day has one part, since its second star is given for having all the others."""
        return (1,) if self.day == days_in(self.year) else (1, 2)

    def name(self, t: Wording) -> str:
        return t("sub-puzzle", year=str(self.year), day=self.day)

    def is_next_to(self, other: "Puzzle") -> bool:
        return abs(self.year - other.year) + abs(self.day - other.day) == 1


SONAR, DIVE, LAST_PUZZLE = Puzzle(HOME_YEAR, 1), Puzzle(HOME_YEAR, 2), Puzzle(2025, 12)


class Name(NamedTuple):
    """As much of its puzzle as a member gave."""

    year: int | None = None
    day: int | None = None

    @property
    def puzzle(self) -> Puzzle | None:
        return Puzzle(self.year, self.day) if self.year and self.day else None

    @property
    def is_blank(self) -> bool:
        return not self.year and not self.day

    def allows(self, puzzle: Puzzle) -> bool:
        return self.year in (None, puzzle.year) and self.day in (None, puzzle.day)

    def is_a_slip_for(self, puzzle: Puzzle) -> bool:
        """Whether this is one day or one year off that puzzle, which is the commonest slip."""
        return Puzzle(self.year or puzzle.year, self.day or puzzle.day).is_next_to(puzzle)


def days_in(year: int) -> int:
    return LAST_DAY if year < 2025 else 12


def name_given(year: int | None, day: int | None, file_name: str = "") -> Name:
    """What the member said comes first, and the file's name fills in the rest if it agrees."""
    name, in_file_name = Name(year, day), puzzle_in_name(file_name)
    if in_file_name and name.allows(in_file_name):
        name = Name(*in_file_name)
    if name.year and name.year > LAST_PUZZLE.year:
        raise Refusal("sub-year-unsolved", year=str(name.year), last=str(LAST_PUZZLE.year))
    year = FIRST_YEAR if name.year is None else name.year
    if year < FIRST_YEAR or name.day not in (None, *range(1, days_in(year) + 1)):
        raise Refusal("sub-no-such-puzzle")
    return name


def take_puzzle(line: str, *, is_beside_file: bool) -> tuple[int | None, int | None, str]:
    """The year and the day that a line of options gives, and the rest of that line."""
    year = day = None
    for shape in (*_ANYWHERE, _BESIDE_A_FILE) if is_beside_file else _ANYWHERE:
        if found := re.search(rf"(?i)(?<![\w/-]){shape}(?![\w/-])", line):
            year, day = found.groupdict().get("year"), int(found["day"])
            line = f"{line[: found.start()]} {line[found.end() :]}"
            break
    if not year and is_beside_file and (apart := LIKELY_YEAR.search(line)):
        year, line = apart[0], line.replace(apart[0], "", 1)
    return int(year) if year else None, day, line


def puzzle_in_name(file_name: str) -> Puzzle | None:
    """The puzzle that a file's name gives, if it has a year and "day" with a number.

    A date is ignored, since it only tells when the file was saved.
    """
    name = _DATE.sub(" ", file_name.lower())
    years = set(LIKELY_YEAR.findall(name))
    days = set(map(int, _DAY_IN_A_NAME.findall(name)))
    is_clear = len(years) == len(days) == 1 and 1 <= min(days) <= LAST_DAY
    return Puzzle(int(min(years)), min(days)) if is_clear else None
