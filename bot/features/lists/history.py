"""Applies an edit to a list, or takes the latest one back. Each is one commit.

Whoever calls `apply` or `undo` holds the server's turn, from `WordLists.turns`.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.delivery.clock import now
from bot.features.lists.lists import WordLists
from bot.features.lists.planning import Edit
from bot.features.lists.reading.entries import MAX_WORDS
from bot.features.lists.sql import changes, lists
from bot.features.lists.sql.changes import LatestEdit
from bot.features.lists.sql.lists import WordList
from bot.services.feature import Services
from bot.store.database import Transaction

UNDO_MINUTES = 15
END_OF_UNDO = "list-undo"  # the kind of the agenda's rows that make edits final

Plan = Callable[[list[str]], Awaitable[Edit]]  # works out an edit from the list's pages


class Version(NamedTuple):
    """A list, as one edit left it."""

    list_id: int
    edit_id: int


class History:
    def __init__(self, services: Services, word_lists: WordLists) -> None:
        self._db = services.db
        self._agenda = services.agenda
        self._lists = word_lists

    async def apply(
        self, server_id: int, name: str, edit_id: int, plan: Plan
    ) -> tuple[Edit, Version | None]:
        """Make an edit. There is a new version only if something changed."""
        if not (found := self._lists.find(server_id, name)):
            self._lists.require_room_for(server_id, name)
        edit = await plan(await lists.pages(self._db, found.id) if found else [])
        if not edit.changes:
            return edit, None
        edit.is_creation = not found
        async with self._within_the_limit(server_id) as transaction:
            word_list = found or await lists.create(transaction, server_id, name)
            await changes.begin(transaction, word_list.id, edit_id, edit.is_creation, now())
            await changes.write(transaction, word_list.id, edit.changes)
            ends_at = now() + 60 * UNDO_MINUTES
            await self._agenda.put(transaction, END_OF_UNDO, server_id, server_id, ends_at)
        self._lists.note_edited(word_list)
        return edit, Version(word_list.id, edit_id)

    async def _require_latest(
        self, server_id: int, version: Version
    ) -> tuple[WordList, LatestEdit]:
        latest = await changes.latest(self._db, version.list_id)
        word_list = self._lists.by_id(server_id, version.list_id)
        if not word_list or not latest or latest.id != version.edit_id or _is_final(latest):
            raise Refusal("list-undo-too-late", minutes=UNDO_MINUTES)
        return word_list, latest

    async def undo(self, server_id: int, version: Version) -> WordList:
        word_list, latest = await self._require_latest(server_id, version)
        if latest.is_creation:
            await self._lists.erase(word_list)
        else:
            async with self._within_the_limit(server_id) as transaction:
                await changes.undo(transaction, word_list.id, latest)
            self._lists.note_edited(word_list)
        return word_list

    async def end_undo(self, server_id: int) -> None:
        """Drop what a server's undos need, once its latest edit is too old to be undone."""
        async with self._lists.turns.of(server_id):
            latest = [await changes.latest(self._db, each.id) for each in self._lists.on(server_id)]
            if all(map(_is_final, filter(None, latest))):
                async with self._db.transaction() as transaction:
                    for word_list in self._lists.on(server_id):
                        await changes.make_final(transaction, word_list.id)
                    await self._agenda.remove(transaction, END_OF_UNDO, server_id)

    @asynccontextmanager
    async def _within_the_limit(self, server_id: int) -> AsyncIterator[Transaction]:
        """A transaction that is rolled back if it takes the server past its number of words."""
        async with self._db.transaction() as transaction:
            before = await lists.size_on(transaction, server_id)
            yield transaction
            if await lists.size_on(transaction, server_id) > max(before, MAX_WORDS):
                raise Refusal("words-too-many", most=MAX_WORDS)


def _is_final(edit: LatestEdit) -> bool:
    return now() - edit.made_at >= 60 * UNDO_MINUTES
