"""CSV files that open cleanly in a French Excel, and that `!mots ajouter` reads back."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from bot.core.spelling import in_dictionary_order
from bot.features.words.reading.reader import MAX_BYTES

_HEADING = ("mot", "indice")
_FORMULA = re.compile(r"'*[=+\-@]")


def sheet(heading: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    return "\ufeff".encode() + b"".join(map(_line, (heading, *rows)))


def word_sheets(pages: Iterable[str]) -> tuple[list[str], int, list[bytes]]:
    """The first words, their number, and as many files as the import's limit takes."""
    stored = (row for page in pages for row in json.loads(page))
    rows = [(written or word, clue) for word, clue, written in stored]
    rows.sort(key=lambda row: in_dictionary_order(row[0]))
    files: list[bytearray] = []
    for line in map(_line, rows):
        if not files or len(files[-1]) + len(line) > MAX_BYTES:
            files.append(bytearray(sheet(_HEADING, ())))
        files[-1] += line
    return [word for word, _ in rows[:200]], len(rows), list(map(bytes, files))


def _line(row: Sequence[str | int]) -> bytes:
    text = io.StringIO()
    cells = (
        f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell.lstrip()) else cell
        for cell in row
    )
    csv.writer(text, delimiter=";").writerow(cells)
    return text.getvalue().encode(errors="replace")
