"""How much of a round its channel has seen, and what its next board has to tell."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from bot.core.round import AnyRound
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording
from bot.delivery.answering.calls import Call
from bot.delivery.boards.progress import Progress, State
from bot.delivery.sending.outbox import Priority

# More steps than this are shown over several boards, so that none outgrows a message.
STEPS_A_BOARD = 15
_MAX_UNSHOWN_FREE_MOVES = 60


@dataclass(slots=True, eq=False, weakref_slot=True)
class Board:
    round: AnyRound  # as last committed
    message_id: int | None = None
    moves_shown: int = 0
    unshown: list[AnyRound] = field(default_factory=list)  # the round after each new move
    notes: tuple[str, ...] = ()  # the keys of messages that every board shows
    passing_notes: tuple[str, ...] = ()  # the keys of messages that only the next board shows
    # The players of the free moves that the message lists, whom `round` may no longer name.
    also_named: tuple[int, ...] = ()
    progress: Progress = field(default_factory=Progress)
    # What an edit showed, kept to be posted again below the chat.
    stranded_scene: Scene[Any] | None = None
    # Those who asked for the round. They are told if Discord refuses its first board.
    askers: list[Call] = field(default_factory=list)
    # Held while the board is being shown, so that an older scene cannot overtake a newer one.
    in_flight: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def priority(self) -> Priority:
        is_awaited = self.progress.is_outdated and self.round.ending != Ending.EXPIRED
        return Priority.AWAITED if is_awaited else Priority.SPARE

    def update(self, round: AnyRound) -> None:
        """Take in a commit. Past a limit, moves that change nothing are counted but not listed."""
        if round.move_count > self.round.move_count:
            free_moves = sum(not earlier.latest_is_step for earlier in self.unshown)
            if round.latest_is_step or free_moves < _MAX_UNSHOWN_FREE_MOVES:
                self.unshown.append(round)
        self.round = round

    def next_scene(self, t: Wording, room: int) -> Scene[Any]:
        if self.stranded_scene and not self.progress.is_outdated:
            return self.stranded_scene
        steps = [index for index, round in enumerate(self.unshown) if round.latest_is_step]
        if len(steps) > STEPS_A_BOARD:
            news = self.unshown[: steps[STEPS_A_BOARD]]
            round = news[-1]
        else:
            news, round = self.unshown, self.round
        free_moves = [new.latest for new in news if new.latest and not new.latest_is_step]
        unlisted = round.move_count - self.moves_shown - len(news)
        notes = [t(key) for key in (*self.notes, *self.passing_notes)]
        return Scene(round, t, room, len(news) - len(free_moves), free_moves, unlisted, notes)

    def mark_shown(self, scene: Scene[Any]) -> None:
        round, t = scene.round, scene.t
        self.passing_notes = tuple(key for key in self.passing_notes if t(key) not in scene.notes)
        self.stranded_scene = scene if self.progress.state == State.STRANDED else None
        self.askers.clear()
        self.also_named = tuple(move.player.id for move in scene.free_moves)
        self.moves_shown = round.move_count
        self.unshown = [later for later in self.unshown if later.move_count > round.move_count]

    def names(self, member_id: int) -> bool:
        rounds = (self.round, *self.unshown)
        return member_id in self.also_named or any(round.names(member_id) for round in rounds)

    def erase_member(self, member_id: int) -> None:
        self.round = self.round.without(member_id)
        self.unshown = [round.without(member_id) for round in self.unshown]
