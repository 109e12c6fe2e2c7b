from bot.features.rounds.channels import CHANNELS, GameChannels
from bot.features.rounds.idle import IDLE_MINUTES, Idleness
from bot.features.rounds.rounds import Rounds
from bot.features.rounds.solo import Solo
from bot.services.feature import Feature, Services


def rounds(services: Services) -> Feature:
    channels, idleness = GameChannels(services), Idleness(services)
    solo = Solo(services, channels)
    return Feature(
        parts=[Rounds(services, channels), solo, channels],
        cogs=["cogs.rounds"],
        settings=[CHANNELS, IDLE_MINUTES],
        after_settings_change=[idleness.restart_timers],
        time_limits=[idleness.seconds_allowed],
        captions=[solo.caption],
    )
