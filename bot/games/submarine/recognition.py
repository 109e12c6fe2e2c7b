"""Which puzzle a file is for. No answer is better than a wrong one, so doubt means a question."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.decoding import read_text
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.games.submarine import diagnosis, library, reader
from bot.games.submarine.naming import DIVE, HOME_YEAR, SONAR, Puzzle
from bot.games.submarine.puzzles import Dive, Sonar
from bot.games.submarine.shapes import Sample, fitting

_AROUND = re.compile(r"\A[\ufeff\n]*(?:```\w*\n)?|```\Z")
_SUGGESTIONS = 4


@dataclass(frozen=True, slots=True)
class ForLibrary:
    puzzle: Puzzle
    text: str
    is_sure: bool  # of its shape, and so of a quick answer


def recognise(
    data: bytes, named: Puzzle | None, *, skip_unreadable: bool
) -> ForLibrary | tuple[Sonar | Dive, reader.LeftOut]:
    """Days 1 and 2 come back solved."""
    is_small = len(data) <= library.MAX_BYTES
    whole = read_text(data)
    text = _AROUND.sub("", whole.rstrip("\x1a \t\n")).rstrip() if is_small else ""
    diagnosis.check_not_an_error_page(text)
    sample = Sample("\n".join(line.rstrip() for line in text.split("\n")).strip())
    fits = fitting(sample) if text else {}
    sure = [puzzle for puzzle, is_sure in fits.items() if is_sure]
    at_home = [puzzle for puzzle in sure if puzzle.year == HOME_YEAR]

    # Naming day 1 overrules a mere look-alike.
    if named and named not in sure and (others := at_home if named == SONAR else sure):
        raise _mix_up(named, others[0])
    if not named and sure and not at_home:
        raise _question(sure)
    puzzle = named or next(iter(at_home), None)
    if not puzzle or puzzle in (SONAR, DIVE):
        likely = [each for each in fits if each.year == HOME_YEAR]
        if not named and len(likely) > 1 and sample.is_grid(len(sample.rows)):
            raise _question(each for each in likely if each != SONAR)
        return _solve_ours(whole, named, likely, skip_unreadable)

    if puzzle > library.LAST_SOLVED:
        raise Refusal("sub-unsolved", puzzle=lambda t: name_of(puzzle, t))
    if not text:
        raise Refusal("file-empty" if is_small else "sub-far-too-large")
    if puzzle.year == HOME_YEAR and puzzle not in fits:
        raise Refusal("sub-wrong-form", puzzle=lambda t: name_of(puzzle, t))
    # Other years have inputs in which spaces matter.
    return ForLibrary(puzzle, sample.text if puzzle.year == HOME_YEAR else text, puzzle in at_home)


def name_of(puzzle: Puzzle, t: Wording) -> str:
    return t("sub-puzzle", year=str(puzzle.year), day=puzzle.day)


def _solve_ours(
    text: str, named: Puzzle | None, likely: list[Puzzle], skip_unreadable: bool
) -> tuple[Sonar | Dive, reader.LeftOut]:
    try:
        solved, left_out = reader.solve(
            text, skip_unreadable=skip_unreadable, is_sonar=named == SONAR
        )
    except diagnosis.OtherPuzzle as refusal:
        others = [each for each in likely if each not in (SONAR, DIVE)]
        if not named and others:
            raise _question(others) from refusal
        raise
    if named and named.day != solved.day:
        raise _mix_up(named, Puzzle(HOME_YEAR, solved.day))
    if not named and isinstance(solved, Sonar) and not solved.is_plausible:
        raise _question(dict.fromkeys([SONAR, *likely]), "sub-no-sweep")
    return solved, left_out


def _mix_up(named: Puzzle, other: Puzzle) -> Refusal:
    return Refusal(
        "sub-mix-up",
        named=lambda t: name_of(named, t),
        other=lambda t: name_of(other, t),
        command=lambda t: _command(other, t),
    )


def _question(candidates: Iterable[Puzzle], key: str = "sub-which") -> Refusal:
    shown = list(candidates)[:_SUGGESTIONS]
    return Refusal(
        key,
        puzzles=lambda t: t.either([f"**{name_of(each, t)}**" for each in shown]),
        command=lambda t: _command(shown[0], t),
    )


def _command(puzzle: Puzzle, t: Wording) -> str:
    return t("sub-command", year=str(puzzle.year), day=puzzle.day)
