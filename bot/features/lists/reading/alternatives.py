"""Other ways to read the same text. A rare layout is never guessed, but offered to its owner."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations
from typing import TypeVar

from bot.core.refusal import Refusal
from bot.features.lists.reading import columns
from bot.features.lists.reading.cells import is_plainly_a_word
from bot.features.lists.reading.reader import Account, Reading, read_table
from bot.features.lists.reading.sources import Source, likeliest_text, tables_of, text_of
from bot.features.lists.reading.ways import (
    EVERY_COLUMN,
    EVERY_SHEET,
    NO_COLUMN,
    Separator,
    Table,
    Way,
)
from bot.features.lists.reading.workbooks import is_workbook, sheets_of
from bot.plumbing.decoding import RARE_ENCODINGS
from bot.text.spelling import MIN_LIST_LETTERS

Row = TypeVar("Row")

MOST_OFFERED = 5
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 120, 30_000
_MOST_COLUMNS, _MOST_SHEETS = 8, 8
_EACH_FURTHER = 0.75  # each further way of one kind scores less, so that no kind fills the menu


@dataclass(frozen=True, slots=True)
class Alternative:
    way: Way
    account: Account
    entries: list[tuple[str, str]]  # two words that read differently this way, with their clues


def alternatives(sources: Sequence[Source], longest: int, current: Way) -> list[Alternative]:
    """The ways to offer, likeliest first.

    None gives the same words as the current way or another.
    """
    trial = _Trial(sources, longest)
    reading = trial.read(current)
    kinds = [
        _encodings(sources, current),
        _sheets(sources[0]),
        _separators(trial.text(current), current),
        _headings(current),
        _layouts(trial.tables(sources[0], current)[0], current),
        _columns(trial.tables(sources[0], current)[0], reading, current),
        iter([(Way(), 0.6)]),
    ]
    scored = []
    for kind in kinds:
        readings = [(way, trial.read(way), likelihood) for way, likelihood in kind]
        ranked = sorted(readings, key=lambda each: -each[2] * _quality(each[1]))
        seen = [_result(reading)]
        for way, other, likelihood in ranked:
            if other.clues and (result := _result(other)) not in seen:
                score = likelihood * _quality(other) * _EACH_FURTHER ** (len(seen) - 1)
                scored.append((score, way, other, result))
                seen.append(result)
    offered: dict[object, Alternative] = {}
    for _, way, other, result in sorted(scored, key=lambda each: -each[0]):
        new_first = sorted(other.clues.items(), key=lambda entry: entry in reading.clues.items())
        entries = [(other.written(word), clue) for word, clue in new_first[:2]]
        offered.setdefault(result, Alternative(way, other.accounts[0], entries))
    return list(offered.values())[:MOST_OFFERED]


class _Trial:
    """Reads only the top of each text, since a list may be long and its ways are many."""

    def __init__(self, sources: Sequence[Source], longest: int) -> None:
        self._sources = sources
        self._lengths = range(MIN_LIST_LETTERS, longest + 1)
        self._tables: dict[tuple[str | None, Way], list[Table]] = {}

    def text(self, way: Way) -> str:
        name, content = self._sources[0]
        if is_workbook(name or ""):
            rows = self.tables(self._sources[0], Way(sheet=way.sheet, separator=Separator.NONE))[
                0
            ].rows
            return "\n".join(row[0] for row in rows if len(row) == 1)
        return content if isinstance(content, str) else text_of(content, way)

    def tables(self, source: Source, way: Way) -> list[Table]:
        """Fresh copies, since reading a table changes it."""
        every = EVERY_COLUMN if way.words == EVERY_COLUMN else None
        split_as = replace(way, words=every, clues=None, joins_slashes=False)
        if way.separator != Separator.NEXT_LINE:
            split_as = replace(split_as, has_heading=None)
        if (source.name, split_as) not in self._tables:
            tables = tables_of(_top_of(source, way), split_as)
            for table in tables:
                table.rows = _sample(table.rows, "".join)
            self._tables[source.name, split_as] = tables
        return [
            replace(table, rows=table.rows[:], titles=table.titles[:_SAMPLE_ROWS])
            for table in self._tables[source.name, split_as]
        ]

    def read(self, way: Way) -> Reading:
        reading = Reading(self._lengths)
        try:
            for source in self._sources:
                for table in self.tables(source, way):
                    read_table(table, source, way, reading)
        except Refusal:
            return Reading(self._lengths)
        return reading


def _result(reading: Reading) -> object:
    return tuple(reading.clues.items())


def _top_of(source: Source, way: Way) -> Source:
    if isinstance(source.content, str) or is_workbook(source.name or ""):
        return source
    text = text_of(source.content, way)
    if len(text) > _SAMPLE_CHARACTERS and not text.lstrip().startswith(("[", "{")):
        text = "\n".join(_sample(text.split("\n"), str))
    return Source(source.name, text)


def _sample(rows: list[Row], as_text: Callable[[Row], str]) -> list[Row]:
    """The first rows, and some later ones with an accent or a slash, where readings may differ."""
    later = rows[_SAMPLE_ROWS:]
    accented = (row for row in later if not as_text(row).isascii())
    slashed = (row for row in later if "/" in as_text(row))
    return [*rows[:_SAMPLE_ROWS], *islice(accented, 30), *islice(slashed, 10)]


def _quality(reading: Reading) -> float:
    """How good a reading looks, from 0 to 1.

    It is best with few refusals, few repeats, short words, and clues that are not ids.
    """
    words = len(reading.clues)
    taken = words / max(1, words + reading.refusals + len(reading.repeated))
    short = sum(map(is_plainly_a_word, reading.clues)) / max(1, words)
    clues = {clue for clue in reading.clues.values() if clue and not clue[-1].isdigit()}
    clued = len(clues) / max(1, words)
    return taken * (0.6 + 0.4 * short) * (0.6 + 0.4 * clued)


Candidates = Iterator[tuple[Way, float]]  # each way with how likely it is, from 0 to about 1


def _encodings(sources: Sequence[Source], current: Way) -> Candidates:
    """Where accents are in doubt, the likeliest encoding comes first, and the others may follow."""
    files = [
        data for name, data in sources if isinstance(data, bytes) and not is_workbook(name or "")
    ]
    likeliest = list(map(likeliest_text, files))

    def is_likeliest(way: Way) -> bool:
        return [text_of(data, way) for data in files] == likeliest

    otherwise = 0.1 if is_likeliest(current) else 1.5
    for encoding in (None, *RARE_ENCODINGS):
        way = replace(current, encoding=encoding)
        yield way, 10 if is_likeliest(way) else otherwise


def _sheets(source: Source) -> Candidates:
    name, data = source
    if isinstance(data, bytes) and is_workbook(name or ""):
        visible = [sheet.name for sheet in sheets_of(data) if sheet.rows]
        yield Way(sheet=EVERY_SHEET), 2.2
        yield from ((Way(sheet=sheet), 2) for sheet in visible[:_MOST_SHEETS])


def _layouts(table: Table, current: Way) -> Candidates:
    rows = [table.heading, *table.rows]
    used = {at for row in rows for at, cell in enumerate(row) if cell.strip()}
    if len(used) > 3:
        has_gap = len(used) <= max(used) - min(used)
        has_twin_headings = any(
            len(set(top)) < len(top) > 3 for top in map(columns.filled, rows[:3])
        )
        side_by_side = replace(current, is_side_by_side=True, words=None, clues=None)
        yield side_by_side, 2.5 if has_gap or has_twin_headings else 0.85
    yield replace(current, joins_slashes=True), 1.5


def _separators(text: str, current: Way) -> Candidates:
    lines = [line.strip() for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    dashed = "\n".join(lines).replace("–", "-").replace("—", "-").split("\n")
    for separator in Separator:
        share = sum(separator in line for line in dashed) / max(1, len(lines))
        way = Way(current.encoding, current.sheet, separator)
        if separator == Separator.NEXT_LINE:
            for has_heading in (None, True):
                yield (
                    replace(way, has_heading=has_heading),
                    0.9 if len(lines) % 2 == bool(has_heading) else 0.6,
                )
        elif separator == Separator.CARDS:
            if text.count("\t") > len(lines):
                yield way, 2 if text.count(";") + 1 >= text.count("\t") else 0.1
        elif separator in (Separator.SPACE, Separator.NONE):
            yield way, 0.5 * share
        elif share >= 0.3:
            # A first line without the separator is a title.
            has_title = separator not in dashed[0]
            yield replace(way, has_heading=has_title or None), 1.2 * share


def _headings(current: Way) -> Candidates:
    yield replace(current, has_heading=True), 0.95
    yield replace(current, has_heading=False), 0.85


def _columns(table: Table, reading: Reading, current: Way) -> Candidates:
    sampled = enumerate(columns.sampled_columns(table), 1)
    texts = [number for number, column in sampled if any(map(str.isalpha, "".join(column)))]
    words_now = reading.accounts[0].words_column if reading.accounts else None
    for words, clues in permutations(texts[:_MOST_COLUMNS], 2):
        # Columns further left are likelier, and so is a way that only changes the clues.
        likelihood = 0.97 ** (words + clues) * (1.1 if words == words_now else 1)
        yield replace(current, words=words, clues=clues), likelihood
    if texts == [1] and max(map(len, table.rows)) == 2:  # such as "zwanzig;20"
        yield replace(current, words=1, clues=2), 1
    yield replace(current, words=EVERY_COLUMN, clues=None), 0.8
    if words_now:
        yield replace(current, words=words_now, clues=NO_COLUMN), 0.5
