"""What each puzzle's inputs measure. `tools/fingerprints` builds them from real inputs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import Puzzle
from bot.resources import DATA

PATH = DATA / "puzzles.jsonl"
_LONG, _RARE = 1000, 0.02
FITS = 1  # a text within this distance measures like the puzzle's real inputs


@dataclass(frozen=True, slots=True)
class Fingerprint:
    size: int  # the rough size of a usual input
    lines: int | None  # the number of lines, if every input has the same
    width: int | None  # if every input is one long line of that many characters
    ranges: dict[str, list[float]]  # the lowest and highest value of each measure
    shares: dict[str, float]  # each character's average share of the text
    shares_leeway: float
    always: str  # the kinds of character that every input holds
    ever: str  # the kinds of character that some input holds
    ending: str | None  # the kind of the last character, if that never varies
    is_grid: bool
    is_padded: bool  # spaces at the ends of its lines keep it a rectangle
    # The published examples, by digest, with whether the solver gets each right. None if unknown.
    examples: dict[str, bool | None]
    summed_parts: Sequence[int] = ()  # those whose answer is the sum of each line's own answer

    @property
    def has_fixed_length(self) -> bool:
        """Whether a file that lost even one character would be noticed."""
        return bool(self.width or (self.is_grid and self.lines))

    def dwarfs(self, text: str) -> bool:
        """Whether a real input is over three times the size of the text."""
        return self.size > 3 * len(text)

    def distance(self, sample: Sample) -> float:
        """How unlike the puzzle's inputs a sample is, judged by its oddest trait alone."""
        distances = [
            abs(2 * sample.measures[name] - low - high) / (high - low)
            for name, (low, high) in self.ranges.items()
        ]
        distances.append(self.share_gap(sample) / self.shares_leeway)
        if odd_kinds := len(self.lacking(sample) | self.foreign(sample)):
            distances.append(0.6 + 0.8 * odd_kinds)
        unseen = sum(share for char, share in sample.shares.items() if char not in self.shares)
        # The sample has many of a character that real inputs lack.
        if self.size > _LONG and unseen > _RARE:
            distances.append(1.5)
        if self.ending not in (None, sample.ending):
            distances.append(1.2)
        if self.is_grid and not sample.is_rectangle:
            distances.append(2)
        return max(distances)

    def share_gap(self, sample: Sample) -> float:
        """How much the mix of characters differs, from 0 for the same to 2 for none in common."""
        shared = (min(share, sample.shares.get(char, 0)) for char, share in self.shares.items())
        return 2 - 2 * sum(shared)

    def lacking(self, sample: Sample) -> frozenset[str]:
        return frozenset(self.always) - sample.kinds

    def foreign(self, sample: Sample) -> frozenset[str]:
        return sample.kinds - frozenset(self.ever)

    def trusts_as_example(self, sample: Sample) -> bool:
        """Whether the solver can be trusted on a small input.

        It cannot where the puzzle's examples use other constants than real inputs do.
        """
        if (is_right := self.examples.get(sample.digest)) is not None:
            return is_right
        verdicts = self.examples.values()
        return True in verdicts or False not in verdicts


Known = Mapping[Puzzle, Fingerprint]


@cache
def fingerprints() -> Known:
    rows = map(json.loads, PATH.read_text(encoding="utf-8").splitlines())
    return {Puzzle(*row.pop("puzzle")): Fingerprint(**row) for row in rows}
