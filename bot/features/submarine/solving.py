"""Takes each input through the workers, and answers it."""

from collections.abc import Sequence

import discord

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.workers import Size, Workers
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.features.settings.settings import Settings
from bot.features.submarine.retries import Retries
from bot.games.submarine.answers import Answers, answer, library_answer, refused
from bot.games.submarine.library import solve_part
from bot.games.submarine.options import SubOptions
from bot.games.submarine.reader import MAX_BYTES, MAX_FILES
from bot.games.submarine.recognition import ForLibrary


class Submarine:
    def __init__(self, settings: Settings, workers: Workers) -> None:
        self._settings = settings
        self._workers = workers
        self._retries = Retries()

    async def answer(
        self,
        call: Call,
        options: SubOptions,
        files: Sequence[discord.Attachment],
        *,
        private: bool = False,
        replied_id: int | None = None,
    ) -> None:
        """Without an input, options apply to the one that has just been refused."""
        self._settings.require_game_channel(call)
        if not files and not options.text:
            retry = options != SubOptions() and self._retries.find(call, replied_id)
            if not retry:
                raise Refusal("sub-no-input")
            options, files = options.over(retry.options), retry.files
        if len(files) > MAX_FILES:
            raise Refusal("sub-too-many-files", most=MAX_FILES)
        if sum(file.size for file in files) > MAX_BYTES:
            raise Refusal("sub-too-large", mebibytes=MAX_BYTES >> 20)
        failed, refusal_ids = [], []
        for file in files or (None,):
            try:
                await call.say(await self._solve(call, options, file), private=private)
            except Refusal as refusal:
                reply = refused(refusal, file.filename if file else None, call.t)
                failed += [file] if file else []
                refusal_ids.append(await call.say(reply, private=True))
                self._retries.note(call, options, failed, refusal_ids)

    async def _solve(
        self, call: Call, options: SubOptions, file: discord.Attachment | None
    ) -> Reply:
        source, size = (file.filename, file.size) if file else (None, 0)
        # The worker comes first, so that downloads cannot pile up in memory.
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            data = await download(file, MAX_BYTES) if file else options.pasted_input
            found = await worker.run(answer, data, options, source, call.t)
        if isinstance(found, Reply):
            return found
        answers = await self._ask_library(call, found)
        return library_answer(found, answers, options.claims, source, call.t)

    async def _ask_library(self, call: Call, found: ForLibrary) -> Answers:
        """A job for each part, so that a second that hangs does not take the first with it."""
        answers: dict[int, str | None] = {}
        size = Size.SMALL if found.is_sure else Size.LARGE
        async with self._workers.reserve(call.member.id, size) as worker:
            for part in found.puzzle.parts:
                try:
                    answers[part] = await worker.run(solve_part, found.puzzle, part, found.text)
                except Refusal as refusal:
                    if refusal.key != "job-too-heavy":
                        raise
                    if not any(answers.values()):
                        raise Refusal("sub-gave-up", **refusal.details) from refusal
                    answers[part] = None
        return answers
