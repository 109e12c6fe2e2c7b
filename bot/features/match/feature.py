from functools import partial

from bot.features.match import sql
from bot.features.match.matches import NEXT_ROUND, Matches
from bot.features.rounds.channels import GameChannels
from bot.features.rounds.rounds import Rounds
from bot.services.feature import Feature, Services


def match(services: Services) -> Feature:
    matches = Matches(services, services.part(Rounds), services.part(GameChannels))
    return Feature(
        parts=[matches],
        cogs=["cogs.match"],
        load=[matches.load],
        on_round_end=[matches.tally],
        on_commit=[matches.on_commit],
        captions=[matches.caption],
        when_due={NEXT_ROUND: matches.start_next_round},
        clear_points=[sql.clear_points],
        stop_naming_member=[matches.forget_starter],
        member_tables=["match_points"],
        erase_member=[matches.erase_member],
        erase_server=[matches.erase_server],
        erase_outside_servers=[partial(sql.erase_outside_servers, services.db)],
    )
