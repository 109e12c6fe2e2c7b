"""From the text of an input to its solved puzzle, in one pass and little memory."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, compress, filterfalse, islice
from operator import itemgetter, not_
from typing import Any

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.dive import diagnosis, lines
from bot.features.submarine.puzzles.dive.days import Dive, Order, Sonar

MAX_BYTES = 10 << 20
MAX_FILES = 5
MAX_SKIPPED = 10_000

_BLOCK = 1 << 15
_HEAD_LINES = 50
_MAX_TITLES = 5
_MAX_SKIPS_KEPT = 10
_CACHED_LINES = 4096
_CACHED_LENGTH = 64
_FULL_CHART_BYTES = 16_000  # up to this size, the chart gets a point for each line

Block = tuple[int, list[str]]  # the number of its first line, and its lines


@dataclass(slots=True)
class LeftOut:
    """The titles and lines that were skipped, and the first line used despite a minus sign."""

    titles: list[str] = field(default_factory=list)
    first_skipped: list[tuple[int, str]] = field(default_factory=list)
    skipped: int = 0
    negative: tuple[int, str] | None = None


def solve(
    text: str,
    *,
    skip_unreadable: bool = False,
    is_sonar: bool = False,
    into: list[Any] | None = None,
) -> tuple[Sonar | Dive, LeftOut]:
    """Solve an input of day 1 or 2. With `is_sonar`, numbers are depths whatever they look like.

    Each depth or order is also added to the list `into`, if there is one.
    """
    blocks = _blocks(text)
    # The first lines that hold anything tell which puzzle this is, if any.
    first = next((block for block in blocks if not all(map(lines.is_blank, {*block[1]}))), None)
    if not first:
        raise Refusal("file-empty")
    head = list(islice(filterfalse(lines.is_blank, first[1]), _HEAD_LINES))
    diagnosis.check_head(head, is_sonar=is_sonar)
    kinds = Counter(type(lines.parse(entry)) for line in head for entry in lines.entries(line))
    puzzle, kind = (Sonar(), int) if kinds[int] > kinds[tuple] else (Dive(), tuple)

    reader = _Reader(kind, skip_unreadable)
    stride = 1 + len(text) // _FULL_CHART_BYTES
    for block in chain([first], blocks):
        read = reader.read(*block)
        if into is not None:
            into += read
        for start in range(0, len(read), stride):
            puzzle.take(read[start : start + stride])
    if not puzzle.count:
        raise Refusal("sub-nothing-read")
    if isinstance(puzzle, Sonar) and puzzle.count == 1:
        raise diagnosis.OtherPuzzle("sub-one-number")
    return puzzle, reader.left_out


class _Reader:
    """Turns lines into values. Inputs repeat a few dozen lines, so each is parsed only once."""

    def __init__(self, kind: type, skip_unreadable: bool) -> None:
        self.left_out = LeftOut()
        self._kind = kind
        self._skip_unreadable = skip_unreadable
        self._is_above_data = True
        self._known: dict[str, Order | int] = {}

    def read(self, first_number: int, block: list[str]) -> Sequence[Any]:
        if len(block) > 1:
            with suppress(KeyError):
                # This looks up the whole block in one call, which is fast.
                values: Sequence[Any] = itemgetter(*block)(self._known)
                return values
        return list(self._read_slowly(first_number, block))

    def _read_slowly(self, first_number: int, block: list[str]) -> Iterator[Order | int]:
        blanks = set(filter(lines.is_blank, {*block} - self._known.keys()))
        is_filled = map(not_, map(blanks.__contains__, block))
        for number, line in compress(enumerate(block, first_number), is_filled):
            for entry in [line] if line in self._known else lines.entries(line):
                value = self._known.get(entry)
                if value is not None or (value := self._read_entry(number, entry)) is not None:
                    yield value

    def _read_entry(self, number: int, entry: str) -> Order | int | None:
        value, left_out = lines.parse(entry), self.left_out
        if value is not None and isinstance(value, self._kind):
            self._is_above_data = False
            if not left_out.negative and ("-" in entry or "−" in entry):
                left_out.negative = number, entry
            if len(self._known) < _CACHED_LINES and len(entry) <= _CACHED_LENGTH:
                self._known[entry] = value
            return value

        has_room = self._is_above_data and len(left_out.titles) < _MAX_TITLES
        self._is_above_data = has_room and diagnosis.is_title(entry)
        if self._is_above_data:
            left_out.titles.append(entry)
        elif self._skip_unreadable:
            left_out.skipped += 1
            if left_out.skipped <= _MAX_SKIPS_KEPT:
                left_out.first_skipped.append((number, entry))
            elif left_out.skipped > MAX_SKIPPED:
                raise Refusal("sub-too-many-skipped", most=MAX_SKIPPED)
        else:
            raise diagnosis.explain(number, entry)
        return None


def _blocks(text: str) -> Iterator[Block]:
    """The text in blocks of lines. A flat JSON array gives a line for each item.

    A nested array is left as text, since parsing it would take 50 times its size in memory.
    """
    if text[:_BLOCK].lstrip().startswith("[") and text.count("[") + text.count("{") == 1:
        with suppress(ValueError):
            return _item_blocks(json.loads(text))
    return _line_blocks(text)


def _item_blocks(items: list[Any]) -> Iterator[Block]:
    for start in range(0, len(items), _CACHED_LINES):
        yield start + 1, list(map(str, items[start : start + _CACHED_LINES]))


def _line_blocks(text: str) -> Iterator[Block]:
    number, rest = 1, ""
    for start in range(0, len(text), _BLOCK):
        chunk = text[start : start + _BLOCK]
        *block, rest = (rest + chunk).split("\n")
        if len(chunk) < _BLOCK:
            yield number, [*block, rest]
            return
        yield number, block
        number += len(block)
        if len(rest) >= _BLOCK:
            # A giant line is handed over in pieces, cut between two orders.
            gap = lines.BETWEEN_ORDERS.search(rest, len(rest) - _BLOCK // 2)
            if not gap:
                diagnosis.check_head([rest])
                raise Refusal("line-too-long", line=str(number), quote=rest)
            yield number, [rest[: gap.start()]]
            rest = rest[gap.end() :]
    yield number, [rest]
