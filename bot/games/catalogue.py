"""The games that have rounds."""

from bot.games.hangman.rules import Hangman
from bot.games.hunt.rules import Hunt
from bot.games.rules import Game

GAMES: dict[str, type[Game]] = {Hangman.name: Hangman, Hunt.name: Hunt}

# What members call them, folded.
GAME_NAMES = {
    "pendu": Hangman.name,
    "hangman": Hangman.name,
    "batman": Hunt.name,
    "hunt": Hunt.name,
}
