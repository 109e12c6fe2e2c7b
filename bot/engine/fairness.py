"""The rules that make a round fair to share, whatever its game."""

import math

from bot.core.refusal import QuietRefusal, Refusal
from bot.core.round import Player, Round
from bot.core.rules import Rules

BAD_STREAK = 3
WAIT_SECONDS = 20


class Fairness:
    """Who started a live round, and who made each step.

    This is never stored, and ends with the round. It keeps the id of a forgotten member, since
    asking to be forgotten would otherwise end their wait.
    """

    __slots__ = ("_authors", "_seen", "_starter_id")

    def __init__(self, round: Round[Rules]) -> None:
        self._starter_id = round.starter.id
        self._authors = [move.player.id for move in round.moves]
        self._seen: tuple[object, ...] = ()

    def note_step(self, player: Player) -> None:
        self._authors.append(player.id)

    def check(
        self, round: Round[Rules], player: Player, now: float, *, wins: bool | None = None
    ) -> None:
        """Refuse a member who may not play now. A repeated refusal is quiet.

        `wins` is given only for a final answer, and says whether it is right. Such an answer is
        never refused quietly, because others can see it and copy it.
        """
        if round.state.starter_knows and player.id == self._starter_id:
            kind = Refusal if self._is_first("starter's move") else QuietRefusal
            raise kind("starter-cannot-guess", name=lambda t: t.name(player))
        if (seconds := self._seconds_to_wait(round, player, now)) <= 0:
            return
        wait, is_final_answer = len(self._authors), wins is not None
        is_first_refusal = self._is_first(("refusal", wait))
        # A member who is waiting may name the whole word once. More tries would be free guesses.
        if is_final_answer and self._is_first(("answer", wait)) and wins:
            return
        kind = Refusal if is_first_refusal or is_final_answer else QuietRefusal
        raise kind("wait-your-turn", name=lambda t: t.name(player), seconds=math.ceil(seconds))

    def unseen_steps(self, round: Round[Rules], player: Player, since: float) -> frozenset[int]:
        """The steps that other members made while this one was still typing."""
        return frozenset(
            index
            for index, move in enumerate(round.moves)
            if self._authors[index] != player.id and move.at >= since
        )

    def _seconds_to_wait(self, round: Round[Rules], player: Player, now: float) -> float:
        # A member who is the only one guessing another's chosen word never has to wait.
        is_guest = player.id != self._starter_id and not round.state.starter_knows
        is_shared = is_guest or any(author != player.id for author in self._authors)
        is_streak = self._authors[-BAD_STREAK:] == [player.id] * BAD_STREAK
        if is_shared and is_streak and all(step.bad for step in round.state.steps[-BAD_STREAK:]):
            return round.moves[-1].at + WAIT_SECONDS - now
        return 0

    def _is_first(self, occasion: object) -> bool:
        """Whether this has not happened before in the round. It is noted that it now has."""
        if is_first := occasion not in self._seen:
            self._seen += (occasion,)
        return is_first
