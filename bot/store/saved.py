"""A round as the database holds it, and how it becomes a `Round` again."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.core.round import Move, Player, Round
from bot.core.rules import Ending, Rules
from bot.core.seat import Seat

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True, slots=True)
class SavedRound:
    id: int
    seat: Seat
    starter: Player
    # Each has a player's id and name, the move, its answer, its time, and whether it was cleared.
    moves: Sequence[tuple[int, str, str, str, float, bool]]
    game: str
    options: str
    setup: str
    ending: str | None
    board_id: int | None
    moves_shown: int

    def history(self, rules: type[R]) -> Iterator[Round[R]]:
        """The round at its start, and after each move."""
        state = rules.restore(json.loads(self.setup))
        round = Round(self.id, self.seat, self.game, self.starter, self.options, state)
        for player_id, name, move, answer, at, is_cleared in self.moves:
            yield round
            player = Player(player_id, name)
            round = round.after(Move(player, *rules.decode(move, answer), at, bool(is_cleared)))
        yield replace(round, ending=Ending(self.ending) if self.ending else None)

    def restore(self, rules: type[R]) -> Round[R]:
        return deque(self.history(rules), maxlen=1).pop()
