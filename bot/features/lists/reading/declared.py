"""Formats that say what they are, so that nothing is guessed: ours, and Anki's."""

import csv
import re
from collections.abc import Iterable

from bot.features.lists.reading.cells import without_html
from bot.features.lists.reading.ways import Layout, Odd, Table

_OUR_HEADING = re.compile(
    r"""\s*(?:"?sep=."?\n)?"?(mot|word)"? ?([;,\t]) ?"?(indice|clue)"?\2* *(?:\n|\Z)""",
    re.IGNORECASE,
)
_ANKI_HEADER = re.compile(r"(?:#[a-z ]+:.*\n)+", re.IGNORECASE)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
_ANKI_COLUMNS = ("notetype column", "deck column", "tags column", "guid column")
_CLOZE = re.compile(r"\{\{c[0-9]+::(.*?)(?:::(.*?))?\}\}", re.DOTALL)


def read_declared(text: str) -> Table | None:
    if ours := _OUR_HEADING.match(text):
        rows = cells_of(text[ours.end() :].split("\n"), ours[2])
        return Table(Layout.PAIRS, rows, heading=[ours[1], ours[3]], is_declared=True)
    if header := _ANKI_HEADER.match(text):
        lines = (line[1:].partition(":") for line in header[0].lower().splitlines())
        settings = {name: value for name, _, value in lines}
        if "separator" in settings or "html" in settings:
            return _anki(text[header.end() :], settings)
    return None


def is_our_heading(row: list[str]) -> bool:
    return bool(_OUR_HEADING.fullmatch(";".join(row)))


def cells_of(lines: list[str], separator: str) -> list[list[str]]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines below it
        return [line.split(separator) for line in lines]


def _anki(body: str, settings: dict[str, str]) -> Table:
    named = settings.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.strip(), named[:1] or "\t")
    # A line such as "#deck column:2" marks a column that is not one of the note's fields.
    skipped = {value.strip() for name, value in settings.items() if name in _ANKI_COLUMNS}
    rows: list[list[str]] = []
    for cells in cells_of(body.split("\n"), separator):
        fields = [cell for number, cell in enumerate(cells, 1) if str(number) not in skipped]
        if settings.get("html", "true").strip() == "true":
            fields = list(map(without_html, fields))
        rows += _cloze_rows(fields) if fields and _CLOZE.search(fields[0]) else [fields]
    # A field that holds only a picture or a sound is now empty in every note.
    used = {at for row in rows for at, field in enumerate(row) if field}
    rows = [[field for at, field in enumerate(row) if at in used] for row in rows]
    odd = [(Odd.COLUMN, f"#{name}") for name in _ANKI_COLUMNS if name in settings]
    return Table(Layout.PAIRS, rows, is_declared=True, odd=odd)


def _cloze_rows(fields: list[str]) -> Iterable[list[str]]:
    """A row for each gap of a cloze note.

    The clue is the sentence, or else the note's other field, or else the gap's hint.
    """
    sentence, extra = (_CLOZE.sub(r"\1", field).strip() for field in [*fields, ""][:2])
    for word, hint in _CLOZE.findall(fields[0]):
        yield [word, (extra or hint) if sentence == word.strip() else sentence]
