from bot.features.ranking.names import Names
from bot.features.ranking.ranking import Ranking
from bot.features.ranking.scoring import CAP, Scoring
from bot.services.feature import Announcement, Feature, Services


def ranking(services: Services) -> Feature:
    names, scoring = Names(services), Scoring(services)
    rankings = Ranking(services, names)
    return Feature(
        parts=[names, scoring, rankings],
        cogs=["cogs.scores"],
        load=[scoring.resume_recounts],
        close=[names.save],
        settings=[CAP],
        on_settings_change=[scoring.begin_recount],
        after_settings_change=[scoring.finish_recount],
        on_round_end=[scoring.score],
        on_commit=[names.on_commit],
        captions=[scoring.caption],
        announcements=[Announcement("podium", rankings.first_of_month, rankings.podium)],
        profile_lines=[rankings.months_won],
        server_tables=["totals", "players", "pending_recounts"],
        erase_member=[scoring.erase_member],
    )
