"""The other puzzles, solved by PyPI's `advent-of-code`. It can hang, so it runs in a worker."""

import os
from pathlib import Path

from bot.core.refusal import Refusal
from bot.games.submarine.naming import Puzzle

# Past this one, the library raises, or answers with a placeholder.
LAST_SOLVED = Puzzle(2024, 22)
MAX_BYTES = 1 << 20  # five times the largest real input


def solve_part(puzzle: Puzzle, part: int, text: str) -> str | None:
    """None if the library cannot make sense of the text."""
    try:
        import advent_of_code
    except ImportError as error:
        raise Refusal("sub-no-library") from error
    log = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)  # a panic may quote the input, and inputs are never kept
        answer = str(advent_of_code.solve(puzzle.year, puzzle.day, part, text))
        return answer if answer and "?" not in answer else None  # it stands for an unknown letter
    except BaseException:  # a panic is no Exception
        return None
    finally:
        os.dup2(log, 2)
        os.close(log)
