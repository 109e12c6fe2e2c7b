"""A round in memory: what is committed, and how much of it the channel has seen."""

import asyncio
from dataclasses import dataclass, field

from bot.core.round import Round
from bot.core.rules import Game
from bot.core.scene import Scene
from bot.core.wording import Wording
from bot.engine.idle import IdleTimer

# A longer burst is told over several boards, so that none can outgrow a message.
STEPS_A_BOARD = 15
_MAX_UNSHOWN_FREE_MOVES = 60


@dataclass(slots=True, eq=False)
class LiveRound:
    round: Round[Game]
    board_id: int | None = None
    moves_shown: int = 0
    unshown: list[Round[Game]] = field(default_factory=list)  # the round after each new move
    notes: tuple[str, ...] = ()  # messages that every board repeats

    # The referee's.
    idle_timer: IdleTimer = field(default_factory=IdleTimer)
    starter_was_told: bool = False
    wait_was_told_at: int = 0  # the number of steps at the time

    # The announcer's.
    needs_repost: bool = False
    failures: int = 0
    retry_timer: asyncio.TimerHandle | None = None
    refused_until: float = 0  # on the event loop's clock
    may_have_arrived: bool = False  # a board may exist that the bot never heard back about
    plain_only: bool = False
    is_abandoned: bool = False  # its channel is gone

    def report(self, round: Round[Game]) -> None:
        """Queue the move that led to this round. Past a bound, free moves are only counted."""
        free_moves = sum(not earlier.latest_is_step for earlier in self.unshown)
        if round.latest_is_step or free_moves < _MAX_UNSHOWN_FREE_MOVES:
            self.unshown.append(round)

    def next_scene(self, t: Wording, room: int) -> Scene[Game]:
        steps = [index for index, round in enumerate(self.unshown) if round.latest_is_step]
        if len(steps) > STEPS_A_BOARD:
            news = self.unshown[: steps[STEPS_A_BOARD]]
            round = news[-1]
        else:
            news, round = self.unshown, self.round
        free_moves = [new.latest for new in news if new.latest and not new.latest_is_step]
        unlisted = round.move_count - self.moves_shown - len(news)
        return Scene(round, t, room, len(news) - len(free_moves), free_moves, unlisted, self.notes)

    def mark_shown(self, round: Round[Game]) -> None:
        self.moves_shown = round.move_count
        self.unshown = [later for later in self.unshown if later.move_count > round.move_count]

    def cancel_retry(self) -> None:
        if self.retry_timer:
            self.retry_timer.cancel()

    @property
    def is_behind(self) -> bool:
        """Whether a round that was just restored owes its channel a board."""
        is_current = self.board_id is not None and self.moves_shown == self.round.move_count
        return not is_current or self.round.ending is not None
