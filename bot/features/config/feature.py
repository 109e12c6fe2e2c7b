from bot.features.config.config import Configuration, warn_of_fixed_zone
from bot.services.feature import Feature, Services
from bot.services.server_settings import LANGUAGE, PREFIX, TIMEZONE


def configuration(services: Services) -> Feature:
    return Feature(
        parts=[Configuration(services)],
        cogs=["cogs.config"],
        settings=[LANGUAGE, PREFIX, TIMEZONE],
        on_settings_change=[warn_of_fixed_zone],
    )
