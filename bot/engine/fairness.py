"""The two rules that make a round fair to share, whatever its game."""

from bot.core.round import NOBODY, Player, Round
from bot.core.rules import Game

BAD_STREAK = 3
WAIT_SECONDS = 20
UNSEEN_SECONDS = 3


def seconds_to_wait(round: Round[Game], player: Player, now: float) -> float:
    """How long a member who keeps spoiling a shared round has yet to hold back."""
    last_moves = round.moves[-BAD_STREAK:]
    # An unsigned move may be this member's: being forgotten must not end the wait.
    own = (player.id, NOBODY.id)
    is_shared = any(move.player.id not in own for move in round.moves)
    is_streak = all(move.player.id in own for move in last_moves)
    if is_shared and is_streak and all(step.bad for step in round.game.steps[-BAD_STREAK:]):
        return max(0, last_moves[-1].at + WAIT_SECONDS - now)
    return 0


def unseen_steps(round: Round[Game], player: Player, now: float) -> frozenset[int]:
    """The steps that other members made while this one was still typing."""
    return frozenset(
        index
        for index, move in enumerate(round.moves)
        if move.player.id != player.id and now - move.at <= UNSEEN_SECONDS
    )
