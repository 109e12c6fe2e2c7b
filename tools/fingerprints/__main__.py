"""Build the fingerprints, or measure how well they recognise each owner's inputs."""

import argparse
import asyncio
import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from bot.core.refusal import JobTooHeavy
from bot.features.submarine.puzzles import fingerprints, library, spaces
from bot.features.submarine.puzzles.fingerprints import Fingerprint
from bot.features.submarine.puzzles.line_by_line import summed_lines
from bot.features.submarine.puzzles.measures import Sample
from bot.features.submarine.puzzles.naming import LAST_PUZZLE, Puzzle
from bot.plumbing.worker_pool import Worker
from tools.fingerprints.build import fingerprint
from tools.fingerprints.corpus import answers_to, files_by_puzzle, text_of
from tools.fingerprints.trial import Trial

_AGREEING = 3  # different inputs


def learn(owners: Sequence[Path]) -> dict[Puzzle, Fingerprint]:
    by_puzzle = files_by_puzzle(owners).items()
    return {puzzle: fingerprint(list(map(text_of, paths))) for puzzle, paths in by_puzzle}


async def is_solved(path: Path, puzzle: Puzzle, known: Fingerprint, worker: Worker) -> bool | None:
    """False if the solver gives a wrong answer, and None if it gives none that can be checked."""
    text, verdicts = spaces.restored(text_of(path), known), set()
    for part, expected in answers_to(path).items():
        try:
            if answer := await worker.run(library.solve_part, puzzle, part, text):
                verdicts.add(answer == expected)
        except JobTooHeavy:
            pass
    return all(verdicts) if verdicts else None


async def build(owners: Sequence[Path], examples: Path) -> None:
    known, worker = learn(owners), Worker()
    for puzzle, paths in files_by_puzzle([examples]).items():
        for path in paths:
            verdict = await is_solved(path, puzzle, known[puzzle], worker)
            known[puzzle].examples[Sample.of(text_of(path)).digest] = verdict
    await worker.stop()
    await add_sums(known, owners)


async def is_a_sum(puzzle: Puzzle, part: int, texts: Collection[str], worker: Worker) -> bool:
    """One input can agree by chance, so all of several must."""
    if len(texts) < _AGREEING or not all("\n" in text for text in texts):
        return False
    with suppress(JobTooHeavy):
        for text in texts:
            if not await worker.run(summed_lines, puzzle, part, text):
                return False
        return True
    return False


async def add_sums(known: Mapping[Puzzle, Fingerprint], owners: Sequence[Path]) -> None:
    """Find the parts whose answer is a sum over lines, and write the fingerprints."""
    known, worker = dict(known), Worker()
    for puzzle, paths in files_by_puzzle(owners).items():
        texts = {spaces.restored(text_of(path), known[puzzle]) for path in paths}
        parts = [part for part in puzzle.parts if await is_a_sum(puzzle, part, texts, worker)]
        known[puzzle] = replace(known[puzzle], summed_parts=parts)
    await worker.stop()
    rows = ({"puzzle": puzzle, **asdict(each)} for puzzle, each in known.items())
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    fingerprints.PATH.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"Wrote {len(known)} puzzles to {fingerprints.PATH}.")


async def run_trial(owners: Sequence[Path]) -> None:
    trial, shipped = Trial(), fingerprints.fingerprints()
    for owner in owners:
        known = learn([other for other in owners if other != owner])
        known = {p: replace(each, examples=shipped[p].examples) for p, each in known.items()}
        await trial.try_owner(owner, known)
    await trial.worker.stop()
    for outcome, count in sorted(trial.counts.items()):
        print(f"{count:6}  {outcome}")


parser = argparse.ArgumentParser(prog="python -m tools.fingerprints")
parser.add_argument("owners", nargs="+", type=Path, metavar="OWNER_FOLDER")
task = parser.add_mutually_exclusive_group(required=True)
task.add_argument("--examples", type=Path, metavar="FOLDER", help="build, with these examples")
task.add_argument("--sums", action="store_true", help="only find again which parts are sums")
task.add_argument("--trial", action="store_true", help="measure each owner against the others")
arguments = parser.parse_args()
if library.last_solved() != LAST_PUZZLE:
    raise SystemExit("This needs the newest solver, so run it with Python 3.12 or later.")
if arguments.trial:
    asyncio.run(run_trial(arguments.owners))
elif arguments.sums:
    asyncio.run(add_sums(fingerprints.fingerprints(), arguments.owners))
else:
    asyncio.run(build(arguments.owners, arguments.examples))
