"""Runs matches. The commit that ends a round books the next, and the one that starts it unbooks it.

So a kill at any point neither skips a round nor doubles one.
"""

import logging
from dataclasses import replace
from typing import Any

from bot.core.refusal import Refusal, Restarting, UnknownOptions
from bot.core.round import NOBODY, AnyRound, Player, Request, Seat
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.spec import Games
from bot.core.turns import Turns
from bot.delivery.calls import Call
from bot.delivery.clock import new_id, now
from bot.delivery.errors import Undelivered
from bot.delivery.sender import Sender
from bot.engine.engine import Engine
from bot.features.agenda.agenda import Agenda
from bot.features.match import messages
from bot.features.match.options import MatchOptions
from bot.features.rounds.rounds import Rounds
from bot.features.settings.settings import Settings
from bot.store import agenda, matches
from bot.store.database import Database, Transaction
from bot.store.matches import Match

log = logging.getLogger(__name__)

PAUSE_SECONDS = 5
_KIND = "match"


class Matches:
    def __init__(
        self,
        db: Database,
        games: Games,
        engine: Engine,
        rounds: Rounds,
        agenda: Agenda,
        settings: Settings,
        sender: Sender,
    ) -> None:
        self._db = db
        self._games = games
        self._engine = engine
        self._rounds = rounds
        self._agenda = agenda
        self._settings = settings
        self._sender = sender
        self._running: dict[tuple[Seat, str], Match] = {}
        self._turns = Turns[Seat]()  # between a next round and a `!stop`
        agenda.handlers[_KIND] = self._start_next_round

    async def load(self) -> None:
        self._running = {(each.seat, each.game): each for each in await matches.running(self._db)}

    async def start(self, call: Call, options: MatchOptions) -> None:
        try:
            await self._start(call, options)
        except UnknownOptions as refusal:  # its example would lead to a single round
            raise Refusal("match-options") from refusal

    async def _start(self, call: Call, options: MatchOptions) -> None:
        spec, game_options = options.spec, options.spec.read_options(options.text)
        if not spec.is_repeatable(game_options):
            raise Refusal("match-not-repeatable")

        def match_of(first: AnyRound) -> Match:
            return Match(call.seat, call.member, first.id, spec.name, first.options, options.length)

        async def mark(transaction: Transaction, first: AnyRound) -> None:
            await matches.add(transaction, match_of(first))

        # No task runs between the round being seated and this, so the first board finds its match.
        if first := await self._rounds.start_new(call, spec, game_options, mark):
            self._running[call.seat, spec.name] = match_of(first)

    def reserved(self, seat: Seat) -> dict[str, Player]:
        """The games that a match holds in a seat, each with its starter."""
        found = (self._running.get((seat, spec.name)) for spec in self._games)
        return {match.game: match.starter for match in found if match}

    async def stop(self, call: Call, game: str) -> None:
        """End a match that was between two rounds, even if the next has started since."""
        async with self._turns.of(call.seat):
            is_shown = await self._engine.stop(call, call.seat, lambda live: live.get(game))
            if is_shown or not (match := self._running.get((call.seat, game))):
                return
            await self._end(match)
        totals = await matches.totals(self._db, match)
        await call.say(messages.podium(match, totals, call.t, call.t("match-stopped")))

    async def tally(self, transaction: Transaction, round: AnyRound) -> None:
        """The engine's listener, inside the transaction that ends a round."""
        if match := self._running.get((round.seat, round.game)):
            await matches.add_points(transaction, match, round.results())
            if _ends(match, round):
                await matches.end(transaction, match)
            else:
                server_id, when = match.seat.server_id, now() + PAUSE_SECONDS
                await self._agenda.put(transaction, _KIND, match.id, server_id, when)

    def on_commit(self, round: AnyRound, _: Request | None) -> None:
        """The engine's listener, once that is on disk."""
        match = self._running.get((round.seat, round.game))
        if match and round.ending and _ends(match, round):
            del self._running[round.seat, round.game]

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        round, t = scene.round, scene.t
        match = self._running.get((round.seat, round.game))
        if round.ending and not round.seat.is_private:  # by now, the match may have moved on
            match = await matches.of_round(self._db, round.id)
        if not match:
            return scene
        scene = replace(scene, occasion=t("match-round", number=match.number, length=match.length))
        if not round.ending:
            return scene
        is_final, totals = _ends(match, round), await matches.totals(self._db, match)
        lines = [*scene.epilogue, "", *messages.standings(totals, t, is_final=is_final)]
        return replace(
            scene,
            outcome=None if round.ranked else [t("match-unranked")],
            epilogue=lines if is_final else [*lines, t("match-next", seconds=PAUSE_SECONDS)],
            may_play_again=False,
            controls=[messages.play_again(match, t)] * is_final,
        )

    async def erase_member(self, member_id: int) -> None:
        for key, match in self._running.items():
            if match.starter.id == member_id:
                self._running[key] = replace(match, starter=NOBODY)
        await matches.erase_member(self._db, member_id)

    async def erase_server(self, server_id: int) -> None:
        self._running = {k: m for k, m in self._running.items() if m.seat.server_id != server_id}
        await matches.erase_server(self._db, server_id)

    async def _start_next_round(self, match_id: int) -> None:
        match = next((each for each in self._running.values() if each.id == match_id), None)
        if not match:
            await agenda.remove(self._db, _KIND, match_id)
            return
        seat, spec, key = match.seat, self._games[match.game], (match.seat, match.game)
        following = replace(match, number=match.number + 1)

        async def deal() -> tuple[Any, str]:
            return await spec.deal(spec.read_options(match.options), seat, match.starter)

        async def mark(transaction: Transaction, round: AnyRound) -> None:
            await matches.add_round(transaction, following, round.id)
            await agenda.remove(transaction, _KIND, match_id)

        try:
            async with self._turns.of(seat):
                if key in self._running:
                    # Read again, since its starter may have been forgotten meanwhile.
                    request = Request(new_id(), self._running[key].starter)
                    await self._engine.start(request, seat, match.game, deal, mark)
                    self._running[key] = replace(self._running[key], number=following.number)
        except Restarting:
            pass  # the row stays, for the next run
        except Refusal as refusal:
            await self._give_up(match, refusal)

    async def _give_up(self, match: Match, refusal: Refusal) -> None:
        """No further round can be dealt: its list has been emptied, say."""
        await self._end(match)
        t, allowed = (
            self._settings.wording(match.seat.server_id),
            self._sender.permissions(match.seat),
        )
        reason = f"{t('match-stopped')} {t.refusal(refusal)}"
        podium = messages.podium(match, await matches.totals(self._db, match), t, reason)
        try:
            if allowed.send_messages:
                await self._sender.send(match.seat, podium, allowed)
        except Undelivered as error:
            log.warning("The podium of match %s did not go through: %s", match.id, error)

    async def _end(self, match: Match) -> None:
        async with self._db.transaction() as transaction:
            await matches.end(transaction, match)
            await agenda.remove(transaction, _KIND, match.id)
        self._running.pop((match.seat, match.game), None)


def _ends(match: Match, round: AnyRound) -> bool:
    return match.number == match.length or round.ending in (Ending.STOPPED, Ending.EXPIRED)
