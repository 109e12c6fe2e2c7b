"""Starts, plays and stops rounds for the games' cogs, with the checks that all games share."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from bot.core.refusal import NoRound, Overtaken, QuietRefusal, Refusal, RoundOver
from bot.core.reply import Form, Reply
from bot.core.round import NOBODY, AnyRound, Player, Request
from bot.core.rules import Ending, Rules
from bot.core.seat import Seat, SeatKind
from bot.core.spec import AnySpec
from bot.core.wording import Wording
from bot.core.workers import Size
from bot.delivery.calls import Call
from bot.delivery.interaction import InteractionCall
from bot.delivery.permissions import lacks_connect
from bot.engine.engine import Writer
from bot.features.rounds.channels import GameChannels
from bot.features.rounds.question import Candidates, Question
from bot.services.feature import Services
from bot.store.saved import SavedRound

SHOW_BOARD = "show-board"
# Replaying a move takes up to 10 ms, so these counts decide whether a worker is needed, and which.
_FEW_MOVES, _LONG_MOVES = 3, 40


class Series(NamedTuple):
    """Rounds in a row, such as a match. No other round of that game may start between them."""

    starter: Player
    stop: Callable[[Call, str], Awaitable[None]]  # takes the call and the game's name


class Rounds:
    def __init__(self, services: Services, channels: GameChannels, candidates: Candidates) -> None:
        self._candidates = candidates
        self._games = services.games
        self._engine = services.engine
        self._boards = services.boards
        self._workers = services.workers
        self._channels = channels
        self._series: dict[tuple[Seat, str], Series] = {}  # by seat and game

    def require_game_channel(self, call: Call) -> None:
        self._channels.require(call.seat)

    def reserve(self, seat: Seat, game: str, series: Series) -> None:
        self._series[seat, game] = series

    def release(self, seat: Seat, game: str) -> None:
        self._series.pop((seat, game), None)

    async def start(self, call: Call, spec: AnySpec, options: Any | None) -> AnyRound | None:
        """Start a round of that game in the channel, or show the live one's board again.

        Without options, no round is started.
        """
        round = await self._start(call, spec, options)
        if round and round.id != call.id:
            is_heeded = options in (spec.read_options(""), spec.read_options(round.options))
            notes = [] if is_heeded else ["options-ignored"]
            self._boards.show_again(round, call, *notes)
        return round

    async def start_unseen(self, call: Call, spec: AnySpec, options: Any) -> AnyRound | None:
        """Return the game's live round, starting one if there is none. No board is shown.

        Whoever sees a command's answer can open its options, so a board must not be the answer
        to a command that holds a secret.
        """
        request = Request(call.id, call.member)
        deal = partial(spec.deal, options, call.seat, call.member)
        return await self._engine.start(request, call.seat, spec.name, deal)

    async def show_board(self, call: InteractionCall, round_id: int) -> None:
        """Answer with the board of a round that has no channel, as it stands or as it ended."""
        live = self._engine.live_where(lambda seat: _is_open_to(call, seat))
        round = next((each for each in live if each.id == round_id), None)
        if not round:
            saved = await self._engine.saved(round_id)
            if not saved or not _is_open_to(call, saved.seat):
                raise Refusal("round-gone")
            round = await self.restore(call, saved)
        self._boards.show_again(round, call)

    async def start_new(
        self, call: Call, spec: AnySpec, options: Any, mark: Writer
    ) -> AnyRound | None:
        """Start a round, or refuse if that game is live.

        `mark` runs inside the starting transaction.
        """
        round = await self._start(call, spec, options, mark)
        if round and round.id != call.id:
            raise Refusal("already-live")
        return round

    async def _start(
        self, call: Call, spec: AnySpec, options: Any | None, mark: Writer | None = None
    ) -> AnyRound | None:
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

        return await self._engine.start(call, call.seat, spec.name, deal, mark)

    def add_note(self, round: AnyRound, key: str) -> None:
        self._boards.add_note(round, key)

    async def play_if_move(self, call: Call, text: str, *, is_aside: bool) -> None:
        """An aside is a reply to another member."""
        if self._engine.is_listening(call.seat):
            await self._engine.play_if_move(call, call.seat, text, is_aside=is_aside)

    def is_move(self, seat: Seat, text: str) -> bool:
        return any(each.state.read(text) is not None for each in self._engine.live(seat).values())

    async def play(self, call: Call, spec: AnySpec, move: Any) -> None:
        if (call.seat, spec.name) in self._series and spec.name not in self._engine.live(call.seat):
            raise Refusal("match-reserved")
        try:
            await self._engine.play(call, call.seat, spec.name, move)
        except NoRound as refusal:
            if self._private_rounds(call, spec.name):
                raise Refusal("private-by-buttons") from refusal
            raise

    async def play_slash(
        self, call: InteractionCall, spec: AnySpec, move: Any, question: Question
    ) -> None:
        """Play a move in the only round that it could be for. If there are several, ask which."""
        meant = self._candidates.of(call, spec.name)
        if len(meant) > 1:
            await call.say(question.among(meant, call.t), private=True)
        elif meant and meant[0].seat.is_private:
            await self.play_where_asked(call, spec, meant[0].round_id, move)
        else:
            await self.play(call, spec, move)

    async def play_where_asked(
        self, call: InteractionCall, spec: AnySpec, round_id: int, move: Any
    ) -> None:
        """Play a move in a private round, or in the one that a private question has settled on."""
        async with self._or_last_board(call, round_id) as seat:
            await self._engine.play(call, seat, spec.name, move, round_id)
            if not seat.is_private:
                await call.replace_clicked(Reply(call.t("played-in-channel")))

    async def play_control(
        self, call: InteractionCall, spec: AnySpec, round_id: str, move: Any
    ) -> None:
        """A move from an outdated board still counts, if its round is live."""
        call.is_on_board = True
        async with self._or_last_board(call, int(round_id)) as seat:
            try:
                await self._engine.play(call, seat, spec.name, move, int(round_id))
            except Overtaken as refusal:
                if seat.has_channel:
                    raise
                self._boards.show_again(self._engine.live(seat)[spec.name], call, refusal.key)
        if call.pressed_id and self._boards.has_newer_board(int(round_id), call.pressed_id):
            await call.say(Reply(call.t("old-board")), private=True)

    async def open_form(
        self,
        call: InteractionCall,
        spec: AnySpec,
        round_id: str,
        form_of: Callable[[AnyRound, Wording], Form],
    ) -> None:
        call.is_on_board = True
        async with self._or_last_board(call, int(round_id)) as seat:
            round = self._engine.require_live(seat, spec.name, int(round_id))
            await call.open(form_of(round, call.t))

    async def give_up(self, call: InteractionCall, round_id: int) -> None:
        call.is_on_board = True
        async with self._or_last_board(call, round_id) as seat:
            if seat.kind != SeatKind.SOLO or not await self._engine.stop_round(
                call, seat, round_id
            ):
                raise RoundOver("solo-over")

    @asynccontextmanager
    async def _or_last_board(self, call: InteractionCall, round_id: int) -> AsyncIterator[Seat]:
        """Gives the seat of a round that a control names.

        Where the bot has no channel, it could not say that the round ended, so it shows that now.
        """
        try:
            yield self._seat_of(call, round_id)
        except RoundOver:
            saved = await self._engine.saved(round_id)
            if saved.seat.has_channel if saved else not call.is_on_private_message:
                raise
            await self.show_board(call, round_id)

    def _seat_of(self, call: Call, round_id: int) -> Seat:
        seat = self._boards.seat_of(round_id)
        return seat if seat and _is_open_to(call, seat) else call.seat

    def is_busy(self, seat: Seat) -> bool:
        return self._engine.is_listening(seat) or bool(self._series_in(seat))

    async def stop(self, call: Call, game: str | None, *, only_series: bool = False) -> None:
        """Stop that game's round. Without a game, stop the only round that is being played."""
        series: dict[str, Series] = {}

        def pick(live: Mapping[str, AnyRound]) -> AnyRound | None:
            nonlocal game, series
            series = self._series_in(call.seat)
            playing: dict[str, AnyRound | Series] = {} if only_series else dict(live)
            playing |= series
            game = self._game_to_stop(call, game, playing)
            has_solo = any(each.seat.kind == SeatKind.SOLO for each in self._private_rounds(call))
            _require_say(call, playing[game].starter, "stop-solo" if has_solo else "stop-not-yours")
            return live.get(game)

        if not await self._engine.stop(call, call.seat, pick):
            assert game
            await series[game].stop(call, game)

    def _game_to_stop(self, call: Call, game: str | None, playing: Collection[str]) -> str:
        is_missing = game not in playing if game else not playing
        if is_missing and (own := self._private_rounds(call, game)):
            is_solo = any(each.seat.kind == SeatKind.SOLO for each in own)
            raise Refusal("stop-solo" if is_solo else "stop-daily")
        if not playing:
            raise QuietRefusal("stop-nothing")  # the command may be meant for another bot
        if not game and len(playing) > 1:
            names = [spec.name for spec in self._games if spec.name in playing]
            raise Refusal("stop-which", games=self._games.listed(call.t, "slash-stop", names))
        if game and game not in playing:
            raise NoRound(f"{game}-no-round")
        return game or next(iter(playing))

    def _series_in(self, seat: Seat) -> dict[str, Series]:
        games = (spec.name for spec in self._games)
        return {game: self._series[seat, game] for game in games if (seat, game) in self._series}

    async def hand_to_solver(
        self, call: Call, spec: AnySpec, check: Callable[[AnyRound], None]
    ) -> AnyRound | None:
        """End the live round, if there is one, for a solver to finish. `check` may refuse."""

        def pick(live: Mapping[str, AnyRound]) -> AnyRound | None:
            if round := live.get(spec.name):
                _require_say(call, round.starter, "solve-not-yours")
                check(round)
            return round

        return await self._engine.stop(call, call.seat, pick, Ending.SOLVED)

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

    def _private_rounds(self, call: Call, game: str | None = None) -> list[AnyRound]:
        own = call.server_id, call.member.id
        rounds = self._engine.live_where(lambda seat: (seat.server_id, seat.member_id) == own)
        return [each for each in rounds if game in (None, each.game)]


def _is_open_to(call: Call, seat: Seat) -> bool:
    """Whether the member may play at that seat from where they are."""
    if seat.is_private:
        return seat.member_id == call.member.id
    return seat.channel_id == call.seat.channel_id


def _require_say(call: Call, starter: Player, refusal: str) -> None:
    """Refuse a member who may not end a round. Its starter and the moderators may.

    Friends have no moderator, so either may end a round whose starter has been forgotten.
    """
    is_ownerless = starter == NOBODY and call.seat.is_away
    is_own = call.member.id == starter.id or call.seat.kind == SeatKind.DIRECT
    if not (is_own or is_ownerless or call.member_permissions.manage_messages):
        raise Refusal(refusal)
