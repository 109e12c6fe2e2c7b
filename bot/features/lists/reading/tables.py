"""From a list's text to rows of cells, with one separator for the whole of it."""

import re
from collections.abc import Sequence

from bot.features.lists.reading.data import read_data
from bot.features.lists.reading.declared import cells_of, read_declared
from bot.features.lists.reading.ways import EVERY_COLUMN, Layout, Separator, Table, Way

_SAMPLE = 500
_STRONG_MARK = r" ?(?:=>|->|:+|[=→]|[/#~^%$&]{2,}) ?"
_GLOSSARY = rf" [-–—/] |(?<=\w)[-–—] |{_STRONG_MARK}"
_ALIGNED = r"(?<=\S) {2,}(?=\S)"
# Where two separators are as common, the earlier one wins: a clue is likelier to hold a comma than
# a tab.
_SEPARATORS = {"\t": "\t", "|": r"\|", ";": ";", ",": ",", _GLOSSARY: _GLOSSARY, _ALIGNED: _ALIGNED}
_NOT_DATA = re.compile(r"""\s*(?:"?sep=.|```\w*|[-=_*|:+\s]{3,}$|[\s,;"|]*$)""", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"[\s|:]*\|[\s:]*-[-\s|:]*|[\s:]*-+[\s:]*\|[-\s|:]*")
_BOLD_ROW = re.compile(r"(?:[\s|]*\*\*[^*|]+\*\*){2,}[\s|]*")
_COMMENT = re.compile(r"\s*(?:#(?![;,\t])|//)")
_NUMBERING = re.compile(r"^ *(?:[0-9]+ ?[-.)/:°]+ *|[-–•*+] +(?:\[[ x]\] )?)(?=[^\d\s])")
_BARE_NUMBER = re.compile(r"^ *[0-9]+ +(?=[^\W\d])")
_LAST_NUMBER = re.compile(r" +[0-9][0-9.]*$")
_QUOTED = re.compile(r'"[^"]*"')
_QUOTED_CELL = re.compile(r'(?<![^\n;,\t|])"(?:[^"]|"")*+"(?![^\n;,\t|])')
_TOKEN = re.compile(r""""([^"]*)"|[“„]([^”“]*)[”“]|«([^»]*)»|‘([^‘]*?)’(?!\w)|(\S+)""")
_LONGEST_PHRASE = 4  # words


def split(text: str, way: Way) -> Table:
    text = text.replace("\ufeff", "")
    if way.separator is not None:
        return _split_at(text, way)
    if table := read_declared(text) or read_data(text):
        return table
    if "|" in text and any(map(_MARKDOWN_RULE.fullmatch, text.split("\n", _SAMPLE)[:_SAMPLE])):
        return _markdown_tables(text.splitlines())
    lines, comments = entry_lines(text)
    separator = _separator(lines[:_SAMPLE])
    if separator is None:
        if way.words == EVERY_COLUMN or _is_words_in_a_row(lines[:_SAMPLE]):
            rows = [["".join(token)] for line in lines for token in _TOKEN.findall(line)]
            return Table(Layout.SPACES, rows, comments)
        return Table(Layout.LINES, [[line] for line in lines], comments)
    if separator in (_GLOSSARY, _ALIGNED):
        return Table(Layout.PAIRS, _pairs(lines, separator), comments)
    if separator == "|":
        lines = [line.strip().strip("|") for line in lines]
    return Table(Layout.CELLS, cells_of(lines, separator), comments)


def entry_lines(text: str) -> tuple[list[str], list[str]]:
    """A line for each entry, without its numbering, and the comments."""
    lines, comments = _lines(text.replace("\ufeff", ""))
    return _unnumbered(_unfolded(lines)), comments


def _pairs(lines: list[str], separator: str) -> list[list[str]]:
    """Where most lines have a colon, a dash or a slash before it joins the forms of one word."""
    has_colons = 2 * sum(":" in line for line in lines) > len(lines)
    return [
        re.split(_STRONG_MARK if has_colons and ":" in line else separator, line, maxsplit=1)
        for line in lines
    ]


def _lines(text: str) -> tuple[list[str], list[str]]:
    """The lines of data, and the comments. A quoted cell stays on one line, whatever it holds."""
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = [line for line in text.splitlines() if not _NOT_DATA.match(line)]
    comments = [line for line in lines if _COMMENT.match(line)]
    return [line for line in lines if not _COMMENT.match(line)], comments


def _split_at(text: str, way: Way) -> Table:
    """Split a text at the separator that the list's owner has picked."""
    lines, comments = _lines(text)
    lines, separator = _unnumbered(lines), way.separator
    match separator:
        case Separator.NONE | None:
            return Table(Layout.LINES, [[line] for line in lines], comments)
        case Separator.NEXT_LINE:
            first = 1 if way.has_heading else 0  # a title takes one line, where an entry takes two
            rows = [lines[:first], *(lines[at : at + 2] for at in range(first, len(lines), 2))]
        case Separator.CARDS:  # a clue may hold a semicolon too, but then no tab follows it
            cards = re.split(r";(?=[^;]*\t)", " ".join(lines).rstrip("; "))
            rows = [card.split("\t", 1) for card in cards]
        case Separator.TAB | Separator.SEMICOLON | Separator.PIPE:
            rows = cells_of(lines, separator)
        case Separator.DASH:  # a dash between spaces is preferred, since a word may hold a hyphen
            dashes = (" [-–—] " if re.search(" [-–—] ", line) else "[-–—]+" for line in lines)
            rows = [re.split(*each, maxsplit=1) for each in zip(dashes, lines, strict=True)]
        case _:
            rows = [line.strip().split(separator, 1) for line in lines]
    return Table(Layout.PAIRS, rows, comments)


def _is_words_in_a_row(lines: Sequence[str]) -> bool:
    crowded = sum(len(line.split()) > _LONGEST_PHRASE for line in lines)
    quoted = sum(len(_TOKEN.findall(line)) > 1 and bool(re.search('["“«]', line)) for line in lines)
    return len(lines) == 1 or 2 * max(crowded, quoted) > len(lines)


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
    """Split a single line into its entries, as they are typed in a slash option."""
    if len(lines) != 1:
        return lines
    # A clue may hold commas too, so a new entry starts only before a word that has its own colon or
    # dash.
    for between in (";", r"\|", ","):
        parts = re.split(f"{between}(?=[^{between}]*(?:{_GLOSSARY}))", lines[0].rstrip(" ;|,"))
        if len(parts) > 1 and re.search(_GLOSSARY, parts[0]):
            return parts
    parts = [part for part in lines[0].split(";") if part.strip()]
    if len(parts) > 1 and all(re.match(r"[^,]*,(\S|[^,]*$)", part) for part in parts):
        return [part.replace(",", "\t", 1) for part in parts]
    parts = re.split(" [-–—/] ", lines[0])
    return parts if len(parts) > 2 and not re.search("[:=,;]", lines[0]) else lines


def _unnumbered(lines: list[str]) -> list[str]:
    """The lines without their numbering. A bare number is dropped only if most lines have one."""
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
    # In "big, large : grand", a comma followed by a space is punctuation, and separates no cells.
    is_prose = common[0] == "," and not any(re.search(r",\S", line) for line in bare)
    return _GLOSSARY if is_prose and _GLOSSARY in common else common[0]
