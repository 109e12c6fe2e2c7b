"""Hangman."""

from bot.games.hangman.spec import HangmanSpec

__all__ = ["HangmanSpec"]
