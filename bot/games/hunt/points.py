"""What a won hunt pays."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

MAX_POT = 10
BONUS = 2
BONUS_FROM_WINDOWS = 100


def points_of_a_win(
    windows: int, loss: int, players: Sequence[int], narrowings: Sequence[float]
) -> dict[int, int]:
    """`loss` is what the jumps over par cost. Each jump divided the windows by its narrowing."""
    finder = players[-1]
    bits: defaultdict[int, float] = defaultdict(float)
    for player, narrowing in zip(players, narrowings, strict=True):
        if narrowing > 1:
            bits[player] += math.log2(narrowing)
    pot = max(1, min(MAX_POT, round(math.log2(windows))) - loss)
    points = {finder: 0} | _share(pot, bits or {finder: 1})
    if windows >= BONUS_FROM_WINDOWS:
        if not loss:
            points = {player: share + BONUS for player, share in points.items()}
        points[finder] += BONUS
    return points


def _share(pot: int, weights: Mapping[int, float]) -> dict[int, int]:
    """Split a pot into whole shares. What rounding leaves goes to the largest remainders."""
    exact = {player: pot * weight / sum(weights.values()) for player, weight in weights.items()}
    shares = {player: int(share) for player, share in exact.items()}
    by_remainder = sorted(exact, key=lambda player: shares[player] - exact[player])
    for player in by_remainder[: pot - sum(shares.values())]:
        shares[player] += 1
    return shares
