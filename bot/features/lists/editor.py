"""`!mots ajouter`, `retirer`, `bannir` and `debannir`, and the buttons of their replies."""

from collections.abc import Callable, Sequence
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
from bot.features.lists.reading.bare import is_split_at_spaces
from bot.features.lists.reading.entries import MAX_BYTES
from bot.features.lists.reading.tables import Choices, Source
from bot.features.lists.reading.workbooks import is_workbook
from bot.features.lists.recent import Recent, Sent
from bot.features.lists.screen import drawing
from bot.features.lists.screen.drawing import Screen
from bot.features.lists.screen.tickets import Ticket
from bot.games.hangman.options import DEFAULT_LIST
from bot.plumbing.decoding import require_plain_file
from bot.plumbing.worker_pool import Size, Worker
from bot.services.feature import Services
from bot.text.spelling import MAX_LETTERS, MIN_LETTERS, MIN_LIST_LETTERS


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
        action, size = options.action, sum(file.size for file in files)
        _require_something_to_read(options, files)
        if action == Action.ADD:
            name = options.list_name or DEFAULT_LIST
        else:
            name = self._lists.name_meant(call.server_id, options.list_name)
        self._refuse_another_lists_name(call.server_id, options, name)
        choices = Choices(words=options.column)
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            sources = [Source(file.filename, await download(file, MAX_BYTES)) for file in files]
            sources += [Source(None, options.text)] if options.text.strip() else []
            submission = Submission(sources, self._lengths(call, action), choices)
            edit, version = await self._change(call, action, name, submission, worker)

        report = self._report(call, action, name, submission, edit, version)
        if len(edit.unread) < len(sources):
            await call.say(report, private=True)
        for index, encoding in edit.unread.items():
            ticket = Ticket(call.id, index, replace(choices, encoding=encoding))
            if isinstance(call, InteractionCall):
                await self.open_screen(call, ticket)
            else:
                await call.say(drawing.invitation(sources[index], ticket, call.t))

    async def open_screen(self, call: Call, ticket: Ticket) -> None:
        await call.say(await self._draw(call, ticket, drawing.screen), private=True)

    async def redraw_screen(self, call: InteractionCall, ticket: Ticket) -> None:
        await call.replace_clicked(await self._draw(call, ticket, drawing.screen))

    async def show_remarks(self, call: Call, ticket: Ticket) -> None:
        await call.say(await self._draw(call, ticket, drawing.all_remarks), private=True)

    async def add_from_screen(self, call: InteractionCall, ticket: Ticket) -> None:
        sent = self._recent.require(call.server_id, ticket.request_id)
        source, lengths = sent.sources[ticket.index], self._lengths(call, Action.ADD)
        submission = Submission([source], lengths, ticket.choices, is_confirmed=True)
        size = Size.of_file(len(source.content))
        async with self._workers.reserve(call.member.id, size) as worker:
            edit, version = await self._change(call, Action.ADD, sent.list_name, submission, worker)
        report = self._report(call, Action.ADD, sent.list_name, submission, edit, version)
        # A second tap changes nothing, and must leave the first one's Undo where it is.
        await (call.replace_clicked(report) if version else call.say(report, private=True))

    async def show_details(self, call: Call, request_id: int) -> None:
        await call.say(self._recent.require(call.server_id, request_id).details, private=True)

    async def undo(self, call: InteractionCall, version: Version) -> None:
        async with self._lists.turns.of(call.server_id):
            word_list = await self._history.undo(call.server_id, version)
        is_kept = word_list in self._lists.on(call.server_id)
        key = "list-undone" if is_kept else "list-creation-undone"
        sent = self._recent.find(call.server_id, version.edit_id)
        buttons = drawing.buttons_to(sent.sources if sent else (), version.edit_id, call.t)
        text = call.t(key, name=call.t.masked(word_list.name))
        await call.replace_clicked(Reply(text, controls=buttons))

    def _with_bare_name(
        self, server_id: int, options: WordsOptions, *, has_files: bool
    ) -> WordsOptions:
        """Read a list's name, alone above the words or beside a file, as the `liste:` option."""
        first, _, rest = options.text.strip().partition("\n")
        found = self._lists.find(server_id, "-".join(first.split()))
        if _names_no_list(options) and found and (rest or has_files):
            return replace(options, list_name=found.name, text=rest)
        return options

    def _refuse_another_lists_name(self, server_id: int, options: WordsOptions, name: str) -> None:
        """In `!mots retirer volcans magma`, "volcans" may be a word, or the list that is meant."""
        first_word = "".join(options.text.split(maxsplit=1)[:1])
        other = self._lists.find(server_id, first_word)
        if _names_no_list(options) and other and other.name != name:
            raise Refusal("words-which-list", name=lambda t: t.masked(other.name))

    def _lengths(self, call: Call, action: Action) -> range:
        shortest = MIN_LETTERS if action in (Action.BAN, Action.UNBAN) else MIN_LIST_LETTERS
        longest = self._lists.longest(call.server_id) if action == Action.ADD else MAX_LETTERS
        return range(shortest, longest + 1)

    async def _draw(self, call: Call, ticket: Ticket, draw: Callable[[Screen], Reply]) -> Reply:
        sent = self._recent.require(call.server_id, ticket.request_id)
        self._recent.keep(ticket.request_id, sent)  # so that an open screen does not expire
        source, lengths = sent.sources[ticket.index], self._lengths(call, Action.ADD)
        size = Size.of_file(len(source.content))
        async with self._workers.reserve(call.member.id, size) as worker:
            return await worker.run(draw, Screen(source, ticket, sent.list_name, lengths, call.t))

    async def _change(
        self, call: Call, action: Action, name: str, submission: Submission, worker: Worker
    ) -> tuple[Edit, Version | None]:
        server_id = call.server_id

        async def plan(pages: list[str]) -> Edit:
            if action == Action.REMOVE:
                return await worker.run(removal, submission, pages)
            return await worker.run(addition, submission, self._bans.of(server_id), pages)

        async with self._lists.turns.of(server_id):
            if action in (Action.BAN, Action.UNBAN):
                words, remarks = await worker.run(ban_words, submission)
                set_bans = self._bans.ban if action == Action.BAN else self._bans.unban
                done, unchanged = await set_bans(server_id, words)
                return Edit(remarks, Some(done), Some(unchanged)), None
            if action == Action.REMOVE:
                self._lists.require(server_id, name)
            return await self._history.apply(server_id, name, call.id, plan)

    def _report(
        self,
        call: Call,
        action: Action,
        name: str,
        submission: Submission,
        edit: Edit,
        version: Version | None,
    ) -> Reply:
        """The reply to an edit. Its sources and its details are kept for its buttons."""
        t, sources, is_public = call.t, submission.sources, not isinstance(call, InteractionCall)
        others = [each.name for each in self._lists.on(call.server_id) if each.name != name]
        # A file's words may be a class's answers, so they are not repeated in a channel.
        is_withheld = is_public and any(source.name for source in sources)
        is_spaced = any(not s.name and is_split_at_spaces(str(s.content)) for s in sources)
        outcome = messages.Outcome(action, name, edit, others, is_spaced)
        details = outcome.details(t, is_public=is_public and not is_withheld)
        kept = sources if action == Action.ADD else ()
        self._recent.keep(call.id, Sent(call.server_id, name, kept, details))
        buttons = messages.edit_buttons(call.id, version, t, has_details=is_withheld)
        return replace(outcome.summary(t) if is_withheld else details, controls=buttons)


def _names_no_list(options: WordsOptions) -> bool:
    return not options.list_name and options.action in (Action.ADD, Action.REMOVE)


def _require_something_to_read(options: WordsOptions, files: Sequence[discord.Attachment]) -> None:
    if not (options.text.strip() or files):
        raise Refusal("words-usage")
    if sum(file.size for file in files) > MAX_BYTES:
        raise Refusal("words-too-large", mebibytes=MAX_BYTES >> 20)
    for file in files:
        if not is_workbook(file.filename):
            require_plain_file(file.filename)
