from bot.features.ranking.clearing import UNFINISHED_CLEARING, Clearing
from bot.features.ranking.names import Names
from bot.features.ranking.ranking import Ranking
from bot.features.ranking.scoring import CAP, Scoring
from bot.services.feature import Announcement, Feature, Services


def ranking(services: Services) -> Feature:
    names, scoring = Names(services), Scoring(services)
    rankings, clearing = Ranking(services, names), Clearing(services)
    return Feature(
        parts=[names, scoring, rankings, clearing],
        cogs=["cogs.scores"],
        load=[scoring.resume_recounts],
        close=[names.save],
        settings=[CAP],
        on_settings_change=[scoring.begin_recount],
        after_settings_change=[scoring.finish_recount],
        on_round_end=[scoring.score],
        on_commit=[names.on_commit],
        captions=[scoring.caption],
        when_due={UNFINISHED_CLEARING: clearing.finish},
        announcements=[Announcement("podium", rankings.first_of_month, rankings.podium)],
        profile_lines=[rankings.months_won],
        member_tables=["pending_clearings"],
        server_tables=["totals", "players", "pending_recounts", "pending_clearings"],
        erase_member=[scoring.erase_member],
    )
