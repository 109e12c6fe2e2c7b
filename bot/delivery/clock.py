"""The only clocks. The date is Discord's, so that a host's wrong one never reaches the database."""

import asyncio
import itertools
import logging
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord.utils

log = logging.getLogger(__name__)

_SLACK_SECONDS = 2  # a `Date` header counts whole seconds, and Discord's machines differ a little
_WRONG_SECONDS = 60

_serials = itertools.cycle(range(4096))
_offset: float | None = None  # from `elapsed` to Discord's time, once Discord has answered
_has_warned = False


def now() -> float:
    """Discord's time. Until its first answer, and on a simulated server, it is the host's."""
    return host_time() if _offset is None else _offset + elapsed()


def today() -> date:
    """The date in UTC."""
    return datetime.fromtimestamp(now(), UTC).date()


def host_today() -> date:
    """The date for what is done before Discord has told the time."""
    return datetime.fromtimestamp(host_time(), UTC).date()


def elapsed() -> float:
    """Seconds for measuring durations. Unlike `now`, they are never corrected."""
    return asyncio.get_running_loop().time()


def new_id() -> int:
    """An id for a round that no message has asked for. It sorts by time among Discord's ids."""
    moment = datetime.fromtimestamp(now(), UTC)
    return discord.utils.time_snowflake(moment, high=True) - next(_serials)


def first_id_at(moment: float) -> int:
    """Discord's ids grow with time. This is the lowest that it could give at that moment."""
    return discord.utils.time_snowflake(datetime.fromtimestamp(moment, UTC))


def follow_discord(trace: aiohttp.TraceConfig) -> None:
    """Set the clock by the answers to the requests that pass this trace."""
    trace.on_request_start.append(_note_departure)
    trace.on_request_end.append(_read_date)


async def _note_departure(_: object, request: SimpleNamespace, __: object) -> None:
    request.left_at = elapsed()


async def _read_date(
    _: object, request: SimpleNamespace, answer: aiohttp.TraceRequestEndParams
) -> None:
    global _offset
    # A downloaded file may come from a cache, with an old date. The gateway's answer never does.
    is_gateway = answer.response.status == HTTPStatus.SWITCHING_PROTOCOLS
    header = answer.response.headers.get("Date")
    if not header or not (is_gateway or answer.url.path.startswith("/api/")):
        return
    told, travel = _moment_of(header), elapsed() - request.left_at
    agrees = -_SLACK_SECONDS <= now() - told <= travel + _SLACK_SECONDS
    _offset = (now() if agrees else told) - elapsed()
    _warn_if_host_is_wrong()


@lru_cache(maxsize=1)  # all the answers of one second have the same date
def _moment_of(header: str) -> float:
    return parsedate_to_datetime(header).timestamp()


def _warn_if_host_is_wrong() -> None:
    global _has_warned
    if not _has_warned and abs(host_time() - now()) > _WRONG_SECONDS:
        _has_warned = True
        log.warning(
            "This machine's clock is wrong: it says %s, and Discord says %s. Récré follows Discord",
            _in_words(host_time()),
            _in_words(now()),
        )


def _in_words(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"


def host_time() -> float:
    """The host's time is read through discord.py, whose clock a simulated server can move."""
    return discord.utils.utcnow().timestamp()
