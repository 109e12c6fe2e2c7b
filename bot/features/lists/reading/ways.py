"""A way to read a list, and the rows that come of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

EVERY_COLUMN = NO_COLUMN = 0
EVERY_SHEET = ""  # no sheet can have this name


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
    CARDS = "\t;"  # as Quizlet can export: a tab in each card, and a semicolon after it
    NONE = ""  # each line is one entry


@dataclass(frozen=True, slots=True)
class Way:
    """What a list's owner has chosen. The reader guesses whatever is None."""

    encoding: str | None = None
    sheet: str | None = None  # a name, or EVERY_SHEET
    separator: Separator | None = None
    has_heading: bool | None = None
    words: int | None = None  # a column, from 1, or EVERY_COLUMN
    clues: int | None = None  # a column, from 1, or NO_COLUMN
    is_side_by_side: bool = False  # several tables share the same rows
    joins_slashes: bool = False  # "mit/bringen" is one word, and not two forms of a word
    wants_clues: bool = True  # bans and removals want none, so their commas separate words


class Odd(StrEnum):
    """What a reading points out. Each is an attribute of the message `words-odd`."""

    SHEET = auto()  # a sheet that was not read
    COLUMN = auto()  # a column that was not read
    TITLE = auto()  # a line that was taken for a title or a comment
    UNREAD = auto()  # a text, in JSON or in code, that is outside what was taken for the list
    NO_TEXT = auto()  # a cell that holds a truth value or a date
    ACCENTS = auto()  # a line that reads differently in the encoding that the file seems to have
    CUT = auto()  # an entry of which only the first form was kept
    NOTE = auto()  # an entry whose note, such as "(f.)", was dropped
    NO_CLUE = auto()  # an entry without a clue, where most have one
    CLUE = auto()  # a clue that a ban or a removal ignores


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
    columns_before: int = 0  # how many belong to other tables on its left
    odd: list[tuple[Odd, str]] = field(default_factory=list)  # what was left out to get these rows
