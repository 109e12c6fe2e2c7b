"""From typed text and files to words with their clues, and an account of how they were read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from bot.core.decoding import read_text
from bot.core.refusal import Refusal
from bot.core.spelling import MIN_LIST_LETTERS, is_word, letters, spell, why_no_word
from bot.core.wording import Wording
from bot.features.words.reading import cells, columns
from bot.features.words.reading.cells import MAX_CLUE
from bot.features.words.reading.tables import split
from bot.features.words.reading.ways import EVERY_COLUMN, Layout, Table, Way
from bot.features.words.reading.workbooks import is_workbook, sheets_of

MAX_WORDS = 100_000
MAX_BYTES = 4 << 20
_MAX_REFUSED_KEPT = 5_000
_SAMPLE_ROWS = 100


class Source(NamedTuple):
    name: str | None  # the file's name, or None for typed text
    content: bytes | str


@dataclass(frozen=True, slots=True)
class Account:
    """How one text was read. Columns count from 1."""

    source: str | None
    sheet: str | None
    layout: Layout
    skipped: list[str]  # titles, comments and the heading
    words_column: int | None = None
    clues_column: int | None = None
    other_columns: int = 0


@dataclass(slots=True)
class Reading:
    lengths: range  # the numbers of letters that a word may have
    clues: dict[str, str] = field(default_factory=dict)  # by spelled word
    # The written form of each word that has capitals.
    capitals: dict[str, str] = field(default_factory=dict)
    accounts: list[Account] = field(default_factory=list)
    # The first refused cells, each with the key of its reason.
    refused: dict[str, str] = field(default_factory=dict)
    refusals: int = 0
    repeated: list[str] = field(default_factory=list)
    shortened: int = 0  # how many clues were shortened
    phrases: int = 0  # lines of several words that were each taken for one entry

    def written(self, word: str) -> str:
        return self.capitals.get(word, word)


def read_words(
    sources: Sequence[Source], longest: int, way: Way, shortest: int = MIN_LIST_LETTERS
) -> Reading:
    reading = Reading(range(shortest, longest + 1))
    for source in sources:
        try:
            read_table(table_of(source, way), source, way, reading)
        except Refusal as refusal:
            if not source.name or len(sources) == 1:
                raise
            why = partial(Wording.refusal, refusal=refusal)
            raise Refusal("words-in-file", quote=source.name, why=why) from refusal
    if not reading.clues and not reading.refusals:
        raise Refusal("words-none")
    return reading


def table_of(source: Source, way: Way) -> Table:
    name, content = source
    if isinstance(content, str):
        return split(content, way)
    if not is_workbook(name or ""):
        return split(read_text(content, way.encoding), way)
    tables = (_sheet(*each, way) for each in sheets_of(content) if way.sheet in (None, each[0]))
    first = Table(Layout.LINES, [])
    for table in tables:
        if _holds_words(table):
            return table
        first = first if first.rows else table
    return first


def read_table(table: Table, source: Source, way: Way, reading: Reading) -> None:
    table.rows = [row for row in table.rows if columns.filled(row)]
    _lift_heading(table, source, way)
    for cell, clue in _entries(table, source.name, way, reading):
        _take(cell, clue, table, reading)


def _sheet(name: str, rows: list[list[str]], way: Way) -> Table:
    rows = [row for row in rows if columns.filled(row)]
    if all(len(columns.filled(row)) == 1 for row in rows) and len(rows) > 1:
        # A sheet with one column may still hold "word : clue" in each cell.
        table = split("\n".join(" ".join(" ".join(row).split()) for row in rows), way)
    else:
        table = Table(Layout.CELLS, rows)
    table.sheet = name
    return table


def _holds_words(table: Table) -> bool:
    """Whether a sheet holds words, unlike a cover sheet or a sheet of marks."""
    sample = table.rows[:_SAMPLE_ROWS]
    with_word = sum(any(map(cells.is_plainly_a_word, row)) for row in sample)
    return with_word > 1 and 2 * with_word > len(sample)


def _lift_heading(table: Table, source: Source, way: Way) -> None:
    if way.has_heading is False or (table.is_declared and not way.has_heading):
        return
    if source.name or len(table.rows) > 1:
        columns.lift_heading(table)
        columns.lift_sections(table)
    if way.has_heading and not table.heading and table.rows:
        table.heading = table.rows.pop(0)


def _entries(
    table: Table, source: str | None, way: Way, reading: Reading
) -> Iterator[tuple[str, str]]:
    account = Account(
        source, table.sheet, table.layout, [*table.titles, *columns.filled(table.heading)]
    )
    width = max((len(row) for row in table.rows), default=0)
    if way.words and way.words > width > 0:
        raise Refusal("words-no-such-column", column=way.words, columns=width)
    is_flat = all(len(columns.filled(row)) == 1 for row in table.rows) and len(table.heading) < 2
    is_guessed = way.words is None and not table.is_declared
    if (
        way.words == EVERY_COLUMN
        or not width
        or (is_guessed and (is_flat or columns.is_all_words(table)))
    ):
        if is_flat and table.layout != Layout.SPACES:
            table.layout = Layout.LINES
        reading.accounts.append(replace(account, layout=table.layout))
        yield from ((cell, "") for row in table.rows for cell in columns.filled(row))
        return
    words, clues = _columns_of(table, way)
    used = {at for row in table.rows for at, cell in enumerate(row) if cell.strip()}
    reading.accounts.append(
        replace(
            account,
            words_column=words + 1,
            clues_column=None if clues is None else clues + 1,
            other_columns=len(used - {words, clues}),
        )
    )
    for row in table.rows:
        cell, clue = (row[at] if at is not None and at < len(row) else "" for at in (words, clues))
        if cell.strip():
            yield cells.first_synonym(cell), clue
        else:
            _refuse(" ".join(columns.filled(row)), "word-missing", reading)


def _columns_of(table: Table, way: Way) -> tuple[int, int | None]:
    """The indexes of the column of words and of the column of clues."""
    is_in_order = table.is_declared or way.separator is not None
    words = way.words - 1 if way.words else 0 if is_in_order else columns.word_column(table)
    if way.clues is not None:
        return words, way.clues - 1 if way.clues else None
    if table.is_declared and not words:
        return words, 1
    return words, columns.clue_column(table, words)


def _take(cell: str, clue: str, table: Table, reading: Reading) -> None:
    written = cells.as_word(cell)
    word = spell(written)
    if not is_word(word):
        _refuse(cell, why_no_word(word), reading)
    elif len(letters(word)) not in reading.lengths:
        _refuse(cell, "word-length", reading)
    elif word in reading.clues:
        reading.repeated.append(written)
    else:
        clue = clue or (cells.meaning_in(cell) if ")" in cell else "")
        clue = cells.as_clue(clue, is_plain=table.is_declared) if clue else ""
        if len(clue) > MAX_CLUE:
            clue, reading.shortened = clue[: MAX_CLUE - 1] + "…", reading.shortened + 1
        reading.clues[word] = clue
        if written != word:
            reading.capitals[word] = written
        reading.phrases += table.layout == Layout.LINES and " " in word
        if len(reading.clues) > MAX_WORDS:
            raise Refusal("words-too-many", most=MAX_WORDS)


def _refuse(cell: str, why: str, reading: Reading) -> None:
    reading.refusals += 1
    if len(reading.refused) < _MAX_REFUSED_KEPT:
        reading.refused[cell.strip()[:100]] = why
    elif reading.refusals > 2 * len(reading.clues) + 2 * _MAX_REFUSED_KEPT:
        raise Refusal("words-not-a-list")
