"""`!mots liste`. A list's words go only to a manager, privately."""

from bot.core.reply import Attachment, Button, Reply, Style, as_many_as_fit
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.lists.draws import RANKED_LIST_SIZE
from bot.features.lists.lists import WordLists
from bot.features.lists.messages import some
from bot.features.lists.sheets import exported
from bot.features.lists.sql import lists
from bot.features.lists.sql.lists import WordList
from bot.games.hangman.options import DEFAULT_LIST
from bot.plumbing.worker_pool import Size
from bot.services.feature import Services
from bot.text.spelling import fold

SHOW_WORDS = "list-words"
_WORDS_ROOM, _BANS_ROOM = 800, 600


class Export:
    def __init__(self, services: Services, word_lists: WordLists) -> None:
        self._db = services.db
        self._bans = services.bans
        self._workers = services.workers
        self._lists = word_lists

    async def overview(self, call: Call, asked: str | None) -> None:
        """Of the list that was asked for, or else of all."""
        t, every_list = call.t, self._lists.on(call.server_id)
        name = self._lists.name_meant(call.server_id, asked)
        if asked not in (None, DEFAULT_LIST):
            every_list = [self._lists.require(call.server_id, name)]
        lines = [await self._census(call, each) for each in every_list] or [t("lists-none")]
        below = [t("bans-count", count=len(own))] if (own := self._bans.own(call.server_id)) else []
        if len(every_list) > 1 or (every_list and not self._lists.find(call.server_id, name)):
            below.append(t("lists-ask-one", name=t.masked(every_list[-1].name)))
        lines = as_many_as_fit(lines, call.room - 300, t.and_more)
        has_more = bool(own or self._lists.find(call.server_id, name))
        is_private = isinstance(call, InteractionCall)
        button = Button(
            t("list-words-button", name=t.masked(name)), "🔒", SHOW_WORDS, name, Style.MAIN
        )
        controls = [button] if has_more and not is_private else []
        await call.say(
            Reply("\n".join(lines + below), t("words-title"), controls=controls), private=True
        )
        if has_more and is_private:
            await self.words(call, name)

    async def words(self, call: Call, name: str) -> None:
        t, lines, files = call.t, list[str](), list[list[Attachment]]()
        if word_list := self._lists.find(call.server_id, name):
            async with self._lists.turns.of(call.server_id):  # no edit comes between two pages
                pages = await lists.pages(self._db, word_list.id)
            size = Size.of_file(sum(map(len, pages)))
            async with self._workers.reserve(call.member.id, size) as worker:
                first, count, parts = await worker.run(exported, pages)
            lines += [t("list-words", name=t.masked(word_list.name), count=count)]
            lines += [some(list(map(t.masked, first)), t, _WORDS_ROOM, count)]
            for number, (as_csv, as_workbook) in enumerate(parts, 1):
                stem = f"{fold(name)}-{number}" if len(parts) > 1 else fold(name)
                files.append(
                    [Attachment(f"{stem}.csv", as_csv), Attachment(f"{stem}.xlsx", as_workbook)]
                )
        if own := self._bans.own(call.server_id):
            lines += [
                "",
                t("bans-count", count=len(own)),
                f"||{some(own, t, _BANS_ROOM, len(own))}||",
            ]
        text = "\n".join(lines).strip() or t("lists-none")
        await call.say(Reply(text, files=files[0] if files else ()), private=True)
        for part in files[1:]:
            await call.say(Reply(t("list-words-more"), files=part), private=True)

    async def _census(self, call: Call, word_list: WordList) -> str:
        t, census = call.t, await self._lists.census(word_list)
        parts = [t("list-line", name=t.masked(word_list.name), count=census.playable)]
        if census.too_long:
            longest = self._lists.longest(call.server_id)
            parts.append(t("list-too-long", count=census.too_long, longest=longest))
        if census.banned:
            parts.append(t("list-banned", count=census.banned))
        if 0 < census.playable < RANKED_LIST_SIZE:
            parts.append(t("list-unranked"))
        return " · ".join(parts)
