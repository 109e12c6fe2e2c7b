"""The only clocks. They are discord.py's and asyncio's, which a simulated server can move."""

import asyncio
import itertools

from discord.utils import time_snowflake, utcnow

DAYS_BETWEEN_ZONES = 2  # at most. A stored date that is further ahead came from a wrong clock

_serials = itertools.cycle(range(4096))


def now() -> float:
    return utcnow().timestamp()


def elapsed() -> float:
    """For durations. Unlike `now`, it is never set back."""
    return asyncio.get_running_loop().time()


def new_id() -> int:
    """For a round that no message has asked for. It sorts by time among Discord's own ids."""
    return time_snowflake(utcnow(), high=True) - next(_serials)
