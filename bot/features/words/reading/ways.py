"""A way to read a list, and the rows that come of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

EVERY_COLUMN = NO_COLUMN = 0


class Separator(StrEnum):
    """What may stand between a word and its clue."""

    TAB = "\t"
    SEMICOLON = ";"
    COLON = ":"
    EQUALS = "="
    PIPE = "|"
    COMMA = ","
    DASH = "-"
    SLASH = "/"
    SPACE = " "
    NEXT_LINE = "\n"
    NONE = ""  # each line is one entry


@dataclass(frozen=True, slots=True)
class Way:
    """What a list's owner has chosen. The reader guesses whatever is None."""

    encoding: str | None = None
    sheet: str | None = None
    separator: Separator | None = None
    has_heading: bool | None = None
    words: int | None = None  # a column, from 1, or EVERY_COLUMN
    clues: int | None = None  # a column, from 1, or NO_COLUMN


class Layout(StrEnum):
    LINES = auto()  # one entry on each
    SPACES = auto()
    CELLS = auto()  # a table, or a list that runs on between separators
    PAIRS = auto()  # a word, then what is said of it


@dataclass(slots=True)
class Table:
    layout: Layout
    rows: list[list[str]]
    titles: list[str] = field(default_factory=list)
    heading: list[str] = field(default_factory=list)
    # The first column is known to be words and the second clues, as plain text.
    is_declared: bool = False
    sheet: str | None = None
