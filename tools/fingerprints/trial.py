"""How recognition fares on each owner's inputs, with fingerprints built from the others' only."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.fingerprints import Known
from bot.features.submarine.puzzles.identification import identify
from bot.features.submarine.puzzles.naming import Name, Puzzle
from tools.fingerprints.corpus import files_by_puzzle, text_of


def try_owner(folder: Path, known: Known, counts: Counter[str], times: list[float]) -> None:
    """A slip that is taken may still get no answer, since the solver refuses most of them."""
    for puzzle, (path, *_) in files_by_puzzle([folder]).items():
        text = text_of(path)
        started = time.perf_counter()
        counts[f"bare: {_outcome(text, Name(), puzzle, known)}"] += 1
        times.append(time.perf_counter() - started)
        counts[f"named: {_outcome(text, Name(*puzzle), puzzle, known)}"] += 1
        counts[f"day alone: {_outcome(text, Name(day=puzzle.day), puzzle, known)}"] += 1
        for slip in filter(puzzle.is_next_to, known):
            counts[f"one day or year off: {_outcome(text, Name(*slip), puzzle, known)}"] += 1
        for cut in _cuts(text):
            for name in (Name(), Name(*puzzle)):
                counts[f"cut to half or less: {_outcome(cut, name, None, known)}"] += 1


def _cuts(text: str) -> Sequence[str]:
    half = text[: len(text) // 2]
    cuts = (half, half.rpartition("\n")[0], half[: len(half) // 2], half[:1990])
    return [cut for cut in dict.fromkeys(cuts) if cut.strip()]


def _outcome(text: str, name: Name, truth: Puzzle | None, known: Known) -> str:
    try:
        found = identify(text, name, known)
    except Refusal:
        return "no answer"
    if found.doubt:
        return "taken, with a warning"
    return "right" if found.puzzle == truth else "WRONG"
