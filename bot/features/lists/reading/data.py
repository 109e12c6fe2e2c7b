"""Lists that were made for programs: JSON, or a list in Python or JavaScript."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.core.refusal import Refusal
from bot.features.lists.reading.headings import CLUES, WORDS, is_among
from bot.features.lists.reading.ways import Layout, Odd, Table

_LIST_IN_CODE = re.compile(
    r"""(?:\A\s*|^[\w. ]+(?:: ?[\w\[\]]+ ?)?= ?)(?=\[\s*["'])""", re.MULTILINE
)
_STRING = re.compile(r""""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'""")
_BETWEEN_ITEMS = ", "  # of a list that becomes one cell
_SAMPLE = 500


def read_data(text: str) -> Table | None:
    """The table in JSON or in a list in code, or None for any other text."""
    try:
        if (document := _json(text)) is not None:
            keys, rows = _keys_and_rows(_entries(document))
            return _table(keys, rows, _texts_in(document))
    except RecursionError as error:
        raise Refusal("words-not-a-list") from error
    if start := _LIST_IN_CODE.search(text, 0, 2000):
        body = text[start.end() :].partition("]")[0]
        return _table([], [[string] for string in _strings_in(body)], _strings_in(text))
    return None


def _table(keys: list[str], rows: list[list[str]], every_text: Iterable[str]) -> Table:
    """Finding the list in a document is a guess, so each text that is in no cell is pointed out."""
    read = {part for row in rows for cell in row for part in cell.split(_BETWEEN_ITEMS)}
    unread = (text for text in every_text if not read.issuperset(text.split(_BETWEEN_ITEMS)))
    odd = [(Odd.UNREAD, text) for text in dict.fromkeys(unread) if text.strip()]
    is_wide = any(len(row) > 1 for row in rows)
    return Table(Layout.PAIRS if is_wide else Layout.LINES, rows, heading=keys, odd=odd)


def _strings_in(code: str) -> list[str]:
    return ["".join(string).replace("\\", "") for string in _STRING.findall(code)]


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)


def _json(text: str) -> Any:
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        return json.loads(text)
    except ValueError:
        try:  # the text may hold one record on each line
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        except ValueError:
            return None


def _entries(value: Any) -> list[Any]:
    """The words, rows or records in a JSON value, however deeply they are grouped."""
    if isinstance(value, list):
        return [
            entry for item in value for entry in (_entries(item) if _is_group(item) else [item])
        ]
    if not isinstance(value, dict):
        return []
    if any(is_among(key, WORDS) and isinstance(each, str) for key, each in value.items()):
        return [value] if len(value) < 20 else [[key, each] for key, each in value.items()]
    inner = {key: each for key, each in value.items() if isinstance(each, list | dict)}
    if all(map(_describes_a_word, inner.values())):
        return [[key, each] for key, each in value.items()]
    named = [each for key, each in inner.items() if is_among(key, WORDS)]
    return [entry for each in named or inner.values() for entry in _entries(each)]


def _is_group(item: Any) -> bool:
    fields = item.items() if isinstance(item, dict) else ()
    return any(is_among(key, WORDS) and isinstance(each, list) for key, each in fields)


def _describes_a_word(value: Any) -> bool:
    """Whether a JSON value describes one word, so that its key is that word and not a category."""
    if isinstance(value, dict):
        return any(is_among(key, CLUES) for key in value) and not any(
            is_among(key, WORDS) for key in value
        )
    return bool(value) and all(isinstance(each, str) and each.count(" ") > 3 for each in value)


def _keys_and_rows(entries: list[Any]) -> tuple[list[str], list[list[str]]]:
    records = [entry for entry in entries if isinstance(entry, dict)]
    if keys := list(dict.fromkeys(key for record in records[:_SAMPLE] for key in record)):
        return keys, [[_cell(record.get(key)) for key in keys] for record in records]
    return [], [list(map(_cell, each if isinstance(each, list) else [each])) for each in entries]


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return _cell(next((each for key, each in value.items() if is_among(key, CLUES)), None))
    if isinstance(value, list):
        return _BETWEEN_ITEMS.join(map(_cell, value))
    return "" if value is None or isinstance(value, bool) else str(value)
