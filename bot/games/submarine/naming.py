"""Puzzles, and the ways to name one."""

import re
from typing import NamedTuple

from bot.core.refusal import Refusal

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
        """The last day's second star is given for all the others."""
        return (1,) if self.day == LAST_DAY else (1, 2)


SONAR, DIVE = Puzzle(HOME_YEAR, 1), Puzzle(HOME_YEAR, 2)


def puzzle_of(year: int | None, day: int | None, file_name: str = "") -> Puzzle | None:
    """What the member said comes first, then the file's name, then 2021."""
    in_name = puzzle_in_name(file_name)
    if in_name and year in (None, in_name.year) and day in (None, in_name.day):
        return in_name
    if day is None and year in (None, HOME_YEAR):
        return None
    if day is None:
        raise Refusal("sub-which-day")
    if not 1 <= day <= LAST_DAY or (year or HOME_YEAR) < FIRST_YEAR:
        raise Refusal("sub-no-such-puzzle")
    return Puzzle(year or HOME_YEAR, day)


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
    """It takes a year and a day that is called one. A date tells when a file was saved."""
    name = _DATE.sub(" ", file_name.lower())
    years = set(LIKELY_YEAR.findall(name))
    days = set(map(int, _DAY_IN_A_NAME.findall(name)))
    is_clear = len(years) == len(days) == 1 and 1 <= min(days) <= LAST_DAY
    return Puzzle(int(min(years)), min(days)) if is_clear else None
