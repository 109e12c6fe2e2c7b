from bot.features.privacy.privacy import Privacy
from bot.services.feature import Feature, Services


def privacy(services: Services) -> Feature:
    return Feature(parts=[Privacy(services)], cogs=["cogs.privacy"])
