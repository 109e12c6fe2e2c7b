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
from bot.features.submarine.retries import KEPT_SECONDS, Retries, Retry
from bot.games.submarine.answers import Answers, answer, library_answer, refused
from bot.games.submarine.claims import UnreadCheck
from bot.games.submarine.inputs import ForLibrary
from bot.games.submarine.library import SLOW, solve_part
from bot.games.submarine.naming import Puzzle
from bot.games.submarine.options import SubOptions
from bot.games.submarine.reader import MAX_BYTES, MAX_FILES
from bot.services.feature import Services

_SLOW_SECONDS = 40
Files = Sequence[discord.Attachment]


class Submarine:
    def __init__(self, services: Services, channels: GameChannels) -> None:
        self._workers = services.workers
        self._channels = channels
        self._retries = Retries()

    async def answer(
        self,
        call: Call,
        options: SubOptions,
        files: Files,
        *,
        private: bool = False,
        replied_id: int | None = None,
    ) -> None:
        """Answer a request. Options without an input apply to the member's latest input."""
        self._channels.require(call.seat)
        has_input, has_options = bool(files or options.text), options != SubOptions()
        earlier = self._retries.find(call, replied_id, private)
        if not has_input and not (earlier and has_options and earlier.has_input):
            if options.claims:
                self._retries.note(call, options, [], private)
            raise Refusal("sub-verify-usage" if options.claims else "sub-no-input")
        if earlier and not has_input:
            options, files = options.over(earlier.options), earlier.unanswered or earlier.files
        elif earlier and has_options and files and _are_the_same(files, earlier.unanswered):
            options = options.over(replace(earlier.options, year=None, day=None))
        elif earlier and earlier.is_waiting_for(files):
            options = replace(options, claims=options.claims or earlier.options.claims)
        if len(files) > MAX_FILES:
            raise Refusal("sub-too-many-files", most=MAX_FILES)
        if sum(file.size for file in files) > MAX_BYTES:
            raise Refusal("sub-too-large", mebibytes=MAX_BYTES >> 20)
        await self._answer_each(call, options, files, private, is_reused=not has_input)

    def keep_for_later(self, call: Call, files: Files, refusal: Refusal, private: bool) -> None:
        """Keep a request's files when its options are refused, to spare a second upload."""
        options = SubOptions(is_unread_check=isinstance(refusal, UnreadCheck))
        if files:
            self._retries.note(call, options, files, private).unanswered = list(files)
        elif latest := self._retries.find(call, None, private):
            latest.options = options.over(latest.options)

    async def pick(self, call: Call, ticket: str, puzzle: Puzzle) -> None:
        """Solve the puzzle that a member picked. `ticket` is their id, request and file index."""
        member_id, retry_id, index = map(int, ticket.split("-"))
        if member_id != call.member.id:
            raise Refusal("sub-not-yours")
        self._channels.require(call.seat)
        if not (asked := self._retries.by_id(retry_id)):
            raise Refusal("sub-question-expired", minutes=KEPT_SECONDS // 60)
        # Backticks keep a pasted text as it was read when the question was asked.
        text = f"`{asked.options.pasted_input}`" if asked.options.text else ""
        options = replace(asked.options, text=text, year=puzzle.year, day=puzzle.day)
        files, latest = asked.files[index : index + 1], self._retries.find(call, None, True)
        if latest and (latest.files, latest.options.text) == (files, asked.options.text):
            # A check of that input may have come since the question.
            check = SubOptions(claims=latest.options.claims)
            options = replace(check, is_unread_check=latest.options.is_unread_check).over(options)
        await self._answer_each(call, options, files, asked.is_private)

    async def _answer_each(
        self, call: Call, options: SubOptions, files: Files, private: bool, is_reused: bool = False
    ) -> None:
        retry, is_answered = self._retries.note(call, options, files, private), True
        # Advice to type a command would bring a private input into the channel.
        t = replace(call.t, reads_chat=False) if private else call.t
        for index, file in enumerate(files or [None]):
            try:
                reply, is_private = await self._solve(call, options, file, t), private
            except Refusal as refusal:
                source, ticket = file.filename if file else None, _ticket(retry, index)
                reply, is_private, is_answered = refused(refusal, source, ticket, t), True, False
                retry.unanswered += [file] if file else []
            if is_reused:
                reply = replace(reply, text=f"{reply.text}\n{_reused_line(options, file, t)}")
            retry.answer_ids.append(await call.say(reply, private=is_private))
        if is_answered:  # after a refusal the check is kept, so that a retry reveals nothing
            retry.options = replace(options, claims=())

    async def _solve(
        self, call: Call, options: SubOptions, file: discord.Attachment | None, t: Wording
    ) -> Reply:
        if options.is_unread_check:
            raise Refusal("sub-check-unread")
        source, size = (file.filename, file.size) if file else (None, 0)
        require_plain_file(source or "")
        # The worker is reserved before the download, so that files cannot pile up in memory.
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            data = await download(file, MAX_BYTES) if file else None
            found = await worker.run(answer, data, options, source, t)
        if isinstance(found, Reply):
            return found
        answers = await self._ask_library(call, found)
        return library_answer(found, answers, options.claims, source, t)

    async def _ask_library(self, call: Call, found: ForLibrary) -> Answers:
        """Solve each part in its own job, so that one that hangs does not lose the other."""
        answers: dict[int, str | None] = {}
        is_slow = found.puzzle in SLOW
        # An odd input can hang the library.
        size = Size.LARGE if is_slow or found.doubt else Size.SMALL
        async with self._workers.reserve(call.member.id, size) as worker:
            if is_slow and not found.doubt:
                worker.seconds = _SLOW_SECONDS
            for part in found.puzzle.parts:
                try:
                    answers[part] = await worker.run(solve_part, found.puzzle, part, found.text)
                except JobTooHeavy as refusal:
                    if found.doubt and not any(answers.values()):
                        raise Refusal("sub-gave-up", **refusal.details) from refusal
                    answers[part] = None
        return answers


def _ticket(retry: Retry, file_index: int) -> str:
    return f"{retry.member_id}-{retry.id}-{file_index}"


def _are_the_same(files: Files, others: Files) -> bool:
    return [(f.filename, f.size) for f in files] == [(f.filename, f.size) for f in others]


def _reused_line(options: SubOptions, file: discord.Attachment | None, t: Wording) -> str:
    if file:
        return t("sub-reused-file", file=t.quoted(file.filename))
    return t("sub-reused-text", quote=t.quoted(options.text.strip("`|\n"), 30))
