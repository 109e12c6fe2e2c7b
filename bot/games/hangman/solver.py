"""The bot as a hangman player."""

from random import Random

from bot.core.rules import Situation
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.rules import Hangman


def play_out(game: Hangman, lexicon: Lexicon, dice: Random) -> list[Hangman]:
    """Every state from this one to the end. The solver is given the clues, never the word."""
    situation = Situation(dice, {game.setup.language: lexicon})
    states = [game]
    while not game.outcome:
        letter = lexicon.best_letter(game.clues)
        game = game.apply(letter, game.judge(letter, situation))
        states.append(game)
    return states
