"""`!mots ajouter`, `retirer`, `bannir` and `debannir`."""

from collections.abc import Sequence

import discord

from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS
from bot.core.workers import Size, Workers
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.delivery.interaction import InteractionCall
from bot.features.words.bans import Bans
from bot.features.words.changes import Submission
from bot.features.words.lists import WordLists
from bot.features.words.messages import edit_report
from bot.features.words.options import Action, WordsOptions
from bot.features.words.reading.reader import MAX_BYTES

_SHOWN = 100


class Editor:
    def __init__(self, lists: WordLists, bans: Bans, workers: Workers) -> None:
        self._lists = lists
        self._bans = bans
        self._workers = workers

    async def edit(
        self, call: Call, options: WordsOptions, files: Sequence[discord.Attachment]
    ) -> None:
        action, server_id, size = options.action, call.server_id, sum(file.size for file in files)
        if not (options.text or files):
            raise Refusal("words-usage")
        if size > MAX_BYTES:
            raise Refusal("words-too-large", mebibytes=MAX_BYTES >> 20)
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
                change = await set_bans(server_id, await worker.run(submission.read))
        # A file's words are a class's answers, so a channel is not shown them.
        is_shown = action in (Action.ADD, Action.REMOVE) and (
            isinstance(call, InteractionCall) or not files
        )
        shown = list(map(banned.masked, change.done[:_SHOWN])) if is_shown else []
        report = edit_report(options, change, shown, longest, call.t)
        await call.say(report, private=True)
