"""From what a manager sent to its tables: one for a text, and one for each sheet that is read."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.features.lists.reading.bare import split_bare
from bot.features.lists.reading.cells import is_plainly_a_word
from bot.features.lists.reading.columns import filled
from bot.features.lists.reading.declared import is_our_heading
from bot.features.lists.reading.tables import split
from bot.features.lists.reading.ways import EVERY_SHEET, Layout, Odd, Table, Way
from bot.features.lists.reading.workbooks import Sheet, is_workbook, sheets_of
from bot.plumbing.decoding import RARE_ENCODINGS, encoding_of, read_text

_SAMPLE_ROWS = 100


class Source(NamedTuple):
    name: str | None  # the file's name, or None for typed text
    content: bytes | str


def tables_of(source: Source, way: Way) -> list[Table]:
    name, content = source
    if isinstance(content, str):
        tables = [_split(content, way)]
    elif is_workbook(name or ""):
        tables = _chosen_sheets(sheets_of(content), way)
    else:
        tables = [_text_file(content, way)]
    for table in tables:
        table.rows = [row for row in table.rows if filled(row)]
    return (
        [part for each in tables for part in side_by_side(each)] if way.is_side_by_side else tables
    )


def side_by_side(table: Table) -> list[Table]:
    """The tables between empty columns. With no empty column, each pair of columns is a table."""
    rows = [table.heading, *table.rows] if table.heading else table.rows
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()})
    runs = groupby(enumerate(used), key=lambda pair: pair[1] - pair[0])
    blocks = [[at for _, at in run] for _, run in runs]
    if len(blocks) == 1:
        blocks = [used[at : at + 2] for at in range(0, len(used), 2)]
    parts = []
    for block in blocks:
        cells = (row[block[0] : block[-1] + 1] for row in rows)
        own_rows = [row for row in cells if filled(row)]
        parts.append(Table(Layout.CELLS, own_rows, sheet=table.sheet, columns_before=block[0]))
    return [replace(parts[0], titles=table.titles, odd=table.odd), *parts[1:]] if parts else [table]


def text_of(data: bytes, way: Way) -> str:
    """A chosen encoding spares a Unicode file, which may have been sent with the misread one."""
    found = encoding_of(data)
    return read_text(data, found if found.lower().startswith("utf") else way.encoding or found)


def likeliest_text(data: bytes) -> str:
    """The text if rare encodings are tried too, which is sometimes wrong for a short file."""
    return read_text(data, encoding_of(data, *RARE_ENCODINGS))


def _text_file(data: bytes, way: Way) -> Table:
    text = text_of(data, way)
    table = _split(text, way)
    pairs = zip(text.split("\n"), likeliest_text(data).split("\n"), strict=False)
    table.odd += [(Odd.ACCENTS, line) for line, likeliest in pairs if line != likeliest]
    return table


def _split(text: str, way: Way) -> Table:
    return split(text, way) if way.wants_clues else split_bare(text, way)


def _chosen_sheets(sheets: list[Sheet], way: Way) -> list[Table]:
    """Unless the owner has chosen, this is the first sheet that holds words."""
    tables = [_table_of(sheet, way) for sheet in sheets if sheet.rows]
    if way.sheet:
        chosen = [table for table in tables if table.sheet == way.sheet]
    else:
        chosen = list(filter(_holds_words, tables)) or tables
    chosen = (chosen if way.sheet == EVERY_SHEET else chosen[:1]) or [Table(Layout.LINES, [])]
    names = {table.sheet for table in chosen}
    others = (each for each in sheets if each.name not in names and (each.rows or each.is_hidden))
    chosen[0].odd += [(Odd.SHEET, sheet.name) for sheet in others]
    if way.sheet == EVERY_SHEET:
        for table in chosen:
            table.odd = [
                (kind, f"{table.sheet}!{text}" if kind == Odd.NO_TEXT else text)
                for kind, text in table.odd
            ]
    return chosen


def _table_of(sheet: Sheet, way: Way) -> Table:
    rows = [row for row in sheet.rows if filled(row)]
    if rows and is_our_heading(rows[0]) and way.separator is None:
        table = Table(Layout.PAIRS, rows[1:], heading=rows[0], is_declared=True)
    elif all(len(filled(row)) == 1 for row in rows) and len(rows) > 1:
        # A sheet with one column may still hold "word : clue" in each cell.
        table = _split("\n".join(" ".join(" ".join(row).split()) for row in rows), way)
    else:
        table = Table(Layout.CELLS, rows)
    table.sheet = sheet.name
    table.odd += [(Odd.NO_TEXT, address) for address in sheet.without_text]
    return table


def _holds_words(table: Table) -> bool:
    """Whether a sheet holds words, unlike a cover sheet or a sheet of marks."""
    sample = table.rows[:_SAMPLE_ROWS]
    with_word = sum(any(map(is_plainly_a_word, row)) for row in sample)
    return with_word > 1 and 2 * with_word > len(sample)
