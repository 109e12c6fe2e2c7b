"""Starts rounds for the games' cogs, with the checks that all games share, and finds them again."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.core.round import AnyRound, Player, Request
from bot.core.rules import Rules
from bot.core.seat import Seat
from bot.core.spec import AnySpec
from bot.delivery.answering.calls import Call
from bot.delivery.sending.permissions import lacks_connect
from bot.engine.engine import Writer
from bot.features.rounds.channels import GameChannels
from bot.plumbing.worker_pool import Size
from bot.services.feature import Services
from bot.store.saved import SavedRound

# Replaying a move takes up to 10 ms, so these counts decide whether a worker is needed, and which.
_FEW_MOVES, _LONG_MOVES = 3, 40


class Series(NamedTuple):
    """Rounds in a row, such as a match. No other round of that game may start between them."""

    starter: Player
    stop: Callable[[Call, str], Awaitable[None]]  # takes the call and the game's name


class Rounds:
    def __init__(self, services: Services, channels: GameChannels) -> None:
        self._games = services.games
        self._engine = services.engine
        self._boards = services.boards
        self._workers = services.workers
        self._channels = channels
        self._series: dict[tuple[Seat, str], Series] = {}  # by seat and game

    def require_game_channel(self, call: Call) -> None:
        self._channels.require(call.seat)

    async def start(self, call: Call, spec: AnySpec, options: Any | None) -> AnyRound | None:
        """Start a round of that game in the channel, or show the live one's board again.

        Without options, no round is started.
        """
        round = await self.live_or_new(call, spec, options)
        if round and round.id != call.id:
            is_heeded = options in (spec.read_options(""), spec.read_options(round.options))
            notes = [] if is_heeded else ["options-ignored"]
            self._boards.show_again(round, call, *notes)
        return round

    async def live_or_new(
        self,
        call: Call,
        spec: AnySpec,
        options: Any | None,
        *,
        mark: Writer | None = None,
        shows_board: bool = True,
    ) -> AnyRound | None:
        """The channel's round of that game. If this call has started it, it has the call's id.

        `mark` runs inside the commit that starts it. Without `shows_board`, the board of a
        conversation is not the call's answer.
        """
        self.require_game_channel(call)
        if lacks_connect(call.channel):
            await call.say_channel_is_closed()
            return None
        if not call.bot_permissions.send_messages:
            raise Refusal("cannot-speak")
        dealt, is_free = None, spec.name not in self._engine.live(call.seat)
        if options is not None and is_free and spec.is_slow_to_deal(options):
            dealt = await spec.deal(options, call.seat, call.member)

        async def deal() -> tuple[Rules, str] | None:
            if (call.seat, spec.name) in self._series:
                raise Refusal("match-reserved")
            if options is None:
                return None
            return dealt or await spec.deal(options, call.seat, call.member)

        request = call if shows_board else Request(call.id, call.member)
        return await self._engine.start(request, call.seat, spec.name, deal, mark)

    def is_taken(self, seat: Seat, game: str) -> bool:
        return game in self._engine.live(seat) or (seat, game) in self._series

    def reserve(self, seat: Seat, game: str, series: Series) -> None:
        self._series[seat, game] = series

    def release(self, seat: Seat, game: str) -> None:
        self._series.pop((seat, game), None)

    def series_at(self, seat: Seat) -> dict[str, Series]:
        games = (spec.name for spec in self._games)
        return {game: self._series[seat, game] for game in games if (seat, game) in self._series}

    def private_rounds(self, call: Call, game: str | None) -> list[AnyRound]:
        """The member's live private rounds on this server, the latest played first."""
        own = call.server_id, call.member.id
        rounds = self._engine.live_where(lambda seat: (seat.server_id, seat.member_id) == own)
        rounds.sort(key=lambda each: each.last_played_at, reverse=True)
        return [each for each in rounds if game in (None, each.game)]

    def add_note(self, round: AnyRound, key: str) -> None:
        self._boards.add_note(round, key)

    async def last_finished(self, call: Call, game: str | None) -> SavedRound | None:
        return await self._engine.last_finished(call.seat, game)

    async def saved(self, round_id: int) -> SavedRound | None:
        return await self._engine.saved(round_id)

    async def restore(self, call: Call, saved: SavedRound) -> AnyRound:
        try:
            rules = self._games[saved.game].rules
            if len(saved.moves) <= _FEW_MOVES:
                return saved.restore(rules)
            size = Size.LARGE if len(saved.moves) > _LONG_MOVES else Size.SMALL
            async with self._workers.reserve(call.member.id, size) as worker:
                return await worker.run(saved.restore, rules)
        except (KeyError, ValueError, TypeError) as error:
            raise Refusal("replay-unreadable") from error
