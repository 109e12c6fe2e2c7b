"""Jumps as people type them."""

import re

from bot.core.refusal import Refusal
from bot.games.hunt.zones import Window
from bot.text.spelling import unwrap

_X, _Y, _GAP = "(?P<x>-?[0-9]{1,9})", "(?P<y>-?[0-9]{1,9})", "(?: ?[,;] ?| )"
_NAMED_X, _NAMED_Y = f"x ?[=:]? ?{_X}", f"y ?[=:]? ?{_Y}"
_ONE_NUMBER = re.compile("(?:[xy] ?= ?)?(-?[0-9]{1,9}|[1-9][0-9]? 0[0-9]{2})", re.IGNORECASE)
_JUMPS = [
    re.compile(rf"[(\[]? ?{shape} ?[)\]]?", re.IGNORECASE)
    for shape in (
        f"{_X}(?:{_GAP}| ?[x×] ?){_Y}",
        f"{_NAMED_X}{_GAP}?{_NAMED_Y}",
        f"{_NAMED_Y}{_GAP}?{_NAMED_X}",
    )
]


def read_jump(text: str) -> Window | int | None:
    text = unwrap(" ".join(text.split()).rstrip(" .!?"))
    if alone := _ONE_NUMBER.fullmatch(text):
        return int(alone[1].replace(" ", ""))
    match = next(filter(None, (jump.fullmatch(text) for jump in _JUMPS)), None)
    return Window(int(match["x"]), int(match["y"])) if match else None


def parse_jump(text: str, refusal: str = "jump-unreadable") -> Window | int:
    """The move for text that was explicitly given as a jump."""
    if (jump := read_jump(text)) is not None:
        return jump
    raise Refusal(refusal)
