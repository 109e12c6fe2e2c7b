"""Build the fingerprints, or measure how well they recognise each owner's inputs."""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from bot.core.refusal import JobTooHeavy
from bot.core.workers import Worker
from bot.games.submarine import fingerprints, library
from bot.games.submarine.fingerprints import Fingerprint
from bot.games.submarine.measures import Sample
from bot.games.submarine.naming import LAST_PUZZLE, Puzzle
from tools.fingerprints.build import fingerprint
from tools.fingerprints.corpus import answers_to, files_by_puzzle, text_of
from tools.fingerprints.trial import try_owner


def learn(owners: Sequence[Path]) -> dict[Puzzle, Fingerprint]:
    by_puzzle = files_by_puzzle(owners).items()
    return {puzzle: fingerprint(list(map(text_of, paths))) for puzzle, paths in by_puzzle}


async def is_solved(path: Path, puzzle: Puzzle, known: Fingerprint, worker: Worker) -> bool | None:
    """False if the solver gives a wrong answer, and None if it gives none that can be checked."""
    text, verdicts = library.prepared(Sample.of(text_of(path)), known), set()
    for part, expected in answers_to(path).items():
        try:
            if answer := await worker.run(library.solve_part, puzzle, part, text):
                verdicts.add(answer == expected)
        except JobTooHeavy:
            pass
    return all(verdicts) if verdicts else None


async def build(owners: Sequence[Path], examples: Path) -> None:
    if library.last_solved() != LAST_PUZZLE:
        raise SystemExit(
            "The examples need the newest solver, so run this with Python 3.12 or later."
        )
    known, worker = learn(owners), Worker()
    for puzzle, paths in files_by_puzzle([examples]).items():
        for path in paths:
            verdict = await is_solved(path, puzzle, known[puzzle], worker)
            known[puzzle].examples[Sample.of(text_of(path)).digest] = verdict
    await worker.stop()
    rows = ({"puzzle": puzzle, **asdict(each)} for puzzle, each in known.items())
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    fingerprints.PATH.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"Wrote {len(known)} puzzles to {fingerprints.PATH}.")


def trial(owners: Sequence[Path]) -> None:
    counts, times, shipped = Counter[str](), list[float](), fingerprints.fingerprints()
    for owner in owners:
        known = learn([other for other in owners if other != owner])
        known = {p: replace(each, examples=shipped[p].examples) for p, each in known.items()}
        try_owner(owner, known, counts, times)
    for outcome, count in sorted(counts.items()):
        print(f"{count:6}  {outcome}")
    times.sort()
    print(
        f"{times[len(times) // 2] * 1000:.0f} ms at the median, {times[-1] * 1000:.0f} ms at most"
    )


parser = argparse.ArgumentParser(prog="python -m tools.fingerprints")
parser.add_argument("owners", nargs="+", type=Path, metavar="OWNER_FOLDER")
task = parser.add_mutually_exclusive_group(required=True)
task.add_argument("--examples", type=Path, metavar="FOLDER", help="build, with these examples")
task.add_argument("--trial", action="store_true", help="measure each owner against the others")
arguments = parser.parse_args()
if arguments.trial:
    trial(arguments.owners)
else:
    asyncio.run(build(arguments.owners, arguments.examples))
