"""Each game's board, by the game's name."""

from collections.abc import Callable
from typing import Any

from bot.games.hangman.rules import Hangman
from bot.games.hunt.rules import Hunt
from bot.views import hangman, hunt
from bot.views.reply import Reply
from bot.views.scene import Scene

BOARDS: dict[str, Callable[[Scene[Any]], Reply]] = {
    Hangman.name: hangman.board,
    Hunt.name: hunt.board,
}
