"""Each server's named lists: which there are, and editing them."""

from collections import defaultdict

from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS, MIN_LETTERS, fold
from bot.core.turns import Turns
from bot.core.workers import Worker
from bot.features.words.changes import Edit, Submission, addition, removal
from bot.features.words.reading.reader import MAX_WORDS
from bot.features.words.sql import lists
from bot.features.words.sql.lists import WordList
from bot.services.feature import Services
from bot.services.setting import number_setting

MAX_LISTS = 50
# Of a chosen word. It holds for the lists too, but only once a manager has set it.
LONGEST_WORD = number_setting(
    "longest_word",
    names=("longueur", "length"),
    default=10,
    numbers=range(MIN_LETTERS, MAX_LETTERS + 1),
    units=("lettres", "letters"),
)


class WordLists:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._settings = services.settings
        self._lists: defaultdict[int, dict[str, WordList]] = defaultdict(dict)  # by folded name
        self._turns = Turns[int]()

    async def load(self) -> None:
        for each in await lists.every_list(self._db):
            self._lists[each.server_id][fold(each.name)] = each

    def on(self, server_id: int) -> list[WordList]:
        return [each for _, each in sorted(self._lists.get(server_id, {}).items())]

    def find(self, server_id: int, name: str) -> WordList | None:
        return self._lists.get(server_id, {}).get(fold(name))

    def require(self, server_id: int, name: str) -> WordList:
        if found := self.find(server_id, name):
            return found
        raise Refusal("list-unknown", quote=name)

    def longest(self, server_id: int) -> int:
        return self._settings.of(server_id).chosen(LONGEST_WORD) or MAX_LETTERS

    async def add(self, server_id: int, name: str, submission: Submission, worker: Worker) -> Edit:
        async with self._turns.of(server_id):
            found = self.find(server_id, name)
            if not found and len(self.on(server_id)) >= MAX_LISTS:
                raise Refusal("lists-too-many", most=MAX_LISTS)
            if not found and submission.banned.found_in(name):
                raise Refusal("list-name-banned")
            stored = await lists.words(self._db, found.id) if found else ""
            change = await worker.run(addition, submission, stored)
            if await lists.size_on(self._db, server_id) + len(change.rows) > MAX_WORDS:
                raise Refusal("words-too-many", most=MAX_WORDS)
            if not found and change.rows:
                found = await lists.create(self._db, server_id, name)
                self._lists[server_id][fold(name)] = found
            if found:
                await lists.add(self._db, found.id, change.rows)
                change.clues_changed = await lists.set_clues(self._db, found.id, change.new_clues)
            return change

    async def remove(
        self, server_id: int, name: str, submission: Submission, worker: Worker
    ) -> Edit:
        async with self._turns.of(server_id):
            list_id = self.require(server_id, name).id
            change = await worker.run(removal, submission, await lists.words(self._db, list_id))
            await lists.remove(self._db, list_id, change.words)
            return change

    async def clear(self, word_list: WordList) -> None:
        """Its words, its results and its name all go."""
        async with self._turns.of(word_list.server_id):
            await lists.erase(self._db, word_list.id)
            self._lists[word_list.server_id].pop(fold(word_list.name), None)

    async def erase_server(self, server_id: int) -> None:
        for word_list in self.on(server_id):
            await self.clear(word_list)
