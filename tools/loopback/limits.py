"""Discord's rate limits: one for the whole bot, and one for each channel's sends and edits."""

import time
from collections import deque

from aiohttp import web

from tools.loopback.http import Refused

_WRITES_A_WINDOW, _WINDOW_SECONDS = 5, 5.0


class Limits:
    def __init__(self) -> None:
        self.per_second = 50
        self._recent: deque[float] = deque()
        self._windows: dict[str, tuple[float, int]] = {}

    def count(self, request: web.Request) -> dict[str, str]:
        """The headers for a request's answer, or a 429. Interactions are exempt."""
        if "token" in request.match_info:
            return {}
        # No second at all may hold more, which is stricter than seconds that Discord might pick.
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= self.per_second:
            raise Refused(429, retry_after=self._recent[0] + 1 - now, **{"global": True})
        self._recent.append(now)

        channel = request.match_info.get("channel")
        if not channel or request.method not in ("POST", "PATCH"):
            return {}
        closes, used = self._windows.get(channel, (now, 0))
        if closes <= now:
            closes, used = now + _WINDOW_SECONDS, 0
        if used >= _WRITES_A_WINDOW:
            raise Refused(429, retry_after=closes - now)
        self._windows[channel] = closes, used + 1
        return headers("writes", _WRITES_A_WINDOW, _WRITES_A_WINDOW - used - 1, closes - now)


def headers(
    bucket: str, limit: int = 1000, remaining: int = 999, reset_after: float = 1
) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": bucket,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset-After": f"{reset_after + 0.001:.3f}",
    }
