"""The sources that follow the manual to the letter, and so need no screen."""

import re
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.lists.reading import headings
from bot.features.lists.reading.entries import Reading, Remark
from bot.features.lists.reading.proposal import Content, view_of
from bot.features.lists.reading.tables import (
    EVERY_COLUMN,
    NO_CLUES,
    Choices,
    Row,
    Separator,
    Table,
    cell_of,
    filled,
)
from bot.features.lists.reading.texts import SIGNS, split

_OF_TABLES = (Separator.SEMICOLON, Separator.COMMA, Separator.TAB, Separator.PIPE, Separator.COLON)
_TOP = 4000  # a heading stands within so many characters
_DOUBTS = (Remark.CUT, Remark.NOTE, Remark.CLUE_CUT, Remark.SEVERAL_LINES, Remark.NO_TEXT)
_LINES = Choices(first_row=1, words=1, clues=2, separator=Separator.COLON)
_COLUMNS_IN_A_CELL = re.compile(rf"\S\s*\t\s*\S|{SIGNS[Separator.GAP]}")


def read_at_once(content: Content, lengths: range, *, is_typed: bool) -> Reading | None:
    """None if the source's owner must see it first."""
    choices = _under_our_heading(content) or (_typed if is_typed else _plain_file)(content)
    if not choices or not content.is_unicode:
        return None
    reading = read_with(content, choices, lengths)
    if not reading or reading.has(*_DOUBTS):
        return None
    if reading.refusals and not is_typed:
        return None
    # A typed word that is refused is simply reported, unless the text looks like a pasted table.
    if reading.refusals > len(reading.clues):
        as_a_table = read_with(content, Choices(), lengths)
        if as_a_table and len(as_a_table.clues) > len(reading.clues):
            return None
    return reading


def read_with(content: Content, choices: Choices, lengths: range) -> Reading | None:
    """None if those choices give no list."""
    reading, view = Reading(lengths), view_of(content, choices)
    try:
        reading.read(view)
    except Refusal:
        return None
    return reading


def _one_line_of_words(line: str) -> Choices:
    """Words are separated by commas or semicolons if there are any, and else by spaces."""
    marks = (each for each in (Separator.SEMICOLON, Separator.COMMA) if SIGNS[each] in line)
    return Choices(first_row=1, words=EVERY_COLUMN, separator=next(marks, Separator.SPACE))


def _under_our_heading(content: Content) -> Choices | None:
    if content.sheets:
        return _below_heading(content.sheets[0]) if len(content.sheets) == 1 else None
    for separator in _OF_TABLES:
        if choices := _below_heading(split(content.text[:_TOP], separator)[0]):
            return replace(choices, separator=separator)
    return None


def _below_heading(table: Table) -> Choices | None:
    for number, row in headings.top_rows(table):
        if columns := headings.our_columns(row):
            return Choices(None, number + 1, *columns)
        if len(filled(row)) > 1:  # only titles may stand above it
            break
    return None


def _typed(content: Content) -> Choices | None:
    (table,) = split(content.text, Separator.COLON)
    if len(rows := table.body) != 1:
        has_title = bool(rows) and rows[0][1:] == [""] and all(len(row) == 1 for row in rows[1:])
        return None if has_title or _has_columns(table) else _LINES
    if len(rows[0]) == 1:
        return _one_line_of_words(rows[0][0])
    return None if _is_a_line_of_cards(rows) else _LINES


def _plain_file(content: Content) -> Choices | None:
    """One entry on every line, or `word : clue` on every line."""
    (table,) = split(content.text, Separator.COLON)
    if not (rows := table.body) or _has_columns(table) or _is_a_line_of_cards(rows):
        return None
    if all(len(filled(row)) == 2 for row in rows):
        return None if headings.is_heading(rows[0]) else _LINES
    is_words_in_a_row = len(rows) == 1 and " " in rows[0][0].strip()
    if any(len(row) > 1 for row in rows) or is_words_in_a_row or headings.may_have_a_title(table):
        return None
    return replace(_LINES, clues=NO_CLUES)


def _has_columns(table: Table) -> bool:
    return any(_COLUMNS_IN_A_CELL.search(cell_of(row, 1)) for row in table.rows)


def _is_a_line_of_cards(rows: list[Row]) -> bool:
    """Such as "loup : wolf ; ours : bear", which may also be one word with a long clue."""
    return len(rows) == 1 and bool(re.search("[;,|].*:", cell_of(rows[0], 2)))
