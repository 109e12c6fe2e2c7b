"""Spreadsheets in which members' text stays text: CSV for a French Excel, and workbooks."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from bot.features.lists.formulas import defused
from bot.features.lists.reading.entries import MAX_BYTES
from bot.text.spelling import in_dictionary_order

Row = Sequence[str | int]

_HEADING = ("mot", "indice")
_WIDEST_COLUMN = 400  # pixels


def csv_file(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _defused(cell: str | int) -> str | int:
    return defused(cell) if isinstance(cell, str) else cell


def workbook(fill: Callable[[Any], None]) -> bytes:
    """`fill` adds the sheets. This runs in a worker, which alone pays for the library's memory."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        fill(book)
    return file.getvalue()


def add_table(book: Any, name: str, rows: Sequence[Row]) -> None:
    """Add a sheet whose first row is its heading."""
    sheet, bold = book.add_worksheet(name), book.add_format({"bold": True})
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            write_cell(sheet, y, x, cell, None if y else bold)
    for x, column in enumerate(zip(*rows[:200], strict=True)):
        sheet.set_column_pixels(
            x, x, min(_WIDEST_COLUMN, 20 + 8 * max(len(str(c)) for c in column))
        )
    sheet.freeze_panes(1, 0)


def write_cell(sheet: Any, y: int, x: int, cell: str | int, style: Any = None) -> None:
    """Text is always written as a string, so it never becomes a formula or a link."""
    if isinstance(cell, int):
        sheet.write_number(y, x, cell, style)
    elif cell:
        sheet.write_string(y, x, cell, style)


def exported(pages: Iterable[str]) -> tuple[list[str], int, list[tuple[bytes, bytes]]]:
    """A list's first words, their number, and its parts, each as CSV and as a workbook.

    A part is no larger than what `!mots ajouter` reads back.
    """
    stored = (row for page in pages for row in json.loads(page))
    rows = [(written or word, clue) for word, clue, written in stored]
    rows.sort(key=lambda row: in_dictionary_order(row[0]))
    return [word for word, _ in rows[:200]], len(rows), _parts(rows) if rows else []


def _parts(rows: Sequence[Row]) -> list[tuple[bytes, bytes]]:
    table = [_HEADING, *rows]
    if len(as_csv := csv_file(table)) > MAX_BYTES:
        middle = len(rows) // 2
        return _parts(rows[:middle]) + _parts(rows[middle:])
    return [(as_csv, workbook(lambda book: add_table(book, "mots", table)))]
