"""The brake on a member who floods the bot with commands."""

import math
from collections import OrderedDict

from bot.core.refusal import QuietRefusal, Refusal
from bot.core.round import Player
from bot.delivery.clock import elapsed

COMMANDS = 12
SECONDS = 15


class Cooldown:
    def __init__(self, commands: float = COMMANDS) -> None:
        self._commands = commands
        # For each member, when their window closes and how many commands it has seen.
        self._windows: OrderedDict[int, tuple[float, int]] = OrderedDict()

    def count(self, member: Player) -> None:
        """Count a command, and refuse it if it is one too many. Only the first refusal is loud."""
        now = elapsed()
        # All windows are as long, so the first in is the first to close.
        while self._windows and next(iter(self._windows.values()))[0] <= now:
            self._windows.popitem(last=False)
        closes, seen = self._windows.get(member.id, (now + SECONDS, 0))
        self._windows[member.id] = closes, seen + 1
        if seen >= self._commands:
            kind = Refusal if seen == self._commands else QuietRefusal
            raise kind("slow-down", seconds=math.ceil(closes - now))
