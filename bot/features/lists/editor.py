"""`!mots ajouter`, `retirer`, `bannir` and `debannir`, and the buttons of their replies."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.delivery.answering.calls import Call
from bot.delivery.answering.inputs import download
from bot.delivery.answering.interaction import InteractionCall
from bot.features.lists import messages
from bot.features.lists.history import History, Version
from bot.features.lists.lists import WordLists
from bot.features.lists.options import Action, WordsOptions
from bot.features.lists.planning import Edit, Some, Submission, addition, ban_words, removal
from bot.features.lists.reading.alternatives import alternatives
from bot.features.lists.reading.reader import MAX_BYTES
from bot.features.lists.reading.sources import Source
from bot.features.lists.reading.ways import Way
from bot.features.lists.reading.workbooks import is_workbook
from bot.features.lists.recent import Recent, Sent
from bot.games.hangman.options import DEFAULT_LIST
from bot.plumbing.decoding import require_plain_file
from bot.plumbing.worker_pool import Size, Worker
from bot.services.feature import Services
from bot.text.spelling import MAX_LETTERS


class Editor:
    def __init__(self, services: Services, lists: WordLists, history: History) -> None:
        self._bans = services.bans
        self._workers = services.workers
        self._lists = lists
        self._history = history
        self._recent = Recent()

    async def edit(
        self, call: Call, options: WordsOptions, files: Sequence[discord.Attachment]
    ) -> None:
        options = self._with_bare_name(call.server_id, options, has_files=bool(files))
        action, server_id, size = options.action, call.server_id, sum(file.size for file in files)
        if not (options.text.strip() or files):
            raise Refusal("words-usage")
        if size > MAX_BYTES:
            raise Refusal("words-too-large", mebibytes=MAX_BYTES >> 20)
        for file in files:
            if not is_workbook(file.filename):
                require_plain_file(file.filename)
        if action == Action.ADD:
            name, longest = options.list_name or DEFAULT_LIST, self._lists.longest(server_id)
        else:
            name, longest = self._lists.name_meant(server_id, options.list_name), MAX_LETTERS
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            sources = [Source(file.filename, await download(file, MAX_BYTES)) for file in files]
            if options.text.strip():
                sources.append(Source(None, options.text))
            way = Way(words=options.column, wants_clues=action == Action.ADD)
            async with self._lists.turns.of(server_id):
                sent = Sent(server_id, name, Submission(sources, longest, way))
                report = await self._apply(call, action, sent, worker)
        await call.say(report, private=True)

    def _with_bare_name(
        self, server_id: int, options: WordsOptions, *, has_files: bool
    ) -> WordsOptions:
        """Read a list's name, alone above the words or beside a file, as the `liste:` option."""
        first, _, rest = options.text.strip().partition("\n")
        is_open = not options.list_name and options.action in (Action.ADD, Action.REMOVE)
        if (
            is_open
            and (rest or has_files)
            and (found := self._lists.find(server_id, first.strip()))
        ):
            return replace(options, list_name=found.name, text=rest)
        return options

    async def show_details(self, call: Call, request_id: int) -> None:
        await call.say(self._recent.require(call.server_id, request_id).details, private=True)

    async def undo(self, call: InteractionCall, version: Version) -> None:
        async with self._lists.turns.of(call.server_id):
            word_list = await self._history.undo(call.server_id, version)
            self._recent.drop(version.edit_id)
        is_kept = word_list in self._lists.on(call.server_id)
        key = "list-undone" if is_kept else "list-creation-undone"
        await call.replace_clicked(Reply(call.t(key, name=call.t.masked(word_list.name))))

    async def offer_readings(self, call: Call, request_id: int) -> None:
        sent = self._recent.require(call.server_id, request_id)
        if sent.version:
            await self._history.require_latest(call.server_id, sent.version)
        given = sent.submission
        async with self._workers.reserve(call.member.id, Size.of_file(sent.size)) as worker:
            found = await worker.run(alternatives, given.sources, given.longest, given.way)
        sent.ways_offered = [each.way for each in found]
        await call.say(messages.readings_menu(found, request_id, call.t), private=True)

    async def read_again(self, call: InteractionCall, request_id: int, number: int) -> None:
        """Replace an import with the reading that was picked."""
        size = Size.of_file(self._recent.require(call.server_id, request_id).size)
        async with (
            self._workers.reserve(call.member.id, size) as worker,
            self._lists.turns.of(call.server_id),
        ):
            # Of two readings that are picked together, the second is refused here.
            sent = self._recent.require(call.server_id, request_id)
            submission = replace(sent.submission, way=sent.ways_offered[number - 1])
            report = await self._apply(
                call, Action.ADD, replace(sent, submission=submission), worker
            )
            self._recent.drop(request_id)
        await call.replace_clicked(report)

    async def _apply(self, call: Call, action: Action, sent: Sent, worker: Worker) -> Reply:
        edit, version = await self._change(call, action, sent, worker)
        t, name, is_public = call.t, sent.list_name, not isinstance(call, InteractionCall)
        others = [each.name for each in self._lists.on(call.server_id) if each.name != name]
        # A file's words may be a class's answers, so they are not repeated in a channel.
        is_withheld = is_public and any(source.name for source in sent.submission.sources)
        outcome = messages.Outcome(action, name, edit, others)
        details = outcome.details(t, is_public=is_public and not is_withheld)
        self._recent.keep(call.id, replace(sent, version=version, details=details, ways_offered=()))
        buttons = messages.edit_buttons(action, call.id, version, t, has_details=is_withheld)
        return replace(outcome.summary(t) if is_withheld else details, controls=buttons)

    async def _change(
        self, call: Call, action: Action, sent: Sent, worker: Worker
    ) -> tuple[Edit, Version | None]:
        server_id, submission = call.server_id, sent.submission
        if action in (Action.BAN, Action.UNBAN):
            words, remarks = await worker.run(ban_words, submission)
            set_bans = self._bans.ban if action == Action.BAN else self._bans.unban
            done, unchanged = await set_bans(server_id, words)
            return Edit(remarks, Some(done), Some(unchanged)), None
        if action == Action.REMOVE:
            self._lists.require(server_id, sent.list_name)

        async def plan(pages: list[str]) -> Edit:
            if action == Action.REMOVE:
                return await worker.run(removal, submission, pages)
            return await worker.run(addition, submission, self._bans.of(server_id), pages)

        return await self._history.apply(server_id, sent.list_name, call.id, plan, sent.version)
