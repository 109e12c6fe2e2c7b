"""Ends a channel's round for a member: which round they mean, and whether they may end it."""

from collections.abc import Callable, Collection

from bot.core.refusal import NoRound, QuietRefusal, Refusal
from bot.core.round import NOBODY, AnyRound, Player
from bot.core.rules import Ending
from bot.core.seat import Seat, SeatKind
from bot.core.spec import AnySpec
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.rounds import Rounds, Series
from bot.services.feature import Services


class Stopping:
    def __init__(self, services: Services, rounds: Rounds) -> None:
        self._games = services.games
        self._engine = services.engine
        self._boards = services.boards
        self._rounds = rounds

    def is_busy(self, seat: Seat) -> bool:
        return self._engine.is_listening(seat) or bool(self._rounds.series_at(seat))

    def shows_solo_instead(self, call: Call, game: str | None) -> bool:
        """Show the member's solo round if a slash command could mean it, and say whether it did.

        The caller then ends no round. A daily try does not count, since it cannot be given up.
        """
        own = self._rounds.private_rounds(call, game) if isinstance(call, InteractionCall) else []
        if solo := next((each for each in own if each.seat.kind == SeatKind.SOLO), None):
            self._boards.show_again(solo, call, "stop-held-back")
        return bool(solo)

    async def stop(self, call: Call, game: str | None, *, only_series: bool = False) -> None:
        """Stop that game's round. Without a game, stop the only round that is being played."""
        async with self._engine.turn(call.seat) as live:
            series = self._rounds.series_at(call.seat)
            playing: dict[str, AnyRound | Series] = {**({} if only_series else live), **series}
            game = self._game_meant(call, game, playing)
            _require_say(call, playing[game].starter, "stop-not-yours")
            if game in live:
                await self._engine.end(live[game], Ending.STOPPED, call)
                return
        await series[game].stop(call, game)  # the series is between two rounds

    async def hand_to_solver(
        self, call: Call, spec: AnySpec, check: Callable[[AnyRound], None]
    ) -> AnyRound | None:
        """End the live round, if there is one, for a solver to finish. `check` may refuse."""
        async with self._engine.turn(call.seat) as live:
            if round := live.get(spec.name):
                _require_say(call, round.starter, "solve-not-yours")
                check(round)
                await self._engine.end(round, Ending.SOLVED, call)
            return round

    def _game_meant(self, call: Call, game: str | None, playing: Collection[str]) -> str:
        if game in playing or (not game and len(playing) == 1):
            return game or next(iter(playing))
        if playing and not game:
            names = [spec.name for spec in self._games if spec.name in playing]
            raise Refusal("stop-which", games=self._games.listed(call.t, "slash-stop", names))
        if own := self._rounds.private_rounds(call, game):
            raise Refusal("stop-solo" if own[0].seat.kind == SeatKind.SOLO else "stop-daily")
        if playing:
            raise NoRound(f"{game}-no-round")
        raise QuietRefusal("stop-nothing")  # the command may be meant for another bot


def _require_say(call: Call, starter: Player, refusal: str) -> None:
    """Refuse a member who may not end a round. Its starter and the moderators may.

    An away seat has no moderator, so anyone there may end a round whose starter was forgotten.
    """
    is_ownerless = starter == NOBODY and call.seat.is_away
    is_own = call.member.id == starter.id or call.seat.kind == SeatKind.DIRECT
    if not (is_own or is_ownerless or call.member_permissions.manage_messages):
        raise Refusal(refusal)
