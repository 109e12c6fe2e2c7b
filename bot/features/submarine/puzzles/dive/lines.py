"""What one line of input means."""

import re

from bot.features.submarine.puzzles.dive.days import Order

MAX_DIGITS = 9
ORDERS = {"forward": (1, 0), "down": (0, 1), "up": (0, -1)}

# What editors, spreadsheets and Markdown put around and between the parts of a line.
_GAP = r"""[\s,;"'`“”‘’\ufeff\u200b\x1a]"""
_WORD = "|".join(ORDERS)
_LINE = re.compile(
    rf"{_GAP}*+(?:({_WORD}){_GAP}*+)?([+−-]?[0-9]{{1,{MAX_DIGITS}}}){_GAP}*+",
)
_BLANK = re.compile(rf"{_GAP}*+|\s*+```[a-z]*+\s*+")
_ORDER_WORD = re.compile(_WORD, re.IGNORECASE)

BETWEEN_ORDERS = re.compile(rf"(?<=[0-9]){_GAP}++(?=[a-zA-Z])")


def is_blank(line: str) -> bool:
    return bool(_BLANK.fullmatch(line))


def entries(line: str) -> list[str]:
    """The line itself, each of its orders if it holds several, or nothing if it is blank."""
    if is_blank(line):
        return []
    parts = BETWEEN_ORDERS.split(line)
    if len(parts) > 1 and _ORDER_WORD.search(line) and re.search("[0-9]", parts[1]):
        return parts
    return [line]


def parse(entry: str) -> Order | int | None:
    """An order of day 2, a depth of day 1, or None if the entry is neither."""
    match = _LINE.fullmatch(entry.lower())
    if not match:
        return None
    value = int(match[2].replace("−", "-"))
    if not match[1]:
        return value
    forward, down = ORDERS[match[1]]
    return forward * value, down * value
