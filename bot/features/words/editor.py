"""`!mots ajouter`, `retirer`, `bannir` and `debannir`."""

from collections.abc import Sequence

import discord

from bot.core.decoding import require_plain_file
from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS
from bot.core.workers import Size
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.delivery.interaction import InteractionCall
from bot.features.words.changes import Edit, Submission
from bot.features.words.lists import WordLists
from bot.features.words.messages import edit_report
from bot.features.words.options import Action, WordsOptions
from bot.features.words.reading.reader import MAX_BYTES
from bot.services.feature import Services

_SHOWN = 100


class Editor:
    def __init__(self, services: Services, lists: WordLists) -> None:
        self._bans = services.bans
        self._workers = services.workers
        self._lists = lists

    async def edit(
        self, call: Call, options: WordsOptions, files: Sequence[discord.Attachment]
    ) -> None:
        action, server_id, size = options.action, call.server_id, sum(file.size for file in files)
        if not (options.text or files):
            raise Refusal("words-usage")
        if size > MAX_BYTES:
            raise Refusal("words-too-large", mebibytes=MAX_BYTES >> 20)
        for file in files:
            require_plain_file(file.filename)
        longest = self._lists.longest(server_id) if action == Action.ADD else MAX_LETTERS
        banned = self._bans.of(server_id)
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            contents = [(file.filename, await download(file, MAX_BYTES)) for file in files]
            submission = Submission(options.text, contents, longest, options.column, banned)
            if action in (Action.ADD, Action.REMOVE):
                edit = self._lists.add if action == Action.ADD else self._lists.remove
                change = await edit(server_id, options.list_name, submission, worker)
            else:
                set_bans = self._bans.ban if action == Action.BAN else self._bans.unban
                reading = await worker.run(submission.read)
                count, unchanged = await set_bans(server_id, reading.clues)
                change = Edit(reading, count, unchanged=unchanged)
        # A file's words are a class's answers, so a channel is not shown them.
        is_shown = isinstance(call, InteractionCall) or not files
        shown = change.words[:_SHOWN] if is_shown else []
        report = edit_report(options, change, shown, longest, call.t)
        await call.say(report, private=True)
