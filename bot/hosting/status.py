"""`recre status`: whether the bot is connected, and how much it is played. It needs no network."""

from bot.config import Config
from bot.delivery.clock import first_id_at, host_time
from bot.services.uptime import OUTAGE_SECONDS
from bot.store import figures, files
from bot.store.backups import newest

_RECENT_DAYS = 7
_DAY = 24 * 3600


def print_status(config: Config) -> bool:
    """Print the bot's state, and return whether it is connected."""
    path = config.database_path
    if files.is_blank(path):
        config.backups.require_no_loss()
        print(f"Récré is stopped. It has no database yet at {path}.")
        return False
    uptime = figures.uptime(path)
    now = host_time() + uptime.clock_offset
    silence = now - uptime.connected_at if uptime.connected_at else None
    last_seen = "never" if silence is None else _ago(silence)
    is_running = files.is_locked(path)
    is_connected = is_running and silence is not None and silence <= OUTAGE_SECONDS
    if is_connected:
        print("Récré is connected.")
    elif is_running:
        print(f"Récré is running, but is frozen or cut off. Last connected: {last_seen}.")
    else:
        print(f"Récré is stopped. Last connected: {last_seen}.")

    servers, rounds, players = figures.activity(path, first_id_at(now - _RECENT_DAYS * _DAY))
    print(f"Servers: {servers}")
    print(f"Last {_RECENT_DAYS} days: rounds: {rounds}, players: {players}")
    if backup := newest(config.backups.of(uptime.database_id)):
        print(f"Last backup: {_ago(host_time() - backup.stat().st_mtime)} ({backup})")
    else:
        print("Last backup: none")
    return is_connected


def _ago(seconds: float) -> str:
    for unit, length in (("days", _DAY), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:.0f} {unit} ago"
    return "just now"
