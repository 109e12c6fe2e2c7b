"""Why an input, or one of its lines, cannot be read."""

import difflib
import re

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.dive.lines import MAX_DIGITS, ORDERS, entries, parse

_LOOKED_AT = 200  # characters of a line; a giant one must not make the diagnosis slow

_FEW_LINES = 12
_SITE_REFUSALS = {
    "Puzzle inputs differ by user": "sub-logged-out",
    "before it unlocks": "sub-too-early",
    "404 Not Found": "sub-not-found",
}
_CODE = re.compile(
    r"""
    ^\s*(?: (?:const|let|var|def|fn|func|class|public|package|import|using|namespace|export)\ \w
          | from\ \S+\ import\b | \#include | \#!/ | module\.exports )
    | \w\ ?=\ ?(?:[fr@]?["'`]|[\[({]) | \w\(.*\)\ ?[;{]\s*$
    """,
    re.VERBOSE,
)
_NUMBER_LIST = re.compile(r"""\s*"?-?[0-9]+(?:"?\s*[,;]\s*"?-?[0-9]+){2,}""")
# These numbers are not depths: rows of bits, grids of digits, and signed changes.
_OTHER_NUMBERS = (re.compile("[01]{5,}"), re.compile("[0-9]{10,}"), re.compile("[+-][0-9]+"))
_CALENDAR = re.compile(
    r"""
      [0-9]+([-/])[0-9]+\1[0-9]+ (?:\D[0-9]+:[0-9:]+)? | (?<![0-9])20[1-3][0-9]\b
    | (?:day|jour|part|partie|input|puzzle|exercice|sheet|feuil|feuille|table|column|colonne)
      [\ _\#-]?[0-9]{1,2}\b
    """,
    re.VERBOSE,
)
_NO_VALUE = re.compile(r"\W*(?:n/?a|nan|null|none)\W*")


class OtherPuzzle(Refusal):
    """An input that is not a damaged day 1 or 2, but some other puzzle's."""


def check_not_an_error_page(text: str) -> None:
    for phrase, key in _SITE_REFUSALS.items():
        if phrase in text:
            raise Refusal(key)


def check_head(lines: list[str], *, is_sonar: bool = False) -> None:
    """Refuse a file whose first filled lines show that it is no input of these puzzles."""
    head = [line[:_LOOKED_AT].strip() for line in lines]
    check_not_an_error_page("\n".join(head))
    if code := next(filter(_CODE.search, head), None):
        raise Refusal("sub-source-code", quote=code)
    if not is_sonar and _has_other_numbers(head):
        raise OtherPuzzle("sub-other-puzzle", quote=head[0])
    parts = [entry for line in head for entry in entries(line)]
    ours = sum(parse(entry) is not None or bool(_nearest_order(entry)) for entry in parts)
    # Most lines must be orders or depths, since other puzzles have a few that look like them.
    if not ours or (len(parts) > _FEW_LINES and 2 * ours < len(parts)):
        if _NUMBER_LIST.match(head[0]) and "->" not in head[0]:
            raise OtherPuzzle("sub-number-list", quote=head[0])
        raise OtherPuzzle("sub-other-puzzle", quote=head[0])


def _has_other_numbers(head: list[str]) -> bool:
    bits, grid, signed = (all(map(shape.fullmatch, head)) for shape in _OTHER_NUMBERS)
    is_block = len(head) > 1 and len(set(map(len, head))) == 1
    return (is_block and (bits or grid)) or (signed and any("+" in line for line in head))


def is_title(line: str) -> bool:
    """Whether an unreadable line above the data is a heading, rather than damaged data."""
    line = line[:_LOOKED_AT].lower()
    words = re.findall(r"[^\W\d]+", line)
    starts_like_an_order = bool(words) and _nearest_order(words[0]) and len(words) <= 3
    if starts_like_an_order or _nearest_order(line) or set(words) & set(ORDERS):
        return False
    # A number that is no date, year or day could be the first depth, behind a few words.
    rest = _CALENDAR.sub("", line)
    has_value = re.search(r"\d" if len(words) <= 1 else r"\b\d+\W*$", rest)
    return not has_value and not _NO_VALUE.fullmatch(line)


def explain(number: int, entry: str) -> Refusal:
    """The refusal for an unreadable line, with the likeliest cause."""
    line = entry[:_LOOKED_AT].strip()
    order = _nearest_order(line)
    values = re.findall(r"[+-]?[0-9]+", line)

    def because(key: str, **details: str | int) -> Refusal:
        return Refusal(key, line=str(number), quote=line, **details)

    # Members copy the suggested line, so it shows X unless this line's number is certain.
    value = values[0] if order and len(values) == 1 and len(values[0]) <= MAX_DIGITS else "X"
    example = f"{order or 'forward'} {value}"
    if parse(entry) is not None:
        return because("line-mixed")
    if _NUMBER_LIST.match(line):
        return because("line-number-list")
    if re.search(r"[0-9][.,][0-9]|\s\.[0-9]", line):
        return because("line-fraction")
    if any(len(value.lstrip("+-")) > MAX_DIGITS for value in values):
        return because("line-too-many-digits", most=MAX_DIGITS)
    if order and not values and order.startswith(_letters(line)):
        return because("line-no-value" if order == _letters(line) else "line-cut", fix=example)
    if order and order not in re.findall("[a-z]+", line.lower()):
        return because("line-misspelt", order=order, fix=example)
    return because("line-unreadable", fix=example)


def _letters(line: str) -> str:
    return "".join(filter(str.isalpha, line.lower()))


def _nearest_order(line: str) -> str | None:
    """The order that a short line seems to be aiming at."""
    words: list[str] = re.findall(r"[^\W\d]+", line.lower())
    if not words or len(words) > 2:
        return None
    whole = "".join(words)
    for order in ORDERS:
        is_cut = order.startswith(whole) and (len(whole) > 1 or not re.search(r"\d", line))
        if is_cut or sorted(whole) == sorted(order):
            return order
    for attempt in (whole, *words):
        # One wrong letter is half of "up", so a value must confirm it.
        cutoff = 0.5 if len(attempt) == 2 and re.search(r"\d", line) else 0.7
        if close := difflib.get_close_matches(attempt, ORDERS, n=1, cutoff=cutoff):
            return close[0]
    return None
