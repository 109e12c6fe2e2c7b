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
    moves: Sequence[tuple[int, str, str, str, float]]  # a player's id and name, move, answer, time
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
        for player_id, name, move, answer, at in self.moves:
            yield round
            round = round.after(Move(Player(player_id, name), *rules.decode(move, answer), at))
        yield replace(round, ending=Ending(self.ending) if self.ending else None)

    def restore(self, rules: type[R]) -> Round[R]:
        return deque(self.history(rules), maxlen=1).pop()
