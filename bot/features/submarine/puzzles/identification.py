"""From a member's input to its puzzle. It reads the whole text, so it runs in a worker."""

import re
from dataclasses import dataclass, replace
from typing import Any

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles import library
from bot.features.submarine.puzzles.dive import diagnosis, reader
from bot.features.submarine.puzzles.dive.days import Dive, Sonar
from bot.features.submarine.puzzles.doubts import Doubt, odd_line
from bot.features.submarine.puzzles.fingerprints import Fingerprint, Known
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import DIVE, HOME_YEAR, SONAR, Name, Puzzle
from bot.features.submarine.puzzles.recognition import (
    Likeness,
    Question,
    Recognised,
    refuse_broken_grid,
)

_AROUND = re.compile(r"\A[\ufeff\n]*(?:```\w*\n)?|```\Z")
# This many typed orders or fewer are an example, and get no warning about their length.
_TYPED_ORDERS = 30
_SHORT_LIST = 20  # numbers
_HAND_MADE = 60  # characters


@dataclass(frozen=True, slots=True)
class ForLibrary:
    puzzle: Puzzle
    text: str
    doubt: Doubt | None
    fingerprint: Fingerprint

    @property
    def is_odd(self) -> bool:
        """Whether it is unlike any input that the library was written for, which may hang it."""
        return bool(self.doubt and self.doubt.reason not in ("twin", "example"))


@dataclass(frozen=True, slots=True)
class Solved:
    """Day 1 or 2 of 2021, which is read and solved in one pass."""

    result: Sonar | Dive
    left_out: reader.LeftOut
    doubt: Doubt | None
    entries: list[Any]  # its depths or orders, unless it is far larger than a real input

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(HOME_YEAR, self.result.day)


def identify(
    text: str, name: Name, known: Known, *, skip_unreadable: bool = False, is_typed: bool = False
) -> ForLibrary | Solved:
    def read_ours(puzzle: Puzzle | None) -> Solved:
        return _read_ours(text, name, puzzle, skip_unreadable, is_typed)

    may_be_ours = name.allows(SONAR) or name.allows(DIVE)
    if len(text) > library.MAX_CHARACTERS:
        if not may_be_ours:
            raise Refusal("sub-far-too-large")
        return read_ours(name.puzzle)
    bare = _AROUND.sub("", text.rstrip("\x1a \t\n"))
    if not bare.strip():
        raise Refusal("file-empty")
    diagnosis.check_not_an_error_page(bare)

    sample = Sample.of(bare)
    likeness = Likeness(sample, known)
    found = likeness.recognise(name)
    if found and found.puzzle in (SONAR, DIVE):
        solved = read_ours(found.puzzle)
        return replace(solved, doubt=found.doubt)
    if not found and may_be_ours:
        try:
            return read_ours(name.puzzle)
        except Refusal as refusal:
            if name.puzzle or not _may_be_another_puzzle(refusal, sample, likeness, name):
                raise
    found = found or _unrecognised(sample, likeness, name, known)
    fingerprint = known[found.puzzle]
    return ForLibrary(found.puzzle, library.prepared(sample, fingerprint), found.doubt, fingerprint)


def _may_be_another_puzzle(
    refusal: Refusal, sample: Sample, likeness: Likeness, name: Name
) -> bool:
    """Whether a refused text may be another puzzle's, rather than a day 1 or 2 with a bad line."""
    if isinstance(refusal, diagnosis.OtherPuzzle):
        return True
    likeliest = next(iter(likeness.look_alikes(name)), None)
    return len(sample.rows) > 1 and likeliest not in (None, SONAR, DIVE)


def _unrecognised(sample: Sample, likeness: Likeness, name: Name, known: Known) -> Recognised:
    """A text that is like no real input is solved only as a puzzle that the member named."""
    if name.puzzle:
        return likeness.taken_as(name.puzzle)
    alike = likeness.look_alikes(name)
    # A day alone means the submarine's year, unless the text looks more like another's.
    at_home, is_short = Puzzle(HOME_YEAR, name.day or 0), len(sample.text) < _HAND_MADE
    if name.is_blank and is_short and len(alike) == 1:
        at_home = Puzzle(HOME_YEAR, alike[0].day)
    is_likeliest = alike[:1] in ([], [at_home]) or (is_short and at_home in alike)
    is_free = not name.year and at_home not in (SONAR, DIVE)
    if is_free and is_likeliest and likeness.could_be_hand_made_for(at_home):
        return likeness.taken_as(at_home)
    if not alike:
        raise Refusal("sub-other-puzzle", quote=sample.rows[0])
    if known[alike[0]].is_grid:
        refuse_broken_grid(sample)
    raise Question("sub-which", alike)


def _read_ours(
    text: str, name: Name, puzzle: Puzzle | None, skip_unreadable: bool, is_typed: bool
) -> Solved:
    """Solve day 1 or 2 of 2021, and warn if the input is unlike a real one.

    The reader also takes spreadsheets, so the warning judges the values read rather than the text.
    """
    entries: list[Any] | None = [] if len(text) <= library.MAX_CHARACTERS else None
    result, left_out = reader.solve(
        text, skip_unreadable=skip_unreadable, is_sonar=puzzle == SONAR, into=entries
    )
    read_as = Puzzle(HOME_YEAR, result.day)
    if not name.allows(read_as):
        raise Question("sub-mix-up", [read_as], other=read_as.name)
    if isinstance(result, Sonar) and not result.is_plausible and not puzzle:
        raise diagnosis.OtherPuzzle("sub-no-sweep")
    doubt = _doubt_about_ours(result, left_out, is_named=bool(puzzle), is_typed=is_typed)
    return Solved(result, left_out, doubt, entries or [])


def _doubt_about_ours(
    result: Sonar | Dive, left_out: reader.LeftOut, *, is_named: bool, is_typed: bool
) -> Doubt | None:
    if left_out.skipped:
        return Doubt("skipped", count=left_out.skipped)
    if left_out.negative:
        return odd_line(*left_out.negative)
    if isinstance(result, Dive) and is_typed and result.count <= _TYPED_ORDERS:
        return None
    if isinstance(result, Sonar) and not is_named and result.count < _SHORT_LIST:
        return Doubt("short-list")
    if result.count != result.real_count:
        return Doubt("lines", lines=result.count, usual=result.real_count)
    return Doubt("shape") if isinstance(result, Sonar) and not result.is_plausible else None
