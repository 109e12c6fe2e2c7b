"""Ends a chosen word with a new message, since an edit of its board notifies nobody."""

import asyncio
import logging

from bot.core.reply import Reply
from bot.core.round import NOBODY, AnyRound, Player, Request, Round
from bot.core.rules import Ending
from bot.core.wording import Wording, unbroken
from bot.delivery.answering.interaction import InteractionCall
from bot.delivery.sending.errors import Undelivered
from bot.features.friends import sql
from bot.games.hangman.board import ask_secret_button
from bot.games.hangman.rules import Hangman
from bot.services.feature import Services

log = logging.getLogger(__name__)

_PLAYERS_SHOWN = 5
_WORD_LENGTH = 60


class Score:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._wordings = services.wordings
        self._background = services.background

    def announce_if_over(self, round: AnyRound, request: Request | None) -> None:
        is_scored = round.ending in (Ending.WON, Ending.LOST) and round.is_between_friends
        if is_scored and isinstance(round.state, Hangman) and isinstance(request, InteractionCall):
            self._background.spawn(self._announce(round, request))

    async def _announce(self, round: Round[Hangman], call: InteractionCall) -> None:
        if call.board_task:  # the last board must be the call's first answer
            await asyncio.wait([call.board_task])
        standings = await sql.standings(self._db, round.seat.channel_id)
        try:
            await call.say(_message(round, standings, self._wordings.at(round.seat)))
        except Undelivered as error:
            log.warning("The score of round %s did not go through: %s", round.id, error)


def _message(round: Round[Hangman], standings: list[tuple[Player, int]], t: Wording) -> Reply:
    """It has no title and no picture, which would make its notification an empty one."""
    game, author, guesser = round.state, t.name(round.starter), t.name(round.moves[-1].player)
    word = t.escaped(game.word, _WORD_LENGTH)
    if round.ending == Ending.WON:
        outcome = t("friends-found", finder=guesser, author=author, word=word, misses=game.misses)
    else:
        outcome = t("friends-lost", author=author, word=word)
    scores = (unbroken(f"{t.name(each)} {points}") for each, points in standings[:_PLAYERS_SHOWN])
    return Reply(
        "\n".join([outcome, f"🏆 {' – '.join(scores)}", t("friends-turn", name=guesser)]),
        controls=[ask_secret_button(t("secret-button"), NOBODY.id)],
    )
