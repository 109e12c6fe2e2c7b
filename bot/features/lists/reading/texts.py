"""Splits a text into rows of cells, at one separator."""

import re
from functools import partial

from bot.features.lists.reading import exports
from bot.features.lists.reading.tables import Row, Separator, Table

_CSV = {Separator.TAB: "\t", Separator.PIPE: "|", Separator.SEMICOLON: ";", Separator.COMMA: ","}
_STRONG_MARK, _SPACED_DASH = r"=>|-+>|[:=→]+", r" [-–—]+ |(?<=\w)[-–—] "
# What a line must hold for each separator to be of any use.
SIGNS = {
    **{separator: re.escape(mark) for separator, mark in _CSV.items()},
    Separator.COLON: ":",
    Separator.MARK: f"{_STRONG_MARK}|{_SPACED_DASH}",
    Separator.GAP: r"(?<=\S) {2,}(?=\S)",
    Separator.BRACKETS: r"\(.*\)",
    Separator.DASH: "[-–—]",
    Separator.SLASH: "/",
    Separator.SPACE: r"\S \S",
    Separator.FIRST_SPACE: r"\S \S+ \S",
    Separator.CARDS: r"[\t:].*[;,|].*[\t:]|,.*;.*,",
    Separator.NEXT_LINE: "",
    Separator.NONE: "",
}
# Markdown's rules and fences.
_RULE = re.compile(r"(?:[\s|:]*[-=_*]{3}|\s*\|[\s:]*-)[-=_*|:+\s]*|\s*```\w*\s*")
_WORD_OR_QUOTE = re.compile(r""""([^"]*)"|[“„]([^”“]*)[”“]|«([^»]*)»|‘([^‘]*?)’(?!\w)|(\S+)""")


def split(text: str, separator: Separator) -> list[Table]:
    """A JSON text may hold several tables. Any other is one."""
    if separator == Separator.ANKI:
        return [Table(exports.anki_rows(text))]
    if separator in (Separator.JSON, Separator.JSON_KEYS):
        return exports.json_tables(text, by_key=separator == Separator.JSON_KEYS)
    lines = ["" if _RULE.fullmatch(line) else line for line in text.split("\n")]
    if separator == Separator.NEXT_LINE:
        lines = [line for line in lines if line.strip()]
        return [Table([lines[at : at + 2] for at in range(len(lines))], step=2)]
    if separator == Separator.CARDS:
        return [Table(_cards(" ".join(lines)))]
    if separator == Separator.PIPE:  # a Markdown table has one at each end of a line
        lines = [line.strip().strip("|") for line in lines]
    if separator in _CSV:
        return [Table(exports.csv_rows(lines, _CSV[separator]))]
    return [Table(list(map(partial(_cells, separator), lines)))]


def _cells(separator: Separator, line: str) -> Row:
    match separator:
        case Separator.COLON:
            return line.split(":", 1)
        case Separator.MARK:  # in "go - went - gone : aller", the dashes stay in the word's cell
            mark = _STRONG_MARK if re.search(_STRONG_MARK, line) else _SPACED_DASH
            return re.split(mark, line, maxsplit=1)
        case Separator.DASH:  # a dash between spaces comes first, since a word may hold a hyphen
            return re.split(_SPACED_DASH if re.search(_SPACED_DASH, line) else "[-–—]+", line)
        case Separator.GAP | Separator.SLASH:
            return re.split(SIGNS[separator], line)
        case Separator.BRACKETS:
            return line.strip().removesuffix(")").split("(", 1)
        case Separator.SPACE:
            return ["".join(parts) for parts in _WORD_OR_QUOTE.findall(line)]
        case Separator.FIRST_SPACE:
            return line.split(maxsplit=1)
    return [line]


def _cards(text: str) -> list[Row]:
    """A clue may hold a semicolon too, so a card starts only where a word and its mark follow."""
    inside = next((mark for mark in "\t:" if mark in text), ",")
    between = next((mark for mark in ";|" if mark in text), ",")
    cards = re.split(f"[{between}](?=[^{between}]*{inside})", text.rstrip(f"{between} "))
    return [card.split(inside, 1) for card in cards]
