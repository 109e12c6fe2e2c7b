"""Drawing from a list. Nothing here reads a whole one, so a long list is no slower."""

from collections.abc import Callable
from contextlib import aclosing
from random import Random

from bot.core.refusal import Refusal
from bot.features.words.sql import draws
from bot.features.words.sql.draws import Listed
from bot.plumbing.turns import Turns
from bot.store.database import Database

RANKED_LIST_SIZE = 50  # a shorter list could be learnt by heart
OLDEST_SHARE = 5  # once a pool is used up, only its oldest fifth may come again
_OTHERS_IN_BETWEEN = 3  # how many other words come before one that was missed in practice

MayDraw = Callable[[str], bool]


class ListDraws:
    def __init__(self, db: Database, random: Random) -> None:
        self._db = db
        self._random = random
        self._turns = Turns[int]()

    async def for_a_channel(
        self, list_id: int, longest: int, may_draw: MayDraw
    ) -> tuple[Listed, bool]:
        """Draw a word, and say whether its round is ranked.

        Every word comes before any comes again.
        """
        size = len(await self._unseen(list_id, draws.NOTHING, longest, may_draw, RANKED_LIST_SIZE))
        async with self._turns.of(list_id):
            unseen = await self._unseen(list_id, draws.DRAWN, longest, may_draw, 1)
            candidates, count = [(entry, -1) for entry in unseen], RANKED_LIST_SIZE
            while not candidates:
                oldest = await draws.oldest(self._db, list_id, longest, count)
                allowed = [(entry, lap) for entry, lap in oldest if may_draw(entry.word)]
                if not allowed and len(oldest) < count:
                    raise Refusal("server-list-empty")
                del allowed[max(1, size // OLDEST_SHARE) :]
                candidates, count = [row for row in allowed if row[1] == allowed[0][1]], count * 8
            entry, lap = self._random.choice(candidates)
            await draws.mark_drawn(self._db, list_id, entry.word, lap + 1)
        return entry, size >= RANKED_LIST_SIZE

    async def for_practice(
        self, list_id: int, member_id: int, longest: int, may_draw: MayDraw
    ) -> Listed | None:
        """A missed word once a few others have come, or else a new one. None if all are learnt."""
        history = await draws.practised(self._db, list_id, member_id, longest)
        missed = [each for each in history if not each.is_learnt and may_draw(each.entry.word)]
        is_due = missed and missed[0] not in history[-_OTHERS_IN_BETWEEN:]
        seen = draws.practised_by(member_id)
        if not is_due and (unseen := await self._unseen(list_id, seen, longest, may_draw, 1)):
            return unseen[0]
        return missed[0].entry if missed else None

    async def start_over(self, list_id: int, member_id: int) -> None:
        await draws.start_over(self._db, list_id, member_id)

    async def _unseen(
        self, list_id: int, seen: str, longest: int, may_draw: MayDraw, count: int
    ) -> list[Listed]:
        start = self._random.randrange(await draws.last_position(self._db, list_id) or 1)
        found = []
        async with aclosing(draws.unseen(self._db, list_id, longest, start, seen)) as entries:
            async for entry in entries:
                if may_draw(entry.word):
                    found.append(entry)
                if len(found) == count:
                    break
        return found
