"""How long a round waits for its next move."""

from bot.core.seat import Seat, SeatKind
from bot.services.feature import Services
from bot.services.server_settings import Change
from bot.services.setting import number_setting

IDLE_MINUTES = number_setting(
    "idle_minutes",
    names=("delai", "delai d'inactivite", "inactivite", "idle", "idle timeout", "delay"),
    default=10,
    numbers=range(1, 24 * 60 + 1),
    units=("min", "minute", "minutes"),
)
_SOLO_MINUTES = 60  # a solo round holds nobody up, so it waits at least this long
_AWAY_SECONDS = 24 * 3600  # outside the servers, friends may take hours between moves


class Idleness:
    def __init__(self, services: Services) -> None:
        self._settings = services.settings
        self._engine = services.engine

    def seconds_allowed(self, seat: Seat) -> float:
        if seat.is_away:
            return _AWAY_SECONDS
        minutes = self._settings.of(seat.server_id)[IDLE_MINUTES]
        return 60 * (max(minutes, _SOLO_MINUTES) if seat.kind == SeatKind.SOLO else minutes)

    async def restart_timers(self, change: Change) -> None:
        if change.alters(IDLE_MINUTES):
            self._engine.restart_idle(lambda seat: seat.server_id == change.server_id)
