"""Runs an input's jobs in the workers, so that an input that hangs holds up no other."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.core.refusal import JobTooHeavy, JobTooSlow, Refusal
from bot.core.reply import Reply
from bot.delivery.answering.calls import Call
from bot.delivery.answering.inputs import download
from bot.features.submarine.puzzles.dive.reader import MAX_BYTES
from bot.features.submarine.puzzles.identification import ForLibrary
from bot.features.submarine.puzzles.library import SLOW, solve_part
from bot.features.submarine.puzzles.replies import (
    Asked,
    Outcome,
    answer,
    answer_by_line,
    library_answer,
)
from bot.features.submarine.puzzles.verdicts import Answers
from bot.plumbing.decoding import require_plain_file
from bot.plumbing.worker_pool import Size, Workers

T = TypeVar("T")

_FIRST_TRY_SECONDS, _SLOW_SECONDS = 0.7, 40


class Jobs:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def solve(self, call: Call, file: discord.Attachment | None, asked: Asked) -> Outcome:
        if asked.options.is_unread_check:
            raise Refusal("sub-check-unread")
        require_plain_file(asked.source or "")
        size = Size.of_file(file.size if file else 0)
        found = await self._on_input(call, file, size, partial(answer, asked=asked))
        if isinstance(found, Outcome):
            return found
        return library_answer(found, await self._ask_library(call, found), asked)

    async def by_line(
        self, call: Call, file: discord.Attachment | None, asked: Asked, part: int
    ) -> Reply:
        job = partial(answer_by_line, asked=asked, part=part)
        try:
            return await self._on_input(call, file, Size.MEDIUM, job)
        except JobTooHeavy as refusal:
            raise Refusal("sub-lines-failed") from refusal

    async def _on_input(
        self,
        call: Call,
        file: discord.Attachment | None,
        size: Size,
        job: Callable[[bytes | None], T],
    ) -> T:
        # The worker is reserved before the download, so that files cannot pile up in memory.
        async with self._workers.reserve(call.member.id, size) as worker:
            return await worker.run(job, await download(file, MAX_BYTES) if file else None)

    async def _ask_library(self, call: Call, found: ForLibrary) -> Answers:
        """Nearly all inputs take a moment, so each gets a short first try among the small jobs.

        Each part is its own job, so that one that hangs does not lose the other.
        """
        puzzle, answers = found.puzzle, dict[int, str | None]()
        with suppress(JobTooHeavy):
            async with self._workers.reserve(call.member.id, Size.SMALL) as worker:
                worker.seconds = _FIRST_TRY_SECONDS
                for part in puzzle.parts:
                    answers[part] = await worker.run(solve_part, puzzle, part, found.text)
                return answers
        size = Size.MAY_HANG if found.is_odd else Size.LARGE
        async with self._workers.reserve(call.member.id, size) as worker:
            if puzzle in SLOW and not found.is_odd:
                worker.seconds = _SLOW_SECONDS
            for part in puzzle.parts[len(answers) :]:
                try:
                    answers[part] = await worker.run(solve_part, puzzle, part, found.text)
                except JobTooHeavy as refusal:
                    if found.is_odd and not any(answers.values()):
                        raise Refusal("sub-gave-up", **refusal.details) from refusal
                    if not isinstance(refusal, JobTooSlow):
                        answers[part] = None
        return answers
