"""From typed text and files to words with their clues, and an account of how they were read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.core.decoding import read_text
from bot.core.refusal import Refusal
from bot.core.spelling import MIN_LETTERS, is_word, letters
from bot.features.words.reading import columns
from bot.features.words.reading.cells import MAX_CLUE, as_clue, as_word, meaning_in
from bot.features.words.reading.tables import Layout, Table, split

MAX_WORDS = 100_000
MAX_BYTES = 4 << 20
EVERY_COLUMN = 0
_MAX_REFUSED_KEPT = 5_000


@dataclass(frozen=True, slots=True)
class Account:
    """How one text was read. Columns count from 1."""

    source: str | None
    layout: Layout
    skipped: list[str]  # titles, comments and the heading
    words_column: int | None = None
    clues_column: int | None = None
    other_columns: int = 0


@dataclass(slots=True)
class Reading:
    clues: dict[str, str] = field(default_factory=dict)  # by spelled word
    accounts: list[Account] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)  # some of them, with a message's key
    refusals: int = 0
    repeats: int = 0
    shortened: int = 0  # clues
    phrases: int = 0  # lines of several words that were each taken for one entry


def read_words(
    typed: str, files: Iterable[tuple[str, bytes]], longest: int, column: int | None = None
) -> Reading:
    reading = Reading()
    texts: list[tuple[str | None, str]] = [(None, typed)] if typed.strip() else []
    for source, text in [*texts, *((name, read_text(data)) for name, data in files)]:
        table = split(text, by_spaces=column == EVERY_COLUMN)
        table.rows = [row for row in table.rows if columns.filled(row)]
        if source or len(table.rows) > 1:
            columns.lift_heading(table)
            columns.lift_sections(table)
        for cell, clue in _entries(table, source, column, reading):
            _take(cell, clue, longest, reading, is_line=table.layout == Layout.LINES)
    if not reading.clues and not reading.refusals:
        raise Refusal("words-none")
    return reading


def _entries(
    table: Table, source: str | None, column: int | None, reading: Reading
) -> Iterator[tuple[str, str]]:
    skipped = [*table.titles, *columns.filled(table.heading)]
    width = max((len(row) for row in table.rows), default=0)
    if column and column > width > 0:
        raise Refusal("words-no-such-column", column=column, columns=width)
    is_flat = all(len(columns.filled(row)) == 1 for row in table.rows) and len(table.heading) < 2
    if (
        column == EVERY_COLUMN
        or not width
        or (not column and (is_flat or columns.is_all_words(table)))
    ):
        is_lines = is_flat and table.layout != Layout.SPACES
        table.layout = Layout.LINES if is_lines else table.layout
        reading.accounts.append(Account(source, table.layout, skipped))
        yield from ((cell, "") for row in table.rows for cell in columns.filled(row))
        return
    words = column - 1 if column else columns.word_column(table)
    clues = columns.clue_column(table, words)
    used = max(max(at for at, cell in enumerate(row) if cell.strip()) for row in table.rows) + 1
    others = max(0, used - 1 - (clues is not None))
    clues_column = None if clues is None else clues + 1
    reading.accounts.append(Account(source, table.layout, skipped, words + 1, clues_column, others))
    for row in table.rows:
        cell, clue = (row[at] if at is not None and at < len(row) else "" for at in (words, clues))
        if cell.strip():
            yield cell, clue
        else:
            _refuse(" ".join(columns.filled(row)), "word-missing", reading)


def _take(cell: str, clue: str, longest: int, reading: Reading, *, is_line: bool) -> None:
    word = as_word(cell)
    if not is_word(word):
        _refuse(cell, "word-not-letters", reading)
    elif not MIN_LETTERS <= len(letters(word)) <= longest:
        _refuse(cell, "word-length", reading)
    elif word in reading.clues:
        reading.repeats += 1
    else:
        clue = clue or (meaning_in(cell) if ")" in cell else "")
        if len(clue := as_clue(clue) if clue else "") > MAX_CLUE:
            clue, reading.shortened = clue[: MAX_CLUE - 1] + "…", reading.shortened + 1
        reading.clues[word] = clue
        reading.phrases += is_line and " " in word
        if len(reading.clues) > MAX_WORDS:
            raise Refusal("words-too-many", most=MAX_WORDS)


def _refuse(cell: str, why: str, reading: Reading) -> None:
    reading.refusals += 1
    if len(reading.refused) < _MAX_REFUSED_KEPT:
        reading.refused[cell.strip()[:100]] = why
    elif reading.refusals > 2 * len(reading.clues) + 2 * _MAX_REFUSED_KEPT:
        raise Refusal("words-not-a-list")
