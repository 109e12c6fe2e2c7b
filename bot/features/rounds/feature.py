from bot.features.rounds.channels import CHANNELS, GameChannels
from bot.features.rounds.idle import IDLE_MINUTES, Idleness
from bot.features.rounds.question import Candidates
from bot.features.rounds.rounds import Rounds
from bot.features.rounds.solo import Solo
from bot.services.feature import Feature, Services


def rounds(services: Services) -> Feature:
    channels, idleness = GameChannels(services), Idleness(services)
    solo, candidates = Solo(services, channels), Candidates(services.engine)
    return Feature(
        parts=[Rounds(services, channels, candidates), solo, channels],
        cogs=["cogs.rounds"],
        settings=[CHANNELS, IDLE_MINUTES],
        after_settings_change=[idleness.restart_timers],
        on_commit=[candidates.on_commit],
        time_limits=[idleness.seconds_allowed],
        captions=[solo.caption],
    )
