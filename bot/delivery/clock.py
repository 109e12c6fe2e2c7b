"""The only wall clock. It is discord.py's, so that a simulated server can move it."""

import itertools

from discord.utils import time_snowflake, utcnow

_serials = itertools.cycle(range(4096))


def now() -> float:
    return utcnow().timestamp()


def new_id() -> int:
    """For a round that no message has asked for. It sorts by time among Discord's own ids."""
    return time_snowflake(utcnow(), high=True) - next(_serials)
