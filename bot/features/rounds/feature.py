from bot.features.rounds.channels import CHANNELS, GameChannels
from bot.features.rounds.idle import IDLE_MINUTES, Idleness
from bot.features.rounds.moves import Moves
from bot.features.rounds.rounds import Rounds
from bot.features.rounds.solo import Solo
from bot.features.rounds.stopping import Stopping
from bot.services.feature import Feature, Services


def rounds(services: Services) -> Feature:
    channels, idleness = GameChannels(services), Idleness(services)
    shared, solo = Rounds(services, channels), Solo(services, channels)
    return Feature(
        parts=[shared, Moves(services, shared), Stopping(services, shared), solo, channels],
        cogs=["cogs.rounds"],
        settings=[CHANNELS, IDLE_MINUTES],
        after_settings_change=[idleness.restart_timers],
        time_limits=[idleness.seconds_allowed],
        captions=[solo.caption],
    )
