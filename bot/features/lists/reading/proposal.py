"""Opens a source, and proposes whatever its owner has not chosen. A proposal stores no word."""

import codecs
import re
from dataclasses import dataclass, replace

from bot.features.lists.reading import exports, headings
from bot.features.lists.reading.headings import CLUES, LABELS, WORDS, is_among
from bot.features.lists.reading.tables import (
    EVERY_COLUMN,
    EVERY_SHEET,
    NO_CLUES,
    Choices,
    Separator,
    Source,
    Table,
    cell_of,
    filled,
)
from bot.features.lists.reading.texts import SIGNS, split
from bot.features.lists.reading.workbooks import is_workbook, sheets_of
from bot.plumbing.decoding import RARE_ENCODINGS, encoding_of, read_text

_SAMPLE_LINES, _SAMPLE_WIDTH = 200, 500
_MOST_COLUMNS = 100
# Where two are as common, the earlier one is proposed: a clue is likelier to hold a comma.
_LIKELY = (
    *(Separator.TAB, Separator.PIPE, Separator.SEMICOLON, Separator.COLON, Separator.MARK),
    *(Separator.COMMA, Separator.GAP),
)


@dataclass(frozen=True, slots=True)
class Content:
    """A workbook has sheets, and any other source has a text."""

    sheets: list[Table]
    text: str = ""
    encoding: str | None = None

    @property
    def is_unicode(self) -> bool:
        return not self.encoding or self.encoding.startswith("utf") or self.text.isascii()


@dataclass(frozen=True, slots=True)
class View:
    """A source as some choices show it."""

    sheets: list[Table]
    picked: list[Table]  # each with its first row
    separators: list[Separator]  # those that could split it
    choices: Choices  # with the proposals filled in


def content_of(source: Source, encoding: str | None = None) -> Content:
    if isinstance(source.content, str):
        return Content([], source.content)
    if is_workbook(source.name or ""):
        return Content([each for each in sheets_of(source.content) if any(map(filled, each.rows))])
    # chardet has names of its own, such as "UTF-8-SIG" and "MacRoman".
    codec = codecs.lookup(encoding or encoding_of(source.content, *RARE_ENCODINGS))
    encoding = codec.name.replace("-", "_")
    return Content([], read_text(source.content, encoding).replace("\ufeff", ""), encoding)


def view_of(content: Content, asked: Choices) -> View:
    """A choice that no longer applies, such as a column that is not there, is proposed anew."""
    sheets, separators, separator = content.sheets, list[Separator](), None
    encoding = content.encoding
    if not sheets:
        separators, separator = _separators(content.text, asked)
        sheets = split(content.text, separator) or [Table([])]
    sheet = asked.sheet
    if sheet is None or sheet > len(sheets):
        sheet = next((number for number, each in enumerate(sheets, 1) if _text_columns(each)), 1)
    picked = sheets if sheet == EVERY_SHEET else [sheets[sheet - 1]]
    if content.sheets and all(table.width == 1 for table in picked):  # as in "word : clue" cells
        separators, separator = _separators(_as_text(picked[0]), asked)
        if separator != Separator.NONE:
            picked = [replace(split(_as_text(t), separator)[0], name=t.name) for t in picked]

    # The columns are proposed from the proposed first row, so that choosing another moves neither.
    picked = [replace(table, first_row=_first_row(table)) for table in picked]
    words, clues = _columns(picked, asked)
    if asked.first_row and asked.first_row <= len(picked[0].rows) + 1:
        picked = [replace(table, first_row=asked.first_row) for table in picked]
    choices = replace(asked, sheet=sheet, first_row=picked[0].first_row, words=words, clues=clues)
    return View(
        sheets, picked, separators, replace(choices, separator=separator, encoding=encoding)
    )


def _as_text(table: Table) -> str:
    return "\n".join(" ".join(cell_of(row, 1).splitlines()) for row in table.rows)


def _separators(text: str, asked: Choices) -> tuple[list[Separator], Separator]:
    """Those that could split a text, and the one to use."""
    if exports.anki_settings(text):
        offered, proposed = [Separator.ANKI], Separator.ANKI
    elif (document := exports.json_document(text)) is not None:
        by_key = [Separator.JSON_KEYS] if isinstance(document, dict) else []
        offered, proposed = [Separator.JSON, *by_key], Separator.JSON
    else:
        lines = [line[:_SAMPLE_WIDTH] for line in text.split("\n", 10 * _SAMPLE_LINES)]
        lines = [line for line in lines if line.strip()][:_SAMPLE_LINES]
        counts = {
            separator: sum(bool(re.search(sign, line)) for line in lines)
            for separator, sign in SIGNS.items()
        }
        offered = [each for each in Separator if counts.get(each)] or [Separator.NONE]
        proposed = _likeliest(counts, len(lines))
    return offered, asked.separator or proposed


def _likeliest(counts: dict[Separator, int], lines: int) -> Separator:
    """`counts` says on how many of the lines each separator stands."""
    if lines == 1 and counts[Separator.CARDS]:
        return Separator.CARDS
    most = max(counts[each] for each in _LIKELY)
    if 3 * most > lines:
        return next(each for each in _LIKELY if counts[each] >= 0.9 * most)
    if lines == 1:
        return Separator.SPACE
    # A word may hold these too, so they are proposed only where most lines have one.
    rare = (Separator.BRACKETS, Separator.DASH)
    return next((each for each in rare if counts[each] > 0.7 * lines), Separator.NONE)


def _first_row(table: Table) -> int:
    """The row below a heading, or else below any titles."""
    top = headings.top_rows(table)
    below = [number for number, _ in top[1:]] + [len(table.rows) + 1]
    for (_, row), number in zip(top, below, strict=False):
        if headings.is_heading(row):
            return number
        if len(filled(row)) > 1 and table.step == 1 and len(filled(row)) == table.width:
            break
    wide = [number for number, row in top if len(filled(row)) > 1 and table.step == 1]
    if 2 * len(wide) > len(top):
        return wide[0]
    return below[0] if headings.may_have_a_title(table) else top[0][0] if top else 1


def _columns(picked: list[Table], asked: Choices) -> tuple[int, int]:
    """The columns of the words and of the clues."""
    table, width = picked[0], max(each.width for each in picked)
    heading, texts = table.heading, _text_columns(table)
    ours = headings.our_columns(heading)

    def headed(names: frozenset[str]) -> list[int]:
        return [column for column in texts if is_among(cell_of(heading, column), names)]

    plain = [column for column in texts if column not in headed(LABELS | CLUES)]
    words, clues = asked.words, asked.clues
    if words is None or words > width:
        is_one_line = not heading and len(table.body) == 1 and len(texts) > 2
        best = [*(ours or ()), *headed(WORDS), *plain, *texts, 1][0]
        words = EVERY_COLUMN if is_one_line else best
    if clues is None or clues > width or clues == words:
        rightwards = sorted(plain, key=lambda column: column < words)
        others = [*reversed(ours or ()), *headed(CLUES), *rightwards]
        clues = next((column for column in others if column != words), NO_CLUES)
    return words, NO_CLUES if words == EVERY_COLUMN else clues


def _text_columns(table: Table) -> list[int]:
    """The columns in which a good share of the rows have letters."""
    rows = table.body[:_SAMPLE_LINES]
    return [
        column
        for column in range(1, 1 + min(table.width, _MOST_COLUMNS))
        if 3 * sum(bool(re.search(r"[^\W\d]{2}", cell_of(row, column))) for row in rows) > len(rows)
    ]
