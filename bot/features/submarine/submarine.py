"""Answers `!sub`, on two rules.

1. A request with an input starts afresh.
2. Options alone amend the member's latest request. A check stays a check until it is answered.
"""

from dataclasses import replace

import discord

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.features.rounds.channels import GameChannels
from bot.features.submarine.jobs import Jobs
from bot.features.submarine.puzzles.claims import UnreadCheck
from bot.features.submarine.puzzles.dive.reader import MAX_BYTES, MAX_FILES
from bot.features.submarine.puzzles.naming import Puzzle
from bot.features.submarine.puzzles.options import SubOptions
from bot.features.submarine.puzzles.questions import refused
from bot.features.submarine.puzzles.replies import Asked
from bot.features.submarine.recent import Files, Recent, SubRequest
from bot.services.feature import Services


class Submarine:
    def __init__(self, services: Services, channels: GameChannels) -> None:
        self._jobs = Jobs(services.workers)
        self._channels = channels
        self._recent = Recent()

    async def answer(
        self,
        call: Call,
        options: SubOptions,
        files: Files,
        *,
        private: bool = False,
        replied_id: int | None = None,
    ) -> None:
        self._channels.require(call.seat)
        request = self._recent.latest(call, private, replied_id)
        if request and request.files and not files and options.may_be_answers:
            raise Refusal("sub-answers-or-input")
        if files or options.text:
            await self._answer_each(call, self._recent.add(call, options, files, private))
            return
        if not request or options == SubOptions():
            raise Refusal("sub-verify-usage" if options.claims else "sub-no-input")
        if request.member_id != call.member.id:  # a reply to the answer that somebody else got
            inherited = replace(request.options, is_insisted=False)
            request = self._recent.add(call, inherited, request.files, private)
        request.options, request.is_private = options.over(request.options), private
        self._recent.keep(request)
        await self._answer_each(call, request, is_amended=True)

    def note_refused(self, call: Call, files: Files, refusal: Refusal, private: bool) -> None:
        """Keep a request whose options were refused, so that its files need no second upload."""
        options = SubOptions(is_unread_check=isinstance(refusal, UnreadCheck))
        if files:
            self._recent.add(call, options, files, private)
        elif request := self._recent.latest(call, private):
            request.options = options.over(request.options)

    async def pick(self, call: Call, ticket: str, puzzle: Puzzle, *, is_insisted: bool) -> None:
        """Solve the input that a question was about, as the puzzle that the member picked."""
        request, index = self._recent.by_ticket(call, ticket)
        self._channels.require(call.seat)
        options = request.options.taken_as(puzzle, is_insisted=is_insisted)
        # The question may be older than a verdict, and its button must still reveal nothing.
        options = replace(options, claims=options.claims or request.checked)
        files = request.files[index : index + 1]
        await self._answer_each(call, self._recent.add(call, options, files, request.is_private))

    async def show_lines(self, call: Call, ticket: str, puzzle: Puzzle, part: int) -> None:
        request, index = self._recent.by_ticket(call, ticket)
        file = request.files[index] if request.files else None
        asked = Asked(request.options.taken_as(puzzle), None, ticket, call.t)
        await call.say(await self._jobs.by_line(call, file, asked, part), private=True)

    async def _answer_each(
        self, call: Call, request: SubRequest, *, is_amended: bool = False
    ) -> None:
        options, files, is_answered = request.options, request.files, True
        if len(files) > MAX_FILES:
            raise Refusal("sub-too-many-files", most=MAX_FILES)
        if sum(file.size for file in files) > MAX_BYTES:
            raise Refusal("sub-too-large", mebibytes=MAX_BYTES >> 20)
        # Advice to type a command would bring a private input into the channel.
        t = replace(call.t, reads_chat=False) if request.is_private else call.t
        for index, file in enumerate(files or [None]):
            asked = Asked(options, file.filename if file else None, request.ticket(index), t)
            try:
                reply, is_settled = await self._jobs.solve(call, file, asked)
                is_private = request.is_private
            except Refusal as refusal:
                reply = refused(refusal, asked.source, asked.ticket, t)
                is_settled, is_private = False, True
            is_answered &= is_settled
            if is_amended:
                reply = replace(reply, text=f"{reply.text}\n{_reused_line(options, file, t)}")
            request.answer_ids.append(await call.say(reply, private=is_private))
        if is_answered and request.options is options:  # else a newer check is on its way
            request.checked = options.claims or request.checked
            request.options = replace(options, claims=())


def _reused_line(options: SubOptions, file: discord.Attachment | None, t: Wording) -> str:
    if file:
        return t("sub-reused-file", file=t.quoted(file.filename))
    return t("sub-reused-text", quote=t.quoted(options.text.strip("`|\n"), 30))
