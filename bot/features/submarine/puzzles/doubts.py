"""The warnings shown above answers that may be wrong."""

from functools import partial

from bot.core.refusal import Detail
from bot.core.wording import Wording
from bot.features.submarine.puzzles.fingerprints import FITS, Fingerprint
from bot.features.submarine.puzzles.measures import Sample, kind_of


class Doubt:
    """A warning. `reason` names an attribute of the message `sub-doubt`."""

    def __init__(self, reason: str, **details: Detail) -> None:
        self.reason = reason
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
    return Doubt("shape") if fingerprint.distance(sample) > FITS else None


def odd_line(number: int, line: str) -> Doubt:
    return Doubt("line", line=str(number), quote=partial(Wording.quoted, text=line, length=30))
