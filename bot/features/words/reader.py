"""Reading a list of words, typed after a command or saved from Notepad or Excel."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from bot.core.decoding import open_text
from bot.core.refusal import Refusal
from bot.core.spelling import fold, playable_word

MAX_WORDS = 5_000
MAX_BYTES = 4 << 20

_HEADINGS = {
    "mot",
    "mots",
    "word",
    "words",
    "nom",
    "terme",
    "liste de mots",
    "word list",
    "vocabulaire",
}
_ROWS_ABOVE_HEADING = 4
_DELIMITERS = re.compile(r"[,;\t]")
_BULLET = re.compile(r"^(?:[-–•*]|[0-9]+[.)])\s+")
_WRAPPING = "\"'|`«»“”\ufeff\u200b\x1a\xa0 "


@dataclass(frozen=True, slots=True)
class Reading:
    words: list[str]  # spelled, and each once
    refused: dict[str, Refusal]
    skipped: list[str]  # headings, and titles above them


@dataclass(frozen=True, slots=True)
class Change:
    """What became of the given words."""

    done: list[str]
    unchanged: int
    refused: dict[str, Refusal] = field(default_factory=dict)


def read_words(typed: str, files: Iterable[bytes], longest: int) -> Reading:
    # Spaces part typed words, unless commas or lines do: then a word may hold spaces.
    texts = _filled(re.split("[,;\n]", typed) if re.search("[,;\n]", typed) else typed.split())
    skipped = []
    for data in files:
        above, cells = _split_at_heading(_rows(data))
        skipped += above
        texts += cells
    if not texts:
        raise Refusal("file-empty")

    words, refused = [], {}
    for text in dict.fromkeys(texts):
        try:
            words.append(playable_word(_BULLET.sub("", text), longest))
        except Refusal as refusal:
            refused[text] = Refusal(refusal.key, **refusal.details)  # without its traceback
        if len(refused) > MAX_WORDS:
            raise Refusal("words-not-a-list")
    if len(words := list(dict.fromkeys(words))) > MAX_WORDS:
        raise Refusal("words-too-many", total=len(words), most=MAX_WORDS)
    return Reading(words, refused, skipped)


def _rows(data: bytes) -> list[list[str]]:
    lines = (_DELIMITERS.sub(",", line) for line in open_text(data))
    try:
        rows = [row for row in csv.reader(lines, skipinitialspace=True) if _filled(row)]
    except csv.Error as error:
        raise Refusal("words-not-a-list") from error
    # Neither Excel's note of its delimiter nor a code fence is part of the list.
    return [row for row in rows if not row[0].lower().startswith(("sep=", "```"))]


def _split_at_heading(rows: list[list[str]]) -> tuple[list[str], list[str]]:
    """The cells down to a heading such as "mot", and those in its column; or else all cells."""
    for index, row in enumerate(rows[: min(_ROWS_ABOVE_HEADING + 1, len(rows) - 1)]):
        columns = [at for at, cell in enumerate(row) if fold(cell).strip(_WRAPPING) in _HEADINGS]
        titles = _filled(chain.from_iterable(rows[:index]))
        # Below a word, a lone "mot" is just another word.
        if columns and (len(_filled(row)) > 1 or not any(map(str.isalpha, titles))):
            # A lone heading also stands above lines of several words.
            wanted = slice(None) if len(_filled(row)) == 1 else slice(columns[0], columns[0] + 1)
            cells = (cell for below in rows[index + 1 :] for cell in below[wanted])
            return titles + _filled(row), _filled(cells)
    return [], _filled(chain.from_iterable(rows))


def _filled(cells: Iterable[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip().strip(_WRAPPING))]
