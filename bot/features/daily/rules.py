"""What a day's puzzles are, and what a try at them is worth."""

from dataclasses import replace
from random import Random

from bot.core.round import AnyRound
from bot.core.rules import Ending
from bot.games.hangman.rules import TRIES, Hangman
from bot.games.hunt.options import Building, Flag, HuntOptions
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.setup import new_hunt

WORD_LETTERS = range(6, 10)
WORD_TIERS = ("medium", "hard")
SIDES = range(12, 41)
SPARE_JUMPS = 4
AT_PAR, FEWEST_POINTS, MOST_POINTS = 6, 2, 14


def draw_hunt(random: Random) -> Hunt:
    building = Building(random.choice(SIDES), random.choice(SIDES))
    setup = new_hunt(HuntOptions(building, frozenset([Flag.WARM])), random).setup
    return Hunt.begin(replace(setup, jumps=setup.par + SPARE_JUMPS))


def is_cleared(round: AnyRound) -> bool:
    """Whether a manager cleared the member's points during this try. It then pays nothing."""
    return any(move.is_cleared for move in round.moves)


def points(round: AnyRound) -> int:
    state: Hangman | Hunt = round.state
    if round.ending != Ending.WON:
        return 0
    if isinstance(state, Hangman):
        return 2 * (TRIES - state.misses)
    return bomb_points(state)


def bomb_points(found: Hunt) -> int:
    under_par = found.setup.par - found.jumps_used
    return max(FEWEST_POINTS, min(MOST_POINTS, AT_PAR + 2 * under_par))


def squares(round: AnyRound) -> str:
    """One coloured square for each move. They give away no letter and no window."""
    state: Hangman | Hunt = round.state
    if isinstance(state, Hangman):
        good = [not guess.bad for guess in state.steps]
    else:
        good = [jump.sign in (Sign.WARMER, Sign.FOUND) for jump in state.steps]
    return "".join("🟩" if each else "🟥" for each in good)
