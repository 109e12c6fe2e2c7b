"""What a list's round leaves behind, and how far a member has got through a list in private."""

from collections import Counter
from dataclasses import replace
from typing import Any

from bot.core.reply import Button, Style
from bot.core.round import NOBODY, AnyRound, Round
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.seat import SeatKind
from bot.core.wording import Wording
from bot.delivery.clock import now
from bot.features.lists.lists import WordLists
from bot.features.practice.sql import progress, results
from bot.features.practice.sql.progress import Practised
from bot.features.practice.sql.results import Attempt
from bot.features.practice.tallies import MOST_MISSES
from bot.games.hangman.board import Action
from bot.games.hangman.rules import Hangman, Verdict
from bot.services.feature import Services
from bot.store.database import Transaction

_HARDEST = 5


class Practice:
    def __init__(self, services: Services, lists: WordLists) -> None:
        self._db = services.db
        self._lists = lists
        # The words learnt and their total, kept by live round so that a move costs no query.
        self._progress: dict[int, tuple[int, int]] = {}

    async def record(self, transaction: Transaction, round: Round[Hangman]) -> None:
        """Record a list's round, unless nobody played in it. Giving up in practice is playing."""
        self._progress.pop(round.id, None)
        game, is_practice, is_won = round.state, _is_practice(round), round.ending == Ending.WON
        was_played = round.moves or (is_practice and round.ending == Ending.STOPPED)
        if not was_played or not (word_list := self._lists.of_round(round)):
            return
        is_learnt = is_practice and _is_learnt(round)
        if is_practice:
            await progress.mark_practised(
                transaction, word_list.id, round.seat.member_id, game.word, is_learnt=is_learnt
            )
        await results.add_round(transaction, word_list.id, game.word, is_won, game.misses)
        await results.add_attempts(
            transaction,
            word_list.id,
            game.word,
            _attempts(round),
            is_practice=is_practice,
            is_learnt=is_learnt,
            now=now(),
        )

    async def caption(self, scene: Scene[Any]) -> Scene[Any]:
        round, t = scene.round, scene.t
        if not _is_practice(round) or not (word_list := self._lists.of_round(round)):
            return scene
        if not round.ending and round.id in self._progress:
            return _with_progress(scene, *self._progress[round.id])
        member_id, longest = round.seat.member_id, self._lists.longest(word_list.server_id)
        history = await progress.practised(self._db, word_list.id, member_id, longest)
        learnt = [e for e in history if e.is_learnt and not t.banned.found_in(e.entry.word)]
        total = (await self._lists.census(word_list)).playable
        scene = _with_progress(scene, len(learnt), total)
        if not round.ending:
            self._progress[round.id] = len(learnt), total
            return scene
        if len(learnt) < total or not learnt:
            return replace(
                scene, outcome=[t("practice-learnt" if _is_learnt(round) else "practice-again")]
            )
        start_over = Button(t("practice-start-over"), "🔁", Action.AGAIN, round.options, Style.GOOD)
        return replace(
            scene, outcome=_summary(learnt, t), may_play_again=False, controls=[start_over]
        )


def _is_practice(round: AnyRound) -> bool:
    return round.seat.kind == SeatKind.SOLO


def _is_learnt(round: AnyRound) -> bool:
    game = round.state
    return round.ending == Ending.WON and not game.hints and game.misses <= MOST_MISSES


def _attempts(round: Round[Hangman]) -> list[Attempt]:
    """A member finds a word by revealing some of it in a round that is won."""
    steps = zip(round.moves, round.state.steps, strict=True)
    counts = Counter((move.player.id, guess.verdict) for move, guess in steps)
    players = {round.starter.id: round.starter} if _is_practice(round) else {}
    players |= {move.player.id: move.player for move in round.moves}
    is_won = round.ending == Ending.WON
    return [
        Attempt(
            player,
            has_found=is_won and counts[id, Verdict.HIT] > 0,
            misses=counts[id, Verdict.MISS],
            hints=counts[id, Verdict.HINT],
        )
        for id, player in players.items()
        if player != NOBODY
    ]


def _with_progress(scene: Scene[Any], learnt: int, total: int) -> Scene[Any]:
    line = scene.t("practice-progress", progress=f"{learnt}/{total}")
    return replace(scene, notes=[*scene.notes, line])


def _summary(learnt: list[Practised], t: Wording) -> list[str]:
    rounds, at_once = sum(each.tries for each in learnt), sum(each.tries == 1 for each in learnt)
    lines = [t("practice-finished", words=len(learnt), rounds=rounds, at_once=at_once)]
    hardest = sorted((each for each in learnt if each.tries > 1), key=lambda each: -each.tries)
    if words := [t.masked(each.entry.written or each.entry.word) for each in hardest[:_HARDEST]]:
        lines.append(t("practice-hardest", words=", ".join(words)))
    return lines
