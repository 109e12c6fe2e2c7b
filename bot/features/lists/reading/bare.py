"""Words to ban or to remove. Only a colon, a tab or a heading marks a clue there."""

import re
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.features.lists.reading.entries import Reading, Remark
from bot.features.lists.reading.headings import PLAIN_WORDS, is_among, is_heading, may_have_a_title
from bot.features.lists.reading.proposal import Content, View, view_of
from bot.features.lists.reading.tables import (
    EVERY_COLUMN,
    NO_CLUES,
    Choices,
    Separator,
    cell_of,
    filled,
)
from bot.features.lists.reading.texts import split

_BETWEEN_WORDS = re.compile(r"[,;|/=→]|->| [-–—]+ ")
_BEFORE_A_CLUE = re.compile(r"[:\t]")
_OF_PROGRAMS = (Separator.ANKI, Separator.JSON)


def read_bare(content: Content, column: int | None, reading: Reading) -> None:
    view = view_of(content, Choices(words=column))
    require_column(view, column)
    table, choices = view.picked[0], view.choices
    if column or is_heading(table.heading) or choices.separator in _OF_PROGRAMS:
        clues = (cell_of(row, choices.clues or NO_CLUES).strip() for row in table.body)
        reading.remarks += [(Remark.TAKEN_FOR_A_CLUE, clue) for clue in clues if clue]
        reading.read(replace(view, choices=replace(choices, clues=NO_CLUES)))
    elif content.sheets:
        first_row = table.first_row if table.width == 1 and may_have_a_title(table) else 1
        reading.read(view_of(content, Choices(first_row=first_row, words=EVERY_COLUMN)))
    else:
        _read_lines(content.text, reading)
    if not content.is_unicode:
        words = map(reading.written, reading.clues)
        reading.remarks += [(Remark.ACCENTS, word) for word in words if not word.isascii()]


def require_column(view: View, column: int | None) -> None:
    if column and column > (width := view.picked[0].width):
        raise Refusal("words-no-such-column", column=column, columns=width)


def is_split_at_spaces(text: str) -> bool:
    """Whether a text is one line of words with only spaces, quotes or slashes between them."""
    return "\n" not in text.strip() and not re.search("[,;:|\t]", text)


def _read_lines(text: str, reading: Reading) -> None:
    (table,) = split(text, Separator.SPACE if is_split_at_spaces(text) else Separator.NONE)
    cells = [cell for row in table.rows for cell in filled(row)]
    if len(table.body) > 1 and cells[0].strip().isalpha() and is_among(cells[0], PLAIN_WORDS):
        reading.remarks.append((Remark.ABOVE, cells.pop(0).strip()))
    for line in cells:
        if line.lstrip().startswith("#") or (line.rstrip().endswith(":") and len(cells) > 1):
            reading.remarks.append((Remark.ABOVE, line.strip()))
            continue
        words, *clue = _BEFORE_A_CLUE.split(line.strip(), maxsplit=1)
        reading.remarks += [(Remark.TAKEN_FOR_A_CLUE, each.strip()) for each in filled(clue)]
        for word in filled(_BETWEEN_WORDS.split(words)):
            reading.take(word)
