"""Each game's board, by the game's name."""

from collections.abc import Callable
from typing import Any

from bot.core.reply import Reply
from bot.core.scene import Scene
from bot.games.hangman import board as hangman
from bot.games.hangman.rules import Hangman
from bot.games.hunt import board as hunt
from bot.games.hunt.rules import Hunt

BOARDS: dict[str, Callable[[Scene[Any]], Reply]] = {
    Hangman.name: hangman.board,
    Hunt.name: hunt.board,
}
