"""The other puzzles, solved by PyPI's `advent-of-code`. It can hang, so it runs in a worker."""

import os
from collections.abc import Callable
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.naming import LAST_PUZZLE, Puzzle
from bot.features.submarine.puzzles.own import circuits, keypads, market, robots

MAX_CHARACTERS = 1 << 20  # five times the largest real input
SLOW = (Puzzle(2016, 5), Puzzle(2016, 14), Puzzle(2024, 22))  # these take seconds on a real input
_OWN_PARTS: dict[tuple[Puzzle, int], Callable[[str], int]] = {
    (Puzzle(2024, 14), 2): robots.seconds_until_the_tree,
    (Puzzle(2024, 21), 1): partial(keypads.complexity, arrow_pads=2),
    (Puzzle(2024, 21), 2): partial(keypads.complexity, arrow_pads=25),
    (Puzzle(2024, 22), 2): market.most_bananas,
    (Puzzle(2025, 8), 2): circuits.last_link,
}
# For later puzzles, the library's last release for Python 3.11 raises or gives a placeholder.
_LAST_BEFORE_PYTHON_3_12 = Puzzle(2024, 22)


@cache
def last_solved() -> Puzzle | None:
    """The last puzzle that the installed library solves, or None if there is no library."""
    try:
        is_current = metadata.version("advent-of-code").startswith("2025")
    except metadata.PackageNotFoundError:
        return None
    return LAST_PUZZLE if is_current else _LAST_BEFORE_PYTHON_3_12


def require_solved(puzzle: Puzzle) -> None:
    if all((puzzle, part) in _OWN_PARTS for part in puzzle.parts):
        return
    if not (last := last_solved()):
        raise Refusal("sub-no-library", puzzle=puzzle.name)
    if puzzle > last:
        raise Refusal("sub-needs-newer-python", puzzle=puzzle.name)


def solve_part(puzzle: Puzzle, part: int, text: str) -> str | None:
    """None if the library cannot make sense of the text."""
    if own := _OWN_PARTS.get((puzzle, part)):
        try:
            return str(own(text))
        except ValueError:
            return None
    try:
        import advent_of_code
    except ImportError as error:
        raise Refusal("sub-no-library", puzzle=puzzle.name) from error
    log = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)  # a panic may quote the input, and inputs are never kept
        answer = str(advent_of_code.solve(puzzle.year, puzzle.day, part, text))
        # The library writes "?" for a letter that it cannot read.
        return answer if answer and "?" not in answer else None
    except BaseException:  # a Rust panic is not an Exception
        return None
    finally:
        os.dup2(log, 2)
        os.close(log)
