from bot.features.announcements.announcements import ANNOUNCEMENTS, MORNING, Announcements
from bot.services.feature import Feature, Services


def announcements(services: Services) -> Feature:
    announcer = Announcements(services)
    return Feature(
        settings=[ANNOUNCEMENTS],
        on_settings_change=[announcer.reschedule],
        config_warnings=[announcer.warning],
        when_due={MORNING: announcer.announce},
        server_tables=["announcements"],
    )
