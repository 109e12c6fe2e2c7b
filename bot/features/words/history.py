"""Applies an edit to a list, and takes the latest one back."""

from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.workers import Worker
from bot.delivery.clock import now
from bot.features.words.edits import Edit, Submission, addition, removal
from bot.features.words.lists import WordLists
from bot.features.words.reading.reader import MAX_WORDS
from bot.features.words.sql import editing, lists
from bot.features.words.sql.lists import WordList
from bot.services.feature import Services

UNDO_MINUTES = 15
END_OF_UNDO = "list-undo"  # the kind of its rows in the agenda


class Version(NamedTuple):
    """A list, as one edit left it."""

    list_id: int
    edit_id: int


class History:
    def __init__(self, services: Services, word_lists: WordLists) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._lists = word_lists

    async def add(
        self, server_id: int, name: str, edit_id: int, submission: Submission, worker: Worker
    ) -> tuple[Edit, Version | None]:
        """There is a new version only if something changed."""
        async with self._lists.turns.of(server_id):
            found = self._lists.find(server_id, name)
            pages = await lists.pages(self._db, found.id) if found else []
            edit = await worker.run(addition, submission, pages)
            if await lists.size_on(self._db, server_id) + edit.done.count > MAX_WORDS:
                raise Refusal("words-too-many", most=MAX_WORDS)
            if not edit.new_rows and not edit.updated_rows:
                return edit, None
            word_list = found or await self._lists.create(server_id, name)
            await self._begin(word_list, edit_id, is_creation=not found)
            await editing.add(self._db, word_list.id, edit.new_rows)
            await editing.update(self._db, word_list.id, edit.updated_rows)
            return edit, Version(word_list.id, edit_id)

    async def remove(
        self, server_id: int, name: str, edit_id: int, submission: Submission, worker: Worker
    ) -> tuple[Edit, Version | None]:
        async with self._lists.turns.of(server_id):
            word_list = self._lists.require(server_id, name)
            edit = await worker.run(removal, submission, await lists.pages(self._db, word_list.id))
            if not edit.removed_rows:
                return edit, None
            await self._begin(word_list, edit_id, is_creation=False)
            await editing.remove(self._db, word_list.id, edit.removed_rows)
            return edit, Version(word_list.id, edit_id)

    async def require_latest(
        self, server_id: int, version: Version
    ) -> tuple[WordList, editing.LatestEdit]:
        word_list = self._lists.by_id(server_id, version.list_id)
        latest = await editing.latest(self._db, version.list_id)
        if not word_list or not latest or latest.id != version.edit_id or _is_final(latest):
            raise Refusal("list-undo-too-late", minutes=UNDO_MINUTES)
        return word_list, latest

    async def undo(self, server_id: int, version: Version) -> WordList:
        async with self._lists.turns.of(server_id):
            word_list, latest = await self.require_latest(server_id, version)
            await editing.undo(self._db, word_list.id, latest)
            if latest.is_creation:
                await self._lists.withdraw(word_list)
            return word_list

    async def end_undo(self, server_id: int) -> None:
        """Drop what a server's undos need, once its latest edit is too old to be undone."""
        async with self._lists.turns.of(server_id):
            latest = [await editing.latest(self._db, each.id) for each in self._lists.on(server_id)]
            if all(map(_is_final, filter(None, latest))):
                for word_list in self._lists.on(server_id):
                    await editing.make_final(self._db, word_list.id)
                await self._agenda.remove(self._db, END_OF_UNDO, server_id)

    async def _begin(self, word_list: WordList, edit_id: int, *, is_creation: bool) -> None:
        await editing.make_final(self._db, word_list.id)
        server_id, made_at = word_list.server_id, now()
        async with self._db.transaction() as transaction:
            await editing.begin(transaction, word_list.id, edit_id, is_creation, made_at)
            ends_at = made_at + 60 * UNDO_MINUTES
            await self._agenda.put(transaction, END_OF_UNDO, server_id, server_id, ends_at)


def _is_final(edit: editing.LatestEdit) -> bool:
    return now() - edit.made_at >= 60 * UNDO_MINUTES
