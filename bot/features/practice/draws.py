"""Picks the next word of a member's practice."""

from bot.core.refusal import Refusal
from bot.features.dictionary.draws import DictionaryDraws
from bot.features.lists.draws import ListDraws, MayDraw
from bot.features.lists.lists import WordLists
from bot.features.lists.sql.draws import Listed
from bot.features.lists.sql.lists import WordList
from bot.features.practice.sql import progress
from bot.services.feature import Services

_OTHERS_IN_BETWEEN = 3  # how many other words come before one that was missed


class PracticeDraws:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._bans = services.bans
        self._dictionary = services.part(DictionaryDraws)
        self._lists = services.part(WordLists)
        self._draws = services.part(ListDraws)

    async def draw(self, word_list: WordList, member_id: int) -> Listed:
        """A member who has learnt the whole list starts it over."""
        banned = self._bans.of(word_list.server_id)

        def is_allowed(word: str) -> bool:
            return not banned.found_in(word)

        # Today's daily word comes last. It must still come, or a list that could not be finished
        # would betray it.
        for may_draw in (self._dictionary.may_draw(word_list.server_id), is_allowed):
            if entry := await self._next(word_list, member_id, may_draw):
                return entry
        await progress.start_over(self._db, word_list.id, member_id)
        if entry := await self._next(word_list, member_id, is_allowed):
            return entry
        raise Refusal("server-list-empty")

    async def _next(self, word_list: WordList, member_id: int, may_draw: MayDraw) -> Listed | None:
        """A missed word once a few others have come, or else a new one. None if all are learnt."""
        longest, seen = self._lists.longest(word_list.server_id), progress.practised_by(member_id)
        history = await progress.practised(self._db, word_list.id, member_id, longest)
        missed = [each for each in history if not each.is_learnt and may_draw(each.entry.word)]
        is_due = missed and missed[0] not in history[-_OTHERS_IN_BETWEEN:]
        new = [] if is_due else await self._draws.unseen(word_list.id, seen, longest, may_draw, 1)
        if new:
            return new[0]
        return missed[0].entry if missed else None
