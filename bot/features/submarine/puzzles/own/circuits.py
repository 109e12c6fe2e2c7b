"""Day 8 of 2025, part 2, where the library's product overflows 32 bits on some inputs.

The pair that completes the circuit is the longest link of the boxes' minimum spanning tree.
"""

import math


def last_link(text: str) -> int:
    """The product of the x coordinates of the pair that completes the circuit."""
    newest, *others = (tuple(map(int, line.split(","))) for line in text.split())
    # For each loose box, its distance to the nearest box in the circuit, and that box.
    nearest = dict.fromkeys(others, (math.inf, newest))
    links = []
    while nearest:
        for box, known in nearest.items():
            nearest[box] = min(known, (math.dist(box, newest), newest))
        newest = min(nearest, key=nearest.__getitem__)
        length, partner = nearest.pop(newest)
        links.append((length, newest[0] * partner[0]))
    return max(links)[1]
