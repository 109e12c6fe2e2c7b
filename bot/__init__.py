"""Récré: games for a whole Discord channel."""

__version__ = "1.3.0"
