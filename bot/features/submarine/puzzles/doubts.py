"""The reasons to think that a text is a damaged input, or another puzzle's."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from bot.core.refusal import Detail
from bot.core.wording import Wording
from bot.features.submarine.puzzles.fingerprints import FITS, Fingerprint
from bot.features.submarine.puzzles.measures import Sample, kind_of
from bot.features.submarine.puzzles.naming import Puzzle

_FEWEST_COMPARED, _MOST_COMPARED = 10, 100  # the lines that a last line is compared with


class Doubt:
    """`reason` names an attribute of the message `sub-doubt`."""

    def __init__(self, reason: str, rivals: Iterable[Puzzle] = (), **details: Detail) -> None:
        self.reason = reason
        self.rivals = list(rivals)  # the other puzzles that the text may be for
        self._details = details

    def line(self, t: Wording) -> str:
        details = {name: v(t) if callable(v) else v for name, v in self._details.items()}
        return f"⚠️ {t(f'sub-doubt.{self.reason}', **details)}"


def doubt_about(sample: Sample, fingerprint: Fingerprint) -> Doubt | None:
    """The plainest way in which a text is unlike the puzzle's real inputs, if there is one."""
    low, high = fingerprint.ranges["size"]
    if not low <= sample.measures["size"] <= high:
        return Doubt("size", size=len(sample.text.encode()), usual=fingerprint.size)
    if fingerprint.width not in (None, len(sample.text)):
        return Doubt("size", size=len(sample.text.encode()), usual=fingerprint.width or 0)
    if fingerprint.lines not in (None, len(sample.rows)):
        return Doubt("lines", lines=len(sample.rows), usual=fingerprint.lines or 0)
    if foreign := fingerprint.foreign(sample) - {"\n", " "}:
        rows = enumerate(sample.rows, 1)
        return odd_line(*next(each for each in rows if foreign & set(map(kind_of, each[1]))))
    # The lines of a drawing end wherever the drawing does, so a short one means nothing.
    if not fingerprint.is_padded and (doubt := short_last_line(sample.rows)):
        return doubt
    return Doubt("shape") if fingerprint.distance(sample) > FITS else None


def short_last_line(rows: Sequence[str]) -> Doubt | None:
    """A cut often leaves the last line, or its last word, shorter than in any line before it."""
    rows = [row for row in rows[-_MOST_COMPARED - 1 :] if row]
    if len(rows) <= _FEWEST_COMPARED:
        return None
    *before, last = rows
    if any(length(last) < min(map(length, before)) for length in (len, _last_word_length)):
        return Doubt("last-line", quote=partial(Wording.quoted, text=last[-30:]))
    return None


def odd_line(number: int, line: str) -> Doubt:
    return Doubt("line", line=str(number), quote=partial(Wording.quoted, text=line, length=30))


def _last_word_length(row: str) -> int:
    return len(re.split("[ ,]", row)[-1])
