"""From a member's input to its puzzle. It reads the whole text, so it runs in a worker."""

import re
from dataclasses import dataclass, replace
from typing import Any

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles import library, spaces
from bot.features.submarine.puzzles.dive import diagnosis, reader
from bot.features.submarine.puzzles.dive.days import Dive, Sonar
from bot.features.submarine.puzzles.doubts import Doubt, doubt_about, odd_line, short_last_line
from bot.features.submarine.puzzles.fingerprints import Fingerprint, Known
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import DIVE, HOME_YEAR, SONAR, Name, Puzzle
from bot.features.submarine.puzzles.questions import Doubted, Question
from bot.features.submarine.puzzles.recognition import (
    Likeness,
    Recognised,
    refuse_broken_grid,
)

_AROUND = re.compile(r"\A[\ufeff\n]*(?:```\w*\n)?|```\s*\Z")
# This many typed orders or fewer are an example, and raise no doubt about their length.
_TYPED_ORDERS = 30
_SHORT_LIST = 20  # numbers
_HAND_MADE = 60  # characters


@dataclass(frozen=True, slots=True)
class ForLibrary:
    puzzle: Puzzle
    text: str
    doubts: list[Doubt]
    is_test: bool
    fingerprint: Fingerprint

    @property
    def is_odd(self) -> bool:
        """Whether it is unlike any input that the library was written for, which may hang it."""
        return any(doubt.reason not in ("twin", "example") for doubt in self.doubts)


@dataclass(frozen=True, slots=True)
class Solved:
    """Day 1 or 2 of 2021, which is read and solved in one pass."""

    result: Sonar | Dive
    left_out: reader.LeftOut
    doubts: list[Doubt]
    entries: list[Any]  # its depths or orders, unless it is far larger than a real input
    is_test: bool = False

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
    bare = _AROUND.sub("", text.rstrip("\x1a\n"))
    if not bare.strip():
        raise Refusal("file-empty")
    diagnosis.check_not_an_error_page(bare)

    sample = Sample.of(bare)
    likeness = Likeness(sample, known)
    found = likeness.recognise(name)
    if found and found.puzzle in (SONAR, DIVE):
        solved, is_test = read_ours(found.puzzle), likeness.is_a_test_of(found.puzzle)
        return replace(solved, doubts=found.doubts if is_test else solved.doubts, is_test=is_test)
    if not found and may_be_ours:
        try:
            solved = read_ours(name.puzzle)
            return replace(solved, is_test=likeness.is_a_test_of(solved.puzzle))
        except Refusal as refusal:
            if name.puzzle or not _may_be_another_puzzle(refusal, sample, likeness, name):
                raise
    found = found or _unrecognised(bare, sample, likeness, name, known)
    puzzle, doubts, fingerprint = found.puzzle, found.doubts, known[found.puzzle]
    is_test = likeness.is_a_test_of(puzzle)
    if not is_test and spaces.may_lack_indent(bare, puzzle, fingerprint):
        doubts = [Doubt("spaces"), *doubts]
    return ForLibrary(puzzle, spaces.restored(bare, fingerprint), doubts, is_test, fingerprint)


def _may_be_another_puzzle(
    refusal: Refusal, sample: Sample, likeness: Likeness, name: Name
) -> bool:
    """Whether a refused text may be another puzzle's, rather than a day 1 or 2 with a bad line."""
    if isinstance(refusal, diagnosis.OtherPuzzle):
        return True
    likeliest = next(iter(likeness.look_alikes(name)), None)
    return len(sample.rows) > 1 and likeliest not in (None, SONAR, DIVE)


def _unrecognised(
    text: str, sample: Sample, likeness: Likeness, name: Name, known: Known
) -> Recognised:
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
    likeliest, fingerprint = alike[0], known[alike[0]]
    if fingerprint.is_grid:
        refuse_broken_grid(sample)
    if likeness.is_a_test_of(likeliest):
        raise Question("sub-which", alike)
    is_stripped = spaces.may_lack_indent(text, likeliest, fingerprint)
    doubt = Doubt("spaces") if is_stripped else doubt_about(sample, fingerprint)
    raise Doubted.about(likeliest, [doubt or Doubt("shape")], *alike[1:])


def _read_ours(
    text: str, name: Name, puzzle: Puzzle | None, skip_unreadable: bool, is_typed: bool
) -> Solved:
    """Solve day 1 or 2 of 2021, and doubt an input that is unlike a real one.

    The reader also takes spreadsheets, so the doubts are about the values that it read.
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
    solved = Solved(result, left_out, [], entries or [])
    if left_out.skipped:
        solved.doubts.append(Doubt("skipped", count=left_out.skipped))
    if doubt := _doubt_about_ours(solved, text, is_named=bool(puzzle), is_typed=is_typed):
        solved.doubts.append(doubt)
    return solved


def _doubt_about_ours(solved: Solved, text: str, *, is_named: bool, is_typed: bool) -> Doubt | None:
    result, left_out = solved.result, solved.left_out
    if left_out.negative:
        return odd_line(*left_out.negative)
    if isinstance(result, Dive) and is_typed and result.count <= _TYPED_ORDERS:
        return None
    if isinstance(result, Sonar) and not is_named and result.count < _SHORT_LIST:
        return Doubt("short-list")
    # A skipped line may be one of the input's own. If it is the last, the file was cut.
    excused = left_out.skipped - (text.rstrip().count("\n") + 1 in dict(left_out.first_skipped))
    if not result.count <= result.real_count <= result.count + excused:
        return Doubt("lines", lines=result.count, usual=result.real_count)
    if isinstance(result, Dive):
        return None
    if not result.is_plausible:
        return Doubt("shape")
    return short_last_line([str(depth) for depth in solved.entries])
