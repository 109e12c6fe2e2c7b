"""Which of a member's rounds a slash move could be for, and the question if there are several."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.reply import Button, Reply, Style
from bot.core.round import AnyRound, Request
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.delivery.calls import Call
from bot.delivery.clock import elapsed
from bot.engine.engine import Engine

_JUST_ENDED_SECONDS = 60


class Candidate(NamedTuple):
    round_id: int
    seat: Seat
    game: str
    ruled_out: tuple[int, ...]  # the members who chose its secret, or who know that it is over


class Candidates:
    """A round that has just ended still counts, since a member may have been typing a move for it.

    That move must not cost them a try in another round.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._just_ended = TTLCache[int, Candidate](math.inf, _JUST_ENDED_SECONDS, elapsed)

    def on_commit(self, round: AnyRound, request: Request | None) -> None:
        if round.ending:
            self._just_ended[round.id] = _candidate(
                round, *([request.member.id] if request else [])
            )

    def of(self, call: Call, game: str) -> list[Candidate]:
        """One for each seat at most, with the private ones first."""
        own = call.server_id, call.member.id

        def is_in_reach(seat: Seat) -> bool:
            return seat == call.seat or (seat.server_id, seat.member_id) == own

        known = [*self._just_ended.values(), *map(_candidate, self._engine.live_where(is_in_reach))]
        latest = {each.seat: each for each in known if each.game == game and is_in_reach(each.seat)}
        found = (each for each in latest.values() if call.member.id not in each.ruled_out)
        return sorted(found, key=lambda each: not each.seat.is_private)


class Question(NamedTuple):
    text: str
    action: str  # of each round's button, whose argument is the round's id and then `move`
    move: str = ""

    def among(self, candidates: Sequence[Candidate], t: Wording) -> Reply:
        def button(each: Candidate) -> Button:
            label = t(f"round-place.{each.seat.kind}", game=each.game)
            return Button(
                label, None, self.action, f"{each.round_id} {self.move}".strip(), Style.MAIN
            )

        is_shared = not all(each.seat.is_private for each in candidates)
        text = f"{self.text} {t('round-place')}" if is_shared else self.text
        return Reply(text, controls=list(map(button, candidates)))


def _candidate(round: AnyRound, *ended_by: int) -> Candidate:
    author = [round.starter.id] if round.state.starter_knows else []
    return Candidate(round.id, round.seat, round.game, (*author, *ended_by))
