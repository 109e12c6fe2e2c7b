from bot.features.moderation.exclusions import NEXT_END, Exclusions
from bot.services.feature import Feature, Services


def moderation(services: Services) -> Feature:
    exclusions = Exclusions(services)
    return Feature(
        parts=[exclusions],
        cogs=["cogs.moderation"],
        load=[exclusions.load],
        when_due={NEXT_END: exclusions.drop_ended},
        server_tables=["exclusions"],  # but no member's: being forgotten lifts no exclusion
        erase_server=[exclusions.erase_server],
    )
