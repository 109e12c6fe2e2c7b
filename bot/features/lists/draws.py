"""Drawing from a list. Nothing here reads a whole one, so a long list is no slower."""

from collections.abc import Callable
from contextlib import aclosing
from random import Random

from bot.core.refusal import Refusal
from bot.features.dictionary.draws import OLDEST_SHARE
from bot.features.lists.sql import draws
from bot.features.lists.sql.draws import Listed
from bot.plumbing.turns import Turns
from bot.store.database import Database

RANKED_LIST_SIZE = 50  # a shorter list could be learnt by heart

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
        size = len(await self.unseen(list_id, draws.NOTHING, longest, may_draw, RANKED_LIST_SIZE))
        async with self._turns.of(list_id):
            unseen = await self.unseen(list_id, draws.DRAWN, longest, may_draw, 1)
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

    async def unseen(
        self, list_id: int, seen: str, longest: int, may_draw: MayDraw, count: int
    ) -> list[Listed]:
        """Some words from a random place on, leaving out those that the query `seen` selects."""
        start = self._random.randrange(await draws.last_position(self._db, list_id) or 1)
        found = []
        async with aclosing(draws.unseen(self._db, list_id, longest, start, seen)) as entries:
            async for entry in entries:
                if may_draw(entry.word):
                    found.append(entry)
                if len(found) == count:
                    break
        return found
