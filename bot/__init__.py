"""Récré: games for a whole Discord channel."""

__version__ = "1.4.0"
