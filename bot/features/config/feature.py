from bot.features.config.config import Configuration
from bot.services.feature import Feature, Services
from bot.services.settings import LANGUAGE, PREFIX, TIMEZONE


def configuration(services: Services) -> Feature:
    return Feature(
        parts=[Configuration(services)],
        cogs=["cogs.config"],
        settings=[LANGUAGE, PREFIX, TIMEZONE],
    )
