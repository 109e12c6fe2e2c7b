"""How `!sub` fares on each owner's inputs, with fingerprints built from the others' only."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bot.core.refusal import JobTooHeavy, JobTooSlow, Refusal
from bot.features.submarine.puzzles.fingerprints import Known
from bot.features.submarine.puzzles.identification import ForLibrary, Solved, identify
from bot.features.submarine.puzzles.library import solve_part
from bot.features.submarine.puzzles.naming import Name, Puzzle
from bot.plumbing.worker_pool import Worker
from tools.fingerprints.corpus import files_by_puzzle, text_of

_MESSAGE = 1990  # the characters that fit after `!sub`


class Trial:
    def __init__(self) -> None:
        self.counts = Counter[str]()
        self.worker = Worker(seconds=2)
        self._solved: dict[tuple[Puzzle, str], dict[int, str | None]] = {}

    async def try_owner(self, folder: Path, known: Known) -> None:
        """The right answers are those that the solver gives for the whole input."""
        for puzzle, (path, *_) in files_by_puzzle([folder]).items():
            text = text_of(path)
            try:
                whole = identify(text, Name(*puzzle), known)
            except Refusal:
                self.counts["whole, named: no answer"] += 1
                continue
            if any(doubt.reason == "last-line" for doubt in whole.doubts):
                self.counts["whole, named: doubted for its last line"] += 1
            for case, sent, name in _cases(text, puzzle, known):
                self.counts[f"{case}: {await self._outcome(sent, name, whole, known)}"] += 1

    async def _outcome(
        self, text: str, name: Name, whole: ForLibrary | Solved, known: Known
    ) -> str:
        try:
            found = identify(text, name, known)
        except Refusal:
            return "no answer"
        if found.doubts and not found.is_test:
            is_last_line = [doubt.reason for doubt in found.doubts] == ["last-line"]
            return "no answer, for its last line" if is_last_line else "no answer"
        if found.is_test:
            return "answered as a test"
        answers, right = await self._answers(found), await self._answers(whole)
        if None in answers.values():
            return "no answer"
        is_right = all(right.get(part, answer) == answer for part, answer in answers.items())
        return "right" if is_right and found.puzzle == whole.puzzle else "WRONG, with no tap"

    async def _answers(self, found: ForLibrary | Solved) -> dict[int, str | None]:
        if isinstance(found, Solved):
            return dict(enumerate(map(str, found.result.answers), 1))
        puzzle, text = found.puzzle, found.text
        if (puzzle, text) not in self._solved:
            answers = self._solved[puzzle, text] = {}
            for part in puzzle.parts:
                try:
                    answers[part] = await self.worker.run(solve_part, puzzle, part, text)
                except JobTooSlow:
                    pass
                except JobTooHeavy:
                    answers[part] = None
        return self._solved[puzzle, text]


def _cases(text: str, puzzle: Puzzle, known: Known) -> Iterator[tuple[str, str, Name]]:
    """Each way to send an input. A damaged one is named, which gives it the best chance to pass."""
    yield "whole, bare", text, Name()
    yield "whole, named", text, Name(*puzzle)
    for slip in filter(puzzle.is_next_to, known):
        yield "named one day or year off", text, Name(*slip)
    bare, trimmed = text.rstrip("\n"), "\n".join(row.rstrip() for row in text.split("\n"))
    damaged = {
        "cut to a message": bare[:_MESSAGE],
        "cut to half": bare[: len(bare) // 2],
        "without its last tenth": bare[: len(bare) * 9 // 10],
        "without its last line": bare.rpartition("\n")[0],
        "without its last two characters": bare[:-2],
        "stripped at both ends": text.strip(),
        "stripped at line ends": trimmed.rstrip("\n"),
        "stripped at both ends and line ends": trimmed.strip(),
    }
    for case, sent in damaged.items():
        if sent not in ("", bare):
            yield case, sent, Name(*puzzle)
