"""From several owners' inputs of one puzzle to its fingerprint."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

from bot.features.submarine.puzzles.fingerprints import Fingerprint
from bot.features.submarine.puzzles.measures import Sample

# How far each measure may stray from a puzzle's usual value, even if all its known inputs agree.
LEEWAY = {
    "size": 0.08,
    "lines": 0.06,
    "widest_line": 0.15,
    "usual_line": 0.15,
    "squareness": 0.15,
    "blank_lines": 0.1,
    "number_length": 0.06,
    "rising_numbers": 0.04,
    "packed_size": 0.05,
}

# A few inputs never show a generator's whole range, so what they show is widened.
_WIDER, _SHARES_WIDER, _SHARES_LEEWAY = 1.8, 1.5, 0.03
_LONG_ENOUGH_TO_CUT, _MORE_THAN_HALF = 100, 0.56
_AGREEING = 4  # different inputs, for what they all have to count as a rule


def fingerprint(texts: Sequence[str]) -> Fingerprint:
    """Owners may have been given the same input, which then counts once."""
    by_text = {sample.text: sample for sample in map(Sample.of, texts)}
    samples = list(by_text.values())
    chars = sorted({char for sample in samples for char in sample.shares})
    line_counts, endings = {len(s.rows) for s in samples}, {s.ending for s in samples}
    is_grid = all(sample.is_rectangle for sample in samples)
    is_rule = len(samples) >= _AGREEING
    sizes = {len(sample.text) for sample in samples}
    is_long_and_even = len(sizes) == 1 and min(sizes) > _LONG_ENOUGH_TO_CUT
    found = Fingerprint(
        size=int(float(f"{median(len(sample.text) for sample in samples):.2g}")),
        lines=min(line_counts) if is_rule and len(line_counts) == 1 else None,
        width=min(sizes) if is_rule and line_counts == {1} and is_long_and_even else None,
        ranges={name: _range([s.measures[name] for s in samples], LEEWAY[name]) for name in LEEWAY},
        shares={c: round(fmean(s.shares.get(c, 0) for s in samples), 4) for c in chars},
        shares_leeway=1,
        always="".join(sorted(frozenset.intersection(*(s.kinds for s in samples)))),
        ever="".join(sorted(frozenset.union(*(s.kinds for s in samples)))),
        ending=min(endings) if len(endings) == 1 and not is_grid else None,
        is_grid=is_grid,
        is_padded=sum(map(_is_padded, texts)) > 1,
        examples={},
    )
    # An input is nearer to an average that it is part of than a new one will be.
    widest_gap = max(map(found.share_gap, samples)) * len(samples) / max(1, len(samples) - 1)
    found = replace(found, shares_leeway=round(widest_gap * _SHARES_WIDER + _SHARES_LEEWAY, 3))
    return _refusing_halves(found, samples)


def _range(values: Sequence[float], leeway: float) -> list[float]:
    middle, reach = (min(values) + max(values)) / 2, (max(values) - min(values)) / 2
    return [round(middle + side * (reach * _WIDER + leeway), 2) for side in (-1, 1)]


def _is_padded(text: str) -> bool:
    rows = [row for row in text.split("\n") if row]
    return (
        len(rows) > 3
        and any(row.endswith(" ") for row in rows)
        and len(set(map(len, rows[:3]))) == 1
    )


def _refusing_halves(found: Fingerprint, samples: Sequence[Sample]) -> Fingerprint:
    """Where sizes vary twofold, a small input cannot be told from half of a large one."""
    largest = max(samples, key=lambda sample: len(sample.text))
    rows, text = largest.rows, largest.text
    half = "\n".join(rows[: len(rows) // 2]) if len(rows) > 1 else text[: len(text) // 2]
    if (
        len(half) < _LONG_ENOUGH_TO_CUT
        or replace(found, ending=None).distance(Sample.of(half)) > 1.2
    ):
        return found
    smallest = round(math.log(_MORE_THAN_HALF * len(text)), 2)
    return replace(found, ranges=found.ranges | {"size": [smallest, found.ranges["size"][1]]})
