"""Puzzles, and the ways to name one."""

import re
from typing import NamedTuple

from bot.core.refusal import Refusal

FIRST_YEAR, HOME_YEAR, LAST_DAY = 2015, 2021, 25

_YEAR = "(?P<year>20[0-9]{2})"
_DAY = r"(?:jour|day) ?[:=#]? ?(?P<day>[0-9]{1,3})"
_ANYWHERE = (
    rf"(?:(?:ann[ée]e|year) ?[:=]? ?)?{_YEAR},? ?{_DAY}",
    rf"{_DAY},? (?:de |of )?(?:(?:ann[ée]e|year) ?[:=]? ?)?{_YEAR}(?! +[0-9])",
    rf"{_YEAR}/(?P<day>[0-9]{{1,2}})",
    rf"^ *{_YEAR} +(?P<day>[0-9]{{1,2}}) *$",
    _DAY,
)
_BESIDE_A_FILE = rf"{_YEAR}[ ,-]+(?P<day>[0-9]{{1,2}})"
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


def puzzle_of(year: int | None, day: int | None) -> Puzzle | None:
    if day is None and year in (None, HOME_YEAR):
        return None
    if day is None:
        raise Refusal("sub-which-day")
    if not 1 <= day <= LAST_DAY or (year or HOME_YEAR) < FIRST_YEAR:
        raise Refusal("sub-no-such-puzzle")
    return Puzzle(year or HOME_YEAR, day)


def take_puzzle(line: str, *, is_beside_file: bool) -> tuple[Puzzle | None, str]:
    """The puzzle that a line of options names, and the rest of that line."""
    for shape in (*_ANYWHERE, *[_BESIDE_A_FILE] * is_beside_file):
        if found := re.search(rf"(?i)(?<![\w/-]){shape}(?![\w/-])", line):
            year = found.groupdict().get("year")
            rest = f"{line[: found.start()]} {line[found.end() :]}"
            if not year and is_beside_file and (apart := re.search(rf"\b{_YEAR}\b", rest)):
                year, rest = apart[0], rest.replace(apart[0], "", 1)
            return puzzle_of(int(year) if year else None, int(found["day"])), rest
    if is_beside_file and re.fullmatch(r"\D*20(?:1[5-9]|2[0-9])\D*", line):
        puzzle_of(int(re.sub(r"\D", "", line)), None)
    return None, line


def puzzle_in_name(file_name: str) -> Puzzle | None:
    """It takes a year and a day that is called one. A date tells when a file was saved."""
    name = _DATE.sub(" ", file_name.lower())
    years = set(re.findall(r"(?<![0-9])20(?:1[5-9]|[23][0-9])(?![0-9])", name))
    days = set(map(int, _DAY_IN_A_NAME.findall(name)))
    is_clear = len(years) == len(days) == 1 and 1 <= min(days) <= LAST_DAY
    return Puzzle(int(min(years)), min(days)) if is_clear else None
