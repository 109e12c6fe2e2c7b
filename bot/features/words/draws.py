"""Drawing from a list: every word comes up before any comes again.

Nothing here reads a whole list, so a long one costs no more than a short one.
"""

from collections.abc import Callable
from contextlib import aclosing
from random import Random
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.round import Seat
from bot.core.turns import Turns
from bot.features.words.sql import list_rounds
from bot.features.words.sql.lists import WordList
from bot.store.database import Database

RANKED_LIST_SIZE = 50  # a shorter list could be learnt by heart
OLDEST_SHARE = 5  # once a pool is used up, only its oldest fifth may come again
_NO_ONE = -1  # has drawn nothing, so every word is unseen


class Drawn(NamedTuple):
    word: str
    clue: str
    is_ranked: bool


class ListDraws:
    def __init__(self, db: Database, random: Random) -> None:
        self._db = db
        self._random = random
        self._turns = Turns[tuple[int, int]]()

    async def next(
        self, word_list: WordList, seat: Seat, longest: int, may_draw: Callable[[str], bool]
    ) -> Drawn:
        """Channels share their draws, and each member has their own."""
        db, id, member_id = self._db, word_list.id, seat.member_id

        async def unseen(count: int, by: int, start: int) -> list[tuple[str, str, int]]:
            found = []
            async with aclosing(list_rounds.unseen(db, id, by, longest, start)) as words:
                async for word, clue in words:
                    if may_draw(word):
                        found.append((word, clue, -1))
                    if len(found) == count:
                        break
            return found

        size = len(await unseen(RANKED_LIST_SIZE, _NO_ONE, 0))
        async with self._turns.of((id, member_id)):
            start = self._random.randrange(await list_rounds.last_position(db, id) or 1)
            candidates, count = await unseen(1, member_id, start), RANKED_LIST_SIZE
            while not candidates:
                oldest = await list_rounds.oldest(db, id, member_id, longest, count)
                allowed = [row for row in oldest if may_draw(row[0])]
                if not allowed and len(oldest) < count:
                    raise Refusal("server-list-empty")
                del allowed[max(1, size // OLDEST_SHARE) :]
                candidates, count = [row for row in allowed if row[2] == allowed[0][2]], count * 8
            word, clue, lap = self._random.choice(candidates)
            await list_rounds.mark_drawn(db, id, member_id, word, lap + 1)
        return Drawn(word, clue, size >= RANKED_LIST_SIZE)
