"""Takes each input through the workers, and answers it."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core.decoding import require_plain_file
from bot.core.refusal import JobTooHeavy, Refusal
from bot.core.reply import Reply
from bot.core.wording import Wording
from bot.core.workers import Size
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.features.rounds.channels import GameChannels
from bot.features.submarine.retries import Retries
from bot.games.submarine.answers import Answers, answer, library_answer, refused
from bot.games.submarine.library import solve_part
from bot.games.submarine.options import SubOptions
from bot.games.submarine.reader import MAX_BYTES, MAX_FILES
from bot.games.submarine.recognition import ForLibrary
from bot.services.feature import Services


class Submarine:
    def __init__(self, services: Services, channels: GameChannels) -> None:
        self._workers = services.workers
        self._channels = channels
        self.retries = Retries()

    async def answer(
        self,
        call: Call,
        options: SubOptions,
        files: Sequence[discord.Attachment],
        *,
        private: bool = False,
        replied_id: int | None = None,
    ) -> None:
        """Without an input, options apply to the member's latest."""
        self._channels.require(call.seat)
        answer_ids = []
        if not files and not options.text:
            retry = options != SubOptions() and self.retries.find(call, replied_id, private)
            if not retry:
                raise Refusal("sub-no-input")
            options, files, answer_ids = options.over(retry.options), retry.files, retry.answer_ids
        if len(files) > MAX_FILES:
            raise Refusal("sub-too-many-files", most=MAX_FILES)
        if sum(file.size for file in files) > MAX_BYTES:
            raise Refusal("sub-too-large", mebibytes=MAX_BYTES >> 20)
        retry, failed = self.retries.note(call, options, files, private), []
        retry.answer_ids = answer_ids
        # Advice to type a command would bring a private input into the channel.
        t = replace(call.t, reads_chat=False) if private else call.t
        for file in files or (None,):
            try:
                reply, is_private = await self._solve(call, options, file, t), private
            except Refusal as refusal:
                reply, is_private = refused(refusal, file.filename if file else None, t), True
                failed += [file] if file else []
            retry.answer_ids.append(await call.say(reply, private=is_private))
        retry.files = failed or files

    async def _solve(
        self, call: Call, options: SubOptions, file: discord.Attachment | None, t: Wording
    ) -> Reply:
        source, size = (file.filename, file.size) if file else (None, 0)
        require_plain_file(source or "")
        # The worker comes first, so that downloads cannot pile up in memory.
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            data = await download(file, MAX_BYTES) if file else options.pasted_input
            found = await worker.run(answer, data, options, source, t)
        if isinstance(found, Reply):
            return found
        answers = await self._ask_library(call, found)
        return library_answer(found, answers, options.claims, source, t)

    async def _ask_library(self, call: Call, found: ForLibrary) -> Answers:
        """A job for each part, so that a second that hangs does not take the first with it."""
        answers: dict[int, str | None] = {}
        size = Size.SMALL if found.is_sure else Size.LARGE
        async with self._workers.reserve(call.member.id, size) as worker:
            for part in found.puzzle.parts:
                try:
                    answers[part] = await worker.run(solve_part, found.puzzle, part, found.text)
                except JobTooHeavy as refusal:
                    if not any(answers.values()):
                        raise Refusal("sub-gave-up", **refusal.details) from refusal
                    answers[part] = None
        return answers
