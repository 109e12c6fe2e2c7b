"""Folders of inputs: `OWNER/2021/07.txt`, and of examples: `2021/07-1.txt` with `07-1.answers`."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from bot.features.submarine.puzzles.naming import Puzzle
from bot.plumbing.decoding import read_text


def files_by_puzzle(folders: Iterable[Path]) -> dict[Puzzle, list[Path]]:
    found = defaultdict(list)
    for folder in folders:
        for path in sorted(folder.glob("20??/[0-2][0-9]*.txt")):
            found[Puzzle(int(path.parent.name), int(path.name[:2]))].append(path)
    return dict(sorted(found.items()))


def text_of(path: Path) -> str:
    return read_text(path.read_bytes())


def answers_to(path: Path) -> dict[int, str]:
    """By part, from the lines of the `.answers` file beside it. A part's line may be empty."""
    recorded = path.with_suffix(".answers")
    lines = text_of(recorded).splitlines() if recorded.exists() else []
    return {part: line for part, line in enumerate(lines, 1) if line}
