"""The only wall clock. It is discord.py's, so that a simulated server can move it."""

from discord.utils import utcnow


def now() -> float:
    return utcnow().timestamp()
