"""`!mots liste` and `!mots bilan`. Words and results go only to a manager, privately."""

from collections import Counter

from bot.core.reply import Attachment, Button, Reply, Style, as_many_as_fit
from bot.core.round import NOBODY, AnyRound
from bot.core.rules import Ending
from bot.core.spelling import fold, in_dictionary_order
from bot.core.wording import Wording
from bot.core.workers import Size
from bot.delivery.calls import Call
from bot.delivery.interaction import InteractionCall
from bot.features.words.draws import RANKED_LIST_SIZE
from bot.features.words.lists import WordLists
from bot.features.words.messages import some
from bot.features.words.sheets import sheet, word_sheets
from bot.features.words.sql import list_rounds, lists
from bot.features.words.sql.list_rounds import Tally
from bot.features.words.sql.lists import WordList
from bot.games.hangman.options import DEFAULT_LIST, Mode
from bot.games.hangman.rules import Hangman
from bot.services.feature import Services
from bot.store.database import Transaction

SHOW_WORDS, SHOW_RESULTS = "list-words", "list-results"
_HARDEST = 10


class Reports:
    def __init__(self, services: Services, word_lists: WordLists) -> None:
        self._db = services.db
        self._bans = services.bans
        self._workers = services.workers
        self._lists = word_lists

    async def record(self, transaction: Transaction, round: AnyRound) -> None:
        """A member finds a word by revealing some of it in a won round."""
        game = round.state
        if not isinstance(game, Hangman) or game.setup.mode != Mode.SERVER or not round.moves:
            return
        word_list = self._lists.find(round.seat.server_id, game.setup.list_name or DEFAULT_LIST)
        if not word_list:
            return
        won, steps = round.ending == Ending.WON, list(zip(round.moves, game.steps, strict=True))
        misses = Counter(move.player.id for move, guess in steps if guess.bad)
        finders = {move.player.id for move, guess in steps if won and not guess.bad}
        players = {move.player.id: move.player for move in round.moves if move.player != NOBODY}
        members = [(p, Tally(p.name, 1, id in finders, misses[id])) for id, p in players.items()]
        word = Tally(game.word, 1, won, game.misses)
        await list_rounds.add_result(transaction, word_list.id, word, members)

    async def overview(self, call: Call, name: str) -> None:
        t, every_list = call.t, self._lists.on(call.server_id)
        if name != DEFAULT_LIST:
            every_list = [self._lists.require(call.server_id, name)]
        lines = [await self._census(each, t) for each in every_list] or [t("lists-none")]
        below = [t("bans-count", count=len(own))] if (own := self._bans.own(call.server_id)) else []
        if len(every_list) > 1 or (every_list and not self._lists.find(call.server_id, name)):
            below.append(t("lists-ask-one", name=t.masked(every_list[-1].name)))
        lines = as_many_as_fit(lines, call.room - 300, t.and_more)
        has_more = bool(own or self._lists.find(call.server_id, name))
        is_private = isinstance(call, InteractionCall)
        button = _button(t("list-words-button", name=t.masked(name)), SHOW_WORDS, name)
        controls = [button] if has_more and not is_private else []
        await call.say(
            Reply("\n".join(lines + below), t("words-title"), controls=controls), private=True
        )
        if has_more and is_private:
            await self.words(call, name)

    async def words(self, call: Call, name: str) -> None:
        t, lines, files = call.t, list[str](), list[Attachment]()
        if word_list := self._lists.find(call.server_id, name):
            pages = await lists.pages(self._db, word_list.id)
            size = Size.of_file(sum(map(len, pages)))
            async with self._workers.reserve(call.member.id, size) as worker:
                first, count, sheets = await worker.run(word_sheets, pages)
            lines += [t("list-words", name=t.masked(word_list.name), count=count)]
            first = list(map(t.masked, first))
            lines += [some(first, t, 4, count - len(first))]
            numbers = [f"-{n}" for n in range(1, len(sheets) + 1)] if len(sheets) > 1 else [""]
            files = [
                Attachment(f"{fold(name)}{n}.csv", data)
                for n, data in zip(numbers, sheets, strict=False)
            ]
        if own := self._bans.own(call.server_id):
            lines += ["", t("bans-count", count=len(own)), f"||{some(own, t, 3)}||"]
        text = "\n".join(lines + _without_files(call)).strip() or t("lists-none")
        await call.say(Reply(text, files=files[:1]), private=True)
        for file in files[1:] if call.bot_permissions.attach_files else ():
            await call.say(Reply(t("list-words-more"), files=[file]), private=True)

    async def results(self, call: Call, name: str) -> None:
        t, word_list = call.t, self._lists.require(call.server_id, name)
        if not isinstance(call, InteractionCall):
            button = _button(t("list-results-button"), SHOW_RESULTS, name)
            await call.say(
                Reply(t("list-results-prompt", name=t.masked(word_list.name)), controls=[button])
            )
            return
        words, members = await list_rounds.results(self._db, word_list.id)
        if not words:
            await call.say(
                Reply(t("list-results-none", name=t.masked(word_list.name))), private=True
            )
            return
        words.sort(key=lambda each: in_dictionary_order(each.label))
        members.sort(key=lambda each: fold(each.label))
        hardest = sorted(words, key=lambda w: (-w.misses / w.played, w.found / w.played))
        lines = [t("list-hardest", rounds=sum(word.played for word in words), members=len(members))]
        shown = (word._replace(label=t.masked(word.label)) for word in hardest[:_HARDEST])
        lines += [t("list-word-result", **word._asdict()) for word in shown]
        files = [
            Attachment(
                f"{fold(name)}-{t(f'sheet-name.{kind}')}.csv",
                sheet(t(f"sheet-heading.{kind}").split(";"), rows),
            )
            for kind, rows in (("words", words), ("members", members))
        ]
        title = t("list-results-title", name=t.masked(word_list.name))
        await call.say(
            Reply("\n".join(lines + _without_files(call)), title, files=files), private=True
        )

    async def _census(self, word_list: WordList, t: Wording) -> str:
        server_id = word_list.server_id
        longest = self._lists.longest(server_id)
        banned = self._bans.of(server_id)
        size, too_long, suspects = await lists.census(self._db, word_list.id, longest, banned.keys)
        out = sum(map(banned.found_in, suspects))
        playable = size - too_long - out
        parts = [t("list-line", name=t.masked(word_list.name), count=playable)]
        if too_long:
            parts.append(t("list-too-long", count=too_long, longest=longest))
        if out:
            parts.append(t("list-banned", count=out))
        if 0 < playable < RANKED_LIST_SIZE:
            parts.append(t("list-unranked"))
        return " · ".join(parts)


def _button(label: str, action: str, name: str) -> Button:
    return Button(label, "🔒", action, name, Style.MAIN)


def _without_files(call: Call) -> list[str]:
    return [] if call.bot_permissions.attach_files else [call.t("cannot-attach")]
