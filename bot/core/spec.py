"""The games that have rounds."""

from bot.core.refusal import Refusal
from bot.core.rules import Game
from bot.core.spelling import fold
from bot.games.hangman.rules import Hangman
from bot.games.hunt.rules import Hunt

GAMES: dict[str, type[Game]] = {Hangman.name: Hangman, Hunt.name: Hunt}

# What members call them, folded.
GAME_NAMES = {
    "pendu": Hangman.name,
    "hangman": Hangman.name,
    "batman": Hunt.name,
    "hunt": Hunt.name,
}


def parse_game(text: str, command: str) -> str | None:
    """The game named after a command, if any is."""
    if text and fold(text) not in GAME_NAMES:
        raise Refusal(f"{command}-unknown-game", quote=text)
    return GAME_NAMES.get(fold(text))
