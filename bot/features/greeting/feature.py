from bot.features.greeting.greeting import Greeting
from bot.services.feature import Feature, Services


def greeting(services: Services) -> Feature:
    return Feature(
        parts=[Greeting(services)], cogs=["cogs.greeting"], server_tables=["greeted_servers"]
    )
