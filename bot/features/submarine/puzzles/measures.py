"""What is measured of a text. One generator makes a puzzle's inputs, so they measure alike."""

import hashlib
import math
import re
import zlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import Self

_SAMPLE = 40_000  # characters. All but a few inputs are shorter


def kind_of(char: str) -> str:
    """Digits are one kind, and so are the letters of each case. Any other mark is its own."""
    return "0" if char.isdigit() else "a" if char.islower() else "A" if char.isupper() else char


@dataclass(frozen=True)
class Sample:
    text: str  # without the spaces at the ends of its lines
    rows: list[str]
    measures: dict[str, float]  # those that grow with the text are logarithms
    shares: dict[str, float]  # each character's share of the text
    kinds: frozenset[str]  # the kinds of character that it holds

    @classmethod
    def of(cls, text: str) -> Self:
        """Measure a text, which must not be blank."""
        rows = [row.rstrip() for row in text.rstrip().lstrip("\n").split("\n")]
        text = "\n".join(rows)
        head, widths = text[:_SAMPLE], [len(row) for row in rows]
        numbers = [int(number) for number in re.findall("[0-9]{1,18}", head)]
        rises = sum(before < after for before, after in pairwise(numbers))
        measures = {
            "size": math.log(len(text)),
            "lines": math.log(len(rows)),
            "widest_line": math.log(max(widths)),
            "usual_line": math.log(1 + median(widths)),
            "squareness": math.log(len(rows) / max(widths)),
            "blank_lines": math.log(1 + widths.count(0)),
            # The constants keep these two steady where there are only a few numbers.
            "number_length": math.log(
                1 + sum(math.log10(1 + n) for n in numbers) / (len(numbers) + 4)
            ),
            "rising_numbers": (rises + 5) / (len(numbers) + 10),
            "packed_size": math.log(len(zlib.compress(head.encode(errors="replace"))) / len(head)),
        }
        shares = {char: count / len(head) for char, count in Counter(head).items()}
        return cls(text, rows, measures, shares, frozenset(map(kind_of, shares)))

    @cached_property
    def digest(self) -> str:
        """A short hash of the text, by which a published example is recognised."""
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:10]

    @property
    def ending(self) -> str:
        return kind_of(self.text[-1])

    @property
    def is_rectangle(self) -> bool:
        return len(self.rows) > 1 and len(set(map(len, self.rows))) == 1
