"""What may follow `!exclure`."""

import re

from bot.core.refusal import Refusal
from bot.core.spelling import fold

DAY = 24 * 3600
MAX_DAYS = 365
_UNITS = {"m": 60, "h": 3600, "j": DAY, "d": DAY}
_DURATION = r"([0-9]{1,6}) ?(m|min|minutes?|h|heures?|hours?|j|jours?|d|days?)"
_AT_EITHER_END = re.compile(rf"(?i)\s[0-9]+ ?\w*$|^{_DURATION}(?:\s|$)")


def parse_exclusion(text: str) -> tuple[str, int]:
    """The member as they were named, and for how many seconds."""
    if mention := re.search(r"<@!?[0-9]+>", text):
        return mention[0], parse_duration(text.replace(mention[0], "", 1))
    duration = _AT_EITHER_END.search(text)
    member = _AT_EITHER_END.sub("", text, count=1).strip()
    if not member:
        raise Refusal("exclude-usage")
    return member, parse_duration(duration[0] if duration else "")


def parse_duration(text: str) -> int:
    if not text.strip():
        return DAY
    given = re.fullmatch(_DURATION, fold(text))
    seconds = int(given[1]) * _UNITS[given[2][0]] if given else 0
    if not 0 < seconds <= MAX_DAYS * DAY:
        raise Refusal("exclude-duration", days=MAX_DAYS)
    return seconds
