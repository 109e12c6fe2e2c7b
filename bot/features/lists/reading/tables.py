"""What a manager sent, the tables that it becomes, and what its owner says of them."""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Self

EVERY_SHEET, EVERY_COLUMN, NO_CLUES = 0, 0, 0  # sheets, rows and columns count from 1

Row = list[str]


class Source(NamedTuple):
    name: str | None  # the file's name, or None for typed text
    content: bytes | str


class Separator(StrEnum):
    """What separates a text's cells."""

    ANKI = auto()
    JSON = auto()
    JSON_KEYS = auto()
    TAB = auto()
    PIPE = auto()
    SEMICOLON = auto()
    COLON = auto()
    MARK = auto()  # a colon, an equals sign, an arrow or a dash, as the line may have it
    COMMA = auto()
    GAP = auto()  # several spaces
    BRACKETS = auto()
    DASH = auto()
    SLASH = auto()
    SPACE = auto()
    FIRST_SPACE = auto()
    CARDS = auto()  # Quizlet's: a tab or a comma after the word, and a semicolon after the clue
    NEXT_LINE = auto()
    NONE = auto()


@dataclass(frozen=True, slots=True)
class Choices:
    """None stands for what has not been chosen."""

    sheet: int | None = None
    first_row: int | None = None
    words: int | None = None
    clues: int | None = None
    joins_slashes: bool = False
    needs_clue: bool = False  # whether a row without a clue is left out, as a subtitle should be
    separator: Separator | None = None
    encoding: str | None = None

    @property
    def line(self) -> str:
        """The choices as a text short enough for a button or a menu to hold."""
        return " ".join("-" if value is None else str(value) for value in astuple(self))

    @classmethod
    def from_line(cls, line: str) -> Self:
        *numbers, joins, needs, separator, encoding = (each.strip("-") for each in line.split())
        sheet, first_row, words, clues = (int(each) if each else None for each in numbers)
        flags, how = (joins == "True", needs == "True"), Separator(separator) if separator else None
        return cls(sheet, first_row, words, clues, *flags, how, encoding or None)


class NotText(str):
    """The address of a cell that a spreadsheet has turned into a truth value or a date."""


@dataclass(slots=True)
class Table:
    rows: list[Row]  # empty rows and cells stay, so that the others keep their numbers
    name: str = ""
    step: int = 1  # how many rows an entry takes
    first_row: int = 1

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def above(self) -> list[Row]:
        """The rows that are not read, such as a title and a heading."""
        return list(filter(filled, self.rows[: self.first_row - 1]))

    @property
    def heading(self) -> Row:
        return self.above[-1] if self.above else []

    @property
    def body(self) -> list[Row]:
        return list(filter(filled, self.rows[self.first_row - 1 :: self.step]))


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.strip()]


def cell_of(row: Row, column: int) -> str:
    return row[column - 1] if 0 < column <= len(row) else ""
