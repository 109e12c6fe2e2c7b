"""From typed text and files to words with their clues, and an account of how they were read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.lists.reading import cells, columns
from bot.features.lists.reading.cells import MAX_CLUE
from bot.features.lists.reading.sources import Source, tables_of
from bot.features.lists.reading.ways import EVERY_COLUMN, Layout, Odd, Table, Way
from bot.games.hangman.guesses import is_article
from bot.text.spelling import MIN_LIST_LETTERS, is_word, letters, spell, why_no_word

MAX_WORDS = 100_000
MAX_BYTES = 4 << 20
_MAX_REFUSED_KEPT = 5_000
_SLASH_IN_A_WORD = re.compile(r"(?<=\w)[/|·](?=\w)")


@dataclass(frozen=True, slots=True)
class Account:
    """How one table was read. Columns count from 1."""

    source: str | None
    sheet: str | None
    layout: Layout
    heading: list[str]
    words_column: int | None = None
    clues_column: int | None = None


@dataclass(slots=True)
class Reading:
    lengths: range  # the numbers of letters that a word may have
    clues: dict[str, str] = field(default_factory=dict)  # by spelled word
    capitals: dict[str, str] = field(default_factory=dict)  # the written form of those with some
    accounts: list[Account] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)  # the first cells, with a reason's key
    refusals: int = 0
    repeated: list[str] = field(default_factory=list)
    odd: list[tuple[Odd, str]] = field(default_factory=list)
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
            for table in tables_of(source, way):
                read_table(table, source, way, reading)
        except Refusal as refusal:
            if not source.name or len(sources) == 1:
                raise
            why = partial(Wording.refusal, refusal=refusal)
            raise Refusal("words-in-file", quote=source.name, why=why) from refusal
    if not reading.clues and not reading.refusals:
        raise Refusal("words-none")
    return reading


def read_table(table: Table, source: Source, way: Way, reading: Reading) -> None:
    _lift_heading(table, source, way)
    reading.odd += table.odd
    reading.odd += [(Odd.TITLE, title.strip()) for title in table.titles]
    known = len(reading.clues)
    for cell, form, clue in _entries(table, source.name, way, reading):
        if not way.wants_clues and clue.strip():
            reading.odd.append((Odd.CLUE, clue.strip()))
        _take(cell, form, clue, table, way, reading)
    taken = list(reading.clues.items())[known:]
    without_clue = [reading.written(word) for word, clue in taken if not clue]
    if way.wants_clues and 2 * len(without_clue) < len(taken):
        reading.odd += [(Odd.NO_CLUE, word) for word in without_clue]


def _lift_heading(table: Table, source: Source, way: Way) -> None:
    if way.has_heading is False or (table.is_declared and not way.has_heading):
        return
    if way.has_heading and table.rows and len(table.rows[0]) == 1:
        table.titles += table.rows.pop(0)
    elif source.name or len(table.rows) > 1:
        columns.lift_heading(table)
        if way.wants_clues:
            columns.lift_sections(table)
        if way.has_heading and not table.heading and table.rows:
            table.heading = table.rows.pop(0)


def _entries(
    table: Table, source: str | None, way: Way, reading: Reading
) -> Iterator[tuple[str, str, str]]:
    """Each entry's cell, the part of it that is to be the word, and its clue."""
    account = Account(source, table.sheet, table.layout, columns.filled(table.heading))
    width = max((len(row) for row in table.rows), default=0)
    if way.words and way.words > width > 0:
        raise Refusal("words-no-such-column", column=way.words, columns=width)

    def joined(cell: str) -> str:
        return _SLASH_IN_A_WORD.sub("", cell) if way.joins_slashes else cell

    if not width or _is_all_words(table, way):
        if _is_flat(table) and table.layout != Layout.SPACES:
            table.layout = Layout.LINES
        reading.accounts.append(replace(account, layout=table.layout))
        for cell in (joined(cell) for row in table.rows for cell in columns.filled(row)):
            yield cell, cell, ""
        return
    words, clues = _columns_of(table, way)
    first = table.columns_before + 1
    clues_column = None if clues is None else first + clues
    reading.accounts.append(replace(account, words_column=first + words, clues_column=clues_column))
    reading.odd += [(Odd.COLUMN, name) for name in _other_columns(table, words, clues)]
    for row in table.rows:
        cell, clue = (row[at] if at is not None and at < len(row) else "" for at in (words, clues))
        if cell.strip():
            yield joined(cell), cells.first_synonym(joined(cell)), clue
        else:
            _refuse(" ".join(columns.filled(row)), "word-missing", reading)


def _is_flat(table: Table) -> bool:
    return len(table.heading) < 2 and all(len(columns.filled(row)) == 1 for row in table.rows)


def _is_all_words(table: Table, way: Way) -> bool:
    if way.words is not None or table.is_declared:
        return way.words == EVERY_COLUMN
    if not way.wants_clues and table.layout == Layout.CELLS:
        return len(columns.filled(table.heading)) < 2
    return _is_flat(table) or columns.is_all_words(table)


def _columns_of(table: Table, way: Way) -> tuple[int, int | None]:
    """The indexes of the column of words and of the column of clues."""
    if way.words:
        words = way.words - 1
    elif table.is_declared or way.separator is not None:
        words = columns.first_text_column(table)
    else:
        words = columns.word_column(table)
    if way.clues is not None:
        return words, way.clues - 1 if way.clues else None
    if table.is_declared and not way.words:
        return words, words + 1
    return words, columns.clue_column(table, words)


def _other_columns(table: Table, words: int, clues: int | None) -> list[str]:
    """The number of each column that is not read, with its heading or else its first cell."""
    samples: dict[int, str] = {}
    for row in table.rows:
        for at, cell in enumerate(row):
            if at not in samples and at not in (words, clues) and cell.strip():
                samples[at] = "".join(table.heading[at : at + 1]).strip() or cell.strip()
    return [f"{table.columns_before + at + 1} ({samples[at]})" for at in sorted(samples)]


def _take(cell: str, form: str, clue: str, table: Table, way: Way, reading: Reading) -> None:
    written = cells.as_word(form)
    word = spell(written)
    dropped = None if cell == written else cells.what_was_dropped(cell, written)
    if not is_word(word):
        _refuse(cell, why_no_word(word), reading)
    elif dropped == Odd.CUT and is_article(word):
        _refuse(cell, "word-only-article", reading)
    elif len(letters(word)) not in reading.lengths:
        _refuse(cell, "word-length", reading)
    elif word in reading.clues:
        reading.repeated.append(written if not dropped else cell.strip())
    else:
        meaning = cells.meaning_in(form) if way.wants_clues and not clue and ")" in form else ""
        # Among "word : clue" lines, brackets are no usual way to give a clue.
        if dropped and (dropped == Odd.CUT or not meaning or table.layout == Layout.PAIRS):
            reading.odd.append((dropped, f"{cell.strip()[:100]} → {written}"))
        clue = cells.as_clue(clue or meaning, table)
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
