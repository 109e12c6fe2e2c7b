from bot.features.moderation.exclusions import NEXT_END, Exclusions
from bot.services.feature import Feature, Services


def moderation(services: Services) -> Feature:
    exclusions = Exclusions(services)
    return Feature(
        parts=[exclusions],
        cogs=["cogs.moderation"],
        load=[exclusions.load],
        when_due={NEXT_END: exclusions.drop_ended},
        # `exclusions` is not in `member_tables`, or `!oublie-moi` would lift an exclusion.
        server_tables=["exclusions"],
        erase_server=[exclusions.erase_server],
    )
