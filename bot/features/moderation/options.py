"""What may follow `!exclure`."""

import re

from bot.core.refusal import Refusal
from bot.text.spelling import fold

DAY = 24 * 3600
MAX_DAYS = 365
_UNITS = {"m": 60, "h": 3600, "j": DAY, "d": DAY}
_PART = r"([0-9]{1,6}) ?(minutes?|min|mn|m|heures?|hours?|h|jours?|j|days?|d)"
_DURATION = rf"(?:{_PART} ?){{1,3}}(?:(?<=h)[0-5][0-9])?"  # such as 2h, 1j 12h or 1h30
_LEADING = re.compile(rf"(?i){_DURATION}(?:\s+|$)")
_NUMBER = re.compile(r"\s+(?=[0-9])")
_MOST_PARTS = 3


def readings(text: str) -> list[tuple[str, str]]:
    """The ways to split a line into a member and a duration, with the longest name first.

    A name may end in a number, so only the server's players can tell which is meant.
    """
    if mention := re.search(r"<@!?[0-9]+>", text):
        return [(mention[0], text.replace(mention[0], "", 1))]
    gaps = list(_NUMBER.finditer(text))[-_MOST_PARTS:]
    ways = [(text, ""), *((text[: gap.start()], text[gap.end() :]) for gap in reversed(gaps))]
    if leading := _LEADING.match(text):
        if not text[leading.end() :]:
            raise Refusal("exclude-usage")
        ways.append((text[leading.end() :], leading[0]))
    return ways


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
