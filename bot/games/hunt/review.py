"""The coach: how much was left before and after each move, and what the solver would play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.core.round import Move, Round
from bot.core.rules import Game
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.rules import Hangman
from bot.games.hunt.rules import Hunt
from bot.games.hunt.solver import best_method


@dataclass(frozen=True, slots=True)
class Remark:
    before: int
    after: int
    advice: str


def review(round: Round[Game], lexicons: Mapping[str, Lexicon]) -> Iterator[Remark]:
    """One remark a move, each worked out only when it is asked for."""
    match round.game:
        case Hangman(setup=setup):
            return _review_hangman(Hangman.begin(setup), round.moves, lexicons[setup.language])
        case Hunt() as hunt:
            return _review_hunt(Hunt.begin(hunt.setup), round.moves)
    raise NotImplementedError(round.game.name)


def _review_hangman(game: Hangman, moves: Sequence[Move], lexicon: Lexicon) -> Iterator[Remark]:
    def words_left(game: Hangman) -> int:
        # The word itself is always left, even if the dictionary does not have it.
        return len({game.word, *lexicon.words(game.clues)})

    left = words_left(game)
    for move in moves:
        advice = lexicon.best_letter(game.clues).upper()
        game = game.apply(move.text, move.answer)
        before, left = left, words_left(game)
        yield Remark(before, left, advice)


def _review_hunt(hunt: Hunt, moves: Sequence[Move]) -> Iterator[Remark]:
    for move in moves:
        before, hunt = hunt, hunt.apply(move.text, move.answer)
        advice = best_method(hunt.setup)(before)
        yield Remark(before.windows_left, hunt.windows_left, str(advice))
