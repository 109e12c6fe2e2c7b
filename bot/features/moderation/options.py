"""What may follow `!exclure`."""

import re

from bot.core.refusal import Refusal
from bot.core.spelling import fold

DAY = 24 * 3600
MAX_DAYS = 365
_UNITS = {"m": 60, "h": 3600, "j": DAY, "d": DAY}
_PART = r"([0-9]{1,6}) ?(minutes?|min|mn|m|heures?|hours?|h|jours?|j|days?|d)"
_DURATION = rf"(?:{_PART} ?){{1,3}}(?:(?<=h)[0-5][0-9])?"  # such as 2h, 1j 12h or 1h30
_AT_EITHER_END = re.compile(rf"(?i)\s(?:{_DURATION}|[0-9]+ ?\w*)$|^{_DURATION}(?:\s|$)")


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
    seconds = 0
    if re.fullmatch(_DURATION, text := fold(text)):
        parts = re.findall(_PART, text + "m" if text[-1].isdigit() else text)
        seconds = sum(int(count) * _UNITS[unit[0]] for count, unit in parts)
    if not 0 < seconds <= MAX_DAYS * DAY:
        raise Refusal("exclude-duration", days=MAX_DAYS)
    return seconds
