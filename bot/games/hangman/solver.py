"""The bot as a hangman player."""

from random import Random

from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.rules import Hangman


def play_out(game: Hangman, lexicon: Lexicon, random: Random) -> list[Hangman]:
    """Every state from this one to the end. The solver is given the clues, never the word."""
    states = [game]
    while not game.outcome:
        letter = lexicon.best_letter(game.clues)
        game = game.apply(letter, game.judge(letter, random, lexicon.words))
        states.append(game)
    return states
