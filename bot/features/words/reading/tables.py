"""From a list's text to rows of cells, with one separator for the whole of it."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.features.words.reading.data import read_data

_SAMPLE = 500
_GLOSSARY = r" [-–—/] |(?<=\w)[-–—] | ?(?:=>|->|:+|[=→]|[/#~^%$&]{2,}) ?"
_ALIGNED = r"(?<=\S) {2,}(?=\S)"
# Where two are as common, the first wins: a clue is likelier to hold a comma than a tab.
_SEPARATORS = {"\t": "\t", "|": r"\|", ";": ";", ",": ",", _GLOSSARY: _GLOSSARY, _ALIGNED: _ALIGNED}
_NOT_DATA = re.compile(r"""\s*(?:"?sep=.|```\w*|[-=_*|:+\s]{3,}$|[\s,;"|]*$)""", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"[\s|:]*\|[\s:]*-[-\s|:]*|[\s:]*-+[\s:]*\|[-\s|:]*")
_BOLD_ROW = re.compile(r"(?:[\s|]*\*\*[^*|]+\*\*){2,}[\s|]*")
_COMMENT = re.compile(r"\s*(?:#(?![;,\t])|//)")
_NUMBERING = re.compile(r"^ *(?:[0-9]+ ?[-.)/:°]+ *|[-–•*+] +(?:\[[ x]\] )?)(?=[^\d\s])")
_BARE_NUMBER = re.compile(r"^ *[0-9]+ +(?=[^\W\d])")
_LAST_NUMBER = re.compile(r" +[0-9][0-9.]*$")
_QUOTED = re.compile(r'"[^"]*"')
_TOKEN = re.compile(r""""([^"]*)"|[“„]([^”“]*)[”“]|«([^»]*)»|‘([^‘]*?)’(?!\w)|(\S+)""")
_LONGEST_PHRASE = 4  # words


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


def split(text: str, *, by_spaces: bool = False) -> Table:
    if found := read_data(text):
        keys, rows = found
        is_wide = any(len(row) > 1 for row in rows)
        return Table(Layout.PAIRS if is_wide else Layout.LINES, rows, heading=keys)
    lines = text.replace("\ufeff", "").splitlines()
    if "|" in text and any(map(_MARKDOWN_RULE.fullmatch, lines[:_SAMPLE])):
        return _markdown_tables(lines)
    lines = _unfolded([line for line in lines if not _NOT_DATA.match(line)])
    titles = [line for line in lines if _COMMENT.match(line)]
    lines = _unnumbered([line for line in lines if not _COMMENT.match(line)])
    separator = _separator(lines[:_SAMPLE])
    if separator is None:
        crowded = sum(len(line.split()) > _LONGEST_PHRASE for line in lines[:_SAMPLE])
        has_quotes = sum(
            len(_TOKEN.findall(line)) > 1 and bool(re.search('["“«]', line))
            for line in lines[:_SAMPLE]
        )
        if by_spaces or len(lines) == 1 or 2 * max(crowded, has_quotes) > len(lines[:_SAMPLE]):
            rows = [["".join(token)] for line in lines for token in _TOKEN.findall(line)]
            return Table(Layout.SPACES, rows, titles)
        return Table(Layout.LINES, [[line] for line in lines], titles)
    if separator in (_GLOSSARY, _ALIGNED):
        return Table(
            Layout.PAIRS, [re.split(separator, line, maxsplit=1) for line in lines], titles
        )
    if separator == "|":
        lines = [line.strip().strip("|") for line in lines]
    return Table(Layout.CELLS, _cells(lines, separator), titles)


def _markdown_tables(lines: list[str]) -> Table:
    """The rows of all of a page's tables, without their headings or the prose around them."""
    table = Table(Layout.CELLS, [])
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        cells = [cell.strip() for cell in line.strip().removeprefix("|").split("|")]
        is_heading = bool(_MARKDOWN_RULE.fullmatch(below))
        if _NOT_DATA.match(line):
            continue
        if is_heading and not table.heading and not table.rows:
            table.heading = cells
        elif is_heading or "|" not in line or _BOLD_ROW.fullmatch(line):
            table.titles.append(line.strip())
        else:
            table.rows.append(cells)
    return table


def _unfolded(lines: list[str]) -> list[str]:
    """A slash option has one line only, so its entries stand side by side."""
    if len(lines) != 1:
        return lines
    for between, within in ((";", _GLOSSARY), (",", _GLOSSARY), (r"\|", _GLOSSARY), (";", ",")):
        parts = [part for part in re.split(between, lines[0]) if part.strip()]
        if len(parts) > 1 and all(len(re.findall(within, part)) == 1 for part in parts):
            return parts
    parts = re.split(" [-–—/] ", lines[0])
    return parts if len(parts) > 2 and not re.search("[:=,;]", lines[0]) else lines


def _unnumbered(lines: list[str]) -> list[str]:
    """A bare number is a line's rank or its count only where most lines have one."""
    sample = lines[:_SAMPLE]
    ranked = sum(bool(_NUMBERING.match(line) or _BARE_NUMBER.match(line)) for line in sample)
    lines = [_NUMBERING.sub("", line) for line in lines]
    if len(sample) > 1 and 2 * ranked > len(sample):
        return [_BARE_NUMBER.sub("", line) for line in lines]
    if (
        len(sample) > 1
        and all(_LAST_NUMBER.search(line) for line in sample[1:])
        and not _separator(sample)
    ):
        return [_LAST_NUMBER.sub("", line) for line in lines]
    return lines


def _separator(lines: Sequence[str]) -> str | None:
    bare = [_QUOTED.sub("x", line).strip(" ") for line in lines]
    places = {
        separator: [found.start() for line in bare if (found := re.search(pattern, line))]
        for separator, pattern in _SEPARATORS.items()
    }
    if len(lines) == 1:
        del places[_ALIGNED]
    most = max(map(len, places.values()))
    if not most:
        return None
    common = [separator for separator, found in places.items() if len(found) >= 0.9 * most]

    def mean_place(separator: str) -> float:
        return sum(places[separator]) / len(places[separator])

    # In "word : this, that", the glossary's mark comes first.
    if _GLOSSARY in common and common[0] != "\t" and mean_place(_GLOSSARY) < mean_place(common[0]):
        return _GLOSSARY
    return common[0]


def _cells(lines: list[str], separator: str) -> list[list[str]]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quote must not swallow the lines below it
        return [line.split(separator) for line in lines]
