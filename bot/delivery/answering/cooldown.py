"""The brake on a member who floods the bot with commands."""

import math
from dataclasses import dataclass

from cachetools import TTLCache

from bot.core.refusal import QuietRefusal, Refusal
from bot.core.round import Player
from bot.delivery.clock import elapsed

COMMANDS = 12
SECONDS = 15


@dataclass(slots=True)
class _Window:
    closes_at: float
    commands: int = 0


class Cooldown:
    def __init__(self, commands: float = COMMANDS) -> None:
        self._commands = commands
        self._windows = TTLCache[int, _Window](math.inf, SECONDS, elapsed)  # by member

    def count(self, member: Player) -> None:
        """Count a command, and refuse it if it is one too many. Later refusals are quiet."""
        window = self._windows.setdefault(member.id, _Window(elapsed() + SECONDS))
        window.commands += 1
        if window.commands > self._commands:
            kind = Refusal if window.commands == self._commands + 1 else QuietRefusal
            raise kind("slow-down", seconds=math.ceil(window.closes_at - elapsed()))
