"""`!mots bilan`. A list's results go only to a manager, privately."""

from bot.core.reply import Button, Reply, Style
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.lists.lists import WordLists
from bot.features.practice.gradebook import report
from bot.features.practice.sql import results
from bot.plumbing.worker_pool import Size
from bot.services.feature import Services
from bot.services.server_settings import TIMEZONE

SHOW_RESULTS = "list-results"


class Report:
    def __init__(self, services: Services, lists: WordLists) -> None:
        self._db = services.db
        self._settings = services.settings
        self._workers = services.workers
        self._lists = lists

    async def show(self, call: Call, name: str) -> None:
        t, word_list = call.t, self._lists.require(call.server_id, name)
        if not isinstance(call, InteractionCall):
            button = Button(t("list-results-button"), "🔒", SHOW_RESULTS, name, Style.MAIN)
            await call.say(
                Reply(t("list-results-prompt", name=t.masked(word_list.name)), controls=[button])
            )
            return
        server_id, tables = call.server_id, await results.results(self._db, word_list.id)
        longest, timezone = self._lists.longest(server_id), self._settings.of(server_id)[TIMEZONE]
        max_bytes = call.interaction.filesize_limit
        size = Size.of_file(sum(map(len, tables)))
        async with self._workers.reserve(call.member.id, size) as worker:
            reply = await worker.run(
                report, word_list.name, tables, longest, timezone, max_bytes, t
            )
        await call.say(reply, private=True)
