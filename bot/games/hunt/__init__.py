"""The bomb hunt."""

from bot.games.hunt.spec import HuntSpec

__all__ = ["HuntSpec"]
