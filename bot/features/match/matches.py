"""Runs matches, so that a kill at any point neither skips a round nor doubles one.

The commit that ends a round books the next in the agenda, and the commit that starts that round
removes the booking.
"""

import logging
from dataclasses import replace
from typing import Any

from bot.core.refusal import Refusal, Restarting, UnknownOptions
from bot.core.round import NOBODY, AnyRound, Request
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.seat import Seat, SeatKind
from bot.delivery.answering.calls import Call
from bot.delivery.clock import new_id, now
from bot.delivery.sending.errors import Undelivered
from bot.features.match import messages, sql
from bot.features.match.options import MatchOptions
from bot.features.match.sql import Match
from bot.features.rounds.channels import GameChannels
from bot.features.rounds.rounds import Rounds, Series
from bot.plumbing.turns import Turns
from bot.services.feature import Services
from bot.store.database import Transaction

log = logging.getLogger(__name__)

PAUSE_SECONDS = 5
NEXT_ROUND = "match"


class Matches:
    def __init__(self, services: Services, rounds: Rounds, channels: GameChannels) -> None:
        self._db = services.db
        self._games = services.games
        self._engine = services.engine
        self._agenda = services.agenda
        self._wordings = services.wordings
        self._sender = services.sender
        self._rounds = rounds
        self._channels = channels
        self._running: dict[tuple[Seat, str], Match] = {}
        self._turns = Turns[Seat]()  # keeps a `!stop` from crossing the start of the next round

    async def load(self) -> None:
        for match in await sql.running(self._db):
            self._keep(match)

    async def start(self, call: Call, options: MatchOptions) -> None:
        try:
            await self._start(call, options)
        except UnknownOptions as refusal:  # the game's own example would start a single round
            raise Refusal("match-options") from refusal

    async def _start(self, call: Call, options: MatchOptions) -> None:
        spec, game_options = options.spec, options.spec.read_options(options.text)
        if not spec.is_repeatable(game_options):
            raise Refusal("match-not-repeatable")

        def match_of(first: AnyRound) -> Match:
            return Match(call.seat, call.member, first.id, spec.name, first.options, options.length)

        async def mark(transaction: Transaction, first: AnyRound) -> None:
            await sql.add(transaction, match_of(first))

        # Nothing is awaited between the start and `_keep`, so the first board finds the match.
        if first := await self._rounds.live_or_new(call, spec, game_options, mark=mark):
            if first.id != call.id:
                raise Refusal("already-live")
            self._keep(match_of(first))

    async def show_place(self, call: Call, match_id: int, number: int) -> None:
        """Show a member their place after round `number`. A match's id is its first round's."""
        match = await sql.of_round(self._db, match_id)
        if not match or match.seat.server_id != call.server_id:
            raise Refusal("control-unknown")
        totals = await sql.totals(self._db, replace(match, number=number))
        await call.say(messages.own_place(totals, call.member, call.t, call.room), private=True)

    async def _stop(self, call: Call, game: str) -> None:
        """Stop a match during its pause, or stop its next round if that has just started."""
        async with self._turns.of(call.seat):
            async with self._engine.turn(call.seat) as live:
                if game in live:
                    await self._engine.end(live[game], Ending.STOPPED, call)
            if not (match := self._running.get((call.seat, game))):
                return
            await self._end(match)
        totals = await sql.totals(self._db, match)
        await call.say(messages.podium(match, totals, call.t, call.t("match-stopped")))

    async def tally(self, transaction: Transaction, round: AnyRound) -> None:
        if match := self._running.get((round.seat, round.game)):
            await sql.add_points(transaction, match, round.results())
            if _ends(match, round):
                await sql.end(transaction, match)
            else:
                server_id, when = match.seat.server_id, now() + PAUSE_SECONDS
                await self._agenda.put(transaction, NEXT_ROUND, match.id, server_id, when)

    def on_commit(self, round: AnyRound, _: Request | None) -> None:
        match = self._running.get((round.seat, round.game))
        if match and round.ending and _ends(match, round):
            self._drop(match)

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        round, t = scene.round, scene.t
        match = self._running.get((round.seat, round.game))
        if round.ending and round.seat.has_channel:  # the match may be at its next round by now
            match = await sql.of_round(self._db, round.id)
        if not match:
            return scene
        scene = replace(scene, occasion=t("match-round", number=match.number, length=match.length))
        if not round.ending:
            return scene
        is_final, totals = _ends(match, round), await sql.totals(self._db, match)
        lines = [*scene.epilogue, "", *messages.standings(totals, t, scene.room, is_final=is_final)]
        again = [messages.play_again(match, t)] if is_final else []
        return replace(
            scene,
            outcome=None if round.ranked else [t("match-unranked")],
            epilogue=lines if is_final else [*lines, t("match-next", seconds=PAUSE_SECONDS)],
            may_play_again=False,
            controls=[*again, *messages.place_buttons(match, totals, t, scene.room)],
        )

    def forget_starter(self, member_id: int) -> None:
        for match in [each for each in self._running.values() if each.starter.id == member_id]:
            if match.seat.kind == SeatKind.DIRECT:
                self._drop(match)
            else:
                self._keep(replace(match, starter=NOBODY))

    async def erase_member(self, member_id: int) -> None:
        self.forget_starter(member_id)  # a match may have started since the erasure began
        await sql.erase_starter(self._db, member_id)

    async def erase_server(self, server_id: int) -> None:
        await sql.erase_server(self._db, server_id)

    async def start_next_round(self, match_id: int) -> None:
        match = next((each for each in self._running.values() if each.id == match_id), None)
        if not match:
            await self._agenda.remove(self._db, NEXT_ROUND, match_id)
            return
        seat, spec, key = match.seat, self._games[match.game], (match.seat, match.game)
        following = replace(match, number=match.number + 1)

        options, dealt = spec.read_options(match.options), None

        async def deal() -> tuple[Any, str]:
            self._channels.require(seat)
            return dealt or await spec.deal(options, seat, match.starter)

        async def mark(transaction: Transaction, round: AnyRound) -> None:
            await sql.add_round(transaction, following, round.id)
            await self._agenda.remove(transaction, NEXT_ROUND, match_id)

        try:
            if spec.is_slow_to_deal(options):
                dealt = await deal()
            async with self._turns.of(seat):
                if key in self._running:
                    # The match is read again, since its starter may have been forgotten meanwhile.
                    request = Request(new_id(), self._running[key].starter)
                    await self._engine.start(request, seat, match.game, deal, mark)
                if key in self._running:
                    self._keep(replace(self._running[key], number=following.number))
        except Restarting:
            pass  # the agenda's row stays, so the next run starts the round
        except Refusal as refusal:
            await self._give_up(match, refusal)

    async def _give_up(self, match: Match, refusal: Refusal) -> None:
        """End a match whose next round cannot be dealt, as when its list has been emptied."""
        await self._end(match)
        t = self._wordings.of(match.seat.server_id)
        allowed = self._sender.permissions(match.seat)
        reason = f"{t('match-stopped')} {t.refusal(refusal)}"
        podium = messages.podium(match, await sql.totals(self._db, match), t, reason)
        try:
            if allowed.send_messages:
                await self._sender.send(match.seat, podium, allowed)
        except Undelivered as error:
            log.warning("The podium of match %s did not go through: %s", match.id, error)

    async def _end(self, match: Match) -> None:
        async with self._db.transaction() as transaction:
            await sql.end(transaction, match)
            await self._agenda.remove(transaction, NEXT_ROUND, match.id)
        self._drop(match)

    def _keep(self, match: Match) -> None:
        self._running[match.seat, match.game] = match
        self._rounds.reserve(match.seat, match.game, Series(match.starter, self._stop))

    def _drop(self, match: Match) -> None:
        self._running.pop((match.seat, match.game), None)
        self._rounds.release(match.seat, match.game)


def _ends(match: Match, round: AnyRound) -> bool:
    return match.number == match.length or round.ending in (Ending.STOPPED, Ending.EXPIRED)
