"""What programs export: CSV, Anki's notes in plain text, and JSON."""

import csv
import json
import re
from collections.abc import Iterator
from typing import Any

from bot.features.lists.reading.cells import without_html
from bot.features.lists.reading.headings import WORDS, is_among
from bot.features.lists.reading.tables import Row, Table

_ANKI_HEADER = re.compile(r"(?:#[a-z ]+:.*\n)+", re.IGNORECASE)
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_ANKI_OWN_COLUMNS = ("notetype column", "deck column", "tags column", "guid column")
_CLOZE = re.compile(r"\{\{c[0-9]+::(.*?)(?:::(.*?))?\}\}", re.DOTALL)
_MOST_KEYS = 50


def csv_rows(lines: list[str], mark: str) -> list[Row]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines below it
        return [line.split(mark) for line in lines]


def anki_settings(text: str) -> dict[str, str]:
    """The header of an export of Anki's, or nothing for any other text."""
    header = _ANKI_HEADER.match(text)
    lines = (line[1:].partition(":") for line in (header[0].lower().splitlines() if header else ()))
    settings = {name: value.strip(" ") for name, _, value in lines}
    return settings if settings.keys() & {"separator", "html"} else {}


def anki_rows(text: str) -> list[Row]:
    settings, rows = anki_settings(text), list[Row]()
    named = settings.get("separator", "tab")
    mark = " " if named == "space" else _ANKI_SEPARATORS.get(named, named[:1] or "\t")
    skipped = {number for name, number in settings.items() if name in _ANKI_OWN_COLUMNS}
    for cells in csv_rows(_ANKI_HEADER.sub("", text, count=1).split("\n"), mark):
        fields = [cell for number, cell in enumerate(cells, 1) if str(number) not in skipped]
        if settings.get("html", "true") == "true":
            fields = list(map(without_html, fields))
        rows += _cloze_rows(fields) if fields and _CLOZE.search(fields[0]) else [fields]
    return rows


def _cloze_rows(fields: Row) -> Iterator[Row]:
    """A row for each gap. Its clue is the sentence, or else the other field or the gap's hint."""
    sentence, extra = (_CLOZE.sub(r"\1", field).strip() for field in [*fields, ""][:2])
    for word, hint in _CLOZE.findall(fields[0]):
        yield [word, (extra or hint) if sentence == word.strip() else sentence]


def json_document(text: str) -> Any:
    """None for a text that is not JSON. It may have one record on each line."""
    if text.lstrip().startswith(("[", "{")):
        for candidate in (text, f"[{','.join(filter(str.strip, text.splitlines()))}]"):
            try:
                return json.loads(candidate)
            except (ValueError, RecursionError):
                continue
    return None


def json_tables(text: str, *, by_key: bool) -> list[Table]:
    """A table for each list in the document or, `by_key`, one with a row for each of its keys."""
    document = json_document(text)
    return [_by_key(document, "")] if by_key else list(_tables(document, ""))


def _tables(value: Any, name: str) -> Iterator[Table]:
    if isinstance(value, dict):
        groups = {key: each for key, each in value.items() if _holds_a_list(each)}
        if groups := groups or _themes(value):
            for key, each in groups.items():
                yield from _tables(each, key)
        else:
            yield _by_key(value, name)
    elif any(map(_is_a_group, value)):
        for each in filter(_holds_a_list, value):
            yield from _tables(each, name)
    else:
        yield Table(_rows(value), name)


def _holds_a_list(value: Any) -> bool:
    is_nested = isinstance(value, dict) and any(isinstance(v, list | dict) for v in value.values())
    return isinstance(value, list) or is_nested


def _themes(record: dict[str, Any]) -> dict[str, Any]:
    """Entries repeat their fields' names, so records whose keys mostly differ are themes."""
    keys = [key for each in record.values() if isinstance(each, dict) for key in each]
    are_records = all(isinstance(each, dict) for each in record.values())
    return record if are_records and 2 * len(set(keys)) > len(keys) + 1 else {}


def _is_a_group(item: Any) -> bool:
    """Whether an item has a list of words of its own, as a theme does."""
    fields = item.items() if isinstance(item, dict) else ()
    return any(is_among(key, WORDS) and isinstance(each, list) for key, each in fields)


def _by_key(record: dict[str, Any], name: str) -> Table:
    rows = _rows([each if isinstance(each, dict) else [each] for each in record.values()])
    keys = [""] * (len(rows) - len(record)) + list(record)  # the rows may start with a heading
    return Table([[key, *row] for key, row in zip(keys, rows, strict=True)], name)


def _rows(items: list[Any]) -> list[Row]:
    """Records get a heading, which is their keys."""
    fields = (key for item in items if isinstance(item, dict) for key in item)
    keys = list(dict.fromkeys(fields))[:_MOST_KEYS]

    def cells(item: Any) -> list[Any]:
        if isinstance(item, dict):
            return [item.get(key) for key in keys]
        return item if isinstance(item, list) else [item]

    return [*([keys] if keys else []), *(list(map(_cell, cells(item))) for item in items)]


def _cell(value: Any) -> str:
    if isinstance(value, list | dict):
        parts = map(_cell, value.values() if isinstance(value, dict) else value)
        return ", ".join(filter(None, parts))
    return "" if value is None or isinstance(value, bool) else str(value)
