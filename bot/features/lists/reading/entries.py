"""From the rows and the columns that were chosen to words, their clues, and what was left out."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.core.refusal import Refusal
from bot.features.lists.formulas import restored
from bot.features.lists.reading import cells
from bot.features.lists.reading.headings import our_columns
from bot.features.lists.reading.proposal import View
from bot.features.lists.reading.tables import (
    EVERY_COLUMN,
    Choices,
    NotText,
    Row,
    Separator,
    Table,
    cell_of,
    filled,
)
from bot.games.hangman.guesses import is_article
from bot.text.spelling import is_word, letters, spell, tidy, why_no_word

MAX_WORDS = 100_000
MAX_BYTES = 4 << 20

_MAX_REFUSED_KEPT = 5_000
_QUOTED = 100  # how much of a cell a remark keeps


class Remark(StrEnum):
    """Why something was not stored as it stands, other than a refused word."""

    CUT = auto()  # the word is only the first of its cell's forms
    CLUE_CUT = auto()
    SEVERAL_LINES = auto()
    NO_TEXT = auto()
    NOTE = auto()  # a number before the word, or a note beside it, was dropped
    NO_CLUE = auto()
    LEFT_OUT = auto()  # the row has no clue, and its owner wants none such
    REPEATED = auto()
    ABOVE = auto()  # a row above the first one that is read
    SHEET = auto()
    ACCENTS = auto()  # only for words to ban or to remove, which no screen shows
    TAKEN_FOR_A_CLUE = auto()  # likewise


@dataclass(slots=True)
class Reading:
    lengths: range  # the numbers of letters that a word may have
    clues: dict[str, str] = field(default_factory=dict)  # by spelled word
    capitals: dict[str, str] = field(default_factory=dict)  # the written form of those with some
    refused: dict[str, str] = field(default_factory=dict)  # the first cells, with a reason's key
    refusals: int = 0
    remarks: list[tuple[Remark, str]] = field(default_factory=list)

    def written(self, word: str) -> str:
        return self.capitals.get(word, word)

    def has(self, *kinds: Remark) -> bool:
        return any(kind in kinds for kind, _ in self.remarks)

    def read(self, view: View) -> None:
        choices, names = view.choices, {table.name for table in view.picked}
        self.remarks += [(Remark.SHEET, e.name) for e in view.sheets if e.name not in names]
        for table in view.picked:
            unread = (row for row in table.above if not our_columns(row))
            self.remarks += [(Remark.ABOVE, _quoted(row)) for row in unread]
            heading = table.heading
            our_width = len(heading) if our_columns(heading) else None
            for row in table.body:
                if row == heading:
                    self._refuse(_quoted(row), "word-is-heading")
                else:
                    self._read_row(self._only_text(row, table, choices), choices, our_width)

    def add(self, other: "Reading") -> None:
        """Add the entries of another source. Where both have a word, the first keeps its clue."""
        self.remarks += [(Remark.REPEATED, word) for word in other.clues if word in self.clues]
        self.remarks += other.remarks
        self.clues |= {word: clue for word, clue in other.clues.items() if word not in self.clues}
        self.capitals, self.refused = other.capitals | self.capitals, self.refused | other.refused
        self.refusals += other.refusals

    def take(self, cell: str, clue: str = "", *, joins_slashes: bool = False) -> None:
        text = whole = written = cell
        if not cell.isalpha():
            text = cells.bare(cells.SLASH_IN_A_WORD.sub("", cell) if joins_slashes else cell)
            whole = cells.without_notes(text)
            written = cells.first_form(whole)
        word, is_cut = spell(written), cells.is_shorter(written, whole)
        if not is_word(word):
            self._refuse(cell, why_no_word(word))
        elif is_cut and is_article(word):
            self._refuse(cell, "word-only-article")
        elif len(letters(word)) not in self.lengths:
            self._refuse(cell, "word-length")
        else:
            if is_cut or cells.is_shorter(whole, text):
                kind = Remark.CUT if is_cut else Remark.NOTE
                self.remarks.append((kind, f"{text[:_QUOTED]} → {written}"))
            self._keep(word, tidy(written), clue)

    def _keep(self, word: str, written: str, clue: str) -> None:
        if word in self.clues:
            self.remarks.append((Remark.REPEATED, written))
            return
        if len(clue) > cells.MAX_CLUE:
            clue = clue[: cells.MAX_CLUE - 1] + "…"
            self.remarks.append((Remark.CLUE_CUT, written))
        self.clues[word] = clue
        if written != word:
            self.capitals[word] = written
        if len(self.clues) > MAX_WORDS:
            raise Refusal("words-too-many", most=MAX_WORDS)

    def _only_text(self, row: Row, table: Table, choices: Choices) -> Row:
        """The row without the cells that hold no text. Those that were to be read are remarked."""
        for column, cell in enumerate(row, 1):
            is_read = choices.words in (EVERY_COLUMN, column) or column == choices.clues
            if is_read and isinstance(cell, NotText):
                self.remarks.append((Remark.NO_TEXT, f"{table.name}!{cell}"))
        return ["" if isinstance(cell, NotText) else cell for cell in row]

    def _read_row(self, row: Row, choices: Choices, our_width: int | None) -> None:
        """`our_width` is that of the heading, if it is the manual's."""
        if not choices.words:
            for cell in filled(row):
                self.take(cell, joins_slashes=choices.joins_slashes)
            return
        cell, clue = cell_of(row, choices.words).strip(), cell_of(row, choices.clues or 0).strip()
        if not cell:
            if clue:  # with neither, the row belongs to other columns
                self._refuse(_quoted(row), "word-missing")
            return
        if choices.clues and not clue:
            self.remarks.append((Remark.LEFT_OUT if choices.needs_clue else Remark.NO_CLUE, cell))
            if choices.needs_clue:
                return
        if "\n" in cell or "\n" in clue:
            self.remarks.append((Remark.SEVERAL_LINES, cell))
        if our_width and filled(row[our_width:]):  # the clue holds the separator, without quotes
            self.remarks.append((Remark.CLUE_CUT, cell))
        clue = _clue(clue, choices, is_ours=bool(our_width))
        self.take(cell, clue, joins_slashes=choices.joins_slashes)

    def _refuse(self, cell: str, why: str) -> None:
        self.refusals += 1
        if len(self.refused) < _MAX_REFUSED_KEPT:
            self.refused[cell.strip()[:_QUOTED]] = why
        elif self.refusals > 2 * len(self.clues) + 2 * _MAX_REFUSED_KEPT:
            raise Refusal("words-not-a-list")


def _clue(cell: str, choices: Choices, *, is_ours: bool) -> str:
    """A clue that follows the manual may hold code, and Anki says whether its own are HTML."""
    if not cell:
        return ""
    if is_ours:  # a workbook has no separator, and its cells were never defused
        return cells.as_clue(restored(cell) if choices.separator else cell)
    is_literal = choices.separator in (Separator.COLON, Separator.ANKI)
    return cells.as_clue(cell if is_literal else cells.without_markup(cell))


def _quoted(row: Row) -> str:
    return " · ".join(cell.strip() for cell in filled(row))[:_QUOTED]
